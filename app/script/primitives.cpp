// The primitives that a script can insert, by name.
#include "core/shapes/primitives.h"

#include <QDir>

#include "app/document/pictures.h"
#include "app/script/script_host.h"

namespace trammel {
namespace {

using shapes::Arc;

shapes::Seat seatOf(const Arg& a) {
    return {a["center"].get(&Arg::vec3, Vec3(0)), a["normal"].get(&Arg::vec3, {0, 0, 1}),
            a["reference"].get(&Arg::vec3, {1, 0, 0})};
}

// An object of arrays, by name. Where there is no value, an array has null or NaN.
std::vector<Scalars> scalarsOf(const Arg& given) {
    std::vector<Scalars> all;
    for (const QString& name : given.keys())
        all.push_back({name.toStdString(), given[name].each([](const Arg& value) {
                           return value && !std::isnan(value.variant().toDouble()) ? static_cast<float>(value.number())
                                                                                   : NAN;
                       })});
    return all;
}

Geometry markers(const Arg& a) {
    Geometry geometry = shapes::markers(a["points"].points());
    geometry.points.colors = a["colors"].each(&Arg::color);
    geometry.points.scalars = scalarsOf(a["values"]);
    return geometry;
}

Geometry arc(const Arg& a, bool isRound, bool isWhole, Arc::Kind kind) {
    if (isWhole && a["filled"].get(&Arg::flag, false)) kind = Arc::Kind::Chord;
    const Vec2 radii = isRound && !a["radii"] ? Vec2(a["radius"].number()) : a["radii"].vec2();
    return shapes::arc({seatOf(a), radii, isWhole ? 0 : a["from"].radians(), isWhole ? kTau : a["to"].radians(), kind});
}

Geometry shell(const Arg& a, bool isQuadMesh) {
    shapes::Polygons polygons{.points = a["points"].points(),
                              .pointColors = a["vertex_colors"].each(&Arg::color),
                              .faceColors = a["face_colors"].each(&Arg::color),
                              .regions = a["regions"].each(&Arg::count),
                              .pointValues = scalarsOf(a["values"]),
                              .faceValues = scalarsOf(a["face_values"])};
    polygons.faces = isQuadMesh ? shapes::quadsOf(polygons.points.size(), a["columns"].count())
                                : a["faces"].each([](const Arg& face) { return face.each(&Arg::count); });
    if (const std::vector<Color> colors = a["region_colors"].each(&Arg::color); !colors.empty()) {
        if (polygons.regions.empty() || std::ranges::max(polygons.regions) >= colors.size())
            a["region_colors"].mustBe("a colour for each region");
        polygons.faceColors.clear();
        for (const uint32_t region : polygons.regions) polygons.faceColors.push_back(colors[region]);
    }
    for (const Arg& edge : a["edge_colors"].list()) {
        const std::vector<Arg> parts = edge.list();
        if (parts.size() != 3) edge.mustBe("an array of [from, to, colour]");
        polygons.edges.push_back({parts[0].count(), parts[1].count(), parts[2].color()});
    }
    return shapes::shell(polygons);
}

Geometry tube(const Arg& a, const std::vector<Vec3>& points) {
    return shapes::polycylinder(points, a["radii"] ? a["radii"].each(&Arg::number) : std::vector{a["radius"].number()},
                                a["capped"].get(&Arg::flag, true));
}

shapes::SplineAxis axisOf(const Arg& a, const QString& prefix, size_t count) {
    return {a[prefix + "degree"].get(&Arg::count, std::clamp<uint32_t>(count, 2, 4) - 1),
            a[prefix + "knots"].each(&Arg::number)};
}

shapes::Spline curveOf(const Arg& a) {
    shapes::Spline spline{a["points"].points(), a["weights"].each(&Arg::number)};
    spline.u = axisOf(a, "", spline.points.size());
    return spline;
}

Geometry nurbsSurface(const Arg& a) {
    const uint32_t columns = a["columns"].count();
    shapes::Spline spline{a["points"].points(), a["weights"].each(&Arg::number), axisOf(a, "u_", columns)};
    spline.v = axisOf(a, "v_", spline.points.size() / std::max(columns, 1U));
    return shapes::nurbsSurface(spline, columns, a["trims"].each([](const Arg& trim) {
        const std::vector<Vec3> points = trim.isList() ? trim.points() : shapes::pointsAlong(curveOf(trim));
        return std::vector<Vec2>(points.begin(), points.end());
    }));
}

Geometry image(const Arg& a, const QString& scriptFile) {
    QImage picture;
    if (a["file"]) {
        picture.load(QFileInfo(scriptFile).dir().filePath(QString::fromStdString(a["file"].text())));
        if (picture.isNull()) a["file"].mustBe("a PNG or JPEG picture");
    } else {
        const std::vector<Color> pixels = a["pixels"].each(&Arg::color);
        const auto columns = static_cast<int>(std::min<size_t>(a["columns"].count(), pixels.size()));
        if (columns == 0 || pixels.size() % columns != 0) a["pixels"].mustBe("whole rows of colours");
        picture = toQImage({columns, static_cast<int>(pixels.size()) / columns, pixels});
    }
    const double width = a["width"].number();
    Geometry geometry =
        shapes::image(encodePng(picture), seatOf(a),
                      {width, a["height"].get(&Arg::number, width * picture.height() / picture.width())});
    geometry.shell.finishes[0].colorMap.blocky = a["smooth"].get(&Arg::flag, true) ? 0 : 1;
    return geometry;
}

Geometry text(const Arg& a) {
    constexpr double kUsualPixels = 14;
    constexpr std::array<std::string_view, 3> kAcross{"left", "center", "right"};
    constexpr std::array<std::string_view, 3> kUpward{"bottom", "middle", "top"};
    Text text{.characters = a["text"].text(),
              .anchor = a["at"].get(&Arg::vec3, Vec3(0)),
              .onScreen = a["on_screen"].get(&Arg::flag, false)};
    const Mat4 seat =
        text.onScreen
            ? Mat4(1)
            : shapes::Seat{{}, a["normal"].get(&Arg::vec3, {0, 0, 1}), a["reference"].get(&Arg::vec3, {1, 0, 0})}
                  .matrix();
    const Mat4 turned = seat * rotationAbout(Vec3(0), {0, 0, 1}, a["rotation"].get(&Arg::radians, 0));
    const double size = text.onScreen ? a["size"].get(&Arg::number, kUsualPixels) : a["size"].number();
    if (size <= 0) a["size"].mustBe("above zero");
    text.right = Vec3(turned[0]) * size;
    text.up = Vec3(turned[1]) * size + text.right * std::tan(std::clamp(a["slant"].get(&Arg::radians, 0), -1.4, 1.4));
    text.alignment =
        Vec2(a["align"] ? a["align"].oneOf(kAcross) : 0, a["valign"] ? a["valign"].oneOf(kUpward) : 0) / 2.0;
    for (const auto& [key, rule] : {std::pair("underline", Text::kUnderline), std::pair("overline", Text::kOverline),
                                    std::pair("strike", Text::kStrike)})
        text.rules |= a[key].get(&Arg::flag, false) ? rule : 0;
    return {.origin = text.anchor, .texts = {text}};
}

}  // namespace

Geometry primitiveOf(const Arg& kind, const Arg& spec, const QString& scriptFile) {
    const Arg& a = spec;
    const auto ends = [&] { return std::vector{a["from"].vec3(), a["to"].vec3()}; };
    const auto both = [](const Arg& pair) { return pair.isList() ? pair.vec2() : Vec2(pair.number()); };
    const std::vector<std::pair<std::string_view, std::function<Geometry()>>> makers{
        {"markers", [&] { return markers(a); }},
        {"line", [&] { return shapes::polyline(ends()); }},
        {"polyline", [&] { return shapes::polyline(a["points"].points(), a["closed"].get(&Arg::flag, false)); }},
        {"infinite_line", [&] { return shapes::endlessLine(ends()[0], ends()[1], false); }},
        {"ray", [&] { return shapes::endlessLine(ends()[0], ends()[1], true); }},
        {"circle", [&] { return arc(a, true, true, Arc::Kind::Line); }},
        {"arc", [&] { return arc(a, true, false, Arc::Kind::Line); }},
        {"wedge", [&] { return arc(a, true, false, Arc::Kind::Wedge); }},
        {"chord", [&] { return arc(a, true, false, Arc::Kind::Chord); }},
        {"ellipse", [&] { return arc(a, false, true, Arc::Kind::Line); }},
        {"elliptical_arc", [&] { return arc(a, false, false, Arc::Kind::Line); }},
        {"polygon",
         [&] {
             std::vector<std::vector<Vec3>> loops{a["points"].points()};
             loops.append_range(a["holes"].each(&Arg::points));
             return shapes::polygon(loops);
         }},
        {"quad_mesh", [&] { return shell(a, true); }},
        {"shell", [&] { return shell(a, false); }},
        {"cylinder", [&] { return tube(a, ends()); }},
        {"polycylinder", [&] { return tube(a, a["points"].points()); }},
        {"nurbs_curve", [&] { return shapes::nurbsCurve(curveOf(a)); }},
        {"nurbs_surface", [&] { return nurbsSurface(a); }},
        {"grid",
         [&] { return shapes::squareGrid(seatOf(a), glm::clamp(both(a["cells"]), 0.0, 1e9), both(a["spacing"])); }},
        {"radial_grid",
         [&] { return shapes::radialGrid(seatOf(a), a["rings"].count(), a["spokes"].count(), a["spacing"].number()); }},
        {"image", [&] { return image(a, scriptFile); }},
        {"text", [&] { return text(a); }},
    };
    std::vector<std::string_view> names(makers.size());
    std::ranges::transform(makers, names.begin(), [](const auto& maker) { return maker.first; });
    const auto& [name, make] = makers[kind.oneOf(names)];
    Geometry geometry;
    if (const Result<> made = catchRefusal([&] { geometry = make(); }).and_then([&] { return validate(geometry); });
        !made)
        refuse("{}: {}", name, made.error().message);
    return geometry;
}

}  // namespace trammel
