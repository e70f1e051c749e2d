// Draws a drawing's blocks into segments. A block is drawn once for each way in which it can look.
#pragma once

#include <set>

#include "plugins/dxf/gathering.h"

namespace trammel::dxf {

// The sketch of an entity by itself. One that is damaged or of an unknown type says so in `lacks`.
Sketch sketchOf(const Drawing& drawing, Records entity, Tags tags, bool isInBlock);

class BlockDrawer {
public:
    BlockDrawer(Drawing& drawing, const ImportRequest& request, ImportSink& sink)
        : drawing_(drawing), sink_(sink), links_(request, sink) {}

    // The model or a sheet of paper, with more sketches for its layers. It throws a Refusal.
    void drawSpace(const Block& block, SegmentNumber owner, std::vector<std::pair<Sketch, const Layer*>> more = {});

    // Once all the segments are there.
    void sendGeometry();

    // Whether what was drawn so far is more a body of lit faces than a drawing.
    bool hasDepth() const { return depth_.size().z > 1e-6 * depth_.diagonal() && facets_ > curves_ / 2; }

    // A sentence that counts what is not shown, or nothing.
    std::string omissions() const;

private:
    // What the entities of a block take from the place where it is inserted.
    struct Context {
        Pen pen;
        int level = 0;
        std::vector<std::vector<Vec2>> clips;
    };

    struct Drawn {
        SegmentNumber segment = kNoSegment;
        Box bounds;
        int topLevel = 0;
    };

    struct Uses {
        bool layer = false;
        bool color = false;
        bool type = false;
        bool weight = false;
    };

    class Levels;

    Pen penOf(Tags tags, const Pen& outer);
    Uses usesOf(const Block& block);
    Drawn variantOf(const Block& block, Context context);
    void insert(const Insertion& insertion, const Context& inner, Levels& levels, Gathering& gathering, Drawn& drawn);
    void drawEntity(Records entity, const Context& context, Levels& levels, Gathering& gathering, Drawn& drawn);
    void spend(size_t pieces);

    Drawing& drawing_;
    ImportSink& sink_;
    Links links_;
    std::map<const Block*, Uses> uses_;
    std::map<std::tuple<const Block*, decltype(Pen().key()), int, std::string>, Drawn> variants_;
    std::vector<const Block*> open_;
    std::vector<GeometryPacket> made_;
    std::map<std::string, std::set<const Record*>> lacking_;
    size_t spent_ = 0;
    size_t entities_ = 0;
    size_t facets_ = 0;
    size_t curves_ = 0;
    Box depth_;  // around the facets
};

}  // namespace trammel::dxf
