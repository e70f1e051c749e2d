// An open model: its scene, undo stack and selection, and the worker that reads it.
#pragma once

#include <QObject>
#include <QTimer>
#include <QUndoStack>
#include <set>
#include <thread>

#include "app/loading/measurer.h"
#include "core/packet/assembler.h"
#include "core/query/geometry_index.h"
#include "core/review/review.h"
#include "core/scene/resolver.h"
#include "render/present/pane.h"

namespace trammel {

class Document : public QObject {
    Q_OBJECT

public:
    // Starts reading at once, off this thread. Destroying the document cancels that. With no file it is empty.
    explicit Document(WorkerRequest request);
    ~Document() override;

    const WorkerRequest& request() const { return request_; }
    QString filePath() const;
    QString title() const;
    bool isLoading() const { return loading_; }
    const ImportReport& report() const { return report_; }

    const Scene& scene() const { return scene_; }
    const SnapshotPtr& snapshot() const { return resolver_.snapshot(); }

    const Arrangement& arrangement() const { return *scene_.arrangement(); }
    const Review& review() const { return *scene_.review(); }

    const std::vector<NamedView>& viewsOfFile() const { return viewsOfFile_; }

    // Null until the model has loaded.
    const std::shared_ptr<Measurer>& measurer() const { return measurer_; }

    // From now on the model is read from this review.
    void follow(const std::filesystem::path& review);

    const std::shared_ptr<GeometryIndexes>& indexes() const { return indexes_; }

    // Whether a large geometry is still being prepared for picking.
    bool isIndexing() const { return *indexJobs_ > 0; }

    using Change = std::function<void(Transaction&)>;

    // One step of undo, unless it changes nothing.
    void edit(const QString& title, const Change& change);

    // Likewise, but nobody hears of it until catchUp(), which must come before any event is handled.
    void editQuietly(const Change& change);
    void catchUp();
    void dropQuietEdits() { revert(scene_, std::exchange(quiet_, {})); }

    // The edits between these are one step of undo. Groups nest, and the outermost gives the title.
    void beginGroup(const QString& title);
    void endGroup(bool keeps = true);

    // Whether an edit has changed the segments that the file gave.
    bool hasEditedSegments() const { return hasEditedSegments_; }

    // It changes with their transforms, geometry, structure and properties.
    uint64_t segmentRevision() const { return segmentRevision_; }

    // They are not saved. An empty one is removed. This too is quiet.
    void setCallback(SegmentId id, Callbacks::mapped_type callback);
    const std::shared_ptr<const Callbacks>& callbacks() const { return callbacks_; }

    // A draft follows the user's hand. Each takes the place of the last, until an edit settles it or it is dropped.
    void draft(const Change& change);
    void dropDraft();

    // An edit or, while it is not `settled`, a draft.
    void arrange(const QString& title, Arrangement arrangement, bool settled = true);
    void revise(const QString& title, Review review, bool settled = true);

    QUndoStack& undoStack() { return undoStack_; }
    bool hasUnsavedWork() const { return !undoStack_.isClean(); }

    const Selection& selection() const { return selection_; }
    void select(Selection selection);

    // The snapshot's item for each entry of the selection.
    const std::vector<uint32_t>& selectedItems() const;

signals:
    // Items or their elements have come or gone. It comes before sceneChanged().
    void restructured();
    void sceneChanged();
    void drafted();
    void selectionChanged();
    void progressChanged();
    void loadFinished();
    void loadFailed(const QString& sentence);

private:
    class UndoStep;

    void assembleArrivals();
    void finishLoading(Result<> result);
    void indexLargeGeometry();
    void takeBackDraft();
    void deselectCaps();
    void announce();

    WorkerRequest request_;
    Scene scene_;
    mutable Resolver resolver_{scene_};
    Assembler assembler_{scene_};
    ImportReport report_;
    std::vector<NamedView> viewsOfFile_;
    QUndoStack undoStack_;
    Inverse draft_;
    Inverse quiet_;
    uint64_t announced_ = 0;
    uint64_t segmentRevision_ = 0;
    bool owesNews_ = false;
    bool hasEditedSegments_ = false;
    std::shared_ptr<const Callbacks> callbacks_;

    struct Group {
        QString title;
        int serial = 0;
        int depth = 0;
        bool isAbandoned = false;
    } group_;

    std::shared_ptr<Measurer> measurer_;
    Selection selection_;
    mutable std::vector<uint32_t> selectedItems_;
    mutable std::optional<uint64_t> selectedItemsRevision_;
    std::shared_ptr<GeometryIndexes> indexes_ = std::make_shared<GeometryIndexes>();
    std::shared_ptr<std::atomic<int>> indexJobs_ = std::make_shared<std::atomic<int>>(0);
    std::set<const Geometry*> indexed_;
    bool loading_ = true;
    QTimer assembleTimer_;
    std::chrono::steady_clock::time_point started_ = std::chrono::steady_clock::now();
    std::chrono::steady_clock::time_point nextAssembly_;
    std::mutex arrivalsMutex_;
    std::vector<Packet> arrivals_;
    double progress_ = 0;
    std::optional<Result<>> outcome_;
    std::jthread indexer_;
    std::jthread loader_;  // last, so that it stops before the rest is destroyed
};

}  // namespace trammel
