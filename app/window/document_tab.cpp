#include "app/window/document_tab.h"

#include <QBoxLayout>
#include <QLabel>
#include <QProgressBar>
#include <QPushButton>
#include <QSplitter>
#include <QTabBar>

#include "app/document/qt_values.h"
#include "app/document/settings.h"
#include "app/panels/inspector.h"
#include "app/panels/review_panel.h"
#include "app/panels/tree_panel.h"
#include "app/window/banner.h"
#include "app/window/theme.h"
#include "core/system/text_encoding.h"

namespace trammel {

DocumentTab::DocumentTab(WorkerRequest request)
    : document_(std::move(request)),
      warnings_(new Banner("warning")),
      splitter_(new QSplitter),
      left_(new QSplitter(Qt::Vertical)),
      right_(new QWidget),
      tree_(new TreePanel(document_)),
      inspector_(new Inspector(view())) {
    Banner* warnings = warnings_;
    auto* middle = new QWidget;
    auto* column = new QVBoxLayout(middle);
    column->setContentsMargins(0, 0, 0, 0);
    column->setSpacing(0);
    column->addWidget(warnings);
    column->addWidget(grid_.get(), 1);
    column->addWidget(makeLayoutBar());
    column->addWidget(makeProgressStrip());
    auto* review = new ReviewPanel(view(), tour_, processes().readings());
    left_->addWidget(tree_);
    left_->addWidget(review);
    left_->setChildrenCollapsible(false);
    left_->setHandleWidth(1);
    left_->setSizes({600, 400});
    auto* side = new QVBoxLayout(right_);
    side->setContentsMargins(0, 0, 0, 0);
    side->addWidget(inspector_);
    side->addWidget(grid_->toolPanels());
    for (QWidget* pane : std::array<QWidget*, 3>{left_, middle, right_}) splitter_->addWidget(pane);
    splitter_->setChildrenCollapsible(false);
    splitter_->setHandleWidth(1);
    splitter_->setStretchFactor(1, 1);
    splitter_->setObjectName("panes");
    restorePanes();
    connect(splitter_, &QSplitter::splitterMoved, this,
            [this] { QSettings().setValue(settings::kPaneWidths, splitter_->saveState()); });
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->addWidget(splitter_);
    setFocusProxy(grid_.get());
    arrangePanels();

    connect(grid_.get(), &ViewGrid::stateChanged, splitter_, [this] { arrangePanels(); });
    connect(grid_.get(), &ViewGrid::commandWanted, this, &DocumentTab::commandWanted);
    connect(tree_, &TreePanel::commandWanted, this, &DocumentTab::commandWanted);
    connect(tree_, &TreePanel::refused, warnings, &Banner::add);
    connect(tree_, &TreePanel::fitWanted, this, [this](uint32_t item) { view().fit(std::array{item}); });
    connect(review, &ReviewPanel::commandWanted, this, &DocumentTab::commandWanted);
    connect(review, &ReviewPanel::studyWanted, this, [this](const Study& study) { startStudy(processes(), study); });
    connect(review, &ReviewPanel::noteWanted, this,
            [this](size_t note) { processes().start(makeMarkupTool(note), "tool.markup"); });
    connect(&saver_, &Saver::saved, warnings, [this, warnings](const QString& warning) {
        warnings->withdraw(tr("This work was not saved when Trammel last stopped. Save it to keep it."));
        emit view().optionsChanged();
        if (!warning.isEmpty()) warnings->add(warning);
    });
    connect(&saver_, &Saver::recovered, warnings, [warnings] {
        warnings->add(tr("This work was not saved when Trammel last stopped. Save it to keep it."));
    });
    connect(grid_.get(), &ViewGrid::contextMenuWanted, this, &DocumentTab::contextMenuWanted);
    connect(tree_, &TreePanel::contextMenuWanted, this, &DocumentTab::contextMenuWanted);
    connect(grid_.get(), &ViewGrid::cannotDraw, warnings, &Banner::add, Qt::QueuedConnection);
    connect(&document_, &Document::loadFinished, warnings, [this, warnings] {
        for (const std::string& warning : document_.report().warnings) {
            warnings->add(toQString(warning));
            if (warning == kEncodingWarning)
                warnings->offer(tr("Choose Encoding…"), [this] { emit commandWanted("file.encoding"); });
        }
    });
}

// The panels refer to the views, and those to the document.
DocumentTab::~DocumentTab() {
    grid_->blockSignals(true);
    grid_->releaseWidgets();
    delete splitter_;
}

QWidget* DocumentTab::makeLayoutBar() {
    auto* bar = new QTabBar;
    bar->setObjectName("layouts");
    bar->setAccessibleName(tr("Layouts"));
    bar->setShape(QTabBar::RoundedSouth);
    bar->setExpanding(false);
    bar->setDrawBase(false);
    bar->hide();
    const auto refresh = [this, bar] {
        const QSignalBlocker quiet(bar);
        const std::vector<Layout>& layouts = document_.review().layouts;
        while (bar->count() > std::ssize(layouts)) bar->removeTab(0);
        while (bar->count() < std::ssize(layouts)) bar->addTab({});
        for (int i = 0; i < bar->count(); ++i) {
            bar->setTabText(i, toQString(layouts[i].name).replace("&", "&&"));
            if (&layouts[i] == view().layout()) bar->setCurrentIndex(i);
        }
        bar->setVisible(bar->count() > 1);
    };
    connect(&document_, &Document::loadFinished, bar, refresh);
    connect(&document_, &Document::restructured, bar, refresh);
    connect(grid_.get(), &ViewGrid::stateChanged, bar, refresh);
    connect(bar, &QTabBar::currentChanged, this, [this](int index) { view().showLayout(index); });
    return bar;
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
    connect(cancel, &QPushButton::clicked, this,
            [this] { exporter_.isRunning() ? exporter_.cancel() : emit cancelWanted(); });
    connect(&exporter_, &ExportJob::runningChanged, strip, [this, strip, label, bar] {
        label->setText(tr("Exporting %1").arg(document_.title()));
        bar->setRange(0, 0);
        strip->setVisible(exporter_.isRunning());
    });
    auto* ticker = new QTimer(strip);
    ticker->setInterval(100);
    connect(&exporter_, &ExportJob::runningChanged, ticker,
            [this, ticker] { exporter_.isRunning() ? ticker->start() : ticker->stop(); });
    const auto show = [bar](double done) {
        bar->setMaximum(done > 0 ? kSteps : 0);
        bar->setValue(static_cast<int>(std::min(done, 1.0) * kSteps));
    };
    connect(ticker, &QTimer::timeout, bar, [this, show] { show(exporter_.progress()); });
    connect(&document_, &Document::loadFinished, strip, &QWidget::hide);
    connect(&document_, &Document::progressChanged, bar, [this, show] { show(document_.report().progress); });
    return strip;
}

void DocumentTab::setShowsPanels(bool shown) {
    showsPanels_ = shown;
    arrangePanels();
}

void DocumentTab::restorePanes() {
    if (!splitter_->restoreState(QSettings().value(settings::kPaneWidths).toByteArray()))
        splitter_->setSizes({270, std::max(splitter_->width() - 590, 600), 320});
}

// A tool's panel takes the inspector's place, so that the view keeps its size.
void DocumentTab::arrangePanels() {
    const bool hasToolPanel = processes().tool() != nullptr && !processes().tool()->title().isEmpty();
    left_->setVisible(showsPanels_);
    right_->setVisible(showsPanels_ || hasToolPanel);
    if (!hasToolPanel && grid_->toolPanels()->isAncestorOf(focusWidget())) setFocus();
    inspector_->setVisible(!hasToolPanel);
    grid_->toolPanels()->setVisible(hasToolPanel);
}

void DocumentTab::focusSearch() {
    tree_->focusSearch();
}

}  // namespace trammel
