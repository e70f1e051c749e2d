#include "core/query/kinship.h"

#include <set>

#include "core/geometry/integrals.h"
#include "core/query/picker.h"

namespace trammel {
namespace {

uint32_t rgbOf(const Item& item, Color own) {
    const Color color =
        own.isSet() && !item.look->beatsFaces(Attribute::Color) ? own : item.look->color(Attribute::Color);
    return color.r << 16 | color.g << 8 | color.b;
}

uint32_t mainRgbOf(const Snapshot& snapshot, uint32_t top) {
    std::map<uint32_t, double> areas{{rgbOf(snapshot[top], kNoColor), 0}};
    for (uint32_t i = top; i < snapshot[top].end; ++i) {
        if (!snapshot[i].geometry) continue;
        const Shell& shell = snapshot[i].geometry->shell;
        for (const Face& face : shell.faces) areas[rgbOf(snapshot[i], face.color)] += meshArea(shell, face.triangles);
    }
    return std::ranges::max_element(areas, {}, [](const auto& entry) { return entry.second; })->first;
}

bool showsSomething(const Snapshot& snapshot, uint32_t top) {
    for (uint32_t i = top; i < snapshot[top].end; ++i) {
        if (isPickable(snapshot[i]) && !snapshot.isWhollyCut(snapshot[i])) return true;
    }
    return false;
}

}  // namespace

std::vector<Target> occurrencesLike(const Scene& scene, const Snapshot& snapshot, std::span<const uint32_t> items) {
    std::set<SegmentId> contents;
    for (const uint32_t item : items) contents.insert(scene.content(snapshot[item].segment).id);
    std::vector<Target> found;
    for (uint32_t i = 1; i < snapshot.size(); ++i) {
        if (contents.contains(scene.content(snapshot[i].segment).id) && showsSomething(snapshot, i))
            found.push_back({i});
    }
    return found;
}

std::vector<Target> coloredLike(const Snapshot& snapshot, const Target& example) {
    const Item& item = snapshot[example.item];
    const bool byFace = example.element.kind == ElementKind::Face;
    const uint32_t wanted =
        byFace ? rgbOf(item, item.geometryOf(example.element)->shell.faces[example.element.index].color)
               : mainRgbOf(snapshot, snapshot.partOf(example.item));
    std::vector<Target> found;
    std::set<uint32_t> parts;
    for (uint32_t i = 1; i < snapshot.size(); ++i) {
        if (!snapshot[i].geometry || !showsSomething(snapshot, i)) continue;
        if (const uint32_t part = snapshot.partOf(i);
            !byFace && parts.insert(part).second && mainRgbOf(snapshot, part) == wanted)
            found.push_back({part});
        const std::vector<Face>& faces = snapshot[i].geometry->shell.faces;
        for (uint32_t f = 0; byFace && f < faces.size(); ++f) {
            if (rgbOf(snapshot[i], faces[f].color) == wanted) found.push_back({i, {ElementKind::Face, f}});
        }
    }
    return found;
}

}  // namespace trammel
