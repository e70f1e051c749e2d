// A STEP assembly in the window: the sample, whose sizes and names are those of its generator in tests/sample.
#include <QDoubleSpinBox>
#include <QPushButton>

#include "app/panels/inspector.h"
#include "tests/app/window/user.h"

using namespace trammel;
using namespace trammel::test;

class SampleTest : public QObject {
    Q_OBJECT

    std::optional<User> user_;

    static void selectBySearch(const QString& words) {
        User::press(Qt::Key_F, Qt::ControlModifier);
        User::type(words);
        User::press(Qt::Key_Return);
    }

private slots:
    void init() {
        User::click(user_.emplace().find<QPushButton>("sample"));
        user_->waitUntilLoaded();
    }
    void cleanup() { user_.reset(); }

    void itOpensWithoutWarningsAndItsGlassIsTranslucent() {
        QCOMPARE(user_->tabTitles(), QStringList{"excavator.step"});
        QCOMPARE(user_->banner("warning"), "");
        selectBySearch("rear glass");
        QCOMPARE(user_->find<QDoubleSpinBox>("opacity").value(), 35);
    }

    void aPickedPinTellsItsRadius() {
        selectBySearch("pin 50 x 770");
        const uint32_t pin = user_->document().selectedItems().front();
        User::press(Qt::Key_I);
        user_->waitUntilStill();
        user_->clickView(user_->pixelOf(user_->document().snapshot()->shownBounds(pin).center()));
        VERIFY_CONTAINS(User::read(user_->find<Inspector>()), "Cylindrical face");
        QCOMPARE(user_->fact("Radius"), "25 mm");
        QCOMPARE(user_->fact("Diameter"), "50 mm");
    }

    void theSearchFindsTheFilesOwnProperties() {
        QCOMPARE(user_->fact("Author"), "Trammel");
        selectBySearch("trammel-make-sample");
        QCOMPARE(user_->selectedNames(), QStringList{"Excavator"});
        QCOMPARE(user_->fact("Author"), "Trammel");
    }

    void aFinerMeshQualityGivesMoreTriangles() {
        const auto trianglesAt = [&](const QString& quality) {
            user_->runCommand("quality " + quality);
            User::press(Qt::Key_F5);
            user_->waitUntilLoaded();
            return QLocale().toInt(user_->fact("Triangles"));
        };
        const int normal = QLocale().toInt(user_->fact("Triangles"));
        const int coarse = trianglesAt("coarse");
        const int fine = trianglesAt("fine");
        QCOMPARE_LT(coarse, normal);
        QCOMPARE_GT(fine, normal);
        QCOMPARE(trianglesAt("normal"), normal);
    }
};

WINDOW_TEST_MAIN(SampleTest)
#include "sample_test.moc"
