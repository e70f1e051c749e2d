// The File menu.
#include <QClipboard>
#include <QDir>
#include <QGuiApplication>

#include "app/commands/command.h"
#include "app/document/pictures.h"
#include "app/document/qt_values.h"
#include "app/document/requests.h"
#include "app/document/units.h"
#include "core/system/system.h"

namespace trammel {
namespace {

struct FileCommands {
    Q_DECLARE_TR_FUNCTIONS(FileCommands)
};

QString samplePath() {
    return QFile::decodeName((programFolder().parent_path() / "share/trammel/excavator.step").c_str());
}

using Context = const CommandContext&;
using Arguments = const QVariantMap&;

bool hasFile(Context c) {
    return hasDocument(c) && !c.document().request().file.empty();
}

// And not a review.
bool isModelFile(Context c) {
    return isLoaded(c) && hasFile(c) && !c.document().report().chord && c.saver->file().isEmpty();
}

// The mark at the start makes spreadsheets read it as UTF-8.
void exportDimensions(Context c, const QString& file) {
    if (const Result<> saved = saveCsv(c.processes->readings().csv(), file); !saved)
        c.workspace->complain(FileCommands::tr("Cannot save %1: %2.").arg(file, toQString(saved.error().message)));
}

void savePicture(Context c, Arguments a) {
    const QVariantMap size = a["size"].toMap();
    const QImage picture = c.workspace->takePicture({size["width"].toInt(), size["transparent"].toBool()});
    if (picture.isNull()) return;
    if (!a.contains("file")) return QGuiApplication::clipboard()->setImage(picture);
    if (const Result<> saved = savePng(picture, a["file"].toString()); !saved)
        c.workspace->complain(
            FileCommands::tr("Cannot save %1: %2.").arg(a["file"].toString(), toQString(saved.error().message)));
}

std::vector<Command> pictureCommands() {
    const Parameter size{"size", Parameter::Type::PictureSize,
                         [](Context c) { return QSizeF(c.view->camera().viewport.x, c.view->camera().viewport.y); }};
    return {
        {.id = "file.save_picture",
         .title = FileCommands::tr("Save Picture…"),
         .menu = Menu::File,
         .parameters = {size, {"file", Parameter::Type::SavePath, [](Context c) { return suggestedFile(c, ".png"); }}},
         .canRun = isLoaded,
         .run = savePicture},
        {.id = "file.copy_picture",
         .title = FileCommands::tr("Cop&y Picture…"),
         .shortcuts = {Qt::CTRL | Qt::SHIFT | Qt::Key_C},
         .menu = Menu::File,
         .parameters = {size},
         .canRun = isLoaded,
         .run = savePicture},
    };
}

std::vector<Command> savingCommands() {
    const auto review = [](Context c) { return suggestedFile(c, ".trammel"); };
    const auto present = [](Context c) { return c.saver->file().isEmpty() ? QVariant() : c.saver->file(); };
    const auto canSave = [](Context c) { return isLoaded(c) && !c.saver->isSaving(); };
    const auto save = [](Context c, Arguments a) { c.saver->save(a["file"].toString()); };
    return {
        {.id = "file.save",
         .title = FileCommands::tr("Sa&ve Review"),
         .icon = "save",
         .shortcuts = {QKeySequence::Save},
         .menu = Menu::File,
         .onToolbar = true,
         .parameters = {{"file", Parameter::Type::SavePath, review, present}},
         .canRun = canSave,
         .run = save},
        {.id = "file.save_as",
         .title = FileCommands::tr("Save Review &As…"),
         .shortcuts = {Qt::CTRL | Qt::SHIFT | Qt::Key_S},
         .menu = Menu::File,
         .parameters = {{"file", Parameter::Type::SavePath, review}},
         .canRun = canSave,
         .run = save},
        {.id = "file.export",
         .title = FileCommands::tr("E&xport…"),
         .shortcuts = {Qt::CTRL | Qt::Key_E},
         .menu = Menu::File,
         .opensSection = true,
         .parameters = {{"file", Parameter::Type::Export, [](Context c) { return suggestedFile(c, ""); }}},
         .canRun = [](Context c) { return isLoaded(c) && !c.exporter->isRunning(); },
         .run = [](Context c, Arguments a) { c.exporter->start(orderFor(a), c.view->filters()); }},
        {.id = "file.export_dimensions",
         .title = FileCommands::tr("Export &Dimensions as CSV…"),
         .menu = Menu::File,
         .parameters = {{"file", Parameter::Type::SavePath, [](Context c) { return suggestedFile(c, ".csv"); }}},
         .canRun =
             [](Context c) {
                 return isLoaded(c) && !c.processes->readings().all().empty() && c.processes->readings().areFinal();
             },
         .run = [](Context c, Arguments a) { exportDimensions(c, a["file"].toString()); }},
    };
}

std::vector<Command> openingCommands() {
    return {
        {.id = "file.open",
         .title = FileCommands::tr("&Open…"),
         .icon = "open",
         .shortcuts = {QKeySequence::Open},
         .menu = Menu::File,
         .onToolbar = true,
         .parameters = {{"files", Parameter::Type::Models}},
         .run = [](Context c, Arguments a) { c.workspace->open(a["files"].toStringList(), a); }},
        {.id = "file.add",
         .title = FileCommands::tr("Add to Sce&ne…"),
         .menu = Menu::File,
         .parameters = {{"files", Parameter::Type::Files}},
         .canRun = isModelFile,
         .run =
             [](Context c, Arguments a) {
                 c.workspace->reopen([&](WorkerRequest& request) {
                     for (const QString& file : a["files"].toStringList()) request.companions.push_back(toPath(file));
                 });
             }},
        {.id = "file.sample",
         .title = FileCommands::tr("Open the &Sample"),
         .icon = "part",
         .menu = Menu::File,
         .run = [](Context c, Arguments) { c.workspace->open({samplePath()}, {}); }},
    };
}

std::vector<Command> tabCommands() {
    return {
        {.id = "file.reload",
         .title = FileCommands::tr("Re&load"),
         .shortcuts = {Qt::Key_F5},
         .menu = Menu::File,
         .opensSection = true,
         .canRun = hasFile,
         .run = [](Context c, Arguments) { c.workspace->reopen([](WorkerRequest&) {}); }},
        {.id = "file.encoding",
         .title = FileCommands::tr("Reopen with &Encoding…"),
         .menu = Menu::File,
         .parameters = {{"encoding", Parameter::Type::Encoding}},
         .canRun = hasFile,
         .run =
             [](Context c, Arguments a) {
                 c.workspace->reopen([&](WorkerRequest& r) { r.encoding = a["encoding"].toString().toStdString(); });
             }},
        {.id = "file.unit",
         .title = FileCommands::tr("Reopen with &Unit…"),
         .menu = Menu::File,
         .parameters = {{"unit", Parameter::Type::Unit,
                         [](Context c) { return toQString(c.document().request().unit); }}},
         .canRun = isModelFile,
         .run =
             [](Context c, Arguments a) {
                 c.workspace->reopen([&](WorkerRequest& r) { r.unit = a["unit"].toString().toStdString(); });
             }},
        {.id = "file.next_in_folder",
         .title = FileCommands::tr("Nex&t Model in Folder"),
         .shortcuts = {Qt::Key_PageDown},
         .menu = Menu::File,
         .canRun = hasFile,
         .run = [](Context c, Arguments) { c.workspace->stepInFolder(1); }},
        {.id = "file.previous_in_folder",
         .title = FileCommands::tr("Prev&ious Model in Folder"),
         .shortcuts = {Qt::Key_PageUp},
         .menu = Menu::File,
         .canRun = hasFile,
         .run = [](Context c, Arguments) { c.workspace->stepInFolder(-1); }},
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

}  // namespace

QString suggestedFile(const CommandContext& context, const QString& ending) {
    const QFileInfo model(context.saver->home().isEmpty() ? context.document().title() : context.saver->home());
    const bool isUsers = model.filePath() != samplePath() && !context.saver->home().isEmpty();
    return (isUsers ? model.dir() : QDir::home()).filePath(model.completeBaseName() + ending);
}

std::vector<Command> fileCommands() {
    return joined({openingCommands(), savingCommands(), pictureCommands(), paperCommands(), tabCommands()});
}

}  // namespace trammel
