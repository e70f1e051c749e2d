// Runs a study, dresses the view in its answer, and lists what it found.
#include "app/document/occurrence_edits.h"
#include "app/document/pictures.h"
#include "app/document/qt_values.h"
#include "app/processes/locator.h"
#include "app/study/illustration.h"
#include "app/study/inquiry.h"
#include "app/study/wording.h"

namespace trammel {
namespace {

constexpr size_t kMostListed = 2000;
constexpr size_t kMostLitFaces = 300;

class StudyTool final : public Process {
    Q_DECLARE_TR_FUNCTIONS(StudyTool)

public:
    StudyTool(Study study, bool isFresh) : given_(std::move(study)), isFresh_(isFresh) {}
    StudyTool(const StudyTool&) = delete;
    StudyTool& operator=(const StudyTool&) = delete;

    ~StudyTool() override {
        if (view_ != nullptr) view_->takeOffDressing(dressing_);
    }

    bool canBegin(const View& view) const override { return !view.document().isLoading(); }

    void begin(View& view) override {
        view_ = &view;
        if (isFresh_) {
            given_.direction = view.upright()[2];
            given_.first = selectedOccurrences();
            if (takesTwoSides() && given_.first.size() == 2)
                given_.second = {given_.first.back()}, given_.first.pop_back();
            if (given_.kind == Study::Kind::Compare && given_.second.empty()) given_.first.clear();
            // One part is checked against all the others.
            if (given_.kind == Study::Kind::Clash && given_.first.size() == 1 && given_.second.empty())
                given_.second = {Path()};
            view.document().select({});
        }
        inquiry_ = std::make_unique<Inquiry>(view, given_);
        QObject::connect(inquiry_.get(), &Inquiry::progressed, &view, &View::changed);
        QObject::connect(inquiry_.get(), &Inquiry::answerChanged, inquiry_.get(), [this] { showAnswer(); });
    }

    const Study* study() const override { return &inquiry_->study(); }
    bool isWorking() const override { return inquiry_->isRunning(); }

    Outcome take(const Gesture& gesture, View& view) override {
        if (std::exchange(probe_, std::nullopt)) emit view.changed();
        const Findings* found = findings();
        if (gesture.kind != Gesture::Kind::Hover || found == nullptr || found->maps.empty()) return Outcome::Ignored;
        const std::optional<Pick> under = view.pick(gesture.position);
        const auto map = found->maps.find(under && !under->element.onCap ? under->item : kNoIndex);
        if (map == found->maps.end()) return Outcome::Ignored;
        const Vec3 local = transformPoint(glm::inverse((*view.snapshot())[map->first].world), under->point);
        probe_ = {gesture.position,
                  textOnMap(valueOnMap(*map->second, *view.document().indexes()->of(map->second), local))};
        emit view.changed();
        return Outcome::Taken;
    }

    bool stepBack(View& /*view*/) override {
        if (chosen_ == nullptr) return false;
        chosen_ = nullptr;
        dress();
        view_->fitAll();
        return true;
    }

    bool drawsFindings() const override { return true; }

    void draw(const View& view, Overlay& overlay) const override {
        if (findings() != nullptr) drawStudy(*study(), *findings(), *view.snapshot(), view.camera(), chosen_, overlay);
        if (probe_)
            overlay.tag(probe_->second, probe_->first + Vec2(Overlay::tagSize(probe_->second).x / 2 + 14, -16),
                        kPinnedColor);
    }

    // A tint would falsify the colours of a map.
    void highlight(const View& /*view*/, std::vector<Highlight>& highlights) const override {
        if (findings() == nullptr) return;
        const bool showsAll = chosen_ == nullptr && (study()->kind == Study::Kind::Health || study()->isSideBySide);
        for (const Finding& finding : findings()->rows) {
            for (const Target& face :
                 showsAll || &finding == chosen_ ? std::span(finding.faces) : std::span<const Target>()) {
                if (!findings()->maps.contains(face.item) && highlights.size() < kMostLitFaces)
                    highlights.push_back({face.item, face.element, kMarkColor.withAlpha(190), &finding == chosen_});
            }
        }
    }

    QString hint() const override {
        return chosen_ != nullptr
                   ? tr("Up and Down in the list step through the findings  ·  Esc to see all again")
                   : tr("Choose a finding to go to it  ·  Enter to add the study to the review  ·  Esc to finish");
    }

    QString title() const override { return Wording::titleOf(given_.kind); }

