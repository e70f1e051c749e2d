#include "app/document/document.h"

#include <QFile>
#include <QFileInfo>
#include <QThreadPool>
#include <ranges>
#include <utility>

#include "app/loading/loaded_model.h"
#include "app/loading/worker_client.h"
#include "core/scene/restructure.h"

namespace trammel {
namespace {

constexpr std::chrono::milliseconds kProgressInterval{120};

// A smaller geometry is indexed within a frame, when the cursor first meets it.
constexpr size_t kLargeGeometry = 100'000;

}  // namespace

class Document::UndoStep : public QUndoCommand {
public:
    UndoStep(Document& document, const QString& title, Inverse inverse)
        : QUndoCommand(title),
          document_(document),
          inverse_(std::move(inverse)),
          group_(document.group_.depth > 0 ? document.group_.serial : -1) {}

    int id() const override { return group_; }

    bool mergeWith(const QUndoCommand* later) override {
        inverse_.append_range(static_cast<const UndoStep*>(later)->inverse_);
        return true;
    }

    void undo() override {
        flip();
        setObsolete(document_.group_.isAbandoned);
    }

    // The stack calls this when the step is pushed, by which time the edit has been made.
    void redo() override {
        if (std::exchange(pushed_, true)) flip();
    }

private:
    void flip() {
        document_.takeBackDraft();
        inverse_ = revert(document_.scene_, std::move(inverse_));
        document_.announce();
    }

