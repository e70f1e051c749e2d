// Faces, edges, normals and solids found in bare triangles, and the checks on a geometry.
#include "core/geometry/integrals.h"
#include "tests/support/checks.h"
#include "tests/support/scenes.h"

using namespace trammel;
using namespace trammel::test;

namespace {

constexpr Box kBrick{Vec3(0), Vec3(2, 3, 4)};

// Every triangle with positions of its own, as in an STL file.
BareMesh unwelded(const BareMesh& mesh) {
    BareMesh loose;
    for (const Triangle& triangle : mesh.triangles) {
        loose.triangles.push_back(Triangle(0, 1, 2) + static_cast<uint32_t>(loose.positions.size()));
        for (int i = 0; i < 3; ++i) loose.positions.push_back(mesh.positions[triangle[i]]);
    }
    return loose;
}

// Of radius and height 1, around the z axis.
BareMesh prism(uint32_t sides) {
    BareMesh mesh;
    std::vector<uint32_t> bottom;
    std::vector<uint32_t> top;
    for (uint32_t i = 0; i < sides; ++i) {
        for (const int z : {0, 1})
            mesh.positions.emplace_back(std::cos(kTau * i / sides), std::sin(kTau * i / sides), z);
        bottom.insert(bottom.begin(), 2 * i);
        top.push_back(2 * i + 1);
    }
    for (uint32_t i = 0; i < 2 * sides; i += 2)
        addPolygon(mesh, std::array{i, (i + 2) % (2 * sides), (i + 3) % (2 * sides), i + 1});
    addPolygon(mesh, bottom);
    addPolygon(mesh, top);
    return mesh;
}

}  // namespace

class GeometryTest : public QObject {
    Q_OBJECT

private slots:
    void looseTrianglesOfABoxBecomeASolid() {
        const Geometry box = geometryFromMesh(unwelded(boxMesh(kBrick)));
        VERIFY_OK(validate(box));
        QCOMPARE(box.shell.faces.size(), 6U);
        QCOMPARE(box.lines.edges.size(), 12U);
        QCOMPARE(box.vertices.size(), 8U);
        QVERIFY(isClosed(box.shell));
        QCOMPARE(meshIntegrals(box.shell).area, 52.0);
        QCOMPARE(meshIntegrals(box.shell).volume, 24.0);
    }

    void noiseAroundZeroLeavesNoCrack() {
        BareMesh mesh = unwelded(boxMesh(kBrick));
        mesh.positions[0] = {2e-18F, -0.0F, -1e-16F};
        QVERIFY(isClosed(geometryFromMesh(mesh).shell));
    }

    void anInsideOutSolidIsTurnedOutward() {
        BareMesh mesh = boxMesh(kBrick);
        for (Triangle& triangle : mesh.triangles) std::swap(triangle.x, triangle.y);
        const Shell shell = geometryFromMesh(mesh).shell;
        QCOMPARE(signedVolume(shell, {0, 6}), 24.0);
        for (size_t i = 0; i < shell.positions.size(); ++i)
            QVERIFY(glm::dot(Vec3(shell.normals[i]), Vec3(shell.positions[i]) - kBrick.center()) > 0);
    }

    void anOpenMeshHasAreaButNoVolume() {
        BareMesh mesh = boxMesh(kBrick);
        mesh.triangles.resize(10);
        const Geometry open = geometryFromMesh(mesh);
        QVERIFY(!isClosed(open.shell));
        QCOMPARE(meshIntegrals(open.shell).area, 40.0);
        QCOMPARE(meshIntegrals(open.shell).volume, 0.0);
    }

    void aMirroredAndStretchedSolidHasAPositiveVolume() {
        const Integrals sums = meshIntegrals(boxGeometry()->shell, scaling({-2, 3, 4}));
        QCOMPARE(sums.area, 52.0);
        QCOMPARE(sums.volume, 24.0);
    }

