// Placed meshes, grouped so that each group is one instanced draw and each page one multi-draw.
#pragma once

#include <span>

#include "render/gl/mesh_store.h"

namespace trammel::gl {

enum class Cutting : uint8_t { Cut, Whole, HatchedRising, HatchedFalling };

// As shaders/instance.glsl reads it.
struct Instance {
    std::array<glm::vec4, 3> rows;
    Color color;
    Color edgeColor;
    uint8_t colorBeatsOwn = 0;  // the flags are 0 or 255
    uint8_t opacityBeatsOwn = 0;
    uint8_t mirrored = 0;
    Cutting cutting = Cutting::Cut;
};

struct Placement {
    const Mesh* mesh = nullptr;
    Instance instance;
    float lineWidth = 1;
    float depth = 0;
    Range triangles;  // to draw only these of the mesh; empty for all
};

// Only here do the doubles of the world become floats, after the camera's position has been taken out of them.
Placement place(const Mesh& mesh, const Mat4& geometryToEye);

class BatchList {
public:
    enum class Order : uint8_t { Fastest, FarthestFirst, AsGiven };

    BatchList();

    void assign(std::vector<Placement> placements, Order order);
    bool empty() const { return batches_.empty(); }

    // With the program in use. Line widths and point sizes are multiplied by `widthScale`.
    void draw(Primitive primitive, float widthScale = 1, bool cullBackFaces = false) const;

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
    bool hasMultiDraw_;
};

}  // namespace trammel::gl
