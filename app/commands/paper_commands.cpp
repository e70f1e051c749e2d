// Drawings as PDF, SVG and DXF, printing, and the layouts of a drawing.
#include "app/commands/command.h"
#include "app/document/qt_values.h"
#include "app/paper/hardcopy.h"
#include "app/paper/page_output.h"

namespace trammel {
namespace {

using Context = const CommandContext&;
using Arguments = const QVariantMap&;
using Making = std::function<Result<Hardcopy>(const std::stop_token&, const OnProgress&)>;

Making makingOf(Context c, Arguments a) {
    const PaperOrder order{a.value("paper", "A4").toString().toStdString(), a["portrait"].toBool(),
                           a["scale"].toString().toStdString(), a["sheet"].toBool(),
                           a["projection"].toString().toStdString()};
    return [motif = motifOf(*c.view), order, isForDxf = hasExtension(a["file"].toString(), ".dxf")](
               const std::stop_token& stop, const OnProgress& onProgress) {
        return makeHardcopy(motif, order, isForDxf, stop, onProgress);
    };
}

void savePage(Context c, const QString& file, Making make) {
    saveInBackground(c, file,
                     [file, make = std::move(make), title = c.document().title()](const std::stop_token& stop,
                                                                                  const OnProgress& onProgress) {
                         return make(stop, onProgress).and_then([&](const Hardcopy& made) {
                             return savePages({&made.page, 1}, file, title).transform([&] { return made.notes; });
                         });
                     });
}

std::optional<Target> selectedFace(Context c) {
    const Selection& selection = c.document().selection();
    const bool isFace = selection.size() == 1 && selection[0].element.kind == ElementKind::Face;
    return isFace ? std::optional(Target{c.document().selectedItems()[0], selection[0].element}) : std::nullopt;
}

void exportOutline(Context c, Arguments a) {
    savePage(
        c, a["file"].toString(),
        [view = c.view->staged().first, face = selectedFace(c)](const std::stop_token&, const OnProgress&) {
            return vector::outlineOf(*view.snapshot, view.root, face, view.upright).transform([](vector::Page page) {
                return Hardcopy{std::move(page)};
            });
        });
}

void print(Context c, Arguments a) {
    const auto made = std::make_shared<Hardcopy>();
    c.exporter->run(
        [made, make = makingOf(c, a)](const std::stop_token& stop,
                                      const OnProgress& onProgress) -> Result<ExportOutcome> {
            Result<Hardcopy> hardcopy = make(stop, onProgress);
            if (!hardcopy) return fail("Cannot print: {}.", hardcopy.error().message);
            *made = std::move(*hardcopy);
            return ExportOutcome();
        },
        [made, workspace = c.workspace] { workspace->printPage(made->page); });
}

void showLayout(Context c, Arguments a) {
    const std::vector<Layout>& layouts = c.document().review().layouts;
    const auto wanted =
        a.contains("name")
            ? std::ranges::find(layouts, a["name"].toString().toStdString(), &Layout::name) - layouts.begin()
            : (c.view->layout() - layouts.data() + 1) % std::ssize(layouts);
    if (wanted == std::ssize(layouts))
        return c.workspace->complain(QCoreApplication::translate("PaperCommands", "There is no such layout."));
    c.view->showLayout(wanted);
}

class PaperCommands {
    Q_DECLARE_TR_FUNCTIONS(PaperCommands)

public:
    static std::vector<Command> all() {
        const auto isIdle = [](Context c) { return isLoaded(c) && !c.exporter->isRunning(); };
        const Parameter setup{.name = "setup", .type = Parameter::Type::PageSetup, .isOptional = true};
        const auto file = [](const char* ending) {
            return Parameter{"file", Parameter::Type::PagePath,
                             [ending](Context c) { return suggestedFile(c, ending); }};
        };
        return {
            {.id = "file.export_drawing",
             .title = tr("Export as Drawin&g…"),
             .shortcuts = {Qt::CTRL | Qt::SHIFT | Qt::Key_E},
             .menu = Menu::File,
             .opensSection = true,
             .parameters = {setup, file(".pdf")},
             .canRun = isIdle,
             .run = [](Context c, Arguments a) { savePage(c, a["file"].toString(), makingOf(c, a)); }},
            {.id = "file.export_outline",
             .title = tr("Export Outline o&f Face or Section…"),
             .menu = Menu::File,
             .inContextMenu = true,
             .parameters = {file("-outline.dxf")},
             .canRun =
                 [isIdle](Context c) {
                     return isIdle(c) && (selectedFace(c) || !c.document().arrangement().section.planes.empty());
                 },
             .run = exportOutline},
            {.id = "file.print",
             .title = tr("&Print…"),
             .shortcuts = {QKeySequence::Print},
             .menu = Menu::File,
             .parameters = {setup},
             .canRun = isIdle,
             .run = print},
            {.id = "view.layout",
             .title = tr("Next Layout"),
             .shortcuts = {Qt::CTRL | Qt::Key_PageDown},
             .canRun = [](Context c) { return isLoaded(c) && c.document().review().layouts.size() > 1; },
             .run = showLayout},
        };
    }
};

}  // namespace

std::vector<Command> paperCommands() {
    return PaperCommands::all();
}

}  // namespace trammel
