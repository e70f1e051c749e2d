// Boxes, elevation grids and extrusions.
#include "core/base/refusal.h"
#include "plugins/vrml/shapes.h"
#include "plugins/vrml/transforms.h"

namespace trammel::vrml {
namespace {

constexpr double kMostSweptPoints = 50e6;

void addPoint(FaceSet& set, const Vec3& point) {
    set.points.insert(set.points.end(), {point.x, point.y, point.z});
}

void addQuad(FaceSet& set, const std::array<size_t, 4>& corners) {
    set.indices.insert(set.indices.end(), corners.begin(), corners.end());
    set.indices.push_back(-1);
}

// The plane of the cross-section at each point of the spine, as the specification derives it.
std::vector<Mat3> framesAlong(std::span<const Vec3> spine) {
    const size_t last = spine.size() - 1;
    const bool isClosed = spine.front() == spine.back() && last > 1;
    std::vector<Vec3> ys(spine.size());
    std::vector<Vec3> zs(spine.size());
    for (size_t i = 0; i <= last; ++i) {
        const Vec3& before = i > 0 ? spine[i - 1] : spine[isClosed ? last - 1 : 0];
        const Vec3& after = i < last ? spine[i + 1] : spine[isClosed ? 1 : last];
        ys[i] = normalizedOr(after - before, i > 0 ? ys[i - 1] : Vec3(0, 1, 0));
        const Vec3 z = glm::cross(normalizedOr(after - spine[i], Vec3(0)), normalizedOr(before - spine[i], Vec3(0)));
        zs[i] = glm::length(z) > 1e-9 ? glm::normalize(z) : Vec3(0);
    }
    const auto known = std::ranges::find_if(zs, [](const Vec3& z) { return z != Vec3(0); });
    const Vec3 axis = glm::cross(Vec3(0, 1, 0), ys[0]);
    const std::array turn{axis.x, axis.y, axis.z, std::acos(std::clamp(ys[0].y, -1.0, 1.0))};
    Vec3 z = known != zs.end() ? *known : ys[0].y <= -1 ? Vec3(0, 0, -1) : Vec3(rotationOf(turn, 1)[2]);
    std::vector<Mat3> frames(spine.size());
    for (size_t i = 0; i <= last; ++i) {
        if (zs[i] != Vec3(0)) z = glm::dot(zs[i], z) < 0 ? -zs[i] : zs[i];
        frames[i] = Mat3(glm::cross(ys[i], z), ys[i], z);
    }
    return frames;
}

}  // namespace

FaceSet boxOf(const Node& node) {
    const Vec3 half = node.vector("size", Vec3(2)) / 2.0;
    FaceSet set{{}, {0, 2, 3, 1, -1, 4, 5, 7, 6, -1, 0, 1, 5, 4, -1, 2, 6, 7, 3, -1, 0, 4, 6, 2, -1, 1, 3, 7, 5, -1}};
    for (int i = 0; i < 8; ++i) addPoint(set, Box{-half, half}.corner(i));
    return set;
}

FaceSet gridOf(const Node& node) {
    const std::span heights = node.numbers("height");
    const double across = node.number("xDimension", 0);
    const double along = node.number("zDimension", 0);
    if (!(across >= 2 && along >= 2)) return {};
    if (across * along > static_cast<double>(heights.size())) refuse("it is damaged: an elevation grid lacks heights");
    const auto columns = static_cast<size_t>(across);
    FaceSet set;
    for (size_t row = 0; row < static_cast<size_t>(along); ++row) {
        for (size_t column = 0, i = row * columns; column < columns; ++column, ++i) {
            addPoint(set, {static_cast<double>(column) * node.number("xSpacing", 1), heights[i],
                           static_cast<double>(row) * node.number("zSpacing", 1)});
            if (row > 0 && column > 0) addQuad(set, {i - columns - 1, i - 1, i, i - columns});
        }
    }
    return set;
}

FaceSet extrusionOf(const Node& node, double radians) {
    static constexpr std::array<double, 10> kSquare{1, 1, 1, -1, -1, -1, -1, 1, 1, 1};
    const std::span section =
        node.fields.contains("crossSection") ? node.numbers("crossSection") : std::span<const double>(kSquare);
    std::vector<Vec3> spine;
    for (std::span rest = node.numbers("spine"); rest.size() >= 3; rest = rest.subspan(3))
        spine.emplace_back(rest[0], rest[1], rest[2]);
    if (spine.size() < 2) spine = {{0, 0, 0}, {0, 1, 0}};
    const size_t width = section.size() / 2;
    if (width < 2) return {};
    if (static_cast<double>(width) * static_cast<double>(spine.size()) > kMostSweptPoints)
        refuse("an extrusion has more than {} million points", kMostSweptPoints / 1e6);
    const auto entryOf = [&](const char* field, size_t size, size_t i) {
        const std::span values = node.numbers(field);
        return values.size() < size ? values.first(0)
                                    : values.subspan(std::min(i, values.size() / size - 1) * size, size);
    };
    FaceSet set;
    const std::vector<Mat3> frames = framesAlong(spine);
    for (size_t i = 0; i < spine.size(); ++i) {
        const std::span scale = entryOf("scale", 2, i);
        const Mat3 frame = frames[i] * Mat3(rotationOf(entryOf("orientation", 4, i), radians));
        for (size_t k = 0, at = i * width; k < width; ++k, ++at) {
            addPoint(set, spine[i] + frame * (Vec3(section[2 * k], 0, section[2 * k + 1]) *
                                              (scale.empty() ? Vec3(1) : Vec3(scale[0], 1, scale[1]))));
            if (i > 0 && k > 0) addQuad(set, {at - width - 1, at - width, at, at - 1});
        }
    }
    const size_t distinct =
        width - (section[0] == section[2 * width - 2] && section[1] == section[2 * width - 1] ? 1 : 0);
    for (const bool isEnd : {false, true}) {
        if (node.number(isEnd ? "endCap" : "beginCap", 1) == 0) continue;
        for (size_t k = 0; k < distinct; ++k)
            set.indices.push_back(static_cast<double>(isEnd ? (spine.size() - 1) * width + k : distinct - 1 - k));
        set.indices.push_back(-1);
    }
    return set;
}

}  // namespace trammel::vrml
