// Choices that outlast a document, and the Help menu.
#include "app/commands/command.h"
#include "app/document/settings.h"
#include "app/processes/mouse_habits.h"

namespace trammel {
namespace {

using Context = const CommandContext&;
using Arguments = const QVariantMap&;

class SettingsCommands {
    Q_DECLARE_TR_FUNCTIONS(SettingsCommands)

public:
    static std::vector<Command> languages() {
        std::vector<Command> commands = choices("language", Menu::Settings, tr("&Language"), settings::kLanguage,
                                                {{"system", tr("As the &System")},
                                                 {"en", "English"},
                                                 {"de", tr("%1 (machine-translated)").arg("Deutsch")},
                                                 {"fr", tr("%1 (machine-translated)").arg("Français")},
                                                 {"ru", tr("%1 (machine-translated)").arg("Русский")},
                                                 {"zh_CN", tr("%1 (machine-translated)").arg("简体中文")}});
        for (Command& command : commands) {
            command.run = [choose = command.run](Context c, Arguments a) {
                choose(c, a);
                c.workspace->tell(tr("The language changes when Trammel next starts."));
            };
        }
        return commands;
    }

    static std::vector<Command> all() {
        std::vector<std::pair<const char*, QString>> habits;
        for (const MouseHabit& habit : mouseHabits()) habits.emplace_back(habit.name, habit.title);
        return joined({
            {{.id = "window.panels",
              .title = tr("Side &Panels"),
              .shortcuts = {Qt::Key_F9},
              .menu = Menu::Display,
              .opensSection = true,
              .isChecked = [](Context c) { return c.workspace->showsPanels(); },
              .run = [](Context c, Arguments) { c.workspace->setShowsPanels(!c.workspace->showsPanels()); }}},
            choices("background", Menu::Display, tr("&Background"), settings::kBackground,
                    {{"theme", tr("As the &Theme")},
                     {"light", tr("&Light")},
                     {"dark", tr("&Dark")},
                     {"sky", tr("&Sky")},
                     {"white", tr("&White")},
                     {"black", tr("&Black")}}),
            languages(),
            choices("theme", Menu::Settings, tr("&Theme"), settings::kTheme,
                    {{"system", tr("As the &System")}, {"light", tr("&Light")}, {"dark", tr("&Dark")}}),
            choices("mouse", Menu::Settings, tr("&Mouse"), settings::kMouse, habits),
            choices("orbit", Menu::Settings, tr("&Orbit"), settings::kOrbit,
                    {{"turntable", tr("&Turntable")}, {"free", tr("&Free")}}),
            choices("unit", Menu::Settings, tr("&Unit"), settings::kUnit,
                    {{"mm", tr("&Millimetres")},
                     {"cm", tr("&Centimetres")},
                     {"m", tr("M&etres")},
                     {"inch", tr("&Inches")}}),
            choices("decimals", Menu::Settings, tr("&Decimals"), settings::kDecimals,
                    {{"0", "0"}, {"1", "1"}, {"2", "2"}, {"3", "3"}, {"4", "4"}, {"5", "5"}, {"6", "6"}}),
            choices("frame_time", Menu::Settings, tr("&Frame Time in Motion"), settings::kFrameMilliseconds,
                    {{"16", tr("16 ms, Smoothest")}, {"33", tr("33 ms")}, {"100", tr("100 ms, Most Detail")}}),
            choices("video_memory", Menu::Settings, tr("&Video Memory"), settings::kVideoMegabytes,
                    {{"256", tr("256 MB")}, {"1024", tr("1 GB")}, {"4096", tr("4 GB")}}),
            choices("quality", Menu::Settings, tr("Mesh &Quality"), settings::kQuality,
                    {{"coarse", tr("&Coarse")}, {"normal", tr("&Normal")}, {"fine", tr("&Fine")}}),
            {{.id = "settings.import",
              .title = tr("&Import and Export Options…"),
              .menu = Menu::Settings,
              .run = [](Context c, Arguments) { c.workspace->showImportOptions(); }},
             {.id = "settings.plugins",
              .title = tr("&Plugins…"),
              .menu = Menu::Settings,
              .run = [](Context c, Arguments) { c.workspace->showPlugins(); }},
             {.id = "settings.shortcuts",
              .title = tr("&Shortcuts…"),
              .menu = Menu::Settings,
              .run = [](Context c, Arguments) { c.workspace->showShortcuts(); }},
             {.id = "settings.reset",
              .title = tr("&Reset Settings…"),
              .menu = Menu::Settings,
              .run = [](Context c, Arguments) { c.workspace->resetSettings(); }},
             {.id = "help.palette",
              .title = tr("&Find a Command…"),
              .icon = "command",
              .shortcuts = {Qt::CTRL | Qt::Key_K, Qt::CTRL | Qt::SHIFT | Qt::Key_P},
              .menu = Menu::Help,
              .opensSection = true,
              .onToolbar = true,
              .run = [](Context c, Arguments) { c.workspace->showPalette(); }},
             {.id = "help.about",
              .title = tr("&About Trammel"),
              .menu = Menu::Help,
              .run = [](Context c, Arguments) { c.workspace->showAbout(); }}},
        });
    }
};

}  // namespace

std::vector<Command> settingsCommands() {
    return SettingsCommands::all();
}

}  // namespace trammel
