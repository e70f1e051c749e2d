#include "core/scene/restructure.h"

#include <functional>

#include "core/base/refusal.h"
#include "core/review/review.h"

namespace trammel {
namespace {

Path belowModel(const Path& path) {
    return path.size() > 1 && path[0] == Scene::kModel ? Path(path.begin() + 1, path.end()) : Path{SegmentId::None};
}

// Carries the paths at and below `from` to `to`, and drops those that lead nowhere. All start below the model.
class PathKeeper {
public:
    explicit PathKeeper(Transaction& transaction, Path from = {SegmentId::None}, Path to = {})
        : transaction_(transaction), scene_(transaction.scene()), from_(std::move(from)), to_(std::move(to)) {}

    void run() {
        std::vector<Edit> edits;
        for (const auto& [path, settings] : scene_[Scene::kModel].overrides) {
            Path now = path;
            const bool isKept = follow(now);
            for (auto each = settings.begin(); (!isKept || now != path) && each != settings.end(); ++each) {
                edits.emplace_back(SetOverride{Scene::kModel, path, each->first, std::nullopt});
                if (isKept) edits.emplace_back(SetOverride{Scene::kModel, now, each->first, each->second});
            }
        }
        Arrangement arrangement = *scene_.arrangement();
        follow(arrangement);
        if (arrangement != *scene_.arrangement())
            edits.emplace_back(SetArrangement{std::make_shared<Arrangement>(arrangement)});
        Review review = *scene_.review();
        follow(review);
        if (review != *scene_.review()) edits.emplace_back(SetReview{std::make_shared<Review>(review)});
        for (Edit& edit : edits) orRefuse(transaction_.apply(std::move(edit)));
    }

private:
    bool follow(Path& path) const {
        if (startsWith(path, from_)) {
            path.erase(path.begin(), path.begin() + std::ssize(from_));
            path.insert(path.begin(), to_.begin(), to_.end());
        }
        return leadsSomewhere(scene_, path, Scene::kModel);
    }

    template <class T>
    void follow(std::map<Path, T>& values) const {
        for (auto& [before, value] : std::exchange(values, {})) {
            if (Path path = before; follow(path)) values.emplace(std::move(path), std::move(value));
        }
    }

    void follow(Arrangement& arrangement) const {
        follow(arrangement.moves);
        follow(arrangement.explosion.directions);
    }

    void follow(Review& review) const {
        follow(review.materials);
        for (NamedView& view : review.views) {
            follow(view.arrangement);
            follow(view.overrides);
        }
        for (Window& window : std::exchange(review.windows, {})) {
            if (follow(window.shows)) review.windows.push_back(std::move(window));
        }
        for (PinnedMeasurement& pinned : std::exchange(review.dimensions, {})) {
            if (std::ranges::all_of(pinned.marks, [&](Mark& mark) { return follow(mark.path); }))
                review.dimensions.push_back(std::move(pinned));
        }
    }

