// The STEP plugin on hand-written files: syntax, structure, styles, links and damage.
#include <zlib.h>

#include "tests/plugins/step/step_text.h"
#include "tests/support/checks.h"
#include "tests/support/opened_model.h"
#include "tests/support/scratch_folder.h"

using namespace trammel;
using namespace trammel::test;

namespace {

std::string cubeFile(std::string_view name = "cube", uint64_t idStep = 1) {
    StepText step;
    step.idStep = idStep;
    step.product(name, {step.cube().solid});
    return step.text();
}

QByteArray bytes(const std::string& text) {
    return QByteArray::fromStdString(text);
}

// Deflates with a gzip wrapper for a window of 31, and with none for -15.
QByteArray deflated(std::string text, int window) {
    QByteArray packed(static_cast<qsizetype>(text.size()), 0);
    z_stream stream{.next_in = reinterpret_cast<Bytef*>(text.data()), .avail_in = static_cast<uInt>(text.size())};
    stream.next_out = reinterpret_cast<Bytef*>(packed.data());
    stream.avail_out = stream.avail_in;
    deflateInit2(&stream, Z_BEST_SPEED, Z_DEFLATED, window, 8, Z_DEFAULT_STRATEGY);
    deflate(&stream, Z_FINISH);
    deflateEnd(&stream);
    return packed.first(static_cast<qsizetype>(stream.total_out));
}

std::string valueOf(const Properties& properties, std::string_view name) {
    const auto found = std::ranges::find(properties, name, &Property::name);
    return found != properties.end() ? found->value : "";
}

}  // namespace

class StepFilesTest : public QObject {
    Q_OBJECT

    Result<OpenedModel> open(const StepText& step) { return openModel(folder_.write("model.step", step.text())); }

private slots:
    void syntaxMakesNoDifference_data() {
        QTest::addColumn<QByteArray>("content");
        const QByteArray plain = bytes(cubeFile());
        const auto with = [&](const char* from, const char* to) { return QByteArray(plain).replace(from, to); };
        QTest::newRow("plain.step") << plain;
        QTest::newRow("crlf.STP") << with("\n", "\r\n");
        QTest::newRow("one line.stp") << with("\n", "");
        QTest::newRow("bom.stp") << "\xEF\xBB\xBF" + plain;
        QTest::newRow("lower.stp") << plain.toLower();
        QTest::newRow("spaced.stp") << with(",", " ,\t").replace("(", " ( ").replace(")", " ) ").replace("=", " = ");
        QTest::newRow("comments.stp") << with("=", "=/**/").replace(",", "/* #1=X('; */,");
        QTest::newRow("strings.stp") << with("POLY_LOOP(''", "POLY_LOOP('#3=A(); /* it''s'");
        QTest::newRow("broken lines.stp") << with("cube", "cu\nbe").replace("0E+", "0\nE+");
        QTest::newRow("sections.stp") << with("#9=", "ENDSEC;\nDATA;\n#9=");
        QTest::newRow("sparse.stp") << bytes(cubeFile("cube", 1'000'000'000'003));
        QTest::newRow("gzip.stpZ") << deflated(cubeFile(), 31);
        QTest::newRow("zip.stpz") << QByteArray("PK\3\4\24\0\10\0\10\0", 10) + QByteArray(16, 0) +
                                         QByteArray("\5\0\0\0a.stp", 9) + deflated(cubeFile(), -15);
        QTest::newRow("no extension") << plain;
    }

    void syntaxMakesNoDifference() {
        QFETCH(const QByteArray, content);
        const auto model = openModel(folder_.write(QTest::currentDataTag(), content.toStdString()));
        VERIFY_OK(model);
        QCOMPARE(model->tree(), "cube");
        QCOMPARE(model->warnings(), "");
        VERIFY_NEAR(model->extent.mesh.volume, 1.0, 1e-6);
    }

    void namesAreDecoded() {
        for (const auto& [written, meant] : {std::pair(R"(Caf\X\E9)", "Café"),
                                             {R"(\X2\96F64EF6\X0\)", "零件"},
                                             {R"(\X4\0001F527\X0\)", "🔧"},
                                             {R"(\S\Dk)", "Äk"},
                                             {"it''s", "it's"},
                                             {R"(a\\b)", R"(a\b)"},
                                             {"Größe", "Größe"}}) {
            const auto model = openModel(folder_.write("name.step", cubeFile(written)));
            VERIFY_OK(model);
            QCOMPARE(model->tree() + model->warnings(), meant);
        }
        const auto file = folder_.write("name.step", cubeFile("\xC1\xE3\xBC\xFE"));
        VERIFY_CONTAINS(openModel(file).value().warnings(), "not UTF-8");
        QCOMPARE(openModel(file, "GBK").value().tree(), "零件");
    }

