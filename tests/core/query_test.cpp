// Cameras, and picking against a search of every triangle, edge and vertex.
#include "core/query/picker.h"
#include "core/scene/resolver.h"
#include "core/view/framing.h"
#include "tests/support/checks.h"
#include "tests/support/scenes.h"

using namespace trammel;
using namespace trammel::test;

namespace {

constexpr Vec2 kViewport(800, 600);
constexpr double kHundredKilometres = 1e8;

Camera randomCamera(Random& random, Projection projection, const Vec3& target) {
    Camera camera{.target = target, .height = random.between(15, 60), .viewport = kViewport, .projection = projection};
    camera.lookFrom(random.within(1), {0, 0, 1});
    return camera;
}

Vec2 randomPixel(Random& random) {
    return {random.between(0, kViewport.x), random.between(0, kViewport.y)};
}

Vec3 worldPoint(const Item& item, const Vec3f& position) {
    return transformPoint(item.world, item.geometry->absolute(position));
}

// The items that a pick may find.
std::vector<uint32_t> targetsOf(const Snapshot& snapshot) {
    std::vector<uint32_t> targets;
    for (uint32_t i = 0; i < snapshot.size(); ++i) {
        const Look& look = *snapshot[i].look;
        if (snapshot[i].isShown() && look.flag(Attribute::Selectable) && !look.flag(Attribute::Ghosted))
            targets.push_back(i);
    }
    return targets;
}

std::optional<Pick> firstFaceAlong(const Snapshot& snapshot, const Ray& ray) {
    std::optional<Pick> first;
    double nearest = kInfinity;
    for (const uint32_t index : targetsOf(snapshot)) {
        const Shell& shell = snapshot[index].geometry->shell;
        for (uint32_t t = 0; t < shell.triangles.size(); ++t) {
            const auto corner = [&](int i) {
                return worldPoint(snapshot[index], shell.positions[shell.triangles[t][i]]);
            };
            const Mat3 system(corner(1) - corner(0), corner(2) - corner(0), -ray.direction);
            const Vec3 uvt = glm::inverse(system) * (ray.origin - corner(0));
            if (!(uvt.x >= 0 && uvt.y >= 0 && uvt.x + uvt.y <= 1 && uvt.z >= ray.start && uvt.z < nearest)) continue;
            nearest = uvt.z;
            first = {index, {ElementKind::Face, t / 2}, ray.at(nearest)};  // a box has two triangles a face
        }
    }
    return first;
}

// How many pixels away the nearest vertex and the nearest edge are, with nothing in the way of anything.
std::pair<double, double> nearestVertexAndEdge(const Snapshot& snapshot, const Camera& camera, const Vec2& pixel) {
    double vertex = kInfinity;
    double edge = kInfinity;
    for (const uint32_t index : targetsOf(snapshot)) {
        const Polylines& lines = snapshot[index].geometry->lines;
        for (const Edge& each : lines.edges) {
            const Vec2 a = camera.project(worldPoint(snapshot[index], lines.points[each.points.first]));
            const Vec2 b = camera.project(worldPoint(snapshot[index], lines.points[each.points.first + 1]));
            vertex = std::min({vertex, gap(a, pixel), gap(b, pixel)});
            edge = std::min(edge, gap(glm::mix(a, b, nearestOnStretch(a, b, pixel)), pixel));
        }
    }
    return {vertex, edge};
}

// Boxes within 20 mm of a point, some of them hidden, ghosted or not selectable.
std::vector<SegmentId> scatterBoxes(Scene& scene, Random& random, const Vec3& center) {
    BareMesh mesh = boxMesh({Vec3(-2), Vec3(1, 2, 3)});
    mesh.origin = random.within(1);
    const SegmentId part = add(scene, {.parent = Scene::kLibrary, .geometry = share(geometryFromMesh(mesh))});
    const SegmentId group = add(scene, {.transform = translation(center)});
    std::vector<SegmentId> boxes(30);
    for (SegmentId& box : boxes) {
        box = add(scene, {.parent = group, .target = part, .transform = random.placement(8)});
        const Attribute attribute =
            random.oneOf(std::array{Attribute::Visible, Attribute::Ghosted, Attribute::Selectable});
        if (random.oneIn(3)) change(scene, SetAttribute{box, attribute, Setting{attribute == Attribute::Ghosted}});
    }
    return boxes;
}

void addViewRows() {
    QTest::addColumn<bool>("perspective");
    QTest::addColumn<double>("distance");
    QTest::newRow("orthographic") << false << 0.0;
    QTest::newRow("perspective") << true << 0.0;
    QTest::newRow("orthographic, 100 km out") << false << kHundredKilometres;
    QTest::newRow("perspective, 100 km out") << true << kHundredKilometres;
}

Projection rowProjection() {
    QFETCH(bool, perspective);
    return perspective ? Projection::Perspective : Projection::Orthographic;
}

Vec3 rowCenter() {
    QFETCH(double, distance);
    return Vec3(0.6, -0.8, 0) * distance;
}

}  // namespace

