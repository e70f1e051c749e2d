// Shows the running tool's controls.
#pragma once

#include <QScrollArea>

#include "app/processes/process_stack.h"

namespace trammel {

class ToolPanel : public QScrollArea {
    Q_OBJECT

public:
    ToolPanel(View& view, ProcessStack& processes);

signals:
    // The user has finished with a control, and the keys should go back to the view.
    void done();
    void commandWanted(const QString& id);

private:
    void refresh();
    void rebuild(const QString& title, const Controls& controls);
    QWidget* makeWidget(const Control& control);
    QWidget* makeSlider(const Control& control);
    QWidget* makeTextField(const Control& control);
    std::optional<Control> presentControl(const QString& id) const;
    void act(const QString& id, double value, bool settled = true);

    View& view_;
    ProcessStack& processes_;
    QTimer refreshTimer_;
    QStringList shape_;  // while this stays the same, the widgets do
    std::vector<QWidget*> widgets_;
};

}  // namespace trammel