    Document& document_;
    Inverse inverse_;
    int group_;
    bool pushed_ = false;
};

Document::Document(WorkerRequest request) : request_(std::move(request)) {
    if (request_.file.empty()) {
        QMetaObject::invokeMethod(this, [this] { finishLoading({}); }, Qt::QueuedConnection);
        return;
    }
    connect(&assembleTimer_, &QTimer::timeout, this, &Document::assembleArrivals);
    assembleTimer_.start(kProgressInterval);
    loader_ = std::jthread([this, request = request_](const std::stop_token& stop) {
        const auto onPacket = [this](Packet packet) {
            const std::lock_guard lock(arrivalsMutex_);
            if (const auto* step = std::get_if<ProgressPacket>(&packet)) progress_ = step->fraction;
            arrivals_.push_back(std::move(packet));
            return Result<>();
        };
        Result<> outcome = runWorker(request, onPacket, stop);
        const std::lock_guard lock(arrivalsMutex_);
        outcome_ = std::move(outcome);
        QMetaObject::invokeMethod(this, &Document::assembleArrivals, Qt::QueuedConnection);
    });
}

Document::~Document() = default;

QString Document::filePath() const {
    return QFile::decodeName(request_.file.c_str());
}

QString Document::title() const {
    const QString name = request_.file.empty() ? tr("Untitled") : QFileInfo(filePath()).fileName();
    return request_.companions.empty() ? name : tr("%1 + %2").arg(name, QString::number(request_.companions.size()));
}

void Document::assembleArrivals() {
    if (!loading_) return;
    std::vector<Packet> packets;
    std::optional<Result<>> outcome;
    double progress = 0;
    const auto now = std::chrono::steady_clock::now();
    {
        const std::lock_guard lock(arrivalsMutex_);
        if (outcome_ || now >= nextAssembly_) packets.swap(arrivals_);
        outcome = outcome_;
        progress = progress_;
    }
    const uint64_t before = scene_.revision();
    if (Result<> added = assembler_.add(packets); !added) outcome = std::move(added);
    report_ = assembler_.report();
    report_.progress = progress;
    if (scene_.revision() != before) {
        // Each batch of parts costs a frame, and frames get dearer as the model grows, so batches come ever more
        // seldom.
        nextAssembly_ = now + (now - started_) / 2;
        indexLargeGeometry();
        emit sceneChanged();
    }
    emit progressChanged();
    if (outcome) finishLoading(*outcome);
}

void Document::finishLoading(Result<> result) {
    loading_ = false;
    assembleTimer_.stop();
    loader_.request_stop();
    announced_ = scene_.revision();
    if (result && !request_.file.empty()) result = concludeImport(scene_, *snapshot(), report_);
    if (result) {
        measurer_ = std::make_shared<Measurer>(request_, report_);
        indexer_ = std::jthread(
            [indexes = indexes_, items = snapshot()](const std::stop_token& stop) { indexes->buildAll(*items, stop); });
        viewsOfFile_ = review().views;
        emit loadFinished();
    } else {
        emit loadFailed(tr("Cannot open %1: %2.").arg(filePath(), QString::fromStdString(result.error().message)));
    }
}

void Document::indexLargeGeometry() {
    const Snapshot& items = *snapshot();
    for (uint32_t i = 0; i < items.size(); ++i) {
        const GeometryPtr& geometry = items[i].geometry;
        if (!geometry || geometry->shell.triangles.size() + geometry->points.positions.size() < kLargeGeometry)
            continue;
        if (!indexed_.insert(geometry.get()).second) continue;
        ++*indexJobs_;
        QThreadPool::globalInstance()->start([geometry, indexes = indexes_, jobs = indexJobs_] {
            indexes->of(geometry);
            --*jobs;
        });
    }
}

void Document::follow(const std::filesystem::path& review) {
    request_.file = review;
    request_.companions.clear();
    measurer_->follow(review);
}

void Document::takeBackDraft() {
    deselectCaps();
    revert(scene_, std::exchange(draft_, {}));
}

// Any edit may cut anew, and number the caps' elements differently.
void Document::deselectCaps() {
    Selection kept = selection_;
    if (std::erase_if(kept, [](const Selected& selected) { return selected.element.onCap; }) > 0)
        select(std::move(kept));
}

void Document::announce() {
    const auto changes = scene_.changesSince(std::exchange(announced_, scene_.revision()));
    const auto came = [&](ChangeKind kind) {
        return !changes || std::ranges::contains(*changes, kind, &trammel::Change::kind);
    };
    const auto relabels = [](const trammel::Change& change) {
        return change.kind == ChangeKind::Label && change.id != Scene::kRoot;
    };
    if (came(ChangeKind::Structure) || came(ChangeKind::Geometry) || came(ChangeKind::Transform) ||
        std::ranges::any_of(*changes, relabels))
        ++segmentRevision_;
    if (!loading_ && (came(ChangeKind::Structure) || came(ChangeKind::Geometry))) {
        const size_t dropped = std::erase_if(selection_, [&](const Selected& selected) {
            if (!leadsSomewhere(scene_, selected.path, Scene::kModel)) return true;
            const GeometryPtr& geometry =
                scene_.content(selected.path.empty() ? Scene::kModel : selected.path.back()).geometry;
            return selected.element.kind != ElementKind::Whole &&
                   (!geometry || selected.element.index >= countOf(*geometry, selected.element.kind));
        });
        selectedItemsRevision_.reset();
        emit restructured();
        emit sceneChanged();
        if (dropped > 0) emit selectionChanged();
        return;
    }
    emit sceneChanged();
}

void Document::edit(const QString& title, const Change& change) {
    catchUp();
    if (group_.depth == 0) group_.title = title;
    editQuietly(change);
    catchUp();
}

void Document::editQuietly(const Change& change) {
    if (quiet_.empty()) {
        dropDraft();
        deselectCaps();
    }
    Transaction transaction(scene_);
    change(transaction);
    quiet_.append_range(transaction.commit() | std::views::as_rvalue);
}

void Document::catchUp() {
    const auto leavesSegments = [](const Edit& edit) {
        return std::holds_alternative<SetOverride>(edit) || std::holds_alternative<SetArrangement>(edit) ||
               std::holds_alternative<SetReview>(edit);
    };
    if (!std::exchange(owesNews_, false) && quiet_.empty()) return;
    hasEditedSegments_ = hasEditedSegments_ || !std::ranges::all_of(quiet_, leavesSegments);
    if (!quiet_.empty()) undoStack_.push(new UndoStep(*this, group_.title, std::exchange(quiet_, {})));
    announce();
}

void Document::beginGroup(const QString& title) {
    if (group_.depth == 0) group_ = {title, group_.serial + 1};
    ++group_.depth;
}

void Document::endGroup(bool keeps) {
    catchUp();
    group_.isAbandoned = !keeps;
    while (!keeps && undoStack_.canUndo() && undoStack_.command(undoStack_.index() - 1)->id() == group_.serial)
        undoStack_.undo();
    group_.isAbandoned = false;
    --group_.depth;
}

void Document::setCallback(SegmentId id, Callbacks::mapped_type callback) {
    auto callbacks = callbacks_ ? std::make_shared<Callbacks>(*callbacks_) : std::make_shared<Callbacks>();
    callbacks->erase(id);
    if (callback) callbacks->emplace(id, std::move(callback));
    callbacks_ = std::move(callbacks);
    owesNews_ = true;
}

void Document::draft(const Change& change) {
    takeBackDraft();
    Transaction transaction(scene_);
    change(transaction);
    draft_ = transaction.commit();
    emit drafted();
}

void Document::dropDraft() {
    if (draft_.empty()) return;
    takeBackDraft();
    emit drafted();
}

void Document::arrange(const QString& title, Arrangement arrangement, bool settled) {
    const auto change = [&](Transaction& transaction) {
        if (arrangement != *scene_.arrangement())
            std::ignore = transaction.apply(SetArrangement{std::make_shared<Arrangement>(std::move(arrangement))});
    };
    settled ? edit(title, change) : draft(change);
}

void Document::revise(const QString& title, Review review, bool settled) {
    const auto change = [&](Transaction& transaction) {
        if (review != *scene_.review())
            std::ignore = transaction.apply(SetReview{std::make_shared<Review>(std::move(review))});
    };
    settled ? edit(title, change) : draft(change);
}

void Document::select(Selection selection) {
    if (selection == selection_) return;
    selection_ = std::move(selection);
    selectedItemsRevision_.reset();
    emit selectionChanged();
}

const std::vector<uint32_t>& Document::selectedItems() const {
    const Snapshot& items = *snapshot();
    if (selectedItemsRevision_ != items.structureRevision()) {
        selectedItemsRevision_ = items.structureRevision();
        selectedItems_.clear();
        for (const Selected& selected : selection_) selectedItems_.push_back(items.find(selected.path));
    }
    return selectedItems_;
}

}  // namespace trammel