    Controls controls(View& view) override {
        Controls controls;
        addScope(controls);
        addSettings(controls);
        const bool hasAnswer = findings() != nullptr;
        if (given_.kind == Study::Kind::Compare) {
            controls.push_back(Control::button("fit", tr("Best Fit"), [this] { inquiry_->align(); }, hasAnswer));
            controls.push_back(Control::commandButton("tool.mate", tr("Align by Features")));
        }
        controls.push_back(
            Control::note(isWorking() ? tr("Working…  %1%").arg(qRound(100 * inquiry_->progress())) : summary_));
        controls.push_back(Control::button(
            "default", tr("Keep"), [this] { keep(); },
            hasAnswer && !std::ranges::contains(view.document().review().studies, *study())));
        controls.push_back(Control::commandButton("file.export_table", tr("CSV…"), hasAnswer && !entries_.empty()));
        controls.push_back(isWorking() || inquiry_->answer() != nullptr
                               ? Control::button(
                                     "cancel", tr("Cancel"), [this] { inquiry_->cancel(); }, isWorking())
                               : Control::button("run", tr("Run"), [this] { inquiry_->restart(); }));
        if (given_.kind == Study::Kind::Zebra) return controls;
        controls.push_back({.kind = Control::Kind::List,
                            .id = "findings",
                            .label = tr("Findings"),
                            .value = chosen_ != nullptr ? static_cast<double>(chosen_ - findings()->rows.data()) : -1,
                            .options = entries_,
                            .act = [this](double row, bool) { choose(static_cast<size_t>(row)); },
                            .icons = icons_});
        return controls;
    }

private:
    const Findings* findings() const {
        const Inquiry::Answer* answer = inquiry_->answer();
        return answer != nullptr && answer->findings ? &*answer->findings : nullptr;
    }

    bool takesTwoSides() const { return given_.kind == Study::Kind::Clash || given_.kind == Study::Kind::Compare; }

    std::vector<Path> selectedOccurrences() const {
        std::vector<Path> paths;
        for (const uint32_t part : selectedParts(view_->document())) paths.push_back(view_->snapshot()->pathOf(part));
        return paths;
    }

    template <class T>
    void change(T Study::* member, const T& value) {
        Study changed = *study();
        changed.*member = value;
        inquiry_->setStudy(std::move(changed));
    }

    void addScope(Controls& controls) {
        const bool isComparison = given_.kind == Study::Kind::Compare;
        const auto add = [&](const char* id, const QString& label, std::vector<Path> Study::* side,
                             const QString& usual) {
            const std::vector<Path>& paths = study()->*side;
            QStringList options{usual, tr("Take the selection")};
            const uint32_t first = paths.empty() ? kNoIndex : view_->snapshot()->find(paths[0]);
            if (!paths.empty())
                options << (first == 0 ? tr("All the others")
                            : paths.size() > 1 || first == kNoIndex
                                ? tr("%L1 chosen").arg(paths.size())
                                : toQString(view_->document().scene().displayName(paths[0].back())).left(24));
            controls.push_back(Control::choice(id, label, options, paths.empty() ? 0 : 2, [this, side](size_t index) {
                if (index < 2) change(side, index == 0 ? std::vector<Path>() : selectedOccurrences());
                view_->document().select({});
            }));
        };
        add("first", isComparison ? tr("Old") : tr("Of"), &Study::first,
            isComparison ? tr("The first file") : tr("All in sight"));
        if (takesTwoSides())
            add("second", isComparison ? tr("New") : tr("Against"), &Study::second,
                isComparison ? tr("The second file") : tr("Each other"));
    }

    void addSettings(Controls& controls) {
        using enum Study::Kind;
        const Units units;
        const bool isAngle = Wording::takesAngle(given_.kind);
        const auto addNumber = [&](const char* id, const QString& label, double Study::* member, double shown) {
            const double unit = isAngle ? 1 : units.millimetres();
            controls.push_back(Control::number(id, label, shown / unit, isAngle ? "°" : units.symbol(),
                                               [this, member, unit](double typed) { change(member, typed * unit); }));
            controls.back().least = 0;
        };
        if (const QString label = Wording::limitTitleOf(given_.kind); !label.isEmpty())
            addNumber("limit", label, &Study::limit, study()->limit);
        if (given_.kind == Compare || given_.kind == Thickness || given_.kind == Draft)
            addNumber("most", tr("Colours up to"), &Study::most,
                      findings() != nullptr && findings()->scale ? findings()->scale->most : study()->most);
        if (isAngle) controls.push_back(directionChoice());
        if (given_.kind == Compare)
            controls.push_back(Control::toggle("beside", tr("Side by side"), study()->isSideBySide,
                                               [this](bool on) { change(&Study::isSideBySide, on); }));
        if (given_.kind != Parts) return;
        controls.push_back(Control::toggle("indented", tr("Indent by assembly"), study()->isIndented,
                                           [this](bool on) { change(&Study::isIndented, on); }));
        controls.push_back(Control::fact(tr("Explode"), {}));
        controls.push_back(Control::slider("explode", tr("Explode"), view_->document().arrangement().explosion.amount,
                                           0, 2, [this](double amount, bool settled) {
                                               Arrangement arrangement = view_->document().arrangement();
                                               arrangement.explosion.amount = amount;
                                               view_->document().arrange(tr("Explode"), std::move(arrangement),
                                                                         settled);
                                               if (settled) view_->fitAll();
                                           }));
    }

