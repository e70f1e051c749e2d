// STL, PLY, OFF, OBJ and glTF, as various programs write them.
#include "tests/plugins/mesh/mesh_files.h"
#include "tests/support/checks.h"
#include "tests/support/opened_model.h"
#include "tests/support/scenes.h"
#include "tests/support/scratch_folder.h"

using namespace trammel;
using namespace trammel::test;
using namespace std::string_literals;

namespace {

void addFile(const std::string& name, const std::string& bytes) {
    QTest::newRow(name.c_str()) << QByteArray::fromStdString(bytes);
}

std::string rowBytes() {
    QFETCH(QByteArray, bytes);
    return bytes.toStdString();
}

std::string off() {
    return std::string(kTetrahedronOff);
}

std::string upperCase(const std::string& text) {
    return QByteArray::fromStdString(text).toUpper().toStdString();
}

Color colorOf(const Item& item) {
    return item.originOf(Attribute::Color) == Origin::Default ? kNoColor : item.look->color(Attribute::Color);
}

}  // namespace

class MeshFormatsTest : public QObject {
    Q_OBJECT

    Result<OpenedModel> open(std::string_view name, std::string_view bytes) const {
        return openModel(folder_.write(name, bytes));
    }

    ScratchFolder folder_;

private slots:
    void everyWayOfWritingGivesTheSameSolid_data() {
        QTest::addColumn<QByteArray>("bytes");
        for (const auto& [extension, text] :
             {std::pair(".stl"s, textStl()), {".ply", textPly()}, {".off", off()}, {".obj", obj()}}) {
            addFile("plain" + extension, text);
            addFile("CRLF" + upperCase(extension), replaced(text, "\n", "\r\n"));
            addFile("CR" + extension, replaced(text, "\n", "\r"));
            addFile("byte order mark" + extension, "\xEF\xBB\xBF" + text);
            addFile("loosely set" + extension, replaced(replaced(text, " ", " \t"), "\n", " \n\n  "));
            addFile("decimal comma" + extension, replaced(text, "1.0", "1,0"));
            addFile("exponents" + extension, replaced(text, "1.0", "+1.0E+000"));
            addFile("no leading zero" + extension, replaced(text, "0.0", ".0"));
        }
        addFile("no name.stl", replaced(textStl(""), "solid ", "solid"));
        addFile("keywords in the name.stl", textStl("vertex facet cover"));
        addFile("upper case.stl", upperCase(textStl()));
        addFile("end solid.stl", replaced(textStl(), "end", "end "));
        addFile("normals that are no numbers.stl",
                replaced(textStl(), "normal 0 0 0", "normal -1.#IND00 nan -nan(ind)"));
        addFile("text by content.txt", textStl());
        addFile("binary.stl", binaryStl());
        addFile("binary that begins with solid.stl", binaryStl("solid part"));
        addFile("binary with stray bytes.stl", binaryStl("solid part") + "\r\n");
        addFile("binary without a count.stl", binaryStl("part", 0, 0));
        addFile("binary.ply", binaryPly());
        addFile("binary that starts with a line feed.ply", replaced(binaryPly(), "header\n\0"s, "header\n\n"));
        addFile("comments.ply", replaced(textPly(), "element v", "comment a binary_ copy\nobj_info x\nelement v"));
        const std::string strips = replaced(textPly(), "face 4", "tristrips 1");
        addFile("strips.ply", strips.substr(0, strips.find("3 0 2 1")) + "9 0 2 1 3 -1 2 0 3 1\n");
        addFile("counts on the first line.off", replaced(off(), "OFF\n", "OFF "));
        addFile("counts against the keyword.off", replaced(off(), "OFF\n", "OFF"));
        addFile("comments.off", "# Off the shelf\n" + replaced(off(), "\n", " # 5\n"));
        addFile("comments.obj", "# C:\\models\\\n" + replaced(obj(), "\n", " # 5\n"));
        addFile("continued lines.obj", replaced(obj(), "f 1 ", "f 1 \\\r\n"));
        addFile("negative indices.obj", replaced(obj(), "f 2 3 4", "f -3 -2 -1"));
    }
    void everyWayOfWritingGivesTheSameSolid() {
        const auto model = open(QTest::currentDataTag(), rowBytes());
        VERIFY_OK(model);
        QCOMPARE(model->warnings(), "");
        QCOMPARE(model->tree(), std::filesystem::path(QTest::currentDataTag()).stem().string());
        QCOMPARE(model->census.faces, 4U);
        QVERIFY(colorOf(model->bodies().at(0)) == kNoColor);
        VERIFY_NEAR(model->extent.mesh.area, kTetrahedronArea, 1e-6);
        VERIFY_NEAR(model->extent.mesh.volume, kTetrahedronVolume, 1e-6);
    }

