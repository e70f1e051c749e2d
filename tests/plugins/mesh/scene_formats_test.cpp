// 3MF, AMF, VRML, X3D, Collada, FBX and 3DS; archives; and several files in one scene.
#include <assimp/scene.h>

#include <assimp/Exporter.hpp>
#include <assimp/Importer.hpp>

#include "tests/plugins/mesh/mesh_files.h"
#include "tests/plugins/mesh/scene_files.h"
#include "tests/support/checks.h"
#include "tests/support/command_line.h"
#include "tests/support/opened_model.h"
#include "tests/support/scenes.h"

using namespace trammel;
using namespace trammel::test;

// Within a raw string, moc would take the colours for directives.
constexpr const char* kFilaments = R"({"filament_colour": [)"
                                   "\"#00FF00\", \"#0000FF\""
                                   R"(]})";

class SceneFormatsTest : public QObject {
    Q_OBJECT

    Result<OpenedModel> open(const std::string& name, const std::string& text) const {
        return openModel(
            folder_.write(name, name.ends_with(".3mf") && !text.starts_with("PK") ? package3mf(text) : text));
    }

    std::string gzipped(const std::string& bytes) const {
        folder_.write("plain", bytes);
        return runIn(folder_, "gzip", "-c plain").out;
    }

    static void addScenes(bool inEveryWay) {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<double>("unit");
        for (const auto& [name, text, unit] : {std::tuple("a.3mf", model3mf(), 25.4),
                                               {"a.amf", amf(), 25.4},
                                               {"one.wrl", vrml1(), 1000},
                                               {"a.wrl", vrml2(), 1000},
                                               {"a.x3d", x3d(), 1000},
                                               {"a.dae", collada(), 10}}) {
            const auto add = [name = name, unit = unit](const std::string& way, const std::string& bytes) {
                QTest::newRow((way + name).c_str()) << QByteArray::fromStdString(bytes) << unit;
            };
            add("", text);
            if (!inEveryWay) continue;
            add("CRLF ", replaced(text, "\n", "\r\n"));
            add("CR ", replaced(text, "\n", "\r"));
            add("byte order mark é ", "\xEF\xBB\xBF" + text);
            add("loosely set ", replaced(text, "\n", " \n\n\t"));
            add("exponents ", replaced(replaced(text, "\"1.0\" y", "\"+1E+000\" y"), " 1.0 0", " +1E+000 0"));
        }
    }

    ScratchFolder folder_;

private slots:
    void everyFormatGivesTheSameScene_data() { addScenes(true); }
    void everyFormatGivesTheSameScene() {
        QFETCH(QByteArray, text);
        QFETCH(double, unit);
        const std::string name = QTest::currentDataTag();
        const auto model = open(name, text.toStdString());
        VERIFY_OK(model);
        QCOMPARE(model->warnings(), "");
        VERIFY_CONTAINS(model->tree(), "(pin, pin)");
        QCOMPARE(model->census.parts, name.ends_with("one.wrl") ? 2U : 1U);
        VERIFY_NEAR(model->extent.bounds.max, unit * Vec3(3, 1, 1), 1e-4);
        VERIFY_NEAR(model->extent.mesh.volume / std::pow(unit, 3), 2 * kTetrahedronVolume, 1e-6);
        QVERIFY(model->report.up == (unit == 1000 ? UpAxis::Y : UpAxis::Z));
        for (const Item& body : model->bodies()) QVERIFY(body.look->color(Attribute::Color) == kRed);
    }

    void aCutFileNeverPassesForWhole_data() { addScenes(false); }
    void aCutFileNeverPassesForWhole() {
        QFETCH(QByteArray, text);
        for (qsizetype lost = 2; lost < text.size(); lost += 1 + lost / 2)
            QVERIFY2(!open(QTest::currentDataTag(), text.chopped(lost).toStdString()),
                     text.chopped(lost).right(40).constData());
    }

    void fbxAnd3dsKeepTheirCoordinates() {
        Assimp::Importer importer;
        const aiScene* scene =
            importer.ReadFile(folder_.write("source.obj", replaced(obj(), "0.0 0.0 1.0", "0.0 0.0 5.0")), 0);
        for (const auto& [format, unit] : {std::pair("fbx", 10.0), {"3ds", 1.0}}) {
            const std::filesystem::path file = folder_ / (std::string("a.") + format);
            QCOMPARE(Assimp::Exporter().Export(scene, unit == 10 ? "fbxa" : format, file), AI_SUCCESS);
            const auto model = openModel(file);
            VERIFY_OK(model);
            VERIFY_NEAR(model->extent.bounds.max, unit * Vec3(1, 1, 5), 1e-4);
        }
    }