    void eachPartAndPlacementHasItsOwnUnit() {
        for (const bool parentFirst : {false, true}) {
            StepText step;
            const auto part = step.product("part", {step.cube().solid}, step.inches());
            const auto top = step.product("top", {}, step.context(step.metre("$")));
            step.place(part, top, {0.1, 0, 0}, parentFirst);
            step.place(part, top, {0, 0.2, 0}, parentFirst);
            const auto model = open(step);
            VERIFY_OK(model);
            QCOMPARE(model->tree(), "top(part, part)");
            QCOMPARE(model->bodies()[0].geometry, model->bodies()[1].geometry);
            VERIFY_NEAR(model->extent.bounds.max, Vec3(125.4, 225.4, 25.4), 1e-4);
        }
    }

    void mappedItemsMayMirrorAndScale() {
        StepText step;
        const auto inner = step.add("SHAPE_REPRESENTATION('block',({}),{})", step.cube().solid, step.millimetres());
        const auto mirror = step.add("CARTESIAN_TRANSFORMATION_OPERATOR_3D('','','',$,{},{},2.,$)",
                                     step.direction({0, -1, 0}), step.point({5, 0, 0}));
        step.product("top", {step.add("MAPPED_ITEM('',{},{})",
                                      step.add("REPRESENTATION_MAP({},{})", step.frame({0, 0, 0}), inner), mirror)});
        const auto model = open(step);
        VERIFY_OK(model);
        QCOMPARE(model->tree(), "top(block)");
        VERIFY_NEAR(model->extent.bounds.min, Vec3(5, -2, 0), 1e-6);
        VERIFY_NEAR(model->extent.mesh.volume, 8.0, 1e-6);
    }

    void shapesWithNoProductAreShown() {
        StepText step;
        step.add("ADVANCED_BREP_SHAPE_REPRESENTATION('',({},{}),{})", step.cube().solid, step.cube().solid,
                 step.inches());
        const auto model = open(step);
        VERIFY_OK(model);
        QCOMPARE(model->tree(), "model(Body 1, Body 2)");
        VERIFY_NEAR(model->extent.bounds.max, Vec3(25.4), 1e-4);
    }

    void coloursReachPartsFacesAndOccurrences() {
        StepText step;
        const auto cube = step.cube();
        const auto part = step.product("part", {cube.solid});
        const auto pair = step.product("pair", {});
        const auto top = step.product("top", {});
        const auto base = step.paint(cube.solid, step.surfaceStyle("red", 0.5));
        step.add("OVER_RIDING_STYLED_ITEM('',({}),{},{})", step.assign(step.surfaceStyle("green")), cube.faces[1],
                 base);
        const auto first = step.place(part, pair, {0, 0, 0});
        const auto second = step.place(part, pair, {2, 0, 0});
        step.place(pair, top, {0, 0, 0});
        const auto upper = step.place(pair, top, {0, 0, 2});
        const auto context = step.add("SHAPE_REPRESENTATION('',(),{})", step.millimetres());
        step.add("SHAPE_DEFINITION_REPRESENTATION({},{})", second.shape, context);
        step.add("STYLED_ITEM('',({}),{})",
                 step.add("PRESENTATION_STYLE_BY_CONTEXT(({}),{})", step.surfaceStyle("blue"), context), cube.solid);
        step.add("CONTEXT_DEPENDENT_OVER_RIDING_STYLED_ITEM('',({}),{},{},({},{}))",
                 step.assign(step.surfaceStyle("yellow")), part.representation, base, upper.relationship,
                 first.relationship);
        const auto model = open(step);
        VERIFY_OK(model);
        const std::vector<Item> bodies = model->bodies();
        const std::array<uint32_t, 4> expected{0xFF0000, 0x0000FF, 0xFFFF00, 0x0000FF};
        QCOMPARE(bodies.size(), expected.size());
        for (size_t i = 0; i < bodies.size(); ++i)
            QCOMPARE(bodies[i].look->color(Attribute::Color), Color::fromHex(expected[i]));
        VERIFY_NEAR(bodies[0].look->number(Attribute::Opacity), 0.5, 0.01);
        VERIFY_NEAR(bodies[3].bounds.min, Vec3(2, 0, 2), 1e-6);
        QCOMPARE(bodies[0].geometry->shell.faces[0].color, kNoColor);
        QCOMPARE(bodies[0].geometry->shell.faces[1].color, Color::fromHex(0x00FF00));
    }

