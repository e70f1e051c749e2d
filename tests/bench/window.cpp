// What a user waits for in the real window: each time is from the input until the window has been painted.
#include <QApplication>
#include <QLineEdit>
#include <QTemporaryDir>
#include <QTest>

#include "app/window/document_tab.h"
#include "app/window/main_window.h"
#include "app/window/theme.h"
#include "tests/bench/bench.h"

namespace trammel::bench {
namespace {

class Timer {
public:
    explicit Timer(MainWindow& window) : window_(window), viewport_(*window.currentTab()->grid().active().viewport) {}

    QPoint middle() const { return viewport_.mapTo(&window_, viewport_.rect().center()); }

    double rest() const {
        Stopwatch watch;
        QCoreApplication::processEvents();
        std::ignore = QTest::qWaitFor(
            [&] { return viewport_.isFinished() && !window_.currentTab()->view().isMoving(); }, 600'000);
        return watch.lap();
    }

    double millisecondsOf(const std::function<void()>& input) const {
        Stopwatch watch;
        std::optional<double> painted;
        const QObject scope;
        QObject::connect(&viewport_, &QOpenGLWidget::frameSwapped, &scope,
                         [&] { painted = painted ? painted : watch.lap(); });
        input();
        QCoreApplication::sendPostedEvents();
        return 1e3 * (painted ? *painted : watch.lap());
    }

    void print(const char* name, const std::function<void()>& input) const {
        rest();
        fmt::print("\"{}\":{:.1f},", name, millisecondsOf(input));
    }

    void printDrag(const char* name, QPoint from, int steps) const {
        rest();
        std::vector<double> times;
        QTest::mousePress(window_.windowHandle(), Qt::LeftButton, {}, from);
        for (int i = 1; i <= steps; ++i)
            times.push_back(millisecondsOf([&] { QTest::mouseMove(window_.windowHandle(), from + QPoint(5 * i, 0)); }));
        QTest::mouseRelease(window_.windowHandle(), Qt::LeftButton, {}, from + QPoint(5 * steps, 0));
        fmt::print(R"("{0}_ms":{1:.1f},"{0}_p95_ms":{2:.1f},)", name, quantile(times, 0.5), quantile(times, 0.95));
    }

private:
    MainWindow& window_;
    Viewport& viewport_;
};

}  // namespace

Result<> runWindow(const Call& call) {
    const QTemporaryDir home;
    for (const char* variable : {"XDG_CONFIG_HOME", "XDG_DATA_HOME"}) qputenv(variable, home.path().toLocal8Bit());
    Viewport::requestOpenGl();
    int count = 0;
    const QApplication application(count, nullptr);
    QApplication::setOrganizationName("trammel");
    applyTheme();
    MainWindow window;
    window.resize(1440, 900);
    window.show();
    window.activateWindow();
    window.open({call.file.c_str()});
    std::ignore = QTest::qWaitFor(
        [&] { return window.currentTab() == nullptr || !window.currentTab()->document().isLoading(); }, 600'000);
    if (window.currentTab() == nullptr) return fail("The model did not open.");
    Document& document = window.currentTab()->document();
    const SnapshotPtr single = document.snapshot();
    document.edit("Tile", [&](Transaction& transaction) { tile(transaction, *single, call.grid); });
    document.undoStack().setClean();
    window.currentTab()->view().fitAll();

    const Timer timer(window);
    QWindow* input = window.windowHandle();
    timer.printDrag("orbit", timer.middle() - QPoint(250, 330), 100);
    if (!call.picture.empty()) window.grab().save(call.picture.c_str());
    fmt::print("\"finish_s\":{:.2f},", timer.rest());
    std::vector<double> hovers;
    hovers.reserve(40);
    for (int i = 0; i < 40; ++i)
        hovers.push_back(timer.millisecondsOf([&] { QTest::mouseMove(input, timer.middle() + QPoint(3 * i, i)); }));
    fmt::print(R"("hover_ms":{:.1f},"hover_worst_ms":{:.1f},)", quantile(hovers, 0.5), quantile(hovers, 1));
    timer.print("select_all_ms", [&] { QTest::keyClick(input, Qt::Key_A, Qt::ControlModifier); });
    document.select({{document.snapshot()->pathOf(std::min(2U, document.snapshot()->size() - 1))}});
    timer.print("hide_ms", [&] { QTest::keyClick(input, Qt::Key_H); });
    timer.print("search_ms", [&] { window.findChild<QLineEdit*>("search")->setText("o"); });
    return {};
}

}  // namespace trammel::bench
