// The Select menu: filters, regions, and selecting by kinship.
#include "app/commands/command.h"
#include "app/document/occurrence_edits.h"
#include "core/query/kinship.h"
#include "core/query/proximity.h"

namespace trammel {
namespace {

using Context = const CommandContext&;
using Arguments = const QVariantMap&;

void selectParents(Context c) {
    Selection parents;
    for (Selected selected : c.document().selection()) {
        if (selected.element.kind == ElementKind::Whole && selected.path.size() > 1) selected.path.pop_back();
        selected.element = {};
        if (std::ranges::count(parents, selected) == 0) parents.push_back(std::move(selected));
    }
    c.document().select(std::move(parents));
}

void selectAll(Context c) {
    std::vector<Target> targets;
    for (const uint32_t item :
         c.view->root() == 0 ? c.document().snapshot()->childrenOf(0) : std::vector{c.view->root()})
        targets.push_back({item});
    selectTargets(c.document(), targets);
}

void selectTouching(Context c) {
    const Snapshot& snapshot = *c.view->snapshot();
    std::vector<Target> targets;
    for (const uint32_t part : selectedParts(c.document())) {
        for (const uint32_t item : itemsTouching(snapshot, part)) targets.push_back({snapshot.partOf(item)});
    }
    selectTargets(c.document(), targets, true);
}

void selectOccurrences(Context c) {
    selectTargets(c.document(),
                  occurrencesLike(c.document().scene(), *c.document().snapshot(), selectedParts(c.document())));
}

void selectColor(Context c) {
    const Target example{c.document().selectedItems().back(), c.document().selection().back().element};
    selectTargets(c.document(), coloredLike(*c.view->snapshot(), example));
}

class SelectCommands {
    Q_DECLARE_TR_FUNCTIONS(SelectCommands)

public:
    static std::vector<Command> filters() {
        const std::array ids{"any", "assembly", "part", "face", "edge", "vertex"};
        const std::array titles{tr("&Anything"), tr("A&ssemblies"), tr("&Parts"),
                                tr("&Faces"),    tr("&Edges"),      tr("&Vertices")};
        std::vector<Command> commands;
        for (size_t i = 0; i < ids.size(); ++i) {
            const auto filter = static_cast<Filter>(i);
            commands.push_back({.id = QString("filter.") + ids[i],
                                .title = titles[i],
                                .shortcuts = {QKeySequence(Qt::ALT | static_cast<Qt::Key>(Qt::Key_0 + i))},
                                .menu = Menu::Select,
                                .submenu = tr("F&ilter"),
                                .canRun = hasDocument,
                                .isChecked = [filter](Context c) { return c.view->filter() == filter; },
                                .run = [filter](Context c, Arguments) { c.view->setFilter(filter); }});
        }
        return commands;
    }

    static std::vector<Command> regions() {
        return {
            toolCommand({.id = "select.box",
                         .title = tr("By &Box"),
                         .shortcuts = {Qt::Key_B},
                         .menu = Menu::Select,
                         .opensSection = true},
                        makeBoxTool),
            toolCommand(
                {.id = "select.lasso", .title = tr("By &Lasso"), .shortcuts = {Qt::Key_L}, .menu = Menu::Select},
                makeLassoTool),
            toolCommand({.id = "select.fence", .title = tr("By F&ence"), .menu = Menu::Select}, makeFenceTool),
            toolCommand({.id = "select.volume", .title = tr("By &Volume"), .menu = Menu::Select}, makeVolumeTool),
        };
    }

    static std::vector<Command> kin() {
        const auto bySelection = [](const char* id, const QString& title, void (*select)(Context)) {
            return Command{.id = id,
                           .title = title,
                           .menu = Menu::Select,
                           .inContextMenu = true,
                           .canRun = hasSelection,
                           .run = [select](Context c, Arguments) { select(c); }};
        };
        Command parent = bySelection("select.parent", tr("Select Pare&nt"), selectParents);
        parent.shortcuts = {Qt::Key_Backspace};
        return {
            {.id = "select.behind",
             .title = tr("Select Be&hind"),
             .shortcuts = {Qt::Key_Q},
             .menu = Menu::Select,
             .opensSection = true,
             .inContextMenu = true,
             .canRun = isLoaded,
             .run = [](Context c, Arguments) { c.processes->start(makeBehindTool(c.processes->cursor())); }},
            parent,
            bySelection("select.occurrences", tr("Select All &Occurrences"), selectOccurrences),
            bySelection("select.color", tr("Select Same &Colour"), selectColor),
            bySelection("select.touching", tr("Select All That &Touch"), selectTouching),
            {.id = "select.all",
             .title = tr("Select &All"),
             .shortcuts = {QKeySequence::SelectAll},
             .menu = Menu::Select,
             .canRun = hasDocument,
             .run = [](Context c, Arguments) { selectAll(c); }},
            {.id = "select.escape",
             .title = tr("Cancel or &Deselect"),
             .shortcuts = {Qt::Key_Escape},
             .menu = Menu::Select,
             .opensSection = true,
             .canRun = hasDocument,
             .run =
                 [](Context c, Arguments) {
                     if (!c.tour->stop() && !c.processes->escape()) c.document().select({});
                 }},
            {.id = "select.find",
             .title = tr("&Find in Model"),
             .icon = "search",
             .shortcuts = {QKeySequence::Find},
             .menu = Menu::Select,
             .canRun = hasDocument,
             .run = [](Context c, Arguments) { c.workspace->focusSearch(); }},
        };
    }
};

}  // namespace

std::vector<Command> selectCommands() {
    return joined({SelectCommands::filters(), SelectCommands::regions(), SelectCommands::kin()});
}

}  // namespace trammel
