#include "render/present/marks.h"

#include <utility>

#include "core/geometry/flat_region.h"

namespace trammel {
namespace {

// In pixels.
constexpr double kLeastReadableEm = 4;
constexpr double kMarkerStroke = 1.3;
constexpr double kLineAperture = 4;

// Of a marker that is sized in the model, as a share of its radius.
constexpr double kModelMarkerStroke = 0.14;

// A plane in the segment's coordinates, to draw on.
struct Sheet {
    Vec3 origin;
    Vec3 right;
    Vec3 up;

    Vec3 along(const Vec2& way) const { return right * way.x + up * way.y; }
    Vec3 at(const Vec2& p) const { return origin + along(p); }
};

class Drafter {
public:
    Drafter(const Item& item, const Camera& camera, Color ink)
        : item_(item),
          look_(*item.look),
          camera_(camera),
          ink_(ink),
          fromWorld_(glm::inverse(Mat3(item.world))),
          out_{.origin = item.geometry->origin} {}

    // Facing the camera, with a pixel as its unit. Nothing if the point is behind the eye.
    std::optional<Sheet> screenAt(const Vec3& point) const {
        const double pixel = camera_.pixelSize(camera_.depthOf(transformPoint(item_.world, point)));
        if (!(pixel > 0) || !isFinite(fromWorld_[0])) return std::nullopt;
        return Sheet{point, fromWorld_ * camera_.right() * pixel, fromWorld_ * camera_.up() * pixel};
    }

    // Without a lettering, it is one bar.
    void addText(const Text& text, const Lettering* lettering, bool isBar) {
        const std::optional<Sheet> screen = text.onScreen ? screenAt(text.anchor) : std::nullopt;
        if (text.onScreen && !screen) return;
        const auto along = [&](const Vec3& v) { return screen ? screen->right * v.x + screen->up * v.y : v; };
        const Sheet sheet{text.anchor, along(text.right), along(text.up)};
        const Box2 guess = guessedBox(text);
        Corners bars;
        for (const Box2& line : lettering != nullptr ? lettering->lines : std::span(&guess, 1)) {
            if (isBar) addRectangle(bars, {line.min + Vec2(0, 0.2), line.max - Vec2(0, 0.2)});
            if (look_.flag(Attribute::TextSelectable)) addPlate({}, sheet, {line.min - 0.2, line.max + 0.2});
        }
        fill(sheet, bars, textColor(look_, text, text.runs.empty() ? kNoColor : text.runs[0].color, ink_));
        for (const Lettering::Letter& letter : isBar ? std::span<const Lettering::Letter>() : lettering->letters)
            fill({sheet.at(letter.origin), sheet.along(letter.right), sheet.along(letter.up)}, letter.glyph->corners(),
                 textColor(look_, text, letter.color, ink_));
        textTriangles_ = static_cast<uint32_t>(out_.shell.triangles.size());
    }

    void addMarkers() {
        const Geometry& geometry = *item_.drawn();
        const double radius = look_.bounded(Attribute::MarkerSize) / 2;
        const bool isInModel = look_.flag(Attribute::MarkerInModel);
        const double stroke =
            look_.bounded(Attribute::LineWidth) * (isInModel ? kModelMarkerStroke : kMarkerStroke / radius);
        const Corners corners = cornersOf(parseMarker(look_.text(Attribute::Marker)).value(), stroke);
        const Color usual = look_.colorOfKind(Attribute::MarkerColor, ink_);
        for (uint32_t i = 0; i < geometry.points.positions.size(); ++i) {
            std::optional<Sheet> sheet = screenAt(geometry.absolute(geometry.points.positions[i]));
            if (!sheet) continue;
            for (Vec3* axis : {&sheet->right, &sheet->up}) *axis *= isInModel ? radius / glm::length(*axis) : radius;
            const Color own = geometry.points.colors.empty() ? kNoColor : geometry.points.colors[i];
            fill(*sheet, corners, own.isSet() && (item_.skin || !look_.beatsFaces(Attribute::Color)) ? own : usual);
            if (look_.flag(Attribute::MarkersSelectable))
                addPlate({ElementKind::Point, i}, *sheet, {Vec2(-1), Vec2(1)});
        }
    }

    void addEndless(uint32_t index, const Box& scene) {
        const Geometry& geometry = *item_.geometry;
        const Edge& edge = geometry.lines.edges[index];
        const std::span<const Vec3f> points = pointsOf(geometry.lines, index);
        const Color color = edge.color.isSet() ? edge.color : look_.colorOfKind(Attribute::LineColor, ink_);
        for (const uint32_t side : {1U, 2U}) {
            const Vec3 start = geometry.absolute(side == 1 ? points.back() : points.front());
            const Vec3 way = start - geometry.absolute(side == 1 ? points[points.size() - 2] : points[1]);
            const double reach = glm::distance(transformPoint(item_.world, start), camera_.target) + scene.diagonal() +
                                 4 * camera_.height * glm::length(camera_.viewport) / camera_.viewport.y;
            const Vec3 end = start + way * (reach / glm::length(transformVector(item_.world, way)));
            if ((edge.endless & side) == 0 || !isFinite(end)) continue;
            addCurve(out_.lines, std::array{out_.relative(start), out_.relative(end)}).color = color;
            if (look_.flag(Attribute::LinesSelectable)) addLinePlate({ElementKind::Edge, index}, start, end);
        }
    }

