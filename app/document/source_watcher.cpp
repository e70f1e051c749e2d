#include "app/document/source_watcher.h"

#include <QFileInfo>
#include <QSet>
#include <utility>

#include "app/document/requests.h"
#include "core/scene/pathname.h"

namespace trammel {

SourceWatcher::SourceWatcher(const Document& document)
    : document_(document), files_{document.filePath()}, known_(stamps()) {
    constexpr std::chrono::milliseconds kRest{300};
    timer_.setSingleShot(true);
    timer_.setInterval(kRest);
    const auto lookSoon = [this] {
        if (!timer_.isActive()) timer_.start();
    };
    connect(&timer_, &QTimer::timeout, this, &SourceWatcher::look);
    connect(&watcher_, &QFileSystemWatcher::fileChanged, this, lookSoon);
    connect(&watcher_, &QFileSystemWatcher::directoryChanged, this, lookSoon);
    connect(&document, &Document::loadFinished, this, &SourceWatcher::begin);
}

SourceWatcher::Stamps SourceWatcher::stamps() const {
    Stamps all;
    for (const QString& file : files_) {
        if (const QFileInfo info(file); info.exists()) all[file] = {info.size(), info.lastModified()};
    }
    return all;
}

// The model's own stamp is from before it was read, so a change during the reading counts.
void SourceWatcher::begin() {
    if (document_.report().sources.empty() || document_.report().chord) return;
    const std::vector<SourcePacket>& sources = document_.report().sources;
    for (size_t i = 1; i < sources.size(); ++i)
        files_.append(fromPath((document_.request().file.parent_path() / sources[i].file).lexically_normal()));
    last_ = stamps();
    const Stamps before = std::exchange(known_, last_);
    known_.insert(before);
    watch();
    if (known_ != last_) timer_.start();
}

// Many programs save by putting a new file in the old one's place, which ends the watch on that.
void SourceWatcher::watch() {
    QSet<QString> paths;
    for (const QString& file : files_) paths << file << QFileInfo(file).path();
    for (const QString& watched : watcher_.files() + watcher_.directories()) paths.remove(watched);
    paths.removeIf([](const QString& path) { return !QFileInfo::exists(path); });
    if (!paths.empty()) watcher_.addPaths(paths.values());
}

void SourceWatcher::look() {
    // A document that was saved as a review goes by that from then on.
    if (document_.filePath() != files_.front()) return;
    watch();
    const Stamps now = stamps();
    if (std::exchange(last_, now) != now) return timer_.start();
    if (now == known_ || !now.contains(files_.front())) return;
    known_ = now;
    emit changed();
}

bool hasWorkToLose(const Document& document) {
    const Review& review = document.review();
    const Arrangement& arrangement = document.arrangement();
    return document.hasUnsavedWork() &&
           (document.report().chord || document.hasEditedSegments() || !review.windows.empty() ||
            !review.dimensions.empty() || review.views != document.viewsOfFile() || !review.materials.empty() ||
            !review.notes.empty() || !review.studies.empty() || !arrangement.moves.empty() ||
            !arrangement.explosion.directions.empty());
}

void carryOver(const Document& from, Document& to) {
    if (to.report().chord) return;
    to.edit(SourceWatcher::tr("Keep the View"), [&](Transaction& transaction) {
        for (const auto& [path, attributes] : from.scene()[Scene::kModel].overrides) {
            const std::optional<Path> found = findPath(to.scene(), pathnameOf(from.scene(), path));
            for (auto each = attributes.begin(); found && each != attributes.end(); ++each)
                std::ignore = transaction.apply(
                    SetOverride{Scene::kModel, {found->begin() + 1, found->end()}, each->first, each->second});
        }
        Arrangement arrangement{.explosion = from.arrangement().explosion, .section = from.arrangement().section};
        arrangement.explosion.directions.clear();
        Review review = to.review();
        review.frame = from.review().frame;
        review.upright = from.review().upright;
        review.lights = from.review().lights;
        if (arrangement != to.arrangement())
            std::ignore = transaction.apply(SetArrangement{std::make_shared<Arrangement>(arrangement)});
        if (review != to.review()) std::ignore = transaction.apply(SetReview{std::make_shared<Review>(review)});
    });
}

}  // namespace trammel
