// The surfaces on which a point is located in closed form.
#include "plugins/step/geometry/surface.h"

namespace trammel::step {
namespace {

constexpr double kStep = kPi / 6;

class Plane final : public Surface {
public:
    explicit Plane(const Frame& frame) : frame_(frame) { form = {FormKind::Plane, frame.origin, frame.z, frame.x}; }

    SurfacePoint at(const Vec2& uv) const override {
        return {frame_.origin + frame_.x * uv.x + frame_.y * uv.y, frame_.x, frame_.y};
    }

    Footprint locate(const Vec3& point, const Footprint* /*near*/) override {
        const Vec3 local = frame_.toLocal(point);
        return {Vec2(local), point - frame_.z * local.z, frame_.z};
    }

    std::vector<double> breaks(int /*axis*/, const Interval& range) const override { return {range.from, range.to}; }

private:
    Frame frame_;
};

// A profile in the plane of radius and height, turned about z. u is the angle, and v runs along the profile.
class Turned : public Surface {
public:
    explicit Turned(const Frame& frame) : frame_(frame) { parameters[0] = kFullTurn; }

    SurfacePoint at(const Vec2& uv) const final {
        const Vec3 outward = radial(uv.x);
        const Section section = sectionAt(uv.y);
        return {place(outward, section.position), glm::cross(frame_.z, outward) * section.position.x,
                outward * section.tangent.x + frame_.z * section.tangent.y};
    }

    Footprint footprint(const Vec2& uv) const final { return footprintOf(uv, radial(uv.x), sectionAt(uv.y)); }

    Footprint locate(const Vec3& point, const Footprint* /*near*/) final {
        const Vec3 local = frame_.toLocal(point);
        const double radius = glm::length(Vec2(local));
        const Vec3 outward = radius > 0 ? (frame_.x * local.x + frame_.y * local.y) / radius : frame_.x;
        const auto [v, section] = nearest({radius, local.z});
        return footprintOf({std::atan2(local.y, local.x), v}, outward, section);
    }

    std::vector<double> breaks(int axis, const Interval& range) const final {
        const bool straight = axis == 1 && (form.kind == FormKind::Cylinder || form.kind == FormKind::Cone);
        return evenBreaks(range, straight ? kInfinity : kStep);
    }

protected:
    struct Section {
        Vec2 position;
        Vec2 tangent;
    };

    virtual Section sectionAt(double v) const = 0;
    virtual std::pair<double, Section> nearest(const Vec2& point) const = 0;

    const Frame& frame() const { return frame_; }
    void setFrame(const Frame& frame) { frame_ = frame; }
    void addPole(double v) { poles.push_back({1, v, place(frame_.x, {0, sectionAt(v).position.y})}); }

private:
    Vec3 radial(double u) const { return frame_.x * std::cos(u) + frame_.y * std::sin(u); }
    Vec3 place(const Vec3& outward, const Vec2& p) const { return frame_.origin + outward * p.x + frame_.z * p.y; }

    Footprint footprintOf(const Vec2& uv, const Vec3& outward, const Section& section) const {
        const Vec2 along = glm::normalize(section.tangent);
        return {uv, place(outward, section.position), outward * along.y - frame_.z * along.x};
    }

    Frame frame_;
};

class Cone final : public Turned {
public:
    Cone(const Frame& frame, double radius, double halfAngle)
        : Turned(frame), start_(radius, 0), slant_(std::sin(halfAngle), std::cos(halfAngle)) {
        if (slant_.y < 0) slant_ = -slant_;
        form = {
            halfAngle == 0 ? FormKind::Cylinder : FormKind::Cone, frame.origin, frame.z, frame.x, radius, halfAngle};
    }

    void fit(const Outline& outline) override {
        if (slant_.x == 0) return;
        double side = 0;
        for (const Vec3& point : outline.points) side += start_.x * slant_.y + frame().toLocal(point).z * slant_.x;
        if (side < 0) {  // the face lies beyond the apex
            start_.x = -start_.x;
            slant_.x = -slant_.x;
        }
        const double apex = -start_.x / slant_.x;
        (slant_.x > 0 ? parameters[1].from : parameters[1].to) = apex;
        addPole(apex);
    }

private:
    Section sectionAt(double v) const override { return {start_ + v * slant_, slant_}; }

    std::pair<double, Section> nearest(const Vec2& point) const override {
        const double v = parameters[1].wrap(glm::dot(point - start_, slant_));
        return {v, sectionAt(v)};
    }