class QueryTest : public QObject {
    Q_OBJECT

private slots:
    void raysProjectionAndMatricesAgree_data() { addViewRows(); }
    void raysProjectionAndMatricesAgree() {
        Random random(1);
        for (int i = 0; i < 100; ++i) {
            const Camera camera = randomCamera(random, rowProjection(), rowCenter());
            const Vec2 pixel = randomPixel(random);
            const Vec3 point = camera.rayThrough(pixel).at(random.between(10, 100));
            VERIFY_NEAR(camera.project(point), pixel, 1e-3);
            VERIFY_NEAR(camera.unproject(pixel, point), point, 1e-6);
            const Vec4 clip = camera.projectionMatrix({point, point}) * (camera.viewMatrix() * Vec4(point, 1));
            VERIFY_NEAR((Vec2(clip.x, -clip.y) / clip.w + 1.0) * kViewport / 2.0, pixel, 1e-3);
            QVERIFY(std::abs(clip.z) < clip.w);
        }
    }

    void zoomAndOrbitKeepTheirPointUnderTheCursor_data() { addViewRows(); }
    void zoomAndOrbitKeepTheirPointUnderTheCursor() {
        Random random(2);
        for (int i = 0; i < 100; ++i) {
            Camera camera = randomCamera(random, rowProjection(), rowCenter());
            const Vec3 point = rowCenter() + random.within(5);
            const Vec2 pixel = camera.project(point);
            camera.zoom(point, random.between(0.2, 5));
            VERIFY_NEAR(camera.project(point), pixel, 1e-3);
            camera.orbit(point, glm::normalize(random.within(1)), random.between(-3, 3));
            VERIFY_NEAR(camera.project(point), pixel, 1e-3);
            VERIFY_NEAR(glm::determinant(camera.axes), 1, 1e-12);
        }
    }

    void aFitFillsTheViewWithWhatIsShown_data() { addViewRows(); }
    void aFitFillsTheViewWithWhatIsShown() {
        Random random(3);
        const Box box{Vec3(0), Vec3(300, 20, 70)};
        Scene scene;
        add(scene, {.transform = translation(rowCenter()), .geometry = boxGeometry(box)});
        const SegmentId hidden = add(scene, {.transform = translation(Vec3(1e4)), .geometry = boxGeometry()});
        change(scene, SetAttribute{hidden, Attribute::Visible, Setting{false}});
        for (int i = 0; i < 50; ++i) {
            Camera camera = randomCamera(random, rowProjection(), Vec3(0));
            fitAll(camera, *resolve(scene));
            double reach = 0;
            for (int corner = 0; corner < 8; ++corner) {
                const Vec2 offset = glm::abs(camera.project(rowCenter() + box.corner(corner)) / kViewport * 2.0 - 1.0);
                reach = std::max({reach, offset.x, offset.y});
            }
            VERIFY_NEAR(reach, 0.75, 0.25);
        }
    }

    void theFrontViewHasXToTheRightAndTheUpAxisUp() {
        Camera camera;
        for (const auto& [axis, up] : {std::pair(UpAxis::Z, Vec3(0, 0, 1)), std::pair(UpAxis::Y, Vec3(0, 1, 0))}) {
            lookUpright(camera, kStandardViews[1].towardsViewer, axis);
            VERIFY_NEAR(camera.right(), Vec3(1, 0, 0), 1e-12);
            VERIFY_NEAR(camera.up(), up, 1e-12);
        }
    }

