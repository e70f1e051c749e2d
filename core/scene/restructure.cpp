#include "core/scene/restructure.h"

#include <functional>
#include <ranges>

#include "core/base/refusal.h"
#include "core/review/review.h"

namespace trammel {
namespace {

Path belowModel(const Path& path) {
    return path.size() > 1 && path[0] == Scene::kModel ? Path(path.begin() + 1, path.end()) : Path{SegmentId::None};
}

using Copies = std::map<SegmentId, SegmentId>;
using Rerouting = std::function<void(Path&)>;

// Steps beyond an include are not copied, and keep their ids.
void leadThrough(const Copies& copies, const Scene& scene, std::span<SegmentId> steps) {
    for (SegmentId& step : steps) {
        if (!copies.contains(step)) return;
        step = copies.at(step);
        if (scene[step].isInclude()) return;
    }
}

void rerouteOverrides(Transaction& transaction, SegmentId holder, const std::function<bool(Path&)>& follow) {
    for (const auto& [path, settings] : auto(transaction.scene()[holder].overrides)) {
        Path now = path;
        const bool isKept = follow(now);
        for (auto each = settings.begin(); (!isKept || now != path) && each != settings.end(); ++each) {
            orRefuse(transaction.apply(SetOverride{holder, path, each->first, std::nullopt}));
            if (isKept) orRefuse(transaction.apply(SetOverride{holder, now, each->first, each->second}));
        }
    }
}

// Reroutes the paths that start below the model, and drops those that then lead nowhere.
class PathKeeper {
public:
    explicit PathKeeper(Transaction& transaction, Rerouting reroute = {})
        : transaction_(transaction), scene_(transaction.scene()), reroute_(std::move(reroute)) {}

    void run() {
        std::vector<Edit> edits;
        rerouteOverrides(transaction_, Scene::kModel, [&](Path& path) { return follow(path); });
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
        if (reroute_) reroute_(path);
        return leadsSomewhere(scene_, path, Scene::kModel);
    }

    template <class T>
    void follow(std::map<Path, T>& values) const {
        for (auto& [before, value] : std::exchange(values, {})) {
            if (Path path = before; follow(path)) values.emplace(std::move(path), std::move(value));
        }
    }

