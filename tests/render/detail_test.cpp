// Levels of detail, culling, and the budgets of time and memory.
#include <epoxy/gl.h>

#include "core/query/proximity.h"
#include "render/detail/draw_mesh.h"
#include "tests/render/shots.h"

using namespace trammel;
using namespace trammel::test;

class DetailTest : public QObject {
    Q_OBJECT

    Studio studio_;

    Shot shoot(const Frame& frame) const { return studio_.shoot(frame); }

    // Balls and small boxes, turned and stretched.
    static Scene crowd(int count) {
        Random random(5);
        Scene scene;
        const SegmentId ball =
            add(scene, {.parent = Scene::kLibrary, .attributes = colored(kRed), .geometry = share(ballGeometry(60))});
        const SegmentId box =
            add(scene, {.parent = Scene::kLibrary, .attributes = colored(kRed), .geometry = boxGeometry()});
        for (int i = 0; i < count; ++i)
            add(scene,
                {.target = i % 4 == 0 ? box : ball,
                 .transform = random.placement(1.6) * scaling(Vec3(0.3 * std::pow(random.between(0.15, 1), 3)))});
        return scene;
    }

    // The pixels of one picture's model that have none of the other's beside them.
    static int strays(const Picture& a, const Picture& b) {
        int count = 0;
        for (int y = 1; y + 1 < a.height; ++y) {
            for (int x = 1; x + 1 < a.width; ++x) {
                bool isMatched = false;
                for (int i = 0; i < 9; ++i)
                    isMatched =
                        isMatched || (b.at(x + i % 3 - 1, y + i / 3 - 1).g == kWhite) == (a.at(x, y).g == kWhite);
                count += isMatched ? 0 : 1;
            }
        }
        return count;
    }

    // As a window does it.
    int slicesToFinish(const Frame& frame, gl::Driver& driver) const {
        int slices = 0;
        while (driver.draw(frame, target()) == gl::Driver::Backlog::Waiting) QTest::qSleep(1);
        for (auto left = gl::Driver::Backlog::Drawing; left != gl::Driver::Backlog::None;
             slices += left == gl::Driver::Backlog::Drawing ? 1 : 0)
            left = driver.advance();
        return slices;
    }

    // Without a surface, what is drawn to it is dropped.
    static unsigned target() { return 0; }

private slots:
    void aSimplifiedMeshStaysWithinItsTolerance() {
        Random random(1);
        for (const float tolerance : {0.002F, 0.01F, 0.05F, 0.2F}) {
            Geometry lumpy = ballGeometry(40);
            const Vec3f waves(random.within(6));
            for (Vec3f& p : lumpy.shell.positions) p *= 1 + 0.1F * std::sin(glm::dot(p, waves));
            const DrawMesh coarse = simplified(drawMeshOf(lumpy, lumpy.shell, lumpy.lines), tolerance, false);
            BareMesh bare;
            for (const DrawVertex& vertex : coarse.vertices) bare.positions.push_back(vertex.position);
            const std::vector<uint32_t>& c = coarse[Primitive::Triangles];
            for (size_t i = 0; i < c.size(); i += 3) bare.triangles.emplace_back(c[i], c[i + 1], c[i + 2]);
            QCOMPARE_LT(bare.triangles.size(), 30 / tolerance);
            const GeometryPtr result = share(geometryFromMesh(bare));
            double worst = 0;
            for (int i = 0; i < 150; ++i)
                worst = std::max(
                    worst, nearestApproach(std::array{Shape{result.get()}},
                                           std::array{Shape{nullptr, translation(random.oneOf(lumpy.shell.positions))}})
                               .distance);
            QCOMPARE_LE(worst, tolerance);
        }
    }

    void aFrameInMotionIsWithinAPixelOfTheFullOne() {
        for (const Projection projection : {Projection::Orthographic, Projection::Perspective}) {
            Frame frame = frameOf(crowd(120), "shaded");
            frame.model.camera.projection = projection;
            frame.moving = true;
            const Picture full = studio_.shoot(frame, 0).picture;
            const double fullWork = studio_.driver->statistics().work;
            const Picture quick = shoot(frame).picture;
            QCOMPARE_LT(studio_.driver->statistics().work, fullWork / 30);
            // A speck of a pixel or two may go, or come.
            QCOMPARE_LE(strays(full, quick) + strays(quick, full), 12);
        }
    }

