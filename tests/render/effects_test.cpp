// Each style, material and effect, judged where it should show and where it should not.
#include "tests/render/shots.h"

using namespace trammel;
using namespace trammel::test;

class EffectsTest : public QObject {
    Q_OBJECT

    Studio studio_;

    Shot shoot(const Frame& frame) const { return studio_.shoot(frame); }

    // How much darker a point gets with a switch on.
    int darkening(Frame frame, bool Rendering::* flag, const Vec3& point) const {
        const int before = brightness(shoot(frame).at(point));
        frame.model.rendering.*flag = !(frame.model.rendering.*flag);
        return before - brightness(shoot(frame).at(point));
    }

    // The share of a stretch that has ink on it.
    static double inked(const Shot& shot, const Vec3& from, const Vec3& to) {
        int count = 0;
        for (int i = 0; i < 200; ++i) count += brightness(shot.at(glm::mix(from, to, i / 200.0))) < 235 ? 1 : 0;
        return count / 200.0;
    }

    static Scene sceneOf(Geometry geometry, std::initializer_list<std::pair<Attribute, Value>> values = {}) {
        Segment segment{.geometry = share(std::move(geometry))};
        for (const auto& [attribute, value] : values) segment.attributes.set(attribute, value);
        Scene scene;
        add(scene, std::move(segment));
        return scene;
    }

    // It faces the front, and u and v run from 0 to 2 across it.
    static Geometry sheet(const Finish& finish) {
        BareMesh mesh{.positions = {{-1, 0, -1}, {1, 0, -1}, {1, 0, 1}, {-1, 0, 1}},
                      .uvs = {{0, 0}, {2, 0}, {2, 2}, {0, 2}},
                      .triangles = {{0, 1, 2}, {0, 2, 3}},
                      .triangleFinishes = {1, 1}};
        Geometry geometry = geometryFromMesh(mesh);
        geometry.shell.finishes = {finish};
        return geometry;
    }

    static constexpr Vec3 kFront{0, -1, 0};

private slots:
    void hiddenEdgesAreDashedAndAnXrayShowsTheInside() {
        const Shot dashed = shoot(frameOf(cubeScene(), "hidden-dashed"));
        VERIFY_NEAR(inked(dashed, {-1, -0.8, -1}, {-1, 0.8, -1}), 0.5, 0.25);
        QCOMPARE_GT(inked(dashed, {-0.8, -1, 1}, {0.8, -1, 1}), 0.85);
        Scene scene = cubeScene();
        add(scene, {.attributes = colored(kRed), .geometry = boxGeometry({Vec3(-0.5), Vec3(0.5)})});
        const Color inside = shoot(frameOf(scene, "x-ray")).at({0.2, -0.5, -0.2});
        QCOMPARE_GT(inside.r, inside.g + 15);
    }

    void linesCanBeWideAndDashed() {
        Geometry line;
        addCurve(line.lines, std::array{Vec3f(-1.5, 0, 0), Vec3f(1.5, 0, 0)});
        QCOMPARE(inked(shoot(frameOf(sceneOf(line), "shaded", kFront)), {-1, 0, 0.04}, {1, 0, 0.04}), 0.0);
        QCOMPARE(inked(shoot(frameOf(sceneOf(line, {{Attribute::LineWidth, 5.0}}), "shaded", kFront)), {-1, 0, 0.04},
                       {1, 0, 0.04}),
                 1.0);
        VERIFY_NEAR(inked(shoot(frameOf(sceneOf(line, {{Attribute::LinePattern, "dashed"}}), "shaded", kFront)),
                          {-1, 0, 0}, {1, 0, 0}),
                    0.58, 0.15);
    }

    void eachKindOfEdgeHasItsSwitch() {
        Geometry halves = geometryFromMesh({.positions = {{-1, 0, -1}, {1, 0, -1}, {1, 0, 1}, {-1, 0, 1}},
                                            .triangles = {{0, 1, 2}, {0, 2, 3}},
                                            .triangleSources = {1, 2}});
        for (Face& face : halves.shell.faces) face.form.kind = FormKind::Plane;
        Edge& seam = addCurve(halves.lines, std::array{Vec3f(-1, 0, -1), Vec3f(1, 0, 1)});
        seam.leftFace = 0;
        seam.rightFace = 1;
        const Frame frame = frameOf(sceneOf(halves), "shaded-edges", kFront);
        QCOMPARE_LT(darkening(frame, &Rendering::tangentEdges, {0.004, 0, 0.004}), -40);
        QCOMPARE(darkening(frame, &Rendering::hardEdges, {0.004, 0, 0.004}), 0);
        QCOMPARE_LT(darkening(frame, &Rendering::hardEdges, {0, 0, 0.995}), -30);
        Frame ball = frameOf(sceneOf(ballGeometry(18)), "shaded-edges", kFront);
        const int bare = shoot(ball).darkestNear({-0.6, 0, 0.8});
        ball.model.rendering.silhouettes = true;
        QCOMPARE_LT(shoot(ball).darkestNear({-0.6, 0, 0.8}), bare - 25);
    }