    void aCutFileNeverPassesForWhole_data() {
        QTest::addColumn<QByteArray>("bytes");
        addFile("text.stl", textStl("").substr(0, textStl("").size() - 2));
        addFile("binary.stl", binaryStl("solid part"));
        addFile("text.ply", textPly().substr(0, textPly().size() - 1));
        addFile("binary.ply", binaryPly());
        addFile("cut.off", off().substr(0, off().size() - 1));
        addFile("cut.gltf", gltf("cut.bin"));
        addFile("cut.glb", glb());
    }
    void aCutFileNeverPassesForWhole() {
        const std::string whole = rowBytes();
        folder_.write("cut.bin", gltfBuffer());
        VERIFY_OK(open(QTest::currentDataTag(), whole));
        for (size_t lost = 1; lost < whole.size(); lost += 1 + lost / 3)
            VERIFY_CONTAINS(errorOf(open(QTest::currentDataTag(), whole.substr(0, whole.size() - lost))), "cut short");
    }

    void aCutInALaterSolidOfAnStlIsFound() {
        for (const size_t kept : {3, 12, 30, 70})
            VERIFY_CONTAINS(errorOf(open("cut.stl", textStl() + textStl().substr(0, kept))), "cut short");
    }

    // A cut between two lines of faces leaves a file that is whole by every rule of the format.
    void aCutObjIsRefusedOrWarnedOf() {
        const std::string whole = obj();
        for (size_t size = 1; size < whole.size(); size += 3) {
            if (whole[size - 1] == '\n' && size > whole.find('f')) continue;
            const auto model = open("cut.obj", whole.substr(0, size));
            VERIFY_CONTAINS(model ? model->warnings() : errorOf(model), "cut short");
        }
    }

    void aFaceWithACornerThatDoesNotExistIsRefused() {
        VERIFY_CONTAINS(errorOf(open("a.ply", replaced(textPly(), "1 2 3", "1 2 4"))), "face 3 refers to a vertex");
        VERIFY_CONTAINS(errorOf(open("a.off", replaced(off(), "1 2 3", "1 2 -1"))), "face 3 refers to a vertex");
        VERIFY_CONTAINS(errorOf(open("a.obj", obj() + "f 1 2 5\n")), "damaged");
    }

    void severalSolidsOrObjectsKeepTheirNames() {
        QCOMPARE(open("a.stl", textStl("left arm") + textStl("")).value().tree(), "a(left arm, Object 2)");
        QCOMPARE(open("a.obj", "o left arm\n" + obj() + "g empty\ng #2 pin\nf 1 2 3\n").value().tree(),
                 "a(left arm, #2 pin)");
    }

    void anObjThatIsReadInPiecesCountsBackwardsAcrossThem() {
        constexpr int kCopies = 60'000;
        std::string text;
        for (int i = 0; i < kCopies; ++i) text += fmt::format("v {0} 0 0\nv {0} 1 0\nv {0} 0 1\nf -3 \\\n -2 -1\n", i);
        const auto model = open("long.obj", text);
        VERIFY_OK(model);
        QCOMPARE(model->extent.mesh.area, kCopies / 2.0);
        VERIFY_CONTAINS(errorOf(open("long.obj", text + "v 1 x 3\n" + text)), "line 300001");
    }

    void textInUtf16IsRead() {
        const QString text = QChar(QChar::ByteOrderMark) + QString::fromStdString(obj());
        QCOMPARE(open("wide.obj", {reinterpret_cast<const char*>(text.utf16()), 2 * static_cast<size_t>(text.size())})
                     .value()
                     .census.faces,
                 4U);
    }

