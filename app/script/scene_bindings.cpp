// Walking and editing the segment tree. "self" is the segment that a method was called on.
#include "app/document/occurrence_edits.h"
#include "app/document/qt_values.h"
#include "app/script/script_host.h"
#include "core/geometry/subdivision.h"
#include "core/query/census.h"
#include "core/scene/pathname.h"
#include "core/scene/restructure.h"

namespace trammel {
namespace {

constexpr std::array<std::string_view, 3> kRoleNames{"assembly", "part", "body"};
constexpr const char* kPrimitiveProperty = "Primitive";

const Scene& sceneOf(ScriptHost& host) {
    return host.document().scene();
}

SegmentId selfOf(ScriptHost& host, const Arg& a) {
    return host.pathOf(a["self"]).back();
}

SegmentId editable(ScriptHost& host, const Arg& a) {
    const SegmentId id = selfOf(host, a);
    if (id <= Scene::kStyles) refuse("the roots of the scene are fixed");
    return id;
}

QVariant apply(ScriptHost& host, const Edit& edit) {
    host.edit([&](Transaction& transaction) { return transaction.apply(edit); });
    return {};
}

QVariant addBelow(ScriptHost& host, Path path, Segment segment) {
    if (path.size() >= kMaxNesting) refuse("segments can be nested at most {} deep", kMaxNesting);
    segment.parent = sceneOf(host).content(path.back()).id;
    host.edit([&](Transaction& transaction) {
        return transaction.add(std::move(segment)).transform([&](SegmentId id) { path.push_back(id); });
    });
    return toVariant(path);
}

Segment segmentOf(const Arg& spec, std::string name) {
    Segment segment{.name = spec["name"].get(&Arg::text, std::move(name)),
                    .transform = spec["transform"].get(&Arg::matrix, Mat4(1))};
    segment.attributes = attributesIn(spec);
    return segment;
}

QVariant insert(ScriptHost& host, const Arg& a) {
    const Arg spec = a["spec"];
    GeometryPtr geometry = share(primitiveOf(a["kind"], spec, host.file()));
    Segment element = segmentOf(spec, a["kind"].text());
    const Path path = host.pathOf(a["self"]);
    element.role = sceneOf(host).content(path.back()).role == Role::Assembly ? Role::Part : Role::Body;
    element.properties = {{kPrimitiveProperty, a["kind"].text()}};
    element.geometry = std::move(geometry);
    return addBelow(host, path, std::move(element));
}

Properties withProperty(Properties properties, const std::string& name, const std::optional<std::string>& value) {
    std::erase_if(properties, [&](const Property& property) { return property.name == name; });
    if (value) properties.push_back({name, *value});
    return properties;
}

QVariant replace(ScriptHost& host, const Arg& a) {
    const Arg spec = a["spec"];
    const GeometryPtr geometry = share(primitiveOf(a["kind"], spec, host.file()));
    const AttributeSet attributes = attributesIn(spec);
    const Segment& content = sceneOf(host).content(editable(host, a));
    host.edit([&](Transaction& transaction) {
        for (const auto& [attribute, setting] : attributes)
            orRefuse(transaction.apply(SetAttribute{content.id, attribute, setting}));
        orRefuse(transaction.apply(
            SetProperties{content.id, withProperty(content.properties, kPrimitiveProperty, a["kind"].text())}));
        return replaceGeometry(transaction, content.id, geometry);
    });
    return {};
}

// A geometry with numbers for each of its vertices is another geometry, but has the same faces and edges.
QVariant setValues(ScriptHost& host, const Arg& a) {
    const Segment& content = sceneOf(host).content(selfOf(host, a));
    if (!content.geometry) refuse("the segment has no geometry of its own");
    Geometry geometry = *content.geometry;
    std::vector<Scalars>& all = geometry.shell.positions.empty() ? geometry.points.scalars : geometry.shell.scalars;
    std::erase_if(all, [name = a["name"].text()](const Scalars& each) { return each.name == name; });
    all.push_back(
        {a["name"].text(), a["values"].each([](const Arg& value) { return value ? value.variant().toFloat() : NAN; })});
    orRefuse(validate(geometry));
    return apply(host, SetGeometry{content.id, share(std::move(geometry))});
}

QVariant refine(ScriptHost& host, const Arg& a) {
    const Path path = host.pathOf(a["self"]);
    const Segment& content = sceneOf(host).content(path.back());
    if (!content.geometry) refuse("the segment has no geometry of its own");
    if (a["spacing"].number() <= 0) a["spacing"].mustBe("above zero");
    Geometry geometry = *content.geometry;
    orRefuse(subdivide(geometry.shell,
                       a["spacing"].number() / std::cbrt(std::abs(determinant3(placementOf(sceneOf(host), path))))));
    return apply(host, SetGeometry{content.id, share(std::move(geometry))});
}

QVariant vertices(ScriptHost& host, const Arg& a) {
    const uint32_t index = host.itemOf(a["self"]);
    const Item& item = (*host.view().snapshot())[index];
    if (!item.geometry) return QVariantList();
    const Geometry& geometry = *item.geometry;
    return listOf(geometry.shell.positions.empty() ? geometry.points.positions : geometry.shell.positions,
                  [&](const Vec3f& position) {
                      return toVariant(transformPoint(item.assembled(), geometry.absolute(position)));
                  });
}

QVariant setAttributes(ScriptHost& host, const Arg& a) {
    const Path path = host.pathOf(a["self"]);
    const Arg values = a["values"];
    const Arg options = a["options"];
    const bool locks = options["lock"].get(&Arg::flag, false);
    const bool isOverride = options["occurrence"].get(&Arg::flag, false);
    options.refuseOtherKeys();
    if (path[0] != Scene::kModel && (isOverride || path.size() == 1)) refuse("the segment is not in the model");
    host.edit([&](Transaction& transaction) {
        for (const QString& key : values.keys()) {
            const Attribute attribute = attributeCalled(key);
            const auto setting =
                values[key] ? std::optional(Setting{valueFor(attribute, values[key]), locks}) : std::nullopt;
            orRefuse(transaction.apply(isOverride
                                           ? Edit(SetOverride{Scene::kModel, fromModel(path), attribute, setting})
                                           : SetAttribute{path.back(), attribute, setting}));
        }
        return Result<>();
    });
    return {};
}

// Outside the model nothing is inherited.
QVariant attribute(ScriptHost& host, const Arg& a) {
    const Attribute wanted = attributeCalled(a["name"].variant().toString());
    if (const Path path = host.pathOf(a["self"]); path[0] != Scene::kModel) {
        const Setting* setting = sceneOf(host)[path.back()].attributes.find(wanted);
        return toVariant(wanted, setting != nullptr ? setting->value : defaultOf(wanted));
    }
    const uint32_t item = host.itemOf(a["self"]);
    return toVariant(wanted, (*(*host.document().snapshot())[item].look)[wanted].value);
}

QVariant bounds(ScriptHost& host, const Arg& a) {
    const uint32_t item = host.itemOf(a["self"]);
    const Snapshot& snapshot = *host.document().snapshot();
    Box box = measureExtent(snapshot, item).bounds;
    for (uint32_t i = item; i < snapshot[item].end; ++i) {
        if (snapshot[i].geometry && snapshot[i].geometry->shell.triangles.empty()) box.add(snapshot[i].bounds);
    }
    return box.empty() ? QVariant::fromValue(nullptr)
                       : QVariantMap{{"min", toVariant(box.min)}, {"max", toVariant(box.max)}};
}

// `motion` is in the model's coordinates.
QVariant moveBy(ScriptHost& host, const Arg& a, const Mat4& motion) {
    const Path path = host.pathOf(a["self"]);
    const Scene& scene = sceneOf(host);
    editable(host, a);
    host.edit([&, world = motion * placementOf(scene, path)](Transaction& transaction) {
        return placeOccurrence(transaction, path, world);
    });
    return {};
}

QVariant restructure(ScriptHost& host, const std::function<Result<Path>(Transaction&)>& change) {
    Path path;
    host.edit([&](Transaction& transaction) {
        return change(transaction).transform([&](const Path& made) { path = made; });
    });
    host.noteGrowth();
    return toVariant(path);
}

QVariant onTraverse(ScriptHost& host, const Arg& a) {
    Callbacks::mapped_type callback;
    if (a["function"]) {
        callback = [owner = QPointer(&host), function = a["function"].variant().toInt(), file = host.file(),
                    hasFailed = std::make_shared<bool>()](const Visit& visit) {
            Verdict verdict;
            if (!owner || *hasFailed || owner->isRunningAlone()) return verdict;
            const Camera& camera = visit.camera;
            const QVariantMap seen{{"pixels", visit.pixels},
                                   {"eye", toVariant(camera.eye())},
                                   {"direction", toVariant(-camera.back())},
                                   {"pixel_size", camera.pixelSize(camera.eyeDistance())}};
            const std::optional<QVariant> answer = owner->call(function, seen, {}, ScriptHost::Manner::Watching);
            const Result<> read = catchRefusal([&] {
                const Arg given(answer.value_or(QVariant()), "the callback's answer");
                verdict.skips = given["skip"].get(&Arg::flag, false);
                if (given["kind"]) verdict.geometry = share(primitiveOf(given["kind"], given, file));
                verdict.settings = attributesIn(given);
            });
            if (!read) owner->audience().print(toQString(read.error().message) + ".", true);
            *hasFailed = !answer || !read;
            return verdict;
        };
    }
    host.document().setCallback(selfOf(host, a), std::move(callback));
    return {};
}

Bindings reading() {
    using H = ScriptHost&;
    using A = const Arg&;
    return {
        {"find",
         [](H h, A a) {
             h.context();
             const std::string pattern = a["pattern"].text();
             const std::string whole = pattern.starts_with('/')
                                           ? pattern
                                           : pathnameOf(sceneOf(h), h.pathOf(a["self"]), Scene::kRoot) + "/" + pattern;
             return listOf(findPaths(sceneOf(h), whole), [](const Path& path) { return toVariant(path); });
         }},
        {"steps", [](H h, A a) { return toVariant(h.pathOf(a["self"])); }},
        {"children", [](H h, A a) { return toVariant(sceneOf(h).content(selfOf(h, a)).children); }},
        {"name", [](H h, A a) { return toQString(sceneOf(h).displayName(selfOf(h, a))); }},
        {"pathname", [](H h, A a) { return toQString(pathnameOf(sceneOf(h), h.pathOf(a["self"]), Scene::kRoot)); }},
        {"role",
         [](H h, A a) { return toQString(kRoleNames[static_cast<size_t>(sceneOf(h).content(selfOf(h, a)).role)]); }},
        {"has_geometry", [](H h, A a) { return sceneOf(h).content(selfOf(h, a)).geometry != nullptr; }},
        {"transform", [](H h, A a) { return toVariant(sceneOf(h)[selfOf(h, a)].transform); }},
        {"world", [](H h, A a) { return toVariant(placementOf(sceneOf(h), h.pathOf(a["self"]))); }},
        {"properties",
         [](H h, A a) {
             QVariantMap all;
             for (const Segment* segment : {&sceneOf(h).content(selfOf(h, a)), &sceneOf(h)[selfOf(h, a)]}) {
                 for (const auto& [name, value] : segment->properties) all[toQString(name)] = toQString(value);
             }
             return all;
         }},
        {"attribute", attribute},
        {"bounds", bounds},
        {"vertices", vertices},
    };
}

Bindings restructuring() {
    using H = ScriptHost&;
    using A = const Arg&;
    return {
        {"copy",
         [](H h, A a) {
             return restructure(h, [path = h.pathOf(a["self"]), to = h.pathOf(a["parent"])](Transaction& t) {
                 return copyOccurrence(t, path, to);
             });
         }},
        {"unshare",
         [](H h, A a) {
             return restructure(h, [path = h.pathOf(a["self"])](Transaction& t) { return unshareOccurrence(t, path); });
         }},
        {"move",
         [](H h, A a) {
             return restructure(h, [path = h.pathOf(a["self"]), to = h.pathOf(a["parent"]),
                                    place = a["position"].get(&Arg::count, kNoIndex)](Transaction& t) {
                 return moveOccurrence(t, path, to, place);
             });
         }},
        {"group",
         [](H h, A a) {
             return restructure(h,
                                [paths = a["segments"].each([&](A each) { return h.pathOf(each); }),
                                 name = a["name"].text()](Transaction& t) { return groupOccurrences(t, paths, name); });
         }},
        {"remove",
         [](H h, A a) {
             h.edit([paths = std::array{h.pathOf(a["self"])}](Transaction& t) { return deleteOccurrences(t, paths); });
             return QVariant();
         }},
    };
}

}  // namespace

Bindings sceneBindings() {
    using H = ScriptHost&;
    using A = const Arg&;
    Bindings bindings{
        {"add",
         [](H h, A a) {
             const Arg spec = a["spec"];
             const auto role = static_cast<Role>(spec["role"] ? spec["role"].oneOf(kRoleNames) : 0);
             Segment segment = segmentOf(spec, a["name"].text());
             segment.role = role;
             return addBelow(h, h.pathOf(a["self"]), std::move(segment));
         }},
        {"include",
         [](H h, A a) {
             Segment include = segmentOf(a["spec"], "");
             include.target = sceneOf(h).content(h.pathOf(a["target"]).back()).id;
             if (include.target <= Scene::kStyles) refuse("a root of the scene cannot be included");
             h.noteGrowth();
             return addBelow(h, h.pathOf(a["self"]), std::move(include));
         }},
        {"insert", insert},
        {"replace", replace},
        {"set", setAttributes},
        {"set_values", setValues},
        {"refine", refine},
        {"set_name", [](H h, A a) { return apply(h, SetName{editable(h, a), a["name"].text()}); }},
        {"set_transform", [](H h, A a) { return apply(h, SetTransform{editable(h, a), a["transform"].matrix()}); }},
        {"set_property",
         [](H h, A a) {
             const SegmentId id = selfOf(h, a);
             return apply(
                 h, SetProperties{id,
                                  withProperty(sceneOf(h)[id].properties, a["name"].text(),
                                               a["value"] ? std::optional(a["value"].variant().toString().toStdString())
                                                          : std::nullopt)});
         }},
        {"set_style",
         [](H h, A a) {
             const Path style = a["style"] ? h.pathOf(a["style"]) : Path{Scene::kStyles, SegmentId::None};
             if (style.size() != 2 || style[0] == Scene::kModel)
                 a["style"].mustBe("a child of trammel.styles or trammel.library");
             return apply(h, SetStyle{sceneOf(h).content(editable(h, a)).id, style.back()});
         }},
        {"translate", [](H h, A a) { return moveBy(h, a, translation(a["offset"].vec3())); }},
        {"rotate",
         [](H h, A a) {
             if (a["axis"].vec3() == Vec3(0)) a["axis"].mustBe("a direction");
             return moveBy(h, a,
                           rotationAbout(a["about"].get(&Arg::vec3, Vec3(0)), glm::normalize(a["axis"].vec3()),
                                         a["degrees"].radians()));
         }},
        {"scale",
         [](H h, A a) {
             const Vec3 about = a["about"].get(&Arg::vec3, Vec3(0));
             return moveBy(h, a,
                           translation(about) *
                               scaling(a["factor"].isList() ? a["factor"].vec3() : Vec3(a["factor"].number())) *
                               translation(-about));
         }},
        {"on_traverse", onTraverse},
    };
    bindings.merge(reading());
    bindings.merge(restructuring());
    return bindings;
}

}  // namespace trammel
