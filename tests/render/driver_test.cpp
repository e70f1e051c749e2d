// The OpenGL driver, judged by the pixels at points whose place on the screen is known.
#include "tests/render/shots.h"

using namespace trammel;
using namespace trammel::test;

class DriverTest : public QObject {
    Q_OBJECT

    Studio studio_;

    Shot shoot(const Frame& frame) const { return studio_.shoot(frame); }

private slots:
    void anEmptySceneShowsTheBackgroundTheRightWayUp() {
        Frame frame = frameOf(Scene());
        frame.model.background = {"", kRed, kBlue};
        const Picture picture = shoot(frame).picture;
        QVERIFY(hueOf(picture.at(0, 0)) == kRed && hueOf(picture.at(0, picture.height - 1)) == kBlue);
    }

    void eachStyleShowsWhatItShould_data() {
        QTest::addColumn<bool>("shading");
        QTest::addColumn<bool>("nearEdges");
        QTest::addColumn<bool>("farEdges");
        QTest::newRow("shaded-edges") << true << true << false;
        QTest::newRow("shaded") << true << false << false;
        QTest::newRow("hidden-line") << false << true << false;
        QTest::newRow("wireframe") << false << true << true;
    }
    void eachStyleShowsWhatItShould() {
        Scene scene;
        add(scene, {.attributes = colored(Color::fromHex(0xFFFFFF)), .geometry = boxGeometry(kCube)});
        const Shot shot = shoot(frameOf(scene, QTest::currentDataTag()));
        QTEST(shot.darkestNear({0.5, -1, 0.5}) < kWhite - 10, "shading");
        QTEST(shot.darkestNear({0, -1, 1}) < kDark + 10, "nearEdges");
        QTEST(shot.darkestNear({-1, 0, -1}) < kDark + 10, "farEdges");
    }

    void edgesDoNotStitch() {
        Scene scene;
        const SegmentId cube = add(scene, {.geometry = boxGeometry(kCube)});
        change(scene, SetAttribute{cube, Attribute::EdgeColor, Setting{kRed}});
        Random random(1);
        for (int i = 0; i < 20; ++i) {
            Frame frame = frameOf(scene, "shaded-edges", Vec3(1.4, -1.4, 1.4) + random.within(1));
            frame.model.camera.projection = i % 2 == 0 ? Projection::Orthographic : Projection::Perspective;
            const Shot shot = shoot(frame);
            for (int step = -45; step <= 45; ++step) {
                const double t = step / 50.0;
                for (const Vec3& point : {Vec3(t, -1, 1), Vec3(1, t, 1), Vec3(1, -1, t)}) {
                    int ink = 0;  // three pixels of a whole line would sum to 3 * 230
                    for (int k = 0; k < 9; ++k) {
                        const Color color = shot.at(point, k % 3 - 1, k / 3 - 1);
                        ink += std::max(0, color.r - color.g);
                    }
                    QVERIFY2(ink > 350, fmt::format("view {}, step {}: {}", i, step, ink).c_str());
                }
            }
        }
    }

    void edgesDoNotShineThroughAThinWall() {
        Scene scene;
        add(scene, {.geometry = boxGeometry({{-1.5, -1.5, 0}, {1.5, 1.5, 0.04}})});  // 2.4 pixels thick
        const Scene wallAlone = scene;
        add(scene, {.geometry = boxGeometry({{-0.5, -0.5, -0.2}, {0.5, 0.5, 0}})});
        for (const Vec3& from : {Vec3(0, -0.01, 1), kAslant, Vec3(1, 1, 1)}) {
            for (const char* style : {"shaded-edges", "hidden-line"}) {
                const Picture expected = shoot(frameOf(wallAlone, style, from)).picture;
                QCOMPARE(differingPixels(shoot(frameOf(scene, style, from)).picture, expected), 0U);
            }
        }
    }

    void aMirroredPlacementIsLitAlike() {
        const Picture plain = shoot(frameOf(cubeScene(), "shaded")).picture;
        QCOMPARE(differingPixels(shoot(frameOf(cubeScene(scaling({-1, 1, 1})), "shaded")).picture, plain), 0U);
    }

    void aModelFarFromTheOriginIsDrawnAlike() {
        const Vec3 far(1e8, -1e8, 1e8);
        Frame frame = frameOf(cubeScene(translation(far)));
        frame.model.camera.target = far;
        QVERIFY(differingPixels(shoot(frame).picture, shoot(frameOf(cubeScene())).picture) < 5);
    }

    void theThreeSidesOfAGreyBoxDifferFromEveryCorner() {
        for (int corner = 0; corner < 8; ++corner) {
            const Vec3 from = kCube.corner(corner);
            const Shot shot = shoot(frameOf(cubeScene(), "shaded", from));
            std::array sides{brightness(shot.at({from.x, 0, 0})), brightness(shot.at({0, from.y, 0})),
                             brightness(shot.at({0, 0, from.z}))};
            std::ranges::sort(sides);
            QVERIFY(sides[0] > 80 && sides[1] >= sides[0] + 8 && sides[2] >= sides[1] + 8 && sides[2] < 235);
        }
    }

