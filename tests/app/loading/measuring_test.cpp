// Measurements of shapes whose values are known.
#include "core/query/placing.h"
#include "core/review/review.h"
#include "tests/app/loading/measured_model.h"
#include "tests/plugins/step/workpiece.h"
#include "tests/support/checks.h"
#include "tests/support/scratch_folder.h"

using namespace trammel;
using namespace trammel::test;
using Name = Quantity::Name;

class MeasuringTest : public QObject {
    Q_OBJECT

    ScratchFolder folder_;
    std::optional<MeasuredModel> model_;

    // The model's triangles as ASCII STL with six digits, turned out of the axes.
    std::filesystem::path writeStl(const Mat4& turn) const {
        std::string text = "solid\n";
        for (const Item& item : model_->bodies()) {
            for (const Triangle& t : item.geometry->shell.triangles) {
                text += "facet normal 0 0 0\nouter loop\n";
                for (int i = 0; i < 3; ++i) {
                    const Vec3 p = transformPoint(turn * item.world,
                                                  item.geometry->absolute(item.geometry->shell.positions[t[i]]));
                    text += fmt::format("vertex {:.6e} {:.6e} {:.6e}\n", p.x, p.y, p.z);
                }
                text += "endloop\nendfacet\n";
            }
        }
        return folder_.write("mesh.stl", text + "endsolid\n");
    }

    void move(const Mark& part, const Mat4& motion) {
        auto arrangement = std::make_shared<Arrangement>(*model_->scene.arrangement());
        moveItems(*model_->snapshot, std::array{model_->snapshot->find(part.path)}, motion, *arrangement);
        model_->apply(SetArrangement{arrangement});
    }

private slots:
    void init() {
        writeWorkpiece(folder_ / "a.step");
        model_.emplace(folder_ / "a.step");
    }

    void onePickSaysWhatThereIsToKnow() {
        MeasuredModel& m = *model_;
        VERIFY_NEAR(vectorOf(m.measure({m.vertex({99, 1, 9})}), Name::Position), Vec3(100, 0, 10), 1e-12);
        VERIFY_NEAR(valueOf(m.measure({m.edge({50, 0, 10})}), Name::Length), 100.0, 1e-12);
        VERIFY_NEAR(valueOf(m.measure({m.face({50, 10, 10})}), Name::Area), 6000 - 75 * kPi, 1e-6);
        const Measurement rim = m.measure({m.edge({25, 30, 10})});
        QVERIFY(rim.quantities[0].name == Name::Diameter);
        VERIFY_NEAR(valueOf(rim, Name::Length), 10 * kPi, 1e-9);
        VERIFY_NEAR(vectorOf(rim, Name::Center), kHoles[0], 1e-12);
        const Measurement hole = m.measure({m.face({25, 30, 5})});
        VERIFY_NEAR(valueOf(hole, Name::Diameter), 10.0, 1e-12);
        VERIFY_NEAR(valueOf(hole, Name::Height), 10.0, 1e-9);
    }

    void aPartHasMassOnlyWithAMaterial() {
        const Mark pin = model_->part(kPinTop);
        QVERIFY(model_->measure({pin}).lacksDensity && model_->measure({pin}).find(Name::Mass) == nullptr);
        model_->apply(
            SetReview{std::make_shared<Review>(Review{.materials = {{{}, "Aluminium"}, {pin.path, "Steel"}}})});
        const Measurement steel = model_->measure({pin});
        const double mass = 750 * kPi * 7.85e-3;
        VERIFY_NEAR(valueOf(steel, Name::Mass), mass, 1e-8);
        VERIFY_NEAR(vectorOf(steel, Name::CenterOfGravity), Vec3(130, 30, 15), 1e-8);
        VERIFY_NEAR(vectorOf(steel, Name::Inertia), Vec3(12.5, 81.25, 81.25) * mass, 1e-5);
        const double all = mass + (kPlateVolume + 560 * kPi) * 2.7e-3;
        VERIFY_NEAR(valueOf(model_->measure({Mark()}), Name::Mass), all, 1e-7);
    }

