// The Display menu beyond its styles: edges, lighting, effects, and several views.
#include "app/commands/command.h"
#include "app/document/occurrence_edits.h"
#include "app/document/qt_values.h"

namespace trammel {
namespace {

using Context = const CommandContext&;
using Arguments = const QVariantMap&;

class DisplayCommands {
    Q_DECLARE_TR_FUNCTIONS(DisplayCommands)

public:
    static std::vector<Command> switches() {
        const QString edges = tr("Ed&ges");
        const QString effects = tr("E&ffects");
        const std::array<std::pair<QString, QString>, kRenderingSwitches.size()> places{
            {{edges, tr("&Hard Edges")},
             {edges, tr("&Tangent Edges")},
             {edges, tr("&Silhouettes")},
             {effects, tr("&Ambient Occlusion")},
             {effects, tr("&Shadows")},
             {effects, tr("&Ground Shadow")},
             {effects, tr("&Reflecting Floor")},
             {effects, tr("&Depth Cue")},
             {tr("E&nvironment"), tr("Show as &Background")}}};
        std::vector<Command> commands;
        for (size_t i = 0; i < places.size(); ++i) {
            const QString key = settings::kSwitchGroup + toQString(kRenderingSwitches[i].name);
            const auto isOn = [key, i](Context) {
                return QSettings().value(key, kUsualRendering.*kRenderingSwitches[i].flag).toBool();
            };
            commands.push_back({.id = "display." + toQString(kRenderingSwitches[i].name),
                                .title = places[i].second,
                                .menu = Menu::Display,
                                .submenu = places[i].first,
                                .opensSection = i == 0,
                                .isChecked = isOn,
                                .run = [key, isOn](Context c, Arguments) {
                                    QSettings().setValue(key, !isOn(c));
                                    c.workspace->applySettings();
                                }});
        }
        return commands;
    }

    static std::vector<Command> lighting() {
        const auto useFile = [](Context c, Arguments a) {
            const QString file = a["file"].toString();
            if (QImage(file).isNull())
                return c.workspace->complain(tr("Cannot open %1: it is no PNG or JPEG picture.").arg(file));
            settings::kEnvironment.set(file.toStdString());
            c.workspace->applySettings();
        };
        return joined({
            choices("environment", Menu::Display, tr("E&nvironment"), settings::kEnvironment, {{"", tr("&Studio")}}),
            {{.id = "environment.file",
              .title = tr("From a &Panorama…"),
              .menu = Menu::Display,
              .submenu = tr("E&nvironment"),
              .parameters = {{"file", Parameter::Type::ImageFile}},
              .isChecked = [](Context) { return !settings::kEnvironment.get().empty(); },
              .run = useFile}},
            choices("shading", Menu::Display, tr("Sh&ading"), settings::kShading,
                    {{"phong", tr("&Phong")}, {"gouraud", tr("&Gouraud")}, {"flat", tr("&Flat")}}),
            choices("transparency", Menu::Display, tr("&Transparency"), settings::kTransparency,
                    {{"order-independent", tr("&Order-Independent")},
                     {"sorted", tr("&Sorted")},
                     {"screen-door", tr("Screen &Door")}}),
        });
    }

    static std::vector<Command> views() {
        std::vector<Command> commands;
        for (const auto& entry :
             {std::pair(1, tr("&One View")), std::pair(2, tr("Two &Views")), std::pair(4, tr("Fou&r Views"))}) {
            const int count = entry.first;
            commands.push_back({.id = QString("views.%1").arg(count),
                                .title = entry.second,
                                .menu = Menu::Display,
                                .opensSection = count == 1,
                                .canRun = isLoaded,
                                .isChecked = [count](Context c) { return c.workspace->viewCount() == count; },
                                .run = [count](Context c, Arguments) { c.workspace->setViewCount(count); }});
        }
        commands.push_back(
            {.id = "views.only_selection",
             .title = tr("On&ly the Selection in This View"),
             .menu = Menu::Display,
             .canRun =
                 [](Context c) { return isLoaded(c) && (hasSelection(c) || c.view->root() != c.view->usualRoot()); },
             .isChecked = [](Context c) { return c.view->root() != c.view->usualRoot(); },
             .run =
                 [](Context c, Arguments) {
                     c.view->setRoot(c.view->root() != c.view->usualRoot() ? c.view->usualRoot()
                                                                           : commonRoot(c.document()));
                     c.document().select({});
                 }});
        return commands;
    }

private:
    static uint32_t commonRoot(const Document& document) {
        const std::vector<uint32_t> parts = selectedParts(document);
        uint32_t root = parts.front();
        while ((*document.snapshot())[root].end <= parts.back()) root = (*document.snapshot())[root].parent;
        return root;
    }
};

}  // namespace

std::vector<Command> displayCommands() {
    return joined({DisplayCommands::switches(), DisplayCommands::lighting(), DisplayCommands::views()});
}

}  // namespace trammel