    Marks finish() && {
        Shell& shell = out_.shell;
        shell.normals.resize(shell.positions.size(), Vec3f(0, 0, 1));
        shell.faces = {{{0, textTriangles_}},
                       {{textTriangles_, static_cast<uint32_t>(shell.triangles.size()) - textTriangles_}}};
        const bool isEmpty = shell.triangles.empty() && out_.lines.edges.empty();
        return {isEmpty ? nullptr : share(std::move(out_)), std::move(plates_)};
    }

private:
    void fill(const Sheet& sheet, const Corners& corners, Color color) {
        Shell& shell = out_.shell;
        for (const Vec2& corner : corners) {
            shell.positions.push_back(out_.relative(sheet.at(corner)));
            const auto count = static_cast<uint32_t>(shell.positions.size());
            if (count % 3 == 0) shell.triangles.emplace_back(count - 3, count - 2, count - 1);
        }
        shell.colors.resize(shell.positions.size(), color);
    }

    void addPlate(Element element, const Sheet& sheet, const Box2& box) {
        Plate& plate = plates_.emplace_back(element);
        std::ranges::transform(trammel::cornersOf(box), plate.corners.begin(),
                               [&](const Vec2& p) { return sheet.at(p); });
    }

    void addLinePlate(Element element, const Vec3& start, const Vec3& end) {
        Vec3 a = transformPoint(item_.world, start);
        Vec3 b = transformPoint(item_.world, end);
        if (!camera_.clipToFront(a, b)) return;
        const Vec2 along = normalizedOr(camera_.project(b) - camera_.project(a), Vec2(1, 0)) * kLineAperture;
        const Mat4 toLocal = glm::inverse(item_.world);
        const auto beside = [&](const Vec3& p, double side) {
            return transformPoint(toLocal, camera_.unproject(camera_.project(p) + Vec2(-along.y, along.x) * side, p));
        };
        plates_.push_back({element, {beside(a, -1), beside(b, -1), beside(b, 1), beside(a, 1)}});
    }

    const Item& item_;
    const Look& look_;
    const Camera& camera_;
    Color ink_;
    Mat3 fromWorld_;
    Geometry out_;
    uint32_t textTriangles_ = 0;
    std::vector<Plate> plates_;
};

}  // namespace

Color textColor(const Look& look, const Text& text, Color ofRun, Color ink) {
    const Color own = ofRun.isSet() ? ofRun : text.color;
    const bool isOwn = own.isSet() && !look.beatsFaces(Attribute::Color) && !look.beatsFaces(Attribute::TextColor);
    return isOwn ? own : look.colorOfKind(Attribute::TextColor, ink);
}

const Marks& MarkMaker::marksOf(const Item& item, const Camera& camera, const Box& scene, Color ink,
                                Letterer& letterer) {
    const Geometry& geometry = *item.geometry;
    const Look& look = *item.look;
    const std::span<const Text> texts = look.flag(Attribute::TextVisible) ? geometry.texts : std::span<const Text>();
    const bool hasMarkers =
        !geometry.points.positions.empty() && look.flag(Attribute::MarkersVisible) && !item.showsPlainPoints();
    const bool hasEndless = geometry.needsPresenting && look.flag(Attribute::LinesVisible) &&
                            std::ranges::any_of(geometry.lines.edges, &Edge::endless);
    const bool isNew = std::exchange(geometry_, item.geometry) != item.geometry;
    std::vector<bool> bars;
    for (const Text& text : texts) {
        const Vec3 anchor = transformPoint(item.world, text.anchor);
        const double em = text.onScreen ? glm::length(text.up)
                                        : glm::length(transformVector(item.world, text.up)) /
                                              camera.pixelSize(camera.depthOf(anchor));
        // Far beside the view it stays a bar, and once it is lettered it stays so, or every pan would make all anew.
        const bool wasBar = isNew || bars_.size() != texts.size() || bars_[bars.size()];
        const auto isFar = [&] {
            return glm::distance(camera.project(anchor), camera.viewport / 2.0) >
                   glm::length(camera.viewport) + 2 * em * guessedBox(text).diagonal();
        };
        bars.push_back(em < kLeastReadableEm || (wasBar && !camera.isPerspective() && isFar()));
    }
    if (isNew) letterings_.assign(geometry.texts.size(), std::nullopt);
    if (!isNew && look_ == item.look && ink_ == ink && bars_ == bars && !hasMarkers && !hasEndless &&
        std::ranges::none_of(texts, &Text::onScreen))
        return marks_;
    std::tie(look_, ink_, bars_) = std::tuple(item.look, ink, std::move(bars));
    Drafter drafter(item, camera, ink);
    for (size_t i = 0; i < texts.size(); ++i) {
        const bool isOneBar = bars_[i] && guessedBox(texts[i]).size().y < 1;
        if (!letterings_[i] && !isOneBar) letterings_[i] = letterer.letter(texts[i]);
        drafter.addText(texts[i], letterings_[i] ? &*letterings_[i] : nullptr, bars_[i]);
    }
    if (hasMarkers) drafter.addMarkers();
    for (uint32_t edge = 0; hasEndless && edge < geometry.lines.edges.size(); ++edge) drafter.addEndless(edge, scene);
    return marks_ = std::move(drafter).finish();
}

}  // namespace trammel
