#include "app/study/illustration.h"

#include <QPainter>
#include <ranges>

#include "app/document/pictures.h"
#include "app/document/view.h"
#include "app/processes/dimension_drawing.h"
#include "render/ray/caster.h"
#include "render/ray/tracer.h"

namespace trammel {
namespace {

constexpr Color kFaultColor = Color::fromHex(0xD7263D);
constexpr Color kWarningColor = Color::fromHex(0xF2A516);
constexpr Color kOtherColor = Color::fromHex(0x3C8DDE);
constexpr Color kAddedColor = Color::fromHex(0x1FA588);
constexpr Color kCalmColor = Color::fromHex(0xCDD1D7);

constexpr size_t kMostBalloons = 150;
constexpr size_t kMostStrokeEnds = 20'000;
constexpr size_t kMostThumbnails = 500;

class Dresser {
public:
    Dresser(const Study& study, const Findings& findings, const Snapshot& snapshot)
        : study_(study), findings_(findings), snapshot_(snapshot) {}

    Dressing run(const Finding* chosen) && {
        using enum Study::Kind;
        if (study_.kind == Clash) dressClashes(chosen);
        if (study_.kind == Compare) dressComparison();
        if (study_.kind == Zebra) dressZebra();
        if (study_.kind == Health && !findings_.rows.empty()) dressing_.others.set(Attribute::TwoSided, true);
        if (findings_.scale) dressMaps(*findings_.scale);
        for (uint32_t i = 0; i < snapshot_.size(); ++i) {
            if (snapshot_[i].geometry && !snapshot_[i].isMatter())
                dressing_.items[i].settings.set(Attribute::Visible, false);
        }
        return std::move(dressing_);
    }

private:
    void put(uint32_t top, Attribute attribute, const Value& value) {
        for (uint32_t i = top; i < snapshot_[top].end; ++i) dressing_.items[i].settings.set(attribute, value);
    }

    void paint(uint32_t top, Color color, double opacity = 1) {
        put(top, Attribute::Color, color);
        put(top, Attribute::Opacity, opacity);
        put(top, Attribute::Visible, true);
    }

    void dressClashes(const Finding* chosen) {
        if (chosen != nullptr) {
            paint(chosen->items[0], kWarningColor, 0.5);
            paint(chosen->items[1], kOtherColor, 0.5);
            return dressing_.others.set(Attribute::Visible, false);
        }
        for (const Finding& finding : findings_.rows | std::views::reverse) {
            if (finding.kind == Finding::Kind::Contact) continue;
            for (const uint32_t item : finding.items)
                paint(item, finding.kind == Finding::Kind::Gap ? kWarningColor : kFaultColor);
            dressing_.others.set(Attribute::Ghosted, true);
        }
    }

    // Overlaid, the old revision shows only where it differs.
    void dressComparison() {
        const bool isOverlaid = !study_.isSideBySide;
        for (const std::vector<uint32_t>& side : findings_.sides) {
            for (const uint32_t top : side) paint(top, kCalmColor);
            if (!isOverlaid) dressing_.columns.push_back(snapshot_.pathOf(side[0]));
        }
        for (const uint32_t top : findings_.sides[0]) put(top, Attribute::Visible, !isOverlaid);
        for (const Finding& finding : findings_.rows) {
            using enum Finding::Kind;
            const uint32_t old = finding.items.front();
            if (finding.kind == Added) paint(old, kAddedColor);
            if (finding.kind == Removed) paint(old, kFaultColor, isOverlaid ? 0.55 : 1);
            if (finding.kind == Moved || finding.kind == Changed)
                paint(finding.items.back(), finding.kind == Moved ? kWarningColor : kOtherColor);
            if (finding.kind == Moved) paint(old, kWarningColor, isOverlaid ? 0.25 : 1);
        }
    }

    void dressZebra() {
        constexpr int kStripes = 24;
        constexpr int kPixels = 16;
        QImage stripes(2 * kStripes * kPixels, kStripes * kPixels, QImage::Format_RGB32);
        stripes.fill(Qt::white);
        for (int i = 0; i < kStripes; i += 2)
            QPainter(&stripes).fillRect(0, i * kPixels, stripes.width(), kPixels, Qt::black);
        dressing_.environment = encodePng(stripes);
        dressing_.others.set(Attribute::Color, kWhite);
        dressing_.others.set(Attribute::Opacity, 1.0);
        dressing_.others.set(Attribute::Metallic, 1.0);
        dressing_.others.set(Attribute::Roughness, 0.0);
    }

