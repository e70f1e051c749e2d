// The View and Display menus: the camera, and how the model is drawn.
#include "app/commands/command.h"
#include "app/document/qt_values.h"
#include "app/processes/locator.h"

namespace trammel {
namespace {

using Context = const CommandContext&;
using Arguments = const QVariantMap&;

constexpr double kZoomStep = 0.7;
constexpr size_t kStylesOnToolbar = 4;

void zoomBy(View& view, double factor) {
    Camera camera = view.goal();
    camera.zoom(camera.target, factor);
    view.flyTo(camera);
}

void roll(View& view, double angle) {
    Camera camera = view.goal();
    camera.orbit(camera.target, camera.back(), angle);
    view.flyTo(camera);
}

// Of the last selected face or edge, with an axis turned towards the viewer.
std::optional<Datum> facingDatum(Context c) {
    if (!hasSelection(c) || c.document().selection().back().element.kind == ElementKind::Whole) return std::nullopt;
    std::optional<Datum> datum = datumOf(*c.view, markOf(*c.document().snapshot(), c.document().selectedItems().back(),
                                                         c.document().selection().back().element));
    if (!datum || datum->kind == Datum::Kind::Point) return std::nullopt;
    if (datum->hasAxis() && glm::dot(datum->direction, c.view->goal().back()) < 0) datum->direction *= -1;
    return datum;
}

void lookSquare(Context c) {
    const Item& item = (*c.document().snapshot())[c.document().selectedItems().back()];
    const Datum datum = *facingDatum(c);
    c.view->lookSquareAt(datum.point, datum.direction);
    if (item.bounds.diagonal() < 2 * c.view->goal().height)
        c.view->fit(std::array{c.document().selectedItems().back()});
}

void makeFront(Context c) {
    Camera camera;
    const Vec3 normal = facingDatum(c)->direction;
    const Mat3 upright = c.view->upright();
    const double rise = glm::dot(normal, upright[2]);
    camera.lookFrom(normal, std::abs(rise) < 0.999 ? upright[2] : upright[1] * rise);
    Review review = c.document().review();
    review.upright = Mat3(camera.right(), -normal, camera.up());
    c.document().revise(Document::tr("Make Front"), std::move(review));
    c.view->lookFrom(named(kStandardViews, "front").towardsViewer);
}

void addView(Context c, const QString& name) {
    Review review = c.document().review();
    review.views.push_back(captureView(*c.view, name.toStdString()));
    c.document().revise(Document::tr("Add View"), std::move(review));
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
             .run = [](Context c, Arguments) { c.view->fitAll(); }},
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

    static std::vector<Command> turning() {
        const auto hasDatum = [](Context c) { return facingDatum(c).has_value(); };
        return {
            {.id = "view.square",
             .title = tr("Look S&quare at Face"),
             .shortcuts = {Qt::Key_N},
             .menu = Menu::View,
             .opensSection = true,
             .inContextMenu = true,
             .canRun = hasDatum,
             .run = [](Context c, Arguments) { lookSquare(c); }},
            {.id = "view.make_front",
             .title = tr("Ma&ke Face the Front"),
             .menu = Menu::View,
             .canRun = hasDatum,
             .run = [](Context c, Arguments) { makeFront(c); }},
            {.id = "view.roll_left",
             .title = tr("Roll Left"),
             .shortcuts = {Qt::ALT | Qt::Key_Left},
             .menu = Menu::View,
             .canRun = hasDocument,
             .run = [](Context c, Arguments) { roll(*c.view, -kPi / 2); }},
            {.id = "view.roll_right",
             .title = tr("Roll Right"),
             .shortcuts = {Qt::ALT | Qt::Key_Right},
             .menu = Menu::View,
             .canRun = hasDocument,
             .run = [](Context c, Arguments) { roll(*c.view, kPi / 2); }},
            toolCommand({.id = "view.walk", .title = tr("&Walk"), .shortcuts = {Qt::Key_W}, .menu = Menu::View},
                        makeWalkTool),
        };
    }

    static std::vector<Command> namedViews() {
        return {
            {.id = "view.add",
             .title = tr("&Add Named View…"),
             .icon = "add-view",
             .shortcuts = {Qt::Key_V},
             .menu = Menu::View,
             .opensSection = true,
             .onToolbar = true,
             .parameters = {{"name", Parameter::Type::Text,
                             [](Context c) { return tr("View %1").arg(c.document().review().views.size() + 1); }}},
             .canRun = isLoaded,
             .run = [](Context c, Arguments a) { addView(c, a["name"].toString()); }},
            {.id = "view.play",
             .title = tr("Pla&y Named Views"),
             .icon = "play",
             .menu = Menu::View,
             .canRun = [](Context c) { return isLoaded(c) && !c.document().review().views.empty(); },
             .isChecked = [](Context c) { return c.tour->isRunning(); },
             .run =
                 [](Context c, Arguments) {
                     if (!c.tour->stop()) c.tour->play();
                 }},
        };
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
        const std::array titles{tr("Shaded with &Edges"),  tr("&Shaded"), tr("&Hidden Line"), tr("&Wireframe"),
                                tr("&Dashed Hidden Line"), tr("&X-Ray")};
        std::vector<Command> commands;
        for (size_t i = 0; i < titles.size(); ++i) {
            const DrawStyle& style = kDrawStyles[i];
            commands.push_back({.id = "style." + toQString(style.name),
                                .title = titles[i],
                                .icon = i < kStylesOnToolbar ? toQString(style.name) : "",
                                .shortcuts = {QKeySequence(Qt::CTRL | static_cast<Qt::Key>(Qt::Key_1 + i))},
                                .menu = Menu::Display,
                                .opensSection = i == 0,
                                .onToolbar = i < kStylesOnToolbar,
                                .canRun = hasDocument,
                                .isChecked = [&style](Context c) { return c.view->style() == style; },
                                .run = [&style](Context c, Arguments) { c.view->setStyle(style); }});
        }
        return commands;
    }
};

}  // namespace

std::vector<Command> viewCommands() {
    return joined({ViewCommands::zoom(), ViewCommands::standardViews(), ViewCommands::camera(), ViewCommands::turning(),
                   ViewCommands::namedViews(), ViewCommands::styles()});
}

}  // namespace trammel
