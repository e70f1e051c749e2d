#include "app/document/reading.h"

#include <QCoreApplication>
#include <QThreadPool>
#include <utility>

#include "app/document/qt_values.h"
#include "app/document/units.h"
#include "core/measure/materials.h"

namespace trammel {
namespace {

// A part that is being dragged would start a worker for every frame.
constexpr std::chrono::milliseconds kPauseBeforeKernel{60};

// These jobs only wait for a worker, and must not hold up the quick ones of the global pool.
QThreadPool& kernelPool() {
    auto* pool = QCoreApplication::instance()->findChild<QThreadPool*>("kernel");
    if (pool != nullptr) return *pool;
    pool = new QThreadPool(QCoreApplication::instance());
    pool->setObjectName("kernel");
    pool->setMaxThreadCount(std::max(3, QThread::idealThreadCount()));
    return *pool;
}

}  // namespace

Reading::Reading(Document& document, std::vector<Mark> marks) : document_(document), marks_(std::move(marks)) {
    pause_.setSingleShot(true);
    pause_.setInterval(kPauseBeforeKernel);
    connect(&pause_, &QTimer::timeout, this, [this] { launch(true); });
    connect(&document, &Document::sceneChanged, this, &Reading::follow);
    connect(&document, &Document::drafted, this, &Reading::follow);
    connect(&document, &Document::loadFinished, this, &Reading::restart);
    restart();
}

Reading::~Reading() {
    stop_.request_stop();
}

void Reading::setMarks(std::vector<Mark> marks) {
    marks_ = std::move(marks);
    restart();
}

Reading::Basis Reading::presentBasis() const {
    Basis basis{.frame = document_.review().frame};
    if (std::ranges::any_of(marks_, &Mark::isWhole)) basis.materials = document_.review().materials;
    for (const auto& move : document_.arrangement().moves) {
        const auto bearsOn = [&](const Mark& mark) {
            return startsWith(mark.path, move.first) || startsWith(move.first, mark.path);
        };
        if (std::ranges::any_of(marks_, bearsOn)) basis.moves.insert(move);
    }
    basis.segments = document_.segmentRevision();
    return basis;
}

void Reading::follow() {
    if (presentBasis() != basis_) restart();
}

void Reading::restart() {
    std::exchange(stop_, {}).request_stop();
    pause_.stop();
    basis_ = presentBasis();
    result_.reset();
    isFinal_ = false;
    const auto pageOf = [&](const Mark& mark) { return layoutOf(document_.review().layouts, mark.path); };
    if (std::ranges::any_of(marks_, [&](const Mark& mark) { return pageOf(mark) != pageOf(marks_[0]); })) {
        result_ = fail(
            "{}", tr("One pick is on the paper and another in the model, so they have no common scale.").toStdString());
        isFinal_ = true;
    } else if (!marks_.empty() && document_.measurer()) {
        launch(false);
    }
    emit changed();
}

void Reading::launch(bool waitsForKernel) {
    MeasureOptions options{basis_.frame};
    if (std::ranges::any_of(marks_, &Mark::isWhole))
        options.densities = densitiesOf(document_.scene(), *document_.snapshot());
    const auto job = [this, waitsForKernel, options, marks = marks_, snapshot = document_.snapshot(),
                      measurer = document_.measurer(), stop = stop_.get_token()] {
        if (stop.stop_requested()) return;
        const Measurer::Draft made = waitsForKernel
                                         ? Measurer::Draft{measurer->measure(*snapshot, marks, options, stop)}
                                         : measurer->draft(*snapshot, marks, options);
        // The reading asks for a stop before it goes, and on the thread where this runs.
        QMetaObject::invokeMethod(QCoreApplication::instance(), [this, made, stop] {
            if (stop.stop_requested()) return;
            result_ = made.result;
            isFinal_ = !made.result || made.open.empty();
            if (!isFinal_) pause_.start();
            emit changed();
        });
    };
    (waitsForKernel ? kernelPool() : *QThreadPool::globalInstance()).start(job);
}

Figure Reading::figure() const {
    return figureAsDrawn(measurement()->figure, *document_.snapshot(), marks_);
}

Figure figureAsDrawn(Figure figure, const Snapshot& snapshot, std::span<const Mark> marks) {
    const auto offsetOf = [&](const Mark& mark) { return snapshot[snapshot.find(mark.path)].explosion; };
    const Vec3 first = offsetOf(marks.front());
    const Vec3 second = figure.kind == Figure::Kind::Linear ? offsetOf(marks.back()) : first;
    figure.first += first;
    figure.second += second;
    figure.anchor += (first + second) / 2.0;
    return figure;
}

QString Reading::partNames() const {
    constexpr int kMostNames = 3;
    const Snapshot& snapshot = *document_.snapshot();
    QStringList names;
    for (const Mark& mark : marks_) {
        uint32_t item = snapshot.find(mark.path);
        if (item == kNoIndex) continue;
        // What only wraps one thing has the more telling name: "USB socket" rather than "SOLID".
        if (!mark.isWhole()) item = snapshot.partOf(item);
        while (snapshot[item].depth > 2 && snapshot[item].parent == item - 1 &&
               snapshot[item - 1].end == snapshot[item].end)
            --item;
        const QString name =
            item == 0 ? document_.title() : toQString(document_.scene().displayName(snapshot[item].segment));
        if (!names.contains(name)) names.append(name);
        if (names.size() > kMostNames) return names.mid(0, kMostNames).join(", ") + ", …";
    }
    return names.join(", ");
}

PinnedReadings::PinnedReadings(Document& document) : document_(document) {
    connect(&document, &Document::sceneChanged, this, &PinnedReadings::follow);
}

void PinnedReadings::follow() {
    std::vector<std::unique_ptr<Reading>> old = std::exchange(readings_, {});
    for (const PinnedMeasurement& pinned : document_.review().dimensions) {
        const auto same =
            std::ranges::find_if(old, [&](const auto& reading) { return reading && reading->marks() == pinned.marks; });
        if (same != old.end()) {
            readings_.push_back(std::move(*same));
        } else {
            connect(readings_.emplace_back(std::make_unique<Reading>(document_, pinned.marks)).get(), &Reading::changed,
                    this, &PinnedReadings::changed);
        }
    }
    emit changed();
}

bool PinnedReadings::areFinal() const {
    return std::ranges::all_of(readings_, &Reading::isFinal);
}

QString PinnedReadings::csv() const {
    const Units units;
    QString text = Units::csvHeader();
    for (int number = 0; const auto& reading : readings_) {
        ++number;
        if (reading->measurement() != nullptr)
            text += units.csvRows(number, reading->partNames(), *reading->measurement());
    }
    return text;
}

}  // namespace trammel
