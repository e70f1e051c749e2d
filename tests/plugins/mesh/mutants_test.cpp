// Damaged copies of a file in each format that Trammel parses itself. Each must open or be refused with a cause, and
// never bring its plugin down. TRAMMEL_TEST_SEEDS sets how many are tried.
#include <random>

#include "tests/plugins/dxf/drawings.h"
#include "tests/plugins/mesh/mesh_files.h"
#include "tests/plugins/mesh/scene_files.h"
#include "tests/support/checks.h"
#include "tests/support/opened_model.h"
#include "tests/support/scratch_folder.h"

using namespace trammel;
using namespace trammel::test;

namespace {

std::string mutant(std::string bytes, unsigned seed) {
    static constexpr std::array kNumbers{"0",           "-1",   "3",     "255", "65536", "4294967295",
                                         "-2147483649", "1e30", "1e300", "nan", "0.5",   ""};
    std::mt19937 random(seed);
    const auto below = [&](size_t limit) { return random() % std::max<size_t>(limit, 1); };
    for (size_t edits = 1 + below(3); edits > 0 && !bytes.empty(); --edits) {
        const size_t at = below(bytes.size());
        const size_t kind = below(10);
        const size_t digit = std::min(bytes.find_first_of("0123456789", at), bytes.size());
        if (kind < 5) {
            bytes.replace(digit, bytes.find_first_not_of("0123456789.", digit) - digit,
                          kNumbers[below(kNumbers.size())]);
        } else if (kind < 7) {
            bytes[at] = static_cast<char>(below(2) == 0 ? random() : bytes[below(bytes.size())]);
        } else if (kind < 8) {
            bytes.insert(at, bytes.substr(below(bytes.size()), below(80)));
        } else {
            bytes.erase(at, below(3) == 0 ? bytes.size() : below(40));
        }
    }
    return bytes;
}

}  // namespace

class MutantsTest : public QObject {
    Q_OBJECT

private slots:
    void noDamageBringsAPluginDown_data() {
        QTest::addColumn<QByteArray>("bytes");
        const std::string solids =
            "Shape { geometry Extrusion { spine [0 0 0 0 1 0 1 2 0] scale [1 1 2 2] orientation 0 1 0 1 } }\n"
            "Shape { geometry ElevationGrid { xDimension 2 zDimension 2 height [0 1 2 3] color Color { color [1 0 0] } "
            "} }\n"
            "Shape { geometry TriangleFanSet { fanCount [4] coord Coordinate { point [0 0 0 1 0 0 1 1 0 0 1 0] } } }\n";
        const std::string lattice =
            R"(<beamlattice radius="1" ballradius="2"><beams><beam v1="0" v2="1" r1="2"/></beams><balls><ball vindex="2"/></balls></beamlattice></mesh>)";
        for (const auto& [name, bytes] : std::vector<std::pair<const char*, std::string>>{
                 {"text.stl", textStl()},
                 {"binary.stl", binaryStl()},
                 {"text.ply", textPly()},
                 {"binary.ply", binaryPly()},
                 {"far.ply", surveyedPly(1e8)},
                 {"a.off", std::string(kTetrahedronOff)},
                 {"a.obj", obj() + "vt 0 1\nvn 0 0 1\ng a\nf 1/1/1 -2/1/1 3/1/1 4/1/1\nl 1 2\np 3\n"},
                 {"a.gltf", gltf("a.bin")},
                 {"a.glb", glb()},
                 {"draco.gltf", dracoGltf()},
                 {"a.3mf", replaced(model3mf(), "</mesh>", lattice)},
                 {"a.amf", amf()},
                 {"one.wrl", vrml1()},
                 {"a.wrl", vrml2() + solids},
                 {"a.x3d", x3d()},
                 {"text.dxf", variedDrawing().text()},
                 {"binary.dxf", variedDrawing().binary()},
                 {"sheet.dxf", drawingWithSheet().text()},
                 {"a.zip", zipped({{"a.stl", textStl()}})}})
            QTest::newRow(name) << QByteArray::fromStdString(bytes);
    }
    void noDamageBringsAPluginDown() {
        QFETCH(QByteArray, bytes);
        const std::string name = QTest::currentDataTag();
        const ScratchFolder folder;
        folder.write("a.bin", gltfBuffer());
        const int given = qEnvironmentVariableIntValue("TRAMMEL_TEST_SEEDS");
        for (int seed = 0; seed < (given > 0 ? given : 60); ++seed) {
            const std::string damaged = mutant(bytes.toStdString(), seed);
            const std::string error =
                errorOf(openModel(folder.write(name, name.ends_with(".3mf") ? package3mf(damaged) : damaged)));
            QVERIFY2(error.find("its plugin") == std::string::npos && error.find("memory") == std::string::npos,
                     fmt::format("seed {}: {}", seed, error).c_str());
        }
    }
};

QTEST_APPLESS_MAIN(MutantsTest)
#include "mutants_test.moc"