    void propertiesAndLayersAreRead() {
        StepText step;
        const auto cube = step.cube();
        const auto part = step.product("part", {cube.solid});
        const auto describe = [&](const char* topic, const std::string& item) {
            step.add("PROPERTY_DEFINITION_REPRESENTATION({},{})",
                     step.add("PROPERTY_DEFINITION('material property','{}',{})", topic, part.definition),
                     step.add("REPRESENTATION('',({}),$)", item));
        };
        const auto unit = step.add(
            "DERIVED_UNIT(({},{}))",
            step.add("DERIVED_UNIT_ELEMENT({},1.)", step.add("(MASS_UNIT()NAMED_UNIT(*)SI_UNIT(.KILO.,.GRAM.))")),
            step.add("DERIVED_UNIT_ELEMENT({},-3.)", step.metre("$")));
        describe("material name", step.add("DESCRIPTIVE_REPRESENTATION_ITEM('Steel','')"));
        describe("density", step.add("MEASURE_REPRESENTATION_ITEM('',POSITIVE_RATIO_MEASURE(7850.),{})", unit));
        step.add("INVISIBILITY(({}))", step.add("PRESENTATION_LAYER_ASSIGNMENT('Spares','',({}))", cube.solid));
        const auto model = open(step);
        VERIFY_OK(model);
        const Item item = model->bodies()[0];
        const Properties expected{{"Part number", "P-100"}, {"Revision", "B"},         {"Description", "A part"},
                                  {"Material", "Steel"},    {"Density", "7.85 g/cm³"}, {"Layer", "Spares"}};
        QCOMPARE(model->scene.content(item.segment).properties, expected);
        QVERIFY(!item.isShown());
        QCOMPARE(valueOf(model->scene[Scene::kModel].properties, "Author"), "Drawing office");
        QCOMPARE(valueOf(model->scene[Scene::kModel].properties, "System"), "Modeller 9");
    }

    void aVertexLoopLeavesTheWholeSurface() {
        for (const auto& [surface, area] : {std::pair("SPHERICAL_SURFACE('',{},15.)", 2827.43),
                                            {"TOROIDAL_SURFACE('',{},30.,8.)", 9474.82},
                                            {"DEGENERATE_TOROIDAL_SURFACE('',{},5.,10.,.T.)", 2404.23},
                                            {"DEGENERATE_TOROIDAL_SURFACE('',{},5.,10.,.F.)", 430.31}}) {
            StepText step;
            const auto bound =
                step.add("FACE_BOUND('',{},.T.)", step.add("VERTEX_LOOP('',{})", step.vertex({0, 0, 15})));
            step.product("whole",
                         {step.solid({step.face({bound}, step.add(fmt::runtime(surface), step.frame({0, 0, 0})))})});
            const auto model = open(step);
            VERIFY_OK(model);
            QCOMPARE(model->report.counts.at("solids_direct"), 1U);
            VERIFY_NEAR(model->extent.mesh.area / area, 1.0, 0.005);
        }
    }

    // Its apex lies inside its face, and its angle is in degrees.
    void aConeKeepsItsFormWhateverItsFlags() {
        for (const int wrong : {0, 1, 2, 3}) {
            StepText step;
            const auto rim = step.closedEdge(step.add("CIRCLE('',{},10.)", step.frame({0, 0, 0})), {10, 0, 0});
            const auto cone = step.add("CONICAL_SURFACE('',{},10.,45.)", step.frame({0, 0, 0}, {0, 0, -1}));
            const auto side = step.face({step.bound(rim, wrong & 1 ? ".F." : ".T.")}, cone);
            const auto base = step.face({step.bound(rim, ".F.")}, step.add("PLANE('',{})", step.frame({0, 0, 0})),
                                        wrong & 2 ? ".T." : ".F.");
            step.product("cone", {step.solid({side, base})});
            const auto model = open(step);
            VERIFY_OK(model);
            const Geometry& geometry = *model->bodies()[0].geometry;
            QVERIFY(isClosed(geometry.shell));
            VERIFY_NEAR(model->extent.mesh.volume / (1000 * kPi / 3), 1.0, 0.01);
            QCOMPARE(fmt::format("#{} #{}", geometry.shell.faces[0].source, geometry.lines.edges[0].source),
                     fmt::format("{} {}", side, rim));
            VERIFY_NEAR(geometry.shell.faces[0].form.second, kPi / 4, 1e-12);
            VERIFY_NEAR(geometry.shell.faces[1].form.axis, Vec3(0, 0, -1), 1e-12);
            QCOMPARE(geometry.lines.edges[0].form.radius, 10.0);
        }
    }

