// The View and Display menus: the camera, and how the model is drawn.
#include "app/commands/command.h"
#include "app/document/qt_values.h"
#include "core/view/framing.h"

namespace trammel {
namespace {

using Context = const CommandContext&;
using Arguments = const QVariantMap&;

constexpr double kZoomStep = 0.7;

void zoomBy(View& view, double factor) {
    Camera camera = view.goal();
    camera.zoom(camera.target, factor);
    view.flyTo(camera);
}

class ViewCommands {
    Q_DECLARE_TR_FUNCTIONS(ViewCommands)

public:
    static std::vector<Command> zoom() {
        return {
            {.id = "view.fit",
             .title = tr("&Fit All"),
             .icon = "fit",
             .shortcuts = {Qt::Key_F},
             .menu = Menu::View,
             .opensSection = true,
             .onToolbar = true,
             .inContextMenu = true,
             .canRun = hasDocument,
             .run = [](Context c, Arguments) { c.view->fit(std::array{0U}); }},
            {.id = "view.fit_selection",
             .title = tr("Fit &Selection"),
             .icon = "fit-selection",
             .shortcuts = {Qt::SHIFT | Qt::Key_F},
             .menu = Menu::View,
             .onToolbar = true,
             .inContextMenu = true,
             .canRun = hasSelection,
             .run = [](Context c, Arguments) { c.view->fit(c.document().selectedItems()); }},
            {.id = "view.zoom_box",
             .title = tr("&Zoom to Box"),
             .icon = "zoom-box",
             .shortcuts = {Qt::Key_Z},
             .menu = Menu::View,
             .onToolbar = true,
             .canRun = hasDocument,
             .run = [](Context c, Arguments) { c.processes->start(makeZoomBox()); }},
            {.id = "view.zoom_in",
             .title = tr("Zoom I&n"),
             .shortcuts = {Qt::Key_Plus, Qt::Key_Equal},
             .menu = Menu::View,
             .canRun = hasDocument,
             .run = [](Context c, Arguments) { zoomBy(*c.view, kZoomStep); }},
            {.id = "view.zoom_out",
             .title = tr("Zoom &Out"),
             .shortcuts = {Qt::Key_Minus},
             .menu = Menu::View,
             .canRun = hasDocument,
             .run = [](Context c, Arguments) { zoomBy(*c.view, 1 / kZoomStep); }},
        };
    }

    static std::vector<Command> standardViews() {
        const std::array<QString, kStandardViews.size()> titles{
            tr("&Isometric View"), tr("F&ront View"), tr("&Back View"),  tr("&Left View"),
            tr("Ri&ght View"),     tr("&Top View"),   tr("Botto&m View")};
        std::vector<Command> commands;
        for (size_t i = 0; i < titles.size(); ++i) {
            const StandardView& view = kStandardViews[i];
            commands.push_back({.id = "view." + toQString(view.name),
                                .title = titles[i],
                                .icon = i == 0 ? "home" : "",
                                .shortcuts = {Qt::Key_0 + static_cast<int>(i)},
                                .menu = Menu::View,
                                .opensSection = i == 0,
                                .onToolbar = i == 0,
                                .canRun = hasDocument,
                                .run = [&view](Context c, Arguments) { c.view->lookFrom(view.towardsViewer); }});
        }
        return commands;
    }

    static std::vector<Command> camera() {
        const auto upAxis = [](const char* id, const QString& title, UpAxis up) {
            return Command{.id = id,
                           .title = title,
                           .menu = Menu::View,
                           .opensSection = up == UpAxis::Z,
                           .canRun = hasDocument,
                           .isChecked = [up](Context c) { return c.view->upAxis() == up; },
                           .run = [up](Context c, Arguments) { c.view->setUpAxis(up); }};
        };
        return {
            {.id = "view.perspective",
             .title = tr("&Perspective"),
             .icon = "perspective",
             .shortcuts = {Qt::Key_P},
             .menu = Menu::View,
             .onToolbar = true,
             .canRun = hasDocument,
             .isChecked = [](Context c) { return c.view->camera().isPerspective(); },
             .run =
                 [](Context c, Arguments) {
                     c.view->setProjection(c.view->camera().isPerspective() ? Projection::Orthographic
                                                                            : Projection::Perspective);
                 }},
            upAxis("view.z_up", tr("Z Is Up"), UpAxis::Z),
            upAxis("view.y_up", tr("Y Is Up"), UpAxis::Y),
        };
    }

    static std::vector<Command> styles() {
        const std::array<QString, kDrawStyles.size()> titles{tr("Shaded with &Edges"), tr("&Shaded"),
                                                             tr("&Hidden Line"), tr("&Wireframe")};
        std::vector<Command> commands;
        for (size_t i = 0; i < titles.size(); ++i) {
            const DrawStyle& style = kDrawStyles[i];
            commands.push_back({.id = "style." + toQString(style.name),
                                .title = titles[i],
                                .icon = toQString(style.name),
                                .shortcuts = {QKeySequence(Qt::CTRL | static_cast<Qt::Key>(Qt::Key_1 + i))},
                                .menu = Menu::Display,
                                .opensSection = i == 0,
                                .onToolbar = true,
                                .canRun = hasDocument,
                                .isChecked = [&style](Context c) { return c.view->style() == style; },
                                .run = [&style](Context c, Arguments) { c.view->setStyle(style); }});
        }
        return commands;
    }
};

}  // namespace

std::vector<Command> viewCommands() {
    return joined(
        {ViewCommands::zoom(), ViewCommands::standardViews(), ViewCommands::camera(), ViewCommands::styles()});
}

}  // namespace trammel
