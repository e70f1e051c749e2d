// What places a block: inserts, tables and dimensions. And leaders, which may.
#include "core/base/refusal.h"
#include "core/math/plane.h"
#include "core/shapes/primitives.h"
#include "plugins/dxf/sketch.h"

namespace trammel::dxf {
namespace {

constexpr int64_t kLargestArray = 1'000'000;

// Null, with a note, if there is nothing to show of it.
const Block* blockFor(const Entity& entity, std::string_view name, Sketch& sketch) {
    const Block* block = entity.drawing.block(name);
    if (block == nullptr) sketch.lacks = "reference to a missing block";
    if (block != nullptr && block->isExternal && block->entities.empty()) sketch.lacks = "external reference";
    return sketch.lacks.empty() ? block : nullptr;
}

Vec3 withoutZeros(const Vec3& scale) {
    return {scale.x != 0 ? scale.x : 1, scale.y != 0 ? scale.y : 1, scale.z != 0 ? scale.z : 1};
}

// Its points are where the block stood when it was clipped, and the first of two matrices takes them back.
std::vector<Vec2> clipOf(const Entity& entity) {
    const std::vector<Tag> all = entity.drawing.extensionOf(entity.tags, {"ACAD_FILTER", "SPATIAL"});
    const Tags filter(all);
    const std::vector<double> numbers = filter.numbers(40);
    if (filter.integer(71) == 0 || numbers.size() < 24) return {};
    std::vector<Vec2> outline;
    outline.append_range(filter.points(10));
    if (outline.size() == 2) outline = cornersOf(boxAround(outline));
    const double* m = &numbers[numbers.size() - 24];
    for (Vec2& p : outline) p = {m[0] * p.x + m[1] * p.y + m[3], m[4] * p.x + m[5] * p.y + m[7]};
    return outline;
}

// A dimension variable, which the entity's extended data may override.
double styleValue(const Entity& entity, int code, double fallback) {
    const Tags own = entity.further.after(1000, "DSTYLE").before(1001).after(1002);
    for (size_t i = 0; i + 1 < own.size() && own[i].code == 1070; i += 2) {
        if (own[i].integer() == code) return own[i + 1].number();
    }
    return Tags(entity.drawing.entry("dimstyle", entity.tags.text(3))).number(code, fallback);
}

void addLeaderLine(std::vector<Vec3> corners, bool isCurved, double arrow, const Vec3& normal, Sketch& sketch) {
    corners.erase(std::ranges::unique(corners).begin(), corners.end());
    if (corners.size() < 2) return;
    const bool hasRoom = glm::distance(corners[0], corners[1]) > arrow;
    if (isCurved) corners = sketch.curves.emplace_back(pointsThrough(corners)).points;
    if (!isCurved) sketch.addLines(corners);
    const Vec3 back = normalizedOr(corners[1] - corners[0], Vec3(0)) * arrow;
    const Vec3 side = glm::cross(normal, back) / 6.0;
    if (arrow > 0 && hasRoom)
        sketch.fills.push_back({.corners = {corners[0], corners[0] + back + side, corners[0] + back - side}});
}

}  // namespace

void sketchInsert(const Entity& entity, Sketch& sketch) {
    const Tags tags = entity.tags;
    const Block* block = blockFor(entity, tags.text(2), sketch);
    if (block == nullptr) return;
    const Mat4 seat = objectFrame(tags) * translation(tags.point(10)) *
                      rotationAbout(Vec3(0), {0, 0, 1}, glm::radians(tags.number(50)));
    const Mat4 sizing =
        scaling(withoutZeros({tags.number(41), tags.number(42), tags.number(43)})) * translation(-block->base);
    const Vec2 spacing(tags.number(44), tags.number(45));
    const int64_t columns = spacing.x != 0 ? std::clamp<int64_t>(tags.integer(70), 1, kLargestArray) : 1;
    const int64_t rows = spacing.y != 0 ? std::clamp<int64_t>(tags.integer(71), 1, kLargestArray) : 1;
    if (columns * rows >= kLargestArray) {
        sketch.lacks = "array of a million blocks or more";
        return;
    }
    const std::vector<Vec2> clip = clipOf(entity);
    for (int i = 0; i < columns * rows; ++i)
        sketch.insertions.push_back(
            {block, seat * translation({spacing * Vec2(glm::ivec2(i % columns, i / columns)), 0}) * sizing, clip});
}

void sketchTable(const Entity& entity, Sketch& sketch) {
    const Tags tags = entity.tags;
    if (const Block* block = blockFor(entity, tags.text(2), sketch))
        sketch.insertions.push_back(
            {block, shapes::Seat{tags.point(10), objectFrame(tags)[2], tags.point(11, {1, 0, 0})}.matrix()});
}

// Its author has drawn it into a block.
void sketchDimension(const Entity& entity, Sketch& sketch) {
    const Block* block = entity.drawing.block(entity.tags.text(2));
    if (block == nullptr || block->entities.empty()) sketch.lacks = "DIMENSION without its picture";
    if (block != nullptr)
        sketch.insertions.push_back(
            {block, translation(transformPoint(objectFrame(entity.tags), entity.tags.point(12)))});
}

void sketchLeader(const Entity& entity, Sketch& sketch) {
    const Tags tags = entity.tags;
    const double scale = styleValue(entity, 40, 1);
    const double arrow = tags.integer(71, 1) != 0 ? styleValue(entity, 41, 0.18) * (scale > 0 ? scale : 1) : 0;
    addLeaderLine(tags.points(10), tags.integer(72) == 1, arrow, objectFrame(tags)[2], sketch);
}

void sketchMultileader(const Entity& entity, Sketch& sketch) {
    const Tags context = entity.tags.after(300).before(301);
    const Tags content = context.before(302);
    const Tags common = entity.tags.after(301);
    const Vec3 normal =
        normalizedOr(glm::cross(content.point(111, {1, 0, 0}), content.point(112, {0, 1, 0})), Vec3(0, 0, 1));
    for (const Tags leader : common.integer(170, 1) != 0 ? context.split(302) : std::vector<Tags>()) {
        const Tags head = leader.before(304);
        for (const Tags line : leader.split(304)) {
            std::vector<Vec3> corners = line.before(305).points(10);
            if (head.integer(290) != 0) corners.push_back(head.point(10));
            addLeaderLine(std::move(corners), common.integer(170) == 2, content.number(140), normal, sketch);
        }
        if (common.integer(291, 1) != 0)
            sketch.addLine(head.point(10), head.point(10) + head.point(11) * head.number(40));
    }
    if (content.integer(290) != 0 && content.number(41) > 0) {
        sketch.texts.push_back(paragraphsOf(
            entity.drawing.decode(content.text(304)), Tags(entity.drawing.object(content.text(340))),
            shapes::Seat{content.point(12), content.point(11, normal), content.point(13, {1, 0, 0})}.matrix(),
            content.number(41), content.number(43), content.integer(171, 1)));
    }
    const Block* block = content.integer(296) != 0
                             ? blockFor(entity, Tags(entity.drawing.object(content.text(341))).text(2), sketch)
                             : nullptr;
    if (block == nullptr) return;
    const Mat4 seat = translation(content.point(15)) * objectFrame(content.point(14, normal)) *
                      rotationAbout(Vec3(0), {0, 0, 1}, content.number(46)) * scaling(withoutZeros(content.point(16))) *
                      translation(-block->base);
    sketch.insertions.push_back({block, seat});
    // The values of its attributes take the places of their definitions.
    for (const Records& definition : block->entities) {
        std::vector<Tag> tags = entity.drawing.tagsOf(definition[0]);
        const std::string_view handle = Tags(tags).text(5);
        const Tag* value = handle.empty() ? nullptr : common.after(330, handle).find(302);
        if (value == nullptr) continue;
        tags.insert(tags.begin(), {1, false, value->text});
        Sketch own;
        sketchAttribute({entity.drawing, Tags(tags).before(101)}, own);
        for (Text& text : own.texts) {
            std::tie(text.anchor, text.right, text.up) = std::tuple(
                transformPoint(seat, text.anchor), transformVector(seat, text.right), transformVector(seat, text.up));
            sketch.texts.push_back(std::move(text));
        }
    }
}

}  // namespace trammel::dxf
