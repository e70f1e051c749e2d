// Dimensions and tolerances. TRAMMEL_TEST_FILES may list more STEP files, a line each, to hold against OpenCASCADE.
#include <fmt/ranges.h>
#include <NCollection_Sequence.hxx>
#include <STEPCAFControl_Reader.hxx>
#include <TDocStd_Document.hxx>
#include <XCAFDimTolObjects_DimensionObject.hxx>
#include <XCAFDimTolObjects_GeomToleranceObject.hxx>
#include <XCAFDoc_DimTolTool.hxx>
#include <XCAFDoc_Dimension.hxx>
#include <XCAFDoc_DocumentTool.hxx>
#include <XCAFDoc_GeomTolerance.hxx>
#include <ranges>

#include "core/base/words.h"
#include "core/query/annotations.h"
#include "tests/plugins/step/step_text.h"
#include "tests/support/checks.h"
#include "tests/support/opened_model.h"
#include "tests/support/scratch_folder.h"

using namespace trammel;
using namespace trammel::test;

namespace {

using Numbers = std::vector<std::pair<std::string, double>>;

// An inch cube with a datum, a dimension that is drawn, and a tolerance that is not.
std::string annotatedCube() {
    StepText s;
    const StepText::Cube cube = s.cube();
    const StepText::Product part = s.product("Cube", {cube.solid}, s.inches());
    const std::string inch = s.converted("LENGTH", 25.4, s.metre(".MILLI."));
    const auto length = [&](double value) {
        return s.add("LENGTH_MEASURE_WITH_UNIT(LENGTH_MEASURE({:f}),{})", value, inch);
    };
    const auto aspect = [&](const char* type, int face) {
        const std::string made = s.add("{}('','',{},.T.)", type, part.shape);
        s.add("GEOMETRIC_ITEM_SPECIFIC_USAGE('','',{},{},{})", made, part.representation, cube.faces[face]);
        return made;
    };
    const std::string datum = s.add("DATUM('','',{},.F.,'A')", part.shape);
    s.add("SHAPE_ASPECT_RELATIONSHIP('','',{},{})", aspect("DATUM_FEATURE", 4), datum);
    const std::string width =
        s.add("DIMENSIONAL_LOCATION('linear distance','',{},{})", aspect("SHAPE_ASPECT", 0), aspect("SHAPE_ASPECT", 1));
    const std::string nominal = s.add(
        "(LENGTH_MEASURE_WITH_UNIT()MEASURE_REPRESENTATION_ITEM()MEASURE_WITH_UNIT(LENGTH_MEASURE(1.),{})"
        "REPRESENTATION_ITEM('nominal value'))",
        inch);
    s.add("DIMENSIONAL_CHARACTERISTIC_REPRESENTATION({},{})", width,
          s.add("SHAPE_DIMENSION_REPRESENTATION('',({}),{})", nominal, s.inches()));
    s.add("PLUS_MINUS_TOLERANCE({},{})", s.add("TOLERANCE_VALUE({},{})", length(-0.01), length(0.02)), width);
    const std::string compartment = s.add("DATUM_REFERENCE_COMPARTMENT('','',{},.F.,{},$)", part.shape, datum);
    s.add(
        "(GEOMETRIC_TOLERANCE('','',{},{})GEOMETRIC_TOLERANCE_WITH_DATUM_REFERENCE(({}))GEOMETRIC_TOLERANCE_WITH_"
        "MODIFIERS((.MAXIMUM_MATERIAL_REQUIREMENT.))POSITION_TOLERANCE())",
        length(0.005), aspect("SHAPE_ASPECT", 5), s.add("DATUM_SYSTEM('','',{},.F.,({}))", part.shape, compartment));
    const std::string curves =
        s.add("TESSELLATED_CURVE_SET('',{},((1,2)))", s.add("COORDINATES_LIST('',2,((0.,0.,3.),(1.,0.,3.)))"));
    const std::string callout = s.add(
        "DRAUGHTING_CALLOUT('Width',({}))",
        s.add("TESSELLATED_ANNOTATION_OCCURRENCE('',(),{})", s.add("TESSELLATED_GEOMETRIC_SET('',({}))", curves)));
    const std::string volume = s.add("VIEW_VOLUME(.PARALLEL.,{},10.,0.,.F.,0.,.F.,.F.,{})", s.point(Vec3(0)),
                                     s.add("PLANAR_BOX('',4.,4.,{})", s.frame(Vec3(0))));
    const std::string camera = s.add("CAMERA_MODEL_D3('Below',{},{})", s.frame({0, 0, -10}), volume);
    s.add("DRAUGHTING_MODEL_ITEM_ASSOCIATION('','',{},{},{})", width,
          s.add("DRAUGHTING_MODEL('',({},{}),{})", callout, camera, s.inches()), callout);
    return s.text();
}

Numbers numbersByOpenCascade(const std::string& file) {
    opencascade::handle<TDocStd_Document> document = new TDocStd_Document("XCAF");
    STEPCAFControl_Reader().Perform(file.c_str(), document);
    const auto tool = XCAFDoc_DocumentTool::DimTolTool(document->Main());
    NCollection_Sequence<TDF_Label> labels;
    NCollection_Sequence<TDF_Label> tolerances;
    tool->GetDimensionLabels(labels);
    tool->GetGeomToleranceLabels(tolerances);
    Numbers numbers;
    for (int i = 1; i <= labels.Length(); ++i) {
        const auto d = XCAFDoc_Dimension::Set(labels(i))->GetObject();
        if (d->IsDimWithRange())
            numbers.append_range(Numbers{{"Lower limit", d->GetLowerBound()}, {"Upper limit", d->GetUpperBound()}});
        if (!d->IsDimWithRange()) numbers.emplace_back("Nominal", d->GetValue());
        if (d->IsDimWithPlusMinusTolerance())
            numbers.append_range(
                Numbers{{"Lower tolerance", d->GetLowerTolValue()}, {"Upper tolerance", d->GetUpperTolValue()}});
    }
    for (int i = 1; i <= tolerances.Length(); ++i)
        numbers.emplace_back("Tolerance", XCAFDoc_GeomTolerance::Set(tolerances(i))->GetObject()->GetValue());
    std::erase_if(numbers, [](const auto& entry) { return entry.second == 0; });
    return numbers;
}

}  // namespace