    void twoPicksGiveDistancesAndAngles() {
        MeasuredModel& m = *model_;
        const Measurement holes = m.measure({m.edge({25, 30, 10}), m.face({75, 30, 5})});
        VERIFY_NEAR(valueOf(holes, Name::CenterDistance), 40.0, 1e-9);
        VERIFY_NEAR(valueOf(holes, Name::LeastDistance), 30.0, 1e-9);
        VERIFY_NEAR(valueOf(holes, Name::GreatestDistance), 50.0, 1e-9);
        VERIFY_NEAR(vectorOf(holes, Name::Delta), Vec3(30, 0, 0), 1e-6);
        const Measurement wall = m.measure({m.face({4, 48, 20}), m.face({6, 48, 20})});
        QVERIFY(wall.quantities[0].name == Name::LeastDistance);
        VERIFY_NEAR(valueOf(wall, Name::LeastDistance), 2.0, 1e-9);
        const Measurement toSide = m.measure({m.face({50, 0, 5}), m.edge({25, 30, 10})});
        VERIFY_NEAR(valueOf(toSide, Name::CenterDistance), 30.0, 1e-9);
        VERIFY_NEAR(valueOf(toSide, Name::Distance), 25.0, 1e-6);
        VERIFY_NEAR(valueOf(m.measure({m.face({50, 10, 10}), m.face({50, 0, 5})}), Name::Angle), 90.0, 1e-9);
        VERIFY_NEAR(valueOf(m.measure({m.face({50, 10, 10}), m.face(kPinTop)}), Name::NormalDistance), 20.0, 1e-9);
        VERIFY_NEAR(valueOf(m.measure({m.part({50, 10, 10}), m.part(kPinTop)}), Name::Distance), 25.0, 1e-6);
        VERIFY_NEAR(valueOf(m.measure({m.part({50, 10, 10}), m.part(kTubeTop)}), Name::Distance), 0.0, 1e-9);
    }

    void morePicksGiveACircleOrASum() {
        MeasuredModel& m = *model_;
        const Measurement three = m.measure({m.vertex({100, 0, 10}), m.vertex({0, 0, 10}), m.vertex({100, 60, 10})});
        VERIFY_NEAR(valueOf(three, Name::Angle), glm::degrees(std::atan(0.6)), 1e-9);
        VERIFY_NEAR(vectorOf(three, Name::Center), Vec3(50, 30, 10), 1e-9);
        const Measurement pattern = m.measure({m.edge({25, 30, 10}), m.edge({75, 30, 0}), m.edge({50, 55, 10})});
        VERIFY_NEAR(valueOf(pattern, Name::PitchDiameter), 40.0, 1e-9);
        VERIFY_NEAR(valueOf(pattern, Name::Length), 30 * kPi, 1e-9);
        VERIFY_NEAR(valueOf(m.measure({m.face({50, 0, 5}), m.face({0, 9, 5}), m.face(kPinTop)}), Name::Area),
                    1600 + 25 * kPi, 1e-6);
    }

    void positionsReadInTheFrameOfReference() {
        const Mat4 frame = fromAxes({0, 1, 0}, {-1, 0, 0}, {0, 0, 1}, {100, 0, 10});
        VERIFY_NEAR(vectorOf(model_->measure({model_->edge({25, 30, 10})}, frame), Name::Center), Vec3(30, 70, 0),
                    1e-9);
        VERIFY_NEAR(vectorOf(model_->measure({model_->part({50, 9, 9})}, frame), Name::Size), Vec3(60, 100, 10), 1e-9);
    }

    void explodingChangesNothingAndMovingSaysSo() {
        const std::vector picks{model_->part({50, 10, 10}), model_->part(kPinTop)};
        model_->apply(SetArrangement{std::make_shared<Arrangement>(Arrangement{.explosion = {2}})});
        QVERIFY(model_->snapshot->shownBounds().size().x > 200);
        VERIFY_NEAR(valueOf(model_->measure(picks), Name::Distance), 25.0, 1e-6);
        QVERIFY(!model_->measure(picks).moved);
        move(picks[1], translation({7, 0, 0}));
        VERIFY_NEAR(valueOf(model_->measure(picks), Name::Distance), 32.0, 1e-6);
        QVERIFY(model_->measure(picks).moved);
    }

    void scaledAndMirroredPartsMeasureAsPlaced() {
        const Mark pin = model_->part(kPinTop);
        const Mark side = model_->face({100, 30, 5});
        move(pin, scaling({-2, 2, 2}));
        VERIFY_NEAR(valueOf(model_->measure({pin}), Name::Volume), 8 * 750 * kPi, 1e-5);
        VERIFY_NEAR(valueOf(model_->measure({pin, side}), Name::Distance), 350.0, 1e-6);
    }

    void aSmallGapHoldsFarFromTheOrigin() {
        const std::vector picks{model_->face({100, 30, 5}), model_->face({125, 30, 5})};
        move(picks[1], translation({-24.99, 0, 0}));
        move(Mark{.path = {picks[0].path[0]}}, translation(Vec3(1e8)));
        VERIFY_NEAR(valueOf(model_->measure(picks), Name::Distance), 0.01, 1e-7);
    }

    void theBoxOfATorusOwesNothingToItsMesh() {
        writeTorus(folder_ / "torus.step", Mat4(1));
        VERIFY_NEAR(vectorOf(MeasuredModel(folder_ / "torus.step").measure({Mark()}), Name::Size), Vec3(24, 24, 4),
                    1e-6);
        writeTorus(folder_ / "torus.step", rotationAbout({3, 4, 5}, glm::normalize(Vec3(1, 2, 3)), 1));
        VERIFY_NEAR(vectorOf(MeasuredModel(folder_ / "torus.step").measure({Mark()}), Name::TightestSize, false),
                    Vec3(24, 24, 4), 1e-6);
    }

