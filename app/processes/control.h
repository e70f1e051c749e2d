// A row of a tool's panel. The tool says what it wants, and the window makes the widgets.
#pragma once

#include <QImage>
#include <QStringList>
#include <functional>

namespace trammel {

struct Control {
    enum class Kind : uint8_t { Heading, Note, Result, Fact, Button, Toggle, Number, Slider, Choice, List, Text };

    Kind kind = Kind::Note;
    QString id;  // names its widget; Enter presses the button "default"
    QString label;
    QString text;      // of a result or a fact; a number's unit
    double value = 0;  // 0 or 1 for a toggle; an index for a choice or a list
    double least = -1e12;
    double most = 1e12;
    QStringList options;
    bool enabled = true;

    // A slider's value is not `settled` while it is held.
    std::function<void(double value, bool settled)> act;

    std::function<void(const QString& text, bool settled)> write;  // a text's
    QList<QImage> icons;                                           // beside a list's first options

    // Without anything to `act`, a button runs the command of its id.
    static Control commandButton(const QString& id, const QString& label, bool enabled = true) {
        return {.kind = Kind::Button, .id = id, .label = label, .enabled = enabled};
    }

    static Control heading(const QString& label) { return {Kind::Heading, {}, label}; }
    static Control note(const QString& label) { return {Kind::Note, {}, label}; }
    static Control fact(const QString& label, const QString& text) { return {Kind::Fact, {}, label, text}; }

    static Control button(const QString& id, const QString& label, const std::function<void()>& act,
                          bool enabled = true) {
        return {
            .kind = Kind::Button, .id = id, .label = label, .enabled = enabled, .act = [act](double, bool) { act(); }};
    }

    static Control toggle(const QString& id, const QString& label, bool on, const std::function<void(bool)>& act) {
        return {
            .kind = Kind::Toggle, .id = id, .label = label, .value = on ? 1.0 : 0.0, .act = [act](double value, bool) {
                act(value != 0);
            }};
    }

    static Control number(const QString& id, const QString& label, double value, const QString& unit,
                          const std::function<void(double)>& act) {
        return {.kind = Kind::Number,
                .id = id,
                .label = label,
                .text = unit,
                .value = value,
                .act = [act](double typed, bool) { act(typed); }};
    }

    static Control slider(const QString& id, const QString& label, double value, double least, double most,
                          const std::function<void(double, bool)>& act) {
        return {
            .kind = Kind::Slider, .id = id, .label = label, .value = value, .least = least, .most = most, .act = act};
    }

    static Control choice(const QString& id, const QString& label, const QStringList& options, size_t chosen,
                          const std::function<void(size_t)>& act) {
        return {.kind = Kind::Choice,
                .id = id,
                .label = label,
                .value = static_cast<double>(chosen),
                .options = options,
                .act = [act](double index, bool) { act(static_cast<size_t>(index)); }};
    }
};

using Controls = std::vector<Control>;

}  // namespace trammel
