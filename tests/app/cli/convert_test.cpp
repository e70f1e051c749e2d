// trammel convert. What it writes is read back by Trammel, and by assimp or OpenCASCADE.
#include <assimp/postprocess.h>
#include <assimp/scene.h>

#include <BRepBndLib.hxx>
#include <BRepGProp.hxx>
#include <Bnd_Box.hxx>
#include <GProp_GProps.hxx>
#include <IGESCAFControl_Reader.hxx>
#include <NCollection_Sequence.hxx>
#include <Quantity_Color.hxx>
#include <STEPCAFControl_Reader.hxx>
#include <TDocStd_Document.hxx>
#include <XCAFDoc_ColorTool.hxx>
#include <XCAFDoc_DocumentTool.hxx>
#include <assimp/Importer.hpp>
#include <set>

#include "tests/plugins/mesh/mesh_files.h"
#include "tests/plugins/mesh/scene_files.h"
#include "tests/plugins/step/workpiece.h"
#include "tests/support/checks.h"
#include "tests/support/command_line.h"
#include "tests/support/opened_model.h"

using namespace trammel;
using namespace trammel::test;

namespace {

namespace fs = std::filesystem;

struct Contents {
    Box bounds;
    double area = 0;
    std::set<std::string> colors;

    void add(Color c) { colors.insert(fmt::format("{:02x}{:02x}{:02x}", c.r, c.g, c.b)); }
};

Contents seenByTrammel(const OpenedModel& model) {
    Contents contents{model.extent.bounds, model.extent.mesh.area};
    for (const Item& item : model.bodies()) {
        const Shell& shell = item.geometry->shell;
        for (const Color color : shell.colors) contents.add(color);
        for (size_t f = 0; shell.colors.empty() && f < shell.faces.size(); ++f)
            contents.add(shell.faces[f].color.isSet() ? shell.faces[f].color : item.look->color(Attribute::Color));
    }
    return contents;
}

Contents seenByAssimp(const fs::path& file) {
    Assimp::Importer importer;
    const aiScene* scene = importer.ReadFile(file, aiProcess_PreTransformVertices);
    const bool isGltf = file.extension().string().starts_with(".gl");
    Contents contents;
    for (unsigned m = 0; scene != nullptr && m < scene->mNumMeshes; ++m) {
        const aiMesh& mesh = *scene->mMeshes[m];
        for (const aiFace& face : std::span(mesh.mFaces, mesh.mNumFaces)) {
            std::array<Vec3, 3> p{};
            for (int i = 0; i < 3; ++i) {
                const aiVector3D& v = mesh.mVertices[face.mIndices[i]];
                contents.bounds.add(p[i] = Vec3(v.x, v.y, v.z) * (isGltf ? 1000.0 : 1.0));
            }
            contents.area += glm::length(glm::cross(p[1] - p[0], p[2] - p[0])) / 2;
            aiColor4D c;
            scene->mMaterials[mesh.mMaterialIndex]->Get(AI_MATKEY_COLOR_DIFFUSE, c);
            if (mesh.HasVertexColors(0)) c = mesh.mColors[0][face.mIndices[0]];
            contents.add(isGltf ? Color::fromFractions(fromLinear(c.r), fromLinear(c.g), fromLinear(c.b))
                                : Color::fromFractions(c.r, c.g, c.b));
        }
    }
    return contents;
}

Contents seenByKernel(const fs::path& file) {
    opencascade::handle<TDocStd_Document> document = new TDocStd_Document("BinXCAF");
    TopoDS_Shape shape;
    if (file.extension() == ".step") {
        STEPCAFControl_Reader reader;
        if (reader.Perform(file.c_str(), document)) shape = reader.ChangeReader().OneShape();
    } else {
        IGESCAFControl_Reader reader;
        if (reader.Perform(file.c_str(), document)) shape = reader.OneShape();
    }
    Bnd_Box box;
    BRepBndLib::AddOptimal(shape, box, false, false);
    GProp_GProps surface;
    BRepGProp::SurfaceProperties(shape, surface);
    Contents contents{{}, surface.Mass()};
    box.Get(contents.bounds.min.x, contents.bounds.min.y, contents.bounds.min.z, contents.bounds.max.x,
            contents.bounds.max.y, contents.bounds.max.z);
    NCollection_Sequence<TDF_Label> labels;
    XCAFDoc_DocumentTool::ColorTool(document->Main())->GetColors(labels);
    for (int i = 1; i <= labels.Length(); ++i) {
        Quantity_Color color;
        Vec3 rgb;
        XCAFDoc_DocumentTool::ColorTool(document->Main())->GetColor(labels(i), color);
        color.Values(rgb.x, rgb.y, rgb.z, Quantity_TOC_sRGB);
        contents.add(Color::fromFractions(rgb.x, rgb.y, rgb.z));
    }
    return contents;
}

}  // namespace