    void aZoomShowsNoFacets() {
        Scene scene;
        add(scene, {.attributes = colored(kRed), .geometry = share(ballGeometry(9))});
        Frame frame = frameOf(scene, "shaded", {0, 0, 1});
        frame.model.camera.target = {std::cos(kPi / 18), std::sin(kPi / 18), 0};
        frame.model.camera.height = 0.4;
        const Vec3 justInside = frame.model.camera.target * (1 - 2 * frame.model.camera.pixelSize(0));
        QCOMPARE(brightness(studio_.shoot(frame, 0).at(justInside)), kWhite);
        const Shot refined = shoot(frame);
        QVERIFY(hueOf(refined.at(justInside)) == kRed);
        QCOMPARE(brightness(refined.at(2.0 * frame.model.camera.target - justInside)), kWhite);
    }

    void whatIsOutOfSightOrOutOfScopeCostsNothing() {
        Frame frame = frameOf(crowd(600));
        shoot(frame);
        const double all = studio_.driver->statistics().work;
        frame.model.root = 2;
        shoot(frame);
        QCOMPARE_LT(studio_.driver->statistics().work, all / 20);
        frame.model.root = 0;
        frame.model.camera.target = frame.model.camera.right() * 30.0;
        shoot(frame);
        QCOMPARE(studio_.driver->statistics().work, 0.0);
    }

    void whatAHousingHidesIsNotDrawnAndNothingElseIsLost() {
        Scene scene = crowd(2500);
        add(scene, {.geometry = boxGeometry({{-2.5, -2.5, -2.5}, {2.5, 2.5, 1.2}})});
        for (const Projection projection : {Projection::Orthographic, Projection::Perspective}) {
            Frame frame = frameOf(scene);
            frame.model.camera.height = 9;
            frame.model.camera.projection = projection;
            frame.model.camera.viewport = {800, 600};
            const auto driver = gl::Driver::create(&studio_.share).value();
            const Picture culled = driver->drawPicture(frame).value();
            const double work = driver->statistics().work;
            // After a frame in which nothing was hidden, it is not tried for a while.
            Frame open = frame;
            open.model.snapshot = resolve(crowd(2500));
            driver->drawWhole(open);
            QCOMPARE_LT(differingPixels(culled, driver->drawPicture(frame).value()), 5U);
            QCOMPARE_LT(work, 0.5 * driver->statistics().work);
        }
    }

    void aShortBudgetDrawsLessAndFinishesInSlices() {
        const auto driver = gl::Driver::create(&studio_.share).value();
        driver->setBudget({std::chrono::microseconds(50)});
        Frame frame = frameOf(crowd(6000));
        frame.moving = true;
        for (int i = 0; i < 12; ++i) {
            frame.model.camera.orbit(Vec3(0), {0, 0, 1}, 0.1);
            while (driver->draw(frame, target()) == gl::Driver::Backlog::Waiting) QTest::qSleep(1);
        }
        const double inMotion = driver->statistics().work;
        frame.moving = false;
        QCOMPARE_GT(slicesToFinish(frame, *driver), 10);
        QCOMPARE_GT(driver->statistics().work, 4 * inMotion);
        const uint64_t paints = driver->statistics().modelPaints;
        QVERIFY(driver->draw(frame, target()) == gl::Driver::Backlog::None);
        while (glGetError() != GL_NO_ERROR) continue;
        const Picture inSlices = driver->drawPicture(frame).value();
        QCOMPARE(driver->statistics().modelPaints, paints);
        QCOMPARE_LT(differingPixels(inSlices, shoot(frame).picture), 60U);
    }

    void levelsThatAreNoLongerNeededMakeRoom() {
        constexpr size_t kBudget = size_t{16} << 20;
        const auto driver = gl::Driver::create().value();
        driver->setBudget({.videoMemory = kBudget});
        Scene scene;
        for (int i = 0; i < 12; ++i)
            add(scene, {.transform = translation({50.0 * i, 0, 0}), .geometry = share(ballGeometry(130))});
        Frame frame = frameOf(scene, "shaded", {0, -1, 0});
        frame.moving = true;
        for (int i = 0; i < 12 * 10; ++i) {
            frame.model.camera.target.x = 50 * std::floor(i / 10.0);
            driver->drawWhole(frame, 0);
        }
        QCOMPARE_LE(driver->statistics().videoMemory, kBudget);
    }
};

QTEST_APPLESS_MAIN(DetailTest)
#include "detail_test.moc"