    void splinesAreRecognised() {
        writeSplinePlate(folder_ / "splines.step");
        MeasuredModel m(folder_ / "splines.step");
        VERIFY_NEAR(valueOf(m.measure({m.face({25, 30, 5})}), Name::Diameter, false), 10.0, 1e-4);
        VERIFY_NEAR(valueOf(m.measure({m.edge({25, 30, 10})}), Name::Radius, false), 5.0, 1e-4);
        const Measurement edge = m.measure({m.edge({50, 0, 10})});
        VERIFY_NEAR(glm::abs(vectorOf(edge, Name::Direction, false)), Vec3(1, 0, 0), 1e-6);
        VERIFY_NEAR(valueOf(edge, Name::Length), 100.0, 1e-7);
    }

    void aMeshGivesItsFormsAsApproximate() {
        const Mat4 turn = rotationAbout({5, 0, 0}, glm::normalize(Vec3(1, 2, 3)), 0.7);
        const auto at = [&](const Vec3& point) { return transformPoint(turn, point); };
        MeasuredModel m(writeStl(turn));
        VERIFY_NEAR(valueOf(m.measure({m.face(at({25, 30, 5}))}), Name::Diameter, false), 10.0, 1e-3);
        VERIFY_NEAR(vectorOf(m.measure({m.edge(at({25, 30, 10}))}), Name::Center, false), at(kHoles[0]), 1e-3);
        VERIFY_NEAR(valueOf(m.measure({m.face(at({50, 9, 10})), m.face(at({50, 9, 0}))}), Name::NormalDistance, false),
                    10.0, 1e-3);
        VERIFY_NEAR(vectorOf(m.measure({Mark()}), Name::TightestSize, false), Vec3(135, 60, 30), 0.5);
    }

    void aMeshsFlatSidesAndRoundedCornersAreToldApart() {
        std::string text;
        for (int i = 0; i < 36; ++i) {
            const int corner = i / 9;
            const double angle = (corner + i % 9 / 8.0) * kPi / 2;
            const Vec2 p =
                Vec2(corner % 3 == 0 ? 20 : -20, corner < 2 ? 10 : -10) + Vec2(std::cos(angle), std::sin(angle)) * 3.0;
            text += fmt::format("v {0} {1} 0\nv {0} {1} 5\n", p.x, p.y);
        }
        for (int i = 0; i < 72; i += 2)
            text += fmt::format("f {} {} {} {}\n", i + 1, (i + 2) % 72 + 1, (i + 2) % 72 + 2, i + 2);
        MeasuredModel m(folder_.write("band.obj", text));
        VERIFY_NEAR(valueOf(m.measure({m.face({23, 0, 2}), m.face({-23, 0, 2})}), Name::NormalDistance, false), 46.0,
                    1e-4);
        VERIFY_NEAR(valueOf(m.measure({m.face({23, 13, 2})}), Name::Radius, false), 3.0, 1e-3);
    }

    void aSectionGivesExactOutlines() {
        model_->apply(SetArrangement{std::make_shared<Arrangement>(Arrangement{.section = {{{{0, 0, 4}}}}})});
        const uint32_t plate = model_->snapshot->find(model_->part({50, 9, 9}).path);
        VERIFY_NEAR(
            valueOf(model_->measure({markOf(*model_->snapshot, plate, {ElementKind::Face, 0, true})}), Name::Area),
            6000 - 75 * kPi, 1e-6);
        model_->apply(
            SetArrangement{std::make_shared<Arrangement>(Arrangement{.section = {{{{0, 33, 0}, {0, 1, 0}}}}})});
        VERIFY_NEAR(
            valueOf(model_->measure({markOf(*model_->snapshot, plate, {ElementKind::Face, 0, true})}), Name::Area),
            840.0, 1e-6);
    }

    void whatFailsSaysWhy() {
        const Mark face = model_->face({50, 10, 10});
        folder_.write("a.step", contentOf(folder_ / "a.step") + "\n");
        const Measurement rough = model_->measure({face});
        VERIFY_CONTAINS(rough.shortfall, "has changed since it was opened");
        VERIFY_NEAR(valueOf(rough, Name::Area, false), 6000 - 75 * kPi, 10);
        VERIFY_CONTAINS(errorOf(model_->measurer.measure(*model_->snapshot, std::vector{face, Mark()}, {})),
                        "a part of it");
        const Mark corner = model_->vertex({0, 0, 0});
        VERIFY_CONTAINS(errorOf(model_->measurer.measure(*model_->snapshot, std::vector{corner, corner, corner}, {})),
                        "the same");
        VERIFY_CONTAINS(errorOf(model_->measurer.measure(*model_->snapshot,
                                                         std::vector{Mark{face.path, {ElementKind::Face, 999}}}, {})),
                        "not in the model");
    }
};

QTEST_APPLESS_MAIN(MeasuringTest)
#include "measuring_test.moc"
