// The camera, lights, windows, filters and section; picking, selecting and measuring.
#include "app/document/occurrence_edits.h"
#include "app/document/qt_values.h"
#include "app/script/script_host.h"
#include "core/geometry/flat_region.h"
#include "core/measure/materials.h"

namespace trammel {
namespace {

using H = ScriptHost&;
using A = const Arg&;

constexpr std::array<std::string_view, 4> kProjections{"orthographic", "perspective", "cavalier", "cabinet"};

QVariant nothing() {
    return QVariant::fromValue(nullptr);
}

QVariant describeCamera(const Camera& c) {
    const auto plane = [](const std::optional<double>& ahead) { return ahead ? QVariant(*ahead) : nothing(); };
    return QVariantMap{{"target", toVariant(c.target)},
                       {"direction", toVariant(-c.back())},
                       {"up", toVariant(c.up())},
                       {"height", c.height},
                       {"projection", toQString(kProjections[c.isPerspective() ? 1 : 0])},
                       {"field_of_view", glm::degrees(c.fieldOfView)},
                       {"skew", toVariant(c.skew)},
                       {"front", plane(c.frontPlane)},
                       {"back", plane(c.backPlane)}};
}

// What is not given stays.
Camera changed(Camera camera, A a) {
    if (a["projection"]) {
        const size_t kind = a["projection"].oneOf(kProjections);
        camera.projection = kind == 1 ? Projection::Perspective : Projection::Orthographic;
        camera.skew = kind == 2 ? kCavalierSkew : kind == 3 ? kCabinetSkew : Vec2(0);
    }
    camera.target = a["target"].get(&Arg::vec3, camera.target);
    camera.height = a["height"].get(&Arg::number, camera.height);
    camera.fieldOfView = a["field_of_view"].get(&Arg::radians, camera.fieldOfView);
    camera.skew = a["skew"].get(&Arg::vec2, camera.skew);
    camera.lookFrom(-a["direction"].get(&Arg::vec3, -camera.back()), a["up"].get(&Arg::vec3, camera.up()));
    if (a["plane_normal"]) {
        const std::vector<Vec2> window = a["window"].each(&Arg::vec2);
        if (window.size() != 2) a["window"].mustBe("like [[left, bottom], [right, top]]");
        camera.specify({a["reference_point"].vec3(), a["plane_normal"].vec3(), a["up"].vec3(),
                        a["projection_point"].vec3(), boxAround(window)});
    }
    for (const auto& [key, plane] : {std::pair("front", &camera.frontPlane), std::pair("back", &camera.backPlane)}) {
        if (a.keys().contains(key)) *plane = a[key] ? std::optional(a[key].number()) : std::nullopt;
    }
    a.refuseOtherKeys();
    if (!camera.isSound()) refuse("nothing could be seen with such a camera");
    return camera;
}

Light lightOf(A a) {
    const Light usual;
    const Light light{static_cast<Light::Kind>(a["kind"].oneOf(kLightKindNames)),
                      a["color"].get(&Arg::color, usual.color),
                      a["intensity"].get(&Arg::number, usual.intensity),
                      a["position"].get(&Arg::vec3, usual.position),
                      a["direction"].get(&Arg::vec3, usual.direction),
                      a["cone"].get(&Arg::radians, usual.cone),
                      a["softness"].get(&Arg::number, usual.softness),
                      a["attenuation"].get(&Arg::vec3, usual.attenuation),
                      a["follows_camera"].get(&Arg::flag, false)};
    a.refuseOtherKeys();
    return light;
}

QVariant describeLight(const Light& l) {
    return QVariantMap{{"kind", toQString(kLightKindNames[static_cast<size_t>(l.kind)])},
                       {"color", toVariant(l.color)},
                       {"intensity", l.intensity},
                       {"position", toVariant(l.position)},
                       {"direction", toVariant(l.direction)},
                       {"cone", glm::degrees(l.cone)},
                       {"softness", l.softness},
                       {"attenuation", toVariant(l.attenuation)},
                       {"follows_camera", l.followsCamera}};
}

Window windowOf(H h, A a) {
    View& view = h.view();
    Window window{.name = a["name"].get(&Arg::text, ""),
                  .outline = a["outline"].each(&Arg::vec2),
                  .zoom = a["zoom"].get(&Arg::number, 1),
                  .isExclusive = a["exclusive"].get(&Arg::flag, false),
                  .isOpaque = a["opaque"].get(&Arg::flag, true)};
    if (window.outline.size() == 2) window.outline = cornersOf(boxAround(window.outline));
    if (a["anchor"]) window.anchor = a["anchor"].vec3();
    const uint32_t item = a["shows"] ? h.itemOf(a["shows"]) : 0;
    window.shows = view.snapshot()->pathOf(item);
    if (const Arg camera = a["camera"]) {
        window.camera = changed(view.goal(), camera);
        const Vec2 size = boxAround(window.outline).size() * (window.anchor ? Vec2(1) : view.camera().viewport);
        window.camera->viewport = glm::max(size, 1.0);
        if (!camera["height"] && !camera["window"]) fitItems(*window.camera, *view.snapshot(), std::array{item});
    }
    a.refuseOtherKeys();
    return window;
}

QVariant describeWindow(const Window& w) {
    return QVariantMap{{"name", toQString(w.name)},
                       {"outline", listOf(w.outline, [](const Vec2& p) { return toVariant(p); })},
                       {"anchor", w.anchor ? toVariant(*w.anchor) : nothing()},
                       {"shows", QVariantMap{{"steps", toVariant(fromRoot(w.shows))}}},
                       {"camera", w.camera ? describeCamera(*w.camera) : nothing()},
                       {"zoom", w.zoom},
                       {"exclusive", w.isExclusive},
                       {"opaque", w.isOpaque}};
}

QVariant setFilters(H h, A a) {
    NameFilters filters;
    const Arg given = a["value"];
    for (const auto& [name, member] : kNameFilters) {
        const Arg filter = given[toQString(name)];
        for (const auto& [key, names] :
             {std::pair("include", &(filters.*member).included), std::pair("exclude", &(filters.*member).excluded)}) {
            if (filter[key]) *names = NameSet(std::from_range, filter[key].each(&Arg::text));
        }
        filter.refuseOtherKeys();
    }
    given.refuseOtherKeys();
    h.view().setFilters(std::move(filters));
    return {};
}

QVariant describeFilters(const NameFilters& filters) {
    QVariantMap all;
    for (const auto& [name, member] : kNameFilters)
        all[toQString(name)] = QVariantMap{{"include", listOf((filters.*member).included, toQString)},
                                           {"exclude", listOf((filters.*member).excluded, toQString)}};
    return all;
}

QVariant setSection(H h, A a) {
    auto arrangement = std::make_shared<Arrangement>(h.document().arrangement());
    arrangement->section.isBox = false;
    arrangement->section.planes =
        a["value"].each([](A plane) { return Plane{plane["origin"].vec3(), glm::normalize(plane["normal"].vec3())}; });
    h.edit([&](Transaction& transaction) { return transaction.apply(SetArrangement{arrangement}); });
    return {};
}

QVariant nearest(H h, A a) {
    const Snapshot& snapshot = *h.view().snapshot();
    const std::optional<Mark> mark =
        nearestMark(snapshot, static_cast<ElementKind>(a["kind"].oneOf(kElementNames)), a["point"].vec3(),
                    modelRootOf(h.document().review().layouts, snapshot));
    return mark ? describeMark(snapshot, *mark) : nothing();
}

QVariant measurePicks(H h, A a) {
    const std::vector<Mark> marks = a["picks"].each([&](A pick) { return markIn(h, pick); });
    if (marks.empty()) refuse("there is nothing to measure");
    Document& document = h.document();
    const MeasureOptions options{document.review().frame, densitiesOf(document.scene(), *document.snapshot())};
    return QVariant::fromValue(SlowWork(
        [marks, options, snapshot = document.snapshot(), measurer = document.measurer()](const std::stop_token& stop) {
            const Measurement found = orRefuse(measurer->measure(*snapshot, marks, options, stop));
            QVariantMap all{{"kind", toQString(keyOf(found.kind))}, {"exact", found.isExact()}, {"moved", found.moved}};
            QVariantList approximate;
            for (const auto& [name, value, exact] : found.quantities) {
                all[toQString(keyOf(name))] = isScalar(dimensionOf(name)) ? QVariant(value.x) : toVariant(value);
                if (!exact) approximate.append(toQString(keyOf(name)));
            }
            all["approximate"] = approximate;
            return QVariant(all);
        }));
}

template <class Set>
auto setter(Set set) {
    return [set](H h, A a) {
        set(h, a["value"]);
        return QVariant();
    };
}

}  // namespace

QVariant reviseReview(ScriptHost& h, const std::function<void(Review&)>& alter) {
    auto review = std::make_shared<Review>(h.document().review());
    alter(*review);
    h.edit([&](Transaction& transaction) { return transaction.apply(SetReview{review}); });
    return {};
}

QVariant describeMark(const Snapshot& snapshot, const Mark& mark) {
    return QVariantMap{{"segment", QVariantMap{{"steps", toVariant(fromRoot(mark.path))}}},
                       {"kind", toQString(kElementNames[static_cast<size_t>(mark.element.kind)])},
                       {"index", static_cast<int>(mark.element.index)},
                       {"point", toVariant(transformPoint(snapshot[snapshot.find(mark.path)].world, mark.at))},
                       {"on_cap", mark.element.onCap},
                       {"snapped", mark.kind == Mark::Kind::Element      ? QVariant(false)
                                   : mark.kind == Mark::Kind::ExactPoint ? "exact"
                                                                         : "mesh"}};
}

Mark markIn(ScriptHost& host, const Arg& pick) {
    const uint32_t item = host.itemOf(pick["steps"] ? pick : pick["segment"]);
    const Snapshot& snapshot = *host.view().snapshot();
    if (pick["steps"]) return markOf(snapshot, item, {});
    const Element element{static_cast<ElementKind>(pick["kind"].oneOf(kElementNames)),
                          pick["index"].get(&Arg::count, 0), pick["on_cap"].get(&Arg::flag, false)};
    if (!hasElement(snapshot[item], element)) refuse("the segment has no such {}", pick["kind"].text());
    Mark mark = markOf(snapshot, item, element, pick["point"] ? std::optional(pick["point"].vec3()) : std::nullopt);
    if (pick["snapped"].isText())
        mark.kind = pick["snapped"].text() == "exact" ? Mark::Kind::ExactPoint : Mark::Kind::MeshPoint;
    return mark;
}

Bindings viewBindings() {
    return {
        {"camera", [](H h, A) { return describeCamera(h.view().goal()); }},
        {"set_camera", setter([](H h, A a) { h.view().moveCamera(changed(h.view().goal(), a)); })},
        {"size", [](H h, A) { return toVariant(h.view().camera().viewport); }},
        {"lights", [](H h, A) { return listOf(h.document().review().lights, describeLight); }},
        {"set_lights", setter([](H h, A a) {
             const std::vector<Light> lights = a.isText()
                                                   ? lightPreset(kLightPresetNames[a.oneOf(kLightPresetNames)],
                                                                 h.view().snapshot()->shownBounds(), h.view().upright())
                                                   : a.each(lightOf);
             reviseReview(h, [&](Review& review) { review.lights = lights; });
         })},
        {"windows", [](H h, A) { return listOf(h.document().review().windows, describeWindow); }},
        {"set_windows", setter([](H h, A a) {
             reviseReview(h,
                          [&](Review& review) { review.windows = a.each([&](A each) { return windowOf(h, each); }); });
         })},
        {"filters", [](H h, A) { return describeFilters(h.view().filters()); }},
        {"set_filters", setFilters},
        {"section",
         [](H h, A) {
             return listOf(h.document().arrangement().section.planes, [](const Plane& p) {
                 return QVariantMap{{"origin", toVariant(p.origin)}, {"normal", toVariant(p.normal)}};
             });
         }},
        {"set_section", setSection},
        {"selection",
         [](H h, A) {
             const Snapshot& snapshot = *h.view().snapshot();
             return listOf(h.document().selection(), [&](const Selected& each) {
                 return describeMark(snapshot, markOf(snapshot, snapshot.find(each.path), each.element));
             });
         }},
        {"set_selection", setter([](H h, A a) {
             Selection selection = a.each([&](A pick) {
                 const Mark mark = markIn(h, pick);
                 if (mark.path.empty()) refuse("the model itself cannot be selected, only what is in it");
                 return Selected{mark.path, mark.element};
             });
             h.view().document().select(std::move(selection));
         })},
        {"project", [](H h, A a) { return toVariant(h.view().camera().project(a["point"].vec3())); }},
        {"pick",
         [](H h, A a) {
             const std::optional<Pick> pick = h.view().pickFiltered(a["pixel"].vec2());
             const Snapshot& snapshot = *h.view().snapshot();
             return pick ? describeMark(snapshot, markOf(snapshot, pick->item, pick->element, pick->point)) : nothing();
         }},
        {"nearest", nearest},
        {"measure", measurePicks},
        {"pin",
         [](H h, A a) {
             const std::vector<Mark> marks = a["picks"].each([&](A pick) { return markIn(h, pick); });
             if (marks.empty()) refuse("there is nothing to measure");
             return reviseReview(h, [&](Review& review) {
                 review.dimensions.push_back({marks, a["offset"].get(&Arg::vec3, Vec3(0))});
             });
         }},
    };
}

}  // namespace trammel
