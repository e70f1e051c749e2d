#include "plugins/dxf/blocks.h"

#include <fmt/ranges.h>

#include "core/base/bytes.h"
#include "core/base/refusal.h"
#include "core/base/words.h"

namespace trammel::dxf {
namespace {

constexpr size_t kDeepestBlock = 100;
constexpr size_t kMostDrawnPieces = 30'000'000;
constexpr size_t kCostOfInclude = 10;
constexpr double kFarthest = 1e15;
constexpr int kHighestLevel = 99;

constexpr int64_t kByBlock = 0;
constexpr int64_t kByLayer = 256;
constexpr int64_t kWeightByLayer = -1;
constexpr int64_t kWeightByBlock = -2;
constexpr int64_t kOpacityByBlock = 0x1000000;

void sketchNothing(const Entity& /*entity*/, Sketch& /*sketch*/) {}

constexpr std::array kSketchers = std::to_array<std::pair<std::string_view, Sketcher>>({
    {"line", sketchLine},
    {"arc", sketchArc},
    {"lwpolyline", sketchLightPolyline},
    {"circle", sketchCircle},
    {"text", sketchText},
    {"mtext", sketchParagraphs},
    {"insert", sketchInsert},
    {"polyline", sketchPolyline},
    {"point", sketchPoint},
    {"ellipse", sketchEllipse},
    {"spline", sketchSpline},
    {"helix", sketchSpline},
    {"ray", sketchRay},
    {"xline", sketchEndlessLine},
    {"mline", sketchMultiline},
    {"solid", sketchSolid},
    {"trace", sketchSolid},
    {"3dface", sketchFace},
    {"mesh", sketchMesh},
    {"hatch", sketchHatch},
    {"wipeout", sketchWipeout},
    {"image", sketchImage},
    {"attrib", sketchAttribute},
    {"attdef", sketchAttributeDefinition},
    {"tolerance", sketchTolerance},
    {"acad_table", sketchTable},
    {"dimension", sketchDimension},
    {"arc_dimension", sketchDimension},
    {"large_radial_dimension", sketchDimension},
    {"leader", sketchLeader},
    {"multileader", sketchMultileader},
    {"mleader", sketchMultileader},
    {"viewport", sketchNothing},
    {"seqend", sketchNothing},
});

bool isNear(const Box& box) {
    return box.empty() || (glm::length(box.min) < kFarthest && glm::length(box.max) < kFarthest);
}

bool overlap(const Box& a, const Box& b) {
    return a.min.x < b.max.x && b.min.x < a.max.x && a.min.y < b.max.y && b.min.y < a.max.y;
}

}  // namespace

// The order of drawing, as priorities. Lines show over the fills of their own level, so only a cover needs a new one.
class BlockDrawer::Levels {
public:
    explicit Levels(int base) : base_(base) {}

    int at(const Box& box) const {
        int level = base_;
        for (const auto& [other, its] : raised_) level = its > level && overlap(box, other) ? its : level;
        return level;
    }

