// Projections, stereo, ray tracing, layers, lights and lenses, and the Scripts menu.
#include "app/commands/command.h"
#include "app/document/qt_values.h"

namespace trammel {
namespace {

using Context = const CommandContext&;
using Arguments = const QVariantMap&;

class StagingCommands {
    Q_DECLARE_TR_FUNCTIONS(StagingCommands)

public:
    static std::vector<Command> cameras() {
        const auto oblique = [](const char* id, const QString& title, const Vec2& skew) {
            const auto isOn = [skew](Context c) {
                return !c.view->goal().isPerspective() && c.view->goal().skew == skew;
            };
            return Command{.id = id,
                           .title = title,
                           .menu = Menu::View,
                           .submenu = tr("Obliq&ue"),
                           .opensSection = skew == kCavalierSkew,
                           .canRun = hasDocument,
                           .isChecked = isOn,
                           .run = [=](Context c, Arguments) {
                               c.view->setProjection(Projection::Orthographic, isOn(c) ? Vec2(0) : skew);
                               if (isOn(c)) c.view->lookFrom(named(kStandardViews, "front").towardsViewer);
                           }};
        };
        std::vector<Command> commands{oblique("view.cavalier", tr("Ca&valier"), kCavalierSkew),
                                      oblique("view.cabinet", tr("Ca&binet"), kCabinetSkew)};
        const std::array titles{tr("&Off"), tr("&Anaglyph, Red and Cyan"), tr("&Side by Side")};
        for (size_t i = 0; i < titles.size(); ++i) {
            const auto stereo = static_cast<Stereo>(i);
            commands.push_back({.id = "stereo." + toQString(kStereoNames[i]),
                                .title = titles[i],
                                .menu = Menu::View,
                                .submenu = tr("St&ereo"),
                                .canRun = hasDocument,
                                .isChecked = [stereo](Context c) { return c.view->stereo() == stereo; },
                                .run = [stereo](Context c, Arguments) { c.view->setStereo(stereo); }});
        }
        commands.push_back({.id = "style.raytraced",
                            .title = tr("Ray Trace&d"),
                            .shortcuts = {Qt::Key_R},
                            .menu = Menu::View,
                            .canRun = hasDocument,
                            .isChecked = [](Context c) { return c.view->style().isTraced; },
                            .run =
                                [](Context c, Arguments) {
                                    c.view->setStyle(named(kDrawStyles, c.view->style().isTraced ? "" : "raytraced"));
                                }});
        return commands;
    }

    static std::vector<Command> panels() {
        return {
            toolCommand({.id = "tool.layers",
                         .title = tr("La&yers"),
                         .shortcuts = {Qt::CTRL | Qt::Key_L},
                         .menu = Menu::Display,
                         .opensSection = true},
                        makeLayersTool),
            toolCommand({.id = "tool.lights", .title = tr("L&ights"), .menu = Menu::Display}, makeLightsTool),
            toolCommand({.id = "tool.lens", .title = tr("Detail &Lens"), .shortcuts = {Qt::Key_D}, .menu = Menu::View},
                        makeLensTool),
        };
    }

    static std::vector<Command> scripts() {
        return {
            {.id = "script.console",
             .title = tr("&Console"),
             .shortcuts = {Qt::Key_F12},
             .menu = Menu::Scripts,
             .isChecked = [](Context c) { return c.workspace->showsConsole(); },
             .run = [](Context c, Arguments) { c.workspace->setShowsConsole(!c.workspace->showsConsole()); }},
            {.id = "script.run",
             .title = tr("&Run Script…"),
             .menu = Menu::Scripts,
             .parameters = {{"file", Parameter::Type::ScriptFile}},
             .run = [](Context c, Arguments a) { c.workspace->runScript(a["file"].toString()); }},
            {.id = "file.new",
             .title = tr("&New Empty Scene"),
             .menu = Menu::Scripts,
             .run = [](Context c, Arguments) { c.workspace->open({QString()}, {}); }},
        };
    }
};

}  // namespace

std::vector<Command> stagingCommands() {
    return joined({StagingCommands::cameras(), StagingCommands::panels(), StagingCommands::scripts()});
}

}  // namespace trammel