    void aFacesColourBeatsItsPartsAndAnOccurrencesBeatsBoth() {
        Geometry cube = *boxGeometry(kCube);
        cube.shell.faces[1].color = kGreen;  // the top
        Scene scene;
        const SegmentId part =
            add(scene, {.parent = Scene::kLibrary, .attributes = colored(kRed), .geometry = share(cube)});
        const Mat4 left = translation({-1, 0, 0}) * scaling(Vec3(0.5));
        const Mat4 right = translation({1, 0, 0}) * scaling(Vec3(0.5));
        add(scene, {.target = part, .transform = left});
        add(scene, {.target = part, .transform = right, .attributes = colored(kBlue)});
        const Shot shot = shoot(frameOf(scene));
        QVERIFY(hueOf(shot.at(transformPoint(left, {0, -1, 0}))) == kRed);
        QVERIFY(hueOf(shot.at(transformPoint(left, kTop))) == kGreen);
        QVERIFY(hueOf(shot.at(transformPoint(right, {0, -1, 0}))) == kBlue);
        QVERIFY(hueOf(shot.at(transformPoint(right, kTop))) == kBlue);
    }

    void whatIsHiddenGhostedOrTranslucentShowsWhatIsInside() {
        Scene scene;
        add(scene, {.attributes = colored(kRed), .geometry = boxGeometry({Vec3(-0.5), Vec3(0.5)})});
        const SegmentId cover = add(scene, {.geometry = boxGeometry(kCube)});
        const auto hueInside = [&] { return hueOf(shoot(frameOf(scene)).at({0.2, -0.5, -0.2})); };
        QVERIFY(hueInside() == kNoColor);
        for (const SetAttribute& edit : {SetAttribute{cover, Attribute::Visible, Setting{false}},
                                         SetAttribute{cover, Attribute::Ghosted, Setting{true}},
                                         SetAttribute{cover, Attribute::Opacity, Setting{0.3}}}) {
            const Inverse undo = change(scene, edit);
            QVERIFY(hueInside() == kRed);
            revert(scene, undo);
        }
    }

    void aHoverTintsItsFaceWithoutRepaintingTheModel() {
        Frame frame = frameOf(cubeScene());
        const Picture plain = shoot(frame).picture;
        const uint64_t paints = studio_.driver->statistics().modelPaints;
        frame.highlights = {{1, {ElementKind::Face, 1}, kBlue.withAlpha(160)}};
        const Shot hovered = shoot(frame);
        QVERIFY(hueOf(hovered.at(kTop)) == kBlue);
        QVERIFY(hueOf(hovered.at({0, -1, 0})) == kNoColor);
        frame.highlights.clear();
        QVERIFY(shoot(frame).picture.pixels == plain.pixels);
        QCOMPARE(studio_.driver->statistics().modelPaints, paints);
        frame.model.camera.height *= 2;
        shoot(frame);
        QCOMPARE(studio_.driver->statistics().modelPaints, paints + 1);
    }

    void aHiddenHighlightIsFaint() {
        Frame frame = frameOf(cubeScene(), "hidden-line");
        const auto edgeThrough = [&](const Vec3& middle) {
            const Geometry& cube = *(*frame.model.snapshot)[1].geometry;
            const auto found = std::ranges::find(cube.lines.edges, middle, [&](const Edge& edge) {
                return cube.absolute((cube.lines.points[edge.points.first] + cube.lines.points[edge.points.end() - 1]) /
                                     2.0F);
            });
            return Highlight{1, {ElementKind::Edge, static_cast<uint32_t>(found - cube.lines.edges.begin())}, kBlue};
        };
        constexpr Vec3 kInSight{0, -1, 1};
        constexpr Vec3 kBehind{0, 1, -1};
        frame.highlights = {edgeThrough(kInSight), edgeThrough(kBehind)};
        const Shot shot = shoot(frame);
        QVERIFY(shot.at(kInSight) == kBlue);
        QVERIFY(shot.at(kBehind).r > 180 && shot.at(kBehind).r < 230);
    }

    void aScaledDisplayGetsMorePixelsOfTheSamePicture() {
        Frame frame = frameOf(cubeScene(), "hidden-line");
        frame.model.pixelRatio = 1.5;
        const Shot shot = shoot(frame);
        QCOMPARE(shot.picture.width, 480);
        QVERIFY(shot.darkestNear({0, -1, 1}) < kDark);
        QCOMPARE(shot.darkestNear(kTop), kWhite);
    }

    void textAppearsAroundItsCentre() {
        Scene overlay;
        add(overlay, {.attributes = colored(kRed),
                      .geometry = share({.texts = {{"HELLO", {100, 60, 0}, {20, 0, 0}, {0, -20, 0}}}})});
        Frame frame = frameOf(Scene());
        frame.overlay = resolve(overlay);
        const Picture picture = shoot(frame).picture;
        Box2 ink;
        int inked = 0;
        for (int i = 0; i < picture.width * picture.height; ++i) {
            if (hueOf(picture.pixels[i]) != kRed) continue;
            ink.add(Vec2(glm::ivec2(i % picture.width, i / picture.width)));
            ++inked;
        }
        VERIFY_NEAR(ink.center(), Vec2(100, 60), 3);
        VERIFY_NEAR(ink.size().y, 14.5, 3);  // capitals are about 0.72 em high in any font
        VERIFY_NEAR(inked / (ink.size().x * ink.size().y), 0.4, 0.25);
    }
};

QTEST_APPLESS_MAIN(DriverTest)
#include "driver_test.moc"
