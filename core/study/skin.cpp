#include "core/study/skin.h"

#include "core/base/parallel.h"
#include "core/base/refusal.h"
#include "core/geometry/recognition.h"
#include "core/geometry/subdivision.h"
#include "core/query/proximity.h"

namespace trammel {
namespace {

// As shares of a body's size.
constexpr double kGreatestSag = 1.5e-3;
constexpr double kRounding = 3e-7;

Vec3 nearestOnTriangle(const Corners3& c, const Vec3& point) {
    const Vec3 normal = normalOf(c);
    Vec3 best = c[0];
    bool isOver = normal != Vec3(0);
    for (int i = 0; i < 3; ++i) {
        const Vec3& next = c[(i + 1) % 3];
        if (glm::dot(glm::cross(next - c[i], point - c[i]), normal) > 0) continue;
        isOver = false;
        const Vec3 onSide = glm::mix(c[i], next, nearestOnStretch(c[i], next, point));
        if (squaredLength(onSide - point) < squaredLength(best - point)) best = onSide;
    }
    return isOver ? Plane{c[0], normal}.project(point) : best;
}

Fit::Face fitOf(const Geometry& geometry, uint32_t face) {
    const Shell& shell = geometry.shell;
    Fit::Face fit{recognizedFace(geometry, face)};
    fit.form.origin -= geometry.origin;
    const bool isStored = isAnalytic(shell.faces[face].form);
    if (isStored && fit.form.kind == FormKind::Plane) return fit;
    const auto offOf = [&](const Vec3& point) { return glm::distance(point, ontoForm(fit.form, point)); };
    for (const Triangle& t : trianglesOf(shell, face)) {
        for (int i = 0; i < 3; ++i) {
            const Vec3 a = shell.positions[t[i]];
            const Vec3 b = shell.positions[t[(i + 1) % 3]];
            const double rise =
                std::abs(glm::dot(b - a, Vec3(shell.normals[t[(i + 1) % 3]] - shell.normals[t[i]]))) / 8;
            fit.sag =
                std::max(fit.sag, isAnalytic(fit.form) ? offOf((a + b) / 2.0)
                                                       : std::min(rise, kGreatestSag * geometry.bounds.diagonal()));
            fit.doubt = std::max(fit.doubt, isStored ? 0 : isAnalytic(fit.form) ? offOf(a) : fit.sag);
        }
    }
    // The middle of a triangle on a ball lies deeper than that of its sides.
    fit.sag *= 4.0 / 3;
    return fit;
}

// For a placement that stretches.
GeometryPtr baked(const Geometry& geometry, const Mat4& placement) {
    Geometry placed{.origin = transformPoint(placement, geometry.origin), .shell = geometry.shell};
    const Mat3 toNormal = glm::transpose(glm::inverse(Mat3(placement)));
    for (Vec3f& position : placed.shell.positions) position = transformVector(placement, position);
    for (Vec3f& normal : placed.shell.normals) normal = normalizedOr(toNormal * Vec3(normal), Vec3(0, 0, 1));
    for (Face& face : placed.shell.faces) face.form = transformForm(placement, face.form);
    for (Triangle& t : determinant3(placement) < 0 ? placed.shell.triangles : std::span<Triangle>())
        std::swap(t.y, t.z);
    return share(std::move(placed));
}

}  // namespace

Corners3 cornersOf(const Shell& shell, uint32_t triangle) {
    const Triangle& t = shell.triangles[triangle];
    return {shell.positions[t.x], shell.positions[t.y], shell.positions[t.z]};
}

Vec3 normalOnForm(const Form& form, const Vec3& point, const Vec3& outward) {
    if (!isAnalytic(form)) return outward;
    const Vec3 offset = point - form.origin;
    const Vec3 radial = normalizedOr(offset - form.axis * glm::dot(offset, form.axis), outward);
    const double beyondTip = form.radius + glm::dot(offset, form.axis) * std::tan(form.second) < 0 ? -1 : 1;
    const Vec3 normal = form.kind == FormKind::Plane      ? form.axis
                        : form.kind == FormKind::Cylinder ? radial
                        : form.kind == FormKind::Cone
                            ? radial * std::cos(form.second) - form.axis * (beyondTip * std::sin(form.second))
                        : form.kind == FormKind::Sphere ? normalizedOr(offset, outward)
                                                        : normalizedOr(offset - radial * form.radius, outward);
    return glm::dot(normal, outward) < 0 ? -normal : normal;
}

Foot footOn(const Geometry& geometry, const GeometryIndex& index, const Vec3& point, double limit) {
    Foot best{.distance = limit};
    index.triangles.traverse([&](const Box& box) { return distanceBetween(box, {point, point}); }, best.distance,
                             [&](uint32_t triangle) {
                                 const Corners3 corners = cornersOf(geometry.shell, triangle);
                                 if (squaredLength(glm::clamp(point, boxOf(corners).min, boxOf(corners).max) - point) >=
                                     best.distance * best.distance)
                                     return;
                                 const Vec3 foot = nearestOnTriangle(corners, point);
                                 if (glm::distance(foot, point) < best.distance && normalOf(corners) != Vec3(0))
                                     best = {triangle, foot, glm::distance(foot, point)};
                             });
    return best;
}

Geometry cutFiner(const Geometry& geometry, double longest, double mostTriangles) {
    std::vector<float> sides(geometry.shell.triangles.size());
    for (uint32_t t = 0; t < sides.size(); ++t)
        sides[t] = static_cast<float>(boxOf(cornersOf(geometry.shell, t)).diagonal());
    // Halving a sliver's longest side makes more pieces than its length, and fewer than the square of that.
    const auto pieces = [&] {
        double sum = 0;
        for (const float side : sides) sum += side > longest ? 2 * side / longest * std::sqrt(side / longest) : 0;
        return sum;
    };
    while (pieces() > mostTriangles) longest = std::max(1.3 * longest, 1e-30);
    Geometry finer = geometry;
    finer.levels.clear();
    finer.shell.scalars.clear();
    if (!subdivide(finer.shell, longest)) refuse("The model has too many triangles for a map.");
    return finer;
}

Fit::Fit(GeometryPtr given, GeometryIndexes& indexes)
    : geometry(std::move(given)), index(indexes.of(geometry)), faces(geometry->shell.faces.size()) {
    forEachIndex(faces.size(), 64, [&](size_t face) { faces[face] = fitOf(*geometry, static_cast<uint32_t>(face)); });
    for (uint32_t face = 0; face < faces.size(); ++face) {
        faceOf.resize(geometry->shell.faces[face].triangles.end(), face);
        sag = std::max(sag, faces[face].sag);
    }
}

Skin::Skin(uint32_t item, std::shared_ptr<const Fit> fit, const Mat4& placement)
    : item_(item),
      fit_(std::move(fit)),
      toWorld_(placement * translation(geometry().origin)),
      toLocal_(glm::inverse(toWorld_)),
      scale_(glm::length(placement[0])),
      bounds_(transformBox(placement, geometry().bounds)) {}

Corners3 Skin::corners(uint32_t triangle) const {
    Corners3 corners = cornersOf(geometry().shell, triangle);
    for (Vec3& corner : corners) corner = transformPoint(toWorld_, corner);
    return corners;
}

Vec3 Skin::normal(uint32_t triangle) const {
    return normalizedOr(transformVector(toWorld_, normalOf(cornersOf(geometry().shell, triangle))), Vec3(0));
}

Skin::Height Skin::heightOf(const Vec3& point, uint32_t triangle) const {
    const Vec3 local = transformPoint(toLocal_, point);
    const Corners3 corners = cornersOf(geometry().shell, triangle);
    const Form& form = fit_->faces[faceOf(triangle)].form;
    const Vec3 normal = normalOnForm(form, local, normalizedOr(normalOf(corners), Vec3(0, 0, 1)));
    return {glm::dot(local - (isAnalytic(form) ? ontoForm(form, local) : corners[0]), normal) * scale_,
            transformVector(toWorld_, normal) / scale_};
}

Foot Skin::nearestFacet(const Vec3& point, double limit) const {
    const Foot foot = footOn(geometry(), *fit_->index, transformPoint(toLocal_, point), limit / scale_);
    return foot.triangle == kNoIndex
               ? Foot()
               : Foot{foot.triangle, transformPoint(toWorld_, foot.point), foot.distance * scale_};
}

std::vector<Foot> Skin::facesNear(const Vec3& point, double reach) const {
    std::vector<Foot> feet;
    reach += kRounding * bounds_.diagonal();
    forEachTriangleNear(grown({point, point}, reach + greatestSag()), [&](uint32_t triangle) {
        const Corners3 own = corners(triangle);
        if (distanceBetween(boxOf(own), {point, point}) > reach + sag(triangle) || normalOf(own) == Vec3(0)) return;
        const Vec3 foot = nearestOnTriangle(own, point);
        const double distance = glm::distance(foot, point);
        const auto known =
            std::ranges::find(feet, faceOf(triangle), [&](const Foot& each) { return faceOf(each.triangle); });
        if (known == feet.end() && distance <= reach + sag(triangle))
            feet.push_back({triangle, foot, distance});
        else if (known != feet.end() && distance < known->distance)
            *known = {triangle, foot, distance};
    });
    return feet;
}

Foot Skin::nearest(const Vec3& point, double limit) const {
    const Foot facet = nearestFacet(point, limit + greatestSag());
    if (facet.triangle == kNoIndex || greatestSag() == 0) return facet;
    const auto onto = [&](const Vec3& p, uint32_t triangle) {
        const Height height = heightOf(p, triangle);
        return p - height.normal * height.value;
    };
    const double rounding = kRounding * bounds_.diagonal();
    Vec3 foot = onto(point, facet.triangle);
    const bool isAtEdge = glm::distance(foot, facet.point) > sag(facet.triangle) + rounding;
    const std::vector<Foot> others = facesNear(facet.point, 0);
    double slack = rounding;
    // The true edge of a flat face may lie within its triangles.
    for (int round = 0; round < (isAtEdge ? 3 : 1); ++round) {
        for (const Foot& other : others) {
            const Corners3 c = corners(other.triangle);
            const auto cutsIt = [&] {
                return heightOf(foot, other.triangle).value > 0 &&
                       heightOf((c[0] + c[1] + c[2]) / 3.0, facet.triangle).value < 0;
            };
            if (isAtEdge || (faceOf(other.triangle) != faceOf(facet.triangle) && cutsIt()))
                foot = onto(foot, other.triangle);
            slack = std::max(slack, sag(other.triangle));
        }
    }
    // Seen from afar, the true foot lies well to the side of the facet's.
    const double distance = glm::distance(foot, point);
    const bool isOnFace =
        std::abs(distance - facet.distance) <= 2 * slack && nearestFacet(foot, 2 * slack).triangle != kNoIndex;
    return isOnFace ? Foot{facet.triangle, foot, distance} : facet;
}

bool Skin::contains(const Vec3& point, double margin) const {
    if (geometry().shell.solids.empty() || distanceBetween(bounds_, {point, point}) > greatestSag()) return false;
    const Foot foot = nearestFacet(point);
    const auto isUnder = [&](const Foot& each) {
        return heightOf(point, each.triangle).value < -margin - doubt(each.triangle);
    };
    return foot.triangle != kNoIndex && isUnder(foot) &&
           std::ranges::all_of(facesNear(point, foot.distance + sag(foot.triangle)), isUnder);
}

std::vector<Skin> skinsOf(std::span<const uint32_t> items, const Laboratory& laboratory) {
    std::vector<std::pair<GeometryPtr, Mat4>> placed;
    std::map<GeometryPtr, std::shared_ptr<const Fit>> fits;
    for (const uint32_t index : items) {
        const Item& item = laboratory.snapshot[index];
        const bool isStretched = uniformScale(item.world) == 0;
        fits[placed
                 .emplace_back(isStretched ? baked(*item.geometry, item.assembled()) : item.geometry,
                               isStretched ? Mat4(1) : item.assembled())
                 .first];
    }
    std::vector<decltype(fits)::pointer> entries;
    entries.reserve(fits.size());
    for (auto& entry : fits) entries.push_back(&entry);
    forEachIndex(entries.size(), 1, [&](size_t i) {
        if (!laboratory.stop.stop_requested())
            entries[i]->second = std::make_shared<Fit>(entries[i]->first, laboratory.indexes);
    });
    if (laboratory.stop.stop_requested()) refuse("The study was stopped.");
    std::vector<Skin> skins;
    skins.reserve(items.size());
    for (size_t i = 0; i < items.size(); ++i) skins.emplace_back(items[i], fits[placed[i].first], placed[i].second);
    return skins;
}

}  // namespace trammel
