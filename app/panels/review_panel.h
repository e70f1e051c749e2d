// Lists the named views, pinned dimensions, notes and studies. It shows only once there are some.
#pragma once

#include <QWidget>

#include "app/document/reading.h"
#include "app/document/tour.h"

class QTreeWidget;

namespace trammel {

class ReviewPanel : public QWidget {
    Q_OBJECT

public:
    ReviewPanel(View& view, Tour& tour, const PinnedReadings& readings);

signals:
    void commandWanted(const QString& id);
    void noteWanted(size_t index);
    void studyWanted(const trammel::Study& study);

private:
    QTreeWidget* addList(const QString& name, const QString& title, const QString& icon, const QString& command,
                         const QString& commandTitle);
    void addViewActions();
    void addDimensionActions();
    void addFindingActions();
    void revise(const QString& title, const std::function<void(Review&)>& alter);
    void refresh();

    View& view_;
    const PinnedReadings& readings_;
    QTreeWidget* views_;
    QTreeWidget* dimensions_;
    QTreeWidget* findings_;  // the notes, and then the studies
};

}  // namespace trammel