    void crossingTranslucentPartsMixInAnyOrder() {
        const auto pictureOf = [&](Transparency mode, bool swapped) {
            Scene scene;
            for (const bool isFirst : {!swapped, swapped})
                add(scene, {.attributes = colored((isFirst ? kRed : kBlue).withAlpha(128)),
                            .geometry = boxGeometry(isFirst ? Box{{-1, -0.3, -1}, {1, 0.3, 1}}
                                                            : Box{{-0.3, -1, -0.8}, {0.3, 1, 0.8}})});
            Frame frame = frameOf(scene, "shaded");
            frame.model.rendering.transparency = mode;
            return shoot(frame);
        };
        const Shot blended = pictureOf(Transparency::Blended, false);
        QCOMPARE(differingPixels(blended.picture, pictureOf(Transparency::Blended, true).picture), 0U);
        for (const Shot& shot : {blended, pictureOf(Transparency::Sorted, false)}) {
            const Color mixed = shot.at(Vec3(0));
            QVERIFY(mixed.r > mixed.g + 5 && mixed.b > mixed.g + 5);
        }
        const Shot door = pictureOf(Transparency::ScreenDoor, false);
        int open = 0;
        for (int i = 0; i < 16; ++i) open += brightness(door.at({-0.85, -0.3, 0}, i % 4, i / 4)) == kWhite ? 1 : 0;
        QCOMPARE(open, 8);
    }

    void shadingIsFlatGouraudOrPhong() {
        Geometry coarse = ballGeometry(4);
        coarse.source = 0;
        Frame frame = frameOf(sceneOf(coarse), "shaded", kFront);
        const Shot phong = shoot(frame);
        frame.model.rendering.shading = Shading::Gouraud;
        const Shot gouraud = shoot(frame);
        frame.model.rendering.shading = Shading::Flat;
        const Shot flat = shoot(frame);
        const auto step = [](const Shot& shot) {
            return std::abs(brightness(shot.at({0.4, 0, 0.05})) - brightness(shot.at({0.6, 0, 0.05})));
        };
        QVERIFY(step(flat) <= 1 && step(gouraud) > 3 && step(phong) > 3);
        QCOMPARE_GT(differingPixels(phong.picture, gouraud.picture), 100U);
    }

    void metalMirrorsTheEnvironmentAndRoughnessBlursIt() {
        std::vector<Color> panorama(size_t{64} * 32, kGreen);
        std::fill_n(panorama.begin(), 64 * 16, kRed);
        const auto shotOf = [&](double roughness) {
            Frame frame =
                frameOf(sceneOf(ballGeometry(18), {{Attribute::Metallic, 1.0}, {Attribute::Roughness, roughness}}),
                        "shaded", kFront);
            frame.model.environment = Studio::imageOf(64, panorama);
            frame.model.rendering.environmentBehind = true;
            return shoot(frame);
        };
        const Shot smooth = shotOf(0);
        QVERIFY(hueOf(smooth.at({0.3, 0, 0.4})) == kRed && hueOf(smooth.at({0.3, 0, -0.4})) == kGreen);
        QVERIFY(hueOf(smooth.at({2, 0, 1.5})) == kRed && hueOf(smooth.at({2, 0, -1.5})) == kGreen);
        QCOMPARE_GT(shotOf(1).at({0.3, 0, 0.08}).g, smooth.at({0.3, 0, 0.08}).g + 15);
        const Shot studio = shoot(frameOf(
            sceneOf(ballGeometry(18), {{Attribute::Metallic, 1.0}, {Attribute::Roughness, 0.1}}), "shaded", kFront));
        QCOMPARE_GT(brightness(studio.at({0, 0, 0.2})), brightness(studio.at({0, 0, -0.3})) + 40);
    }

    void texturesWrapAndFilterAsTheFileSays() {
        using Wrap = TextureMap::Wrap;
        const auto colorAt = [&](Wrap wrap, uint16_t blocky, double u) {
            const Finish finish{.colorMap = {0, wrap, wrap, blocky}, .colorImage = Studio::imageOf(2, {kRed, kGreen})};
            return shoot(frameOf(sceneOf(sheet(finish)), "shaded", kFront)).at({u - 1, 0, 0});
        };
        QVERIFY(hueOf(colorAt(Wrap::Repeat, 1, 1.25)) == kRed && hueOf(colorAt(Wrap::Repeat, 1, 1.75)) == kGreen);
        QVERIFY(hueOf(colorAt(Wrap::Mirror, 1, 1.25)) == kGreen && hueOf(colorAt(Wrap::Mirror, 1, 1.75)) == kRed);
        QVERIFY(hueOf(colorAt(Wrap::Clamp, 1, 1.25)) == kGreen && hueOf(colorAt(Wrap::Clamp, 1, 1.75)) == kGreen);
        QVERIFY(hueOf(colorAt(Wrap::Repeat, 1, 0.48)) == kRed && hueOf(colorAt(Wrap::Repeat, 0, 0.48)) == kNoColor);
    }

