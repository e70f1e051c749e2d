// Opening files through the real worker, and all the ways in which that can fail.
#include <thread>

#include "app/loading/worker_client.h"
#include "tests/support/checks.h"
#include "tests/support/opened_model.h"
#include "tests/support/scratch_folder.h"

using namespace trammel;
using namespace trammel::test;

class LoadingTest : public QObject {
    Q_OBJECT

    ScratchFolder folder_;

private slots:
    void initTestCase() { qputenv("TRAMMEL_PLUGIN_PATH", FAULTY_PLUGIN_FOLDER); }

    void aMissingFileOrAFolderGetsASentence() {
        const std::string missing = folder_ / "missing.stl";
        QCOMPARE(errorOf(openModel(missing)), "Cannot open " + missing + ": it does not exist.");
        const std::string inner = folder_.write("parts.stl/a", "").parent_path();
        QCOMPARE(errorOf(openModel(inner)), "Cannot open " + inner + ": it is a folder.");
    }

    void aFailureNamesTheFileAndTheCause_data() {
        QTest::addColumn<QByteArray>("content");
        QTest::addColumn<QString>("cause");
        QTest::newRow("empty.stl") << QByteArray() << "it is empty";
        QTest::newRow("notes.txt") << QByteArray("Order bolts") << "it is of an unknown kind";
        QTest::newRow("cut.off") << QByteArray("OFF\n4 4 0\n0 0 0\n") << "it is cut short";
        QTest::newRow("crash.fault") << QByteArray("?") << "its plugin stopped unexpectedly (Killed)";
        QTest::newRow("exit.fault") << QByteArray("?") << "its plugin stopped unexpectedly (exit status 0)";
        QTest::newRow("throw.fault") << QByteArray("?") << "its plugin failed (out of range)";
        QTest::newRow("nonsense.fault") << QByteArray("?") << "a triangle refers to a position that does not exist";
        QTest::newRow("cycle.fault") << QByteArray("?") << "\"\" would contain itself";
        QTest::newRow("nan.fault") << QByteArray("?") << "a point has a coordinate that is not a number";
        QTest::newRow("askew.fault") << QByteArray("?") << "a transform";
        QTest::newRow("gear.SLDPRT")
            << QByteArray("?")
            << "it is in the format of SolidWorks, which Trammel does not read. Ask the sender for a STEP file";
        QTest::newRow("gear.prt.12") << QByteArray("#UGC:2 PART") << "it is in the format of Creo";
        QTest::newRow("gear.f3d") << QByteArray("PK\3\4") << "it is in the format of Fusion";
        QTest::newRow("gear.x_t") << QByteArray("?") << "it is in the format of Parasolid";
        QTest::newRow("nothing.fault") << QByteArray("?") << "it holds no geometry";
    }
    void aFailureNamesTheFileAndTheCause() {
        QFETCH(QByteArray, content);
        QFETCH(QString, cause);
        const std::string file = folder_.write(QTest::currentDataTag(), content.toStdString());
        // The second try would find whatever the first had left in the cache.
        for (int attempt = 0; attempt < 2; ++attempt)
            VERIFY_CONTAINS(errorOf(loadModel({file})), "Cannot open " + file + ": " + cause.toStdString());
        VERIFY_OK(openModel(folder_.write("next.off", kTetrahedronOff)));
    }

    void cancelEndsAReaderThatHangs() {
        std::stop_source stop;
        std::jthread canceller;
        const auto onPacket = [&](const Packet& packet) {
            if (std::holds_alternative<ProgressPacket>(packet)) canceller = std::jthread([&] { stop.request_stop(); });
            return Result<>();
        };
        const WorkerRequest request{folder_.write("hang.fault", "?")};
        QVERIFY(!runWorker(request, onPacket, stop.get_token()));
        QVERIFY(stop.stop_requested());
        QVERIFY2(!runWorker(request, onPacket, stop.get_token()), "a stop before the start counts too");
    }

