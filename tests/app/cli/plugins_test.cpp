// trammel plugins, where plugins are found, and converters.
#include "tests/plugins/mesh/mesh_files.h"
#include "tests/support/checks.h"
#include "tests/support/command_line.h"
#include "tests/support/opened_model.h"

using namespace trammel;
using namespace trammel::test;

constexpr const char* kConverter = R"({{"name": "{0}", "formats": [{{"name": "{0}", "extensions": ["{0}"]}}], )"
                                   R"("converter": {{"program": "{1}", "arguments": [{2}], "writes": "off"}}}})";

class PluginsTest : public QObject {
    Q_OBJECT

    Outcome run(const QString& arguments) const { return runTrammel(folder_, arguments); }

    void addConverter(const std::string& name, const std::string& program, const std::string& arguments) const {
        folder_.write("data/trammel/plugins/" + name + ".json", fmt::format(kConverter, name, program, arguments));
    }

    ScratchFolder folder_;

private slots:
    void initTestCase() { qputenv("XDG_DATA_HOME", (folder_ / "data").c_str()); }

    void theListSaysWhyAPluginIsNotInUse() {
        const std::string formats = R"("formats": [{"name": "Old", "extensions": ["old"]}])";
        folder_.write("data/trammel/plugins/old.json",
                      R"({"name": "old", "interface": 1, "library": "old.so", )" + formats + "}");
        folder_.write("data/trammel/plugins/own/faulty.json", contentOf(FAULTY_PLUGIN_FOLDER "/faulty.json"));
        folder_.write("data/trammel/plugins/typo.json", "{\"name\": ");
        addConverter("absent", "no-such-program", "");
        const Outcome list = run("plugins");
        QCOMPARE(list.status, 0);
        for (const char* part : {"built for interface version 1", "faulty.so: cannot open", "manifest is not sound",
                                 "no-such-program is not installed", "STL (.stl; read, write)", "--gltf.y-up=false"})
            VERIFY_CONTAINS(list.out, part);
        folder_.write("a.old", "?");
        VERIFY_CONTAINS(run("info a.old").err, "built for interface version 1");
    }

    void noPluginIsTakenFromBesideTheModel() {
        for (const char* file : {"faulty.json", "faulty.so"})
            folder_.write(file, contentOf(std::filesystem::path(FAULTY_PLUGIN_FOLDER) / file));
        folder_.write("rich.fault", "?");
        qputenv("TRAMMEL_PLUGIN_PATH", ".::");
        const Outcome outcome = run("info rich.fault");
        qunsetenv("TRAMMEL_PLUGIN_PATH");
        QCOMPARE(outcome.status, 1);
    }

    void theCheckPassesASoundPluginAndFailsOthers() {
        folder_.write("a.stl", textStl());
        QCOMPARE(run("plugins --check mesh a.stl").status, 0);
        QCOMPARE(run("plugins --check gltf a.stl").status, 1);
        folder_.write("nonsense.fault", "?");
        const Outcome outcome = run("plugins --check " FAULTY_PLUGIN_FOLDER "/faulty.json nonsense.fault");
        QCOMPARE(outcome.status, 1);
        VERIFY_CONTAINS(outcome.out, "FAILED  Cannot open nonsense.fault: a triangle refers");
    }

    void aConverterGetsItsArgumentsAsTheyAre() {
        addConverter("jt", "cp", R"("{input}", "{output}")");
        const auto model = openModel(folder_.write("-a b; touch x $(y) {output}.jt", kTetrahedronOff));
        VERIFY_OK(model);
        VERIFY_NEAR(model->extent.mesh.area, kTetrahedronArea, 1e-6);
        QCOMPARE(model->scene[Scene::kModel].properties.at(0).value, "jt");
    }

    void aConverterThatFailsIsQuoted() {
        addConverter("bad", "sh", R"("-c", "echo Starting; echo Error: no licence. >&2; echo Bye; exit 3")");
        addConverter("idle", "true", "");
        VERIFY_CONTAINS(errorOf(openModel(folder_.write("a.bad", "?"))),
                        "sh failed on it (exit status 3): Error: no licence.");
        VERIFY_CONTAINS(errorOf(openModel(folder_.write("a.idle", "?"))), "true wrote no model");
    }

    void aConverterThatHangsIsEndedWithItsWorker() {
        addConverter("slow", "sh", R"("-c", "echo $$ > $0.pid; exec sleep 600", "{input}")");
        qputenv("TRAMMEL_TIME_LIMIT", "1");
        const std::string error = errorOf(openModel(folder_.write("a.slow", "?")));
        qunsetenv("TRAMMEL_TIME_LIMIT");
        VERIFY_CONTAINS(error, "no progress");
        const std::string program = fmt::format("/proc/{}/exe", std::stoi(contentOf(folder_ / "a.slow.pid")));
        QTRY_VERIFY(!std::filesystem::exists(program));
    }

    void openScadIsRunAgainWhenAnIncludedFileChanges() {
        if (findProgram("openscad").empty()) QSKIP("OpenSCAD is not installed");
        const WorkerRequest request{folder_.write("my box.scad", "include <sizes.scad>\ncube([2, 3, height]);")};
        for (const int height : {4, 5}) {
            folder_.write("sizes.scad", fmt::format("height = {};", height));
            const Result<LoadedModel> model = loadModel(request);
            VERIFY_OK(model);
            VERIFY_NEAR(model->snapshot->shownBounds().size(), Vec3(2, 3, height), 1e-6);
        }
        VERIFY_CONTAINS(errorOf(openModel(folder_.write("bad.scad", "cube(;"))), "syntax error");
    }
};

QTEST_GUILESS_MAIN(PluginsTest)
#include "plugins_test.moc"
