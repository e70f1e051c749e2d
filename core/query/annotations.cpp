#include "core/query/annotations.h"

#include <set>

#include "core/base/words.h"

namespace trammel {
namespace {

std::set<SourceNumber> facesNamedBy(const Segment& annotation) {
    std::set<SourceNumber> numbers;
    for (std::string_view rest = propertyOf(annotation, kFacesProperty); !trimmed(rest).empty();) {
        const double number = numberOf(takeWord(rest)).value_or(0);
        if (number > 0 && number < 1e18) numbers.insert(static_cast<SourceNumber>(number));
    }
    return numbers;
}

}  // namespace

std::string_view propertyOf(const Segment& segment, std::string_view name) {
    const auto found = std::ranges::find(segment.properties, name, &Property::name);
    return found != segment.properties.end() ? std::string_view(found->value) : std::string_view();
}

std::vector<uint32_t> annotationsIn(const Snapshot& snapshot, uint32_t top) {
    std::vector<uint32_t> found;
    for (uint32_t i = top; i < snapshot[top].end; ++i) {
        if (snapshot[i].geometry && !snapshot[i].isMatter()) found.push_back(i);
    }
    return found;
}

std::vector<Target> facesOfAnnotation(const Scene& scene, const Snapshot& snapshot, uint32_t annotation) {
    const std::set<SourceNumber> numbers = facesNamedBy(scene.content(snapshot[annotation].segment));
    const uint32_t part = snapshot.partOf(annotation);
    std::vector<Target> faces;
    for (uint32_t i = part; i < snapshot[part].end && !numbers.empty(); ++i) {
        for (uint32_t f = 0; snapshot[i].isMatter() && f < snapshot[i].geometry->shell.faces.size(); ++f) {
            if (numbers.contains(snapshot[i].geometry->shell.faces[f].source))
                faces.push_back({i, {ElementKind::Face, f}});
        }
    }
    return faces;
}

std::vector<uint32_t> annotationsOfFace(const Scene& scene, const Snapshot& snapshot, const Target& face) {
    if (face.element.kind != ElementKind::Face || face.element.onCap || !snapshot[face.item].isMatter()) return {};
    const SourceNumber number = snapshot[face.item].geometry->shell.faces[face.element.index].source;
    std::vector<uint32_t> found = annotationsIn(snapshot, snapshot.partOf(face.item));
    std::erase_if(found,
                  [&](uint32_t i) { return !facesNamedBy(scene.content(snapshot[i].segment)).contains(number); });
    return found;
}

}  // namespace trammel
