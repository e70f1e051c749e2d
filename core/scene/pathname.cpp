#include "core/scene/pathname.h"

#include <algorithm>
#include <charconv>

namespace trammel {
namespace {

std::string stepName(const Scene& scene, SegmentId id) {
    const std::string& name = scene.displayName(id);
    std::string step = "/";
    for (const char c : name) {
        if (c == '/' || c == '[' || c == '\\') step += '\\';
        step += c;
    }
    const std::vector<SegmentId>& siblings = scene[scene[id].parent].children;
    const auto namesakes = std::count_if(siblings.begin(), std::ranges::find(siblings, id),
                                         [&](SegmentId other) { return scene.displayName(other) == name; });
    return namesakes > 0 || name.empty() ? fmt::format("{}[{}]", step, namesakes + 1) : step;
}

struct Step {
    std::string name;
    size_t ordinal = 0;  // if none is given
    std::string glob;    // the name as it was written
};

// Takes "/name" or "/name[n]" off the front of `rest`.
std::optional<Step> takeStep(std::string_view& rest) {
    if (rest.front() != '/') return std::nullopt;
    Step step;
    size_t i = 1;
    for (; i < rest.size() && rest[i] != '/' && rest[i] != '['; ++i) {
        if (rest[i] == '\\' && i + 1 < rest.size()) ++i;
        step.name += rest[i];
    }
    step.glob = rest.substr(1, i - 1);
    rest.remove_prefix(i);
    if (rest.starts_with('[')) {
        const auto [end, error] = std::from_chars(rest.begin() + 1, rest.end(), step.ordinal);
        if (error != std::errc() || step.ordinal == 0 || end == rest.end() || *end != ']') return std::nullopt;
        rest = {end + 1, rest.end()};
    }
    return step;
}

bool matches(std::string_view glob, std::string_view name) {
    std::optional<std::pair<std::string_view, std::string_view>> retry;  // after the last star
    while (!name.empty()) {
        const size_t escape = glob.size() > 1 && glob[0] == '\\' ? 1 : 0;
        if (glob.starts_with('*')) {
            glob.remove_prefix(1);
            retry = {glob, name};
        } else if (glob.starts_with('?') || (!glob.empty() && glob[escape] == name[0])) {
            const bool isAny = glob[0] == '?';
            glob.remove_prefix(1 + escape);
            do name.remove_prefix(1);
            while (isAny && !name.empty() && (name[0] & 0xC0) == 0x80);
        } else if (retry) {
            retry->second.remove_prefix(1);
            std::tie(glob, name) = *retry;
        } else {
            return false;
        }
    }
    return glob.find_first_not_of('*') == std::string_view::npos;
}

// `reached` says for each count of steps whether the path so far matches that many.
void search(const Scene& scene, std::span<const Step> steps, std::vector<bool> reached, Path& path,
            std::vector<Path>& found) {
    for (size_t i = 0; i < steps.size(); ++i) reached[i + 1] = reached[i + 1] || (reached[i] && steps[i].glob == "**");
    if (reached.back() && !path.empty()) found.push_back(path);
    if (std::find(reached.begin(), reached.end() - 1, true) == reached.end() - 1) return;
    std::vector<size_t> counts(steps.size());
    for (const SegmentId child : scene.content(path.empty() ? Scene::kRoot : path.back()).children) {
        std::vector<bool> next(reached.size());
        for (size_t i = 0; i < steps.size(); ++i) {
            if (!reached[i] || !matches(steps[i].glob, scene.displayName(child))) continue;
            if (steps[i].ordinal == 0 || ++counts[i] == steps[i].ordinal)
                next[steps[i].glob == "**" ? i : i + 1] = true;
        }
        path.push_back(child);
        search(scene, steps, std::move(next), path, found);
        path.pop_back();
    }
}

}  // namespace

std::vector<Path> findPaths(const Scene& scene, std::string_view pattern) {
    std::vector<Step> steps;
    while (!pattern.empty() && pattern != "/") {
        std::optional<Step> step = takeStep(pattern);
        if (!step) return {};
        steps.push_back(std::move(*step));
    }
    std::vector<bool> reached{true};
    reached.resize(steps.size() + 1);
    std::vector<Path> found;
    Path path;
    search(scene, steps, reached, path, found);
    return found;
}

std::string pathnameOf(const Scene& scene, const Path& path, SegmentId from) {
    std::string pathname;
    for (SegmentId id = from; id != Scene::kRoot; id = scene[id].parent) pathname.insert(0, stepName(scene, id));
    for (const SegmentId id : path) pathname += stepName(scene, id);
    return pathname.empty() ? "/" : pathname;
}

std::optional<Path> findPath(const Scene& scene, std::string_view pathname) {
    Path path;
    while (!pathname.empty() && pathname != "/") {
        std::optional<Step> step = takeStep(pathname);
        if (!step) return std::nullopt;
        step->ordinal = std::max<size_t>(step->ordinal, 1);
        const std::vector<SegmentId>& children = scene.content(path.empty() ? Scene::kRoot : path.back()).children;
        const auto child = std::ranges::find_if(
            children, [&](SegmentId id) { return scene.displayName(id) == step->name && --step->ordinal == 0; });
        if (child == children.end()) return std::nullopt;
        path.push_back(*child);
    }
    return path;
}

SegmentKey findSegment(const Scene& scene, std::string_view pathname) {
    const std::optional<Path> path = findPath(scene, pathname);
    if (!path) return {};
    return scene.keyOf(path->empty() ? Scene::kRoot : path->back());
}

}  // namespace trammel
