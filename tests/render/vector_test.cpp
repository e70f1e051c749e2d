// The vector driver, against the OpenGL one.
#include <ranges>
#include <set>

#include "core/geometry/flat_region.h"
#include "core/shapes/primitives.h"
#include "render/present/presenter.h"
#include "render/vector/plotter.h"
#include "tests/render/shots.h"

using namespace trammel;
using namespace trammel::test;
using vector::Purpose;

namespace {

vector::Page plotted(const Frame& frame) {
    vector::Plotter plotter(frame.model.camera.viewport * vector::kPaperPixel, {});
    plotter.draw(Presenter().present(frame.model), Vec2(0)).value();
    return std::move(plotter).take();
}

// In pixels, and a quarter of one apart. Arcs count as their chords.
std::vector<Vec2> pointsOn(const vector::Page& page, Purpose purpose) {
    std::vector<Vec2> points;
    for (const vector::Trace& trace : page.traces) {
        for (const vector::Run& run : trace.pen.purpose == purpose ? trace.runs : std::vector<vector::Run>()) {
            for (const auto& [a, b] : std::views::pairwise(run)) {
                const double steps = 4 * glm::distance(a.point, b.point) / vector::kPaperPixel;
                for (int i = 0; i < steps - 1e-6; ++i)
                    points.push_back(glm::mix(a.point, b.point, i / steps) / vector::kPaperPixel);
            }
        }
    }
    return points;
}

double lengthOf(const vector::Page& page, Purpose purpose) {
    return static_cast<double>(pointsOn(page, purpose).size()) / 4;
}

}  // namespace

class VectorTest : public QObject {
    Q_OBJECT

    Studio studio_;

private slots:
    void hiddenLinesMatchTheScreen() {
        for (uint32_t seed = 0; seed < 12; ++seed) {
            Random random(seed);
            Scene scene;
            for (int i = 0; i < 7; ++i)
                add(scene, {.transform = translation(random.within(1.2)) *
                                         rotationAbout(Vec3(0), glm::normalize(random.within(1)), i) *
                                         scaling(Vec3(i == 3 ? -0.5 : 0.5)),
                            .geometry = i < 2 ? share(ballGeometry(24)) : boxGeometry(kCube)});
            if (seed % 3 == 2)
                change(scene, SetArrangement{std::make_shared<Arrangement>(
                                  Arrangement{.section = {.planes = {Plane{Vec3(0), {0, -1, 0}}}, .hatched = false}})});
            Frame frame = frameOf(scene, "hidden-line");
            frame.model.camera.viewport *= 2;
            frame.model.camera.projection = seed % 2 == 0 ? Projection::Orthographic : Projection::Perspective;
            const Picture screen = studio_.shoot(frame).picture;
            const auto isDark = [&](int x, int y) {
                return x >= 0 && y >= 0 && x < screen.width && y < screen.height && brightness(screen.at(x, y)) < 200;
            };
            std::set<std::pair<int, int>> covered;
            size_t extra = 0;
            const std::vector<Vec2> points = pointsOn(plotted(frame), Purpose::Edge);
            for (const glm::ivec2 point : points) {
                bool isMet = false;
                for (int i = 0; i < 25; ++i) {
                    covered.emplace(point.x + i % 5 - 2, point.y + i / 5 - 2);
                    isMet = isMet || isDark(point.x + i % 5 - 2, point.y + i / 5 - 2);
                }
                extra += isMet ? 0 : 1;
            }
            size_t dark = 0;
            size_t missed = 0;
            for (int i = 0; i < screen.width * screen.height; ++i) {
                const bool isDrawn = isDark(i % screen.width, i / screen.width);
                dark += isDrawn ? 1 : 0;
                missed += isDrawn && !covered.contains({i % screen.width, i / screen.width}) ? 1 : 0;
            }
            QVERIFY2(dark > 1000 && missed < dark / 100 && extra < points.size() / 100,
                     fmt::format("seed {}: {} of {} pixels missed, {} of {} points too many", seed, missed, dark, extra,
                                 points.size())
                         .c_str());
        }
    }

    void edgesThatFallTogetherAreDrawnOnce() {
        Scene scene = cubeScene();
        add(scene, {.transform = translation({0, 3, 0}) * scaling(Vec3(0.5)), .geometry = boxGeometry(kCube)});
        const vector::Page page = plotted(frameOf(scene, "hidden-dashed", {0, -1, 0}));
        VERIFY_NEAR(lengthOf(page, Purpose::Edge), 4 * 120, 0.5);
        VERIFY_NEAR(lengthOf(page, Purpose::Hidden), 4 * 60, 0.5);
    }

    void aCapIsHatchedWhereItIsInSight() {
        Scene scene = cubeScene();
        change(scene, SetArrangement{std::make_shared<Arrangement>(
                          Arrangement{.section = {.planes = {Plane{Vec3(0), {0, -1, 0}}}}})});
        VERIFY_NEAR(lengthOf(plotted(frameOf(scene, "hidden-line", {0, -1, 0})), Purpose::Hatching), 120 * 120 / 9.0,
                    20);
        QCOMPARE(lengthOf(plotted(frameOf(scene, "hidden-line", {0.2, 1, 0.1})), Purpose::Hatching), 0);
    }

    void aPatternInTheModelAndAMaskAreTheSameInBothDrivers() {
        Scene scene;
        Segment line{.geometry = share(shapes::polyline(std::array{Vec3(-2, 0, 0), Vec3(2, 0, 0)}))};
        line.attributes.set(Attribute::LinePattern, std::string("1 1"));
        line.attributes.set(Attribute::LinePatternLength, 1.0);
        add(scene, line);
        Segment mask{.geometry = share(shapes::polygon(
                         std::array{std::vector<Vec3>{{0.5, 0, -1}, {3, 0, -1}, {3, 0, 1}, {0.5, 0, 1}}}))};
        for (const auto& [attribute, value] :
             {std::pair(Attribute::Masks, Value(true)), {Attribute::Lit, false}, {Attribute::Priority, 1.0}})
            mask.attributes.set(attribute, value);
        add(scene, mask);
        const Frame frame = frameOf(scene, "shaded", {0, -1, 0});
        const Shot shot = studio_.shoot(Presenter().present(frame.model));
        for (const double x : {-1.9, -1.0, 0.0}) QCOMPARE_LT(shot.darkestNear({x, 0, 0}), kDark);
        for (const double x : {-1.5, -0.5, 1.0}) QCOMPARE(shot.darkestNear({x, 0, 0}), kWhite);
        VERIFY_NEAR(lengthOf(plotted(frame), Purpose::Curve), 1.25 * 60, 1);
    }

    void textBreaksToItsWidthAndFitsItsLength() {
        Letterer letterer;
        Text text{.characters = "one two three four five six", .alignment = {0, 1}, .wrap = 6};
        const Lettering wrapped = letterer.letter(text);
        QCOMPARE_GT(wrapped.lines.size(), size_t{1});
        for (const Box2& line : wrapped.lines) QVERIFY(line.min.x == 0 && line.max.x < 6.2 && line.max.y < 1e-6);
        text.wrap = 0;
        text.fit = 3;
        VERIFY_NEAR(letterer.letter(text).lines.at(0).size(), Vec2(3, Text::kCapHeight), 1e-6);
    }
};

QTEST_APPLESS_MAIN(VectorTest)
#include "vector_test.moc"
