// The main window: a tab for each document, or the start page.
#pragma once

#include <QMainWindow>
#include <QPointer>

#include "app/window/command_actions.h"

class QLabel;
class QStackedWidget;
class QTabWidget;

namespace trammel {

class Banner;
class Console;
class DocumentTab;

class MainWindow : public QMainWindow, public Workspace {
    Q_OBJECT

public:
    MainWindow();
    ~MainWindow() override;

    // Null on the start page.
    DocumentTab* currentTab() const;

    // Opens the unsaved work that a crash has left.
    void recover() { open(Saver::orphans()); }

    // Runs the scripts in the user's folder of extensions.
    void loadExtensions();

    CommandContext context() override;
    const CommandTable& commands() const override { return commands_.table(); }
    void addCommand(Command command) override { commands_.add(std::move(command)); }
    void runScript(const QString& file) override;
    bool showsConsole() const override;
    void setShowsConsole(bool shown) override;
    void open(const QStringList& files) { open(files, {}); }
    void open(const QStringList& files, const QVariantMap& choices) override;
    void reopen(const std::function<void(WorkerRequest& request)>& change) override;
    void stepInFolder(int steps) override;
    void showPlugins() override;
    void showShortcuts() override;
    void resetSettings() override;
    void tell(const QString& sentence) override;
    void showImportOptions() override;
    void closeDocument() override;
    void stepDocument(int steps) override;
    void applySettings() override;
    void showPalette() override;
    void showAbout() override;
    void printPage(const vector::Page& page) override;
    void focusSearch() override;
    bool showsPanels() const override { return showsPanels_; }
    void setShowsPanels(bool shown) override;
    int viewCount() const override;
    void setViewCount(int count) override;
    QImage takePicture(const PictureSize& size) override;
    void complain(const QString& sentence) override;
    void quit() override { close(); }

protected:
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;
    void closeEvent(QCloseEvent* event) override;

private:
    QList<DocumentTab*> tabs() const;
    DocumentTab* addTab(DocumentTab* tab, int position);
    void reloadChanged(DocumentTab* old);
    bool mayClose(DocumentTab* tab);
    void closeTab(DocumentTab* tab);
    bool mayDiscard(DocumentTab* tab);
    void addRecentMenu();
    void refresh();
    void refreshStatus();

    CommandActions commands_;
    Banner* errors_;
    QStackedWidget* pages_;
    QTabWidget* tabs_;
    Console* console_;
    QLabel* hint_;
    QLabel* hovered_;
    bool showsPanels_ = true;

    struct Stepping {
        QPointer<DocumentTab> from;
        QPointer<DocumentTab> to;
        QString file;  // the last that was tried, so that one which fails to open can be passed
    } stepping_;
};

}  // namespace trammel
