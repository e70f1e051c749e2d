// The Edit menu: undo, and what is shown of the selection and how.
#include "app/commands/command.h"
#include "app/document/occurrence_edits.h"
#include "app/document/qt_values.h"

namespace trammel {
namespace {

using Context = const CommandContext&;
using Arguments = const QVariantMap&;

constexpr std::array kConcealing{Attribute::Visible, Attribute::Ghosted};

// All but those that say what is shown, cut or picked, and the layers.
const std::vector<Attribute>& appearanceAttributes() {
    static const std::vector<Attribute> all = [] {
        using enum Attribute;
        std::vector<Attribute> some;
        for (const AttributeInfo& info : kAttributes) {
            if (!std::ranges::contains(std::array{Visible, Ghosted, Selectable, PickPriority, Cuttable, Names},
                                       info.attribute))
                some.push_back(info.attribute);
        }
        return some;
    }();
    return all;
}

const Look& firstLook(Context c) {
    return *(*c.document().snapshot())[c.document().selectedItems().front()].look;
}

class EditCommands {
    Q_DECLARE_TR_FUNCTIONS(EditCommands)

public:
    static std::vector<Command> history() {
        return {
            {.id = "edit.undo",
             .title = tr("&Undo"),
             .icon = "undo",
             .shortcuts = {QKeySequence::Undo},
             .menu = Menu::Edit,
             .opensSection = true,
             .onToolbar = true,
             .canRun = [](Context c) { return hasDocument(c) && c.document().undoStack().canUndo(); },
             .run = [](Context c, Arguments) { c.document().undoStack().undo(); }},
            {.id = "edit.redo",
             .title = tr("&Redo"),
             .icon = "redo",
             .shortcuts = {Qt::CTRL | Qt::SHIFT | Qt::Key_Z, Qt::CTRL | Qt::Key_Y},
             .menu = Menu::Edit,
             .onToolbar = true,
             .canRun = [](Context c) { return hasDocument(c) && c.document().undoStack().canRedo(); },
             .run = [](Context c, Arguments) { c.document().undoStack().redo(); }},
        };
    }

    static std::vector<Command> visibility() {
        return {
            {.id = "edit.hide",
             .title = tr("&Hide"),
             .icon = "hide",
             .shortcuts = {Qt::Key_H},
             .menu = Menu::Edit,
             .opensSection = true,
             .onToolbar = true,
             .inContextMenu = true,
             .canRun = hasSelection,
             .run =
                 [](Context c, Arguments) {
                     setVisible(c.document(), tr("Hide"), selectedPaths(c.document()), false);
                     c.document().select({});
                 }},
            {.id = "edit.isolate",
             .title = tr("&Isolate"),
             .icon = "isolate",
             .shortcuts = {Qt::Key_I},
             .menu = Menu::Edit,
             .onToolbar = true,
             .inContextMenu = true,
             .canRun = hasSelection,
             .run =
                 [](Context c, Arguments) {
                     singleOut(c.document(), tr("Isolate"), selectedPaths(c.document()), Attribute::Visible, true);
                     c.view->fit(c.document().selectedItems());
                     c.document().select({});
                 }},
            {.id = "edit.ghost",
             .title = tr("&Ghost the Rest"),
             .icon = "ghost",
             .shortcuts = {Qt::Key_G},
             .menu = Menu::Edit,
             .onToolbar = true,
             .inContextMenu = true,
             .canRun = hasSelection,
             .run =
                 [](Context c, Arguments) {
                     singleOut(c.document(), tr("Ghost the Rest"), selectedPaths(c.document()), Attribute::Ghosted,
                               false);
                     c.document().select({});
                 }},
            {.id = "edit.show_all",
             .title = tr("Show &All"),
             .icon = "show",
             .shortcuts = {Qt::Key_A},
             .menu = Menu::Edit,
             .onToolbar = true,
             .inContextMenu = true,
             .canRun = [](Context c) { return hasDocument(c) && hasOverride(c.document(), kConcealing); },
             .run = [](Context c,
                       Arguments) { resetAttributes(c.document(), tr("Show All"), std::array{Path()}, kConcealing); }},
        };
    }

    static std::vector<Command> appearance() {
        return {
            {.id = "edit.color",
             .title = tr("&Colour…"),
             .icon = "color",
             .menu = Menu::Edit,
             .opensSection = true,
             .inContextMenu = true,
             .parameters = {{"color", Parameter::Type::Color,
                             [](Context c) { return toQColor(firstLook(c).color(Attribute::Color)); }}},
             .canRun = hasSelection,
             .run =
                 [](Context c, Arguments a) {
                     setAttribute(c.document(), tr("Colour"), selectedPaths(c.document()), Attribute::Color,
                                  toColor(a["color"].value<QColor>()));
                 }},
            {.id = "edit.opacity",
             .title = tr("&Opacity…"),
             .menu = Menu::Edit,
             .inContextMenu = true,
             .parameters = {{"percent", Parameter::Type::Percentage,
                             [](Context c) { return qRound(100 * firstLook(c).number(Attribute::Opacity)); }}},
             .canRun = hasSelection,
             .run =
                 [](Context c, Arguments a) {
                     setAttribute(c.document(), tr("Opacity"), selectedPaths(c.document()), Attribute::Opacity,
                                  std::clamp(a["percent"].toDouble() / 100, 0.0, 1.0));
                 }},
            {.id = "edit.reset_appearance",
             .title = tr("Reset A&ppearance"),
             .menu = Menu::Edit,
             .inContextMenu = true,
             .canRun = [](Context c) { return hasSelection(c) && hasOverride(c.document(), appearanceAttributes()); },
             .run =
                 [](Context c, Arguments) {
                     resetAttributes(c.document(), tr("Reset Appearance"), selectedPaths(c.document()),
                                     appearanceAttributes());
                 }},
        };
    }
};

}  // namespace

std::vector<Command> editCommands() {
    return joined({EditCommands::history(), EditCommands::visibility(), EditCommands::appearance()});
}

}  // namespace trammel
