#include "app/window/main_window.h"

#include <QApplication>
#include <QDragEnterEvent>
#include <QFileInfo>
#include <QLabel>
#include <QMenu>
#include <QMessageBox>
#include <QMimeData>
#include <QOpenGLWidget>
#include <QPointer>
#include <QPushButton>
#include <QScreen>
#include <QStackedWidget>
#include <QStatusBar>
#include <QTabBar>
#include <QTabWidget>
#include <QToolButton>
#include <QVBoxLayout>

#include "app/document/qt_values.h"
#include "app/document/settings.h"
#include "app/panels/facts.h"
#include "app/window/banner.h"
#include "app/window/command_palette.h"
#include "app/window/document_tab.h"
#include "app/window/space_mouse.h"
#include "app/window/start_page.h"
#include "app/window/theme.h"
#include "app/window/viewport.h"
#include "core/system/system.h"

namespace trammel {
namespace {

QStringList localFiles(const QMimeData& dropped) {
    QStringList files;
    for (const QUrl& url : dropped.urls()) {
        if (url.isLocalFile()) files.append(url.toLocalFile());
    }
    return files;
}

// For a tab or a menu, where "&" would mark a shortcut.
QString literal(QString text) {
    return text.replace("&", "&&");
}

}  // namespace

MainWindow::MainWindow()
    : commands_(*this, [this] { return context(); }),
      errors_(new Banner("error")),
      pages_(new QStackedWidget),
      tabs_(new QTabWidget),
      hint_(new QLabel),
      hovered_(plainLabel({})) {
    setWindowIcon(themedIcon("trammel"));
    setAcceptDrops(true);
    tabs_->setDocumentMode(true);
    tabs_->setMovable(true);
    tabs_->tabBar()->setDrawBase(false);
    tabs_->tabBar()->setSelectionBehaviorOnRemove(QTabBar::SelectPreviousTab);
    auto* start = new StartPage(commands_.action("file.open"), commands_.action("file.sample"));
    pages_->addWidget(start);
    pages_->addWidget(tabs_);
    auto* central = new QWidget;
    auto* layout = new QVBoxLayout(central);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->setSpacing(0);
    layout->addWidget(errors_);
    layout->addWidget(pages_, 1);
    setCentralWidget(central);
    // Without an OpenGL widget from the start, Qt would close and reopen the window when the first model comes.
    (new QOpenGLWidget(central))->hide();
    hint_->setProperty("quiet", true);
    hint_->setMinimumWidth(1);  // a long hint must not widen the window
    statusBar()->addWidget(hint_);
    hovered_->setWordWrap(false);
    hovered_->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    statusBar()->addWidget(hovered_, 1);
    statusBar()->setSizeGripEnabled(false);
    addRecentMenu();

    connect(start, &StartPage::fileChosen, this, [this](const QString& file) { open({file}); });
    connect(tabs_, &QTabWidget::currentChanged, this, &MainWindow::refresh);
    connect(new SpaceMouse(this), &SpaceMouse::moved, this, [this](const Gesture& gesture) {
        if (currentTab() != nullptr && isActiveWindow()) currentTab()->processes().offer(gesture);
    });
    resize(QSize(1440, 900).boundedTo(screen()->availableSize() * 0.92));
    restoreGeometry(QSettings().value(settings::kWindowGeometry).toByteArray());
    refresh();
}

MainWindow::~MainWindow() {
    tabs_->disconnect(this);
    tabs_->clear();
    qDeleteAll(findChildren<DocumentTab*>());
}

void MainWindow::addRecentMenu() {
    auto* recent = new QMenu(tr("Open &Recent"), this);
    recent->setObjectName("recentMenu");
    commands_.menu(Menu::File)->insertMenu(commands_.action("file.sample"), recent);
    connect(commands_.menu(Menu::File), &QMenu::aboutToShow, recent, [this, recent] {
        recent->clear();
        for (const QString& file : settings::recentFiles())
            recent->addAction(literal(file), this, [this, file] { open({file}); });
        recent->setEnabled(!recent->isEmpty());
    });
}

DocumentTab* MainWindow::currentTab() const {
    return qobject_cast<DocumentTab*>(tabs_->currentWidget());
}

QList<DocumentTab*> MainWindow::tabs() const {
    QList<DocumentTab*> all;
    for (int i = 0; i < tabs_->count(); ++i) all.append(qobject_cast<DocumentTab*>(tabs_->widget(i)));
    return all;
}

CommandContext MainWindow::context() {
    DocumentTab* tab = currentTab();
    return tab != nullptr ? CommandContext{this, &tab->view(), &tab->processes(), &tab->saver(), &tab->tour()}
                          : CommandContext{this};
}

void MainWindow::refresh() {
    DocumentTab* tab = currentTab();
    pages_->setCurrentIndex(tab != nullptr ? 1 : 0);
    for (int i = 0; DocumentTab * each : tabs()) {
        const Document& document = each->document();
        const QString title = each->saver().isSaving()    ? tr("%1 (saving)")
                              : document.hasUnsavedWork() ? tr("%1 •")
                                                          : QString("%1");
        tabs_->setTabText(i, literal(title.arg(document.title())));
        tabs_->setTabToolTip(i++, plainToolTip(document.filePath()));
    }
    setWindowTitle(tab != nullptr ? tr("%1 — Trammel").arg(tab->document().title()) : tr("Trammel"));
    refreshStatus();
    commands_.refresh();
}

void MainWindow::refreshStatus() {
    DocumentTab* tab = currentTab();
    const bool hovering = tab != nullptr && tab->view().hover();
    QString hint = tab != nullptr ? tab->processes().hint() : QString();
    if (tab != nullptr && tab->view().filter() != Filter::Any) {
        const std::array only{tr("Assemblies only"), tr("Parts only"), tr("Faces only"), tr("Edges only"),
                              tr("Vertices only")};
        hint = tr("%1 (Alt+0 for anything)  ·  %2").arg(only[static_cast<size_t>(tab->view().filter()) - 1], hint);
    }
    hint_->setText(hint);
    hovered_->setText(hovering ? summarize(tab->document(), tab->view().hover()->item, tab->view().hover()->element)
                               : QString());
}

void MainWindow::open(const QStringList& files) {
    for (const QString& given : files) {
        const QString file = QFileInfo(given).absoluteFilePath();
        const QList<DocumentTab*> all = tabs();
        const auto same = std::ranges::find(all, file, [](DocumentTab* tab) { return tab->document().filePath(); });
        tabs_->setCurrentWidget(same != all.end() ? *same : addTab(file, {}, tabs_->count()));
        currentTab()->setFocus();
    }
}

// The old tab stays until the new one has opened, so a failure loses nothing.
void MainWindow::reopen(const QString& encoding) {
    DocumentTab* old = currentTab();
    if (!mayDiscard(old)) return;
    DocumentTab* fresh = addTab(old->document().filePath(), encoding, tabs_->currentIndex() + 1);
    connect(&fresh->document(), &Document::loadFinished, old, [this, old, fresh] {
        fresh->view().adoptViewpoint(old->view());
        closeTab(old);
    });
    tabs_->setCurrentWidget(fresh);
    fresh->setFocus();
}

DocumentTab* MainWindow::addTab(const QString& file, const QString& encoding, int position) {
    errors_->dismiss();
    auto* tab = new DocumentTab(
        {QFile::encodeName(file).toStdString(), toleranceOf(settings::kQuality.get()), encoding.toStdString()});
    Document& document = tab->document();
    tab->setShowsPanels(showsPanels_);
    const int index = tabs_->insertTab(position, tab, literal(document.title()));
    auto* closer = new QToolButton;
    closer->setIcon(themedIcon("close"));
    closer->setAccessibleName(tr("Close %1").arg(document.title()));
    tabs_->tabBar()->setTabButton(index, QTabBar::RightSide, closer);

    connect(closer, &QToolButton::clicked, tab, [this, tab] {
        if (mayDiscard(tab)) closeTab(tab);
    });
    connect(tab, &DocumentTab::cancelWanted, this, [this, tab] { closeTab(tab); });
    connect(tab, &DocumentTab::commandWanted, this, [this](const QString& id) { commands_.action(id)->trigger(); });
    connect(tab, &DocumentTab::contextMenuWanted, &commands_, &CommandActions::showContextMenu);
    const auto noteFile = [this, tab] {
        const bool isRecovered = tab->document().report().chord && tab->saver().file().isEmpty();
        if (!isRecovered) settings::noteRecentFile(tab->document().filePath());
        refresh();
    };
    connect(&document, &Document::loadFinished, this, noteFile);
    connect(&tab->saver(), &Saver::saved, this, noteFile);
    connect(&tab->saver(), &Saver::started, this, &MainWindow::refresh);
    connect(&tab->saver(), &Saver::failed, this, &MainWindow::complain);
    connect(&tab->tour(), &Tour::changed, this, &MainWindow::refresh);
    connect(&tab->processes().readings(), &PinnedReadings::changed, &commands_, &CommandActions::refresh);
    connect(&document, &Document::loadFailed, this, [this, tab](const QString& sentence) {
        errors_->add(sentence);
        closeTab(tab);
    });
    connect(&document, &Document::selectionChanged, this, &MainWindow::refresh);
    connect(&document.undoStack(), &QUndoStack::indexChanged, tab, [this] { refresh(); }, Qt::QueuedConnection);
    connect(&document, &Document::sceneChanged, this, &MainWindow::refresh);
    connect(&tab->grid(), &ViewGrid::stateChanged, this, &MainWindow::refresh);
    connect(&tab->grid(), &ViewGrid::statusChanged, this, &MainWindow::refreshStatus);
    return tab;
}

void MainWindow::closeTab(DocumentTab* tab) {
    tabs_->removeTab(tabs_->indexOf(tab));
    tab->deleteLater();
}

void MainWindow::closeDocument() {
    DocumentTab* tab = currentTab();
    if (mayDiscard(tab)) closeTab(tab);
}

bool MainWindow::mayDiscard(DocumentTab* tab) {
    const auto finishSaving = [tab] {
        while (tab->saver().isSaving())
            QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents | QEventLoop::ExcludeUserInputEvents);
    };
    tab->tour().stop();
    finishSaving();
    if (!tab->document().hasUnsavedWork()) return true;
    tabs_->setCurrentWidget(tab);
    QMessageBox box(QMessageBox::NoIcon, tr("Unsaved Work"), tr("Save your review of %1?").arg(tab->document().title()),
                    QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel, this);
    box.setTextFormat(Qt::PlainText);
    box.button(QMessageBox::Discard)->setText(tr("&Don't Save"));
    const int answer = box.exec();
    if (answer != QMessageBox::Save) return answer == QMessageBox::Discard;
    commands_.action("file.save")->trigger();
    finishSaving();
    return !tab->document().hasUnsavedWork();
}

