// The model tree and the inspector, and the edits that are made through them.
#include <QAbstractItemModelTester>
#include <QCheckBox>
#include <QColorDialog>
#include <QDoubleSpinBox>
#include <QLabel>
#include <QLineEdit>
#include <QToolButton>
#include <QTreeView>

#include "app/panels/inspector.h"
#include "app/panels/tree_panel.h"
#include "tests/app/window/user.h"

using namespace trammel;
using namespace trammel::test;

class PanelsTest : public QObject {
    Q_OBJECT

    std::optional<User> user_;

    QTreeView& tree() const { return user_->find<QTreeView>(); }

    QModelIndexList rows() const {
        QModelIndexList all;
        for (QModelIndex row = tree().model()->index(0, 0); row.isValid(); row = tree().indexBelow(row))
            all.append(row);
        return all;
    }

    // Of the rows in sight, or of those with a box in that state.
    QStringList names(std::optional<Qt::CheckState> state = {}) const {
        QStringList list;
        for (const QModelIndex& row : rows()) {
            if (!state || row.data(Qt::CheckStateRole).toInt() == *state) list.append(row.data().toString());
        }
        return list;
    }

    QRect placeOf(const QString& name) const { return tree().visualRect(rows().at(names().indexOf(name))); }

    void clickRow(const QString& name, Qt::KeyboardModifiers modifiers = {}) const {
        User::click(*tree().viewport(), placeOf(name).center(), modifiers);
    }

    void clickBox(const QString& name) const {
        User::click(*tree().viewport(), QPoint(placeOf(name).left() + 10, placeOf(name).center().y()));
    }

    // What a click in the view finds there.
    QStringList reachedAt(const Vec3& point) {
        user_->clickView(user_->pixelOf(point));
        return user_->selectedNames();
    }

    QString originOf(const QString& attribute) const { return user_->find<QLabel>(attribute + "_origin").text(); }

private slots:
    void init() {
        user_.emplace().openBench();
        new QAbstractItemModelTester(tree().model(), &tree());
    }
    void cleanup() { user_.reset(); }

    void theTreeAndTheViewShareOneSelection() {
        QCOMPARE(names(), QStringList({"bench", "Plate", "Post", "<b>Block</b>"}));
        const QColor plain = user_->colorAt(kOnPlate);
        clickRow("Plate");
        clickRow("<b>Block</b>", Qt::ControlModifier);
        QCOMPARE(user_->selectedNames(), QStringList({"Plate", "<b>Block</b>"}));
        QCOMPARE_LT(user_->colorAt(kOnPlate).red(), plain.red() - 40);

        tree().collapseAll();
        user_->clickView(user_->pixelOf(kOnPost));
        QCOMPARE(tree().selectionModel()->selectedIndexes(), QModelIndexList{rows().value(2)});
        User::press(Qt::Key_Backspace);
        User::press(Qt::Key_Backspace);
        QCOMPARE(tree().selectionModel()->selectedIndexes(), QModelIndexList{rows().value(0)});
    }

    void aBoxHidesItsRowAndUndoBringsItBack() {
        clickBox("Post");
        QCOMPARE(names(Qt::Unchecked), QStringList{"Post"});
        QCOMPARE(names(Qt::PartiallyChecked), QStringList{"bench"});
        QCOMPARE(reachedAt(kOnPost), QStringList());
        User::press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(reachedAt(kOnPost), QStringList{"Post"});
        User::press(Qt::Key_Y, Qt::ControlModifier);
        QCOMPARE(names(Qt::Unchecked), QStringList{"Post"});
    }

    void aRowCanBeShownInsideAHiddenAssembly() {
        clickBox("bench");
        QCOMPARE(names(Qt::Unchecked), names());
        clickBox("Post");
        QCOMPARE(names(Qt::Checked), QStringList{"Post"});
        clickBox("bench");
        QCOMPARE(names(Qt::Checked), names());
    }

    void isolateAndGhostLeaveOnlyTheSelectionWithinReach() {
        clickRow("Post");
        User::press(Qt::Key_G);
        QCOMPARE(names(Qt::Checked), names());
        QCOMPARE(reachedAt(kOnPlate), QStringList());
        QCOMPARE(reachedAt(kOnPost), QStringList{"Post"});
        User::press(Qt::Key_I);
        QCOMPARE(names(Qt::Checked), QStringList{"Post"});
        User::press(Qt::Key_A);
        User::press(Qt::Key_F);
        user_->waitUntilStill();
        QCOMPARE(reachedAt(kOnPlate), QStringList{"Plate"});
    }

    void searchNarrowsTheTreeAsItIsTyped() {
        User::press(Qt::Key_F, Qt::ControlModifier);
        User::type("p");
        QCOMPARE(names(), QStringList({"bench", "Plate", "Post"}));
        User::type("OST");
        QCOMPARE(names(), QStringList({"bench", "Post"}));
        User::type("al");
        QCOMPARE(names(), QStringList());
        VERIFY_CONTAINS(User::read(user_->find<TreePanel>()), "Nothing matches");
        User::press(Qt::Key_Escape);
        QCOMPARE(names().size(), 4);
        User::type("p");
        User::press(Qt::Key_Return);
        QCOMPARE(user_->selectedNames(), QStringList({"Plate", "Post"}));
    }

