// One open document: its tree, view and inspector, with the progress and warnings of its opening.
#pragma once

#include <QWidget>

#include "app/document/export_job.h"
#include "app/document/saver.h"
#include "app/document/source_watcher.h"
#include "app/document/tour.h"
#include "app/window/view_grid.h"

class QSplitter;

namespace trammel {

class Banner;
class Inspector;
class TreePanel;

class DocumentTab : public QWidget {
    Q_OBJECT

public:
    explicit DocumentTab(WorkerRequest request);
    ~DocumentTab() override;

    Document& document() { return document_; }
    ViewGrid& grid() { return *grid_; }
    View& view() { return grid_->active().view; }
    ProcessStack& processes() { return grid_->active().processes; }
    Saver& saver() { return saver_; }
    Tour& tour() { return tour_; }
    ExportJob& exporter() { return exporter_; }
    SourceWatcher& watcher() { return watcher_; }
    Banner& warnings() { return *warnings_; }

    void setShowsPanels(bool shown);
    void focusSearch();

    // Gives the side panels the widths of the settings.
    void restorePanes();

signals:
    void cancelWanted();
    void commandWanted(const QString& id);
    void contextMenuWanted(const QPoint& globalPosition);

private:
    QWidget* makeLayoutBar();
    QWidget* makeProgressStrip();
    void arrangePanels();

    Document document_;
    std::unique_ptr<ViewGrid> grid_ = std::make_unique<ViewGrid>(document_);
    Saver saver_{view()};
    Tour tour_{view()};
    ExportJob exporter_{document_};
    SourceWatcher watcher_{document_};
    Banner* warnings_;
    bool showsPanels_ = true;
    QSplitter* splitter_;
    QSplitter* left_;
    QWidget* right_;
    TreePanel* tree_;
    Inspector* inspector_;
};

}  // namespace trammel