    template <class T>
    void followShown(std::vector<T>& showers) const {
        for (T& each : std::exchange(showers, {})) {
            if (follow(each.shows)) showers.push_back(std::move(each));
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
        for (Note& note : std::exchange(review.notes, {})) {
            if (follow(note.mark.path)) review.notes.push_back(std::move(note));
        }
        for (Study& study : std::exchange(review.studies, {})) {
            const auto leads = [&](Path& path) { return follow(path); };
            if (std::ranges::all_of(study.first, leads) && std::ranges::all_of(study.second, leads))
                review.studies.push_back(std::move(study));
        }
        followShown(review.windows);
        followShown(review.layouts);
        for (Layout& layout : review.layouts) followShown(layout.windows);
        for (PinnedMeasurement& pinned : std::exchange(review.dimensions, {})) {
            if (std::ranges::all_of(pinned.marks, [&](Mark& mark) { return follow(mark.path); }))
                review.dimensions.push_back(std::move(pinned));
        }
    }

    Transaction& transaction_;
    const Scene& scene_;
    Rerouting reroute_;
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

Copies copySubtree(Transaction& transaction, SegmentId top, SegmentId parent) {
    const Scene& scene = transaction.scene();
    Copies copies;
    for (const SegmentId id : subtreeOf(scene, top)) {
        Segment copy = scene[id];
        copy.parent = id == top ? parent : copies[copy.parent];
        copy.children.clear();
        copies[id] = orRefuse(transaction.add(std::move(copy)));
    }
    for (const SegmentId copy : std::views::values(copies)) {
        if (!scene[copy].isInclude())
            rerouteOverrides(transaction, copy, [&](Path& path) { return leadThrough(copies, scene, path), true; });
    }
    return copies;
}

Path copyInto(Transaction& transaction, const Path& path, Path parent) {
    const Scene& scene = transaction.scene();
    checkEditable(scene, path, parent);
    const Mat4 world = placementOf(scene, path);
    const Copies copies = copySubtree(transaction, path.back(), scene.content(parent.back()).id);
    const Path from = belowModel(path);
    for (const auto& [steps, settings] : auto(scene[Scene::kModel].overrides)) {
        if (!startsWith(steps, from) || parent[0] != Scene::kModel) continue;
        Path to(parent.begin() + 1, parent.end());
        to.append_range(std::span(steps).subspan(from.size() - 1));
        leadThrough(copies, scene, std::span(to).subspan(parent.size() - 1));
        for (const auto& [attribute, setting] : settings)
            orRefuse(transaction.apply(SetOverride{Scene::kModel, to, attribute, setting}));
    }
    parent.push_back(copies.at(path.back()));
    orRefuse(placeOccurrence(transaction, parent, world));
    return parent;
}

// For the include that is the step `at`. The steps after it are rerouted too.
void unshareStep(Transaction& transaction, Path& path, size_t at) {
    const Scene& scene = transaction.scene();
    Segment include = scene[path[at]];
    if (!include.isInclude() ||
        (scene.includersOf(include.target).size() == 1 && scene[include.target].parent == Scene::kLibrary))
        return;
    const Copies copies = copySubtree(transaction, include.target, Scene::kLibrary);
    const std::vector<SegmentId>& siblings = scene[include.parent].children;
    const auto place = static_cast<size_t>(std::ranges::find(siblings, include.id) - siblings.begin());
    include.target = copies.at(include.target);
    orRefuse(transaction.apply(EraseSegment{include.id}));
    orRefuse(transaction.apply(InsertSegment{std::move(include), place}));
    const auto reroutingBelow = [&](size_t holder) {
        return [&, prefix = Path(std::from_range, std::span(path).subspan(holder + 1, at - holder))](Path& steps) {
            if (startsWith(steps, prefix)) leadThrough(copies, scene, std::span(steps).subspan(prefix.size()));
            return true;
        };
    };
    for (size_t holder = 1; holder <= at; ++holder) {
        for (const SegmentId id : {path[holder], scene.content(path[holder]).id})
            rerouteOverrides(transaction, id, reroutingBelow(holder));
    }
    if (path[0] == Scene::kModel) PathKeeper(transaction, reroutingBelow(0)).run();
    leadThrough(copies, scene, std::span(path).subspan(at + 1));
}

void unshareBelow(Transaction& transaction, Path& path) {
    for (const SegmentId child : auto(transaction.scene().content(path.back()).children)) {
        path.push_back(child);
        unshareStep(transaction, path, path.size() - 1);
        unshareBelow(transaction, path);
        path.pop_back();
    }
}

Path moveInto(Transaction& transaction, const Path& path, Path parent, size_t position) {
    const Scene& scene = transaction.scene();
    checkEditable(scene, path, parent);
    if (std::ranges::any_of(subtreeOf(scene, path.back()), [&](SegmentId id) { return scene.isUsedAsStyle(id); }))
        refuse("a style cannot be moved");
    const Mat4 world = placementOf(scene, path);
    orRefuse(transaction.apply(MoveSegment{path.back(), scene.content(parent.back()).id, position}));
    parent.push_back(path.back());
    PathKeeper(transaction, [from = belowModel(path), to = belowModel(parent)](Path& steps) {
        if (!startsWith(steps, from)) return;
        steps.erase(steps.begin(), steps.begin() + std::ssize(from));
        steps.insert_range(steps.begin(), to);
    }).run();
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

Result<Path> unshareOccurrence(Transaction& transaction, const Path& path) {
    if (path.empty() || !leadsSomewhere(transaction.scene(), path)) return fail("the segment does not exist");
    return restructure(transaction, [&](Transaction& inner) {
        Path now = path;
        for (size_t at = 1; at < now.size(); ++at) unshareStep(inner, now, at);
        unshareBelow(inner, now);
        return now;
    });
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
