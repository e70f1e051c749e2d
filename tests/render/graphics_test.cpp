// What the presenter adds, in both drivers, and what only the ray tracer shows.
#include "core/geometry/flat_region.h"
#include "core/geometry/integrals.h"
#include "core/geometry/subdivision.h"
#include "core/shapes/primitives.h"
#include "render/detail/levels.h"
#include "render/present/presenter.h"
#include "render/ray/tracer.h"
#include "tests/render/shots.h"

using namespace trammel;
using namespace trammel::test;

namespace {

constexpr Vec3 kAbove(0, 0, 1);

Segment segmentOf(Geometry geometry, std::initializer_list<std::pair<Attribute, Value>> settings) {
    Segment segment{.geometry = share(std::move(geometry))};
    for (const auto& [attribute, value] : settings) segment.attributes.set(attribute, value);
    return segment;
}

Geometry plate(double reach, double z) {
    return shapes::polygon(
        std::array{std::vector<Vec3>{{-reach, -reach, z}, {reach, -reach, z}, {reach, reach, z}, {-reach, reach, z}}});
}

Frame fromAbove(const Scene& scene) {
    Frame frame = frameOf(scene, "shaded");
    frame.model.camera.lookFrom(kAbove, {0, 1, 0});
    return frame;
}

}  // namespace

class GraphicsTest : public QObject {
    Q_OBJECT

    Shot trace(Frame frame, const Staging& staging = {}) const {
        frame.model.style = named(kDrawStyles, "raytraced");
        return {frame.model,
                ray::Tracer(studio_.share.decoder).trace(Presenter().present(frame.model, staging), 8).value()};
    }

    std::array<Shot, 2> inBoth(const Frame& frame, const Staging& staging = {}) const {
        return {studio_.shoot(Presenter().present(frame.model, staging)), trace(frame, staging)};
    }

    Studio studio_;

private slots:
    void priorityAndOverlayDecideWhatIsOnTop() {
        Scene scene;
        add(scene, segmentOf(plate(1, 0), {{Attribute::Color, kGreen}, {Attribute::Priority, 1.0}}));
        add(scene, segmentOf(plate(1.5, 0), {{Attribute::Color, kRed}}));
        add(scene, segmentOf(plate(0.5, -1), {{Attribute::Color, kBlue}, {Attribute::Overlay, true}}));
        Frame frame = fromAbove(scene);
        for (const Projection projection : {Projection::Orthographic, Projection::Perspective}) {
            frame.model.camera.projection = projection;
            for (const Shot& shot : inBoth(frame))
                QVERIFY(hueOf(shot.at({0, 0, 0})) == kBlue && hueOf(shot.at({0.8, 0, 0})) == kGreen &&
                        hueOf(shot.at({1.3, 0, 0})) == kRed);
        }
    }

    void textAndMarkersHideBehindFaces() {
        Scene scene;
        add(scene, segmentOf(plate(0.5, 1), {{Attribute::Color, kGreen}}));
        add(scene, segmentOf(shapes::markers(std::array{Vec3(0), Vec3(1.5, 1, 0)}),
                             {{Attribute::Marker, "circle-filled"}, {Attribute::MarkerColor, kRed}}));
        add(scene, segmentOf({.texts = {{"I", {-1.5, 0, 0}, {2, 0, 0}, {0, 2, 0}}, {"I", Vec3(0)}}},
                             {{Attribute::TextColor, kBlue}}));
        for (const Shot& shot : inBoth(fromAbove(scene))) {
            QVERIFY(hueOf(shot.at({1.5, 1, 0}, 3)) == kRed && hueOf(shot.at({1.5, 1, 0}, 7)) == kNoColor);
            QVERIFY(hueOf(shot.at({-1.5, 0.5, 0})) == kBlue && hueOf(shot.at({-1.5, 0.9, 0})) == kNoColor);
            QVERIFY(hueOf(shot.at(Vec3(0))) == kGreen);
        }
    }

    void aSpotLightsOnlyItsCone() {
        Scene scene;
        add(scene, segmentOf(plate(2, 0), {}));
        Frame frame = fromAbove(scene);
        frame.model.lights = {{.kind = Light::Kind::Spot,
                               .color = kRed,
                               .position = {1, 0, 1},
                               .cone = kPi / 4,
                               .attenuation = {0, 0, 1}}};
        for (const Shot& shot : inBoth(frame)) {
            QCOMPARE_LT(brightness(shot.at({-0.2, 0, 0})), 12);
            // At 30° off the axis it gets cos³ of the light.
            VERIFY_NEAR(std::pow(1.0 * shot.at({1 - std::tan(kPi / 6), 0, 0}).r / shot.at({1, 0, 0}).r, 2.1), 0.65,
                        0.12);
            QVERIFY(hueOf(shot.at({1, 0, 0})) == kRed);
        }
    }

