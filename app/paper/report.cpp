#include "app/paper/report.h"

#include <QDate>
#include <QFontMetricsF>
#include <ranges>

#include "app/document/pictures.h"
#include "app/document/qt_values.h"
#include "app/document/tour.h"
#include "app/processes/markup_drawing.h"
#include "app/study/illustration.h"
#include "app/study/wording.h"
#include "core/base/refusal.h"
#include "core/geometry/flat_region.h"

namespace trammel {
namespace {

// In millimetres.
constexpr Vec2 kReportPaper{297, 210};
constexpr double kReportMargin = 14;
constexpr double kBodyTop = 24;
constexpr double kBodyBottom = 194;
constexpr double kBodyWidth = kReportPaper.x - 2 * kReportMargin;
constexpr double kTableLetters = 2.9;
constexpr double kThumbnailSide = 11;

class ReportMaker {
    Q_DECLARE_TR_FUNCTIONS(ReportMaker)

public:
    ReportMaker(const Motif& motif, const Specimen& specimen, std::stop_token stop)
        : motif_(motif), specimen_(specimen), review_(*motif.review), stop_(std::move(stop)) {}

    std::vector<vector::Page> run(const OnProgress& onProgress) && {
        std::vector<Study> studies = review_.studies;
        const bool isFlat = motif_.layout && motif_.layout->isFlat;
        if (!isFlat && !std::ranges::contains(studies, Study::Kind::Parts, &Study::kind))
            studies.push_back(usualStudy(Study::Kind::Parts));
        auto advance = [&, done = 0.0]() mutable {
            if (stop_.stop_requested()) refuse("it was cancelled");
            onProgress(++done / static_cast<double>(review_.views.size() + studies.size() + 1));
        };
        addPicture(motif_.title, motif_);
        for (const NamedView& named : review_.views) advance(), addView(named);
        addDimensions();
        addNotes();
        for (const Study& study : studies) advance(), addStudy(study);
        for (size_t i = 0; i < pages_.size(); ++i) {
            const QString foot = tr("%1  ·  %2  ·  Page %3 of %4")
                                     .arg(motif_.title, QDate::currentDate().toString(Qt::ISODate),
                                          QString::number(i + 1), QString::number(pages_.size()));
            pages_[i].labels.push_back({foot.toStdString(), {kReportMargin, kBodyBottom + 8}, 2.6, kBodyWidth});
        }
        return std::move(pages_);
    }

private:
    void write(const QString& text, const Vec2& start, double size, double width = kBodyWidth, bool isBold = false) {
        pages_.back().labels.push_back({text.toStdString(), start, size, width, isBold});
    }

    void rule(double y, double width) {
        pages_.back().traces.push_back(
            {{vector::Purpose::Note, 0x8A9099, width},
             {vector::runThrough(std::array{Vec2(kReportMargin, y), Vec2(kReportMargin + kBodyWidth, y)})}});
    }

    void addPage(const QString& heading, vector::Page page = {kReportPaper}) {
        pages_.push_back(std::move(page));
        write(heading, {kReportMargin, kBodyTop - 7}, 5, kBodyWidth, true);
        rule(kBodyTop - 4, 0.3);
    }

    // The camera keeps all that it frames.
    void addPicture(const QString& heading, Motif motif,
                    const std::function<void(const Camera&, Overlay&)>& draw = {}) {
        ModelView& view = motif.view;
        const Vec2 room = Vec2(kBodyWidth, kBodyBottom - kBodyTop) / vector::kPaperPixel;
        const Vec2 given = glm::max(view.camera.viewport, 1.0);
        view.camera.viewport = given * std::min(room.x / given.x, room.y / given.y);
        view.pixelRatio = 1;
        view.background = named(kBackgrounds, "white");
        if (view.style.xray) view.style = kDrawStyles.front();
        Presenter presenter;
        Frame frame = presenter.present(
            view, {motif.layout && motif.layout->isPaper ? motif.staging.windows : std::vector<Window>()});
        Overlay overlay(true);
        draw ? draw(view.camera, overlay) : drawFindings(motif, presenter, overlay, stop_);
        frame.overlay = overlay.take();
        vector::Plotter plotter(kReportPaper, decodeImage, stop_);
        orRefuse(plotter.draw(
            frame, Vec2(kReportMargin, kBodyTop) + (room - view.camera.viewport) * (vector::kPaperPixel / 2)));
        addPage(heading, std::move(plotter).take());
    }

    void addView(const NamedView& named) {
        Scene scene = *specimen_.scene;
        Transaction transaction(scene);
        applyView(transaction, named, named.arrangement);
        transaction.commit();
        Motif motif = motif_;
        motif.view.snapshot = Sieve().apply(Resolver(scene).snapshot(), named.filters);
        motif.view.camera = named.camera;
        if (glm::min(named.camera.viewport.x, named.camera.viewport.y) < 2)
            motif.view.camera.viewport = motif_.view.camera.viewport;
        addPicture(toQString(named.name), std::move(motif));
    }

    // The widest columns give way first.
    static std::vector<double> widthsOf(const QList<QStringList>& rows, double room) {
        QFont font;
        font.setPixelSize(100);
        font.setBold(true);
        const QFontMetricsF metrics(font);
        std::vector<double> widths(rows[0].size());
        for (const QStringList& row : rows) {
            for (qsizetype i = 0; i < row.size(); ++i)
                widths[i] = std::clamp(metrics.horizontalAdvance(row[i]) * kTableLetters / 100 + 4, widths[i], room);
        }
        while (std::ranges::fold_left(widths, 0.0, std::plus()) > room) *std::ranges::max_element(widths) -= 0.5;
        return widths;
    }