    void aFaceIsPickedAsByBruteForce_data() { addViewRows(); }
    void aFaceIsPickedAsByBruteForce() {
        Random random(4);
        Scene scene;
        const std::vector<SegmentId> boxes = scatterBoxes(scene, random, rowCenter());
        Resolver resolver(scene);
        Picker picker;
        int hits = 0;
        for (int i = 0; i < 2000; ++i) {
            if (i % 50 == 0) change(scene, SetTransform{random.oneOf(boxes), random.placement(8)});
            if (i % 70 == 0) change(scene, SetAttribute{random.oneOf(boxes), Attribute::Visible, Setting{i % 3 > 0}});
            Camera camera = randomCamera(random, rowProjection(), rowCenter());
            if (random.oneIn(4)) camera.height = 2;  // which puts the eye among the boxes
            const Vec2 pixel = randomPixel(random);
            const auto pick = picker.pick(resolver.snapshot(), camera, pixel, {.edges = false});
            const auto expected = firstFaceAlong(*resolver.snapshot(), camera.rayThrough(pixel));
            QCOMPARE(pick.has_value(), expected.has_value());
            if (!pick) continue;
            ++hits;
            QVERIFY(pick->item == expected->item && pick->element == expected->element);
            VERIFY_NEAR(pick->point, expected->point, 1e-4);
        }
        QVERIFY(hits > 300);
    }

    void anEdgeOrVertexIsPickedAsByBruteForce_data() { addViewRows(); }
    void anEdgeOrVertexIsPickedAsByBruteForce() {
        Random random(5);
        Scene scene;
        scatterBoxes(scene, random, rowCenter());
        const SnapshotPtr snapshot = resolve(scene);
        const PickOptions wireframe{.aperture = 6, .faces = false};
        Picker picker;
        std::map<ElementKind, int> hits;
        for (int i = 0; i < 2000; ++i) {
            const Camera camera = randomCamera(random, rowProjection(), rowCenter());
            const Vec2 pixel = (randomPixel(random) + kViewport / 2.0) / 2.0;
            const auto [vertex, edge] = nearestVertexAndEdge(*snapshot, camera, pixel);
            const auto pick = picker.pick(snapshot, camera, pixel, wireframe);
            QCOMPARE(pick.has_value(), edge <= wireframe.aperture);
            if (!pick) continue;
            ++hits[pick->element.kind];
            const bool atVertex = vertex <= wireframe.aperture;
            QVERIFY(pick->element.kind == (atVertex ? ElementKind::Vertex : ElementKind::Edge));
            VERIFY_NEAR(gap(camera.project(pick->point), pixel), atVertex ? vertex : edge, 1);

            // With faces, no more than the slack of 1.5 pixels may lie between the eye and what is picked.
            const Vec3 point = picker.pick(snapshot, camera, pixel, {.aperture = 6}).value().point;
            const auto cover = firstFaceAlong(*snapshot, camera.rayThrough(camera.project(point)));
            const double depth = camera.depthOf(point);
            QVERIFY(!cover || depth - camera.depthOf(cover->point) < 1.6 * camera.pixelSize(depth));
        }
        QVERIFY(hits[ElementKind::Vertex] > 20 && hits[ElementKind::Edge] > 200);
    }

    void aVertexBeatsAnEdgeAndAnEdgeItsFace() {
        Scene scene;
        add(scene, {.geometry = boxGeometry({Vec3(-100), Vec3(100)})});
        const Camera fromAbove{.height = kViewport.y, .viewport = kViewport};
        const auto pickAt = [&](double x, double y) {
            return Picker().pick(resolve(scene), fromAbove, kViewport / 2.0 + Vec2(x, -y));
        };
        QVERIFY(pickAt(90, 90)->element.kind == ElementKind::Face);
        QVERIFY(pickAt(98, 90)->element.kind == ElementKind::Edge);
        VERIFY_NEAR(pickAt(102, 90)->point, Vec3(100, 90, 100), 1e-9);
        QVERIFY(pickAt(98, 98)->element.kind == ElementKind::Vertex);
        VERIFY_NEAR(pickAt(98, 98)->point, Vec3(100), 1e-9);
        QVERIFY(!pickAt(110, 0));
    }
};

QTEST_APPLESS_MAIN(QueryTest)
#include "query_test.moc"
