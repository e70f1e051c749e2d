// The main window: a tab for each document, or the start page.
#pragma once

#include <QMainWindow>

#include "app/window/command_actions.h"

class QLabel;
class QStackedWidget;
class QTabWidget;

namespace trammel {

class Banner;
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

    void open(const QStringList& files) override;
    void reopen(const QString& encoding) override;
    void closeDocument() override;
    void stepDocument(int steps) override;
    void applySettings() override;
    void showPalette() override;
    void showAbout() override;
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
    CommandContext context();
    QList<DocumentTab*> tabs() const;
    DocumentTab* addTab(const QString& file, const QString& encoding, int position);
    void closeTab(DocumentTab* tab);
    bool mayDiscard(DocumentTab* tab);
    void addRecentMenu();
    void refresh();
    void refreshStatus();

    CommandActions commands_;
    Banner* errors_;
    QStackedWidget* pages_;
    QTabWidget* tabs_;
    QLabel* hint_;
    QLabel* hovered_;
    bool showsPanels_ = true;
};

// Runs the application until its window closes, and returns its exit status.
int runWindow(const char* program, const std::vector<std::string>& files);

}  // namespace trammel