    void aPropertyIsFoundAndShown() {
        clickRow("Post");
        const SegmentId post = user_->document().selection().front().path.back();
        user_->document().edit("Describe", [&](Transaction& transaction) {
            std::ignore = transaction.apply(SetProperties{post, {{"Part number", "TR-0042"}, {"Material", "Brass"}}});
        });
        QCOMPARE(user_->fact("Material"), "Brass");
        User::press(Qt::Key_F, Qt::ControlModifier);
        User::type("brass 0042");
        QCOMPARE(names(), QStringList({"bench", "Post"}));
    }

    void theInspectorDescribesTheModelOrTheSelection() {
        VERIFY_EVENTUALLY(user_->fact("Size") == "≈ 100 × 60 × 50 mm");
        QCOMPARE(user_->fact("Triangles"), "36");
        clickRow("Post");
        VERIFY_EVENTUALLY(user_->fact("Size") == "≈ 20 × 20 × 39 mm");
        QCOMPARE(user_->fact("Path"), "/model/bench/Post");
        QCOMPARE(user_->fact("Position"), "0, 0, 0 mm");
    }

    void aNameThatLooksLikeMarkupStaysText() {
        user_->clickView(user_->pixelOf(kOnBlock));
        int showing = 0;
        for (const QLabel* label : user_->window().findChildren<QLabel*>()) {
            if (!label->text().contains("<b>Block")) continue;
            ++showing;
            QCOMPARE(label->textFormat(), Qt::PlainText);
        }
        QCOMPARE_GT(showing, 1);
        QVERIFY(rows().back().data(Qt::ToolTipRole).toString().contains("&lt;b&gt;Block"));
    }

    void aColourIsEditedInheritedAndUndone() {
        const QColor plain = user_->colorAt(kOnPost);
        clickRow("bench");
        QCOMPARE(originOf("color"), "default");
        user_->onNextDialog([](QWidget& dialog) {
            qobject_cast<QColorDialog*>(&dialog)->setCurrentColor(Qt::red);
            User::press(Qt::Key_Return);
        });
        User::click(user_->find<QToolButton>("color"));
        QCOMPARE(originOf("color"), "edited");
        clickRow("Plate");
        QCOMPARE(originOf("color"), "inherited");
        QCOMPARE_GT(user_->colorAt(kOnPost).red(), user_->colorAt(kOnPost).green() + 100);
        User::press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(user_->colorAt(kOnPost), plain);
    }

    void opacityAndVisibilityAreEditedAndReset() {
        const QColor solid = user_->colorAt(kOnPost);
        clickRow("Post");
        auto& opacity = user_->find<QDoubleSpinBox>("opacity");
        User::click(opacity);
        User::press(Qt::Key_A, Qt::ControlModifier);
        User::type("30");
        User::press(Qt::Key_Return);
        clickRow("Plate");
        QCOMPARE(opacity.value(), 100);
        QCOMPARE_NE(user_->colorAt(kOnPost), solid);
        clickRow("Post");
        QCOMPARE(opacity.value(), 30);
        User::click(user_->find<QToolButton>("opacity_reset"));
        QCOMPARE(opacity.value(), 100);
        User::click(user_->find<QCheckBox>("visible"));
        QCOMPARE(names(Qt::Unchecked), QStringList{"Post"});
        QCOMPARE(user_->document().undoStack().count(), 3);
    }

    void theInspectorSaysWhereEachValueComesFrom() {
        clickRow("Post");
        const Path path = user_->document().selection().front().path;
        user_->document().edit("Dress", [&](Transaction& transaction) {
            Segment style{.parent = Scene::kLibrary};
            style.attributes.set(Attribute::LineWidth, 3.0);
            const SegmentId post = transaction.scene().content(path.back()).id;
            std::ignore = transaction.apply(SetStyle{post, transaction.add(style).value()});
            std::ignore = transaction.apply(SetAttribute{post, Attribute::Color, Setting{Color::fromHex(0x123456)}});
            std::ignore = transaction.apply(
                SetOverride{path.front(), {path.begin() + 1, path.end()}, Attribute::Selectable, Setting{true}});
            std::ignore =
                transaction.apply(SetAttribute{path.front(), Attribute::EdgeColor, Setting{Color::fromHex(0x654321)}});
            std::ignore = transaction.apply(SetAttribute{path.front(), Attribute::Opacity, Setting{0.5, true}});
        });
        QCOMPARE(originOf("color"), "local");
        QCOMPARE(originOf("line_width"), "style");
        QCOMPARE(originOf("edge_color"), "inherited");
        QCOMPARE(originOf("selectable"), "occurrence");
        QCOMPARE(originOf("opacity"), "locked");
        QCOMPARE(user_->find<QToolButton>("color").text(), "#123456");
        QVERIFY(!user_->find<QDoubleSpinBox>("opacity").isEnabled());
        QCOMPARE(tree().selectionModel()->selectedIndexes(), QModelIndexList{rows().value(2)});
    }
};

WINDOW_TEST_MAIN(PanelsTest)
#include "panels_test.moc"