    void aPlyKeepsItsScalars() {
        const std::string head =
            "ply\nformat ascii 1.0\nelement vertex 3\nproperty float x\nproperty float y\nproperty float z\nproperty "
            "float scalar_Heat\n";
        const std::string vertices = "end_header\n0 0 0 20\nnan 0 0 30\n0 1 0 40\n";
        const Scalars ofCloud = open("a.ply", head + vertices).value().bodies().at(0).geometry->points.scalars.at(0);
        QVERIFY(ofCloud.name == "Heat" && ofCloud.values == std::vector<float>({20, 40}));
        const std::string mesh = head + "element face 1\nproperty list uchar int vertex_indices\n" +
                                 replaced(vertices, "nan", "1") + "3 2 0 1\n";
        QCOMPARE(open("a.ply", mesh).value().bodies().at(0).geometry->shell.scalars.at(0).values,
                 std::vector<float>({40, 20, 30}));
    }

    void theUnitOfAFileThatStatesNoneCanBeChosen() {
        const auto sizeOf = [&](std::string_view name, const std::string& bytes) {
            return loadModel({.file = folder_.write(name, bytes), .unit = "inch"})
                .value()
                .snapshot->shownBounds()
                .size()
                .z;
        };
        QCOMPARE(sizeOf("a.stl", textStl()), 25.4);
        QCOMPARE(sizeOf("a.glb", glb()), 1000.0);
    }

    void aLinkToADeviceTheNetworkOrAnotherKindOfFileIsNotFollowed() {
        folder_.write("key.txt", "secret");
        std::filesystem::create_symlink("/dev/zero", folder_ / "zero.mtl");
        for (const auto& [link, cause] : {std::pair("zero.mtl", "not an ordinary file"),
                                          {"/dev/null", "missing"},
                                          {"http://localhost/x.mtl", "never followed"},
                                          {"key.txt", "another kind"}}) {
            const OpenedModel model = open("a.obj", fmt::format("mtllib {}\n{}", link, obj())).value();
            VERIFY_CONTAINS(model.warnings(), cause);
            QCOMPARE(std::ranges::count(model.report.sources, "", &SourcePacket::hash) + 1,
                     std::ssize(model.report.sources));
        }
    }

    void aDracoMeshIsUnpacked() {
        const auto model = open("a.gltf", dracoGltf());
        VERIFY_OK(model);
        VERIFY_NEAR(model->extent.mesh.volume, 1e9 * kTetrahedronVolume, 1);
    }

    void aConcavePolygonKeepsItsArea() {
        const auto model = open("l.obj", "v 2 1 0\nv 1 1 0\nv 1 2 0\nv 0 2 0\nv 0 0 0\nv 2 0 0\nf 1 2 3 4 5 6\n");
        QCOMPARE(model.value().extent.mesh.area, 3.0);
    }

    void bothKindsOfColouredStlAreRead() {
        const auto colorIn = [&](const std::string& bytes) {
            return colorOf(open("a.stl", bytes).value().bodies().at(0));
        };
        QVERIFY(colorIn(binaryStl("VisCAM", 0x801F)) == kBlue);
        QVERIFY(colorIn(binaryStl("COLOR=\0\xFF\0\xFF"s, 0x001F)) == kRed);
        QVERIFY(colorIn(binaryStl("COLOR=\0\xFF\0\xFF"s, 0x8000)) == kGreen);
        QVERIFY(colorIn(binaryStl("padded with spaces", 0x2020)) == kNoColor);
    }

    void aFaceOfAnOffKeepsItsColour() {
        const auto model = open("a.off", replaced(off(), "3 1 2 3", "3 1 2 3 0 0 255"));
        const std::vector<Face> faces = model.value().bodies().at(0).geometry->shell.faces;
        QVERIFY(faces.at(0).color == kNoColor && faces.at(3).color == kBlue);
    }

    void aPlyFarFromTheOriginKeepsItsDetailAndColour() {
        const auto model = open("a.ply", surveyedPly(1e8 + 0.01));
        VERIFY_OK(model);
        VERIFY_NEAR(model->extent.bounds.min.x, 1e8 + 0.01, 1e-6);
        VERIFY_NEAR(model->extent.mesh.volume, kTetrahedronVolume, 1e-6);
        QVERIFY(colorOf(model->bodies().at(0)) == kRed);
    }