    void addTable(const QString& heading, const QString& summary, const QList<QStringList>& rows,
                  const std::vector<Picture>& thumbnails = {}) {
        const double left = kReportMargin + (thumbnails.empty() ? 0 : kThumbnailSide + 3);
        const double height = thumbnails.empty() ? 6 : kThumbnailSide + 1;
        const std::vector<double> widths = widthsOf(rows, kReportMargin + kBodyWidth - left);
        double y = kInfinity;
        const auto addRow = [&](const QStringList& cells, double tall, bool isHead) {
            for (double x = left; const auto& [cell, width] : std::views::zip(cells, widths))
                write(cell, {std::exchange(x, x + width), y + tall / 2 + 1}, kTableLetters, width - 2, isHead);
            rule(y += tall, 0.1);
        };
        for (qsizetype i = 1; i < rows.size(); ++i) {
            if (y + height > kBodyBottom) {
                addPage(heading);
                if (y = kBodyTop; i == 1 && !summary.isEmpty())
                    write(summary, {kReportMargin, std::exchange(y, y + 6) + 3}, 3.4);
                addRow(rows[0], 7, true);
            }
            if (i <= std::ssize(thumbnails)) {
                const Vec2 corner(kReportMargin, y + 0.5);
                pages_.back().traces.push_back(
                    {.runs = {vector::runThrough(cornersOf({corner, corner + kThumbnailSide}), true)},
                     .picture = std::make_shared<Picture>(thumbnails[i - 1]),
                     .placement = Mat3({kThumbnailSide, 0, 0}, {0, kThumbnailSide, 0}, Vec3(corner, 1))});
            }
            addRow(rows[i], height, false);
        }
    }

    QString nameOf(const Mark& mark) const {
        const uint32_t item = specimen_.snapshot->find(mark.path);
        return item != kNoIndex ? toQString(specimen_.nameOf(item)) : QString();
    }

    void addDimensions() {
        const Units units;
        QList<QStringList> rows{{tr("No."), tr("Name"), tr("Quantity"), tr("Value")}};
        for (int number = 1; const PinnedMeasurement& pinned : review_.dimensions) {
            QStringList names;
            for (const Mark& mark : pinned.marks) names << nameOf(mark);
            names.removeDuplicates();
            QStringList lead{QString::number(number++), names.join(" / ")};
            const Result<Measurement> found =
                motif_.measurer->measure(*specimen_.snapshot, pinned.marks, {review_.frame, motif_.densities}, stop_);
            if (!found) rows << lead + QStringList{"", toQString(found.error().message)};
            if (found && found->moved) lead[1] = tr("%1 (moved)").arg(lead[1]);
            for (const Quantity& quantity : found ? found->quantities : std::vector<Quantity>())
                rows << std::exchange(lead, {"", ""}) +
                            QStringList{Units::titleOf(quantity.name, *found), units.text(quantity)};
        }
        addTable(tr("Measurements"), {}, rows);
    }

    void addNotes() {
        QList<QStringList> rows{{tr("No."), tr("Name"), tr("Note")}};
        for (int number = 1; const Note& note : review_.notes) {
            QStringList lead{QString::number(number++), nameOf(note.mark)};
            for (const QString& line : wrapped(toQString(note.text), 110).split('\n'))
                rows << std::exchange(lead, {"", ""}) + QStringList{line};
        }
        addTable(tr("Notes"), {}, rows);
    }

    void addStudy(Study study) {
        study.isSideBySide = false;
        const QString heading = Wording::headingOf(study);
        const Result<Findings> findings = specimen_.examine(study, stop_);
        if (!findings)
            return addPage(heading), write(toQString(findings.error().message), {kReportMargin, kBodyTop + 3}, 3.4);
        Motif motif = motif_;
        const Dressing dressing = dressingOf(study, *findings, *specimen_.snapshot);
        motif.view.snapshot = dressing.appliedTo(*specimen_.snapshot);
        motif.view.style = kDrawStyles.front();
        dressing.stage(motif.view, motif.staging);
        fitItems(motif.view.camera, *specimen_.snapshot, std::array{specimen_.root});
        addPicture(heading, motif, [&](const Camera& camera, Overlay& overlay) {
            drawStudy(study, *findings, *specimen_.snapshot, camera, nullptr, overlay);
        });
        const Wording wording(specimen_, study, *findings);
        write(wording.summary(), {kReportMargin, kBodyTop + 3}, 3.4);
        addTable(heading, wording.summary(), wording.table(),
                 thumbnailsOf(specimen_, study, *findings, motif.view.upright, stop_));
    }

    const Motif& motif_;
    const Specimen& specimen_;
    const Review& review_;
    std::stop_token stop_;
    std::vector<vector::Page> pages_;
};

}  // namespace

Result<std::vector<vector::Page>> makeReport(const Motif& motif, const Specimen& specimen, const std::stop_token& stop,
                                             const OnProgress& onProgress) try {
    return ReportMaker(motif, specimen, stop).run(onProgress);
} catch (const Refusal& refusal) {
    return fail("{}", refusal.what());
} catch (const std::bad_alloc&) {
    return fail("there is not enough memory");
}

}  // namespace trammel
