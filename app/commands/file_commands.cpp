// The File menu.
#include <QFile>

#include "app/commands/command.h"
#include "core/system/system.h"

namespace trammel {
namespace {

struct FileCommands {
    Q_DECLARE_TR_FUNCTIONS(FileCommands)
};

QString samplePath() {
    return QFile::decodeName((programFolder().parent_path() / "share/trammel/excavator.step").c_str());
}

}  // namespace

std::vector<Command> fileCommands() {
    using Context = const CommandContext&;
    using Arguments = const QVariantMap&;
    return {
        {.id = "file.open",
         .title = FileCommands::tr("&Open…"),
         .icon = "open",
         .shortcuts = {QKeySequence::Open},
         .menu = Menu::File,
         .onToolbar = true,
         .parameters = {{"files", Parameter::Type::Files}},
         .run = [](Context c, Arguments a) { c.workspace->open(a["files"].toStringList()); }},
        {.id = "file.sample",
         .title = FileCommands::tr("Open the &Sample"),
         .icon = "part",
         .menu = Menu::File,
         .run = [](Context c, Arguments) { c.workspace->open({samplePath()}); }},
        {.id = "file.reload",
         .title = FileCommands::tr("Re&load"),
         .shortcuts = {Qt::Key_F5},
         .menu = Menu::File,
         .opensSection = true,
         .canRun = hasDocument,
         .run = [](Context c,
                   Arguments) { c.workspace->reopen(QString::fromStdString(c.document().request().encoding)); }},
        {.id = "file.encoding",
         .title = FileCommands::tr("Reopen with &Encoding…"),
         .menu = Menu::File,
         .parameters = {{"encoding", Parameter::Type::Encoding}},
         .canRun = hasDocument,
         .run = [](Context c, Arguments a) { c.workspace->reopen(a["encoding"].toString()); }},
        {.id = "file.next",
         .title = FileCommands::tr("&Next Tab"),
         .shortcuts = {Qt::CTRL | Qt::Key_Tab},
         .canRun = hasDocument,
         .run = [](Context c, Arguments) { c.workspace->stepDocument(1); }},
        {.id = "file.previous",
         .title = FileCommands::tr("&Previous Tab"),
         .shortcuts = {Qt::CTRL | Qt::SHIFT | Qt::Key_Tab},
         .canRun = hasDocument,
         .run = [](Context c, Arguments) { c.workspace->stepDocument(-1); }},
        {.id = "file.close",
         .title = FileCommands::tr("&Close"),
         .shortcuts = {Qt::CTRL | Qt::Key_W},
         .menu = Menu::File,
         .opensSection = true,
         .canRun = hasDocument,
         .run = [](Context c, Arguments) { c.workspace->closeDocument(); }},
        {.id = "file.quit",
         .title = FileCommands::tr("&Quit"),
         .shortcuts = {Qt::CTRL | Qt::Key_Q},
         .menu = Menu::File,
         .run = [](Context c, Arguments) { c.workspace->quit(); }},
    };
}

}  // namespace trammel
