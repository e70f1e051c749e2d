// The STEP mesher on generated solids, with OpenCASCADE as the oracle.
// TRAMMEL_TEST_SEEDS sets the number of seeds, for a longer run.
#include "tests/plugins/step/shapes.h"

#include <map>

#include "tests/plugins/step/fuzz.h"
#include "tests/plugins/step/oracle.h"
#include "tests/support/checks.h"
#include "tests/support/opened_model.h"
#include "tests/support/scratch_folder.h"

using namespace trammel;
using namespace trammel::test;

namespace {

unsigned seedCount() {
    return static_cast<unsigned>(std::max(1, qEnvironmentVariableIntValue("TRAMMEL_TEST_SEEDS")));
}

// Sides of triangles that no other triangle passes the opposite way, between the very same positions.
size_t countOpenSides(const Shell& shell) {
    using Place = std::array<float, 3>;
    const auto place = [&](uint32_t i) {
        return Place{shell.positions[i].x, shell.positions[i].y, shell.positions[i].z};
    };
    std::map<std::pair<Place, Place>, int> balance;
    for (const Triangle& triangle : shell.triangles) {
        for (int i = 0; i < 3; ++i) {
            const Place from = place(triangle[i]);
            const Place to = place(triangle[(i + 1) % 3]);
            if (from != to) balance[std::minmax(from, to)] += from < to ? 1 : -1;
        }
    }
    return std::ranges::count_if(balance, [](const auto& side) { return side.second != 0; });
}

// The first seed from `seed` on that gives a valid solid.
TestShape validShape(const std::string& name, Dialect dialect, unsigned seed) {
    TestShape shape;
    for (unsigned attempt = 0; attempt < 20 && shape.exact.IsNull(); ++attempt)
        shape = makeShape(name, dialect, 100 * seed + attempt);
    return shape;
}

}  // namespace

class StepShapesTest : public QObject {
    Q_OBJECT

private slots:
    void solidsAreClosedAndWithinTheChord_data() {
        QTest::addColumn<QString>("name");
        QTest::addColumn<int>("dialect");
        QTest::addColumn<unsigned>("seed");
        for (unsigned seed = 0; seed < seedCount(); ++seed) {
            for (const std::string& name : shapeNames()) {
                int dialect = 0;
                for (const char* label : {"plain", "seamless", "splines"})
                    QTest::addRow("%s, %s, %u", name.c_str(), label, seed)
                        << QString::fromStdString(name) << dialect++ << seed;
            }
        }
    }

    void solidsAreClosedAndWithinTheChord() {
        QFETCH(const QString, name);
        QFETCH(const int, dialect);
        QFETCH(const unsigned, seed);
        const TestShape shape = validShape(name.toStdString(), static_cast<Dialect>(dialect), seed);
        QVERIFY(!shape.exact.IsNull());
        writeStep(shape.written, folder_ / "shape.step");
        auto model = openModel(folder_ / "shape.step");
        VERIFY_OK(model);
        QCOMPARE(model->warnings(), "");
        QCOMPARE(model->report.counts["solids_fallback"], 0U);
        QCOMPARE(model->bodies().size(), 1U);
        const GeometryPtr geometry = model->bodies()[0].geometry;
        QVERIFY(isClosed(geometry->shell));
        QCOMPARE(countOpenSides(geometry->shell), 0U);
        QCOMPARE(geometry->shell.faces.size(), countFaces(shape.exact));
        const double chord = MeshTolerance().chord * geometry->bounds.diagonal();
        VERIFY_NEAR(greatestGap(shape.exact, *geometry) / chord, 0.0, 1.05);
        const Integrals exact = integralsOf(shape.exact);
        VERIFY_NEAR(model->extent.mesh.area / exact.area, 1.0, 0.005);
        VERIFY_NEAR(model->extent.mesh.volume, exact.volume, chord * exact.area);
    }

    void sampleMatchesTheOracle() {
        const auto model = openModel(SAMPLE);
        VERIFY_OK(model);
        const TopoDS_Shape oracle = readStep(SAMPLE);
        const Integrals expected = integralsOf(oracle);
        QCOMPARE(model->census.faces, countFaces(oracle));
        QCOMPARE(model->census.unmeshedFaces, 0U);
        VERIFY_NEAR(model->extent.mesh.area / expected.area, 1.0, 0.005);
        VERIFY_NEAR(model->extent.mesh.volume / expected.volume, 1.0, 0.005);
        const Result<Integrals> exact = exactIntegrals({.file = SAMPLE}, *model);
        VERIFY_OK(exact);
        VERIFY_NEAR(exact->area / expected.area, 1.0, 1e-6);
        VERIFY_NEAR(exact->volume / expected.volume, 1.0, 1e-6);
    }

    void damagedFilesDoNoHarm() {
        constexpr unsigned kMutants = 30;
        unsigned seed = 0;
        for (const std::string& name : shapeNames()) {
            writeStep(validShape(name, Dialect::Seamless, 0).written, folder_ / "sound.step");
            const std::string sound = contentOf(folder_ / "sound.step");
            for (unsigned i = 0; i < kMutants * seedCount(); ++i) {
                const std::string misdeed = misdeedOf(STEP_PLUGIN, folder_.write("mutant.step", mutate(sound, ++seed)));
                QVERIFY2(misdeed.empty(), fmt::format("{}, seed {}: {}", name, seed, misdeed).c_str());
            }
        }
    }

private:
    ScratchFolder folder_;
};

QTEST_APPLESS_MAIN(StepShapesTest)
#include "shapes_test.moc"