    void sectionsAndPlanesCutInBothDrivers() {
        Scene scene;
        add(scene, segmentOf(*boxGeometry(kCube), {{Attribute::Color, kRed}, {Attribute::CapColor, kGreen}}));
        add(scene, segmentOf(plate(1.8, -1.5), {{Attribute::Color, kBlue}}));
        change(scene, SetArrangement{std::make_shared<Arrangement>(
                          Arrangement{.section = {.planes = {Plane()}, .hatched = false}})});
        Frame frame = fromAbove(scene);
        for (const Shot& shot : inBoth(frame)) QVERIFY(hueOf(shot.at(Vec3(0))) == kGreen);
        frame.model.camera.frontPlane = -1.2;
        for (const Shot& shot : inBoth(frame)) QVERIFY(hueOf(shot.at(Vec3(0))) == kBlue);
        frame.model.camera.backPlane = -1.4;
        for (const Shot& shot : inBoth(frame)) QCOMPARE(brightness(shot.at(Vec3(0))), kWhite);
    }

    void lensesAndStereoShowInBothDrivers() {
        Scene scene;
        add(scene, segmentOf(plate(0.2, 0), {{Attribute::Color, kRed}}));
        const Frame frame = fromAbove(scene);
        const Window lens{.outline = cornersOf({Vec2(-60), Vec2(60)}), .anchor = Vec3(0), .zoom = 4};
        for (const Shot& shot : inBoth(frame, {{lens}}))
            QVERIFY(hueOf(shot.at({0.7, 0, 0})) == kRed && hueOf(shot.at({0.9, 0, 0})) == kNoColor);
        for (const Shot& shot : inBoth(frame, {.stereo = Stereo::SideBySide})) {
            QVERIFY(hueOf(shot.picture.at(80, 120)) == kRed && hueOf(shot.picture.at(240, 120)) == kRed);
            QVERIFY(hueOf(shot.picture.at(160, 120)) == kNoColor);
        }

        // What is near, the left eye sees further right. A red glass over it turns that place dark.
        Scene near;
        add(near, segmentOf(plate(0.2, 10), {{Attribute::Color, Color()}, {Attribute::Lit, false}}));
        for (const Shot& shot : inBoth(fromAbove(near), {.stereo = Stereo::Anaglyph}))
            QVERIFY(shot.at({0.25, 0, 0}) == Color::fromHex(0x00FFFF) && shot.at({-0.25, 0, 0}) == kRed);
    }

    void raysShowShadowsMirrorsAndGlass() {
        Scene scene;
        const SegmentId floor = add(scene, segmentOf(plate(3, 0), {}));
        const SegmentId box =
            add(scene, segmentOf(*boxGeometry({{-0.5, -0.5, 0.5}, {0.5, 0.5, 1.5}}), {{Attribute::Color, kRed}}));
        Frame frame = frameOf(scene, "raytraced", {0, -1, 1});
        frame.model.lights = {{.direction = {1, 0, -1}}, {.kind = Light::Kind::Ambient, .intensity = 0.2}};
        const Shot matt = trace(frame);
        QCOMPARE_LT(brightness(matt.at({1.2, 0, 0})), brightness(matt.at({-1.2, 0, 0})) - 50);
        QVERIFY(hueOf(matt.at({0, -1.5, 0})) == kNoColor);

        change(scene, SetAttribute{floor, Attribute::Metallic, Setting{1.0}});
        change(scene, SetAttribute{floor, Attribute::Roughness, Setting{0.0}});
        frame.model.snapshot = resolve(scene);
        frame.model.lights[0].direction = {0, 1, -0.2};
        QVERIFY(hueOf(trace(frame).at({0, -1.5, 0})) == kRed);

        Scene glass;
        add(glass, segmentOf(plate(0.1, -1), {{Attribute::Color, kBlue}, {Attribute::Lit, false}}));
        Segment slab = scene[box];
        slab.geometry = boxGeometry({{-3, -3, 0}, {3, 3, 1}});
        slab.attributes.set(Attribute::Opacity, 0.05);
        slab.attributes.set(Attribute::Roughness, 0.0);
        add(glass, slab);
        // A slab of thickness 1 and index 1.5, seen at 45°, shifts what lies below it by 1 - tan(28.1°).
        const Shot bent = trace(frameOf(glass, "raytraced", {0, -1, 1}));
        QVERIFY(hueOf(bent.at({0, 0.465, -1})) == kBlue && hueOf(bent.at({0, 0, -1})) != kBlue);
    }

