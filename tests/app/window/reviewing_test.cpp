// Studies, notes and markup, in the real window.
#include <QLineEdit>
#include <QListWidget>
#include <QTreeWidget>

#include "tests/app/window/workpiece_user.h"

using namespace trammel;
using namespace trammel::test;

class ReviewingTest : public QObject {
    Q_OBJECT

    QString findings() const {
        QStringList rows;
        const auto* list = user_->sees<QListWidget>("findings");
        for (int i = 0; list != nullptr && i < list->count(); ++i) rows << list->item(i)->text();
        return rows.join('\n');
    }

    static void clickRow(QAbstractItemView& list, int row) {
        User::click(*list.viewport(), list.visualRect(list.model()->index(row, 0)).center());
    }

    bool isColoured(const Vec3& point) const { return user_->colorAt(point).saturation() > 60; }
    const Review& review() const { return user_->document().review(); }

    std::unique_ptr<WorkpieceUser> user_;

private slots:
    void init() { user_ = std::make_unique<WorkpieceUser>(); }
    void cleanup() { user_.reset(); }

    void aMapFollowsItsLimitAndLeavesTheModelAlone() {
        user_->runCommand("wall thickness");
        VERIFY_EVENTUALLY(findings().contains("Thinnest wall  ≈ 2 mm"));
        VERIFY_EVENTUALLY(isColoured(kOnTop));
        user_->enter("limit", "3");
        VERIFY_EVENTUALLY(findings().count("Too thin") == 2);
        QVERIFY(!user_->document().hasUnsavedWork());
        user_->push("default");
        User::press(Qt::Key_Escape);
        VERIFY_EVENTUALLY(!isColoured(kOnTop));
        clickRow(user_->find<QTreeWidget>("kept"), 0);
        VERIFY_EVENTUALLY(findings().count("Too thin") == 2);
    }

    void aChosenClashIsIsolatedAndFollowsAMove() {
        user_->runCommand("clash and");
        VERIFY_EVENTUALLY(findings().contains("Contact"));
        const auto showsPin = [&] {
            return (*user_->view().staged().first.snapshot)[user_->document().snapshot()->size() - 1].isShown();
        };
        clickRow(user_->find<QListWidget>("findings"), 0);
        VERIFY_EVENTUALLY(!showsPin());
        Arrangement arrangement;
        const Snapshot& snapshot = *user_->document().snapshot();
        arrangement.moves[snapshot.pathOf(snapshot.partOf(snapshot.size() - 1))] = translation({-26, 0, 0});
        user_->document().arrange("Move", arrangement);
        VERIFY_EVENTUALLY(findings().contains("Interference"));
        QVERIFY(showsPin());
    }

    void aRevisionIsComparedWithAFile() {
        writeSplinePlate(user_->pathOf("plate.step"));
        Workspace& workspace = user_->window();
        VERIFY_OK(workspace.commands().run("study.compare_with", workspace.context(),
                                           {{"files", user_->pathOf("plate.step").c_str()}}));
        VERIFY_EVENTUALLY(findings().count("Removed") == 2);
        QVERIFY(!findings().contains("Changed"));
    }

    void notesAreTypedAndMarkupStaysOnItsView() {
        User::press(Qt::Key_K);
        user_->clickAt(kOnTop);
        VERIFY_EVENTUALLY(user_->find<QLineEdit>("text").hasFocus());
        User::type("mind this");
        User::press(Qt::Key_Return);
        QCOMPARE(review().notes.at(0).text, "mind this");
        user_->document().undoStack().undo();
        QCOMPARE(review().notes.at(0).text, "Note");
        user_->choose("shape", "Arrow");
        user_->waitUntilStill();
        const QPoint from(120, 60);
        user_->drag(from, from + QPoint(120, 0));
        QCOMPARE(review().views.at(0).markup.size(), 1U);
        const auto showsArrow = [&] { return user_->picture().pixelColor(from + QPoint(50, 0)).saturation() > 100; };
        VERIFY_EVENTUALLY(showsArrow());
        User::press(Qt::Key_1);
        VERIFY_EVENTUALLY(!showsArrow());
    }
};

WINDOW_TEST_MAIN(ReviewingTest)
#include "reviewing_test.moc"
