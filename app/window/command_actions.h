// The command table as Qt's actions, menus and toolbar.
#pragma once

#include <QObject>

#include "app/commands/command.h"

class QAction;
class QMainWindow;
class QMenu;

namespace trammel {

class CommandActions : public QObject {
    Q_OBJECT

public:
    CommandActions(QMainWindow& window, std::function<CommandContext()> context);

    const CommandTable& table() const { return table_; }
    const QList<QAction*>& actions() const { return actions_; }
    QAction* action(const QString& id) const;
    QMenu* menu(Menu menu) const { return menus_.at(menu); }

    void add(Command command);

    // Gives the actions the keys that the user has chosen.
    void followSettings();

    // Enables and checks the actions for the present context.
    void refresh();

    void showContextMenu(const QPoint& globalPosition);

private:
    QAction* makeAction(const Command& command);
    qsizetype placeOf(const QString& id) const;
    void addToMenu(const Command& command, QAction* action);
    void trigger(const Command& command);
    std::optional<QVariant> ask(const Command& command, const Parameter& parameter);

    QMainWindow& window_;
    std::function<CommandContext()> context_;
    CommandTable table_;
    QList<QAction*> actions_;  // in the table's order
    std::map<Menu, QMenu*> menus_;
    std::map<QString, QMenu*> submenus_;
};

}  // namespace trammel
