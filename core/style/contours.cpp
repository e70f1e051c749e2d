#include "core/style/contours.h"

#include <array>

namespace trammel {
namespace {

constexpr Color kNoValue = Color::fromHex(0x9A9A9A);

const Scalars* findIn(const std::vector<Scalars>& all, std::string_view name) {
    const auto found = std::ranges::find(all, name, &Scalars::name);
    return found != all.end() ? &*found : nullptr;
}

class Contourer {
public:
    Contourer(const Geometry& geometry, const ColorScale& scale)
        : from_(geometry.shell),
          scale_(scale),
          map_(ColorMap::parse(scale.map).value()),
          slabs_(scale.bands > 0 ? scale.bands : static_cast<uint32_t>(map_.stops.size()) - 1) {}

    Color colorOf(double share) const {
        if (std::isnan(share)) return kNoValue;
        return scale_.bands > 0 ? bandColor(slabOf(share)) : map_.at(share);
    }

    Shell paint(const Scalars& scalars) {
        to_ = {.positions = from_.positions, .normals = from_.normals, .faces = from_.faces, .solids = from_.solids};
        to_.colors.resize(to_.positions.size());
        for (size_t i = 0; i < to_.colors.size() && !scalars.isPerTriangle; ++i)
            to_.colors[i] = colorOf(scale_.shareOf(scalars.values[i]));
        for (Face& face : to_.faces) {
            const auto first = static_cast<uint32_t>(to_.triangles.size());
            for (uint32_t t = face.triangles.first; t < face.triangles.end(); ++t)
                paintTriangle(cornersOf(scalars, t), t, scalars.isPerTriangle);
            face.triangles = {first, static_cast<uint32_t>(to_.triangles.size()) - first};
            face.color = kNoColor;
            face.finish = 0;
        }
        return std::move(to_);
    }

    void traceIsolines(const Scalars& scalars, Color color, Polylines& lines) const {
        const double steps = scale_.steps();
        for (uint32_t t = 0; t < from_.triangles.size() && !scalars.isPerTriangle; ++t) {
            const std::array<Corner, 3> corners = cornersOf(scalars, t);
            const auto [low, high] = std::minmax({corners[0].share, corners[1].share, corners[2].share});
            if (!std::isfinite(corners[0].share + corners[1].share + corners[2].share)) continue;
            for (auto step = static_cast<int>(std::clamp(low * steps, 1.0, steps));
                 step < steps && step <= high * steps; ++step) {
                std::vector<Vec3f> ends;
                for (size_t i = 0; i < 3; ++i) {
                    const Corner& next = corners[(i + 1) % 3];
                    if ((corners[i].share < step / steps) != (next.share < step / steps))
                        ends.push_back(between(corners[i], next, step / steps).position);
                }
                if (ends.size() == 2) addCurve(lines, ends).color = color;
            }
        }
    }

private:
    struct Corner {
        Vec3f position;
        Vec3f normal;
        double share;
    };

    // From the lower corner always, so that neighbours agree to the last bit.
    static Corner between(const Corner& a, const Corner& b, double share) {
        if (a.share > b.share) return between(b, a, share);
        const auto t = static_cast<float>((share - a.share) / (b.share - a.share));
        return {glm::mix(a.position, b.position, t), normalizedOr(glm::mix(a.normal, b.normal, t), a.normal), share};
    }

    // A smooth map has one more slab beyond each end, where its colour stays.
    int slabOf(double share) const {
        const double beyond = scale_.bands > 0 ? 0 : 1;
        return static_cast<int>(std::clamp(std::floor(share * slabs_), -beyond, slabs_ - 1 + beyond));
    }

    Color bandColor(int band) const { return map_.at((band + 0.5) / slabs_); }

    std::array<Corner, 3> cornersOf(const Scalars& scalars, uint32_t triangle) const {
        std::array<Corner, 3> corners{};
        for (int i = 0; i < 3; ++i) {
            const uint32_t at = from_.triangles[triangle][i];
            corners[i] = {from_.positions[at], from_.normals[at],
                          scale_.shareOf(scalars.values[scalars.isPerTriangle ? triangle : at])};
        }
        return corners;
    }

    void addPiece(std::span<const Corner> piece, Color flat) {
        const auto first = static_cast<uint32_t>(to_.positions.size());
        for (uint32_t i = 0; i < piece.size(); ++i) {
            to_.positions.push_back(piece[i].position);
            to_.normals.push_back(piece[i].normal);
            to_.colors.push_back(flat.isSet() ? flat : map_.at(piece[i].share));
            if (i >= 2) to_.triangles.emplace_back(first, first + i - 1, first + i);
        }
    }

    void paintTriangle(const std::array<Corner, 3>& corners, uint32_t triangle, bool isFlat) {
        if (!std::isfinite(corners[0].share + corners[1].share + corners[2].share)) return addPiece(corners, kNoValue);
        if (isFlat) return addPiece(corners, colorOf(corners[0].share));
        const auto [low, high] =
            std::minmax({slabOf(corners[0].share), slabOf(corners[1].share), slabOf(corners[2].share)});
        if (low == high) return to_.triangles.push_back(from_.triangles[triangle]);
        std::vector<Corner> piece;
        for (int slab = low; slab <= high; ++slab) {
            const double bottom = slab == low ? -kInfinity : 1.0 * slab / slabs_;
            const double top = slab == high ? kInfinity : (slab + 1.0) / slabs_;
            piece.clear();
            for (size_t i = 0; i < 3; ++i) {
                const Corner& a = corners[i];
                const Corner& b = corners[(i + 1) % 3];
                if (a.share >= bottom && a.share < top) piece.push_back(a);
                for (const double level : a.share < b.share ? std::array{bottom, top} : std::array{top, bottom}) {
                    if ((a.share < level) != (b.share < level)) piece.push_back(between(a, b, level));
                }
            }
            addPiece(piece, scale_.bands > 0 ? bandColor(slab) : kNoColor);
        }
    }

    const Shell& from_;
    const ColorScale& scale_;
    ColorMap map_;
    uint32_t slabs_;
    Shell to_;
};

}  // namespace

const Scalars* findScalars(const Geometry& geometry, std::string_view name) {
    const Scalars* found = findIn(geometry.shell.scalars, name);
    return found != nullptr ? found : findIn(geometry.points.scalars, name);
}

Geometry contoured(const Geometry& geometry, const ColorScale& scale, Color isolines) {
    Contourer contourer(geometry, scale);
    Geometry skin{.origin = geometry.origin,
                  .lines = geometry.lines,
                  .points = {geometry.points.positions, geometry.points.colors}};
    const Scalars* onFaces = findIn(geometry.shell.scalars, scale.scalars);
    skin.shell = onFaces != nullptr ? contourer.paint(*onFaces) : geometry.shell;
    if (onFaces != nullptr && isolines.isSet()) contourer.traceIsolines(*onFaces, isolines, skin.lines);
    if (const Scalars* onPoints = findIn(geometry.points.scalars, scale.scalars)) {
        skin.points.colors.clear();
        for (const float value : onPoints->values)
            skin.points.colors.push_back(contourer.colorOf(scale.shareOf(value)));
    }
    return skin;
}

}  // namespace trammel
