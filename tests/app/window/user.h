// A main window, and the hands and eyes of someone in front of it. Mouse and keys go through the window system's side
// of Qt, so they meet the same routing, focus and shortcuts as real ones. What cannot be done throws.
#pragma once

#include <QApplication>
#include <QTest>

#include "app/window/document_tab.h"
#include "app/window/main_window.h"
#include "app/window/viewport.h"
#include "tests/support/checks.h"
#include "tests/support/scratch_folder.h"

namespace trammel::test {

// A plate with a post and a block on it, and a point well inside the top of each.
inline constexpr Vec3 kOnPlate{50, 12, 10};
inline constexpr Vec3 kOnPost{20, 40, 50};
inline constexpr Vec3 kOnBlock{80, 40, 30};
std::string benchObj();

// Its limit is only there to end a test that fails.
bool eventually(const std::function<bool()>& condition);

class User {
public:
    // With the settings of a first run.
    User();

    MainWindow& window() { return window_; }
    DocumentTab& tab() const;
    Document& document() const { return tab().document(); }
    View& view() const { return tab().view(); }

    // The one of that type and name that is in sight, or null.
    template <class Widget>
    Widget* sees(const QString& name = {}) const {
        for (Widget* widget : window_.findChildren<Widget*>(name)) {
            if (widget->isVisible()) return widget;
        }
        return nullptr;
    }

    // Waits for it to come into sight.
    template <class Widget>
    Widget& find(const QString& name = {}) const {
        waitFor([&] { return sees<Widget>(name) != nullptr; }, qPrintable(Widget::staticMetaObject.className() + name));
        return *sees<Widget>(name);
    }

    // The texts of the labels in sight within a widget, a line each.
    static std::string read(const QWidget& widget);

    // Empty while no such banner shows.
    std::string banner(const QString& kind) const;

    // What the inspector says beside a label.
    QString fact(const QString& label) const;

    // What the tool's panel says beside a label; empty until it has caught up.
    QString reading(const QString& label) const;

    // In the tool's panel.
    void push(const QString& button) const;
    void enter(const QString& field, const QString& text) const;
    void choose(const QString& choice, const QString& option) const;

    QString hint() const { return tab().processes().hint(); }
    QStringList tabTitles() const;
    QStringList selectedNames() const;

    QString write(std::string_view name, std::string_view bytes) const;
    void open(const QString& file);
    std::filesystem::path pathOf(std::string_view name) const { return folder_ / name; }
    void openBench() { open(write("bench.obj", benchObj())); }
    void waitUntilLoaded() const;
    void waitUntilStill() const;

    // Places in the 3D view.
    QPoint pixelOf(const Vec3& point) const;
    QImage picture() const;
    QColor colorAt(const Vec3& point) const { return picture().pixelColor(pixelOf(point)); }
    void hover(QPoint pixel, Qt::KeyboardModifiers modifiers = {});
    void clickAt(const Vec3& point, Qt::KeyboardModifiers modifiers = {}) {
        clickView(pixelOf(point), Qt::LeftButton, modifiers);
    }
    void hold(Qt::MouseButton button, QPoint pixel, Qt::KeyboardModifiers modifiers = {});
    void letGo(Qt::MouseButton button, QPoint pixel);
    void clickView(QPoint pixel, Qt::MouseButton button = Qt::LeftButton, Qt::KeyboardModifiers modifiers = {});
    void doubleClickView(QPoint pixel);
    void drag(QPoint from, QPoint to, Qt::MouseButton button = Qt::LeftButton, Qt::KeyboardModifiers modifiers = {});
    void scroll(QPoint pixel, int notches, Qt::KeyboardModifiers modifiers = {});

    // At its middle, unless a place in it is given.
    static void click(const QWidget& widget, std::optional<QPoint> place = {}, Qt::KeyboardModifiers modifiers = {});
    static void press(Qt::Key key, Qt::KeyboardModifiers modifiers = {});
    static void type(const QString& text);

    // Through the command palette.
    void runCommand(const QString& words);

    // Has `answer` called on the next modal dialog, from within that dialog's own event loop.
    void onNextDialog(const std::function<void(QWidget& dialog)>& answer);

private:
    static void waitFor(const std::function<bool()>& condition, const std::string& what);
    QPoint inWindow(QPoint pixel) const;

    ScratchFolder folder_;
    MainWindow window_;
};

// Runs the tests of an object in an application that is set up as Trammel's is.
int runWindowTests(int argc, char** argv, const std::function<std::unique_ptr<QObject>()>& makeTests);

}  // namespace trammel::test

// NOLINTBEGIN(bugprone-macro-parentheses): it defines a function, not an expression
#define WINDOW_TEST_MAIN(Class)                                                                     \
    int main(int argc, char** argv) {                                                               \
        return trammel::test::runWindowTests(argc, argv, [] { return std::make_unique<Class>(); }); \
    }
// NOLINTEND(bugprone-macro-parentheses)

#define VERIFY_EVENTUALLY(condition) QVERIFY2(trammel::test::eventually([&] { return (condition); }), #condition)
