#include "app/window/document_tab.h"

#include <QBoxLayout>
#include <QLabel>
#include <QProgressBar>
#include <QPushButton>
#include <QSplitter>

#include "app/document/qt_values.h"
#include "app/panels/inspector.h"
#include "app/panels/review_panel.h"
#include "app/panels/tool_panel.h"
#include "app/panels/tree_panel.h"
#include "app/window/banner.h"
#include "app/window/theme.h"
#include "app/window/viewport.h"
#include "core/system/text_encoding.h"

namespace trammel {

DocumentTab::DocumentTab(WorkerRequest request)
    : document_(std::move(request)),
      splitter_(new QSplitter),
      left_(new QSplitter(Qt::Vertical)),
      right_(new QWidget),
      tree_(new TreePanel(view_)),
      viewport_(new Viewport(view_, processes_)),
      inspector_(new Inspector(view_)),
      tool_(new ToolPanel(view_, processes_)) {
    view_.setBackground(preferredBackground());
    auto* warnings = new Banner("warning");
    auto* middle = new QWidget;
    auto* column = new QVBoxLayout(middle);
    column->setContentsMargins(0, 0, 0, 0);
    column->setSpacing(0);
    column->addWidget(warnings);
    column->addWidget(viewport_, 1);
    column->addWidget(makeProgressStrip());
    auto* review = new ReviewPanel(view_, tour_, processes_.readings());
    left_->addWidget(tree_);
    left_->addWidget(review);
    left_->setChildrenCollapsible(false);
    left_->setHandleWidth(1);
    left_->setSizes({600, 400});
    auto* side = new QVBoxLayout(right_);
    side->setContentsMargins(0, 0, 0, 0);
    side->addWidget(inspector_);
    side->addWidget(tool_);
    for (QWidget* pane : std::array<QWidget*, 3>{left_, middle, right_}) splitter_->addWidget(pane);
    splitter_->setChildrenCollapsible(false);
    splitter_->setHandleWidth(1);
    splitter_->setStretchFactor(1, 1);
    splitter_->setSizes({290, 600, 300});
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->addWidget(splitter_);
    setFocusProxy(viewport_);
    arrangePanels();

    connect(&processes_, &ProcessStack::changed, splitter_, [this] { arrangePanels(); });
    connect(tool_, &ToolPanel::done, viewport_, qOverload<>(&QWidget::setFocus));
    connect(review, &ReviewPanel::commandWanted, this, &DocumentTab::commandWanted);
    connect(&saver_, &Saver::saved, warnings, [warnings](const QString& warning) {
        if (!warning.isEmpty()) warnings->add(warning);
    });
    connect(&saver_, &Saver::recovered, warnings, [warnings] {
        warnings->add(tr("This work was not saved when Trammel last stopped. Save it to keep it."));
    });
    connect(viewport_, &Viewport::contextMenuWanted, this, &DocumentTab::contextMenuWanted);
    connect(tree_, &TreePanel::contextMenuWanted, this, &DocumentTab::contextMenuWanted);
    connect(viewport_, &Viewport::cannotDraw, warnings, &Banner::add, Qt::QueuedConnection);
    connect(&document_, &Document::loadFinished, warnings, [this, warnings] {
        for (const std::string& warning : document_.report().warnings) {
            warnings->add(toQString(warning));
            if (warning == kEncodingWarning)
                warnings->offer(tr("Choose Encoding…"), [this] { emit commandWanted("file.encoding"); });
        }
    });
}

// The panes refer to the document, so they go first.
DocumentTab::~DocumentTab() {
    delete splitter_;
}

QWidget* DocumentTab::makeProgressStrip() {
    constexpr int kSteps = 1000;
    auto* strip = new QWidget;
    auto* label = plainLabel(tr("Opening %1").arg(document_.title()));
    label->setWordWrap(false);
    label->setAlignment(Qt::AlignVCenter);
    auto* bar = new QProgressBar;
    bar->setAccessibleName(tr("Progress"));
    bar->setTextVisible(false);
    bar->setRange(0, 0);
    auto* cancel = new QPushButton(tr("Cancel"));
    cancel->setObjectName("cancel");
    auto* row = new QHBoxLayout(strip);
    row->addWidget(label);
    row->addWidget(bar, 1);
    row->addWidget(cancel);
    connect(cancel, &QPushButton::clicked, this, &DocumentTab::cancelWanted);
    connect(&document_, &Document::loadFinished, strip, &QWidget::hide);
    connect(&document_, &Document::progressChanged, bar, [this, bar] {
        const double done = std::min(document_.report().progress, 1.0);
        bar->setMaximum(done > 0 ? kSteps : 0);
        bar->setValue(static_cast<int>(done * kSteps));
    });
    return strip;
}

void DocumentTab::setShowsPanels(bool shown) {
    showsPanels_ = shown;
    arrangePanels();
}

// A tool's panel takes the inspector's place, so that the view keeps its size.
void DocumentTab::arrangePanels() {
    const bool hasToolPanel = processes_.tool() != nullptr && !processes_.tool()->title().isEmpty();
    left_->setVisible(showsPanels_);
    right_->setVisible(showsPanels_ || hasToolPanel);
    inspector_->setVisible(!hasToolPanel);
    tool_->setVisible(hasToolPanel);
}

void DocumentTab::focusSearch() {
    tree_->focusSearch();
}

}  // namespace trammel
