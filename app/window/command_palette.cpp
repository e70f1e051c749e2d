#include "app/window/command_palette.h"

#include <QAction>
#include <QCoreApplication>
#include <QHeaderView>
#include <QKeyEvent>
#include <QLineEdit>
#include <QTreeWidget>
#include <QVBoxLayout>

namespace trammel {
namespace {

constexpr int kWidth = 520;
constexpr int kMostRows = 12;

}  // namespace

CommandPalette::CommandPalette(QList<QAction*> actions, QWidget* window)
    : QFrame(window, Qt::Popup), actions_(std::move(actions)), field_(new QLineEdit), list_(new QTreeWidget) {
    setObjectName("palette");
    setAttribute(Qt::WA_DeleteOnClose);
    field_->setPlaceholderText(tr("Type a command"));
    field_->setAccessibleName(field_->placeholderText());
    field_->installEventFilter(this);
    list_->setAccessibleName(tr("Commands"));
    list_->setColumnCount(2);
    list_->setHeaderHidden(true);
    list_->setRootIsDecorated(false);
    list_->setFocusPolicy(Qt::NoFocus);
    list_->header()->setStretchLastSection(false);
    list_->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    list_->header()->setSectionResizeMode(1, QHeaderView::ResizeToContents);
    auto* layout = new QVBoxLayout(this);
    layout->addWidget(field_);
    layout->addWidget(list_);
    connect(field_, &QLineEdit::textChanged, this, &CommandPalette::filter);
    connect(field_, &QLineEdit::returnPressed, this, &CommandPalette::runCurrent);
    connect(list_, &QTreeWidget::itemClicked, this, &CommandPalette::runCurrent);
    filter({});
    move(window->mapToGlobal(QPoint((window->width() - width()) / 2, 90)));
    show();
    field_->setFocus();
}

void CommandPalette::filter(const QString& words) {
    list_->clear();
    const QStringList wanted = words.split(' ', Qt::SkipEmptyParts);
    QPixmap noIcon(1, 1);
    noIcon.fill(Qt::transparent);
    int startingWithIt = 0;
    for (QAction* action : actions_) {
        const QString name = action->property("qualifiedName").toString();
        const auto holds = [&](const QString& word) { return name.contains(word, Qt::CaseInsensitive); };
        if (!action->isEnabled() || !std::ranges::all_of(wanted, holds)) continue;
        auto* row = new QTreeWidgetItem({name, action->shortcut().toString(QKeySequence::NativeText)});
        row->setIcon(0, action->icon().isNull() ? QIcon(noIcon.scaled(32, 32)) : action->icon());
        row->setData(0, Qt::UserRole, QVariant::fromValue(action));
        row->setForeground(1, palette().placeholderText());
        list_->insertTopLevelItem(
            name.startsWith(words, Qt::CaseInsensitive) ? startingWithIt++ : list_->topLevelItemCount(), row);
    }
    list_->setCurrentItem(list_->topLevelItem(0));
    list_->setVisible(list_->topLevelItemCount() > 0);
    list_->setFixedHeight(std::min(list_->topLevelItemCount(), kMostRows) * std::max(list_->sizeHintForRow(0), 0));
    layout()->activate();
    resize(kWidth, layout()->sizeHint().height());
}

void CommandPalette::runCurrent() {
    if (list_->currentItem() == nullptr) return;
    auto* action = list_->currentItem()->data(0, Qt::UserRole).value<QAction*>();
    QMetaObject::invokeMethod(action, &QAction::trigger, Qt::QueuedConnection);
    close();
}

bool CommandPalette::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() != QEvent::KeyPress) return false;
    const int key = static_cast<QKeyEvent*>(event)->key();
    const bool moves = key == Qt::Key_Up || key == Qt::Key_Down || key == Qt::Key_PageUp || key == Qt::Key_PageDown;
    if (moves) QCoreApplication::sendEvent(list_, event);
    return moves;
}

}  // namespace trammel