    Vec2 start_;
    Vec2 slant_;
};

// Its profile is a circle.
class Rounded : public Turned {
public:
    Rounded(const Frame& frame, double major, double minor) : Turned(frame), major_(major), minor_(minor) {}

protected:
    void setMajor(double major) { major_ = major; }

    // Ends the profile where it meets the axis.
    void endAtAxis() {
        const double limit = std::acos(std::clamp(-major_ / minor_, -1.0, 1.0));
        parameters[1] = {{-limit, limit}};
        addPole(-limit);
        addPole(limit);
    }

private:
    Section sectionOf(const Vec2& direction) const {
        return {Vec2(major_, 0) + minor_ * direction, minor_ * Vec2(-direction.y, direction.x)};
    }

    Section sectionAt(double v) const final { return sectionOf({std::cos(v), std::sin(v)}); }

    std::pair<double, Section> nearest(const Vec2& point) const final {
        const Vec2 direction = normalizedOr(point - Vec2(major_, 0), Vec2(1, 0));
        return {parameters[1].wrap(std::atan2(direction.y, direction.x)), sectionOf(direction)};
    }

    double major_;
    double minor_;
};

class Sphere final : public Rounded {
public:
    Sphere(const Frame& frame, double radius) : Rounded(frame, 0, radius) {
        form = {FormKind::Sphere, frame.origin, frame.z, frame.x, radius};
    }

    // Unless a seam ties the face to the file's axis, the poles go where they are farthest from the outline.
    void fit(const Outline& outline) override {
        if (!outline.hasSeam && !outline.points.empty()) {
            const Vec3 center = frame().origin;
            Vec3 mean(0);
            Vec3 area(0);
            Vec3 before = outline.points.back() - center;
            for (const Vec3& point : outline.points) {
                mean += point - center;
                area += glm::cross(before, point - center);
                before = point - center;
            }
            const Frame middle = Frame::around(center, normalizedOr(mean, frame().z), frame().x);
            Vec3 best = frame().z;
            double least = kInfinity;
            for (const Vec3& axis : {frame().z, frame().x, frame().y, middle.x, middle.y, middle.z,
                                     normalizedOr(area, middle.z), glm::normalize(middle.x + middle.y + middle.z)}) {
                double height = 0;
                for (const Vec3& point : outline.points)
                    height = std::max(height, std::abs(glm::dot(point - center, axis)));
                if (height < least * (1 - 1e-6)) std::tie(least, best) = std::pair(height, axis);
            }
            setFrame(Frame::around(center, best, middle.z));
        }
        endAtAxis();
    }
};

class Torus final : public Rounded {
public:
    Torus(const Frame& frame, double major, double minor, bool outer)
        : Rounded(frame, major, minor), major_(major), outer_(outer) {
        parameters[1] = kFullTurn;
        form = {FormKind::Torus, frame.origin, frame.z, frame.x, std::abs(major), minor};
    }

    void fit(const Outline& outline) override {
        const double major = form.radius;
        const double minor = form.second;
        setMajor(major);
        if (major > minor * (1 + 1e-6)) return;
        double margin = 0;  // by which the outer sheet fits better
        for (const Vec3& point : outline.points) {
            const Vec3 local = frame().toLocal(point);
            const double radius = glm::length(Vec2(local));
            margin += std::abs(glm::length(Vec2(radius + major, local.z)) - minor) -
                      std::abs(glm::length(Vec2(radius - major, local.z)) - minor);
        }
        if (std::abs(margin) > outline.chord ? margin < 0 : !outer_ || major_ < 0) {
            setMajor(-major);
            inverted = outer_ && major_ > 0;
        }
        endAtAxis();
    }

private:
    double major_;  // SolidWorks marks the inner sheet by a negative one
    bool outer_;
};

}  // namespace

SurfacePtr makePlane(const Frame& frame) {
    return std::make_unique<Plane>(frame);
}

SurfacePtr makeCone(const Frame& frame, double radius, double halfAngle) {
    return std::make_unique<Cone>(frame, radius, halfAngle);
}

SurfacePtr makeSphere(const Frame& frame, double radius) {
    return std::make_unique<Sphere>(frame, radius);
}

SurfacePtr makeTorus(const Frame& frame, double major, double minor, bool outer) {
    return std::make_unique<Torus>(frame, major, minor, outer);
}

}  // namespace trammel::step
