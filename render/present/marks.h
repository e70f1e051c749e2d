// What an item shows beside its faces and lines: text, markers, and the far reaches of endless lines.
#pragma once

#include "core/scene/snapshot.h"
#include "core/view/camera.h"
#include "render/text/lettering.h"

namespace trammel {

// Where one of them can be picked, in the segment's coordinates.
struct Plate {
    Element element;
    std::array<Vec3, 4> corners;
};

struct Marks {
    GeometryPtr geometry;  // null if there are none; its first face is the text, and its second the markers
    std::vector<Plate> plates;
};

Color textColor(const Look& look, const Text& text, Color ofRun, Color ink);

// It keeps one item's marks, and makes them anew only if they would differ.
class MarkMaker {
public:
    // Endless lines reach a little beyond `scene` and the view.
    const Marks& marksOf(const Item& item, const Camera& camera, const Box& scene, Color ink, Letterer& letterer);

private:
    GeometryPtr geometry_;
    std::shared_ptr<const Look> look_;
    Color ink_;
    std::vector<std::optional<Lettering>> letterings_;
    std::vector<bool> bars_;  // which texts were too small to read
    Marks marks_;
};

}  // namespace trammel
