// What a user waits for in the real window: each time is from the input until the window has been painted.
#include <QApplication>
#include <QLineEdit>
#include <QSettings>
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

Result<> withModel(const Call& call, const std::function<void(MainWindow&)>& measure) {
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
    measure(window);
    return {};
}

void timeActions(const Call& call, MainWindow& window) {
    Document& document = window.currentTab()->document();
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
}

// A command is done when the program falls idle. Its stall is the longest time in which the window took no input.
void timeCommand(MainWindow& window, const QString& id, const QVariantMap& arguments) {
    constexpr double kQuietSeconds = 0.15;
    constexpr double kPatience = 30;
    Workspace& workspace = window;
    Stopwatch watch;
    if (!workspace.commands().run(id, workspace.context(), arguments)) return;
    double total = watch.lap();
    double stall = total;
    double quiet = 0;
    while (quiet < kQuietSeconds && total < kPatience) {
        const std::clock_t before = std::clock();
        QTest::qWait(10);
        const double passed = watch.lap();
        const bool isBusy = static_cast<double>(std::clock() - before) > 0.3 * passed * CLOCKS_PER_SEC ||
                            window.currentTab()->exporter().isRunning() || window.currentTab()->saver().isSaving();
        total += passed;
        quiet = isBusy ? 0 : quiet + passed;
        stall = std::max(stall, passed);
    }
    fmt::print("\n\"{}\":{{\"done_s\":{:.2f},\"stall_s\":{:.2f}}},", id.toStdString(), total - quiet, stall);
    std::fflush(stdout);
}

// Each from the same state, with a part selected. Studies and files are of the whole model.
void timeCommands(const Call& call, MainWindow& window) {
    const QTemporaryDir folder;
    std::vector<std::pair<QString, QVariantMap>> calls;
    const QRegularExpression wanted(call.only.c_str());
    for (const Command& command : static_cast<Workspace&>(window).commands().commands()) {
        if (command.parameters.empty() && command.menu >= Menu::Edit && command.menu <= Menu::Display)
            calls.emplace_back(command.id, QVariantMap());
    }
    for (const auto& [id, name] : {std::pair("file.save", "a.trammel"),
                                   {"file.export", "a.glb"},
                                   {"file.export_drawing", "a.pdf"},
                                   {"file.export_report", "b.pdf"},
                                   {"file.save_picture", "a.png"}})
        calls.emplace_back(id, QVariantMap{{"file", folder.filePath(name)}, {"size", QVariantMap{{"width", 1920}}}});
    DocumentTab& tab = *window.currentTab();
    Document& document = tab.document();
    const Timer timer(window);
    const DrawStyle style = tab.view().style();
    const Camera camera = tab.view().camera();
    for (const auto& [id, arguments] : calls) {
        if (!id.contains(wanted)) continue;
        document.select({{document.snapshot()->pathOf(document.snapshot()->partOf(document.snapshot()->size() - 1))}});
        if (id.startsWith("study.") || id.startsWith("file.")) document.select({});
        timer.rest();
        timeCommand(window, id, arguments);
        tab.exporter().cancel();
        tab.processes().endTool();
        window.setViewCount(1);
        document.undoStack().setIndex(1);
        QSettings().clear();
        tab.view().followSettings();
        tab.view().setStyle(style);
        tab.view().setStereo({});
        tab.view().setFilter(Filter::Any);
        tab.view().setRoot(0);
        tab.view().moveCamera(camera);
    }
}

}  // namespace

Result<> runWindow(const Call& call) {
    return withModel(call, std::bind_front(timeActions, call));
}

Result<> runCommands(const Call& call) {
    return withModel(call, std::bind_front(timeCommands, call));
}

}  // namespace trammel::bench
