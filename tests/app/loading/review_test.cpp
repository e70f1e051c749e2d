// Saved reviews: what they keep, that they stand alone, and that each released format still opens.
#include "core/review/review.h"
#include "app/loading/review_writer.h"
#include "tests/app/loading/measured_model.h"
#include "tests/plugins/step/step_text.h"
#include "tests/plugins/step/workpiece.h"
#include "tests/support/checks.h"
#include "tests/support/scratch_folder.h"

using namespace trammel;
using namespace trammel::test;
using Name = Quantity::Name;

namespace {

// Something of every kind that a review holds.
void addFindings(MeasuredModel& model) {
    const Mark pin = model.part(kPinTop);
    Arrangement arrangement{
        {{pin.path, translation({5, 0, 0})}}, {0.5, 1, true, {{pin.path, {0, 0, 1}}}}, {{{{0, 0, 40}}}, false, false}};
    Review review{.materials = {{pin.path, "Brass"}},
                  .frame = translation({100, 0, 10}),
                  .upright = Mat3(0, 1, 0, -1, 0, 0, 0, 0, 1)};
    review.dimensions = {
        {{model.face({50, 10, 10})}, {1, 2, 3}}, {{model.face({100, 30, 5}), model.face({125, 30, 5})}}, {{pin}}};
    model.apply(SetArrangement{std::make_shared<Arrangement>(arrangement)});
    review.dimensions.push_back(
        {{markOf(*model.snapshot, model.snapshot->find(pin.path), {ElementKind::Face, 0, true})}});
    review.views = {{"Über <b>alles</b>", {.target = {1, 2, 3}, .height = 77}, arrangement}};
    review.views[0].overrides[pin.path].set(Attribute::Ghosted, true);
    model.apply(SetReview{std::make_shared<Review>(review)});
    model.apply(SetOverride{Scene::kModel, pin.path, Attribute::Color, Setting{kRed}});
}

std::string bytesOf(const MeasuredModel& model, std::string* shortfall = nullptr) {
    std::string bytes;
    const std::string cause =
        writeReview({model.scene, model.report, Camera{.height = 55}, "hidden-line", {.file = model.file}},
                    [&](std::string_view more) { bytes += more; });
    if (shortfall != nullptr) *shortfall = cause;
    return bytes;
}

void verifyFindings(MeasuredModel& model) {
    const Review& review = *model.scene.review();
    QCOMPARE(review.dimensions.size(), 4U);
    const Item& pin = (*model.snapshot)[model.snapshot->find(review.dimensions[2].marks[0].path)];
    QVERIFY(pin.look->color(Attribute::Color) == kRed && pin.moved && pin.cap && pin.explosion.z > 0);
    VERIFY_NEAR(valueOf(model.measure(review.dimensions[0].marks), Name::Area), 6000 - 75 * kPi, 1e-4);
    VERIFY_NEAR(valueOf(model.measure(review.dimensions[1].marks), Name::Distance), 30.0, 1e-6);
    VERIFY_NEAR(valueOf(model.measure(review.dimensions[2].marks), Name::Mass), 750 * kPi * 8.5e-3, 1e-6);
    VERIFY_NEAR(model.measure(review.dimensions[3].marks).quantities[0].value.x, 25 * kPi, 2);
    VERIFY_NEAR(valueOf(model.measure({model.face({0, 30, 5})}), Name::Area), 600.0, 1e-6);
    QVERIFY(review.dimensions[0].labelOffset == Vec3(1, 2, 3) && review.frame == translation({100, 0, 10}) &&
            review.upright.value()[0].y == 1);
    const NamedView& view = review.views.at(0);
    QCOMPARE(view.name, "Über <b>alles</b>");
    QVERIFY(view.camera.height == 77 && view.arrangement == *model.scene.arrangement() && view.overrides.size() == 1);
    QVERIFY(view.arrangement.explosion.trails && view.arrangement.explosion.level == 1 &&
            !view.arrangement.section.hatched);
    QVERIFY(model.report.camera.value().height == 55 && model.report.style == "hidden-line");
}

}  // namespace

class ReviewTest : public QObject {
    Q_OBJECT

    ScratchFolder folder_;

    std::string reviewOf(const std::string& name) const {
        writeWorkpiece(folder_ / name);
        MeasuredModel model(folder_ / name);
        addFindings(model);
        std::string bytes = bytesOf(model);
        std::filesystem::remove(model.file);
        return bytes;
    }

private slots:
    void aColleagueGoesOnWithoutTheOriginal() {
        for (const char* name : {"Größe 零件.step", "a.igs"}) {
            MeasuredModel first(folder_.write("first.trammel", reviewOf(name)));
            verifyFindings(first);
            MeasuredModel second(folder_.write("second.trammel", bytesOf(first)));
            std::filesystem::remove(first.file);
            verifyFindings(second);
            QCOMPARE(second.tree(), first.tree());
        }
    }

    // These files are never written again: a change of the format adds one.
    void everyFormatVersionOpens() {
        for (uint32_t version = 1; version <= kReviewVersion; ++version) {
            for (const char* source : {"step", "iges"}) {
                MeasuredModel model(fmt::format("{}/{}-{}.trammel", SAVED_REVIEWS, version, source));
                verifyFindings(model);
            }
        }
    }

    void linkedFilesComeAlong() {
        writeTorus(folder_.write("set/parts/ring.stp", ""), Mat4(1));
        StepText step;
        const auto top = step.product("top", {});
        const auto stub = step.product("stub", {});
        step.link(stub, "parts/ring.stp");
        step.place(stub, top, {4, 0, 0});
        const std::string bytes = bytesOf(MeasuredModel(folder_.write("set/top.stp", step.text())));
        std::filesystem::remove_all(folder_ / "set");
        const Measurement whole = MeasuredModel(folder_.write("a.trammel", bytes)).measure({Mark()});
        QCOMPARE(whole.shortfall, "");
        VERIFY_NEAR(valueOf(whole, Name::Volume), 80 * kPi * kPi, 1e-6);
    }

    void workIsKeptThoughTheSourceHasChanged() {
        writeWorkpiece(folder_ / "a.step");
        MeasuredModel model(folder_ / "a.step");
        addFindings(model);
        folder_.write("a.step", "something else");
        std::string shortfall;
        MeasuredModel saved(folder_.write("a.trammel", bytesOf(model, &shortfall)));
        VERIFY_CONTAINS(shortfall, "has changed");
        const Measurement area = saved.measure(saved.scene.review()->dimensions.at(0).marks);
        VERIFY_NEAR(valueOf(area, Name::Area, false), 6000 - 75 * kPi, 10);
        VERIFY_CONTAINS(area.shortfall, "saved without its source");
    }

    void damageAndLaterFormatsAreNamed() {
        const std::string sound = reviewOf("a.step");
        const auto errorWith = [&](size_t place, char byte) {
            return errorOf(openModel(folder_.write("a.trammel", std::string(sound).replace(place, 1, 1, byte))));
        };
        VERIFY_CONTAINS(errorWith(12, 2), "saved by a later Trammel");
        VERIFY_CONTAINS(errorWith(8, '\n'), "transfer as text");
        VERIFY_CONTAINS(errorWith(400, static_cast<char>(~sound[400])), "is damaged");
        for (const size_t length : {size_t{10}, size_t{16}, sound.size() / 2, sound.size() - 1})
            VERIFY_CONTAINS(errorOf(openModel(folder_.write("a.trammel", sound.substr(0, length)))), "cut short");
    }
};

QTEST_APPLESS_MAIN(ReviewTest)
#include "review_test.moc"