    void dressMaps(const ColorScale& scale) {
        for (const auto& [item, map] : findings_.maps) {
            paint(item, kWhite);
            put(item, Attribute::Metallic, 0.0);
            put(item, Attribute::Scalars, scale.scalars);
            put(item, Attribute::ColorMap, scale.map);
            put(item, Attribute::ScalarMin, scale.least);
            put(item, Attribute::ScalarMax, scale.most);
            put(item, Attribute::Bands, static_cast<double>(scale.bands));
            dressing_.items[item].geometry = map;
        }
        dressing_.others.set(Attribute::Ghosted, true);
    }

    const Study& study_;
    const Findings& findings_;
    const Snapshot& snapshot_;
    Dressing dressing_;
};

// Each stands outward from the middle of the view, and further out where another is in the way.
void drawBalloons(const Findings& findings, const Snapshot& snapshot, const Camera& camera, const Finding* chosen,
                  Overlay& overlay) {
    std::map<size_t, Vec2> taken;
    for (size_t i = 0; i < findings.rows.size(); ++i) {
        const Finding& finding = findings.rows[i];
        const Vec3 point = finding.point + snapshot[finding.items[0]].explosion;
        if (&finding != chosen && (finding.kind == Finding::Kind::Assembly || findings.rows.size() > kMostBalloons))
            continue;
        if (!isInFront(camera, point)) continue;
        const Vec2 tip = camera.project(point);
        const Vec2 outward = glm::normalize(tip - camera.viewport / 2.0 + Vec2(0.3, -1));
        Vec2 place = tip + outward * 40.0;
        while (std::ranges::any_of(std::views::values(taken),
                                   [&](const Vec2& other) { return glm::distance(other, place) < 28; }))
            place += outward * 9.0;
        taken[i] = place;
        overlay.line(tip, place, kPinnedColor);
        overlay.dot(tip, 2.5, kPinnedColor);
    }
    for (const auto& [i, place] : taken)
        overlay.tag(QString::number(i + 1), place, &findings.rows[i] == chosen ? kSelectionColor : kPinnedColor);
}

}  // namespace

Specimen specimenOf(const View& view) {
    const Document& document = view.document();
    return {std::make_shared<Scene>(document.scene()),
            view.snapshot(),
            view.root(),
            document.measurer(),
            document.indexes(),
            ray::casterMaker};
}

Dressing dressingOf(const Study& study, const Findings& findings, const Snapshot& snapshot, const Finding* chosen) {
    return Dresser(study, findings, snapshot).run(chosen);
}

void drawStudy(const Study& study, const Findings& findings, const Snapshot& snapshot, const Camera& camera,
               const Finding* chosen, Overlay& overlay) {
    using enum Study::Kind;
    if (study.isSideBySide) return;
    if (study.kind == Parts || study.kind == Holes) return drawBalloons(findings, snapshot, camera, chosen, overlay);
    std::vector<Vec3> ends;
    for (const Finding& finding : findings.rows) {
        if (chosen != nullptr ? &finding != chosen : study.kind != Health) continue;
        for (const Vec3& end : finding.strokes | std::views::take(kMostStrokeEnds - ends.size()))
            ends.push_back(end + snapshot[finding.items[0]].explosion);
    }
    if (!ends.empty()) overlay.stretches(camera, ends, kFaultColor, 2.5);
    if (chosen == nullptr) return;
    const Vec3 point = chosen->point + snapshot[chosen->items[0]].explosion;
    const double step = 50 * camera.pixelSize(std::abs(camera.depthOf(point)));
    drawDimension(camera, {.anchor = point}, (camera.up() + camera.right()) * step,
                  QString::number(chosen - findings.rows.data() + 1), kPinnedColor, overlay);
}

std::vector<Picture> thumbnailsOf(const Specimen& specimen, const Study& study, const Findings& findings,
                                  const Mat3& upright, const std::stop_token& stop) {
    std::vector<Picture> pictures;
    if (study.kind != Study::Kind::Parts) return pictures;
    ray::Tracer tracer(decodeImage);
    Frame frame{{.snapshot = dressingOf(study, findings, *specimen.snapshot).appliedTo(*specimen.snapshot),
                 .camera = {.viewport = Vec2(72)},
                 .style = named(kDrawStyles, "shaded"),
                 .upright = upright}};
    frame.model.background.top.a = frame.model.background.bottom.a = 0;
    lookUpright(frame.model.camera, kStandardViews.front().towardsViewer, upright);
    for (const Finding& finding : findings.rows | std::views::take(kMostThumbnails)) {
        frame.model.root = finding.items[0];
        fitItems(frame.model.camera, *frame.model.snapshot, finding.items);
        Result<Picture> picture = tracer.trace(frame, 2, stop);
        if (!picture) break;
        pictures.push_back(std::move(*picture));
    }
    return pictures;
}

}  // namespace trammel
