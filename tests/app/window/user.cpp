#include "tests/app/window/user.h"

#include <QAbstractButton>
#include <QComboBox>
#include <QDoubleSpinBox>
#include <QLabel>
#include <QTabBar>
#include <QWheelEvent>

#include "app/document/qt_values.h"
#include "app/document/settings.h"
#include "app/panels/inspector.h"
#include "app/panels/tool_panel.h"
#include "app/window/banner.h"
#include "app/window/command_palette.h"
#include "app/window/theme.h"
#include "tests/support/scenes.h"

namespace trammel::test {
namespace {

QWindow* keyboardTarget() {
    const QWidget* popup = QApplication::activePopupWidget();
    return popup != nullptr ? popup->windowHandle() : QGuiApplication::focusWindow();
}

}  // namespace

std::string benchObj() {
    const std::array bodies{std::pair("Plate", Box{{0, 0, 0}, {100, 60, 10}}),
                            std::pair("Post", Box{{10, 30, 11}, {30, 50, 50}}),
                            std::pair("<b>Block</b>", Box{{70, 30, 11}, {90, 50, 30}})};
    std::string text;
    uint32_t first = 1;
    for (const auto& [name, box] : bodies) {
        text += fmt::format("g {}\n", name);
        for (int i = 0; i < 8; ++i)
            text += fmt::format("v {} {} {}\n", box.corner(i).x, box.corner(i).y, box.corner(i).z);
        for (const Triangle& t : boxMesh(box).triangles)
            text += fmt::format("f {} {} {}\n", first + t.x, first + t.y, first + t.z);
        first += 8;
    }
    return text;
}

bool eventually(const std::function<bool()>& condition) {
    constexpr int kMilliseconds = 90'000;
    return QTest::qWaitFor(condition, kMilliseconds);
}

User::User() {
    QSettings().clear();
    applyTheme();
    window_.resize(1200, 760);
    window_.show();
    window_.activateWindow();
    waitFor([this] { return window_.windowHandle()->isExposed() && window_.isActiveWindow(); }, "the window");
}

void User::waitFor(const std::function<bool()>& condition, const std::string& what) {
    if (!eventually(condition)) throw std::runtime_error("Waited in vain for " + what);
}

DocumentTab& User::tab() const {
    if (window_.currentTab() == nullptr) throw std::runtime_error("No document is open. " + banner("error"));
    return *window_.currentTab();
}

std::string User::read(const QWidget& widget) {
    std::string text;
    for (const QLabel* label : widget.findChildren<QLabel*>()) {
        if (label->isVisible()) text += label->text().toStdString() + '\n';
    }
    return text;
}

std::string User::banner(const QString& kind) const {
    const auto* shown = sees<Banner>(kind);
    return shown != nullptr ? read(*shown) : "";
}

QString User::fact(const QString& label) const {
    for (const QLabel* value : find<Inspector>().findChildren<QLabel*>()) {
        if (value->accessibleName() == label) return value->text();
    }
    return {};
}

QString User::reading(const QString& label) const {
    for (const QLabel* value : find<ToolPanel>().findChildren<QLabel*>()) {
        if (value->accessibleName() == label) return value->text();
    }
    return {};
}

void User::push(const QString& button) const {
    waitFor([&] { return find<QAbstractButton>(button).isEnabled(); }, button.toStdString());
    QCoreApplication::processEvents();
    click(find<QAbstractButton>(button), QPoint(8, 8));
    QCoreApplication::processEvents();
}

void User::enter(const QString& field, const QString& text) const {
    QCoreApplication::processEvents();
    click(find<QDoubleSpinBox>(field));
    QCoreApplication::processEvents();
    type(text);
    press(Qt::Key_Return);
}

void User::choose(const QString& choice, const QString& option) const {
    QCoreApplication::processEvents();
    auto& box = find<QComboBox>(choice);
    box.setCurrentText(option);
    emit box.activated(box.currentIndex());
}

QStringList User::tabTitles() const {
    QStringList titles;
    const auto* bar = window_.findChild<QTabBar*>();
    for (int i = 0; i < bar->count(); ++i) titles.append(bar->tabText(i));
    return titles;
}

QStringList User::selectedNames() const {
    QStringList names;
    for (const Selected& selected : document().selection())
        names.append(toQString(document().scene().displayName(selected.path.back())));
    return names;
}

QString User::write(std::string_view name, std::string_view bytes) const {
    return QFile::decodeName(folder_.write(name, bytes).c_str());
}

void User::open(const QString& file) {
    window_.open({file});
    waitUntilLoaded();
}

void User::waitUntilLoaded() const {
    waitFor([this] { return !document().isLoading() && !document().isIndexing(); }, "the model");
    // The view grows into the place of the progress bar.
    QCoreApplication::processEvents();
    waitUntilStill();
}

void User::waitUntilStill() const {
    waitFor([this] { return find<Viewport>().isValid() && !view().isMoving(); }, "the camera to stop");
}

QPoint User::pixelOf(const Vec3& point) const {
    const Vec2 pixel = view().camera().project(point);
    return QPointF(pixel.x, pixel.y).toPoint();
}

QPoint User::inWindow(QPoint pixel) const {
    return tab().grid().active().viewport->mapTo(&window_, pixel);
}

QImage User::picture() const {
    Viewport& viewport = *tab().grid().active().viewport;
    viewport.repaint();
    waitFor([&] { return viewport.isFinished(); }, "the finished picture");
    return viewport.grabFramebuffer().scaled(viewport.size());
}

void User::hover(QPoint pixel, Qt::KeyboardModifiers modifiers) {
    QTest::mouseEvent(QTest::MouseMove, window_.windowHandle(), Qt::NoButton, modifiers, inWindow(pixel));
}

void User::hold(Qt::MouseButton button, QPoint pixel, Qt::KeyboardModifiers modifiers) {
    hover(pixel, modifiers);
    QTest::mousePress(window_.windowHandle(), button, modifiers, inWindow(pixel));
}

void User::letGo(Qt::MouseButton button, QPoint pixel) {
    hover(pixel);
    QTest::mouseRelease(window_.windowHandle(), button, {}, inWindow(pixel));
}

void User::clickView(QPoint pixel, Qt::MouseButton button, Qt::KeyboardModifiers modifiers) {
    hover(pixel);
    QTest::mouseClick(window_.windowHandle(), button, modifiers, inWindow(pixel));
}

void User::doubleClickView(QPoint pixel) {
    hover(pixel);
    QTest::mouseDClick(window_.windowHandle(), Qt::LeftButton, {}, inWindow(pixel));
}

void User::drag(QPoint from, QPoint to, Qt::MouseButton button, Qt::KeyboardModifiers modifiers) {
    constexpr int kSteps = 4;
    hold(button, from, modifiers);
    for (int step = 1; step <= kSteps; ++step) hover(from + (to - from) * step / kSteps);
    QTest::mouseRelease(window_.windowHandle(), button, modifiers, inWindow(to));
    waitUntilStill();
}

void User::scroll(QPoint pixel, int notches, Qt::KeyboardModifiers modifiers) {
    const QPoint place = inWindow(pixel);
    QWheelEvent event(place, window_.mapToGlobal(place), {}, {0, notches * QWheelEvent::DefaultDeltasPerStep}, {},
                      modifiers, Qt::NoScrollPhase, false);
    QCoreApplication::sendEvent(window_.windowHandle(), &event);
}

void User::click(const QWidget& widget, std::optional<QPoint> place, Qt::KeyboardModifiers modifiers) {
    // A widget that has just come or gone moves its neighbours only when the layout is next done.
    QCoreApplication::sendPostedEvents(nullptr, QEvent::LayoutRequest);
    const QPoint point = widget.mapTo(widget.window(), place.value_or(widget.rect().center()));
    QWindow* window = widget.window()->windowHandle();
    QTest::mouseMove(window, point);
    QTest::mouseClick(window, Qt::LeftButton, modifiers, point);
}

void User::press(Qt::Key key, Qt::KeyboardModifiers modifiers) {
    waitFor(keyboardTarget, "the keyboard's focus");
    QTest::keyClick(keyboardTarget(), key, modifiers);
}

void User::type(const QString& text) {
    waitFor(keyboardTarget, "the keyboard's focus");
    for (const char character : text.toLatin1()) QTest::keyClick(keyboardTarget(), character);
}

void User::runCommand(const QString& words) {
    press(Qt::Key_K, Qt::ControlModifier);
    find<CommandPalette>();
    type(words);
    press(Qt::Key_Return);
    QCoreApplication::processEvents();
}

void User::onNextDialog(const std::function<void(QWidget& dialog)>& answer) {
    auto* timer = new QTimer(&window_);
    QObject::connect(timer, &QTimer::timeout, timer, [this, timer, answer] {
        QWidget* dialog = QApplication::activeModalWidget();
        if (dialog == nullptr) return;
        // There is no window manager to hand the focus over, or back.
        dialog->activateWindow();
        if (QGuiApplication::focusWindow() != dialog->windowHandle()) return;
        timer->stop();
        answer(*dialog);
        if (dialog->isVisible()) dialog->close();  // so that the test fails, and does not hang
        window_.activateWindow();
    });
    timer->start(std::chrono::milliseconds(10));
}

int runWindowTests(int argc, char** argv, const std::function<std::unique_ptr<QObject>()>& makeTests) {
    const ScratchFolder home;
    qputenv("XDG_CONFIG_HOME", (home / "config").c_str());
    qputenv("XDG_DATA_HOME", (home / "data").c_str());
    qputenv("TRAMMEL_PLUGIN_PATH", FAULTY_PLUGIN_FOLDER);
    Viewport::requestOpenGl();
    QApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
    const QApplication application(argc, argv);
    QApplication::setOrganizationName("trammel");
    QLocale::setDefault(QLocale(QLocale::English));
    return QTest::qExec(makeTests().get(), argc, argv);
}

}  // namespace trammel::test