    void theKernelMeshesWhatThePluginCannot() {
        StepText step;
        const auto offset = step.add("OFFSET_CURVE_3D('',{},2.,.F.,{})",
                                     step.add("CIRCLE('',{},12.)", step.frame({0, 0, 0})), step.direction({0, 0, 1}));
        const auto disc = step.face({step.bound(step.closedEdge(offset, {10, 0, 0}), ".T.")},
                                    step.add("PLANE('',{})", step.frame({0, 0, 0})));
        step.product("disc", {step.add("SHELL_BASED_SURFACE_MODEL('',({}))", step.add("OPEN_SHELL('',({}))", disc))});
        const auto model = open(step);
        VERIFY_OK(model);
        QCOMPARE(model->report.counts.at("solids_fallback"), 1U);
        QCOMPARE(fmt::format("#{}", model->bodies()[0].geometry->shell.faces[0].source), disc);
        VERIFY_NEAR(model->extent.mesh.area / (kPi * 100), 1.0, 0.01);
    }

    void facesThatShareNoEdgesStillMakeASolid() {
        StepText step;
        std::vector<std::string> faces(6);
        for (size_t i = 0; i < faces.size(); ++i) faces[i] = step.cube().faces[i];
        step.product("cube", {step.solid(faces)});
        QCOMPARE(open(step).value().extent.mesh.volume, 1.0);

        StepText lidless;
        faces = lidless.cube().faces;
        faces.pop_back();
        lidless.product("box", {lidless.solid(faces)});
        QCOMPARE(open(lidless).value().extent.mesh.volume, 0.0);
        VERIFY_CONTAINS(open(lidless).value().warnings(), "not closed");
    }

    void tessellatedSolidsAreRead() {
        StepText step;
        const auto points = step.add(
            "COORDINATES_LIST('',8,((0.,0.,0.),(1.,0.,0.),(1.,1.,0.),(0.,1.,0.),(0.,0.,1.),(1.,0.,1.),(1.,1.,1.),(0.,1."
            ",1.)))");
        const auto lid = step.add("TRIANGULATED_FACE('',{},4,((0.,0.,1.)),$,(5,6,7,8),((1,2,3),(1,3,4)))", points);
        const auto rest =
            step.add("COMPLEX_TRIANGULATED_FACE('',{},8,(),$,(),((5,1,6,2,7,3,8,4,5,1)),((1,4,3,2)))", points);
        step.product("cube", {step.add("TESSELLATED_SOLID('',({},{}),$)", lid, rest)}, step.inches());
        step.paint(lid, step.surfaceStyle("cyan"));
        const auto model = open(step);
        VERIFY_OK(model);
        const Shell& shell = model->bodies()[0].geometry->shell;
        QVERIFY(isClosed(shell));
        VERIFY_NEAR(model->extent.mesh.volume, std::pow(25.4, 3), 0.01);
        QCOMPARE(fmt::format("#{}", shell.faces[0].source), lid);
        QCOMPARE(shell.faces[0].color, Color::fromHex(0x00FFFF));
    }

    void freeCurvesAndPointsAreShown() {
        StepText step;
        const auto arc = step.add("TRIMMED_CURVE('',{},(PARAMETER_VALUE(90.)),(PARAMETER_VALUE(0.)),.F.,.PARAMETER.)",
                                  step.add("CIRCLE('',{},10.)", step.frame({0, 0, 0})));
        const auto line =
            step.add("POLYLINE('',({},{},{}))", step.point({10, 0, 0}), step.point({12, 0, 3}), step.point({0, 10, 0}));
        const auto chain =
            step.add("COMPOSITE_CURVE('',({},{}),.F.)", step.add("COMPOSITE_CURVE_SEGMENT(.CONTINUOUS.,.T.,{})", arc),
                     step.add("COMPOSITE_CURVE_SEGMENT(.CONTINUOUS.,.T.,{})", line));
        step.product("sketch", {step.add("GEOMETRIC_CURVE_SET('',({},{}))", chain, step.point({1, 1, -1}))});
        const auto model = open(step);
        VERIFY_OK(model);
        QCOMPARE(model->bodies()[0].geometry->lines.edges.size(), 2U);
        VERIFY_NEAR(model->extent.bounds.min, Vec3(0, 0, -1), 1e-5);
        VERIFY_NEAR(model->extent.bounds.max, Vec3(12, 10, 3), 1e-5);
    }