class ConvertTest : public QObject {
    Q_OBJECT

    Outcome run(const QString& arguments) const { return runTrammel(folder_, "convert " + arguments); }
    OpenedModel opened(std::string_view name) const { return openModel(folder_ / name).value(); }

    ScratchFolder folder_;

private slots:
    void initTestCase() {
        writeWorkpiece(folder_ / "work.step");
        writeWorkpiece(folder_ / "work.igs");
        folder_.write("sample.step", contentOf(programFolder() / "../share/trammel/excavator.step"));
        // In inches, with a face of its own colour, and one occurrence mirrored and twice the size.
        std::string pins = replaced(model3mf(), R"(v1="1" v2="2" v3="3")", R"(v1="1" v2="2" v3="3" p1="1")");
        pins = replaced(replaced(pins, "1 0 0 0 1 0 0 0 1 2", "-2 0 0 0 2 0 0 0 2 5"), "#FF0000", "#C86432");
        folder_.write("pins.3mf", package3mf(replaced(pins, "name=\"pin\"", "name=\"../Café &lt;零件&gt; 'a'\"")));
    }

    void anExportReadsBackTheSame_data() {
        QTest::addColumn<QString>("source");
        QTest::addColumn<QString>("target");
        for (const char* source : {"sample.step", "pins.3mf"}) {
            for (const char* target : {"a.stl", "a.stl --text", "a.obj", "a.ply", "a.ply --text", "a.glb", "a.gltf",
                                       "a.3mf", "a.step", "a.igs"})
                QTest::addRow("%s to %s", source, target) << source << target;
        }
    }
    void anExportReadsBackTheSame() {
        QFETCH(QString, source);
        QFETCH(QString, target);
        const Outcome outcome = run(source + " " + target);
        QVERIFY2(outcome.status == 0, outcome.err.c_str());
        const fs::path file = folder_ / target.section(' ', 0, 0).toStdString();
        const OpenedModel before = opened(source.toStdString());
        const auto after = openModel(file);
        VERIFY_OK(after);
        QCOMPARE(after->warnings(), "");
        const bool isExact = target == "a.step" || target == "a.igs";
        const double tolerance = isExact && source == "sample.step" ? 5e-3 : 1e-5;  // exact faces are meshed anew
        const Contents wanted = seenByTrammel(before);
        VERIFY_NEAR(after->extent.mesh.volume, before.extent.mesh.volume, 3 * tolerance * before.extent.mesh.volume);
        const Contents peer = isExact ? seenByKernel(file) : seenByAssimp(file);
        for (const Contents& found : {seenByTrammel(*after), peer}) {
            VERIFY_NEAR(found.bounds.min, wanted.bounds.min, tolerance * wanted.bounds.diagonal());
            VERIFY_NEAR(found.bounds.max, wanted.bounds.max, tolerance * wanted.bounds.diagonal());
            VERIFY_NEAR(found.area, wanted.area, tolerance * wanted.area);
        }
        if (file.extension() != ".stl") QCOMPARE(seenByTrammel(*after).colors, wanted.colors);
        // Of a 3MF mesh's colours, assimp keeps only the last.
        if (file.extension() != ".stl" && (target != "a.3mf" || source != "pins.3mf"))
            QCOMPARE(peer.colors, wanted.colors);
        if (file.extension() == ".stl") VERIFY_CONTAINS(outcome.err, "colours");
        const bool keepsTree = target.startsWith("a.gl") || target == "a.3mf" || target == "a.step";
        if (keepsTree) QCOMPARE(after->census.instances, before.census.instances);
        // A root cannot carry a transform, such as that of a unit, so one that has it gets a parent.
        if (keepsTree && target != "a.3mf")
            QCOMPARE(after->tree(), source == "pins.3mf" ? "a(" + before.tree() + ")" : before.tree());
        if (keepsTree && target != "a.step") QCOMPARE(after->census.uniqueTriangles, before.census.uniqueTriangles);
    }

    void exactShapesStayExactInAnyUnitAndFromSeveralFiles() {
        const auto exactVolume = [&](const QString& file) {
            return runTrammel(folder_, "info --exact --json " + file).json()["volume"].toDouble();
        };
        const double volume = kPlateVolume + 20 * (64 - 36) * kPi + 30 * 25 * kPi;
        QCOMPARE(run("work.step inch.step --output-unit inch").status, 0);
        VERIFY_CONTAINS(contentOf(folder_ / "inch.step"), "INCH");
        VERIFY_NEAR(exactVolume("inch.step"), volume, 1e-3);
        QCOMPARE(run("work.step inch.step -o both.step").status, 0);
        VERIFY_NEAR(exactVolume("both.step"), 2 * volume, 1e-3);
        VERIFY_NEAR(exactVolume("work.step --add inch.step"), 2 * volume, 1e-3);
    }