int MainWindow::viewCount() const {
    return currentTab()->grid().count();
}

void MainWindow::setViewCount(int count) {
    currentTab()->grid().setCount(count);
}

QImage MainWindow::takePicture(const PictureSize& size) {
    QApplication::setOverrideCursor(Qt::WaitCursor);
    const Result<QImage> picture = currentTab()->grid().active().viewport->takePicture(size.width, size.isTransparent);
    QApplication::restoreOverrideCursor();
    if (!picture) complain(tr("Cannot make the picture: %1.").arg(toQString(picture.error().message)));
    return picture.value_or(QImage());
}

void MainWindow::complain(const QString& sentence) {
    errors_->add(sentence);
    refresh();
}

void MainWindow::stepDocument(int steps) {
    tabs_->setCurrentIndex((tabs_->currentIndex() + steps + tabs_->count()) % tabs_->count());
}

void MainWindow::applySettings() {
    applyTheme();
    for (DocumentTab* tab : tabs()) tab->grid().followSettings();
    if (currentTab() != nullptr &&
        currentTab()->document().request().tolerance.chord != toleranceOf(settings::kQuality.get()).chord) {
        constexpr int kMilliseconds = 8000;
        statusBar()->showMessage(tr("The mesh quality holds for models opened from now on. F5 reloads this one."),
                                 kMilliseconds);
    }
}