    void linkedFilesAreFoundBesideTheAssembly() {
        StepText step;
        const auto top = step.product("top", {});
        for (const auto& [name, file] :
             {std::pair("a", R"(C:\\Work\\CUBE.STP)"), {"b", "gone.stp"}, {"c", "../outside.stp"}}) {
            const auto stub = step.product(name, {});
            step.link(stub, file);
            step.place(stub, top, {4, 0, 0});
        }
        folder_.write("outside.stp", cubeFile("outside"));
        folder_.write("set/cube.stp", cubeFile());
        const auto file = folder_.write("set/top.stp", step.text());
        const auto model = openModel(file);
        VERIFY_OK(model);
        QCOMPARE(model->tree(), "top(cube, b, c)");
        VERIFY_CONTAINS(model->warnings(), "gone.stp is left out: it does not exist");
        VERIFY_NEAR(model->extent.bounds.min, Vec3(4, 0, 0), 1e-6);

        const auto parts = [&] {
            const LoadedModel loaded = loadModel({.file = file}).value();
            return std::pair(takeCensus(loaded.scene, *loaded.snapshot).faces,
                             loaded.report.counts.contains("from_cache"));
        };
        QCOMPARE(parts(), std::pair(6UL, false));
        folder_.write("set/GONE.stp", cubeFile());
        folder_.write("set/outside.stp", cubeFile());
        QCOMPARE(parts(), std::pair(18UL, false));
        QCOMPARE(parts(), std::pair(18UL, true));
        StepText twice;
        twice.product("two", {twice.cube().solid, twice.cube().solid});
        folder_.write("set/cube.stp", twice.text());
        QCOMPARE(parts(), std::pair(24UL, false));
    }

    void whatIsSoundIsShownUnderAWarning() {
        StepText step;
        const auto top = step.product("top", {});
        step.place(step.product("first", {step.cube().solid}), top, {0, 0, 0});
        const size_t cut = step.text().size();
        const auto second = step.cube();
        step.place(step.product("second", {second.solid}), top, {2, 0, 0});
        const auto shortened = openModel(folder_.write("cut.step", step.text().substr(0, cut)));
        VERIFY_OK(shortened);
        QCOMPARE(shortened->tree(), "top(first)");
        VERIFY_CONTAINS(shortened->warnings(), "cut.step is cut short");

        const auto dangling = openModel(folder_.write(
            "gap.step", bytes(step.text()).replace(bytes(second.faces[2] + "="), "#9999=").toStdString()));
        VERIFY_OK(dangling);
        QCOMPARE(dangling->census.faces, 12U);
        QCOMPARE(dangling->census.unmeshedFaces, 1U);
        VERIFY_CONTAINS(dangling->warnings(), second.faces[2] + " is missing");
        VERIFY_CONTAINS(errorOf(exactIntegrals({.file = folder_ / "gap.step"}, *dangling)), "is missing");
        VERIFY_CONTAINS(errorOf(openModel(folder_.write("stub.step", step.text().substr(0, 300)))), "cut short");
    }

    void absurdStructuresAreRefused() {
        const auto chain = [&](int depth, int copies, bool closed) {
            StepText step;
            const auto innermost = step.product("part", {step.cube().solid});
            auto inner = innermost;
            for (int level = 0; level < depth; ++level) {
                const auto outer = step.product("level", {});
                for (int copy = 0; copy < copies; ++copy) step.place(inner, outer, {0, 0, 0});
                inner = outer;
            }
            if (closed) step.place(inner, innermost, {0, 0, 0});
            return errorOf(open(step));
        };
        QCOMPARE(chain(100, 1, false), "");
        VERIFY_CONTAINS(chain(3, 1, true), "contains itself");
        VERIFY_CONTAINS(chain(600, 1, false), "more than 500");
        VERIFY_CONTAINS(chain(70, 2, false), "more than");
    }

private:
    ScratchFolder folder_;
};

QTEST_APPLESS_MAIN(StepFilesTest)
#include "files_test.moc"
