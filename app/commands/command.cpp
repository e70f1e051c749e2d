#include "app/commands/command.h"

#include <QFileInfo>
#include <algorithm>

#include "app/document/requests.h"

namespace trammel {

std::vector<Command> joined(std::initializer_list<std::vector<Command>> groups) {
    std::vector<Command> commands;
    for (const std::vector<Command>& group : groups) commands.insert(commands.end(), group.begin(), group.end());
    return commands;
}

void saveInBackground(const CommandContext& context, const QString& file, Writing write) {
    const bool isSource = QFileInfo::exists(file) && QFileInfo(file) == QFileInfo(context.document().filePath());
    context.exporter->run(
        [file, isSource, write = std::move(write)](const std::stop_token& stop, const ExportJob::Progress& progress) {
            return (isSource ? fail("it is the file that this model was opened from") : write(stop, progress))
                .transform([&](const std::vector<std::string>& notes) { return ExportOutcome{{toPath(file)}, notes}; })
                .transform_error([&](const Error& cause) {
                    return Error{fmt::format("Cannot write {}: {}{}", file.toStdString(), cause.message,
                                             cause.message.ends_with('.') ? "" : ".")};
                });
        });
}

Command toolCommand(Command command, const std::function<ProcessPtr()>& make) {
    const QString id = command.id;
    command.canRun = [make](const CommandContext& c) {
        return isLoaded(c) && (!c.view->isOnPaper() || make()->worksOnPaper());
    };
    command.isChecked = [id](const CommandContext& c) { return c.processes->toolName() == id; };
    command.run = [id, make](const CommandContext& c, const QVariantMap&) {
        if (c.processes->toolName() == id) return c.processes->endTool();
        c.processes->start(make(), id);
    };
    return command;
}

std::vector<Command> choices(const char* id, Menu menu, const QString& submenu, const settings::Choice& setting,
                             const std::vector<std::pair<const char*, QString>>& values) {
    std::vector<Command> commands;
    for (const auto& entry : values) {
        const char* value = entry.first;
        commands.push_back({.id = QString("%1.%2").arg(id, value),
                            .title = entry.second,
                            .menu = menu,
                            .submenu = submenu,
                            .isChecked = [&setting, value](const CommandContext&) { return setting.get() == value; },
                            .run =
                                [&setting, value](const CommandContext& c, const QVariantMap&) {
                                    setting.set(value);
                                    c.workspace->applySettings();
                                }});
    }
    return commands;
}

CommandTable::CommandTable()
    : commands_(std::from_range,
                joined({fileCommands(), editCommands(), treeCommands(), selectCommands(), toolCommands(),
                        reviewCommands(), viewCommands(), displayCommands(), stagingCommands(), settingsCommands()})) {}

const Command& CommandTable::add(Command command) {
    const auto same = std::ranges::find(commands_, command.id, &Command::id);
    return (same != commands_.end() ? *same : commands_.emplace_back()) = std::move(command);
}

const Command* CommandTable::find(const QString& id) const {
    const auto found = std::ranges::find(commands_, id, &Command::id);
    return found != commands_.end() ? &*found : nullptr;
}

Result<> CommandTable::run(const QString& id, const CommandContext& context, const QVariantMap& arguments) const {
    const Command* command = find(id);
    if (command == nullptr) return fail("There is no command “{}”.", id.toStdString());
    if (!canRun(*command, context)) return fail("The command “{}” cannot run now.", id.toStdString());
    for (const Parameter& parameter : command->parameters) {
        if (!arguments.contains(parameter.name) && !parameter.isOptional)
            return fail("The command “{}” needs “{}”.", id.toStdString(), parameter.name.toStdString());
    }
    // A copy, since a script may put another in its place meanwhile.
    const auto run = command->run;
    run(context, arguments);
    return {};
}

}  // namespace trammel
