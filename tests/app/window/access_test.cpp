// On a small screen and in each language, all is whole, has a name for a screen reader, and takes the keyboard.
#include <QAbstractButton>
#include <QAbstractItemView>
#include <QAbstractSpinBox>
#include <QAccessible>
#include <QComboBox>
#include <QDialog>
#include <QLabel>
#include <QLineEdit>
#include <QScrollArea>
#include <QSlider>
#include <QToolButton>

#include "app/window/startup.h"
#include "tests/app/window/workpiece_user.h"

using namespace trammel;
using namespace trammel::test;

namespace {

// What a desktop's bars and the window's title leave of 1366 × 768.
constexpr QSize kRoom(1366, 690);

template <class... Types>
bool isOneOf(const QObject* object) {
    return (... || (qobject_cast<const Types*>(object) != nullptr));
}

bool isInput(const QWidget& widget) {
    const bool isPartOfAnother = isOneOf<QAbstractSpinBox, QComboBox, QLineEdit, QAbstractItemView>(widget.parent());
    return !isPartOfAnother &&
           isOneOf<QAbstractButton, QAbstractSpinBox, QAbstractItemView, QComboBox, QLineEdit, QSlider, Viewport>(
               &widget);
}

// A combo box reads out its choice, and is named by its label.
bool isNamed(QWidget& widget) {
    const QAccessibleInterface* reader = QAccessible::queryAccessibleInterface(&widget);
    if (!widget.accessibleName().isEmpty() || !reader->relations(QAccessible::Label).empty()) return true;
    return !isOneOf<QComboBox>(&widget) && !reader->text(QAccessible::Name).isEmpty();
}

// A tool button stands for a command, which the menus have too.
bool takesKeys(const QWidget& widget) {
    return (widget.focusPolicy() & Qt::TabFocus) != 0 || isOneOf<QToolButton>(&widget);
}

bool isClipped(const QWidget& widget) {
    if (const auto* area = qobject_cast<const QScrollArea*>(&widget))
        return area->widget() != nullptr && area->widget()->width() > area->viewport()->width();
    if (const auto* label = qobject_cast<const QLabel*>(&widget)) {
        return !label->text().isEmpty() && (label->width() < label->minimumSizeHint().width() ||
                                            label->height() < label->heightForWidth(label->width()));
    }
    return isOneOf<QAbstractButton>(&widget) &&
           (widget.objectName() == "qt_toolbar_ext_button" ||
            (!isOneOf<QToolButton>(&widget) && widget.width() < widget.sizeHint().width()));
}

QStringList presentFaults(QWidget& window, const QString& occasion) {
    QStringList faults;
    if (window.size().boundedTo(kRoom) != window.size()) faults << occasion + ": too large";
    for (QWidget* widget : window.findChildren<QWidget*>()) {
        if (!widget->isVisible() || widget->window() != &window) continue;
        const QString which = QString("%1: %2 %3 “%4” ")
                                  .arg(occasion, widget->metaObject()->className(), widget->objectName(),
                                       widget->property("text").toString());
        if (isInput(*widget) && !isNamed(*widget)) faults << which + "has no name";
        if (isInput(*widget) && !takesKeys(*widget)) faults << which + "takes no keys";
        if (isClipped(*widget)) faults << which + "is clipped";
    }
    return faults;
}

// Layouts take several turns of the event loop to settle.
QStringList faultsOf(QWidget& window, const QString& occasion) {
    constexpr int kMostTurns = 25;
    QStringList faults;
    for (int turn = 0; turn < 3 || (!faults.empty() && turn < kMostTurns); ++turn) {
        QTest::qWait(10);
        faults = presentFaults(window, occasion);
    }
    return faults;
}

}  // namespace

class AccessTest : public QObject {
    Q_OBJECT

private slots:
    void panelsAndDialogsAreWholeNamedAndReachable_data() {
        QTest::addColumn<QString>("language");
        for (const char* language : {"en", "de", "fr", "ru", "zh_CN"}) QTest::newRow(language) << language;
    }

    void panelsAndDialogsAreWholeNamedAndReachable() {
        QFETCH(QString, language);
        settings::kLanguage.set(language.toStdString());
        applyLanguage();
        WorkpieceUser user;
        user.window().resize(kRoom);
        user.waitUntilStill();
        QStringList faults = faultsOf(user.window(), "model");
        user.clickAt(kOnTop);
        faults << faultsOf(user.window(), "face");
        Workspace& workspace = user.window();
        for (const Command& command : workspace.commands().commands()) {
            if (!command.parameters.empty() || !(command.id.startsWith("tool.") || command.id.startsWith("study.")))
                continue;
            std::ignore = workspace.commands().run(command.id, workspace.context());
            faults << faultsOf(user.window(), command.id);
            user.tab().processes().endTool();
        }
        for (const char* id : {"settings.shortcuts", "settings.import", "settings.plugins", "file.export_drawing",
                               "file.save_picture", "file.open", "file.export"}) {
            user.onNextDialog([&](QWidget& dialog) {
                faults << faultsOf(dialog, id);
                qobject_cast<QDialog*>(&dialog)->reject();
            });
            auto* action = user.window().findChild<QAction*>(id);
            QVERIFY2(action != nullptr, id);
            action->trigger();
        }
        user.document().undoStack().setClean();
        user.window().closeDocument();
        faults << faultsOf(user.window(), "start");
        for (const QString& fault : faults) qInfo("%s", qPrintable(fault));
        QVERIFY(faults.empty());
    }
};

WINDOW_TEST_MAIN(AccessTest)
#include "access_test.moc"
