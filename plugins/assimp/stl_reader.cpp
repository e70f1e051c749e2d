#include "plugins/assimp/stl_reader.h"

#include <cstring>

#include "plugins/assimp/words.h"

namespace trammel::meshes {
namespace {

constexpr size_t kTitleSize = 80;
constexpr size_t kHeaderSize = 84;
constexpr size_t kFacetSize = 50;
constexpr size_t kCornersOffset = 12;  // after the normal, which many writers leave at zero or get wrong
constexpr size_t kAttributeOffset = 48;

template <class T>
T valueAt(std::string_view bytes, size_t offset) {
    T value{};
    std::memcpy(&value, bytes.data() + offset, sizeof value);
    return value;
}

void addFacets(BareMesh& mesh) {
    mesh.triangles.reserve(mesh.positions.size() / 3);
    for (uint32_t i = 0; i < mesh.positions.size(); i += 3) mesh.triangles.emplace_back(i, i + 1, i + 2);
}

// The colour after "COLOR=" in the title, by which Materialise's files are known.
Color titleColor(std::string_view title) {
    constexpr std::string_view kLabel = "COLOR=";
    const size_t label = title.find(kLabel);
    if (label == std::string_view::npos || label + kLabel.size() + sizeof(Color) > title.size()) return kNoColor;
    return valueAt<Color>(title, label + kLabel.size()).withAlpha(255);
}

// Five bits a channel. Materialise has red lowest, and sets the top bit for "no colour"; others have both reversed.
Color facetColor(uint16_t attribute, Color title) {
    const auto channel = [&](int shift) { return (attribute >> shift & 31) / 31.0; };
    const bool topBit = attribute >> 15 != 0;
    if (!title.isSet()) return topBit ? Color::fromFractions(channel(10), channel(5), channel(0)) : kNoColor;
    return topBit || attribute == 0 ? title : Color::fromFractions(channel(0), channel(5), channel(10));
}

// Nothing unless the bytes hold as many facets as their header says. Text there would read as a count of 150 million.
std::optional<size_t> binaryFacetCount(std::string_view bytes) {
    if (bytes.size() < kHeaderSize) return std::nullopt;
    const size_t stated = valueAt<uint32_t>(bytes, kTitleSize);
    const size_t room = bytes.size() - kHeaderSize;
    if (stated == 0 && room % kFacetSize == 0) return room / kFacetSize;  // a writer that could not seek back
    return stated > 0 && stated <= room / kFacetSize ? std::optional(stated) : std::nullopt;
}

MeshObjects readBinary(std::string_view bytes, size_t count) {
    MeshObjects objects(1);
    BareMesh& mesh = objects.front().mesh;
    const Color title = titleColor(bytes.substr(0, kTitleSize));
    mesh.positions.resize(3 * count);
    mesh.triangleColors.resize(count);
    for (size_t i = 0; i < count; ++i) {
        const size_t start = kHeaderSize + i * kFacetSize;
        std::memcpy(&mesh.positions[3 * i], bytes.data() + start + kCornersOffset, 3 * sizeof(Vec3f));
        mesh.triangleColors[i] = facetColor(valueAt<uint16_t>(bytes, start + kAttributeOffset), title);
    }
    addFacets(mesh);
    return objects;
}

// Reads on from the word "solid" to the end of the line of its "endsolid".
Result<MeshObject> takeSolid(std::string_view& text) {
    constexpr std::string_view kEnd = "endsolid";
    MeshObject solid{std::string(trimmed(takeLine(text)))};
    std::vector<Vec3> corners;
    for (std::string_view word = takeWord(text); !word.empty(); word = takeWord(text)) {
        const size_t facet = corners.size() / 3 + 1;
        if (isKeyword(word, "vertex")) {
            Vec3& corner = corners.emplace_back();
            for (int axis = 0; axis < 3; ++axis) {
                const std::optional<double> number = numberOf(takeWord(text));
                if (!number) return fail("it is cut short or damaged at facet {}", facet);
                corner[axis] = *number;
            }
        }
        std::string_view ahead = text;
        const bool endsSolid =
            isKeyword(word, "end") ? isKeyword(takeWord(ahead), "solid") : isKeyword(word.substr(0, kEnd.size()), kEnd);
        if ((endsSolid || isKeyword(word, "endloop")) && corners.size() % 3 != 0)
            return fail("facet {} does not have three corners", facet);
        if (!endsSolid) continue;
        takeLine(text);
        setPositions(solid.mesh, corners);
        addFacets(solid.mesh);
        return solid;
    }
    return fail("it is cut short after facet {}", corners.size() / 3);
}

}  // namespace

Result<MeshObjects> readStl(std::string_view bytes) {
    if (const std::optional<size_t> count = binaryFacetCount(bytes)) return readBinary(bytes, *count);
    const bool isText = bytes.substr(0, kHeaderSize).find('\0') == std::string_view::npos;
    MeshObjects solids;
    for (std::string_view word = takeWord(bytes); isText && !word.empty(); word = takeWord(bytes)) {
        if (!isKeyword(word, "solid")) {
            if (isKeyword(word, "facet") || isKeyword(word, std::string_view("solid").substr(0, word.size())))
                return fail("it is cut short or damaged after solid {}", solids.size());
            takeLine(bytes);
            continue;
        }
        Result<MeshObject> solid = takeSolid(bytes);
        if (!solid) return fail(solid.error());
        solids.push_back(std::move(*solid));
    }
    if (solids.empty()) return fail("it is cut short, or is no STL file");
    return solids;
}

}  // namespace trammel::meshes