    void aPluginThatHangsOrEatsMemoryIsStopped() {
        qputenv("TRAMMEL_TIME_LIMIT", "0.2");
        const std::string hung = errorOf(openModel(folder_.write("hang.fault", "?")));
        const std::string spun = errorOf(openModel(folder_.write("spin.fault", "?")));
        qunsetenv("TRAMMEL_TIME_LIMIT");
        qputenv("TRAMMEL_MEMORY_LIMIT", "100");
        const std::string hoarded = errorOf(openModel(folder_.write("hoard.fault", "?")));
        const std::string flooded = errorOf(openModel(folder_.write("flood.fault", "?")));
        qunsetenv("TRAMMEL_MEMORY_LIMIT");
        for (const std::string& error : {hung, spun}) VERIFY_CONTAINS(error, "no progress for 0.2 seconds");
        for (const std::string& error : {hoarded, flooded}) VERIFY_CONTAINS(error, "more than the 100 MB");
    }

    void optionsStylesAndLevelsArriveAndTheCacheTellsOptionsApart() {
        WorkerRequest request{folder_.write("rich.fault", "?")};
        for (const double size : {1.0, 2.5}) {
            if (size != 1) request.options.values = {{"faulty.size", "2,5"}};
            const Result<LoadedModel> model = loadModel(request);
            VERIFY_OK(model);
            const Item& item = (*model->snapshot)[2];
            QCOMPARE(model->scene.displayName(item.segment), "Plain");
            QCOMPARE(item.bounds.max.x, size);
            QCOMPARE(item.geometry->levels.at(0).error, 0.5);
            QVERIFY(item.originOf(Attribute::Color) == Origin::Style);
        }
        request.options.values = {{"faulty.size", "101"}};
        VERIFY_CONTAINS(errorOf(loadModel(request)), "faulty.size must be a number from 0 to 100");
    }

    void whatAReaderPrintsDoesNotSpoilTheStream() { VERIFY_OK(openModel(folder_.write("chatter.fault", "?"))); }

    void aFaceWithoutTrianglesIsCountedAndNamed() {
        const auto model = openModel(folder_.write("unmeshed.fault", "?"));
        VERIFY_OK(model);
        QCOMPARE(model->census.unmeshedFaces, 1U);
        VERIFY_CONTAINS(model->warnings(), "Face #42");
    }

    void aPluginWithoutItsLibraryIsNamed() {
        folder_.write("plugins/faulty.json", contentOf(FAULTY_PLUGIN_FOLDER "/faulty.json"));
        qputenv("TRAMMEL_PLUGIN_PATH", (folder_ / "plugins").c_str());
        const std::string error = errorOf(openModel(folder_.write("any.fault", "?")));
        initTestCase();
        VERIFY_CONTAINS(error, "the plugin “faulty” does not load");
    }

    void namesThatAreNotUtf8OpenWithAWarningOrAChosenEncoding() {
        const auto fileNaming = [&](std::string_view name) {
            return folder_.write("n.obj",
                                 fmt::format("v 0 0 0\nv 1 0 0\nv 0 1 0\ng {}\nf 1 2 3\ng b\nf 3 2 1\n", name));
        };
        const OpenedModel assumed = openModel(fileNaming("Caf\xE9")).value();
        QCOMPARE(assumed.tree(), "n(Café, b)");
        VERIFY_CONTAINS(assumed.warnings(), "not UTF-8");
        const OpenedModel chosen = openModel(fileNaming("\xC1\xE3\xBC\xFE"), "GBK").value();
        QCOMPARE(chosen.tree(), "n(零件, b)");
        QCOMPARE(chosen.warnings(), "");
        QCOMPARE(openModel(fileNaming("零件")).value().tree(), "n(零件, b)");
        VERIFY_CONTAINS(errorOf(openModel(fileNaming("a"), "Runic")), "“Runic” is not known");
    }
};

QTEST_APPLESS_MAIN(LoadingTest)
#include "loading_test.moc"
