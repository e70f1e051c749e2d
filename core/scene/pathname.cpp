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
    size_t ordinal = 1;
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
    rest.remove_prefix(i);
    if (rest.starts_with('[')) {
        const auto [end, error] = std::from_chars(rest.begin() + 1, rest.end(), step.ordinal);
        if (error != std::errc() || end == rest.end() || *end != ']') return std::nullopt;
        rest = {end + 1, rest.end()};
    }
    return step;
}

}  // namespace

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
