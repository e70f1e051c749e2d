// One open document: its tree, view and inspector, with the progress and warnings of its opening.
#pragma once

#include <QWidget>

#include "app/document/saver.h"
#include "app/document/tour.h"
#include "app/processes/process_stack.h"

class QSplitter;

namespace trammel {

class Inspector;
class ToolPanel;
class TreePanel;
class Viewport;

class DocumentTab : public QWidget {
    Q_OBJECT

public:
    explicit DocumentTab(WorkerRequest request);
    ~DocumentTab() override;

    Document& document() { return document_; }
    View& view() { return view_; }
    ProcessStack& processes() { return processes_; }
    Saver& saver() { return saver_; }
    Tour& tour() { return tour_; }

    void setShowsPanels(bool shown);
    void focusSearch();

signals:
    void cancelWanted();
    void commandWanted(const QString& id);
    void contextMenuWanted(const QPoint& globalPosition);

private:
    QWidget* makeProgressStrip();
    void arrangePanels();

    Document document_;
    View view_{document_};
    ProcessStack processes_{view_};
    Saver saver_{view_};
    Tour tour_{view_};
    bool showsPanels_ = true;
    QSplitter* splitter_;
    QSplitter* left_;
    QWidget* right_;
    TreePanel* tree_;
    Viewport* viewport_;
    Inspector* inspector_;
    ToolPanel* tool_;
};

}  // namespace trammel