    void aSlicersPackageHasItsMeshesInOtherPartsAndItsNamesInNotes() {
        const std::string root =
            R"(<model unit="millimeter" xmlns:p="p"><resources><object id="7"><components> )"
            R"(<component p:path="/3D/Objects/My%20Pin.model" objectid="2"/><component p:path="/3D/Objects/My%20Pin.model" objectid="3"/> )"
            R"(</components></object></resources><build><item objectid="7" transform="1 0 0 0 1 0 0 0 1 100 0 0"/></build></model>)";
        const auto model = open(
            "a.3mf",
            zipped(
                {{"_rels/.rels",
                  R"(<Relationships><Relationship Target="/3D/plate.model" Type="x/3dmodel"/></Relationships>)"},
                 {"3D/plate.model", root},
                 {"3D/objects/my pin.model", replaced(model3mf(), " pid=\"1\" pindex=\"0\"", "")},
                 {"Metadata/project_settings.config", kFilaments},
                 {"Metadata/model_settings.config",
                  R"(<config><object id="7"><metadata key="name" value="Hook"/><metadata key="extruder" value="2"/> )"
                  R"(<part id="2" subtype="normal_part"/><part id="3" subtype="modifier_part"><metadata key="name" value="Infill"/></part></object></config>)"}}));
        VERIFY_OK(model);
        QCOMPARE(model->tree(), "Hook(pin, Infill(pin, pin))");
        VERIFY_NEAR(model->snapshot->shownBounds().max, Vec3(125.4, 25.4, 25.4), 1e-4);
        QVERIFY(model->bodies().at(0).look->color(Attribute::Color) == kBlue);
    }

    void aTriangleOfA3mfKeepsItsOwnColour() {
        const auto model =
            open("a.3mf", replaced(model3mf(), R"(v1="1" v2="2" v3="3")", R"(v1="1" v2="2" v3="3" p1="1")"));
        const std::vector<Face> faces = model.value().bodies().at(0).geometry->shell.faces;
        QVERIFY(faces.at(0).color == kRed && faces.at(3).color == kBlue);
    }

    void aBeamLatticeIsShownAsBeams() {
        const auto model = open(
            "a.3mf",
            R"(<model><resources><object id="1"><mesh><vertices><vertex x="0" y="0" z="0"/> )"
            R"(<vertex x="0" y="0" z="10"/></vertices><b:beamlattice radius="2" cap="butt"><b:beams><b:beam v1="0" v2="1" cap2="sphere"/></b:beams> )"
            R"(</b:beamlattice></mesh></object></resources><build><item objectid="1"/></build></model>)");
        VERIFY_OK(model);
        VERIFY_NEAR(model->extent.bounds.min, Vec3(-2, -2, 0), 1e-6);
        VERIFY_NEAR(model->extent.bounds.max, Vec3(2, 2, 12), 1e-6);
        VERIFY_CONTAINS(model->warnings(), "lattice");
    }

    void vrmlsSolidsHaveTheirVolumes() {
        for (const auto& [shape, volume] : {std::pair("Box { size 1 2 3 }", 6.0),
                                            {"Cylinder { radius 2 }", 8 * kPi},
                                            {"Cone {}", 2 * kPi / 3},
                                            {"Sphere {}", 4 * kPi / 3},
                                            {"Extrusion { spine [0 0 0 0 0 3] }", 12}}) {
            const auto model = open("a.wrl", fmt::format("#VRML V2.0 utf8\nShape {{ geometry {} }}", shape));
            VERIFY_OK(model);
            VERIFY_NEAR(model->extent.mesh.volume / 1e9, volume, volume / 100);
        }
    }

    void kicadsPartsAreInTenthsOfAnInchAndItsBoardsInMillimetres() {
        const auto part = open("shapes3D/R.wrl", replaced(vrml2(), "utf8\n", "utf8\n#kicad StepUp wrl exported\n"));
        VERIFY_NEAR(part.value().extent.bounds.max.z, 2.54, 1e-6);
        const auto board = open(
            "board.wrl",
            R"(#VRML V2.0 utf8)"
            "\n"
            R"(WorldInfo { title "board.wrl - Generated by Pcbnew" } )"
            R"(Transform { scale 0.001 0.001 0.001 children [ Transform { scale 2.54 2.54 2.54 children Inline { url "shapes3D/R.wrl" } } )"
            R"(Inline { url "shapes3D/C.wrl" } ] })");
        VERIFY_OK(board);
        VERIFY_NEAR(board->extent.bounds.max.z, 2.54, 1e-6);
        QVERIFY(board->report.up == UpAxis::Z);
        VERIFY_CONTAINS(board->warnings(), "not shown: C.wrl");
    }

