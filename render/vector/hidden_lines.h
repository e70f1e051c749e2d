// The lines of one view, without what its faces hide: edges, silhouettes, curves and the hatching of sections.
#pragma once

#include <stop_token>

#include "render/detail/draw_mesh.h"
#include "render/vector/occluders.h"
#include "render/vector/tracks.h"

namespace trammel::vector {

inline constexpr size_t kMaxFacets = 30'000'000;

class HiddenLines {
public:
    // Lines are cut to the outline. It throws a Refusal if the view has too many triangles.
    HiddenLines(const ModelView& view, std::vector<Vec2> outline, const std::stop_token& stop);

    // In the camera's pixels, with widths in millimetres. `onProgress` gets shares from 0 to 1, on any thread.
    std::vector<Trace> traces(const std::function<void(double)>& onProgress) const;

    bool hides(const Item& item, const Vec3& point) const;

    // The items that may be in sight.
    const std::vector<uint32_t>& items() const { return items_; }

private:
    struct Mesh : DrawMesh {
        std::vector<glm::uvec4> hinges;  // two vertices, and the two triangles that meet smoothly there
    };

    struct Body {
        uint32_t item;
        GeometryPtr geometry;
        bool isCap;
        Mat4 toWorld;
        std::vector<Plane> planes;  // that cut it
        const Mesh* mesh = nullptr;
    };

    using Strokes = std::map<Pen, std::vector<Stroke>>;

    void addBodies(uint32_t index);
    void makeMeshes();
    std::vector<Facet> facetsOf(const Body& body) const;
    void follow(const Body& body, std::span<const Vec3> points, const std::optional<Circle>& circle,
                std::vector<Stroke>& strokes) const;
    void addEdges(const Body& body, Primitive kind, Strokes& strokes) const;
    void addSilhouettes(const Body& body, Strokes& strokes) const;
    void addHatching(const Body& body, Strokes& strokes) const;
    Pen penOf(const Body& body, Purpose purpose, Color own = kNoColor) const;

    const ModelView& view_;
    const Camera& camera_;
    std::vector<Vec2> outline_;
    Box2 box_;
    std::stop_token stop_;
    std::vector<uint32_t> items_;
    std::vector<Body> bodies_;
    std::map<const Geometry*, Mesh> meshes_;
    std::optional<Occluders> occluders_;
};

}  // namespace trammel::vector
