#include "plugins/dxf/gathering.h"

#include "core/base/overloaded.h"
#include "core/shapes/drafting.h"

namespace trammel::dxf {
namespace {

// Small geometries can be left out of a view one by one.
constexpr size_t kMostPieces = 4096;

// Floats are exact enough while a geometry is no more than so many times as large as its usual piece.
constexpr double kGreatestSpread = 1e4;

constexpr double kUsualWeight = 25;
constexpr double kWeightOfWidth = 37.5;  // on paper, of a free curve whose width is 1

Box boxAroundAll(std::span<const Vec3> points) {
    Box box;
    for (const Vec3& point : points) box.add(point);
    return box;
}

}  // namespace

void Gathering::add(Sketch sketch, const Pen& pen, int level, SourceNumber source) {
    const auto heapOf = [&](Kind kind) -> Heap& {
        const LineType* type = kind == Kind::Lines ? pen.type : nullptr;
        const Key key{pen.layer->name,
                      kind,
                      level,
                      pen.opacity,
                      kind <= Kind::Hatching ? std::max(pen.weight, -1) : -1,
                      type != nullptr ? std::string_view(type->pattern) : "",
                      type != nullptr ? type->length * pen.typeScale : 0};
        return heaps_.try_emplace(key, pen.layer).first->second;
    };
    const auto keep = [&](Kind kind, const Box& box, auto& shape) {
        if (!box.empty()) heapOf(kind).pieces.push_back({std::move(shape), pen.color, source, box});
    };
    for (Curve& curve : sketch.curves) keep(Kind::Lines, boxAroundAll(curve.points), curve);
    for (Curve& curve : sketch.hatching) keep(Kind::Hatching, boxAroundAll(curve.points), curve);
    for (Fill& fill : sketch.fills)
        keep(fill.kind == Fill::Kind::Mask ? Kind::Masks : Kind::Fills, boxAroundAll(fill.corners), fill);
    for (Text& text : sketch.texts)
        keep(Kind::Text, boxAroundAll(std::array{text.anchor - text.up, text.anchor + text.up}), text);
    for (const Vec3& point : sketch.points) keep(Kind::Points, {point, point}, point);
    for (const std::vector<Vec3>& facet : sketch.facets) {
        MeshBuilder& surfaces = heapOf(Kind::Surfaces).surfaces;
        std::vector<uint32_t> corners(facet.size());
        std::ranges::transform(facet, corners.begin(), [&](const Vec3& point) { return surfaces.addCorner({point}); });
        surfaces.setSurface(pen.color);
        surfaces.addPolygon(corners);
    }
}

SegmentNumber Gathering::groupOf(const Layer& layer, bool carriesName) {
    SegmentNumber& number = groups_[{&layer, carriesName}];
    SegmentPacket group{.parent = owner_, .role = Role::Part, .name = layer.name};
    if (carriesName) group.attributes.set(Attribute::Names, layer.name);
    return number != kNoSegment ? number : number = sink_.addSegment(std::move(group));
}

// A frozen layer hides the whole of a block on it, and one that is off only what takes that layer.
void Gathering::include(SegmentPacket include, const Layer& layer) {
    include.parent = groupOf(layer, !layer.isOff || layer.isFrozen);
    sink_.addSegment(std::move(include));
}

void Gathering::addFill(const Fill& fill, const Piece& piece, Geometry& geometry) {
    Shell& shell = geometry.shell;
    const auto first = static_cast<uint32_t>(shell.positions.size());
    Face face{{first / 3, static_cast<uint32_t>(fill.corners.size() / 3)},
              fill.kind == Fill::Kind::Mask ? kNoColor : piece.color,
              0,
              piece.source};
    if (fill.kind == Fill::Kind::Image) {
        const uint32_t image = links_.image(fill.file);
        if (image == kNoIndex) return;
        shell.finishes.push_back(
            {.colorMap = {image, TextureMap::Wrap::Clamp, TextureMap::Wrap::Clamp}, .glows = true});
        face.finish = static_cast<uint32_t>(shell.finishes.size());
        face.color = Color::fromHex(0xFFFFFF);
        shell.uvs.resize(first, Vec2f(0));
        for (const Vec3& corner : fill.corners) shell.uvs.emplace_back(transformPoint(fill.toUv, corner));
    }
    if (!fill.colors.empty()) {
        shell.colors.resize(first, kNoColor);
        shell.colors.append_range(fill.colors);
    }
    Vec3 normal(0);
    for (uint32_t i = 0; i < fill.corners.size(); i += 3) {
        normal += glm::cross(fill.corners[i + 1] - fill.corners[i], fill.corners[i + 2] - fill.corners[i]);
        shell.triangles.emplace_back(first + i, first + i + 1, first + i + 2);
    }
    normal = normalizedOr(normal, Vec3(0, 0, 1));
    face.form = {FormKind::Plane, fill.corners[0], normal, perpendicular(normal)};
    shell.faces.push_back(face);
    shell.positions.append_range(shapes::relativeTo(geometry, fill.corners));
    shell.normals.resize(shell.positions.size(), normal);
}

Geometry Gathering::geometryOf(std::span<const Piece* const> pieces, const Box& box, Kind kind) {
    Geometry geometry{.origin = box.center()};
    for (const Piece* piece : pieces) {
        std::visit(Overloaded{
                       [&](const Curve& curve) {
                           Edge& edge = shapes::addPath(geometry, curve.points, curve.form);
                           std::tie(edge.color, edge.endless, edge.source) =
                               std::tie(piece->color, curve.endless, piece->source);
                           if (kind != Kind::Lines || curve.endless != 0 || curve.points.front() == curve.points.back())
                               return;
                           for (const Vec3& end : {curve.points.front(), curve.points.back()}) {
                               if (geometry.vertices.empty() || geometry.vertices.back().position != end)
                                   geometry.vertices.push_back({end, piece->source});
                           }
                       },
                       [&](const Fill& fill) { addFill(fill, *piece, geometry); },
                       [&](const Text& text) { geometry.texts.emplace_back(text).color = piece->color; },
                       [&](const Vec3& point) {
                           geometry.points.positions.push_back(geometry.relative(point));
                           geometry.points.colors.push_back(piece->color);
                           geometry.vertices.push_back({point, piece->source});
                       },
                   },
                   piece->shape);
    }
    Shell& shell = geometry.shell;
    if (!shell.colors.empty()) shell.colors.resize(shell.positions.size(), kNoColor);
    if (!shell.uvs.empty()) shell.uvs.resize(shell.positions.size(), Vec2f(0));
    return geometry;
}

void Gathering::divide(std::span<const Piece*> pieces, Kind kind, std::vector<Geometry>& geometries) {
    Box middles;
    std::vector<double> sizes;
    for (const Piece* piece : pieces) {
        middles.add(piece->box.center());
        if (kind != Kind::Points) sizes.push_back(piece->box.diagonal());
    }
    std::ranges::nth_element(sizes, sizes.begin() + std::ssize(sizes) / 2);
    const double usual = sizes.empty() ? 10 : sizes[sizes.size() / 2];
    const Vec3 spread = middles.size();
    const int axis = spread.x >= std::max(spread.y, spread.z) ? 0 : spread.y >= spread.z ? 1 : 2;
    const bool isFit = pieces.size() <= kMostPieces / (kind == Kind::Text ? 8 : 1) &&
                       (pieces.size() < 2 || !(usual > 0) || spread[axis] <= kGreatestSpread * usual);
    const size_t low = isFit ? 0 : pieces.size() - std::ranges::stable_partition(pieces, [&](const Piece* piece) {
                                                       return piece->box.center()[axis] < middles.center()[axis];
                                                   }).size();
    if (low == 0) return geometries.push_back(geometryOf(pieces, middles, kind));
    divide(pieces.first(low), kind, geometries);
    divide(pieces.subspan(low), kind, geometries);
}

void Gathering::finish(std::vector<GeometryPacket>& made) {
    constexpr std::array kTitles{"Lines", "Hatching", "Fills", "Wipeouts", "Surfaces", "Text", "Points"};
    for (auto& [key, heap] : heaps_) {
        SegmentPacket body{
            .parent = groupOf(*heap.layer, true), .role = Role::Body, .name = kTitles[static_cast<size_t>(key.kind)]};
        AttributeSet& attributes = body.attributes;
        if (key.level > 0) attributes.set(Attribute::Priority, 1.0 * key.level);
        if (key.opacity < 255) attributes.set(Attribute::Opacity, key.opacity / 255.0);
        if (key.kind <= Kind::Hatching)
            attributes.set(Attribute::LineWidth,
                           std::max((key.weight >= 0 ? key.weight : kUsualWeight) / kWeightOfWidth, 0.5));
        if (key.kind == Kind::Hatching || key.kind == Kind::Masks) attributes.set(Attribute::Selectable, false);
        if (key.kind == Kind::Fills || key.kind == Kind::Masks) attributes.set(Attribute::Lit, false);
        if (key.kind == Kind::Masks) attributes.set(Attribute::Masks, true);
        if (key.patternLength > 0) {
            attributes.set(Attribute::LinePattern, std::string(key.pattern));
            attributes.set(Attribute::LinePatternLength, key.patternLength);
        }
        std::vector<const Piece*> pieces(heap.pieces.size());
        std::ranges::transform(heap.pieces, pieces.begin(), [](const Piece& piece) { return &piece; });
        std::vector<Geometry> geometries;
        if (!pieces.empty()) divide(pieces, key.kind, geometries);
        if (!heap.surfaces.empty()) geometries.push_back(geometryFromMesh(std::move(heap.surfaces).finish()));
        for (Geometry& geometry : geometries) made.push_back({sink_.addSegment(body), std::move(geometry)});
        heap = {};
    }
}

}  // namespace trammel::dxf
