// The interface between Trammel and its plugins. A plugin is a shared library that defines TRAMMEL_PLUGIN, and a
// manifest beside it. It runs in a worker process, which is simply ended when the user cancels.
#pragma once

#include <filesystem>
#include <functional>
#include <map>
#include <span>

#include "core/packet/packet.h"

namespace trammel {

// A manifest must give this number. It changes whenever a built plugin would no longer fit.
inline constexpr int kInterfaceVersion = 2;

// How closely triangles follow exact geometry.
struct MeshTolerance {
    double chord = 1e-3;            // the greatest gap, as a share of the part's diagonal
    double angle = 20 * kPi / 180;  // the greatest turn from one stretch of a curve to the next
};

struct ImportRequest {
    std::filesystem::path file;
    std::string format;  // the name of the manifest's format that the file matched
    MeshTolerance tolerance;
    std::string encoding;  // of names that the file does not mark, as iconv knows it; empty for UTF-8
};

// The exact geometry of a body or a face, in a form that the kernel reads.
struct ExactShape {
    enum class Format : uint8_t { Brep, Step };

    Format format = Format::Brep;
    std::string bytes;  // STEP: a whole file, whose last entity is the representation to read

    // STEP: the source numbers of the entities #1, #2 and so on. The faces and edges of a BREP go by their order.
    std::vector<SourceNumber> numbers;
};

using ExactShapes = std::map<ShapeName, ExactShape>;
using AnswerSink = std::function<void(AnswerPacket answer)>;

// Answers what only a geometry kernel can. Any thread may call it.
class Kernel {
public:
    virtual ~Kernel() = default;

    // `chord` is in millimetres here.
    virtual Result<Geometry> mesh(const ExactShape& shape, double chord, double angle) = 0;

    // Answers each question once, in any order and from any thread. A face that is not among the shapes is looked for
    // in its body.
    virtual void answer(std::span<const Question> questions, const ExactShapes& shapes, const AnswerSink& sink) = 0;
};

// Where an importer's results go. Any thread may call it, but segments are numbered in the order of the calls.
class ImportSink {
public:
    virtual ~ImportSink() = default;

    virtual SegmentNumber addSegment(SegmentPacket segment) = 0;

    // For every kind of packet but segments.
    virtual void send(const Packet& packet) = 0;

    // Names another file that the result depends on, be it there or missing, so that the cache can watch it.
    virtual void dependOn(const std::filesystem::path& file) = 0;

    // Loads the kernel, which takes some tens of milliseconds the first time.
    virtual Result<Kernel*> kernel() = 0;

    void warn(std::string sentence) { send(WarningPacket{std::move(sentence)}); }
    void progress(double fraction) { send(ProgressPacket{fraction}); }
};

// Errors are causes that read on from "Cannot open part.step: ", such as "it is cut short".
class Plugin {
public:
    virtual ~Plugin() = default;

    // Emits the structure first, and then each geometry as it is finished.
    virtual Result<> import(const ImportRequest& request, ImportSink& sink) = 0;

    // The exact shapes of bodies and faces that import() numbered, each named once. A whole body may stand for any of
    // its faces.
    virtual Result<ExactShapes> supplyExact(const ImportRequest& /*request*/, std::span<const ShapeName> /*names*/) {
        return fail("it holds no exact geometry");
    }

    // For a plugin whose manifest says "kernel".
    virtual Kernel* kernel() { return nullptr; }
};

inline constexpr const char* kPluginEntry = "trammelCreatePlugin";

}  // namespace trammel

// NOLINTBEGIN(bugprone-macro-parentheses): it defines a function, not an expression
#define TRAMMEL_PLUGIN(Class)                                                          \
    extern "C" [[gnu::visibility("default")]] trammel::Plugin* trammelCreatePlugin() { \
        return std::make_unique<Class>().release();                                    \
    }
// NOLINTEND(bugprone-macro-parentheses)