class PmiTest : public QObject {
    Q_OBJECT

    ScratchFolder folder_;

private slots:
    void annotationsHaveValuesFacesAndViews() {
        const Result<OpenedModel> model = openModel(folder_.write("cube.step", annotatedCube()));
        VERIFY_OK(model);
        const Snapshot& snapshot = *model->snapshot;
        std::map<std::string_view, uint32_t> byValue;
        for (const uint32_t item : annotationsIn(snapshot))
            byValue[propertyOf(model->scene.content(snapshot[item].segment), kValueProperty)] = item;
        QCOMPARE(fmt::format("{}", fmt::join(std::views::keys(byValue), "; ")),
                 "25.4 +0.508 / -0.254; A; ⌖ | 0.127Ⓜ | A");
        const uint32_t width = byValue.begin()->second;
        VERIFY_NEAR(snapshot[width].bounds.max, Vec3(25.4, 0, 76.2), 1e-4);
        const std::vector<Target> faces = facesOfAnnotation(model->scene, snapshot, width);
        QCOMPARE(faces.size(), 2U);
        QVERIFY(annotationsOfFace(model->scene, snapshot, faces[1]) == std::vector{width});
        QCOMPARE(model->scene.review()->views.at(0).name, "Below");
        VERIFY_NEAR(model->scene.review()->views[0].camera.back(), Vec3(0, 0, -1), 1e-9);
        VERIFY_NEAR(model->extent.bounds.size(), Vec3(25.4), 1e-4);
        QCOMPARE(model->census.faces, 6U);
    }

    void valuesAgreeWithOpenCascade() {
        const QStringList files = qEnvironmentVariable("TRAMMEL_TEST_FILES").split('\n', Qt::SkipEmptyParts);
        if (files.empty()) QSKIP("TRAMMEL_TEST_FILES names no files");
        std::string missing;
        for (const QString& file : files) {
            const Result<OpenedModel> model = openModel(file.toStdString());
            VERIFY_OK(model);
            Properties ours;
            for (const uint32_t item : annotationsIn(*model->snapshot))
                ours.append_range(model->scene.content((*model->snapshot)[item].segment).properties);
            const Numbers theirs = numbersByOpenCascade(file.toStdString());
            for (const auto& [name, value] : theirs) {
                const auto same = std::ranges::find_if(ours, [&](const Property& property) {
                    return property.name == name &&
                           std::abs(std::abs(numberOf(property.value).value_or(0) / value) - 1) < 1e-6;
                });
                same != ours.end() ? void(ours.erase(same))
                                   : void(missing += fmt::format("{}: {} {}\n", file.toStdString(), name, value));
            }
            qInfo("%s: %zu values", qPrintable(file), theirs.size());
        }
        QVERIFY2(missing.empty(), missing.c_str());
    }
};

QTEST_GUILESS_MAIN(PmiTest)
#include "pmi_test.moc"
