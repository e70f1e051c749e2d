// Markers, lines, arcs, grids, polygons and images.
#include "core/geometry/flat_region.h"
#include "core/shapes/drafting.h"

namespace trammel::shapes {
namespace {

// Each side is an edge of its own, so that it can be picked and measured.
void addSides(Geometry& geometry, std::span<const Vec3> points, bool isClosed) {
    for (size_t i = 0; i < points.size(); ++i) {
        geometry.vertices.push_back({points[i]});
        if (i + 1 < points.size() || isClosed)
            addPath(geometry, std::array{points[i], points[(i + 1) % points.size()]});
    }
}

}  // namespace

std::vector<Vec3> arcPoints(const Mat4& seat, const Vec2& radii, double from, double to) {
    constexpr double kStep = kTau / 96;
    const int steps = std::max(8, static_cast<int>(std::ceil(std::abs(to - from) / kStep - 1e-9)));
    std::vector<Vec3> points(steps + 1);
    for (int i = 0; i <= steps; ++i)
        points[i] = transformPoint(seat, {radii * wayAt(from + (to - from) * i / steps), 0});
    return points;
}

Mat4 Seat::matrix() const {
    if (normal == Vec3(0)) refuse("its normal has no length");
    const Vec3 z = glm::normalize(normal);
    const Vec3 across = glm::cross(z, reference);
    const Vec3 y = glm::length(across) > 1e-9 * glm::length(reference) ? glm::normalize(across) : perpendicular(z);
    return fromAxes(glm::cross(y, z), y, z, center);
}

void fillFlat(Geometry& geometry, std::span<const std::vector<Vec3>> loops, const Vec3& normal) {
    const Mat4 seat = Seat{loops[0][0], normal}.matrix();
    const Mat4 toFlat = glm::inverse(seat);
    Shell& shell = geometry.shell;
    std::vector<std::vector<Vec2>> flat;
    for (const std::vector<Vec3>& loop : loops) {
        shell.positions.append_range(relativeTo(geometry, loop));
        flat.emplace_back();
        for (const Vec3& point : loop) flat.back().emplace_back(transformPoint(toFlat, point));
    }
    shell.triangles = fillRegion(flat).triangles;
    if (shell.triangles.empty()) refuse("it encloses nothing");
    shell.normals.assign(shell.positions.size(), Vec3f(seat[2]));
    const bool isFlat = std::ranges::all_of(shell.positions, [&](const Vec3f& p) {
        return std::abs(transformPoint(toFlat, geometry.absolute(p)).z) <=
               1e-6 * (boxAround(flat[0]).diagonal() + glm::length(p));
    });
    shell.faces = {{.triangles = {0, static_cast<uint32_t>(shell.triangles.size())},
                    .form = {isFlat ? FormKind::Plane : FormKind::None, seat[3], seat[2], seat[0]}}};
    for (Edge& edge : geometry.lines.edges) edge.leftFace = 0;
}

Geometry markers(std::span<const Vec3> points) {
    Geometry geometry = blankAround(points);
    geometry.points.positions = relativeTo(geometry, points);
    return geometry;
}

Geometry polyline(std::span<const Vec3> points, bool isClosed) {
    constexpr size_t kMostSides = 256;  // more stand for a curve
    if (points.size() < 2) refuse("a line needs two points");
    Geometry geometry = blankAround(points);
    if (points.size() <= kMostSides) {
        addSides(geometry, points, isClosed && points.size() > 2);
        return geometry;
    }
    std::vector<Vec3> all(points.begin(), points.end());
    if (isClosed) all.push_back(points[0]);
    addPath(geometry, all);
    return geometry;
}

Geometry endlessLine(const Vec3& first, const Vec3& second, bool isRay) {
    if (first == second) refuse("its two points are the same");
    Geometry geometry = blankAround(std::array{first, second});
    addPath(geometry, std::array{first, second}).endless = isRay ? 1 : 3;
    if (isRay) geometry.vertices.push_back({first});
    return geometry;
}

Geometry arc(const Arc& given) {
    if (!(std::min(given.radii.x, given.radii.y) > 0)) refuse("a radius must be above zero");
    double turn = given.to - given.from;
    turn = std::abs(turn) >= kTau - 1e-12 ? kTau : turn < 0 ? turn + kTau : turn;
    if (!(turn > 0)) refuse("it starts and ends at the same angle");
    const Mat4 seat = given.seat.matrix();
    std::vector<Vec3> points = arcPoints(seat, given.radii, given.from, given.from + turn);
    const bool isWhole = turn == kTau;
    if (isWhole) points.back() = points.front();
    Geometry geometry = blankAround(points);
    const bool isRound = given.radii.x == given.radii.y;
    addPath(geometry, points,
            {isRound ? FormKind::Circle : FormKind::Ellipse, seat[3], seat[2], seat[0], given.radii.x,
             isRound ? 0 : given.radii.y});
    if (!isWhole) {
        std::vector<Vec3> corners{points.back(), points.front()};
        if (given.kind == Arc::Kind::Wedge) corners.insert(corners.begin() + 1, points.emplace_back(given.seat.center));
        if (given.kind == Arc::Kind::Line) geometry.vertices = {{corners[1]}, {corners[0]}};
        if (given.kind != Arc::Kind::Line) addSides(geometry, corners, false);
    }
    if (given.kind != Arc::Kind::Line) fillFlat(geometry, std::array{points}, seat[2]);
    return geometry;
}

Geometry squareGrid(const Seat& seat, glm::uvec2 cells, const Vec2& spacing) {
    if (std::min(cells.x, cells.y) == 0 || std::max(cells.x, cells.y) > kMaxPieces / 100)
        refuse("it has no cells, or too many");
    const Mat4 toModel = seat.matrix() * scaling({spacing, 1}) * translation({Vec2(cells) / -2.0, 0});
    Geometry geometry{.origin = seat.center};
    for (int axis = 0; axis < 2; ++axis) {
        for (uint32_t i = 0; i <= cells[axis]; ++i) {
            Vec3 from(0);
            Vec3 to(cells, 0);
            from[axis] = to[axis] = i;
            addPath(geometry, std::array{transformPoint(toModel, from), transformPoint(toModel, to)});
        }
    }
    return geometry;
}

Geometry radialGrid(const Seat& seat, uint32_t rings, uint32_t spokes, double spacing) {
    if (rings == 0 || std::max(rings, spokes) > kMaxPieces / 200 || !(spacing > 0))
        refuse("it has no rings, or too many");
    const Mat4 toModel = seat.matrix();
    Geometry geometry{.origin = seat.center};
    for (uint32_t ring = 1; ring <= rings; ++ring)
        addPath(geometry, arcPoints(toModel, Vec2(ring * spacing), 0, kTau),
                {FormKind::Circle, seat.center, toModel[2], toModel[0], ring * spacing});
    for (uint32_t spoke = 0; spoke < spokes; ++spoke) {
        const double angle = kTau * spoke / spokes;
        addPath(geometry, std::array{seat.center, transformPoint(toModel, Vec3(std::cos(angle), std::sin(angle), 0) *
                                                                              (rings * spacing))});
    }
    return geometry;
}

Geometry polygon(std::span<const std::vector<Vec3>> loops) {
    if (loops.empty() || std::ranges::any_of(loops, [](const auto& loop) { return loop.size() < 3; }))
        refuse("a polygon or a hole needs three points");
    const std::vector<Vec3>& outline = loops[0];
    Vec3 normal(0);
    for (size_t i = 2; i < outline.size(); ++i)
        normal += glm::cross(outline[i - 1] - outline[0], outline[i] - outline[0]);
    if (normal == Vec3(0)) refuse("it encloses nothing");
    Geometry geometry = blankAround(outline);
    for (const std::vector<Vec3>& loop : loops) addSides(geometry, loop, true);
    fillFlat(geometry, loops, normal);
    return geometry;
}

Geometry image(EncodedImage picture, const Seat& seat, const Vec2& size) {
    const Mat4 toModel = seat.matrix();
    const std::vector<Vec2> uvs = cornersOf({Vec2(0), Vec2(1)});
    std::vector<Vec3> corners(uvs.size());
    std::ranges::transform(uvs, corners.begin(),
                           [&](const Vec2& uv) { return transformPoint(toModel, {(uv - 0.5) * size, 0}); });
    Geometry geometry = blankAround(corners);
    fillFlat(geometry, std::array{corners}, seat.normal);
    Shell& shell = geometry.shell;
    shell.uvs = {uvs.begin(), uvs.end()};
    shell.faces[0].color = Color::fromHex(0xFFFFFF);
    shell.faces[0].finish = 1;
    shell.finishes = {{.colorMap = {.wrapU = TextureMap::Wrap::Clamp, .wrapV = TextureMap::Wrap::Clamp},
                       .glows = true,
                       .colorImage = std::move(picture)}};
    return geometry;
}

}  // namespace trammel::shapes