    // When there are too many, the oldest are forgotten.
    void note(const Box& box, int level) {
        constexpr size_t kMostRemembered = 1024;
        if (level == base_) return;
        if (raised_.size() == kMostRemembered) raised_.erase(raised_.begin(), raised_.begin() + kMostRemembered / 4);
        raised_.emplace_back(box, level);
    }

private:
    int base_;
    std::vector<std::pair<Box, int>> raised_;
};

Sketch sketchOf(const Drawing& drawing, Records entity, Tags tags, bool isInBlock) {
    const std::string_view type = entity[0].type;
    const auto name = [&] { return drawing.decode(type.substr(0, 40)); };
    const auto* const known =
        std::ranges::find_if(kSketchers, [&](const auto& each) { return isKeyword(type, each.first); });
    if (known == kSketchers.end()) return {.lacks = name()};
    const Tags own = tags.before(101).before(1001);
    Sketch sketch;
    const Result<> read = catchRefusal(
        [&] { known->second({drawing, own, tags.subspan(own.size()), entity.subspan(1), isInBlock}, sketch); });
    if (!read || !isNear(sketch.bounds())) return {.lacks = "damaged " + name()};
    return sketch;
}

Pen BlockDrawer::penOf(Tags tags, const Pen& outer) {
    const Layer* layer = &drawing_.layer(tags.text(8));
    if (outer.layer != nullptr && layer->name == "0") layer = outer.layer;
    const int64_t index = tags.integer(62, kByLayer);
    const int64_t opacity = tags.integer(440);
    const int64_t weight = tags.integer(370, kWeightByLayer);
    const std::string_view type = trimmed(tags.text(6));
    return {layer,
            tags.find(420) != nullptr ? trueColor(tags.integer(420))
            : index == kByBlock       ? outer.color
            : index == kByLayer       ? layer->color
                                      : indexedColor(index),
            opacity == 0                 ? layer->opacity
            : opacity == kOpacityByBlock ? outer.opacity
                                         : opacityOf(opacity),
            type.empty() || isKeyword(type, "bylayer") ? layer->type
            : isKeyword(type, "byblock")               ? outer.type
                                                       : drawing_.lineType(type),
            weight == kWeightByLayer   ? layer->weight
            : weight == kWeightByBlock ? outer.weight
                                       : static_cast<int>(std::clamp<int64_t>(weight, -3, 600)),
            tags.number(48, 1) * drawing_.variable("$ltscale").number(40, 1)};
}

BlockDrawer::Uses BlockDrawer::usesOf(const Block& block) {
    const auto [entry, isNew] = uses_.try_emplace(&block);
    Uses& uses = entry->second;
    for (size_t i = 0; isNew && i < block.entities.size(); ++i) {
        for (const Record& record : block.entities[i]) {
            const std::vector<Tag> all = drawing_.tagsOf(record);
            const Tags tags(all);
            std::ignore = catchRefusal([&] {
                uses.layer = uses.layer || drawing_.layer(tags.text(8)).name == "0";
                uses.type = uses.type || isKeyword(trimmed(tags.text(6)), "byblock");
                uses.color =
                    uses.color || tags.integer(62, kByLayer) == kByBlock || tags.integer(440) == kOpacityByBlock;
                uses.weight = uses.weight || tags.integer(370) == kWeightByBlock;
            });
        }
    }
    return uses;
}

void BlockDrawer::spend(size_t pieces) {
    spent_ += pieces;
    if (spent_ > kMostDrawnPieces) refuse("it draws more than {} million lines", kMostDrawnPieces / 1'000'000);
    if (++entities_ % 20'000 == 0)
        sink_.progress(0.9 * static_cast<double>(entities_) / static_cast<double>(entities_ + 200'000));
}

BlockDrawer::Drawn BlockDrawer::variantOf(const Block& block, Context context) {
    const Uses uses = usesOf(block);
    const Pen given = context.pen;
    context.pen = {uses.layer ? given.layer : nullptr, uses.color ? given.color : kNoColor,
                   uses.color ? given.opacity : Pen().opacity, uses.type ? given.type : nullptr,
                   uses.weight ? given.weight : Pen().weight};
    std::string clips;
    for (const std::vector<Vec2>& clip : context.clips) clips += bytesOfAll(clip);
    Drawn& drawn = variants_[{&block, context.pen.key(), context.level, clips}];
    if (std::ranges::contains(open_, &block)) refuse("its block “{}” includes itself", block.name);
    if (open_.size() == kDeepestBlock) refuse("its blocks are nested more than {} deep", kDeepestBlock);
    if (drawn.segment != kNoSegment) return drawn;
    open_.push_back(&block);
    spend(kCostOfInclude);
    const std::string key = keyOf(block.name);
    drawn.segment = sink_.addSegment({.parent = kLibrarySegment,
                                      .name = key.starts_with("*d")   ? "Dimension"
                                              : key.starts_with("*t") ? "Table"
                                                                      : block.name});
    drawn.topLevel = context.level;
    Gathering gathering(sink_, links_, drawn.segment);
    Levels levels(context.level);
    for (const Records& entity : block.entities) drawEntity(entity, context, levels, gathering, drawn);
    gathering.finish(made_);
    open_.pop_back();
    return drawn;
}

void BlockDrawer::insert(const Insertion& insertion, const Context& inner, Levels& levels, Gathering& gathering,
                         Drawn& drawn) {
    Context context{inner.pen, 0, inner.clips};
    const Mat4& m = insertion.transform;
    if (!(std::abs(determinant3(m)) > 1e-60) || !isNear(transformBox(m, {Vec3(-1), Vec3(1)}))) return;
    for (std::vector<Vec2>& clip : context.clips) {
        for (Vec2& point : clip) point = transformPoint(glm::inverse(m), {point, m[3].z});
    }
    if (insertion.clip.size() > 2) context.clips.push_back(insertion.clip);
    Drawn block = variantOf(*insertion.block, context);
    const Box box = transformBox(m, block.bounds);
    if (box.empty() || !isNear(box)) return;
    spend(kCostOfInclude);
    SegmentPacket include{.transform = m};
    context.level = levels.at(box);
    // The include can raise a block as a whole, unless that has levels of its own.
    if (context.level > 0 && block.topLevel == 0) include.attributes.set(Attribute::Priority, 1.0 * context.level);
    if (context.level > 0 && block.topLevel > 0) block = variantOf(*insertion.block, context);
    include.target = block.segment;
    gathering.include(std::move(include), *inner.pen.layer);
    levels.note(box, std::max(block.topLevel, context.level));
    drawn.bounds.add(box);
    drawn.topLevel = std::max({drawn.topLevel, block.topLevel, context.level});
}

void BlockDrawer::drawEntity(Records entity, const Context& context, Levels& levels, Gathering& gathering,
                             Drawn& drawn) {
    const std::vector<Tag> all = drawing_.tagsOf(entity[0]);
    // What follows the common tags may use their codes for other things.
    const std::vector<Tags> classes = Tags(all).split(100);
    const bool isMixed =
        classes.size() > 1 && (isKeyword(entity[0].type, "acad_table") || isKeyword(entity[0].type, "viewport"));
    Pen pen;
    bool isInvisible = false;
    const Result<> read = catchRefusal([&] {
        pen = penOf(isMixed ? classes[0] : Tags(all), context.pen);
        isInvisible = Tags(all).integer(60) != 0;
    });
    if (!read) lacking_["damaged " + drawing_.decode(entity[0].type.substr(0, 40))].insert(entity.data());
    if (!read || isInvisible) return;
    Sketch sketch = sketchOf(drawing_, entity, Tags(all), !open_.empty());
    if (!sketch.lacks.empty()) lacking_[sketch.lacks].insert(entity.data());
    for (const std::vector<Vec2>& clip : context.clips) sketch.clip(clip);
    for (const Insertion& insertion : sketch.insertions)
        insert(insertion, {pen, 0, context.clips}, levels, gathering, drawn);
    spend(1 + sketch.curves.size() + sketch.hatching.size() + sketch.facets.size());
    if (const Box box = sketch.bounds(); !box.empty()) {
        const bool covers = !sketch.fills.empty() && sketch.fills[0].kind != Fill::Kind::Stroke;
        const int level = sketch.facets.empty() ? std::min(levels.at(box) + (covers ? 1 : 0), kHighestLevel) : 0;
        if (!sketch.facets.empty()) depth_.add(box);
        facets_ += sketch.facets.size();
        curves_ += sketch.curves.size();
        levels.note(box, level);
        drawn.bounds.add(box);
        drawn.topLevel = std::max(drawn.topLevel, level);
        gathering.add(std::move(sketch), pen, level, drawing_.numberOf(entity[0]));
    }
    for (size_t i = 1; i < entity.size(); ++i) {
        if (isKeyword(entity[i].type, "attrib"))
            drawEntity(entity.subspan(i, 1), {pen, 0, context.clips}, levels, gathering, drawn);
    }
}

void BlockDrawer::drawSpace(const Block& block, SegmentNumber owner,
                            std::vector<std::pair<Sketch, const Layer*>> more) {
    Gathering gathering(sink_, links_, owner);
    Levels levels(0);
    Drawn drawn;
    for (auto& [sketch, layer] : more) gathering.add(std::move(sketch), {layer, layer->color}, 0, 0);
    for (const Records& entity : block.entities) drawEntity(entity, {}, levels, gathering, drawn);
    gathering.finish(made_);
}

void BlockDrawer::sendGeometry() {
    for (GeometryPacket& packet : made_) sink_.send(std::move(packet));
    made_.clear();
}

std::string BlockDrawer::omissions() const {
    constexpr size_t kMostKinds = 20;
    std::vector<std::string> counts;
    counts.reserve(lacking_.size());
    for (const auto& [kind, records] : lacking_)
        counts.push_back(counts.size() < kMostKinds ? fmt::format("{} × {}", records.size(), kind) : "…");
    counts.resize(std::min(counts.size(), kMostKinds + 1));
    return counts.empty() ? "" : fmt::format("Not shown: {}.", fmt::join(counts, ", "));
}

}  // namespace trammel::dxf
