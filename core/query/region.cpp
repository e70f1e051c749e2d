#include "core/query/region.h"

namespace trammel {
namespace {

using Relation = Region::Relation;

double turn(const Vec2& a, const Vec2& b, const Vec2& c) {
    return (b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x);
}

bool encloses(std::span<const Vec2> polygon, const Vec2& p) {
    bool inside = false;
    for (size_t i = 0, j = polygon.size() - 1; i < polygon.size(); j = i++) {
        const Vec2& a = polygon[i];
        const Vec2& b = polygon[j];
        if ((a.y > p.y) != (b.y > p.y) && (turn(a, b, p) > 0) == (b.y > a.y)) inside = !inside;
    }
    return inside;
}

class ScreenRegion final : public Region {
public:
    ScreenRegion(const Camera& camera, std::vector<Vec2> outline, bool closed)
        : camera_(camera), outline_(std::move(outline)), closed_(closed) {
        if (closed) outline_.push_back(outline_.front());
    }

    Relation relate(std::vector<Vec3>& corners) const override {
        const bool reachesBehind = std::ranges::any_of(corners, [&](const Vec3& p) { return isBehind(p); });
        if (reachesBehind) clip(corners, nearPlane());
        flat_.clear();
        for (const Vec3& corner : corners) flat_.push_back(camera_.project(corner));
        const Relation relation = flat_.empty() ? Relation::Outside : relateFlat();
        return reachesBehind ? std::min(relation, Relation::Touching) : relation;
    }

    Relation relate(const Box& box) const override {
        Box2 flat;
        for (int i = 0; i < 8; ++i) {
            if (isBehind(box.corner(i))) return Relation::Touching;
            flat.add(camera_.project(box.corner(i)));
        }
        flat_ = {flat.min, {flat.max.x, flat.min.y}, flat.max, {flat.min.x, flat.max.y}};
        return relateFlat();
    }

private:
    Plane nearPlane() const {
        return {camera_.eye() - camera_.back() * (1e-4 * camera_.eyeDistance()), camera_.back()};
    }
    bool isBehind(const Vec3& point) const { return camera_.isPerspective() && nearPlane().heightOf(point) > 0; }

    Relation relateFlat() const {
        Box2 box;
        for (const Vec2& p : flat_) box.add(p);
        for (size_t i = 1; i < outline_.size(); ++i) {
            const Vec2& a = outline_[i - 1];
            const Vec2& b = outline_[i];
            if (std::max(a.x, b.x) < box.min.x || std::min(a.x, b.x) > box.max.x || std::max(a.y, b.y) < box.min.y ||
                std::min(a.y, b.y) > box.max.y)
                continue;
            for (size_t k = 0, j = flat_.size() - 1; k < flat_.size(); j = k++) {
                if ((turn(a, b, flat_[j]) > 0) != (turn(a, b, flat_[k]) > 0) &&
                    (turn(flat_[j], flat_[k], a) > 0) != (turn(flat_[j], flat_[k], b) > 0))
                    return Relation::Touching;
            }
        }
        if (encloses(flat_, outline_[0])) return Relation::Touching;
        return closed_ && encloses(outline_, flat_[0]) ? Relation::Inside : Relation::Outside;
    }

    Camera camera_;
    std::vector<Vec2> outline_;
    bool closed_;
    mutable std::vector<Vec2> flat_;
};

class VolumeRegion final : public Region {
public:
    explicit VolumeRegion(const Box& box) : box_(box) {}

    Relation relate(std::vector<Vec3>& corners) const override {
        Box around;
        for (const Vec3& corner : corners) around.add(corner);
        if (const Relation rough = relate(around); rough != Relation::Touching) return rough;
        for (int axis = 0; axis < 3; ++axis) {
            clip(corners, {box_.max, Mat3(1)[axis]});
            clip(corners, {box_.min, -Mat3(1)[axis]});
        }
        return corners.empty() ? Relation::Outside : Relation::Touching;
    }