    void theUnitAndTheToleranceCanBeSet() {
        QCOMPARE(run("work.step m.stl --output-unit m --tolerance 0.0005").status, 0);
        const OpenedModel model = opened("m.stl");
        VERIFY_NEAR(model.extent.bounds.max.x, 0.135, 1e-6);
        QCOMPARE_GT(model.census.triangles, 4 * opened("work.step").census.triangles);
        QCOMPARE(run("work.step up.glb --gltf.y-up true").status, 0);
        VERIFY_NEAR(opened("up.glb").extent.bounds.max.y, 30.0, 1e-4);
    }

    void aModelFarFromTheOriginKeepsItsDetail() {
        folder_.write("far.ply", surveyedPly(1e8 + 0.01));
        for (const std::string target : {"f.ply", "f.obj", "f.glb", "f.3mf", "f.stl"}) {
            QCOMPARE(run(QString::fromStdString("far.ply --text " + target)).status, 0);
            VERIFY_NEAR(opened(target).extent.bounds.min.x, 1e8 + 0.01, 1e-4);
        }
    }

    void texturesGoAlong() {
        folder_.write("wood.png", "\x89PNG grain");
        folder_.write("wood.mtl", "newmtl a\nmap_Kd wood.png\n");
        folder_.write(
            "wood.obj",
            "mtllib wood.mtl\nusemtl a\nv 0 0 0\nv 1 0 0\nv 0 1 0\nvt 0 0\nvt 1 0.25\nvt 0 1\nf 1/1 2/2 3/3\n");
        for (const std::string target : {"t.obj", "t.glb", "t.3mf"}) {
            QCOMPARE(run(QString::fromStdString("wood.obj " + target)).status, 0);
            const Shell shell = opened(target).bodies().at(0).geometry->shell;
            QVERIFY2(*shell.finishes.at(0).colorImage == "\x89PNG grain" && shell.uvs.at(1) == Vec2f(1, 0.25),
                     target.c_str());
        }
    }

    void eachPartCanHaveItsOwnFileWhateverItsName() {
        fs::create_directory(folder_ / "parts");
        const Outcome outcome = run("pins.3mf parts/p.stl --per-part");
        QCOMPARE(outcome.status, 0);
        QCOMPARE(std::distance(fs::directory_iterator(folder_ / "parts"), {}), 2);
        VERIFY_NEAR(opened("parts/p-.._Café _零件_ 'a'.stl").extent.bounds.size(), Vec3(25.4), 1e-4);
        VERIFY_NEAR(opened("parts/p-.._Café _零件_ 'a'-2.stl").extent.bounds.size(), Vec3(50.8), 1e-4);
    }

    void someOfAModelCanBeChosen() {
        folder_.write("two.obj", "o a\n" + obj() + "o b\nf 1 2 3\n");
        QCOMPARE(run("two.obj b.stl --only b").status, 0);
        QCOMPARE(opened("b.stl").census.triangles, 1U);
        VERIFY_CONTAINS(run("two.obj b.stl --only c").err, "Nothing in the model is called");
    }

    void manyFilesGoIntoAFolderAndOneThatFailsStopsNoOther() {
        const Outcome outcome = run("work.step missing.stl work.igs --to glb out/new");
        QCOMPARE(outcome.status, 1);
        VERIFY_CONTAINS(outcome.err, "1 of 3 files");
        QVERIFY(fs::exists(folder_ / "out/new/work.glb") && fs::exists(folder_ / "out/new/work-2.glb"));
    }

    void noSourceIsReplacedUnaskedAndAFailureLeavesTheOldFile() {
        folder_.write("keep/a.stl", textStl());
        folder_.write("keep/a.off", kTetrahedronOff);
        folder_.write("keep/dots.obj", "v 0 0 0\np 1\n");
        fs::create_symlink("keep", folder_ / "link");
        for (const char* call :
             {"keep/a.stl keep/a.stl", "keep/a.stl link/../link/a.stl", "keep/a.off keep/a.stl --to stl keep"})
            VERIFY_CONTAINS(run(call).err, "would replace the source");
        VERIFY_CONTAINS(run("keep/dots.obj keep/a.stl").err, "has none");
        QCOMPARE(run("keep/a.off keep/dots.obj keep/a.stl").status, 2);
        QCOMPARE(run("keep/a.off keep/a.txt").status, 2);
        QCOMPARE(contentOf(folder_ / "keep/a.stl"), textStl());
        QCOMPARE(run("keep/a.stl keep/a.stl --force").status, 0);
        QCOMPARE(fs::file_size(folder_ / "keep/a.stl"), 284U);
        VERIFY_CONTAINS(run("keep/a.stl nowhere/a.obj").err, "No such file or directory");
        for (const fs::directory_entry& entry : fs::directory_iterator(folder_ / "keep"))
            QVERIFY(entry.is_regular_file());
    }
};

QTEST_GUILESS_MAIN(ConvertTest)
#include "convert_test.moc"
