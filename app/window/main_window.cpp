#include "app/window/main_window.h"

#include <QApplication>
#include <QDragEnterEvent>
#include <QFileInfo>
#include <QLabel>
#include <QMenu>
#include <QMessageBox>
#include <QMimeData>
#include <QOpenGLWidget>
#include <QPushButton>
#include <QScreen>
#include <QStackedWidget>
#include <QStatusBar>
#include <QTabBar>
#include <QTabWidget>
#include <QToolButton>
#include <QVBoxLayout>
#include <utility>

#include "app/document/qt_values.h"
#include "app/document/requests.h"
#include "app/document/settings.h"
#include "app/panels/facts.h"
#include "app/window/banner.h"
#include "app/window/command_palette.h"
#include "app/window/console.h"
#include "app/window/document_tab.h"
#include "app/window/options_form.h"
#include "app/window/paper_dialogs.h"
#include "app/window/plugins_dialog.h"
#include "app/window/shortcuts_dialog.h"
#include "app/window/space_mouse.h"
#include "app/window/start_page.h"
#include "app/window/theme.h"
#include "app/window/viewport.h"

namespace trammel {
namespace {

constexpr int kMessageTime = 8000;  // milliseconds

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
      console_(new Console(*this, *this)),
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
    addDockWidget(Qt::BottomDockWidgetArea, console_);
    console_->hide();
    connect(console_, &QDockWidget::visibilityChanged, &commands_, &CommandActions::refresh);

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
    console_->disconnect(&commands_);
    tabs_->disconnect(this);
    tabs_->clear();
    while (const DocumentTab* tab = findChild<DocumentTab*>()) delete tab;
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
    return tab != nullptr
               ? CommandContext{this, &tab->view(), &tab->processes(), &tab->saver(), &tab->tour(), &tab->exporter()}
               : CommandContext{this};
}

void MainWindow::showShortcuts() {
    askShortcuts(*this, commands_);
    commands_.followSettings();
}

void MainWindow::resetSettings() {
    if (QMessageBox::question(this, tr("Reset Settings"),
                              tr("Reset all settings, shortcuts and the layout of the window?"),
                              QMessageBox::Reset | QMessageBox::Cancel, QMessageBox::Cancel) != QMessageBox::Reset)
        return;
    const QStringList recent = settings::recentFiles();
    QSettings().clear();
    QSettings().setValue(settings::kRecentFiles, recent);
    commands_.followSettings();
    for (DocumentTab* tab : tabs()) tab->restorePanes();
    setShowsPanels(true);
    applySettings();
}

void MainWindow::tell(const QString& sentence) {
    statusBar()->showMessage(sentence, kMessageTime);
}

void MainWindow::refresh() {
    DocumentTab* tab = currentTab();
    pages_->setCurrentIndex(tab != nullptr ? 1 : 0);
    for (int i = 0; DocumentTab* each : tabs()) {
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

void MainWindow::open(const QStringList& files, const QVariantMap& choices) {
    const bool together = choices["together"].toBool();
    for (qsizetype i = 0; i < (together ? std::min<qsizetype>(1, files.size()) : files.size()); ++i) {
        const WorkerRequest request = requestFor(together ? files : QStringList{files[i]}, choices);
        const QList<DocumentTab*> all = tabs();
        const auto same = std::ranges::find_if(all, [&](DocumentTab* tab) {
            const WorkerRequest& open = tab->document().request();
            return !request.file.empty() && open.file == request.file && open.companions == request.companions &&
                   (choices.empty() || tab->document().report().chord ||
                    (open.unit == request.unit && open.options == request.options));
        });
        tabs_->setCurrentWidget(same != all.end() ? *same : addTab(new DocumentTab(request), tabs_->count()));
        currentTab()->setFocus();
    }
}

// The old tab stays until the new one has opened, so a failure loses nothing.
void MainWindow::reopen(const std::function<void(WorkerRequest& request)>& change) {
    DocumentTab* old = currentTab();
    if (!mayClose(old) || (hasWorkToLose(old->document()) && !mayDiscard(old))) return;
    WorkerRequest request = old->document().request();
    request.tolerance = toleranceOf(settings::kQuality.get());
    change(request);
    const bool keepsSize = request.unit == old->document().request().unit;
    const bool keepsView = keepsSize && request.companions == old->document().request().companions;
    DocumentTab* fresh = addTab(new DocumentTab(request), tabs_->currentIndex() + 1);
    connect(&fresh->document(), &Document::loadFinished, old, [=, this, revision = old->document().scene().revision()] {
        if (keepsSize) carryOver(old->document(), fresh->document());
        if (keepsView) fresh->view().adoptViewpoint(old->view());
        if (revision == old->document().scene().revision()) closeTab(old);
    });
    tabs_->setCurrentWidget(fresh);
    fresh->setFocus();
}

// The new reading stays out of sight until it is whole. It never costs work, and waits while a dialog is up.
void MainWindow::reloadChanged(DocumentTab* old) {
    constexpr std::chrono::milliseconds kLater{500};
    const auto mustWait = [this, old, kLater] {
        const bool isBusy =
            QApplication::activeModalWidget() != nullptr || old->exporter().isRunning() || old->saver().isSaving();
        if (isBusy) QTimer::singleShot(kLater, old, [this, old] { reloadChanged(old); });
        if (isBusy || !old->saver().file().isEmpty()) return true;
        if (!hasWorkToLose(old->document())) return false;
        old->warnings().add(tr("The model has changed on disk. Reloading it drops your dimensions, views and moves."));
        old->warnings().offer(tr("Reload"), [this] { commands_.action("file.reload")->trigger(); });
        return true;
    };
    if (tabs_->indexOf(old) < 0 || mustWait()) return;
    delete old->findChild<DocumentTab*>();
    auto* fresh = new DocumentTab(old->document().request());
    fresh->setParent(old);
    fresh->hide();
    connect(&fresh->document(), &Document::loadFailed, old, [old, fresh](const QString& sentence) {
        old->warnings().add(tr("The model has changed on disk, and is shown as it was. %1").arg(sentence));
        fresh->deleteLater();
    });
    connect(&fresh->document(), &Document::loadFinished, old, [=, this] {
        if (tabs_->indexOf(old) < 0 || mustWait()) return fresh->deleteLater();
        const bool isInFront = currentTab() == old;
        fresh->setParent(nullptr);
        addTab(fresh, tabs_->indexOf(old) + 1);
        carryOver(old->document(), fresh->document());
        fresh->view().adoptViewpoint(old->view());
        if (isInFront) tabs_->setCurrentWidget(fresh);
        if (isInFront) fresh->setFocus();
        closeTab(old);
        refresh();
        tell(tr("%1 has changed on disk, and was reloaded.").arg(fresh->document().title()));
    });
}

// The tab that the steps began from stays until a file has opened. One that holds work, or is busy, stays for good.
void MainWindow::stepInFolder(int steps) {
    DocumentTab* tab = currentTab();
    if (tab != stepping_.from && (tab != stepping_.to || !tab->document().isLoading()))
        stepping_ = {tab, {}, tab->document().filePath()};
    const QStringList files = modelsBeside(stepping_.file);
    const qsizetype index = (files.indexOf(stepping_.file) + steps + files.size()) % files.size();
    tell(tr("Model %1 of %2 in this folder").arg(index + 1).arg(files.size()));
    stepping_.file = files[index];
    const int position = tabs_->currentIndex() + 1;
    DocumentTab* passed = std::exchange(stepping_.to, nullptr);
    const QPointer<DocumentTab> from = stepping_.from;
    if (from.isNull() || stepping_.file != from->document().filePath()) {
        stepping_.to = addTab(new DocumentTab(requestFor({stepping_.file})), position);
        connect(&stepping_.to->document(), &Document::loadFinished, this, [this, from] {
            stepping_ = {};
            if (from && !from->document().hasUnsavedWork() && !from->exporter().isRunning() &&
                !from->saver().isSaving())
                closeTab(from);
        });
    }
    tabs_->setCurrentWidget(stepping_.to ? stepping_.to : from);
    currentTab()->setFocus();
    if (passed != nullptr) closeTab(passed);
}

void MainWindow::loadExtensions() {
    console_->loadExtensions();
}

void MainWindow::runScript(const QString& file) {
    if (currentTab() == nullptr) open({QString()});
    console_->runFile(file);
}

bool MainWindow::showsConsole() const {
    return !console_->isHidden();
}

void MainWindow::setShowsConsole(bool shown) {
    console_->setVisible(shown);
    if (shown) console_->setFocus();
}

void MainWindow::printPage(const vector::Page& page) {
    previewAndPrint(*this, page);
}

void MainWindow::showPlugins() {
    showPluginList(*this);
}

void MainWindow::showImportOptions() {
    editImportOptions(*this);
}

DocumentTab* MainWindow::addTab(DocumentTab* tab, int position) {
    errors_->dismiss();
    Document& document = tab->document();
    tab->setShowsPanels(showsPanels_);
    const int index = tabs_->insertTab(position, tab, literal(document.title()));
    auto* closer = new QToolButton;
    closer->setIcon(themedIcon("close"));
    closer->setAccessibleName(tr("Close %1").arg(document.title()));
    tabs_->tabBar()->setTabButton(index, QTabBar::RightSide, closer);

    connect(closer, &QToolButton::clicked, tab, [this, tab] {
        if (mayClose(tab) && mayDiscard(tab)) closeTab(tab);
    });
    connect(tab, &DocumentTab::cancelWanted, this, [this, tab] { closeTab(tab); });
    connect(tab, &DocumentTab::commandWanted, this, [this](const QString& id) { commands_.action(id)->trigger(); });
    connect(tab, &DocumentTab::contextMenuWanted, &commands_, &CommandActions::showContextMenu);
    const auto noteFile = [this, tab] {
        const bool isRecovered = tab->document().report().chord && tab->saver().file().isEmpty();
        if (!isRecovered && !tab->document().filePath().isEmpty()) settings::noteRecentFile(tab->document().filePath());
        refresh();
    };
    connect(&document, &Document::loadFinished, this, noteFile);
    connect(&tab->saver(), &Saver::saved, this, noteFile);
    connect(&tab->saver(), &Saver::started, this, &MainWindow::refresh);
    connect(&tab->saver(), &Saver::failed, this, &MainWindow::complain);
    connect(&tab->exporter(), &ExportJob::runningChanged, this, &MainWindow::refresh);
    connect(&tab->exporter(), &ExportJob::failed, this, &MainWindow::complain);
    connect(&tab->exporter(), &ExportJob::finished, this,
            [this, tab](const QString& summary, const QStringList& notes) {
                tell(summary);
                if (!notes.empty()) tab->warnings().add(summary + " " + notes.join(' '));
            });
    connect(&tab->watcher(), &SourceWatcher::changed, this, [this, tab] { reloadChanged(tab); });
    connect(&tab->tour(), &Tour::changed, this, &MainWindow::refresh);
    connect(&tab->processes().readings(), &PinnedReadings::changed, &commands_, &CommandActions::refresh);
    connect(&document, &Document::loadFailed, this, [this, tab](const QString& sentence) {
        complain(sentence);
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
    if (mayClose(tab) && mayDiscard(tab)) closeTab(tab);
}

bool MainWindow::mayClose(DocumentTab* tab) {
    if (!tab->exporter().isRunning()) return true;
    QMessageBox box(QMessageBox::NoIcon, tr("Export"),
                    tr("%1 is still being exported. Stop that?").arg(tab->document().title()),
                    QMessageBox::Yes | QMessageBox::No, this);
    box.setTextFormat(Qt::PlainText);
    return box.exec() == QMessageBox::Yes;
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
    listener ? listener(sentence) : errors_->add(sentence);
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
        tell(tr("The mesh quality holds for models opened from now on. F5 reloads this one."));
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
        if (!tab.isNull() && !(mayClose(tab) && mayDiscard(tab))) return event->ignore();
    }
    QSettings().setValue(settings::kWindowGeometry, saveGeometry());
}

}  // namespace trammel
