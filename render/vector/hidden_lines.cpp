#include "render/vector/hidden_lines.h"

#include <tbb/parallel_sort.h>

#include <atomic>
#include <bit>
#include <ranges>
#include <utility>

#include "core/base/parallel.h"
#include "core/base/refusal.h"
#include "core/geometry/flat_region.h"

namespace trammel::vector {
namespace {

// In pixels.
constexpr double kCurveTolerance = 0.15;
constexpr double kLeastSlack = 0.05;
constexpr double kShortestStroke = 0.5;
constexpr double kHatchPitch = 9;
constexpr double kDotRadius = 0.75;

// In millimetres, for a line whose width is 1.
constexpr double kEdgeWidth = 0.3;
constexpr double kThinWidth = 0.15;
constexpr double kCurveWidth = 1.5 * kPaperPixel;

constexpr double kGhostStrength = 0.2;

// Not quite 0, so that a wall which is seen along its length does not flicker between front and back.
constexpr double kLeastFacing = 1e-3;

double lengthOf(const Stroke& stroke) {
    double length = 0;
    for (const auto& [a, b] : std::views::pairwise(stroke.points)) length += glm::distance(a, b);
    return length;
}

// Where an edge is drawn anyway, no silhouette is needed.
std::vector<glm::uvec4> hingesOf(const DrawMesh& mesh, bool acrossFaces) {
    const Sites sites(mesh);
    const std::vector<uint32_t>& corners = mesh[Primitive::Triangles];
    std::vector<std::pair<uint64_t, uint32_t>> sides(corners.size());
    const auto after = [](uint32_t corner) { return corner % 3 == 2 ? corner - 2 : corner + 1; };
    for (uint32_t i = 0; i < corners.size(); ++i) {
        const auto [low, high] = std::minmax(sites.ofVertex[corners[i]], sites.ofVertex[corners[after(i)]]);
        sides[i] = {uint64_t{low} << 32 | high, i};
    }
    tbb::parallel_sort(sides.begin(), sides.end());
    const auto faceOf = [&](uint32_t corner) { return std::ranges::upper_bound(mesh.faceStarts, corner / 3); };
    std::vector<glm::uvec4> hinges;
    for (const auto& [a, b] : std::views::pairwise(sides)) {
        if (a.first == b.first && (acrossFaces || faceOf(a.second) == faceOf(b.second)))
            hinges.emplace_back(corners[a.second], corners[after(a.second)], a.second / 3, b.second / 3);
    }
    return hinges;
}

}  // namespace

HiddenLines::HiddenLines(const ModelView& view, std::vector<Vec2> outline, const std::stop_token& stop)
    : view_(view), camera_(view.camera), outline_(std::move(outline)), box_(boxAround(outline_)), stop_(stop) {
    for (uint32_t i = view.root; i < (*view.snapshot)[view.root].end; ++i) addBodies(i);
    makeMeshes();
    std::vector<std::vector<Facet>> groups(bodies_.size());
    std::atomic<size_t> count = 0;
    forEachIndex(bodies_.size(), 1, [&](size_t i) {
        if (count <= kMaxFacets && !stop_.stop_requested()) count += (groups[i] = facetsOf(bodies_[i])).size();
    });
    if (count > kMaxFacets) refuse("more than {} million triangles are in sight", kMaxFacets / 1'000'000);
    std::vector<Facet> facets;
    facets.reserve(count);
    Box lit;
    for (size_t i = 0; i < groups.size(); ++i) {
        const Item& item = (*view.snapshot)[bodies_[i].item];
        if (!groups[i].empty() && item.look->flag(Attribute::Lit)) lit.add(item.bounds);
        facets.append_range(std::exchange(groups[i], {}));
    }
    const double size = std::min(lit.diagonal() / camera_.pixelSize(camera_.eyeDistance()), 4 * box_.diagonal());
    occluders_.emplace(std::move(facets), std::max(kLeastSlack, 1e-4 * size));
}

void HiddenLines::addBodies(uint32_t index) {
    const Snapshot& snapshot = *view_.snapshot;
    const Item& item = snapshot[index];
    if (!item.isShown() || item.bounds.empty() || snapshot.isWhollyCut(item)) return;
    Box2 seen;
    for (int i = 0; i < 8; ++i) seen.add(camera_.project(item.bounds.corner(i)));
    if (!camera_.isPerspective() &&
        (glm::any(glm::lessThan(seen.max, box_.min)) || glm::any(glm::greaterThan(seen.min, box_.max))))
        return;
    items_.push_back(index);
    std::vector<Plane> planes;
    const double front = std::min(camera_.frontPlane.value_or(kInfinity),
                                  camera_.isPerspective() ? 0.999 * camera_.eyeDistance() : kInfinity);
    if (front < kInfinity) planes.push_back({camera_.target + camera_.back() * front, camera_.back()});
    if (camera_.backPlane) planes.push_back({camera_.target + camera_.back() * *camera_.backPlane, -camera_.back()});
    const auto add = [&](const GeometryPtr& geometry, bool isCap) {
        std::erase_if(planes, [&](const Plane& plane) {
            return plane.heightOf(item.bounds.center()) < -plane.reachOf(item.bounds);
        });
        if (geometry) bodies_.push_back({index, geometry, isCap, item.world * translation(geometry->origin), planes});
    };
    add(item.cap, true);
    if (item.look->flag(Attribute::Cuttable)) planes.append_range(snapshot.clipPlanes());
    add(item.drawn(), false);
    if (item.marks && !item.marks->lines.edges.empty())
        add(share({.origin = item.marks->origin, .lines = item.marks->lines}), false);
}

void HiddenLines::makeMeshes() {
    std::vector<std::pair<const Body*, Mesh*>> wanted;
    // Cut ones first: a cap would not fit a finer mesh.
    for (const bool isCut : {true, false}) {
        for (Body& body : bodies_) {
            if (((*view_.snapshot)[body.item].cap != nullptr) != isCut) continue;
            const auto [entry, isNew] = meshes_.try_emplace(body.geometry.get());
            body.mesh = &entry->second;
            if (isNew) wanted.emplace_back(&body, &entry->second);
        }
    }
    forEachIndex(wanted.size(), 1, [&](size_t i) {
        if (stop_.stop_requested()) return;
        const auto [body, mesh] = wanted[i];
        const Geometry& geometry = *body->geometry;
        const double tolerance =
            kCurveTolerance * camera_.pixelSize(camera_.eyeDistance()) / glm::length(body->toWorld[0]);
        DrawMesh made = drawMeshOf(geometry, geometry.shell, geometry.lines);
        if (geometry.source != 0 && !(*view_.snapshot)[body->item].cap)
            made = refined(std::move(made), static_cast<float>(std::max(tolerance, geometry.bounds.diagonal() / 2e4)));
        mesh->hinges = hingesOf(made, !view_.rendering.hardEdges || !view_.rendering.tangentEdges);
        static_cast<DrawMesh&>(*mesh) = std::move(made);
    });
}

std::vector<Facet> HiddenLines::facetsOf(const Body& body) const {
    const Item& item = (*view_.snapshot)[body.item];
    const Look& look = *item.look;
    const Mesh& mesh = *body.mesh;
    std::vector<Facet> facets;
    if (!view_.style.faces || !look.flag(Attribute::FacesVisible) || look.flag(Attribute::Ghosted) ||
        (view_.style.lit && look.number(Attribute::Opacity) < 1))
        return facets;
    std::vector<Vec3> seen(mesh.vertices.size());
    const auto placed = [&](uint32_t i) { return transformPoint(body.toWorld, mesh.vertices[i].position); };
    for (uint32_t i = 0; i < seen.size(); ++i) seen[i] = onScreen(camera_, placed(i));
    // The screen's y runs down, so a facet that faces the eye turns from y towards x.
    const double front = !body.planes.empty() || !isClosed(body.geometry->shell) || body.isCap ? 0
                         : determinant3(body.toWorld) > 0                                      ? -1
                                                                                               : 1;
    const auto add = [&](const Facet& f) {
        const double area = crossOf(f[1] - f[0], f[2] - f[0]);
        const Box2 box = boxAround(std::array<Vec2, 3>{f[0], f[1], f[2]});
        if (std::abs(area) > 1e-9 && area * front >= 0 && glm::all(glm::lessThan(box.min, box_.max)) &&
            glm::all(glm::lessThan(box_.min, box.max)))
            facets.push_back(f);
    };
    for (const auto t : std::views::chunk(mesh[Primitive::Triangles], 3)) {
        const Color own = mesh.vertices[t[0]].color;
        if (view_.style.lit && own.isSet() && own.a < 255) continue;
        if (body.planes.empty()) {
            add({seen[t[0]], seen[t[1]], seen[t[2]]});
            continue;
        }
        std::vector<Vec3> corners{placed(t[0]), placed(t[1]), placed(t[2])};
        for (const Plane& plane : body.planes) clip(corners, plane);
        for (size_t i = 2; i < corners.size(); ++i)
            add({onScreen(camera_, corners[0]), onScreen(camera_, corners[i - 1]), onScreen(camera_, corners[i])});
    }
    return facets;
}

bool HiddenLines::hides(const Item& item, const Vec3& point) const {
    const Vec3 seen = onScreen(camera_, point);
    return !camera_.isBetweenPlanes(point) || view_.snapshot->isCutAway(item, point) ||
           (camera_.isPerspective() && camera_.depthOf(point) <= 0) ||
           (!item.look->flag(Attribute::Overlay) && !occluders_->hiddenSpans(seen, seen).empty());
}

void HiddenLines::follow(const Body& body, std::span<const Vec3> points, const std::optional<Circle>& circle,
                         std::vector<Stroke>& strokes) const {
    const bool isOverAll = (*view_.snapshot)[body.item].look->flag(Attribute::Overlay);
    std::vector<Stroke> found;
    const auto add = [&](const Vec2& from, const Vec2& to, bool isHidden) {
        if (found.empty() || found.back().isHidden != isHidden ||
            squaredLength(found.back().points.back() - from) > 1e-12)
            found.push_back({{from}, circle, isHidden});
        found.back().points.push_back(to);
    };
    std::vector<Vec3> ends;
    for (const auto& [first, second] : std::views::pairwise(points)) {
        ends = {first, second};
        for (const Plane& plane : body.planes) clip(ends, plane);
        if (ends.size() < 2) continue;
        if (squaredLength(ends[1] - first) < squaredLength(ends[0] - first)) std::swap(ends[0], ends[1]);
        const Vec3 start = onScreen(camera_, ends[0]);
        const Vec3 end = onScreen(camera_, ends[1]);
        for (const Vec2& within : spansBetween({&outline_, 1}, start, end)) {
            const Vec3 a = glm::mix(start, end, within.x);
            const Vec3 b = glm::mix(start, end, within.y);
            double done = 0;
            for (const Vec2& span : isOverAll ? std::vector<Vec2>() : occluders_->hiddenSpans(a, b)) {
                if (span.x > done) add(glm::mix(a, b, done), glm::mix(a, b, span.x), false);
                add(glm::mix(a, b, span.x), glm::mix(a, b, done = span.y), true);
            }
            if (done < 1) add(glm::mix(a, b, done), b, false);
        }
    }
    // A hidden edge that starts on the surface would leave a stub.
    for (Stroke& stroke : found) {
        if ((!stroke.isHidden || view_.style.dashesHidden) &&
            lengthOf(stroke) > (found.size() > 1 ? kShortestStroke : 1e-3))
            strokes.push_back(std::move(stroke));
    }
}

Pen HiddenLines::penOf(const Body& body, Purpose purpose, Color own) const {
    using enum Attribute;
    const Item& item = (*view_.snapshot)[body.item];
    const Look& look = *item.look;
    const bool isCurve = purpose == Purpose::Curve;
    const Attribute paint = body.isCap && look.isSet(CutLineColor) ? CutLineColor : EdgeColor;
    const trammel::Color usual = isCurve             ? look.colorOfKind(LineColor, {})
                                 : look.isSet(paint) ? look.color(paint)
                                                     : trammel::Color();
    const double weight = look.bounded(body.isCap && look.isSet(CutLineWidth) ? CutLineWidth : LineWidth);
    Pen pen{purpose,
            rgbOf(own.isSet() && !(isCurve && look.beatsFaces(Color) && !item.skin) ? own : usual),
            purpose == Purpose::Hatching ? kThinWidth : weight * (isCurve ? kCurveWidth : kEdgeWidth),
            {},
            look.flag(Ghosted) ? kGhostStrength
            : isCurve          ? look.bounded(Opacity)
                               : 1};
    for (int before = 0; const int end : look.screenPattern().ends) {
        if (end > before)
            pen.dashes.push_back((end - std::exchange(before, end)) * std::max(weight, 1.0) * kPaperPixel);
    }
    return pen;
}

void HiddenLines::addEdges(const Body& body, Primitive kind, Strokes& strokes) const {
    const Geometry& geometry = *body.geometry;
    const std::vector<uint32_t>& ends = (*body.mesh)[kind];
    std::vector<Vec3> points;
    for (size_t i = 0; i < ends.size();) {
        const DrawVertex& first = body.mesh->vertices[ends[i]];
        const Edge& edge =
            geometry.lines
                .edges[edgeOfPoint(geometry.lines, ends[i] - static_cast<uint32_t>(geometry.shell.positions.size()))];
        points = {transformPoint(body.toWorld, first.position)};
        do {
            points.push_back(transformPoint(body.toWorld, body.mesh->vertices[ends[i + 1]].position));
            i += 2;
        } while (i < ends.size() && ends[i] == ends[i - 1]);
        const Form form = transformForm((*view_.snapshot)[body.item].world, edge.form);
        std::optional<Circle> circle;
        if (form.kind == FormKind::Circle && std::abs(glm::dot(form.axis, camera_.back())) > 1 - 1e-10)
            circle = {camera_.project(form.origin), form.radius / camera_.pixelSize(camera_.depthOf(form.origin))};
        follow(body, points, circle,
               strokes[penOf(body, kind == Primitive::Curves ? Purpose::Curve : Purpose::Edge, first.color)]);
    }
}

void HiddenLines::addSilhouettes(const Body& body, Strokes& strokes) const {
    const Mesh& mesh = *body.mesh;
    const Mat4 toLocal = glm::inverse(body.toWorld);
    const Vec3 eye = transformPoint(toLocal, camera_.eye());
    const Vec3 sight = transformVector(toLocal, camera_.sight());
    const auto at = [&](uint32_t vertex) { return Vec3(mesh.vertices[vertex].position); };
    std::vector<int8_t> facing;  // 0 for a triangle that has no area
    for (const auto t : std::views::chunk(mesh[Primitive::Triangles], 3)) {
        const Vec3 normal = glm::cross(at(t[1]) - at(t[0]), at(t[2]) - at(t[0]));
        const Vec3 way = camera_.isPerspective() ? eye - at(t[0]) : sight;
        facing.push_back(glm::dot(normal, way) > kLeastFacing * std::sqrt(squaredLength(normal) * squaredLength(way))
                             ? 1
                         : normal != Vec3(0) ? -1
                                             : 0);
    }
    std::vector<Stroke>& drawn = strokes[penOf(body, Purpose::Edge)];
    for (const glm::uvec4& hinge : mesh.hinges) {
        if (facing[hinge.z] * facing[hinge.w] < 0)
            follow(body,
                   std::array{transformPoint(body.toWorld, at(hinge.x)), transformPoint(body.toWorld, at(hinge.y))}, {},
                   drawn);
    }
}

void HiddenLines::addHatching(const Body& body, Strokes& strokes) const {
    constexpr size_t kMostEnds = 200'000;
    const Shell& shell = body.geometry->shell;
    const Vec2 way = wayAt(std::popcount(body.item) % 2 == 0 ? -kPi / 4 : kPi / 4);
    for (uint32_t face = 0; face < shell.faces.size(); ++face) {
        std::vector<Vec2> corners;
        Plane plane{Vec3(0), Vec3(0)};
        for (const Triangle& t : trianglesOf(shell, face)) {
            const auto at = [&](int i) { return transformPoint(body.toWorld, shell.positions[t[i]]); };
            plane = {at(0), plane.normal + glm::cross(at(1) - at(0), at(2) - at(0))};
            corners.insert(corners.end(), {camera_.project(at(0)), camera_.project(at(1)), camera_.project(at(2))});
        }
        std::vector<Vec2> ends;
        hatch(loopsAround(corners), {Vec2(0), way, leftOf(way) * kHatchPitch}, kMostEnds, ends);
        const auto onCap = [&](const Vec2& pixel) {
            const Ray ray = camera_.rayThrough(pixel);
            return ray.at(-plane.heightOf(ray.origin) / glm::dot(ray.direction, plane.normal));
        };
        for (size_t i = 0; i < ends.size(); i += 2) {
            const std::array line{onCap(ends[i]), onCap(ends[i + 1])};
            if (isFinite(line[0] + line[1])) follow(body, line, {}, strokes[penOf(body, Purpose::Hatching)]);
        }
    }
}

std::vector<Trace> HiddenLines::traces(const std::function<void(double)>& onProgress) const {
    constexpr size_t kTasks = 5;
    const Rendering& rendering = view_.rendering;
    std::vector<Strokes> found(kTasks * bodies_.size());
    std::atomic<size_t> done = 0;
    forEachIndex(found.size(), 1, [&](size_t i) {
        if (stop_.stop_requested()) return;
        const Body& body = bodies_[i / kTasks];
        const Item& item = (*view_.snapshot)[body.item];
        const bool hasEdges = view_.style.edges && item.look->flag(Attribute::EdgesVisible);
        const size_t task = i % kTasks;
        if (task == 0 && hasEdges && rendering.hardEdges) addEdges(body, Primitive::HardEdges, found[i]);
        if (task == 1 && hasEdges && rendering.tangentEdges) addEdges(body, Primitive::TangentEdges, found[i]);
        if (task == 2 && hasEdges && item.look->flag(Attribute::Lit) && (rendering.silhouettes || !view_.style.lit))
            addSilhouettes(body, found[i]);
        if (task == 3 && item.look->flag(Attribute::LinesVisible)) addEdges(body, Primitive::Curves, found[i]);
        if (task == 4 && body.isCap && view_.snapshot->arrangement().section.hatched) addHatching(body, found[i]);
        for (const uint32_t dot :
             task == 4 && item.showsPlainPoints() ? (*body.mesh)[Primitive::Points] : std::span<const uint32_t>()) {
            const Vec3 point = transformPoint(body.toWorld, body.mesh->vertices[dot].position);
            const Vec2 seen = camera_.project(point);
            if (encloses(outline_, seen) && !hides(item, point))
                found[i][penOf(body, Purpose::Curve, body.mesh->vertices[dot].color)].push_back(
                    {{seen - Vec2(kDotRadius, 0), seen + Vec2(kDotRadius, 0)}});
        }
        onProgress(static_cast<double>(++done) / static_cast<double>(found.size()));
    });
    std::map<Pen, Tracks> tracks;
    std::map<Pen, std::vector<Run>> runs;
    for (const auto& [pen, strokes] : std::views::join(found)) {
        for (const Stroke& stroke : stop_.stop_requested() ? std::span<const Stroke>() : strokes) {
            if (pen.purpose == Purpose::Edge) tracks[pen].add(stroke);
            if (pen.purpose != Purpose::Edge && !stroke.isHidden) runs[pen].push_back(runOf(stroke));
        }
    }
    for (const auto& [pen, track] : tracks) {
        runs[pen] = track.runs(false);
        runs[{Purpose::Hidden, pen.rgb, kThinWidth, {2, 1}, pen.opacity}].append_range(track.runs(true));
    }
    std::vector<Trace> all;
    for (auto& [pen, its] : runs) {
        if (!its.empty()) all.push_back({pen, std::move(its)});
    }
    return all;
}

}  // namespace trammel::vector
