// Arrows and rings that the user drags. A tool says where its handles are, and gets back a motion of the world.
#pragma once

#include "app/processes/process.h"

namespace trammel {

struct Handle {
    enum class Kind : uint8_t { Arrow, Ring };

    Kind kind = Kind::Arrow;
    Vec3 origin{0};
    Vec3 axis{0, 0, 1};
    Color color;
    double size = 1;  // as a share of the usual

    // For millimetres along the axis, or radians about it.
    Mat4 motion(double amount) const;
};

struct Pull {
    enum class Phase : uint8_t { Begin, Drag, End };

    Phase phase = Phase::Begin;
    size_t index = 0;
    Handle handle;      // as it was when the drag began
    double amount = 0;  // since then

    bool isSettled() const { return phase == Phase::End; }
};

class Manipulator {
public:
    // In millimetres and radians; 0 for none.
    struct Steps {
        double length;
        double angle;
    };

    using OnPull = std::function<void(const Pull&)>;

    // True if the gesture was about one of the handles.
    bool take(const Gesture& gesture, View& view, std::span<const Handle> handles, const OnPull& onPull,
              Steps steps = {0, 0});
    void release();
    void draw(const View& view, std::span<const Handle> handles, Overlay& overlay) const;

private:
    double advance(const Camera& camera, const Vec2& pixel);

    std::optional<size_t> hovered_;
    std::optional<Pull> pull_;
    Vec3 grip_{0};  // the point of the handle that was taken hold of
    Vec2 start_{0};
    double turned_ = 0;
};

// The twelve edges of the box that three opposite pairs of planes enclose, as pairs of ends.
std::vector<Vec3> boxEdges(std::span<const Plane> planes);
std::vector<Plane> planesAround(const Box& box);

// An arrow in the middle of each side.
std::vector<Handle> boxHandles(std::span<const Plane> planes);

// It stops short of the opposite side.
void pushSide(std::vector<Plane>& planes, size_t side, double distance);

}  // namespace trammel
