#include "plugins/mesh/stl_reader.h"

#include <cstring>

#include <mutex>

#include "core/base/bytes.h"
#include "core/base/parallel.h"
#include "core/base/words.h"
#include "core/system/text_encoding.h"

namespace trammel::meshes {
namespace {

constexpr size_t kTitleSize = 80;
constexpr size_t kHeaderSize = 84;
constexpr size_t kFacetSize = 50;
constexpr size_t kCornersOffset = 12;  // after the normal, which many writers leave at zero or get wrong
constexpr size_t kAttributeOffset = 48;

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

// Most corners repeat one of the last few thousand. Only the others are kept, and welding finds the rest later.
std::vector<Vec3f> readCorners(std::string_view facets, std::span<Triangle> triangles) {
    constexpr int kTableBits = 16;
    std::vector<uint32_t> recent(size_t{1} << kTableBits, kNoIndex);
    std::vector<Vec3f> positions;
    positions.reserve(triangles.size() * 5 / 8);
    for (size_t i = 0; i < triangles.size(); ++i) {
        for (int k = 0; k < 3; ++k) {
            const size_t offset = i * kFacetSize + kCornersOffset + k * sizeof(Vec3f);
            const auto position = valueAt<Vec3f>(facets, offset);
            const uint64_t hash = valueAt<uint64_t>(facets, offset) * 0x9E3779B97F4A7C15ULL +
                                  valueAt<uint64_t>(facets, offset + sizeof(float)) * 0xC2B2AE3D27D4EB4FULL;
            uint32_t& known = recent[hash >> (64 - kTableBits)];
            if (known == kNoIndex || positions[known] != position) {
                known = static_cast<uint32_t>(positions.size());
                positions.push_back(position);
            }
            triangles[i][k] = known;
        }
    }
    return positions;
}

MeshObjects readBinary(std::string_view bytes, size_t count, const MappedFile& file) {
    constexpr size_t kRun = size_t{1} << 18;
    MeshObjects objects(1);
    BareMesh& mesh = objects.front().mesh;
    const Color title = titleColor(bytes.substr(0, kTitleSize));
    mesh.triangles.resize(count);
    std::once_flag isColored;
    std::vector<std::vector<Vec3f>> runs((count + kRun - 1) / kRun);
    const auto trianglesIn = [&](size_t run) {
        return std::span(mesh.triangles).subspan(run * kRun, std::min(kRun, count - run * kRun));
    };
    forEachIndex(runs.size(), 1, [&](size_t run) {
        const std::string_view facets =
            bytes.substr(kHeaderSize + run * kRun * kFacetSize, trianglesIn(run).size() * kFacetSize);
        runs[run] = readCorners(facets, trianglesIn(run));
        for (size_t i = 0; i < facets.size() / kFacetSize; ++i) {
            const auto attribute = valueAt<uint16_t>(facets, i * kFacetSize + kAttributeOffset);
            if (attribute == 0 && !title.isSet()) continue;
            std::call_once(isColored, [&] { mesh.triangleColors.resize(count, kNoColor); });
            mesh.triangleColors[run * kRun + i] = facetColor(attribute, title);
        }
        file.release(facets);
    });
    size_t total = 0;
    for (const std::vector<Vec3f>& positions : runs) total += positions.size();
    mesh.positions.reserve(total);
    for (size_t run = 0; run < runs.size(); ++run) {
        for (Triangle& triangle : trianglesIn(run)) triangle += static_cast<uint32_t>(mesh.positions.size());
        mesh.positions.insert(mesh.positions.end(), runs[run].begin(), runs[run].end());
        runs[run] = std::vector<Vec3f>();
    }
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

Result<MeshObjects> readStl(const MappedFile& file) {
    if (const std::optional<size_t> count = binaryFacetCount(file.bytes()))
        return readBinary(file.bytes(), *count, file);
    std::string storage;
    std::string_view bytes = withoutByteOrderMark(file.bytes(), storage);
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
