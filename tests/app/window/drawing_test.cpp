// Flat drawings, their layouts and printing, in the real window.
#include <QDialog>
#include <QTabBar>

#include "tests/app/window/user.h"
#include "tests/plugins/dxf/drawings.h"

using namespace trammel;
using namespace trammel::test;

class DrawingTest : public QObject {
    Q_OBJECT

    void showLayout(int index) {
        auto& bar = user_->find<QTabBar>("layouts");
        User::click(bar, bar.tabRect(index).center());
        user_->waitUntilStill();
    }

    // The lightest and the darkest grey near a point.
    std::pair<int, int> greysAt(const Vec3& point) const {
        const QImage picture = user_->picture();
        std::vector<int> greys(25);
        for (int i = 0; i < 25; ++i)
            greys[i] = qGray(picture.pixel(user_->pixelOf(point) + QPoint(i % 5 - 2, i / 5 - 2)));
        return {std::ranges::max(greys), std::ranges::min(greys)};
    }

    Result<> run(const QString& id, const QVariantMap& arguments) {
        Workspace& workspace = user_->window();
        return workspace.commands().run(id, workspace.context(), arguments);
    }

    std::unique_ptr<User> user_;

private slots:
    void init() {
        user_ = std::make_unique<User>();
        user_->open(user_->write("plate.dxf", drawingWithSheet().text()));
    }
    void cleanup() { user_.reset(); }

    void aDrawingOpensSquareOnAndADragPans() {
        const QPoint before = user_->pixelOf(Vec3(0));
        const QPoint from = user_->pixelOf({200, 300, 0});
        user_->drag(from, from + QPoint(60, 30));
        QVERIFY(user_->view().camera().axes == Mat3(1));
        QCOMPARE_LE((user_->pixelOf(Vec3(0)) - before - QPoint(60, 30)).manhattanLength(), 2);
        for (const char* background : {"white", "black"}) {
            VERIFY_OK(run(QString("background.") + background, {}));
            const auto [lightest, darkest] = greysAt({500, 0, 0});
            QCOMPARE_GT(lightest - darkest, 90);
        }
    }

    void aDrawingAtMapCoordinatesIsSteady() {
        user_->open(user_->write("map.dxf", DxfParts{"0 LINE|11 1|0 CIRCLE|10 5400000000|20 700000000|40 1|"}.text()));
        for (int step = 0; step < 4; ++step) {
            Camera camera = user_->view().camera();
            camera.target = {5.4e9 + 0.13 * step, 7e8, 0};
            camera.height = 3;
            user_->view().moveCamera(camera);
            QCOMPARE_GT(greysAt({5.4e9 + 1, 7e8, 0}).first, 120);
        }
    }

    void viewportsShowTheModelAndMeasureIt() {
        showLayout(1);
        QCOMPARE_LT(greysAt({85, 50, 0}).second, 128);   // the note
        QCOMPARE(greysAt({200, 65, 0}).second, 255);     // which is frozen here
        QCOMPARE_LT(greysAt({230, 50, 0}).second, 200);  // the plate's side, twisted
        QCOMPARE(greysAt({230, 85, 0}).second, 255);     // and beyond the round mask
        User::press(Qt::Key_M);
        user_->clickAt({40, 20, 0});
        VERIFY_EVENTUALLY(user_->reading("Length") == "1000 mm");
        user_->clickAt({40, 110, 0});
        VERIFY_EVENTUALLY(User::read(*user_->tab().grid().toolPanels()).contains("no common scale"));
        user_->clickAt({40, 110, 0});
        VERIFY_EVENTUALLY(user_->reading("Length") == "80 mm");
        User::press(Qt::Key_Escape);
        user_->clickAt({20, 20, 0});
        user_->clickAt({120, 80, 0});
        VERIFY_EVENTUALLY(user_->reading("Least distance") == "1166.19 mm");
    }

    void aReviewKeepsItsLayouts() {
        const Review before = user_->document().review();
        const QString file = user_->pathOf("plate.trammel").c_str();
        VERIFY_OK(run("file.save_as", {{"file", file}}));
        VERIFY_EVENTUALLY(!user_->tab().saver().isSaving());
        VERIFY_OK(run("file.close", {}));
        user_->open(file);
        QVERIFY(user_->document().review() == before);
        QCOMPARE(user_->find<QTabBar>("layouts").count(), 2);
    }

    void aDrawingIsExportedInTheBackgroundAndPreviewed() {
        const std::filesystem::path file = user_->pathOf("plate.pdf");
        VERIFY_OK(run("file.export_drawing", {{"file", file.c_str()}}));
        QVERIFY(user_->tab().exporter().isRunning());
        VERIFY_EVENTUALLY(!user_->tab().exporter().isRunning());
        QVERIFY(contentOf(file).starts_with("%PDF"));
        bool wasPreviewed = false;
        user_->onNextDialog([&](QWidget& dialog) {
            wasPreviewed = dialog.inherits("QPrintPreviewDialog");
            static_cast<QDialog&>(dialog).reject();
        });
        VERIFY_OK(run("file.print", {{"scale", "1:10"}}));
        VERIFY_EVENTUALLY(wasPreviewed);
    }
};

WINDOW_TEST_MAIN(DrawingTest)
#include "drawing_test.moc"
