#include "app/panels/review_panel.h"

#include <QBoxLayout>
#include <QClipboard>
#include <QGuiApplication>
#include <QHeaderView>
#include <QLabel>
#include <QToolButton>
#include <QTreeWidget>

#include "app/document/qt_values.h"
#include "app/document/units.h"
#include "app/study/wording.h"
#include "app/window/theme.h"

namespace trammel {
namespace {

int currentRowOf(const QTreeWidget& list) {
    return list.currentIndex().row();
}

// It is in the list's context menu, and acts on the present row.
void addRowAction(QTreeWidget& list, const QString& title, const QKeySequence& keys,
                  const std::function<void(int row)>& act) {
    QAction* action = list.addAction(title, keys, &list, [&list, act] {
        if (currentRowOf(list) >= 0) act(currentRowOf(list));
    });
    action->setShortcutContext(Qt::WidgetShortcut);
}

void setRowCount(QTreeWidget& list, size_t count) {
    while (std::cmp_greater(list.topLevelItemCount(), count)) delete list.topLevelItem(list.topLevelItemCount() - 1);
    while (std::cmp_less(list.topLevelItemCount(), count)) list.addTopLevelItem(new QTreeWidgetItem);
    list.parentWidget()->setVisible(count > 0);
}

}  // namespace

ReviewPanel::ReviewPanel(View& view, Tour& tour, const PinnedReadings& readings) : view_(view), readings_(readings) {
    (new QVBoxLayout(this))->setContentsMargins(8, 4, 6, 4);
    views_ = addList("views", tr("Views"), "play", "view.play", tr("Play the views"));
    dimensions_ = addList("dimensions", tr("Dimensions"), "save", "file.export_dimensions", tr("Export as CSV"));
    dimensions_->setColumnCount(2);
    dimensions_->header()->setSectionResizeMode(0, QHeaderView::ResizeToContents);
    findings_ = addList("kept", tr("Findings"), "save", "file.export_report", tr("Export the report as PDF"));
    addFindingActions();
    addViewActions();
    addDimensionActions();
    for (const auto signal : {&QTreeWidget::itemClicked, &QTreeWidget::itemActivated})
        connect(views_, signal, &tour, [this, &tour] { tour.show(currentRowOf(*views_)); });
    connect(views_, &QTreeWidget::itemChanged, this, [this](QTreeWidgetItem* row) {
        revise(tr("Rename View"), [&](Review& review) {
            review.views[views_->indexOfTopLevelItem(row)].name = row->text(0).toStdString();
        });
    });
    connect(&readings, &PinnedReadings::changed, this, &ReviewPanel::refresh);
    connect(&view.document(), &Document::sceneChanged, this, &ReviewPanel::refresh);
    connect(&view, &View::optionsChanged, this, &ReviewPanel::refresh);
    hide();
}

QTreeWidget* ReviewPanel::addList(const QString& name, const QString& title, const QString& icon,
                                  const QString& command, const QString& commandTitle) {
    auto* button = new QToolButton;
    button->setObjectName(name + "Command");
    button->setIcon(themedIcon(icon));
    button->setToolTip(commandTitle);
    button->setAccessibleName(commandTitle);
    connect(button, &QToolButton::clicked, this, [this, command] { emit commandWanted(command); });
    auto* list = new QTreeWidget;
    list->setObjectName(name);
    list->setAccessibleName(title);
    list->setHeaderHidden(true);
    list->setRootIsDecorated(false);
    list->setEditTriggers(QAbstractItemView::NoEditTriggers);
    list->setContextMenuPolicy(Qt::ActionsContextMenu);
    auto* group = new QWidget;
    auto* grid = new QGridLayout(group);
    grid->setContentsMargins(0, 0, 0, 0);
    grid->setSpacing(2);
    grid->addWidget(plainLabel(title, "heading"), 0, 0);
    grid->addWidget(button, 0, 1, Qt::AlignBottom);
    grid->addWidget(list, 1, 0, 1, 2);
    layout()->addWidget(group);
    return list;
}

void ReviewPanel::addViewActions() {
    addRowAction(*views_, tr("Rename"), Qt::Key_F2, [this](int row) { views_->editItem(views_->topLevelItem(row)); });
    addRowAction(*views_, tr("Update from the Present View"), {}, [this](int row) {
        revise(tr("Update View"), [&](Review& review) {
            NamedView& named = review.views[row];
            NamedView before = std::exchange(named, captureView(view_, named.name));
            named.markup = std::move(before.markup);
        });
    });
    for (const int step : {-1, 1}) {
        addRowAction(*views_, step < 0 ? tr("Move Up") : tr("Move Down"),
                     Qt::CTRL | (step < 0 ? Qt::Key_Up : Qt::Key_Down), [this, step](int row) {
                         if (views_->topLevelItem(row + step) == nullptr) return;
                         revise(tr("Reorder Views"),
                                [&](Review& review) { std::swap(review.views[row], review.views[row + step]); });
                         views_->setCurrentItem(views_->topLevelItem(row + step));
                     });
    }
    addRowAction(*views_, tr("Delete"), QKeySequence::Delete, [this](int row) {
        revise(tr("Delete View"), [&](Review& review) { review.views.erase(review.views.begin() + row); });
    });
}

void ReviewPanel::addDimensionActions() {
    addRowAction(*dimensions_, tr("Copy"), {}, [this](int row) {
        if (const Measurement* measurement = readings_.all()[row]->measurement())
            QGuiApplication::clipboard()->setText(Units().lines(*measurement));
    });
    addRowAction(*dimensions_, tr("Delete"), QKeySequence::Delete, [this](int row) {
        revise(tr("Delete Dimension"),
               [&](Review& review) { review.dimensions.erase(review.dimensions.begin() + row); });
    });
    connect(dimensions_, &QTreeWidget::itemClicked, this, [this] {
        Document& document = view_.document();
        Selection selection;
        for (const Mark& mark : readings_.all()[currentRowOf(*dimensions_)]->marks()) {
            if (!mark.element.onCap && mark.kind == Mark::Kind::Element && isFound(*document.snapshot(), mark))
                selection.push_back({mark.path, mark.element});
        }
        document.select(std::move(selection));
    });
}

void ReviewPanel::addFindingActions() {
    addRowAction(*findings_, tr("Delete"), QKeySequence::Delete, [this](int row) {
        revise(tr("Delete Finding"), [&](Review& review) {
            const auto study = row - std::ssize(review.notes);
            study < 0 ? void(review.notes.erase(review.notes.begin() + row))
                      : void(review.studies.erase(review.studies.begin() + study));
        });
    });
    for (const auto signal : {&QTreeWidget::itemClicked, &QTreeWidget::itemActivated}) {
        connect(findings_, signal, this, [this] {
            const Review& review = view_.document().review();
            const size_t row = currentRowOf(*findings_);
            row < review.notes.size() ? emit noteWanted(row)
                                      : emit studyWanted(review.studies[row - review.notes.size()]);
        });
    }
}

void ReviewPanel::revise(const QString& title, const std::function<void(Review&)>& alter) {
    Review review = view_.document().review();
    alter(review);
    view_.document().revise(title, std::move(review));
}

void ReviewPanel::refresh() {
    const QSignalBlocker blocker(views_);
    const std::vector<NamedView>& views = view_.document().review().views;
    setRowCount(*views_, views.size());
    for (int i = 0; const NamedView& named : views) {
        QTreeWidgetItem* row = views_->topLevelItem(i++);
        row->setText(0, toQString(named.name));
        row->setFlags(row->flags() | Qt::ItemIsEditable);
    }
    setRowCount(*dimensions_, readings_.all().size());
    const Units units;
    for (int i = 0; const auto& reading : readings_.all()) {
        QTreeWidgetItem* row = dimensions_->topLevelItem(i++);
        const Measurement* measurement = reading->measurement();
        const QString failure =
            reading->result() && measurement == nullptr ? toQString(reading->result()->error().message) : "…";
        row->setText(0, measurement != nullptr ? units.label(*measurement) : failure);
        row->setText(1, reading->partNames());
        row->setForeground(1, palette().placeholderText());
        for (const int column : {0, 1})
            row->setToolTip(
                column, plainToolTip(measurement != nullptr ? units.lines(*measurement).trimmed().replace('\t', ": ")
                                                            : failure));
    }
    QStringList findings;
    for (const Note& note : view_.document().review().notes) findings << toQString(note.text).simplified();
    for (const Study& study : view_.document().review().studies) findings << Wording::headingOf(study);
    setRowCount(*findings_, findings.size());
    for (int i = 0; i < findings.size(); ++i) {
        findings_->topLevelItem(i)->setText(0, findings[i]);
        findings_->topLevelItem(i)->setToolTip(0, plainToolTip(findings[i]));
    }
    setVisible(!views.empty() || !findings.empty() || !readings_.all().empty());
}

}  // namespace trammel
