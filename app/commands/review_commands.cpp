// The Review menu: studies, PMI and markup, and what is written of them.
#include "app/commands/command.h"
#include "app/document/qt_values.h"
#include "app/document/requests.h"
#include "app/paper/page_output.h"
#include "app/paper/report.h"
#include "app/study/illustration.h"
#include "app/study/wording.h"

namespace trammel {
namespace {

using Context = const CommandContext&;
using Arguments = const QVariantMap&;

void compareWith(Context c, Arguments a) {
    Workspace& workspace = *c.workspace;
    const Document* before = &c.document();
    workspace.reopen(
        [&](WorkerRequest& request) { request.companions = {toPath(a["files"].toStringList().value(0))}; });
    const CommandContext now = workspace.context();
    if (!hasDocument(now) || &now.document() == before) return;
    const auto start = [processes = now.processes] { startStudy(*processes, usualStudy(Study::Kind::Compare)); };
    if (!now.document().isLoading()) return start();
    QObject::connect(&now.document(), &Document::loadFinished, now.processes, start);
}

void exportTable(Context c, Arguments a) {
    const QString file = a["file"].toString();
    saveInBackground(c, file,
                     [file, study = *c.processes->tool()->study(), specimen = specimenOf(*c.view)](
                         const std::stop_token& stop, const OnProgress& onProgress) {
                         return specimen.examine(study, stop, onProgress)
                             .and_then([&](const Findings& findings) {
                                 return saveCsv(Wording(specimen, study, findings).csv(), file);
                             })
                             .transform([] { return std::vector<std::string>(); });
                     });
}

void exportReport(Context c, Arguments a) {
    const QString file = a["file"].toString();
    Motif motif = motifOf(*c.view);
    motif.view.snapshot = c.view->snapshot();
    saveInBackground(
        c, file,
        [file, motif, specimen = specimenOf(*c.view)](const std::stop_token& stop, const OnProgress& onProgress) {
            return (hasExtension(file, ".pdf") ? makeReport(motif, specimen, stop, onProgress)
                                               : fail("its name must end in .pdf"))
                .and_then([&](const std::vector<vector::Page>& pages) { return savePages(pages, file, motif.title); })
                .transform([] { return std::vector<std::string>(); });
        });
}

class ReviewCommands {
    Q_DECLARE_TR_FUNCTIONS(ReviewCommands)

public:
    static std::vector<Command> studies() {
        using enum Study::Kind;
        std::vector<Command> commands;
        for (const Study::Kind kind :
             {Parts, Holes, Clash, Compare, Health, Thickness, Draft, Overhang, Curvature, Zebra}) {
            commands.push_back(toolCommand({.id = commandOf(kind),
                                            .title = Wording::titleOf(kind),
                                            .menu = Menu::Review,
                                            .opensSection = kind == Parts || kind == Clash || kind == Thickness},
                                           [kind] { return makeStudyTool(usualStudy(kind), true); }));
            if (kind != Compare) continue;
            commands.push_back(
                {.id = "study.compare_with",
                 .title = tr("Compare &with a File…"),
                 .menu = Menu::Review,
                 .parameters = {{"files", Parameter::Type::Files}},
                 .canRun = [](Context c) { return canRun(*c.workspace->commands().find("file.add"), c); },
                 .run = compareWith});
        }
        return commands;
    }

    static std::vector<Command> tools() {
        return {
            toolCommand({.id = "tool.markup", .title = tr("&Markup"), .shortcuts = {Qt::Key_K}, .menu = Menu::Review},
                        [] { return makeMarkupTool(); }),
            toolCommand({.id = "tool.pmi", .title = tr("&PMI"), .menu = Menu::Review}, makePmiTool)};
    }

    static std::vector<Command> writing() {
        const auto isIdle = [](Context c) { return isLoaded(c) && !c.exporter->isRunning(); };
        const auto studyOf = [](Context c) {
            return c.processes->tool() != nullptr ? c.processes->tool()->study() : nullptr;
        };
        return {{.id = "file.export_table",
                 .title = tr("Export Findings as &CSV…"),
                 .menu = Menu::Review,
                 .opensSection = true,
                 .parameters = {{"file", Parameter::Type::SavePath,
                                 [studyOf](Context c) {
                                     return suggestedFile(
                                         c,
                                         "-" + toQString(kStudyNames[static_cast<size_t>(studyOf(c)->kind)]) + ".csv");
                                 }}},
                 .canRun = [isIdle, studyOf](Context c) { return isIdle(c) && studyOf(c) != nullptr; },
                 .run = exportTable},
                {.id = "file.export_report",
                 .title = tr("Export &Report as PDF…"),
                 .menu = Menu::Review,
                 .parameters = {{"file", Parameter::Type::SavePath,
                                 [](Context c) { return suggestedFile(c, "-report.pdf"); }}},
                 .canRun = isIdle,
                 .run = exportReport}};
    }
};

}  // namespace

std::vector<Command> reviewCommands() {
    return joined({ReviewCommands::tools(), ReviewCommands::studies(), ReviewCommands::writing()});
}

}  // namespace trammel