    void aCylinderIsSmoothButAHexagonIsNot() {
        QCOMPARE(geometryFromMesh(prism(6)).shell.faces.size(), 8U);
        const Geometry cylinder = geometryFromMesh(prism(24));
        QCOMPARE(cylinder.shell.faces.size(), 3U);
        QCOMPARE(cylinder.lines.edges.size(), 2U);
        QVERIFY(cylinder.vertices.empty());
        for (uint32_t t = 0; t < cylinder.shell.faces[0].triangles.count; ++t) {
            const uint32_t corner = cylinder.shell.triangles[t].x;
            const Vec3 outward = Vec3(cylinder.shell.positions[corner]) * Vec3(1, 1, 0);
            VERIFY_NEAR(Vec3(cylinder.shell.normals[corner]), outward, 0.05);
        }
    }

    void aChangeOfColourEndsAFaceButDrawsNoEdge() {
        BareMesh mesh = boxMesh(kBrick);
        mesh.triangleColors.assign(12, kRed);
        mesh.triangleColors[0] = kBlue;
        const Geometry box = geometryFromMesh(mesh);
        QCOMPARE(box.shell.faces.size(), 7U);
        QVERIFY(box.shell.faces[0].color == kBlue);
        size_t stretches = 0;
        for (const Edge& edge : box.lines.edges) stretches += edge.points.count - 1;
        QCOMPARE(stretches, 12U);
    }

    void aConcavePolygonKeepsItsOutlineFromAnyFirstCorner() {
        BareMesh mesh{
            .positions = {{0, 0, 0}, {3, 0, 0}, {3, 3, 0}, {2, 3, 0}, {2, 1, 0}, {1, 1, 0}, {1, 3, 0}, {0, 3, 0}}};
        std::vector<uint32_t> corners{0, 1, 2, 3, 4, 5, 6, 7};
        for (size_t i = 0; i < corners.size(); ++i) {
            std::ranges::rotate(corners, corners.begin() + 1);
            mesh.triangles.clear();
            addPolygon(mesh, corners);
            QCOMPARE(meshIntegrals(geometryFromMesh(mesh).shell).area, 7.0);
        }
    }

    void anyHeapOfTrianglesGivesAValidGeometryOfTheSameArea() {
        Random random(1);
        for (int i = 0; i < 500; ++i) {
            BareMesh mesh;
            double area = 0;
            // On a coarse grid, triangles often coincide, collapse, or meet more than two to an edge.
            while (mesh.positions.size() < 10) mesh.positions.emplace_back(glm::round(random.within(1)));
            for (size_t count = random.below(30); count > 0; --count) {
                const Triangle t{random.below(10), random.below(10), random.below(10)};
                const std::vector<Vec3f>& p = mesh.positions;
                area += glm::length(glm::cross(Vec3(p[t.y] - p[t.x]), Vec3(p[t.z] - p[t.x]))) / 2;
                mesh.triangles.push_back(t);
            }
            const Geometry geometry = geometryFromMesh(mesh);
            VERIFY_OK(validate(geometry));
            VERIFY_NEAR(meshIntegrals(geometry.shell).area, area, 1e-9);
        }
    }

    void whatAReaderCouldTripOverIsInvalid() {
        const std::initializer_list<void (*)(Geometry&)> faults{
            [](Geometry& g) { g.shell.triangles[0].x = 24; },
            [](Geometry& g) { g.shell.normals.pop_back(); },
            [](Geometry& g) { g.shell.positions[3].y = NAN; },
            [](Geometry& g) { g.shell.faces.back().triangles.count = 3; },
            [](Geometry& g) { g.shell.solids[0].faces = {kNoIndex, 2}; },
            [](Geometry& g) { g.lines.edges[0].rightFace = 6; },
            [](Geometry& g) { g.lines.points.pop_back(); },
            [](Geometry& g) { g.origin.x = kInfinity; },
        };
        for (const auto spoil : faults) {
            Geometry box = *boxGeometry();
            spoil(box);
            QVERIFY(!validate(box));
        }
    }

    void aPlacementScalesARadiusAndAStretchLosesIt() {
        const Form cylinder{.kind = FormKind::Cylinder, .origin = {1, 0, 0}, .radius = 5};
        const Form mirrored = transformForm(scaling({-2, 2, 2}), cylinder);
        QCOMPARE(mirrored.radius, 10.0);
        VERIFY_NEAR(mirrored.origin, Vec3(-2, 0, 0), 1e-12);
        QVERIFY(transformForm(scaling({1, 2, 1}), cylinder).kind == FormKind::Freeform);
    }
};

QTEST_APPLESS_MAIN(GeometryTest)
#include "geometry_test.moc"
