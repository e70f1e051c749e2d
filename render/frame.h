// Everything that a driver needs to draw one picture of a view.
#pragma once

#include <functional>

#include "core/scene/selection.h"
#include "core/scene/snapshot.h"
#include "core/view/appearance.h"
#include "core/view/light.h"

namespace trammel {

// While this stays the same, a driver may keep its picture of the model.
struct ModelView {
    SnapshotPtr snapshot;
    Camera camera;
    double pixelRatio = 1;  // device pixels for each of the camera's
    DrawStyle style = kDrawStyles.front();
    Background background = kBackgrounds.front();  // it may be translucent
    Rendering rendering;
    uint32_t root = 0;          // only what is at and below this item shows
    Mat3 upright{1};            // the model's right, back and up
    EncodedImage environment;   // a panorama of 360° by 180°; null for the studio
    std::vector<Light> lights;  // none for the usual ones

    bool holds(uint32_t item) const { return item >= root && item < (*snapshot)[root].end; }
    bool operator==(const ModelView&) const = default;
};

// An element of an item, or the item with all that lies below it. The colour's opacity is the strength of the tint.
struct Highlight {
    uint32_t item = 0;
    Element element;
    Color color;
    bool showsThrough = false;  // it also tints, faintly, whatever stands in front of it
};

// Another picture, of which the part within an outline is laid over the model's. Both cameras have the same viewport.
struct Inset {
    ModelView model;
    std::vector<Vec2> outline;  // in the camera's pixels
    bool hasBorder = false;
    bool sparesRed = false;   // as the right eye of an anaglyph
    bool sharesItems = true;  // with the frame's model, and so its highlights

    bool operator==(const Inset&) const = default;
};

// Rows of RGBA bytes, from the top down. Colours that a driver gives are multiplied by their opacity.
struct Picture {
    int width = 0;
    int height = 0;
    std::vector<Color> pixels;

    Color at(int x, int y) const { return pixels[static_cast<size_t>(y) * width + x]; }
};

struct Frame {
    ModelView model;
    bool moving = false;                    // the user is moving something, so speed counts for more than finish
    std::vector<Highlight> highlights;      // where two meet, the earlier shows
    SnapshotPtr overlay;                    // drawn last, item over item; x and y are the camera's pixels
    std::vector<Inset> insets;              // the later over the earlier
    std::shared_ptr<const Picture> traced;  // stands for the model and its insets
};

// Empty if it cannot be read.
using ImageDecoder = std::function<Picture(std::string_view bytes)>;

}  // namespace trammel