    void includesThatMultiplyWithoutBoundAreRefused() {
        std::string uses = "#VRML V2.0 utf8\nDEF n0 Shape { geometry Box {} }\n";
        std::string prototypes =
            "#VRML V2.0 utf8\nPROTO P0 [ field SFVec3f s 1 1 1 ] { Shape { geometry Box { size IS s } } }\n";
        std::string objects;
        for (int i = 1; i < 60; ++i) {
            uses += fmt::format("DEF n{0} Group {{ children [ USE n{1} USE n{1} ] }}\n", i, i - 1);
            prototypes += fmt::format(
                "PROTO P{0} [ field SFVec3f s 1 1 1 ] {{ Group {{ children [ P{1} {{ s IS s }} P{1} {{ s IS s }} ] }} "
                "}}\n",
                i, i - 1);
            objects += fmt::format(
                R"(<object id="{0}"><components><component objectid="{1}"/><component objectid="{1}"/></components></object>)",
                i + 3, i + 2);
        }
        VERIFY_CONTAINS(errorOf(open("a.wrl", uses)), "more than 10 million");
        VERIFY_CONTAINS(errorOf(open("a.wrl", replaced(replaced(uses, "V2.0 utf8", "V1.0 ascii"),
                                                       "Shape { geometry Box {} }", "Info {}"))),
                        "unfolds to");
        VERIFY_CONTAINS(errorOf(open("a.wrl", prototypes)), "prototypes unfold");
        VERIFY_CONTAINS(errorOf(open("a.3mf", replaced(replaced(model3mf(), "</resources>", objects + "</resources>"),
                                                       "item objectid=\"3\"", "item objectid=\"62\""))),
                        "more than 10 million");
        VERIFY_CONTAINS(
            errorOf(open("a.3mf", replaced(model3mf(), "<component objectid=\"2\"/>", "<component objectid=\"3\"/>"))),
            "contains itself");
        VERIFY_CONTAINS(errorOf(open("self.wrl", "#VRML V2.0 utf8\nInline { url \"self.wrl\" }")), "contains itself");
    }

    void aPackedModelOpensDirectly() {
        folder_.write("paint.mtl", "newmtl a\nKd 1 0 0\n");
        const std::string painted = "mtllib paint.mtl\nusemtl a\n" + obj();
        for (const auto& [name, bytes] :
             {std::pair("a.obj.gz", gzipped(painted)),
              {"a.wrz", gzipped(vrml2())},
              {"a.wrl", gzipped(vrml2())},
              {"a.amf", zipped({{"a.amf", amf()}})},
              {"a.ZIP", zipped({{"../in/a.3mf", package3mf(model3mf())}})},
              {"b.zip",
               zipped({{"b/a.obj", painted}, {"b/paint.mtl", "newmtl a\nKd 1 0 0\n"}, {"__MACOSX/b/._a.obj", "?"}})}}) {
            const auto model = open(name, bytes);
            VERIFY_OK(model);
            QCOMPARE(model->warnings(), "");
            QVERIFY2(model->bodies().at(0).look->color(Attribute::Color) == kRed, name);
        }
    }

    void anArchiveShowsItsBestFormatWithoutTheFilesThatAreLinked() {
        const std::string top = "#VRML V2.0 utf8\nInline { url \"parts/pin.wrl\" }";
        const auto model = open(
            "a.zip",
            zipped({{"top.wrl", top}, {"parts/pin.wrl", vrml2()}, {"print.stl", textStl()}, {"read me.txt", "Hello"}}));
        QCOMPARE(model.value().tree(), "top(pin, pin)");
        VERIFY_CONTAINS(model->warnings(), "also holds STL files");
        QCOMPARE(open("a.zip", zipped({{"a.stl", textStl()}, {"b.stl", binaryStl()}})).value().tree(),
                 "a.stl(a), b.stl(b)");
    }

    void aBadArchiveIsRefused() {
        const std::string bomb(size_t{64} << 20, ' ');
        VERIFY_CONTAINS(errorOf(open("a.zip", zipped({{"a.stl", bomb}}))), "unpacks to more than");
        VERIFY_CONTAINS(errorOf(open("a.3mf", package3mf(bomb))), "unpacks to more than");
        VERIFY_CONTAINS(errorOf(open("a.stl.gz", gzipped(bomb))), "unpacks to more than");
        VERIFY_CONTAINS(errorOf(open("a.zip", zipped({{"a.txt", "Hello"}}))), "no model in it");
        VERIFY_CONTAINS(errorOf(open("a.zip", zipped({{"a.sldprt", "?"}}))), "SolidWorks");
        VERIFY_CONTAINS(errorOf(open("a.zip", zipped({{"a.stl", textStl()}}).substr(0, 80))), "cut short");
        VERIFY_CONTAINS(errorOf(open("a.stl.gz", gzipped(textStl()).substr(0, 60))), "cut short");
    }

    void severalFilesMakeOneSceneAndOneThatFailsIsNamed() {
        const auto model =
            loadModel({.file = folder_.write("a.stl", textStl()),
                       .companions = {folder_.write("b.off", "OFF\n4 4 0\n"), folder_.write("c.x3d", x3d())}});
        VERIFY_OK(model);
        QCOMPARE(OpenedModel{*model}.tree(), "a.stl(a), c.x3d(c(pin, pin))");
        VERIFY_CONTAINS(model->report.warnings.at(0), "b.off is not shown: it is cut short");
        // The second stands on Y, and is turned to stand on Z like the first.
        VERIFY_NEAR(model->snapshot->shownBounds().min, Vec3(0, -1000, 0), 1e-6);
    }
};

QTEST_GUILESS_MAIN(SceneFormatsTest)
#include "scene_formats_test.moc"
