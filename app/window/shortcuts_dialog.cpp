#include "app/window/shortcuts_dialog.h"

#include <QAction>
#include <QHeaderView>
#include <QKeySequenceEdit>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QTreeWidget>

#include "app/window/command_actions.h"
#include "app/window/form_dialog.h"
#include "app/window/theme.h"

namespace trammel {
namespace {

class ShortcutsDialog final : public QDialog {
    Q_DECLARE_TR_FUNCTIONS(ShortcutsDialog)

public:
    ShortcutsDialog(QWidget& window, const CommandActions& commands)
        : QDialog(&window), commands_(commands.table().commands()) {
        setWindowTitle(tr("Shortcuts"));
        list_->setHeaderLabels({tr("Command"), tr("Keys")});
        list_->setAccessibleName(windowTitle());
        list_->setRootIsDecorated(false);
        for (const QAction* action : commands.actions()) {
            list_->addTopLevelItem(new QTreeWidgetItem({action->property("qualifiedName").toString()}));
            keys_.push_back(action->shortcuts());
        }
        list_->header()->resizeSection(0, 330);
        auto* none = new QPushButton(tr("&None"));
        auto* usual = new QPushButton(tr("&Reset All"));
        auto* row = new QHBoxLayout;
        for (QWidget* widget : std::array<QWidget*, 3>{field_, none, usual}) row->addWidget(widget);
        field_->findChild<QLineEdit*>()->setAccessibleName(tr("Keys"));
        form_->addRow(list_);
        form_->addRow(tr("New keys:"), row);
        form_->addRow(remark_);
        connect(field_, &QKeySequenceEdit::keySequenceChanged, this, [this](const QKeySequence& keys) {
            if (!keys.isEmpty()) assign({QKeySequence(keys[0])});
        });
        connect(list_, &QTreeWidget::currentItemChanged, field_, &QKeySequenceEdit::clear);
        connect(none, &QPushButton::clicked, this, [this] { assign({}); });
        connect(usual, &QPushButton::clicked, this, [this] {
            std::ranges::transform(commands_, keys_.begin(), &Command::shortcuts);
            showKeys();
        });
        list_->setCurrentItem(list_->topLevelItem(0));
        showKeys();
        resize(QSize(560, 600).boundedTo(window.size()));
    }

    void run() {
        if (!runForm(*this, *form_)) return;
        QSettings store;
        for (size_t i = 0; i < keys_.size(); ++i) {
            const QString key = settings::kShortcutGroup + commands_[i].id;
            keys_[i] == commands_[i].shortcuts ? store.remove(key)
                                               : store.setValue(key, QKeySequence::listToString(keys_[i]));
        }
    }

private:
    // The command that had them loses them, since Qt would run neither.
    void assign(const QList<QKeySequence>& keys) {
        const int chosen = list_->currentIndex().row();
        remark_->clear();
        for (int i = 0; i < std::ssize(keys_) && !keys.empty(); ++i) {
            if (i != chosen && keys_[i].removeAll(keys[0]) > 0)
                remark_->setText(tr("They are taken from “%1”.").arg(list_->topLevelItem(i)->text(0)));
        }
        keys_[chosen] = keys;
        showKeys();
    }

    void showKeys() {
        for (int i = 0; i < std::ssize(keys_); ++i)
            list_->topLevelItem(i)->setText(1, QKeySequence::listToString(keys_[i], QKeySequence::NativeText));
    }

    const std::deque<Command>& commands_;
    std::vector<QList<QKeySequence>> keys_;
    QFormLayout* form_ = new QFormLayout(this);
    QTreeWidget* list_ = new QTreeWidget;
    QKeySequenceEdit* field_ = new QKeySequenceEdit;
    QLabel* remark_ = plainLabel({}, "quiet");
};

}  // namespace

void askShortcuts(QWidget& window, const CommandActions& commands) {
    ShortcutsDialog(window, commands).run();
}

}  // namespace trammel
