// The Tools menu: measuring, sections, and moving parts.
#include "app/commands/command.h"
#include "app/document/occurrence_edits.h"
#include "app/document/qt_values.h"
#include "app/processes/locator.h"

namespace trammel {
namespace {

using Context = const CommandContext&;
using Arguments = const QVariantMap&;

bool isUncut(Context c) {
    return !(*c.document().snapshot())[c.document().selectedItems().back()].look->flag(Attribute::Cuttable);
}

class ToolCommands {
    Q_DECLARE_TR_FUNCTIONS(ToolCommands)

public:
    static std::vector<Command> tools() {
        return {
            toolCommand({.id = "tool.measure",
                         .title = tr("&Measure"),
                         .icon = "measure",
                         .shortcuts = {Qt::Key_M},
                         .menu = Menu::Tools,
                         .opensSection = true,
                         .onToolbar = true,
                         .inContextMenu = true},
                        makeMeasureTool),
            toolCommand({.id = "tool.section",
                         .title = tr("&Section"),
                         .icon = "section",
                         .shortcuts = {Qt::Key_S},
                         .menu = Menu::Tools,
                         .onToolbar = true},
                        makeSectionTool),
            toolCommand({.id = "tool.move",
                         .title = tr("Mo&ve"),
                         .icon = "move",
                         .shortcuts = {Qt::Key_T},
                         .menu = Menu::Tools,
                         .onToolbar = true,
                         .inContextMenu = true},
                        makeMoveTool),
            toolCommand({.id = "tool.explode",
                         .title = tr("&Explode"),
                         .icon = "explode",
                         .shortcuts = {Qt::Key_X},
                         .menu = Menu::Tools,
                         .onToolbar = true},
                        makeExplodeTool),
            toolCommand({.id = "tool.mate", .title = tr("M&ate"), .menu = Menu::Tools}, makeMateTool),
            toolCommand({.id = "tool.frame", .title = tr("&Frame of Reference"), .menu = Menu::Tools}, makeFrameTool),
        };
    }

    static std::vector<Command> resets() {
        const auto hasSection = [](Context c) {
            return hasDocument(c) && !c.document().arrangement().section.planes.empty();
        };
        return {
            {.id = "section.uncut",
             .title = tr("Leave &Uncut"),
             .menu = Menu::Tools,
             .opensSection = true,
             .inContextMenu = true,
             .canRun = [hasSection](Context c) { return hasSelection(c) && hasSection(c); },
             .isChecked = isUncut,
             .run =
                 [](Context c, Arguments) {
                     std::vector<Path> paths;
                     for (const uint32_t part : selectedParts(c.document()))
                         paths.push_back(c.document().snapshot()->pathOf(part));
                     setAttribute(c.document(), tr("Leave Uncut"), paths, Attribute::Cuttable, isUncut(c));
                 }},
            {.id = "section.remove",
             .title = tr("&Remove Section"),
             .shortcuts = {Qt::SHIFT | Qt::Key_S},
             .menu = Menu::Tools,
             .inContextMenu = true,
             .canRun = hasSection,
             .run =
                 [](Context c, Arguments) {
                     Arrangement arrangement = c.document().arrangement();
                     arrangement.section = {.hatched = arrangement.section.hatched};
                     c.document().arrange(tr("Remove Section"), std::move(arrangement));
                 }},
            {.id = "move.reset",
             .title = tr("Reset All &Positions"),
             .menu = Menu::Tools,
             .inContextMenu = true,
             .canRun =
                 [](Context c) {
                     return hasDocument(c) && (!c.document().arrangement().moves.empty() ||
                                               c.document().arrangement().explosion.amount != 0);
                 },
             .run =
                 [](Context c, Arguments) {
                     Arrangement arrangement = c.document().arrangement();
                     arrangement.moves.clear();
                     arrangement.explosion.amount = 0;
                     c.document().arrange(tr("Reset All Positions"), std::move(arrangement));
                 }},
        };
    }

    static std::vector<Command> snaps() {
        std::vector<Command> commands;
        for (size_t i = 0; i < kSnapNames.size(); ++i) {
            const auto kind = static_cast<SnapKind>(i);
            commands.push_back({.id = "snap." + toQString(kSnapNames[i]),
                                .title = titleOf(kind),
                                .menu = Menu::Tools,
                                .submenu = tr("S&nap To"),
                                .opensSection = i == 0,
                                .isChecked = [i](Context) -> bool { return enabledSnaps()[i]; },
                                .run = [kind, i](Context, Arguments) { enableSnap(kind, !enabledSnaps()[i]); }});
        }
        return commands;
    }
};

}  // namespace

std::vector<Command> toolCommands() {
    return joined({ToolCommands::tools(), ToolCommands::resets(), ToolCommands::snaps()});
}

}  // namespace trammel
