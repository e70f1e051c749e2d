// Finds holes: hollow cylinders that go all the way round, however many faces a file has cut them into.
#include "core/review/review.h"
#include "core/study/skin.h"

namespace trammel {
namespace {

// A keyway or a cross hole may take some of the wall. A slot's end has only half of it.
constexpr double kLeastRound = 0.7;

struct Bore {
    Form form;
    Vec2 reach{kInfinity, -kInfinity};  // along the axis
    double area = 0;
    bool exact = true;
    std::vector<uint32_t> faces;
};

std::vector<Bore> boresOf(const Fit& fit) {
    const Shell& shell = fit.geometry->shell;
    const double rounding = 1e-5 * fit.geometry->bounds.diagonal();
    std::vector<Bore> walls;
    for (uint32_t face = 0; face < fit.faces.size(); ++face) {
        Bore wall{.form = fit.faces[face].form, .exact = isAnalytic(shell.faces[face].form), .faces = {face}};
        if (wall.form.kind != FormKind::Cylinder) continue;
        // Walls on one axis get one origin and one sense.
        Vec3& axis = wall.form.axis;
        axis *= glm::dot(axis, Vec3(0.1113, 0.3271, 1)) < 0 ? -1 : 1;
        wall.form.origin -= axis * glm::dot(wall.form.origin, axis);
        for (uint32_t t = shell.faces[face].triangles.first; t < shell.faces[face].triangles.end(); ++t) {
            const Corners3 c = cornersOf(shell, t);
            for (const Vec3& corner : c)
                wall.reach = {std::min(wall.reach.x, glm::dot(corner, axis)),
                              std::max(wall.reach.y, glm::dot(corner, axis))};
            wall.area += std::copysign(glm::length(normalOf(c)) / 2, glm::dot(normalOf(c), wall.form.origin - c[0]));
        }
        if (wall.area > 0) walls.push_back(std::move(wall));
    }
    std::ranges::sort(walls, {}, [](const Bore& wall) { return wall.reach.x; });
    std::vector<Bore> bores;
    for (const Bore& wall : walls) {
        const auto same = std::ranges::find_if(bores, [&](const Bore& bore) {
            const double slack = wall.exact ? rounding : 0.02 * wall.form.radius;
            return glm::distance(bore.form.origin, wall.form.origin) + std::abs(bore.form.radius - wall.form.radius) <
                       slack &&
                   glm::dot(bore.form.axis, wall.form.axis) > 1 - 1e-6 && wall.reach.x < bore.reach.y + rounding;
        });
        if (same == bores.end()) {
            bores.push_back(wall);
            continue;
        }
        same->reach.y = std::max(same->reach.y, wall.reach.y);
        same->area += wall.area;
        same->faces.push_back(wall.faces[0]);
    }
    std::erase_if(bores, [](const Bore& bore) {
        return bore.area < kLeastRound * kTau * bore.form.radius * (bore.reach.y - bore.reach.x);
    });
    return bores;
}

// Whether the body closes an end, be it with a flat bottom or a drill's tip. A smaller hole that goes on counts too.
bool isShut(const Skin& skin, const Vec3& end, const Vec3& outward, double radius) {
    const Vec3 start = end + perpendicular(outward) * (0.8 * radius) - outward * (1e-3 * radius);
    Box way{start, start};
    way.add(start + outward * (0.6 * radius));
    bool isMet = false;
    skin.forEachTriangleNear(way, [&](uint32_t t) {
        const Corners3 c = skin.corners(t);
        const auto side = [&](int i) { return glm::dot(glm::cross(c[i] - start, c[(i + 1) % 3] - start), outward); };
        const double distance = glm::dot(c[0] - start, normalOf(c)) / glm::dot(outward, normalOf(c));
        isMet = isMet || (side(0) * side(1) >= 0 && side(1) * side(2) >= 0 && side(0) * side(2) >= 0 && distance > 0 &&
                          distance < 0.6 * radius);
    });
    return isMet;
}

}  // namespace

Findings listHoles(const Study& study, const Laboratory& laboratory) {
    const std::vector<Skin> skins = skinsOf(laboratory.bodiesOf(study.first), laboratory);
    const Mat4 toFrame = glm::inverse(laboratory.scene.review()->frame);
    Findings findings{.studied = skins.size()};
    std::map<const Fit*, std::vector<Bore>> bores;
    for (const Skin& skin : skins) {
        if (laboratory.stop.stop_requested()) break;
        if (!bores.contains(&skin.fit())) bores[&skin.fit()] = boresOf(skin.fit());
        for (const Bore& bore : bores[&skin.fit()]) {
            Vec3 mouth = transformPoint(skin.toWorld(), bore.form.origin + bore.form.axis * bore.reach.y);
            Vec3 bottom = transformPoint(skin.toWorld(), bore.form.origin + bore.form.axis * bore.reach.x);
            const double radius = bore.form.radius * glm::length(skin.toWorld()[0]);
            const Vec3 up = glm::normalize(mouth - bottom);
            const std::array shut{isShut(skin, mouth, up, radius), isShut(skin, bottom, -up, radius)};
            // A through hole is given from the end that is higher in the frame.
            if (shut[0] != shut[1] ? shut[0] : glm::dot(transformVector(toFrame, up), Vec3(1e-4, 1e-2, 1)) < 0)
                std::swap(mouth, bottom);
            Finding& row =
                findings.rows.emplace_back(shut[0] || shut[1] ? Finding::Kind::BlindHole : Finding::Kind::ThroughHole,
                                           std::vector{skin.item()}, mouth);
            row.add(Amount::Name::Diameter, 2 * radius, bore.exact);
            // Where a wall ends on a slant or a curve, its triangles may not reach its highest point.
            const bool isSquare =
                bore.exact && bore.area > 0.975 * kTau * bore.form.radius * (bore.reach.y - bore.reach.x);
            row.add(Amount::Name::Depth, glm::distance(mouth, bottom), isSquare);
            row.amounts.push_back({Amount::Name::Position, transformPoint(toFrame, mouth), isSquare});
            row.amounts.push_back(
                {Amount::Name::Direction, transformVector(toFrame, glm::normalize(bottom - mouth)), bore.exact});
            for (const uint32_t face : bore.faces) row.faces.push_back({skin.item(), {ElementKind::Face, face}});
        }
    }
    std::ranges::stable_sort(findings.rows, {}, [](const Finding& row) {
        const Vec4 key = glm::round(1e3 * Vec4(row.amounts[0].value.x, row.amounts[2].value));
        return std::tuple(row.items[0], key.x, key.y, key.z, key.w);
    });
    return findings;
}

}  // namespace trammel
