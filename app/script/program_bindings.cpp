// The command and attribute tables, the user's hands, and what a script adds to the program.
#include <QScopedValueRollback>

#include "app/document/qt_values.h"
#include "app/script/script_host.h"

namespace trammel {
namespace {

using H = ScriptHost&;
using A = const Arg&;

// Whatever would be complained of meanwhile is the script's error.
QVariant strictly(H h, const std::function<void()>& act) {
    QStringList complaints;
    const QScopedValueRollback<std::function<void(const QString&)>> listening(
        h.workspace().listener, [&](const QString& sentence) { complaints.append(sentence); });
    act();
    h.settle();
    if (const CommandContext c = h.context(); hasDocument(c) && c.view->camera() != c.view->goal())
        c.view->moveCamera(auto(c.view->goal()));
    if (!complaints.empty()) refuse("{}", complaints.join(' ').toStdString());
    return {};
}

QVariant runCommand(H h, A a) {
    const QString id = toQString(a["id"].text());
    QVariantMap arguments = a["arguments"].variant().toMap();
    if (const Command* command = h.workspace().commands().find(id)) {
        for (const Parameter& parameter : command->parameters) {
            const Arg given(arguments.value(parameter.name), parameter.name);
            if (!given && parameter.known && canRun(*command, h.context())) {
                if (const QVariant known = parameter.known(h.context()); known.isValid())
                    arguments[parameter.name] = known;
            }
            if (!given) continue;
            if (parameter.type == Parameter::Type::Color) arguments[parameter.name] = toQColor(given.color());
            if (parameter.type == Parameter::Type::Percentage) given.number();
            if (parameter.type == Parameter::Type::PictureSize && given["width"].count() - 1 >= kLargestPicture)
                given["width"].mustBe(fmt::format("from 1 to {}", kLargestPicture));
        }
    }
    return strictly(h, [&] { orRefuse(h.workspace().commands().run(id, h.context(), arguments)); });
}

QVariant describeCommands(H h, A /*arguments*/) {
    const CommandContext context = h.context();
    return listOf(h.workspace().commands().commands(), [&](const Command& command) {
        const bool isEnabled = canRun(command, context);
        return QVariantMap{
            {"id", command.id},
            {"title", QString(command.title).remove('&')},
            {"enabled", isEnabled},
            {"checked", isEnabled && command.isChecked && command.isChecked(context)},
            {"parameters", listOf(command.parameters, [](const Parameter& parameter) { return parameter.name; })}};
    });
}

QVariant describeAttributes(H /*host*/, A /*arguments*/) {
    return listOf(kAttributes, [](const AttributeInfo& info) {
        return QVariantMap{{"name", toQString(info.name)},
                           {"default", toVariant(info.attribute, defaultOf(info.attribute))},
                           {"choices", listOf(choicesOf(info.attribute), toQString)}};
    });
}

QVariant addCommand(H h, A a) {
    const QString title = toQString(a["title"].text());
    Command command{.id = kScriptCommandPrefix + toQString(a["id"].text()),
                    .title = QString(title).replace("&", "&&"),
                    .menu = Menu::Scripts};
    if (a["shortcut"]) {
        const QKeySequence keys(toQString(a["shortcut"].text()));
        for (const Command& other : h.workspace().commands().commands()) {
            if (other.id != command.id && other.shortcuts.contains(keys))
                refuse("the shortcut {} is taken by “{}”", a["shortcut"].text(), other.id.toStdString());
        }
        command.shortcuts = {keys};
    }
    const QPointer host(&h);
    if (a["is_tool"].get(&Arg::flag, false)) {
        const QVariantMap spec = a.variant().toMap();
        makeScriptTool(h, spec);  // refuses a wrong one now
        command = toolCommand(std::move(command), [host, spec] { return makeScriptTool(*host, spec); });
    } else {
        command.run = [host, title, function = a["function"].variant().toInt()](const CommandContext&,
                                                                                const QVariantMap& arguments) {
            host->call(function, arguments, title, ScriptHost::Manner::Patient);
        };
    }
    QString id = command.id;
    h.workspace().addCommand(std::move(command));
    return id;
}

// With the left button, along some pixels. With only one it is a click.
QVariant useMouse(H h, A a) {
    const std::vector<Vec2> pixels = a["pixels"].each(&Arg::vec2);
    const auto at = [&](const Vec2& pixel) {
        return Gesture{
            .position = pixel, .button = Button::Left, .chord = a["shift"].get(&Arg::flag, false) ? kShift : 0};
    };
    h.view();
    return strictly(h, [&] {
        ProcessStack& processes = *h.context().processes;
        processes.move(at(pixels.at(0)));
        processes.press(at(pixels[0]));
        for (size_t i = 1; i < pixels.size(); ++i) processes.move(at(pixels[i]));
        processes.release(at(pixels.back()));
    });
}

}  // namespace

Bindings programBindings() {
    return {
        {"print", [](H h, A a) { return h.audience().print(toQString(a["text"].text()), false), QVariant(); }},
        {"color", [](H, A a) { return toVariant(a["color"].color()); }},
        {"update",
         [](H h, A a) {
             return h.settle(std::chrono::milliseconds(std::max(a["milliseconds"].get(&Arg::count, 0), 1U))),
                    QVariant();
         }},
        {"run", runCommand},
        {"commands", describeCommands},
        {"attributes", describeAttributes},
        {"add_command", addCommand},
        {"mouse", useMouse},
    };
}

}  // namespace trammel