void MainWindow::showPalette() {
    new CommandPalette(commands_.actions(), this);
}

void MainWindow::showAbout() {
    QMessageBox::about(this, tr("About Trammel"),
                       tr("Trammel %1, a CAD viewer under the MIT licence.\nIt builds on Qt, Open CASCADE Technology, "
                          "assimp and FreeType.")
                           .arg(TRAMMEL_VERSION));
}

void MainWindow::focusSearch() {
    setShowsPanels(true);
    currentTab()->focusSearch();
}

void MainWindow::setShowsPanels(bool shown) {
    showsPanels_ = shown;
    for (DocumentTab* tab : tabs()) tab->setShowsPanels(shown);
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
    if (!localFiles(*event->mimeData()).empty()) event->acceptProposedAction();
}

// Always as a copy: after a move, the file manager would delete the file.
void MainWindow::dropEvent(QDropEvent* event) {
    open(localFiles(*event->mimeData()));
    event->setDropAction(Qt::CopyAction);
    event->accept();
}

void MainWindow::closeEvent(QCloseEvent* event) {
    // A tab whose file fails to open may go while a question is up.
    const QList<DocumentTab*> all = tabs();
    for (const QPointer<DocumentTab>& tab : QList<QPointer<DocumentTab>>(all.begin(), all.end())) {
        if (!tab.isNull() && !mayDiscard(tab)) return event->ignore();
    }
    QSettings().setValue(settings::kWindowGeometry, saveGeometry());
}

int runWindow(const char* program, const std::vector<std::string>& files) {
    if (!hasDisplay()) {
        fmt::print(stderr, "There is no display to open a window on. “trammel info” and “trammel render” need none.\n");
        return 1;
    }
    Viewport::requestOpenGl();
    std::string name = program;
    std::array<char*, 2> arguments{name.data(), nullptr};
    int count = 1;
    const QApplication application(count, arguments.data());
    QApplication::setOrganizationName("trammel");
    QApplication::setApplicationName("trammel");
    applyTheme();
    MainWindow window;
    window.recover();
    for (const std::string& file : files) window.open({QFile::decodeName(file.c_str())});
    window.show();
    return QApplication::exec();
}

}  // namespace trammel