    void aCloudLosesOnlyThePointsThatAreNoNumbers() {
        const auto model =
            open("a.ply", replaced(replaced(textPly(), "face 4", "face 0"), "0.0 0.0 1.0", "nan nan nan"));
        QCOMPARE(model.value().bodies().at(0).geometry->points.positions.size(), 3U);
    }

    void anObjTakesItsMaterialsOrSaysThatTheyAreMissing() {
        const std::string painted = "mtllib my paints.mtl\nusemtl glass\n" + obj();
        const OpenedModel without = open("a.obj", painted).value();
        VERIFY_CONTAINS(without.warnings(), "my paints.mtl are not shown: it is missing");
        QVERIFY(colorOf(without.bodies().at(0)) == kNoColor);
        folder_.write("my paints.mtl", "newmtl glass\nKd 0 0 1\nd 0.2\n");
        const OpenedModel with = open("a.obj", painted).value();
        QCOMPARE(with.warnings(), "");
        QVERIFY(colorOf(with.bodies().at(0)) == kBlue);
        VERIFY_NEAR(with.bodies().at(0).look->number(Attribute::Opacity), 0.2, 0.01);
    }

    void texturesComeFromTheModelsFolderAlone() {
        folder_.write("outside.png", "\x89PNG secret");
        folder_.write("set/Maps/wood.PNG", "\x89PNG grain");
        folder_.write("set/a.mtl", "newmtl a\nmap_Kd -clamp on maps\\wood.png\nnewmtl b\nmap_Kd ../outside.png\n");
        const auto model =
            openModel(folder_.write("set/a.obj",
                                    "mtllib a.mtl\nv 0 0 0\nv 1 0 0\nv 0 1 0\nv 1 1 0\nvt 0 0\nvt 1 0\nvt 0 1\n"
                                    "usemtl a\nf 1/1 2/2 3/3\nusemtl b\nf 2/1 4/2 3/3\n"));
        VERIFY_OK(model);
        const Shell shell = model->bodies().at(0).geometry->shell;
        const Finish& wood = shell.finishes.at(shell.faces.at(0).finish - 1);
        QVERIFY(*wood.colorImage == "\x89PNG grain" && wood.colorMap.wrapU == TextureMap::Wrap::Clamp &&
                shell.uvs.at(1) == Vec2f(1, 0));
        QCOMPARE(model->report.images.size(), 1U);
        VERIFY_CONTAINS(model->warnings(), "outside.png is not shown");
    }

    void aGltfIsInMetresWithYUpAndSharesItsMeshes_data() {
        QTest::addColumn<QByteArray>("bytes");
        addFile("a.gltf", gltf("my%20data.bin"));
        addFile("a.glb", glb());
        addFile("unpadded/a.glb", glb(2));
    }
    void aGltfIsInMetresWithYUpAndSharesItsMeshes() {
        folder_.write("my data.bin", gltfBuffer());
        const auto model = open(QTest::currentDataTag(), rowBytes());
        VERIFY_OK(model);
        QCOMPARE(model->warnings(), "");
        QCOMPARE(model->tree(), "frame(left, right, pin)");
        QVERIFY(model->report.up == UpAxis::Y);
        QVERIFY(model->census.parts == 1 && model->census.instances == 3 && model->census.uniqueTriangles == 4);
        QVERIFY(model->extent.bounds == Box({-1000, 0, 0}, {1000, 3000, 1000}));
        VERIFY_NEAR(model->extent.mesh.volume, 3e9 * kTetrahedronVolume, 1);
        QVERIFY2(colorOf(model->bodies().at(0)) == Color::fromHex(0xBC0000), "linear 0.5 is 188 in sRGB");
    }

    void aGltfWithoutAllItsBufferIsRefused() {
        VERIFY_CONTAINS(errorOf(open("a.gltf", gltf("lost.bin"))), "it needs lost.bin, but it is missing");
        folder_.write("short.bin", gltfBuffer().substr(0, 90));
        QVERIFY(!open("a.gltf", gltf("short.bin")));
    }
};

QTEST_APPLESS_MAIN(MeshFormatsTest)
#include "mesh_formats_test.moc"
