// One, two or four views of a document. Commands act on the one that was last clicked.
#pragma once

#include <QPointer>
#include <QWidget>

#include "app/window/viewport.h"

class QStackedWidget;

namespace trammel {

class ViewGrid : public QWidget {
    Q_OBJECT

public:
    struct Pane {
        explicit Pane(Document& document) : view(document) {}
        Pane(const Pane&) = delete;
        Pane& operator=(const Pane&) = delete;
        ~Pane();

        View view;
        ProcessStack processes{view};
        QPointer<Viewport> viewport;
        QPointer<QWidget> toolPanel;
    };

    explicit ViewGrid(Document& document);

    // The first lasts as long as the grid.
    Pane& active() const { return *panes_[active_]; }

    int count() const { return static_cast<int>(panes_.size()); }
    void setCount(int count);
    void followSettings();

    // It shows the active view's. The caller gives it a parent.
    QWidget* toolPanels() const;

    // Deletes the widgets while their window is still there, and leaves its own parent.
    void releaseWidgets();

signals:
    // What commands can do may have changed; or just the hint, or what is under the cursor.
    void stateChanged();
    void statusChanged();

    void commandWanted(const QString& id);
    void contextMenuWanted(const QPoint& globalPosition);
    void cannotDraw(const QString& sentence);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void addPane();
    void activate(size_t index);

    Document& document_;
    gl::Share share_;
    QStackedWidget* toolPanels_;
    std::vector<std::unique_ptr<Pane>> panes_;
    size_t active_ = 0;
};

}  // namespace trammel
