#include "plugins/dxf/viewports.h"

#include "core/base/refusal.h"
#include "core/base/words.h"
#include "core/math/plane.h"
#include "core/scene/name_sets.h"
#include "plugins/dxf/blocks.h"

namespace trammel::dxf {
namespace {

constexpr int64_t kIsClipped = 0x10000;
constexpr int64_t kIsOff = 0x20000;

struct Sight {
    Vec3 target;
    Vec3 direction;
    Vec2 center;  // from the target, across the view
    double height;
    double twist;
};

// R12 has it in the extended data.
Sight sightOf(Tags tags) {
    const Tags old = tags.after(1000, "MVIEW");
    const std::vector<Vec3> points = old.points(1010);
    const std::vector<double> numbers = old.numbers(1040);
    if (tags.find(45) == nullptr && points.size() >= 2 && numbers.size() >= 4)
        return {points[0], points[1], {numbers[2], numbers[3]}, numbers[1], numbers[0]};
    return {tags.point(17), tags.point(16, {0, 0, 1}), tags.point(12), tags.number(45), tags.number(51)};
}

std::vector<Vec2> boundaryOf(const Drawing& drawing, const Block& paper, std::string_view handle) {
    std::vector<Vec2> outline;
    for (const Records& entity : paper.entities) {
        const std::vector<Tag> tags = drawing.tagsOf(entity[0]);
        if (keyOf(Tags(tags).text(5)) != keyOf(handle)) continue;
        for (const Curve& curve : sketchOf(drawing, entity, Tags(tags), false).curves)
            outline.append_range(curve.points);
        break;
    }
    outline.erase(std::ranges::unique(outline).begin(), outline.end());
    return outline;
}

ViewportRecord recordOf(Drawing& drawing, Tags tags, std::vector<Vec2> outline, double paperUnit, double modelUnit) {
    const Sight sight = sightOf(tags);
    const double scale = sight.height / tags.number(41);
    const Mat3 axes(objectFrame(sight.direction) * rotationAbout(Vec3(0), {0, 0, 1}, -glm::radians(sight.twist)));
    const Box2 box = boxAround(outline);
    const Vec2 middle = sight.center + (box.center() - Vec2(tags.point(10))) * scale;
    const double height = box.size().y * scale;
    if (!(height > 1e-12 && height < 1e15) || !isFinite(middle)) refuse("it has no size");
    NameSet frozen;
    for (const Tag& tag : tags) {
        const std::vector<Tag> layer =
            tag.code == 331 || tag.code == 341 ? drawing.object(tag.text) : std::vector<Tag>();
        if (!layer.empty() || tag.code == 1003)
            frozen.insert(drawing.layer(layer.empty() ? tag.text : Tags(layer).text(2)).name);
    }
    for (Vec2& point : outline) point *= paperUnit;
    return {std::move(outline), kNoSegment,       (sight.target + axes * Vec3(middle, 0)) * modelUnit, axes,
            height * modelUnit, joinNames(frozen)};
}

}  // namespace

Viewports viewportsOf(Drawing& drawing, const Block& paper, double paperUnit, SegmentNumber model, double modelUnit) {
    Viewports viewports;
    bool isFirst = true;
    const auto add = [&](Tags tags) {
        const Vec2 center = tags.point(10);
        const Vec2 half(tags.number(40) / 2, tags.number(41) / 2);
        // One of them is only the author's view of the paper. It is the first in a layout that is not the open one.
        const bool seesPaper =
            tags.integer(69) == 1 || (isFirst && (tags.integer(69) < 1 || Vec2(tags.point(12)) == center));
        isFirst = false;
        if (seesPaper) return;
        std::vector<Vec2> outline =
            (tags.integer(90) & kIsClipped) != 0 ? boundaryOf(drawing, paper, tags.text(340)) : std::vector<Vec2>();
        if (outline.size() < 3) {
            outline = cornersOf({center - half, center + half});
            Sketch& border = viewports.borders.emplace_back(Sketch(), &drawing.layer(tags.text(8))).first;
            for (size_t i = 0; i < 4; ++i) border.addLine({outline[i], 0}, {outline[(i + 1) % 4], 0});
        }
        if ((tags.integer(90) & kIsOff) == 0)
            viewports.records.emplace_back(recordOf(drawing, tags, std::move(outline), paperUnit, modelUnit)).shows =
                model;
    };
    for (const Records& entity : paper.entities) {
        if (isKeyword(entity[0].type, "viewport") && !catchRefusal([&] { add(Tags(drawing.tagsOf(entity[0]))); }))
            ++viewports.damaged;
    }
    return viewports;
}

}  // namespace trammel::dxf