    Relation relate(const Box& box) const override {
        const Box common{glm::max(box.min, box_.min), glm::min(box.max, box_.max)};
        if (common.min.x > common.max.x || common.min.y > common.max.y || common.min.z > common.max.z)
            return Relation::Outside;
        return common == box ? Relation::Inside : Relation::Touching;
    }

private:
    Box box_;
};

// How the pieces of one item lie to the region, taken together.
class Survey {
public:
    Survey(const Snapshot& snapshot, const Item& item, const Region& region, bool allInside)
        : geometry_(*item.geometry),
          toWorld_(item.world * translation(geometry_.origin)),
          region_(region),
          allInside_(allInside) {
        if (item.look->flag(Attribute::Cuttable)) planes_ = snapshot.clipPlanes();
    }

    Relation of(Element element) {
        relation_.reset();
        add(element);
        return relation_.value_or(Relation::Outside);
    }

private:
    // Pieces that differ make the whole `Touching`, and no more need be looked at.
    bool isSettled() const { return relation_ == Relation::Touching || (allInside_ && relation_); }

    void addPiece(std::initializer_list<Vec3> local) {
        corners_.clear();
        for (const Vec3& corner : local) corners_.push_back(transformPoint(toWorld_, corner));
        for (const Plane& plane : planes_) clip(corners_, plane);
        if (corners_.empty()) return;
        const Relation piece = allInside_ ? Relation::Inside : region_.relate(corners_);
        relation_ = piece == relation_.value_or(piece) ? piece : Relation::Touching;
    }

    void add(Element element) {
        if (element.kind == ElementKind::Face) {
            const Shell& shell = geometry_.shell;
            const Range triangles = shell.faces[element.index].triangles;
            for (uint32_t i = triangles.first; i < triangles.end() && !isSettled(); ++i) {
                const Triangle& t = shell.triangles[i];
                addPiece({shell.positions[t.x], shell.positions[t.y], shell.positions[t.z]});
            }
        } else if (element.kind == ElementKind::Edge) {
            const Range points = geometry_.lines.edges[element.index].points;
            for (uint32_t i = points.first + 1; i < points.end() && !isSettled(); ++i)
                addPiece({geometry_.lines.points[i - 1], geometry_.lines.points[i]});
        } else if (element.kind != ElementKind::Whole) {
            addPiece({positionOf(geometry_, element) - geometry_.origin});
        } else {
            for (const ElementKind kind : {ElementKind::Face, ElementKind::Edge, ElementKind::Point}) {
                for (uint32_t i = 0; i < countOf(geometry_, kind) && !isSettled(); ++i) add({kind, i});
            }
            for (const Text& text : geometry_.texts) addPiece({text.anchor - geometry_.origin});
        }
    }

    const Geometry& geometry_;
    Mat4 toWorld_;
    const Region& region_;
    bool allInside_;
    std::span<const Plane> planes_;
    std::vector<Vec3> corners_;
    std::optional<Relation> relation_;
};

}  // namespace

std::unique_ptr<Region> screenRegion(const Camera& camera, std::vector<Vec2> outline, bool closed) {
    return std::make_unique<ScreenRegion>(camera, std::move(outline), closed);
}

std::unique_ptr<Region> volumeRegion(const Box& box) {
    return std::make_unique<VolumeRegion>(box);
}

std::vector<Target> findInRegion(const Snapshot& snapshot, const Region& region, uint32_t root, ElementKind kind,
                                 bool enclosedOnly) {
    std::vector<Target> found;
    for (uint32_t index = root; index < snapshot[root].end; ++index) {
        const Item& item = snapshot[index];
        const Relation rough =
            isPickable(item) && !item.bounds.empty() ? region.relate(item.bounds) : Relation::Outside;
        if (rough == Relation::Outside) continue;
        Survey survey(snapshot, item, region, rough == Relation::Inside);
        for (uint32_t i = 0; i < countOf(*item.geometry, kind); ++i) {
            if (isPickable(item, {kind, i}) &&
                survey.of({kind, i}) >= (enclosedOnly ? Relation::Inside : Relation::Touching))
                found.push_back({index, {kind, i}});
        }
    }
    return found;
}

}  // namespace trammel
