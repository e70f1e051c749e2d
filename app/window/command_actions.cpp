#include "app/window/command_actions.h"

#include <QColorDialog>
#include <QFileDialog>
#include <QInputDialog>
#include <QMainWindow>
#include <QMenuBar>
#include <QRegularExpression>
#include <QToolBar>

#include "app/window/file_dialogs.h"
#include "app/window/paper_dialogs.h"
#include "app/window/picture_dialog.h"
#include "app/window/theme.h"

namespace trammel {
namespace {

QString withoutMnemonic(QString title) {
    // Chinese has its mnemonic in brackets after the title.
    static const QRegularExpression kMarks(R"(\(&\w\)|&|…)");
    return title.remove(kMarks);
}

void giveKeys(QAction& action, const Command& command) {
    const QVariant own = QSettings().value(settings::kShortcutGroup + command.id);
    QList<QKeySequence> keys = own.isValid() ? QKeySequence::listFromString(own.toString()) : command.shortcuts;
    keys.removeAll(QKeySequence());
    action.setShortcuts(keys);
    action.setToolTip(withoutMnemonic(command.title) +
                      (keys.empty() ? "" : " (" + keys[0].toString(QKeySequence::NativeText) + ")"));
}

}  // namespace

CommandActions::CommandActions(QMainWindow& window, std::function<CommandContext()> context)
    : window_(window), context_(std::move(context)) {
    for (const auto& [menu, title] :
         {std::pair(Menu::File, tr("&File")), std::pair(Menu::Edit, tr("&Edit")),
          std::pair(Menu::Select, tr("Se&lect")), std::pair(Menu::Tools, tr("&Tools")),
          std::pair(Menu::Review, tr("&Review")), std::pair(Menu::View, tr("&View")),
          std::pair(Menu::Display, tr("&Display")), std::pair(Menu::Scripts, tr("S&cripts")),
          std::pair(Menu::Settings, tr("&Settings")), std::pair(Menu::Help, tr("&Help"))}) {
        menus_[menu] = window.menuBar()->addMenu(title);
    }
    QToolBar* toolbar = window.addToolBar(tr("Tools"));
    toolbar->setMovable(false);
    toolbar->setIconSize({22, 22});
    toolbar->toggleViewAction()->setVisible(false);
    for (const Command& command : table_.commands()) {
        QAction* action = actions_.emplace_back(makeAction(command));
        window.addAction(action);
        addToMenu(command, action);
        if (command.onToolbar && command.opensSection) toolbar->addSeparator();
        if (command.onToolbar) toolbar->addAction(action);
    }
}

QAction* CommandActions::makeAction(const Command& command) {
    auto* action = new QAction(themedIcon(command.icon), command.title, &window_);
    const QString name = withoutMnemonic(command.title);
    action->setObjectName(command.id);
    action->setCheckable(static_cast<bool>(command.isChecked));
    action->setIconVisibleInMenu(!action->isCheckable());
    action->setShortcutVisibleInContextMenu(true);
    action->setProperty("qualifiedName",
                        command.submenu.isEmpty() ? name : tr("%1: %2").arg(withoutMnemonic(command.submenu), name));
    giveKeys(*action, command);
    connect(action, &QAction::triggered, this, [this, &command] { trigger(command); });
    return action;
}

void CommandActions::addToMenu(const Command& command, QAction* action) {
    if (command.menu == Menu::None) return;
    QMenu* menu = menus_[command.menu];
    if (command.opensSection) menu->addSeparator();
    if (!command.submenu.isEmpty()) {
        QMenu*& submenu = submenus_[command.submenu];
        if (submenu == nullptr) submenu = menu->addMenu(command.submenu);
        menu = submenu;
    }
    menu->addAction(action);
}

qsizetype CommandActions::placeOf(const QString& id) const {
    return std::ranges::find(table_.commands(), id, &Command::id) - table_.commands().begin();
}

QAction* CommandActions::action(const QString& id) const {
    return actions_[placeOf(id)];
}

void CommandActions::add(Command command) {
    const qsizetype place = placeOf(command.id);
    command.opensSection = place == actions_.size() && !table_.commands().back().id.startsWith(kScriptCommandPrefix);
    const Command& added = table_.add(std::move(command));
    if (place < actions_.size()) {
        window_.removeAction(actions_[place]);
        menus_[Menu::Scripts]->removeAction(actions_[place]);
        actions_.takeAt(place)->deleteLater();
    }
    actions_.insert(place, makeAction(added));
    window_.addAction(actions_[place]);
    addToMenu(added, actions_[place]);
    refresh();
}

void CommandActions::followSettings() {
    for (qsizetype i = 0; i < actions_.size(); ++i) giveKeys(*actions_[i], table_.commands()[i]);
}

void CommandActions::refresh() {
    const CommandContext context = context_();
    for (qsizetype i = 0; i < actions_.size(); ++i) {
        const Command& command = table_.commands()[i];
        const bool enabled = canRun(command, context);
        actions_[i]->setEnabled(enabled);
        if (command.isChecked) actions_[i]->setChecked(enabled && command.isChecked(context));
    }
}

void CommandActions::showContextMenu(const QPoint& globalPosition) {
    auto* menu = new QMenu(&window_);
    menu->setObjectName("contextMenu");
    menu->setAttribute(Qt::WA_DeleteOnClose);
    for (qsizetype i = 0; i < actions_.size(); ++i) {
        const Command& command = table_.commands()[i];
        if (command.inContextMenu && command.opensSection) menu->addSeparator();
        if (command.inContextMenu && actions_[i]->isEnabled()) menu->addAction(actions_[i]);
    }
    menu->popup(globalPosition);
}

void CommandActions::trigger(const Command& command) {
    QVariantMap arguments;
    for (const Parameter& parameter : command.parameters) {
        const std::optional<QVariant> value = ask(command, parameter);
        if (!value) return refresh();
        arguments[parameter.name] = *value;
        if (parameter.type <= Parameter::Type::PageSetup) arguments.insert(value->toMap());
    }
    std::ignore = table_.run(command.id, context_(), arguments);
    refresh();
}

std::optional<QVariant> CommandActions::ask(const Command& command, const Parameter& parameter) {
    if (QVariant known = parameter.known ? parameter.known(context_()) : QVariant(); known.isValid()) return known;
    const QString title = withoutMnemonic(command.title);
    const QVariant suggestion = parameter.suggestion ? parameter.suggestion(context_()) : QVariant();
    QVariant value;
    bool accepted = false;
    switch (parameter.type) {
        case Parameter::Type::Models:
        case Parameter::Type::Files:
            value = askModels(window_, title, parameter.type == Parameter::Type::Models);
            accepted = value.isValid();
            break;
        case Parameter::Type::Export:
            value = askExport(window_, title, suggestion.toString(), context_().document());
            accepted = value.isValid();
            break;
        case Parameter::Type::PageSetup:
            value = askPageSetup(window_, title, *context_().view);
            accepted = value.isValid();
            break;
        case Parameter::Type::Unit:
            value = askUnit(window_, title, suggestion.toString());
            accepted = value.isValid();
            break;
        case Parameter::Type::ImageFile:
            value = QFileDialog::getOpenFileName(&window_, title, {}, tr("Pictures (*.jpg *.jpeg *.png *.JPG *.PNG)"));
            accepted = !value.toString().isEmpty();
            break;
        case Parameter::Type::ScriptFile:
            value = QFileDialog::getOpenFileName(&window_, title, {}, tr("Scripts (*.js)"));
            accepted = !value.toString().isEmpty();
            break;
        case Parameter::Type::PictureSize:
            value = askPictureSize(window_, title, suggestion.toSizeF());
            accepted = value.isValid();
            break;
        case Parameter::Type::SavePath:
        case Parameter::Type::PagePath:
            value = askSavePath(
                window_, title, suggestion.toString(),
                parameter.type == Parameter::Type::PagePath ? QStringList{"pdf", "svg", "dxf"} : QStringList());
            accepted = !value.toString().isEmpty();
            break;
        case Parameter::Type::Text:
            value = QInputDialog::getText(&window_, title, tr("Name:"), QLineEdit::Normal, suggestion.toString(),
                                          &accepted);
            break;
        case Parameter::Type::Color:
            value = QColorDialog::getColor(suggestion.value<QColor>(), &window_, title);
            accepted = value.value<QColor>().isValid();
            break;
        case Parameter::Type::Percentage:
            value = QInputDialog::getInt(&window_, title, tr("Percent:"), suggestion.toInt(), 0, 100, 10, &accepted);
            break;
        case Parameter::Type::Encoding: {
            const QStringList choices{tr("WINDOWS-1252 (Western European)"),
                                      tr("WINDOWS-1250 (Central European)"),
                                      tr("WINDOWS-1251 (Cyrillic)"),
                                      tr("GB18030 (Simplified Chinese)"),
                                      tr("BIG5 (Traditional Chinese)"),
                                      tr("CP932 (Japanese)"),
                                      tr("CP949 (Korean)"),
                                      "UTF-8"};
            value = QInputDialog::getItem(&window_, title, tr("The names in this file are written in:"), choices, 0,
                                          true, &accepted)
                        .section(' ', 0, 0);
            break;
        }
    }
    return accepted ? std::optional(value) : std::nullopt;
}

}  // namespace trammel
