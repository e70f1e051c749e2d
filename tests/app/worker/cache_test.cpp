// The cache of scenes: when it answers, and when it must not.
#include "app/worker/scene_cache.h"
#include "tests/support/checks.h"
#include "tests/support/opened_model.h"
#include "tests/support/scenes.h"
#include "tests/support/scratch_folder.h"

using namespace trammel;
using namespace trammel::test;
namespace fs = std::filesystem;

namespace {

constexpr std::string_view kPaintedObj = "mtllib paint.mtl\nv 0 0 0\nv 1 0 0\nv 0 1 0\nusemtl paint\nf 1 2 3\n";

bool comesFromCache(const WorkerRequest& request) {
    return loadModel(request).value().report.counts.contains("from_cache");
}

std::vector<fs::path> filesIn(const fs::path& folder) {
    std::error_code error;
    return {fs::directory_iterator(folder, error), fs::directory_iterator()};
}

Color colorOf(const fs::path& file) {
    return (*loadModel({file}).value().snapshot)[1].look->color(Attribute::Color);
}

}  // namespace

class CacheTest : public QObject {
    Q_OBJECT

    fs::path entries() const { return *folder_ / "cache/trammel/scenes"; }

    std::unique_ptr<ScratchFolder> folder_;
    fs::path model_;

private slots:
    void init() {
        folder_ = std::make_unique<ScratchFolder>();
        qputenv("XDG_CACHE_HOME", (*folder_ / "cache").c_str());
        model_ = folder_->write("part.off", kTetrahedronOff);
    }

    void theSecondOpeningComesFromTheCache() {
        QVERIFY(!comesFromCache({model_}));
        QVERIFY(comesFromCache({model_}));
        VERIFY_NEAR(measureExtent(*loadModel({model_}).value().snapshot).mesh.area, kTetrahedronArea, 1e-6);
        QVERIFY2(fs::status(entries()).permissions() == fs::perms::owner_all, "models are confidential");
    }

    void withoutTheCacheNothingIsReadOrWritten() {
        QVERIFY(!comesFromCache({.file = model_, .useCache = false}));
        QVERIFY(filesIn(entries()).empty());
        QVERIFY(!comesFromCache({model_}));
        QVERIFY(!comesFromCache({.file = model_, .useCache = false}));
    }

    void otherContentOfTheSameSizeAndTimeIsReadAgain() {
        QVERIFY(!comesFromCache({model_}));
        const fs::file_time_type time = fs::last_write_time(model_);
        std::string taller(kTetrahedronOff);
        folder_->write("part.off", taller.replace(taller.find("0 0 1\n3"), 5, "0 0 2"));
        fs::last_write_time(model_, time);
        QCOMPARE(loadModel({model_}).value().snapshot->shownBounds().max.z, 2.0);
    }

    void otherOptionsOrAnotherNameAreReadAgain() {
        QVERIFY(!comesFromCache({model_}));
        QVERIFY(!comesFromCache({.file = model_, .tolerance = toleranceOf("fine")}));
        QVERIFY(!comesFromCache({.file = model_, .encoding = "GBK"}));
        QVERIFY(!comesFromCache({folder_->write("other.off", kTetrahedronOff)}));
        QVERIFY(comesFromCache({model_}));
    }

    void aDamagedEntryIsReplaced() {
        QVERIFY(!comesFromCache({model_}));
        const fs::path entry = filesIn(entries()).at(0);
        const std::string whole = contentOf(entry);
        std::string flipped = whole;
        flipped[whole.size() / 2] ^= 1;
        for (const std::string& damaged : {flipped, whole.substr(0, whole.size() / 2), std::string()}) {
            folder_->write(entry.string(), damaged);
            QVERIFY(!comesFromCache({model_}));
            QVERIFY(comesFromCache({model_}));
        }
    }

    void aFileThatTheModelNeedsIsWatchedToo() {
        const fs::path painted = folder_->write("painted.obj", kPaintedObj);
        QVERIFY(colorOf(painted) != kRed);
        folder_->write("paint.mtl", "newmtl paint\nKd 1 0 0\n");
        QVERIFY(colorOf(painted) == kRed);
        QVERIFY(comesFromCache({painted}));
        folder_->write("paint.mtl", "newmtl paint\nKd 0 0 1\n");
        QVERIFY(colorOf(painted) == kBlue);
        folder_->write("copy/paint.mtl", "newmtl paint\nKd 0 1 0\n");
        QVERIFY(colorOf(folder_->write("copy/painted.obj", kPaintedObj)) == kGreen);
    }

    void aCacheThatCannotBeWrittenDoesNoHarm() {
        folder_->write("cache", "a file, where the folder should be");
        QVERIFY(!comesFromCache({model_}));
        QVERIFY(!comesFromCache({model_}));
    }

    void anotherBuildOfAReaderHasEntriesOfItsOwn() {
        const std::array readers{folder_->write("reader.so", "1")};
        CacheEntry entry(entries(), {model_}, "content", readers);
        entry.append("records");
        entry.commit();
        QVERIFY(CacheEntry(entries(), {model_}, "content", readers).load());
        folder_->write("reader.so", "1.1");
        QVERIFY(!CacheEntry(entries(), {model_}, "content", readers).load());
    }

    void theLeastRecentlyUsedGoWhenTheLimitIsPassed() {
        constexpr uint64_t kLimit = 2500;
        const auto holds = [&](std::string_view content) {
            return CacheEntry(entries(), {model_}, content, {}, kLimit).load().has_value();
        };
        const auto store = [&](std::string_view content, size_t size) {
            CacheEntry entry(entries(), {model_}, content, {}, kLimit);
            entry.append(std::string(size, 'x'));
            entry.commit();
            for (const fs::path& file : filesIn(entries()))
                fs::last_write_time(file, fs::last_write_time(file) - std::chrono::hours(1));
        };
        store("first", 1000);
        store("second", 1000);
        QVERIFY(holds("first"));
        store("third", 1000);
        store("too large", 3000);
        QVERIFY(holds("first") && !holds("second") && holds("third") && !holds("too large"));
        QCOMPARE(filesIn(entries()).size(), 2U);
    }
};

QTEST_APPLESS_MAIN(CacheTest)
#include "cache_test.moc"
