#include "app/panels/tree_panel.h"

#include <QKeyEvent>
#include <QLabel>
#include <QLineEdit>
#include <QScopedValueRollback>
#include <QShortcut>
#include <QTreeView>
#include <QVBoxLayout>

#include "app/panels/tree_model.h"
#include "app/window/theme.h"

namespace trammel {
namespace {

constexpr int kRowsAtFirst = 28;
constexpr size_t kMostRowsToReveal = 200;

}  // namespace

TreePanel::TreePanel(Document& document)
    : document_(document),
      model_(new TreeModel(document_, this)),
      search_(new QLineEdit),
      matchCount_(new QLabel),
      tree_(new QTreeView) {
    search_->setObjectName("search");
    search_->setPlaceholderText(tr("Search the model"));
    search_->setAccessibleName(search_->placeholderText());
    search_->setClearButtonEnabled(true);
    search_->addAction(themedIcon("search"), QLineEdit::LeadingPosition);
    search_->installEventFilter(this);
    matchCount_->setProperty("quiet", true);
    matchCount_->hide();
    tree_->setAccessibleName(tr("Model tree"));
    tree_->setModel(model_);
    tree_->setHeaderHidden(true);
    tree_->setUniformRowHeights(true);
    tree_->setIndentation(14);
    tree_->setSelectionMode(QAbstractItemView::ExtendedSelection);
    tree_->setDragDropMode(QAbstractItemView::InternalMove);
    tree_->setExpandsOnDoubleClick(false);
    tree_->setContextMenuPolicy(Qt::CustomContextMenu);
    // The lists of views and dimensions have these keys too.
    for (const auto& [key, id] : {std::pair(Qt::Key_F2, "edit.rename"), std::pair(Qt::Key_Delete, "edit.delete")})
        (new QShortcut(key, tree_, [this, id] { emit commandWanted(id); }))->setContext(Qt::WidgetShortcut);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(8, 8, 4, 0);
    for (QWidget* widget : std::array<QWidget*, 3>{search_, matchCount_, tree_}) layout->addWidget(widget);

    connect(search_, &QLineEdit::textChanged, model_, &TreeModel::setFilter);
    connect(search_, &QLineEdit::returnPressed, this, [this] {
        Selection selection;
        for (const uint32_t item : model_->found()) selection.push_back({document_.snapshot()->pathOf(item)});
        document_.select(std::move(selection));
        tree_->setFocus();
    });
    connect(model_, &TreeModel::looksChanged, tree_->viewport(), qOverload<>(&QWidget::update));
    connect(model_, &TreeModel::refused, this, &TreePanel::refused);
    connect(model_, &TreeModel::modelReset, this, &TreePanel::arrangeRows);
    connect(&document_, &Document::selectionChanged, this, &TreePanel::showSelection);
    connect(tree_->selectionModel(), &QItemSelectionModel::selectionChanged, this, &TreePanel::takeSelection);
    // The row of a picked face is selected already; a click on it means the whole.
    connect(tree_, &QTreeView::clicked, this, &TreePanel::takeSelection);
    connect(tree_, &QTreeView::doubleClicked, this,
            [this](const QModelIndex& index) { emit fitWanted(TreeModel::itemOf(index)); });
    connect(tree_, &QWidget::customContextMenuRequested, this,
            [this](const QPoint& position) { emit contextMenuWanted(tree_->viewport()->mapToGlobal(position)); });
}

void TreePanel::focusSearch() {
    search_->setFocus();
    search_->selectAll();
}

// In the search field, Escape clears the words before it does anything else, and Down goes to the rows.
bool TreePanel::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() != QEvent::KeyPress && event->type() != QEvent::ShortcutOverride) return false;
    const int key = static_cast<QKeyEvent*>(event)->key();
    if (key != Qt::Key_Down && (key != Qt::Key_Escape || search_->text().isEmpty())) return false;
    event->accept();
    if (event->type() == QEvent::KeyPress) key == Qt::Key_Down ? tree_->setFocus() : search_->clear();
    return true;
}

// Opens level after level while the rows stay few, and in any case down to the first that offers a choice.
void TreePanel::expandTop() {
    int rows = 0;
    for (QModelIndexList level{QModelIndex()}; !level.empty();) {
        for (const QModelIndex& index : level) rows += model_->rowCount(index);
        if (rows > kRowsAtFirst && level.size() > 1) return;
        QModelIndexList below;
        for (const QModelIndex& index : level) {
            tree_->expand(index);
            for (int row = 0; row < model_->rowCount(index); ++row) below.append(model_->index(row, 0, index));
        }
        level = below;
    }
}

void TreePanel::arrangeRows() {
    expandTop();
    const std::vector<uint32_t>& found = model_->found();
    for (size_t i = 0; i < std::min(found.size(), kMostRowsToReveal); ++i) reveal(model_->indexOf(found[i]));
    matchCount_->setText(found.empty() ? tr("Nothing matches")
                                       : tr("%L1 found  ·  Enter selects them").arg(found.size()));
    matchCount_->setVisible(!search_->text().trimmed().isEmpty());
    showSelection();
}

void TreePanel::reveal(const QModelIndex& index) {
    for (QModelIndex above = index.parent(); above.isValid(); above = above.parent()) tree_->expand(above);
}

void TreePanel::showSelection() {
    if (synchronizing_) return;
    const QScopedValueRollback guard(synchronizing_, true);
    QItemSelection rows;
    for (const uint32_t item : document_.selectedItems()) {
        if (const QModelIndex index = model_->indexOf(item); index.isValid()) rows.select(index, index);
    }
    tree_->selectionModel()->select(rows, QItemSelectionModel::ClearAndSelect);
    if (rows.empty()) return;
    tree_->selectionModel()->setCurrentIndex(rows.back().topLeft(), QItemSelectionModel::NoUpdate);
    tree_->scrollTo(rows.back().topLeft());
}

void TreePanel::takeSelection() {
    if (synchronizing_) return;
    const QScopedValueRollback guard(synchronizing_, true);
    Selection selection;
    for (const QModelIndex& index : tree_->selectionModel()->selectedIndexes()) {
        selection.push_back({document_.snapshot()->pathOf(TreeModel::itemOf(index))});
    }
    document_.select(std::move(selection));
}

}  // namespace trammel
