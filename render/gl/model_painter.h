// The passes that draw the model: background, opaque faces, lines, translucent faces, and tints for highlights.
#pragma once

#include "render/frame.h"
#include "render/gl/batch_list.h"

namespace trammel::gl {

class ModelPainter {
public:
    ModelPainter();

    Result<> status() const;

    // Into the bound target.
    void paint(const ModelView& view);

    // Over the last painted view, whose depths the bound target must hold.
    void tint(const ModelView& view, std::span<const Highlight> highlights);

    // Of the last paint().
    Mat4 worldToClip() const { return projection_ * toEye_; }

private:
    enum class FacePass : uint8_t { Opaque, Translucent, Tint };

    void gather(const ModelView& view);
    Placement placeItem(const Item& item, bool cap = false);
    void use(const Program& program) const;
    void enableClipping(bool enabled) const;
    void paintBackground(const Background& background) const;
    void paintLines(const ModelView& view) const;
    void useFaces(FacePass pass) const;
    void useLines(bool edges) const;

    Program background_;
    Program faces_;
    Program lines_;
    Program outlines_;
    VertexArray noVertices_;
    MeshStore meshes_;
    BatchList shown_;  // all but the ghosts
    BatchList opaque_;
    BatchList translucent_;
    BatchList tinted_;
    std::array<glm::vec4, kMaxSectionPlanes> clipPlanes_{};
    size_t clipPlaneCount_ = 0;
    int hatchSpacing_ = 1;
    Mat4 toEye_{1};
    Mat4 projection_{1};
};

}  // namespace trammel::gl
