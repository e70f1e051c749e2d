// One open document: its tree, view and inspector, with the progress and warnings of its opening.
#pragma once

#include <QWidget>

#include "app/processes/process_stack.h"

class QSplitter;

namespace trammel {

class Inspector;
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

    void setShowsPanels(bool shown);
    void focusSearch();

signals:
    void cancelWanted();
    void encodingWanted();
    void contextMenuWanted(const QPoint& globalPosition);

private:
    QWidget* makeProgressStrip();

    Document document_;
    View view_{document_};
    ProcessStack processes_{view_};
    QSplitter* splitter_;
    TreePanel* tree_;
    Viewport* viewport_;
    Inspector* inspector_;
};

}  // namespace trammel
