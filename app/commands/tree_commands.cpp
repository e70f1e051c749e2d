// The Edit menu's changes to the model tree and to layers.
#include "app/commands/command.h"
#include "app/document/occurrence_edits.h"
#include "app/document/qt_values.h"
#include "core/scene/restructure.h"

namespace trammel {
namespace {

using Context = const CommandContext&;
using Arguments = const QVariantMap&;
using Paths = std::vector<Path>;

class TreeCommands {
    Q_DECLARE_TR_FUNCTIONS(TreeCommands)

public:
    static std::vector<Command> all() {
        const auto nameOfLast = [](Context c) {
            return toQString(c.document().scene().displayName(chosen(c).back().back()));
        };
        const Parameter layer{"name", Parameter::Type::Text};
        const auto setMember = [](bool isMember) {
            return [isMember](Context c, Arguments a) {
                if (const QString name = a["name"].toString().simplified(); !name.isEmpty())
                    setLayer(c.document(), selectedPaths(c.document()), name.toStdString(), isMember);
            };
        };
        std::vector<Command> commands{
            {.id = "edit.rename",
             .title = tr("Re&name…"),
             .opensSection = true,
             .inContextMenu = true,
             .parameters = {{"name", Parameter::Type::Text, nameOfLast}},
             .run = rename},
            {.id = "edit.duplicate",
             .title = tr("D&uplicate"),
             .shortcuts = {Qt::CTRL | Qt::Key_D},
             .inContextMenu = true,
             .run = duplicate},
            {.id = "edit.group",
             .title = tr("Gr&oup"),
             .shortcuts = {Qt::CTRL | Qt::Key_G},
             .inContextMenu = true,
             .run = group},
            {.id = "edit.move_into",
             .title = tr("&Move into the Last Selected"),
             .canRun = [](Context c) { return isLoaded(c) && c.document().selection().size() > 1; },
             .run = moveIntoLast},
            {.id = "edit.delete", .title = tr("&Delete"), .inContextMenu = true, .run = remove},
            {.id = "layer.add",
             .title = tr("Put on &Layer…"),
             .opensSection = true,
             .parameters = {layer},
             .run = setMember(true)},
            {.id = "layer.remove", .title = tr("Ta&ke off Layer…"), .parameters = {layer}, .run = setMember(false)},
        };
        for (Command& command : commands) {
            command.menu = Menu::Edit;
            if (!command.canRun) command.canRun = [](Context c) { return isLoaded(c) && hasSelection(c); };
        }
        return commands;
    }

private:
    // From the scene's root, and without those that lie within another.
    static Paths chosen(Context c) {
        Paths paths;
        const Snapshot& snapshot = *c.document().snapshot();
        for (uint32_t end = 0; const uint32_t item : selectedParts(c.document())) {
            if (item < end) continue;
            paths.push_back(fromRoot(snapshot.pathOf(item)));
            end = snapshot[item].end;
        }
        return paths;
    }

    static void report(Context c, const Result<>& result) {
        if (!result) c.workspace->complain(tr("The tree stays as it is: %1.").arg(toQString(result.error().message)));
    }

    static void rename(Context c, Arguments a) {
        const Paths paths = chosen(c);
        c.document().edit(tr("Rename"), [&](Transaction& transaction) {
            for (const Path& path : paths)
                std::ignore = transaction.apply(SetName{path.back(), a["name"].toString().toStdString()});
        });
    }

    static void duplicate(Context c, Arguments /*arguments*/) {
        Paths paths = chosen(c);
        report(c, editTree(c.document(), tr("Duplicate"), [&](Transaction& transaction) -> Result<Paths> {
                   for (Path& path : paths) {
                       const QString name =
                           tr("%1 (copy)").arg(toQString(transaction.scene().displayName(path.back())));
                       const Result<Path> copy = copyOccurrence(transaction, path, {path.begin(), path.end() - 1});
                       if (!copy) return fail(copy.error());
                       path = *copy;
                       std::ignore = transaction.apply(SetName{path.back(), name.toStdString()});
                   }
                   return paths;
               }));
    }

    static void group(Context c, Arguments /*arguments*/) {
        report(
            c, editTree(c.document(), tr("Group"), [paths = chosen(c)](Transaction& transaction) {
                return groupOccurrences(transaction, paths, tr("Group").toStdString()).transform([](const Path& path) {
                    return Paths{path};
                });
            }));
    }

    static void moveIntoLast(Context c, Arguments /*arguments*/) {
        const Path parent = c.document().selection().back().path;
        Paths paths = selectedPaths(c.document());
        std::erase(paths, parent);
        report(c, moveInTree(c.document(), paths, parent));
    }

    static void remove(Context c, Arguments /*arguments*/) {
        report(c, editTree(c.document(), tr("Delete"), [paths = chosen(c)](Transaction& transaction) {
                   return deleteOccurrences(transaction, paths).transform([] { return Paths(); });
               }));
    }
};

}  // namespace

std::vector<Command> treeCommands() {
    return TreeCommands::all();
}

}  // namespace trammel