    void tracingYieldsToItsStopToken() {
        std::stop_source stop;
        int passes = 0;
        const auto picture =
            ray::Tracer({}).trace(frameOf(cubeScene()), 1'000'000, stop.get_token(), [&](const Picture&) {
                if (++passes == 2) stop.request_stop();
            });
        QVERIFY(!picture);
        QCOMPARE(passes, 2);
    }

    void aPlainModelPassesThePresenterUntouched() {
        const Frame frame = frameOf(cubeScene());
        QVERIFY(Presenter().present(frame.model).model == frame.model);
    }

    void bandsCoverTheFacesAndEndAtTheirLevels() {
        for (uint32_t seed = 0; seed < 40; ++seed) {
            Random random(seed);
            Geometry ball = ballGeometry(6);
            const Vec3 slope = random.within(1);
            ball.shell.scalars = {{"t"}};
            for (const Vec3f& p : ball.shell.positions)
                ball.shell.scalars[0].values.push_back(glm::dot(Vec3(p), slope));
            const double area = meshIntegrals(ball.shell).area;
            if (seed % 2 == 0) VERIFY_OK(subdivide(ball.shell, random.between(0.1, 0.6)));
            const ColorScale scale{"t", "grey", -0.5, 0.5, static_cast<uint32_t>(random.below(12))};
            const Geometry skin = contoured(ball, scale, kRed);
            VERIFY_OK(validate(skin));
            VERIFY_NEAR(meshIntegrals(skin.shell).area, area, 1e-5);
            for (const Triangle& t : skin.shell.triangles) {
                const std::vector<Vec3f>& at = skin.shell.positions;
                if (glm::length(glm::cross(at[t.y] - at[t.x], at[t.z] - at[t.x])) < 1e-5) continue;
                const double share =
                    std::clamp(scale.shareOf(glm::dot(Vec3(at[t.x] + at[t.y] + at[t.z]) / 3.0, slope)), 0.0, 0.999999);
                const Color wanted = ColorMap::parse("grey")->at(
                    scale.bands > 0 ? (std::floor(share * scale.bands) + 0.5) / scale.bands : share);
                VERIFY_NEAR((skin.shell.colors[t.x].r + skin.shell.colors[t.y].r + skin.shell.colors[t.z].r) / 3.0,
                            wanted.r, 1.01);
            }
            for (const Vec3f& point : skin.lines.points) {
                const double step = scale.shareOf(glm::dot(Vec3(point), slope)) * scale.steps();
                VERIFY_NEAR(step, std::round(step), 1e-4);
            }
        }
    }

    void whatOneFontLacksComesFromAnother() {
        Fonts fonts("Inter");
        const ShapedLine line = fonts.shape(charactersOf("aאב"));
        QCOMPARE(line.glyphs.size(), 3U);
        QCOMPARE_NE(line.glyphs[0].font, line.glyphs[1].font);
        QCOMPARE(line.glyphs[1].glyph, fonts.shape(U"ב").glyphs[0].glyph);
        QCOMPARE_NE(line.glyphs[1].glyph, 0U);
        for (const Definition& marker : markerSymbols()) QVERIFY(parseMarker(marker.name));
    }

    void aDenseMeshIsThinnedWithinItsTolerance() {
        const GeometryPtr ball = share(ballGeometry(200));
        const Geometry coarse = clustered(*ball, 0.01F);
        QCOMPARE_LT(coarse.shell.triangles.size(), ball->shell.triangles.size() / 8);
        for (const Triangle& t : coarse.shell.triangles)
            VERIFY_NEAR(
                glm::length(coarse.shell.positions[t.x] + coarse.shell.positions[t.y] + coarse.shell.positions[t.z]) /
                    3,
                1, 0.01);
    }

    void anImportersLevelStandsInWhereItsErrorIsSmall() {
        Geometry ball = ballGeometry(60);
        ball.source = 0;
        ball.levels = {{0.02, ballGeometry(12).shell}};
        const GeometryPtr shared = share(std::move(ball));
        const auto trianglesAt = [&](double error) {
            return buildLevel(*shared,
                              levelFor(*shared, error / shared->bounds.diagonal(), false))[Primitive::Triangles]
                       .size() /
                   3;
        };
        QCOMPARE_LE(trianglesAt(0.03), shared->levels[0].shell.triangles.size());
        QCOMPARE_GT(trianglesAt(0.002), shared->levels[0].shell.triangles.size());
    }
};

QTEST_APPLESS_MAIN(GraphicsTest)
#include "graphics_test.moc"
