// The interface between Trammel and its plugins. A plugin is a shared library that defines TRAMMEL_PLUGIN, and a
// manifest beside it. It runs in a worker process, which is simply ended when the user cancels.
#pragma once

#include <filesystem>
#include <functional>
#include <map>
#include <span>

#include "core/base/length_unit.h"
#include "core/plugin/export_model.h"
#include "core/plugin/options.h"

namespace trammel {

// A manifest must give this number. It changes whenever a built plugin would no longer fit.
inline constexpr int kInterfaceVersion = 4;

// How closely triangles follow exact geometry.
struct MeshTolerance {
    double chord = 1e-3;            // the greatest gap, as a share of the part's diagonal
    double angle = 20 * kPi / 180;  // the greatest turn from one stretch of a curve to the next
    double gap = 0;                 // if set, the greatest gap in millimetres, whatever the part's size

    double gapFor(double diagonal) const { return gap > 0 ? std::max(gap, 1e-6 * diagonal) : chord * diagonal; }
    bool operator==(const MeshTolerance&) const = default;
};

struct ImportRequest {
    std::filesystem::path file;
    std::string format;  // the name of the manifest's format that the file matched
    MeshTolerance tolerance;
    std::string encoding;  // of names that the file does not mark, as iconv knows it; empty for UTF-8
    Options options;
    std::filesystem::path folder;  // where the files that it names are looked for
    std::string unit;              // that the user has chosen for files that state none, or empty
};

struct ExportRequest {
    std::filesystem::path file;  // in an empty folder; what is written beside it goes along with it
    std::string format;
    LengthUnit unit = kLengthUnits.front();  // a format with a fixed unit keeps that
    bool asText = false;                     // for a format that can be text or binary
    Options options;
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

// Any thread may call it.
class Reporter {
public:
    virtual ~Reporter() = default;

    // A sentence about something that is missing from the result, or was assumed. An empty one is dropped.
    virtual void warn(std::string sentence) = 0;

    // From 0 to 1. It also shows that the plugin does not hang.
    virtual void progress(double fraction) = 0;
};

// Where an importer's results go. Segments and images are numbered in the order of the calls.
class ImportSink : public Reporter {
public:
    virtual SegmentNumber addSegment(SegmentPacket segment) = 0;

    // A PNG or JPEG file, for a TextureMap.
    virtual uint32_t addImage(std::string bytes) = 0;

    // For the other kinds of packet.
    virtual void send(Packet packet) = 0;

    // For a format whose manifest says "unitless", before all else: the name of one of kLengthUnits, to be taken
    // instead of millimetres unless the user has chosen one.
    virtual void assumeUnit(std::string_view name) = 0;

    // Names another file that the result depends on, be it there or missing. It is watched, and saved in a review.
    virtual void dependOn(const std::filesystem::path& file) = 0;

    // Loads the kernel, which takes some tens of milliseconds the first time.
    virtual Result<Kernel*> kernel() = 0;

    void warn(std::string sentence) final {
        if (!sentence.empty()) send(WarningPacket{std::move(sentence)});
    }
    void progress(double fraction) final { send(ProgressPacket{fraction}); }
};

// Errors are causes that read on from "Cannot open part.step: ", such as "it is cut short".
class Plugin {
public:
    virtual ~Plugin() = default;

    // Emits the structure first, and then each geometry as it is finished.
    virtual Result<> import(const ImportRequest& /*request*/, ImportSink& /*sink*/) {
        return fail("its plugin does not read");
    }

    // For a format whose manifest says "write".
    virtual Result<> write(const ExportRequest& /*request*/, const ExportModel& /*model*/, Reporter& /*reporter*/) {
        return fail("its plugin does not write");
    }

    // For a format whose manifest says "archive": lays out the files that it holds in an empty folder.
    virtual Result<> unpack(const ImportRequest& /*request*/, const std::filesystem::path& /*folder*/) {
        return fail("its plugin does not unpack");
    }

    // The exact shapes of bodies and faces that import() numbered, each named once. A whole body may stand for any of
    // its faces.
    virtual Result<ExactShapes> supplyExact(const ImportRequest& /*request*/, std::span<const ShapeName> /*names*/) {
        return fail("it holds no exact geometry");
    }

    // For a plugin whose manifest says "kernel".
    virtual Kernel* kernel() { return nullptr; }
};

// A function that makes the plugin for a host of the given interface version, or else gives null.
inline constexpr const char* kPluginEntry = "trammelCreatePlugin";
using PluginEntry = Plugin* (*)(int interfaceVersion);

}  // namespace trammel

// NOLINTBEGIN(bugprone-macro-parentheses): it defines a function, not an expression
#define TRAMMEL_PLUGIN(Class)                                                                         \
    extern "C" [[gnu::visibility("default")]] trammel::Plugin* trammelCreatePlugin(int version) {     \
        return version == trammel::kInterfaceVersion ? std::make_unique<Class>().release() : nullptr; \
    }
// NOLINTEND(bugprone-macro-parentheses)
