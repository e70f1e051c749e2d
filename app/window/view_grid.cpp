#include "app/window/view_grid.h"

#include <QGridLayout>
#include <QPainter>
#include <QStackedWidget>

#include "app/document/pictures.h"
#include "app/panels/tool_panel.h"
#include "app/window/theme.h"

namespace trammel {
namespace {

constexpr int kBorder = 2;

// What the further views start with.
constexpr std::array kSides{"iso", "front", "top", "right"};

}  // namespace

ViewGrid::Pane::~Pane() {
    delete viewport;
    delete toolPanel;
}

ViewGrid::ViewGrid(Document& document) : document_(document), share_{decodeImage}, toolPanels_(new QStackedWidget) {
    (new QGridLayout(this))->setSpacing(kBorder);
    setCount(1);
}

QWidget* ViewGrid::toolPanels() const {
    return toolPanels_;
}

void ViewGrid::releaseWidgets() {
    for (const std::unique_ptr<Pane>& pane : panes_) {
        delete pane->viewport;
        delete pane->toolPanel;
    }
    setParent(nullptr);
}

void ViewGrid::addPane() {
    const size_t index = panes_.size();
    Pane& pane = *panes_.emplace_back(std::make_unique<Pane>(document_));
    pane.view.setBackground(preferredBackground());
    pane.viewport = new Viewport(pane.view, pane.processes, share_);
    auto* panel = new ToolPanel(pane.view, pane.processes);
    connect(panel, &ToolPanel::commandWanted, this, &ViewGrid::commandWanted);
    pane.toolPanel = panel;
    toolPanels_->addWidget(panel);
    static_cast<QGridLayout*>(layout())->addWidget(pane.viewport, static_cast<int>(index / 2),
                                                   static_cast<int>(index % 2));
    connect(panel, &ToolPanel::done, pane.viewport, qOverload<>(&QWidget::setFocus));
    connect(pane.viewport, &Viewport::activated, this, [this, index] { activate(index); });
    connect(pane.viewport, &Viewport::contextMenuWanted, this, &ViewGrid::contextMenuWanted);
    connect(pane.viewport, &Viewport::cannotDraw, this, &ViewGrid::cannotDraw);
    connect(&pane.view, &View::optionsChanged, this, &ViewGrid::stateChanged);
    connect(&pane.processes, &ProcessStack::toolChanged, this, &ViewGrid::stateChanged);
    connect(&pane.view, &View::changed, this, &ViewGrid::statusChanged);
    connect(&pane.processes, &ProcessStack::changed, this, &ViewGrid::statusChanged);
}

void ViewGrid::setCount(int count) {
    if (std::cmp_greater_equal(active_, count)) activate(0);
    const size_t before = panes_.size();
    while (this->count() > count) panes_.pop_back();
    while (this->count() < count) addPane();
    const int margin = count > 1 ? kBorder : 0;
    layout()->setContentsMargins(margin, margin, margin, margin);
    setFocusProxy(active().viewport);
    for (const std::unique_ptr<Pane>& pane : panes_) {
        if (before > 0) pane->viewport->show();
    }
    layout()->activate();
    for (size_t i = before; i < panes_.size() && before > 0; ++i) {
        panes_[i]->view.adoptViewpoint(panes_[0]->view);
        panes_[i]->view.lookFrom(named(kStandardViews, kSides[i]).towardsViewer);
    }
    // A view that is narrower than it was would lose the model's sides.
    if (before == 1 && count > 1) panes_[0]->view.fitAll();
    update();
}

// The tool goes along.
void ViewGrid::activate(size_t index) {
    if (index == active_) return;
    const QString tool = active().processes.toolName();
    while (active().processes.tool() != nullptr) active().processes.endTool();
    active_ = index;
    toolPanels_->setCurrentWidget(active().toolPanel);
    setFocusProxy(active().viewport);
    update();
    emit stateChanged();
    if (!tool.isEmpty()) emit commandWanted(tool);
}

void ViewGrid::followSettings() {
    for (const std::unique_ptr<Pane>& pane : panes_) {
        pane->view.followSettings();
        pane->view.setBackground(preferredBackground());
    }
}

void ViewGrid::paintEvent(QPaintEvent* /*event*/) {
    if (count() > 1)
        QPainter(this).fillRect(active().viewport->geometry().adjusted(-kBorder, -kBorder, kBorder, kBorder),
                                palette().link());
}

}  // namespace trammel
