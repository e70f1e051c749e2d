// The command table. The menus, the toolbar, the context menu, shortcuts and the palette are all made from it.
#pragma once

#include <QImage>
#include <QKeySequence>
#include <QVariantMap>
#include <deque>

#include "app/document/export_job.h"
#include "app/document/saver.h"
#include "app/document/settings.h"
#include "app/document/tour.h"
#include "app/processes/process_stack.h"
#include "render/vector/page.h"

namespace trammel {

struct PictureSize {
    int width = 0;  // the height follows from the view's shape
    bool isTransparent = false;
};

struct Command;
struct CommandContext;
class CommandTable;

// What commands need of the program around the documents.
class Workspace {
public:
    virtual ~Workspace() = default;

    virtual CommandContext context() = 0;
    virtual const CommandTable& commands() const = 0;

    // It takes the place of one with its id.
    virtual void addCommand(Command command) = 0;

    // Each in a tab, unless `choices` say "together". They may also hold what requestFor() takes. An empty name gives
    // an empty document.
    virtual void open(const QStringList& files, const QVariantMap& choices) = 0;

    // Reads the present document again, in a way that may have been changed, and keeps the view of it.
    virtual void reopen(const std::function<void(WorkerRequest& request)>& change) = 0;

    // Replaces the present document with another of its folder.
    virtual void stepInFolder(int steps) = 0;

    virtual void closeDocument() = 0;
    virtual void applySettings() = 0;
    virtual void runScript(const QString& file) = 0;

    // Without a window, these have nothing to do.
    virtual void showPlugins() {}
    virtual void showShortcuts() {}
    virtual void resetSettings() {}
    virtual void tell(const QString& /*sentence*/) {}
    virtual void showImportOptions() {}
    virtual void stepDocument(int /*steps*/) {}
    virtual void showPalette() {}
    virtual void showAbout() {}
    virtual void printPage(const vector::Page& /*page*/) {}
    virtual void focusSearch() {}
    virtual bool showsPanels() const { return false; }
    virtual void setShowsPanels(bool /*shown*/) {}
    virtual bool showsConsole() const { return false; }
    virtual void setShowsConsole(bool /*shown*/) {}
    virtual int viewCount() const { return 1; }
    virtual void setViewCount(int /*count*/) {}

    // Of the present view, with its dimensions. It is null after a failure, which has been reported.
    virtual QImage takePicture(const PictureSize& size) = 0;

    virtual void complain(const QString& sentence) = 0;
    virtual void quit() = 0;

    // While there is one, complaints go to it instead of the user.
    std::function<void(const QString& sentence)> listener;
};

struct CommandContext {
    Workspace* workspace = nullptr;
    View* view = nullptr;  // null while no document is open, as are the rest
    ProcessStack* processes = nullptr;
    Saver* saver = nullptr;
    Tour* tour = nullptr;
    ExportJob* exporter = nullptr;

    Document& document() const { return view->document(); }
};

struct Parameter {
    // The dialogs of the first three also give further arguments.
    enum class Type : uint8_t {
        Models,
        Export,
        PageSetup,
        Files,
        ImageFile,
        ScriptFile,
        SavePath,
        PagePath,
        PictureSize,
        Text,
        Color,
        Percentage,
        Encoding,
        Unit
    };

    QString name;
    Type type;
    std::function<QVariant(const CommandContext&)> suggestion;  // a path's also gives the extension

    // If this gives a value, the user is not asked.
    std::function<QVariant(const CommandContext&)> known;

    bool isOptional = false;  // for a script
};

enum class Menu : uint8_t { None, File, Edit, Select, Tools, Review, View, Display, Scripts, Settings, Help };

struct Command {
    using Predicate = std::function<bool(const CommandContext&)>;

    QString id;
    QString title;
    QString icon;
    QList<QKeySequence> shortcuts;
    Menu menu = Menu::None;
    QString submenu;
    bool opensSection = false;  // a separator stands before it
    bool onToolbar = false;
    bool inContextMenu = false;
    std::vector<Parameter> parameters;
    Predicate canRun;     // always, if empty
    Predicate isChecked;  // only for a command that shows a state
    std::function<void(const CommandContext&, const QVariantMap& arguments)> run;
};

// Of the ids of those that scripts add.
inline constexpr const char* kScriptCommandPrefix = "user.";

class CommandTable {
public:
    CommandTable();

    // Commands stay where they are.
    const std::deque<Command>& commands() const { return commands_; }
    const Command& add(Command command);
    const Command* find(const QString& id) const;

    // Refuses an unknown command, one that cannot run now, and missing arguments.
    Result<> run(const QString& id, const CommandContext& context, const QVariantMap& arguments = {}) const;

private:
    std::deque<Command> commands_;
};

inline bool canRun(const Command& command, const CommandContext& context) {
    return !command.canRun || command.canRun(context);
}

inline bool hasDocument(const CommandContext& context) {
    return context.view != nullptr;
}

inline bool hasSelection(const CommandContext& context) {
    return hasDocument(context) && !context.document().selection().empty();
}

inline bool isLoaded(const CommandContext& context) {
    return hasDocument(context) && !context.document().isLoading();
}

// Beside the model, unless that is the sample.
QString suggestedFile(const CommandContext& context, const QString& ending);

// `write` gives notes for the user, or a cause. It is not called for the model's own file.
using Writing = std::function<Result<std::vector<std::string>>(const std::stop_token&, const ExportJob::Progress&)>;
void saveInBackground(const CommandContext& context, const QString& file, Writing write);

// Makes a command start a tool, and end it if it is running.
Command toolCommand(Command command, const std::function<ProcessPtr()>& make);

// One command for each value of a setting, with its title.
std::vector<Command> choices(const char* id, Menu menu, const QString& submenu, const settings::Choice& setting,
                             const std::vector<std::pair<const char*, QString>>& values);

std::vector<Command> joined(std::initializer_list<std::vector<Command>> groups);

std::vector<Command> fileCommands();
std::vector<Command> paperCommands();
std::vector<Command> editCommands();
std::vector<Command> treeCommands();
std::vector<Command> selectCommands();
std::vector<Command> toolCommands();
std::vector<Command> reviewCommands();
std::vector<Command> viewCommands();
std::vector<Command> displayCommands();
std::vector<Command> stagingCommands();
std::vector<Command> settingsCommands();

}  // namespace trammel