    Transaction& transaction_;
    const Scene& scene_;
    Path from_;
    Path to_;
};

std::vector<SegmentId> subtreeOf(const Scene& scene, SegmentId id) {
    std::vector<SegmentId> all{id};
    for (size_t i = 0; i < all.size(); ++i) all.append_range(scene[all[i]].children);
    return all;
}

void checkEditable(const Scene& scene, const Path& path, const Path& parent) {
    if (!leadsSomewhere(scene, path) || !leadsSomewhere(scene, parent)) refuse("the segment does not exist");
    if (path.size() < 2 || parent.empty()) refuse("the roots of the scene are fixed");
}

Path copyInto(Transaction& transaction, const Path& path, Path parent) {
    const Scene& scene = transaction.scene();
    checkEditable(scene, path, parent);
    const Mat4 world = placementOf(scene, path);
    const std::vector<SegmentId> originals = subtreeOf(scene, path.back());
    std::map<SegmentId, SegmentId> copies;
    for (const SegmentId id : originals) {
        Segment copy = scene[id];
        copy.parent = id == path.back() ? scene.content(parent.back()).id : copies[copy.parent];
        copy.children.clear();
        copy.overrides.clear();
        copies[id] = orRefuse(transaction.add(std::move(copy)));
    }
    // Steps beyond an include are not copied, and keep their ids.
    const auto copyOverride = [&](SegmentId holder, Path to, std::span<const SegmentId> steps, SegmentId top,
                                  const AttributeSet& settings) {
        for (bool isCopied = !scene[top].isInclude(); const SegmentId step : steps) {
            isCopied = isCopied && copies.contains(step);
            to.push_back(isCopied ? copies[step] : step);
            isCopied = isCopied && !scene[step].isInclude();
        }
        for (const auto& [attribute, setting] : settings)
            orRefuse(transaction.apply(SetOverride{holder, to, attribute, setting}));
    };
    for (const SegmentId id : originals) {
        for (const auto& [steps, settings] : auto(scene[id].overrides))
            copyOverride(copies[id], {}, steps, id, settings);
    }
    parent.push_back(copies[path.back()]);
    const Path from = belowModel(path);
    for (const auto& [steps, settings] : auto(scene[Scene::kModel].overrides)) {
        if (startsWith(steps, from) && parent[0] == Scene::kModel)
            copyOverride(Scene::kModel, belowModel(parent), std::span(steps).subspan(from.size()), path.back(),
                         settings);
    }
    orRefuse(placeOccurrence(transaction, parent, world));
    return parent;
}

Path moveInto(Transaction& transaction, const Path& path, Path parent, size_t position) {
    const Scene& scene = transaction.scene();
    checkEditable(scene, path, parent);
    if (std::ranges::any_of(subtreeOf(scene, path.back()), [&](SegmentId id) { return scene.isUsedAsStyle(id); }))
        refuse("a style cannot be moved");
    const Mat4 world = placementOf(scene, path);
    orRefuse(transaction.apply(MoveSegment{path.back(), scene.content(parent.back()).id, position}));
    parent.push_back(path.back());
    PathKeeper(transaction, belowModel(path), belowModel(parent)).run();
    orRefuse(placeOccurrence(transaction, parent, world));
    return parent;
}

Path groupInto(Transaction& transaction, std::vector<Path> paths, std::string name) {
    const Scene& scene = transaction.scene();
    if (paths.empty()) refuse("there is nothing to group");
    std::ranges::sort(paths);
    paths.erase(std::unique(paths.begin(), paths.end(), [](const Path& a, const Path& b) { return startsWith(b, a); }),
                paths.end());
    Path parent = paths[0];
    for (const Path& path : paths) {
        checkEditable(scene, path, path);
        while (parent.size() >= path.size() || !startsWith(path, parent)) parent.pop_back();
    }
    if (parent.empty()) refuse("they have no common root");
    const Segment& holder = scene.content(parent.back());
    const auto place = std::ranges::find(holder.children, paths[0][parent.size()]) - holder.children.begin();
    parent.push_back(static_cast<SegmentId>(scene.idLimit()));
    orRefuse(transaction.apply(InsertSegment{{.id = parent.back(), .parent = holder.id, .name = std::move(name)},
                                             static_cast<size_t>(place)}));
    for (const Path& path : paths) {
        // Two occurrences of one segment move as one.
        if (leadsSomewhere(scene, path)) moveInto(transaction, path, parent, InsertSegment::kAtEnd);
    }
    return parent;
}

void deleteAll(Transaction& transaction, std::span<const Path> paths) {
    const Scene& scene = transaction.scene();
    for (const Path& path : paths) checkEditable(scene, path, path);
    for (const Path& path : paths) {
        if (scene.find(path.back()) == nullptr) continue;
        std::vector<SegmentId> includers;
        for (const SegmentId id : subtreeOf(scene, path.back())) includers.append_range(scene.includersOf(id));
        for (const SegmentId id : includers) orRefuse(transaction.remove(id));
        orRefuse(transaction.remove(path.back()));
    }
    PathKeeper(transaction).run();
}

// Whole or not at all.
Result<Path> restructure(Transaction& outer, const std::function<Path(Transaction&)>& change) {
    Path path;
    return outer.nest([&](Transaction& transaction) { return catchRefusal([&] { path = change(transaction); }); })
        .transform([&] { return path; });
}

}  // namespace

bool leadsSomewhere(const Scene& scene, const Path& path, SegmentId from) {
    for (const SegmentId step : path) {
        const Segment* segment = scene.find(step);
        if (segment == nullptr || segment->parent != scene.content(from).id) return false;
        from = step;
    }
    return true;
}

Mat4 placementOf(const Scene& scene, const Path& path) {
    Mat4 world(1);
    Path walked;
    for (const SegmentId step : path) {
        walked.push_back(step);
        const std::map<Path, Mat4>& moves = scene.arrangement()->moves;
        if (const auto move = moves.find(belowModel(walked)); move != moves.end()) world *= move->second;
        world *= scene[step].transform;
        if (scene[step].isInclude()) world *= scene.content(step).transform;
    }
    return world;
}

Result<> placeOccurrence(Transaction& transaction, const Path& path, const Mat4& world) {
    const Scene& scene = transaction.scene();
    const Mat4 present = placementOf(scene, path);
    if (present == world) return {};
    const Segment& step = scene[path.back()];
    const Mat4 target = step.isInclude() ? scene.content(step.id).transform : Mat4(1);
    Mat4 transform = step.transform * target * glm::inverse(present) * world * glm::inverse(target);
    transform = fromAxes(transform[0], transform[1], transform[2], transform[3]);
    return transaction.apply(SetTransform{step.id, transform});
}

Result<Path> copyOccurrence(Transaction& transaction, const Path& path, const Path& parent) {
    return restructure(transaction, [&](Transaction& inner) { return copyInto(inner, path, parent); });
}

Result<Path> moveOccurrence(Transaction& transaction, const Path& path, const Path& parent, size_t position) {
    return restructure(transaction, [&](Transaction& inner) { return moveInto(inner, path, parent, position); });
}

Result<Path> groupOccurrences(Transaction& transaction, std::vector<Path> paths, std::string name) {
    return restructure(transaction,
                       [&](Transaction& inner) { return groupInto(inner, std::move(paths), std::move(name)); });
}

Result<> deleteOccurrences(Transaction& transaction, std::span<const Path> paths) {
    return transaction.nest([&](Transaction& inner) { return catchRefusal([&] { deleteAll(inner, paths); }); });
}

Result<> replaceGeometry(Transaction& transaction, SegmentId id, GeometryPtr geometry) {
    const Scene& scene = transaction.scene();
    if (auto set = transaction.apply(SetGeometry{id, std::move(geometry)}); !set || scene.review()->dimensions.empty())
        return set;
    auto review = std::make_shared<Review>(*scene.review());
    const auto isOnIt = [&](const Mark& mark) {
        return !mark.path.empty() && scene.content(mark.path.back()).id == id;
    };
    const auto restsOnIt = [&](const PinnedMeasurement& pinned) { return std::ranges::any_of(pinned.marks, isOnIt); };
    return std::erase_if(review->dimensions, restsOnIt) > 0 ? transaction.apply(SetReview{review}) : Result<>();
}

}  // namespace trammel
