// Draws an assembly apart, and the trails that lead back to where its parts belong.
#include "app/document/occurrence_edits.h"
#include "app/processes/process.h"
#include "core/scene/explosion.h"

namespace trammel {
namespace {

constexpr double kFirstAmount = 0.6;
constexpr double kGreatestAmount = 3;

class ExplodeTool final : public Process {
    Q_DECLARE_TR_FUNCTIONS(ExplodeTool)

public:
    bool canBegin(const View& view) const override { return !view.document().isLoading(); }

    void begin(View& view) override {
        document_ = &view.document();
        levels_ = std::ranges::max(explosionLevels(*document_->snapshot()));
        if (levels_ == 0 || document_->arrangement().explosion.amount != 0) return;
        change([](Explosion& e) { e.amount = kFirstAmount; });
        view.fitAll();
    }

    Outcome take(const Gesture& /*gesture*/, View& /*view*/) override { return Outcome::Ignored; }

    QString hint() const override {
        return tr("Drag the slider  ·  Select a part to give it a direction  ·  Esc keeps the explosion");
    }
    QString title() const override { return tr("Explode"); }

    Controls controls(View& /*view*/) override {
        if (levels_ == 0) return {Control::note(tr("The model is all one piece."))};
        const Explosion& explosion = document_->arrangement().explosion;
        QStringList levels{tr("All")};
        for (uint32_t i = 1; i <= levels_; ++i) levels.append(tr("Down to %1").arg(i));
        return {
            {.kind = Control::Kind::Slider,
             .id = "amount",
             .label = tr("Amount"),
             .value = explosion.amount,
             .least = 0,
             .most = kGreatestAmount,
             .act = [this](double amount, bool settled) { change([&](Explosion& e) { e.amount = amount; }, settled); }},
            Control::choice("level", tr("Tree levels"), levels, explosion.level,
                            [this](size_t level) { change([&](Explosion& e) { e.level = level; }); }),
            directionChoice(),
            Control::toggle("trails", tr("Trail lines"), explosion.trails,
                            [this](bool on) { change([&](Explosion& e) { e.trails = on; }); }),
            Control::button(
                "collapse", tr("Collapse"), [this] { change([](Explosion& e) { e.amount = 0; }); },
                explosion.amount != 0)};
    }

private:
    void change(const std::function<void(Explosion&)>& alter, bool settled = true) const {
        Arrangement arrangement = document_->arrangement();
        alter(arrangement.explosion);
        document_->arrange(tr("Explode"), std::move(arrangement), settled);
    }

    Vec3 directionOf(size_t choice) const {
        return Vec3(document_->review().frame[static_cast<int>(choice - 1) / 2]) * (choice % 2 == 1 ? 1.0 : -1.0);
    }

    Control directionChoice() const {
        const std::vector<uint32_t> parts = selectedParts(*document_);
        const std::map<Path, Vec3>& directions = document_->arrangement().explosion.directions;
        const auto own = parts.empty() ? directions.end() : directions.find(document_->snapshot()->pathOf(parts[0]));
        size_t chosen = 0;
        for (size_t i = 1; i <= 6 && own != directions.end(); ++i)
            chosen = glm::dot(directionOf(i), own->second) > 0.7 ? i : chosen;
        Control choice =
            Control::choice("direction", tr("Selection goes"), {tr("Outward"), "+X", "−X", "+Y", "−Y", "+Z", "−Z"},
                            chosen, [this, parts](size_t index) {
                                change([&](Explosion& e) {
                                    for (const uint32_t part : parts) {
                                        const Path path = document_->snapshot()->pathOf(part);
                                        e.directions.erase(path);
                                        if (index > 0) e.directions[path] = directionOf(index);
                                    }
                                });
                            });
        choice.enabled = !parts.empty();
        return choice;
    }

    Document* document_ = nullptr;
    uint32_t levels_ = 0;
};

class Trails final : public Process {
public:
    Outcome take(const Gesture& /*gesture*/, View& /*view*/) override { return Outcome::Ignored; }

    bool drawsFindings() const override { return true; }

    void draw(const View& view, Overlay& overlay) const override {
        const Snapshot& snapshot = *view.document().snapshot();
        if (!snapshot.arrangement().explosion.trails || snapshot.arrangement().explosion.amount == 0) return;
        constexpr double kDashPixels = 9;
        constexpr double kMostDashes = 60;
        std::vector<Vec3> ends;
        for (uint32_t i = 1; i < snapshot.size(); ++i) {
            const Vec3 way = snapshot[i].explosion - snapshot[snapshot[i].parent].explosion;
            const Box bounds = way != Vec3(0) ? snapshot.shownBounds(i) : Box();
            if (bounds.empty()) continue;
            const double dashes = std::ceil(std::min(
                glm::length(way) / view.camera().pixelSize(view.camera().eyeDistance()) / kDashPixels, kMostDashes));
            for (int dash = 0; dash < static_cast<int>(dashes); ++dash)
                ends.insert(ends.end(),
                            {bounds.center() - way * (dash / dashes), bounds.center() - way * ((dash + 0.6) / dashes)});
        }
        overlay.stretches(view.camera(), ends, view.background().ink().withAlpha(130));
    }
};

}  // namespace

ProcessPtr makeExplodeTool() {
    return std::make_unique<ExplodeTool>();
}

ProcessPtr makeTrails() {
    return std::make_unique<Trails>();
}

}  // namespace trammel