    // The key light stands up and to the left.
    void aNormalMapTiltsTheLight() {
        const auto litWith = [&](uint32_t texel) {
            return brightness(
                shoot(frameOf(sceneOf(sheet({.normalImage = Studio::imageOf(1, {Color::fromHex(texel)})})), "shaded",
                              kFront))
                    .at(Vec3(0)));
        };
        QCOMPARE_GT(litWith(0x80D0D0), litWith(0x8030D0) + 20);
        QCOMPARE_GT(litWith(0x3080D0), litWith(0xD080D0) + 20);
    }

    void verticesAndBacksHaveTheirOwnColours() {
        Geometry geometry = sheet({});
        for (const Vec3f& p : geometry.shell.positions) geometry.shell.colors.push_back(p.x < 0 ? kRed : kGreen);
        const Scene scene = sceneOf(geometry, {{Attribute::TwoSided, true}, {Attribute::BackColor, kBlue}});
        const Shot front = shoot(frameOf(scene, "shaded", kFront));
        QVERIFY(hueOf(front.at({-0.8, 0, 0})) == kRed && hueOf(front.at({0.8, 0, 0})) == kGreen);
        QVERIFY(hueOf(shoot(frameOf(scene, "shaded", -kFront)).at(Vec3(0))) == kBlue);
    }

    void cornersAndShadowsDarkenAndOpenFacesDoNot() {
        Scene scene;
        add(scene, {.geometry = boxGeometry({{-1.6, -1.6, -0.2}, {1.6, 1.6, 0}})});
        add(scene, {.geometry = boxGeometry({{-0.4, -0.4, 0}, {0.4, 0.4, 1.2}})});
        const Frame frame = frameOf(scene, "shaded");
        QCOMPARE_GT(darkening(frame, &Rendering::ambientOcclusion, {0, -0.46, 0}), 12);
        QCOMPARE_LE(darkening(frame, &Rendering::ambientOcclusion, {-1, -1.3, 0}), 1);
        QCOMPARE_GT(darkening(frame, &Rendering::shadows, {0.55, 0, 0}), 30);
        QCOMPARE_LE(darkening(frame, &Rendering::shadows, {-1, -1.3, 0}), 1);
        QCOMPARE_LT(darkening(frame, &Rendering::depthCue, {-1.5, 1.5, 0}), -15);
        QCOMPARE(darkening(frame, &Rendering::depthCue, {1.5, -1.5, 0}), 0);
    }

    void theGroundTakesAShadowAndAReflection() {
        const Frame frame = frameOf(cubeScene(), "shaded");
        QCOMPARE_GT(darkening(frame, &Rendering::groundShadow, {0, -1.04, -1}), 20);
        QCOMPARE(darkening(frame, &Rendering::groundShadow, {-1.5, -1.6, -1}), 0);
        QCOMPARE_GT(darkening(frame, &Rendering::reflectingFloor, {0, -1, -1.1}), 15);
        QCOMPARE(darkening(frame, &Rendering::reflectingFloor, {-1.5, -1, -1.1}), 0);
    }

    // The camera is a millimetre from a speck, and 100 m off a label lies 5 mm before a wall.
    void aTinyPartAndAHugeOneKeepTheirDepths() {
        Scene scene;
        add(scene, {.attributes = colored(kGreen), .geometry = boxGeometry({Vec3(-0.05), Vec3(0.05)})});
        add(scene, {.attributes = colored(kRed), .geometry = boxGeometry({{0, -0.052, 0}, {0.04, -0.04, 0.04}})});
        add(scene, {.attributes = colored(kRed), .geometry = boxGeometry({{1e4, 1e5 - 5, -1e4}, {3e4, 1e5 + 1, 1e4}})});
        add(scene, {.attributes = colored(kBlue), .geometry = boxGeometry({{-5e4, 1e5, -5e4}, {5e4, 1e5 + 100, 5e4}})});
        Frame frame = frameOf(scene, "shaded", kFront);
        frame.model.camera.projection = Projection::Perspective;
        frame.model.camera.height = 0.5;
        const Shot shot = shoot(frame);
        QVERIFY(hueOf(shot.at({-0.03, -0.05, 0})) == kGreen && hueOf(shot.at({0.02, -0.052, 0.02})) == kRed);
        QVERIFY(hueOf(shot.at({-2e4, 1e5, 0})) == kBlue && hueOf(shot.at({2e4, 1e5, 0})) == kRed);
    }

    void aLargePictureHasNoSeamsAndMayLackItsBackground() {
        Frame frame = frameOf(cubeScene(), "shaded");
        frame.model.camera.viewport = {4096, 300};
        frame.model.background = {"", kNoColor, kNoColor};
        const Shot wide = shoot(frame);
        frame.model.camera.viewport = {300, 300};
        const Picture small = shoot(frame).picture;
        Picture middle{300, 300};
        for (int i = 0; i < 300 * 300; ++i) middle.pixels.push_back(wide.picture.at(2048 - 150 + i % 300, i / 300));
        QCOMPARE_LT(differingPixels(middle, small), 20U);
        QVERIFY(wide.at(Vec3(0)).a == 255 && wide.picture.at(9, 9) == kNoColor);
    }
};

QTEST_APPLESS_MAIN(EffectsTest)
#include "effects_test.moc"
