// Gathers the sketches of one block into few segments: by layer, by the way they are drawn, and by place.
#pragma once

#include <bit>

#include "core/geometry/mesh_builder.h"
#include "core/plugin/links.h"
#include "plugins/dxf/sketch.h"

namespace trammel::dxf {

// An entity's properties, with nothing left to its layer or block.
struct Pen {
    const Layer* layer = nullptr;
    Color color = kNoColor;
    uint8_t opacity = 255;
    const LineType* type = nullptr;
    int weight = -3;
    double typeScale = 1;

    auto key() const { return std::tuple(layer, std::bit_cast<uint32_t>(color), opacity, type, weight); }
};

class Gathering {
public:
    Gathering(ImportSink& sink, Links& links, SegmentNumber owner) : sink_(sink), links_(links), owner_(owner) {}

    // `level` is its priority. Its insertions are left to include().
    void add(Sketch sketch, const Pen& pen, int level, SourceNumber source);
    void include(SegmentPacket include, const Layer& layer);

    // Emits the segments, and adds their geometry to `made`.
    void finish(std::vector<GeometryPacket>& made);

private:
    enum class Kind : uint8_t { Lines, Hatching, Fills, Masks, Surfaces, Text, Points };

    struct Key {
        std::string_view layerName;
        Kind kind;
        int level;
        uint8_t opacity;
        int weight;
        std::string_view pattern;
        double patternLength;

        auto operator<=>(const Key&) const = default;
    };

    struct Piece {
        std::variant<Curve, Fill, Text, Vec3> shape;
        Color color;
        SourceNumber source;
        Box box;
    };

    struct Heap {
        const Layer* layer;
        std::vector<Piece> pieces;
        MeshBuilder surfaces;
    };

    SegmentNumber groupOf(const Layer& layer, bool carriesName);
    void addFill(const Fill& fill, const Piece& piece, Geometry& geometry);
    Geometry geometryOf(std::span<const Piece* const> pieces, const Box& box, Kind kind);
    void divide(std::span<const Piece*> pieces, Kind kind, std::vector<Geometry>& geometries);

    ImportSink& sink_;
    Links& links_;
    SegmentNumber owner_;
    std::map<Key, Heap> heaps_;
    std::map<std::pair<const Layer*, bool>, SegmentNumber> groups_;
};

}  // namespace trammel::dxf
