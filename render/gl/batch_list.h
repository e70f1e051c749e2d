// Placed meshes, grouped so that each group is one instanced draw and each page one multi-draw.
#pragma once

#include <functional>
#include <span>

#include "core/style/patterns.h"
#include "render/gl/mesh_store.h"
#include "render/gl/programs.h"

namespace trammel::gl {

// As shaders/instance.glsl reads it.
struct Instance {
    std::array<glm::vec4, 3> rows;
    Color color;
    Color edgeColor;
    uint8_t colorBeatsOwn = 0;  // the flags are 0 or 255
    uint8_t opacityBeatsOwn = 0;
    uint8_t mirrored = 0;
    uint8_t hatchRises = 0;
    Color backColor;
    uint8_t metallic = 0;
    uint8_t roughness = 0;
    uint16_t reserved = 0;
};

// What a placement draws of its mesh. Outlines and fills are other uses of its triangles.
using Parts = unsigned;
inline constexpr Parts kFaces = 1;
inline constexpr Parts kOutlines = 2;
inline constexpr Parts kEdges = 4;
inline constexpr Parts kCurves = 8;
inline constexpr Parts kPoints = 16;
inline constexpr Parts kFills = 32;

// What cannot change within one multi-draw.
struct DrawState {
    Features features = 0;
    const Finish* finish = nullptr;  // if it has textures
    const Page* page = nullptr;
    float lineWidth = 1;
    bool mirrored = false;
    bool closed = false;
    Parts parts = kFaces | kOutlines | kEdges | kCurves | kPoints;
    LinePattern linePattern;
    FacePattern facePattern = 0;

    auto operator<=>(const DrawState&) const = default;
};

struct Placement {
    DrawState state;
    const Mesh* mesh = nullptr;
    Range faces;  // to draw only the triangles of these; empty for all
    uint16_t part = 0;
    uint16_t parts = 1;
    Instance instance;
};

// Only here do the doubles of the world become floats, after the camera's position has been taken out of them.
Placement place(const Mesh& mesh, const Mat4& geometryToEye);

class BatchList {
public:
    enum class Order : uint8_t { Fastest, AsGiven };

    BatchList(const std::vector<Placement>& placements, Order order);

    bool empty() const { return batches_.empty(); }

    // With a vertex array bound. `prepare` is called before each run of batches, and sets its program up.
    void draw(Primitive primitive, Parts part, const std::function<void(const DrawState&)>& prepare) const;

private:
    struct Batch {
        Placement first;
        Range instances;
    };

    // The layout that multi-draw indirect reads.
    struct Command {
        uint32_t count;
        uint32_t instanceCount;
        uint32_t firstIndex;
        uint32_t baseVertex;
        uint32_t baseInstance;
    };

    void submit(GLenum mode, std::span<const Command> commands) const;
    void pointAtInstance(uint32_t first) const;

    std::vector<Batch> batches_;
    Buffer instances_;
    Buffer commands_;
};

}  // namespace trammel::gl