    Control directionChoice() {
        constexpr std::array kWays{Vec3(1, 0, 0),  Vec3(-1, 0, 0), Vec3(0, 1, 0),
                                   Vec3(0, -1, 0), Vec3(0, 0, 1),  Vec3(0, 0, -1)};
        const size_t present = std::ranges::find(kWays, study()->direction) - kWays.begin();
        QStringList options{"+X", "−X", "+Y", "−Y", "+Z", "−Z", tr("Towards me"), tr("By the selected face")};
        if (present == kWays.size()) options << Units().text(Dimension::Direction, study()->direction);
        return Control::choice(
            "direction", given_.kind == Study::Kind::Draft ? tr("Pull") : tr("Up"), options,
            present < kWays.size() ? present : 8, [this, kWays](size_t index) {
                const Document& document = view_->document();
                if (index <= kWays.size())
                    return change(&Study::direction, index < kWays.size() ? kWays[index] : view_->goal().back());
                if (index > kWays.size() + 1 || document.selection().empty()) return;
                if (const auto datum = datumOf(*view_, markOf(*document.snapshot(), document.selectedItems().back(),
                                                              document.selection().back().element)))
                    change(&Study::direction, datum->direction);
            });
    }

    QString textOnMap(double value) const {
        const Units units;
        if (std::isnan(value) && given_.kind == Study::Kind::Compare) return tr("Within the tolerance");
        if (std::isnan(value)) return given_.kind == Study::Kind::Draft ? tr("Undercut") : tr("No value");
        if (given_.kind == Study::Kind::Curvature)
            return value > 1e-9 ? "R ≈ " + units.text(Dimension::Length, {1 / value, 0, 0}, false) : tr("Flat");
        return "≈ " + units.text(Wording::takesAngle(given_.kind) ? Dimension::Angle : Dimension::Length,
                                 {std::abs(value) < 1e-4 ? 0 : value, 0, 0}, false);
    }

    void showAnswer() {
        const Inquiry::Answer* answer = inquiry_->answer();
        chosen_ = nullptr;
        probe_.reset();
        entries_.clear();
        icons_.clear();
        summary_ = answer == nullptr  ? tr("It was cancelled.")
                   : answer->findings ? QString()
                                      : Wording::causeOf(answer->findings.error());
        if (const Findings* found = findings()) {
            const Wording wording(answer->specimen, *study(), *found);
            summary_ = wording.summary();
            if (found->rows.size() > kMostListed)
                summary_ += tr("  ·  The first %L1 are listed, and the CSV file has all.").arg(kMostListed);
            for (size_t i = 0; i < std::min(found->rows.size(), kMostListed); ++i) entries_ << wording.entry(i);
            for (const Picture& picture : answer->thumbnails) icons_ << toQImage(picture);
        }
        dress();
    }

    void dress() {
        dressing_ = findings() != nullptr
                        ? std::make_shared<Dressing>(dressingOf(*study(), *findings(), *view_->snapshot(), chosen_))
                        : nullptr;
        view_->setDressing(dressing_);
    }

    void choose(size_t row) {
        if (findings() == nullptr || row >= findings()->rows.size()) return;
        chosen_ = &findings()->rows[row];
        if (given_.kind == Study::Kind::Clash) dress();
        if (given_.kind == Study::Kind::Parts) return;
        const Snapshot& snapshot = *view_->snapshot();
        const uint32_t smaller =
            std::ranges::min(chosen_->items, {}, [&](uint32_t item) { return snapshot.shownBounds(item).diagonal(); });
        Camera camera = view_->goal();
        // A face that looks away is seen from its own side.
        const Target face = chosen_->faces.empty() ? Target{smaller} : chosen_->faces[0];
        const std::optional<Datum> datum =
            face.element.kind == ElementKind::Face ? datumOf(snapshot[face.item], face, chosen_->point) : std::nullopt;
        if (datum && datum->kind == Datum::Kind::Plane && glm::dot(datum->direction, camera.back()) < 0.2)
            camera.lookFrom(
                glm::normalize(datum->direction +
                               0.4 * (camera.back() - datum->direction * glm::dot(datum->direction, camera.back()))),
                view_->upright()[2]);
        fitItems(camera, snapshot, std::array{smaller});
        camera.target = chosen_->point + snapshot[chosen_->items[0]].explosion;
        view_->flyTo(camera);
    }

    void keep() {
        Review review = view_->document().review();
        review.studies.push_back(*study());
        view_->document().revise(tr("Keep Study"), std::move(review));
    }

    Study given_;
    bool isFresh_;
    View* view_ = nullptr;
    std::unique_ptr<Inquiry> inquiry_;
    std::shared_ptr<const Dressing> dressing_;
    const Finding* chosen_ = nullptr;
    std::optional<std::pair<Vec2, QString>> probe_;
    QString summary_;
    QStringList entries_;
    QList<QImage> icons_;
};

}  // namespace

ProcessPtr makeStudyTool(Study study, bool isFresh) {
    return std::make_unique<StudyTool>(std::move(study), isFresh);
}

}  // namespace trammel
