// TEXT, MTEXT, attributes and tolerances, with their codes.
#include <utility>

#include "core/base/ascii.h"
#include "core/base/words.h"
#include "core/math/plane.h"
#include "core/shapes/primitives.h"
#include "core/system/text_encoding.h"
#include "plugins/dxf/sketch.h"

namespace trammel::dxf {
namespace {

constexpr float kItalicSlant = 0.2F;
constexpr float kNarrowWidth = 0.82F;
constexpr float kStackedSize = 0.7F;
constexpr size_t kMostGroups = 64;

// What the letters from a to z stand for in the font "gdt".
constexpr std::array<std::string_view, 26> kToleranceSigns{"∠", "⟂", "⏥", "⌓", "○", "∥", "⌭", "↗", "⌯",
                                                           "⌖", "⌒", "Ⓛ", "Ⓜ", "⌀", "□", "Ⓟ", "℄", "◎",
                                                           "Ⓢ", "⌰", "⏤", "⌴", "⌵", "↧", "⌲", "⌳"};

// Reads codes off a text, and sets the rest in runs.
class Setter {
public:
    Setter(Tags style, double height) : height_(height) {
        setFont(keyOf(style.text(1000)) + keyOf(style.text(3)));
        state_.run.bold |= (style.integer(1071) & 0x2000000) != 0 ? 1 : 0;
        state_.isItalic = (style.integer(1071) & 0x1000000) != 0;
    }

    void setShape(double width, double obliqueDegrees) {
        state_.run.width = limited(width > 0 ? width : 1);
        state_.run.slant = static_cast<float>(std::clamp(std::tan(glm::radians(obliqueDegrees)), -12.0, 12.0));
    }

    Text set(std::string_view rest, bool hasParagraphCodes) && {
        while (!rest.empty()) {
            if (!takeSpecial(rest) && !(hasParagraphCodes && takeCode(rest))) add(take(rest, 1));
        }
        return std::move(text_);
    }

private:
    struct State {
        TextRun run;
        bool isItalic = false;
        bool isNarrow = false;
        bool hasSigns = false;
    };

    static float limited(double factor) {
        return static_cast<float>(std::clamp(std::isnan(factor) ? 1 : factor, 1e-4, 1e4));
    }

    static std::string_view take(std::string_view& rest, size_t count) {
        return std::exchange(rest, rest.substr(std::min(count, rest.size()))).substr(0, count);
    }

    void setFont(const std::string& name) {
        const auto has = [&](auto... words) { return (name.contains(words) || ...); };
        state_.run.font = has("times", "georgia", "garamond", "cambria", "romanc", "romant") ? TextRun::Font::Serif
                          : has("cour", "mono", "consol")                                    ? TextRun::Font::Mono
                                                                                             : TextRun::Font::Sans;
        state_.run.bold = has("|b1", "bold", "arialbd") ? 1 : 0;
        state_.isItalic = has("|i1");
        state_.isNarrow = has("narrow", "arialn", "isocp", "gbenor");
        state_.hasSigns = has("gdt");
    }

    void add(std::string_view characters) {
        const bool isSign = state_.hasSigns && characters.size() == 1 && characters[0] >= 'a' && characters[0] <= 'z';
        if (std::exchange(hasChanged_, false)) {
            TextRun& run = text_.runs.emplace_back(state_.run);
            run.start = static_cast<uint32_t>(text_.characters.size());
            run.slant += state_.isItalic ? kItalicSlant : 0;
            run.width *= state_.isNarrow ? kNarrowWidth : 1;
        }
        text_.characters += isSign ? kToleranceSigns[characters[0] - 'a'] : characters;
    }

    void toggle(uint8_t rule) {
        state_.run.rules ^= rule;
        hasChanged_ = true;
    }

    // Those that start with %% or ^.
    bool takeSpecial(std::string_view& rest) {
        if (rest.starts_with('^') && rest.size() > 1 && std::string_view(" IJM").contains(rest[1])) {
            const char kind = take(rest, 2)[1];
            add(kind == ' ' ? "^" : kind == 'I' ? "\t" : kind == 'J' ? "\n" : "");
            return true;
        }
        if (!rest.starts_with("%%") || rest.size() < 3) return false;
        const std::string_view digits =
            rest.substr(2, std::min<size_t>(rest.substr(2).find_first_not_of("0123456789"), 3));
        if (!digits.empty()) {
            const auto number = static_cast<int>(numberOf(digits).value_or(0));
            take(rest, 2 + digits.size());
            if (number >= ' ')
                add(number == 127   ? "°"
                    : number == 128 ? "±"
                    : number == 129 ? "⌀"
                                    : toUtf8(std::string(1, static_cast<char>(number)), kGuessedEncoding));
            return true;
        }
        const size_t kind = std::string_view("cdp%vuok").find(lowerAscii(rest.substr(2, 1))[0]);
        if (kind == std::string_view::npos) return false;
        take(rest, 3);
        kind < 5 ? add(std::array{"⌀", "°", "±", "%", " | "}[kind]) : toggle(1 << (kind - 5));
        return true;
    }

    void setParagraph(std::string_view settings) {
        while (!settings.empty()) {
            const char kind = take(settings, 1)[0];
            if (kind == 'q' && !settings.empty()) {
                const size_t side = std::string_view("lcr").find(take(settings, 1)[0]);
                state_.run.justify = side != std::string_view::npos ? static_cast<float>(side) / 2 : -1;
            }
            if (kind == 't') return;
            const double length = numberOf(take(settings, settings.find_first_not_of("+-.0123456789*"))).value_or(0);
            // In heights of the text.
            const auto ems =
                static_cast<float>(std::isfinite(length) ? std::clamp(length, -1e4, 1e4) * Text::kCapHeight : 0);
            if (kind == 'i') state_.run.firstIndent = ems;
            if (kind == 'l') state_.run.indent = ems;
        }
    }

    void addStack(std::string_view both) {
        const std::string_view upper = take(both, both.find_first_of("^/#"));
        const std::string_view divider = take(both, both.starts_with("^ ") ? 2 : 1);
        const State before = state_;
        for (const auto& [piece, stack] : {std::pair(upper, TextRun::Stack::Upper), {both, TextRun::Stack::Lower}}) {
            state_ = before;
            if (divider != "#" && !divider.empty()) state_.run.stack = stack;
            if (before.run.size > 0.99F && !divider.empty()) state_.run.size *= kStackedSize;
            if (divider == "/" && stack == TextRun::Stack::Upper) state_.run.rules |= Text::kUnderline;
            hasChanged_ = true;
            if (divider == "#" && stack == TextRun::Stack::Lower) add("/");
            for (std::string_view rest = piece; !rest.empty();) {
                if (rest.starts_with('\\')) rest.remove_prefix(1);
                if (!takeSpecial(rest)) add(take(rest, 1));
            }
        }
        state_ = before;
    }

    void apply(char code, std::string_view value) {
        const bool isFactor = value.ends_with('x') || value.ends_with('X');
        const double number = numberOf(trimmed(value.substr(0, value.size() - (isFactor ? 1 : 0)))).value_or(1);
        const auto whole = static_cast<int64_t>(std::abs(number) < 1e10 ? number : 0);
        TextRun& run = state_.run;
        if (code == 'H') run.size = limited(isFactor ? run.size * number : number / height_);
        if (code == 'W') run.width = limited(isFactor ? run.width * number : number);
        if (code == 'Q') setShape(run.width, std::isfinite(number) ? number : 0);
        if (code == 'C') run.color = indexedColor(whole);
        if (code == 'c') run.color = trueColor((whole & 0xFF) << 16 | (whole & 0xFF00) | (whole >> 16 & 0xFF));
        if (code == 'f' || code == 'F') setFont(lowerAscii(value));
        if (code == 'p') setParagraph(value);
        if (code == 'S') addStack(value);
    }

    // Braces, and those that start with a backslash.
    bool takeCode(std::string_view& rest) {
        if (!std::string_view("{}\\").contains(rest[0])) return false;
        const char first = take(rest, 1)[0];
        hasChanged_ = true;
        if (first == '{' && groups_.size() < kMostGroups) groups_.push_back(state_);
        if (first == '}' && !groups_.empty()) {
            const TextRun inner = std::exchange(state_, groups_.back()).run;
            std::tie(state_.run.indent, state_.run.firstIndent, state_.run.justify) =
                std::tie(inner.indent, inner.firstIndent, inner.justify);
            groups_.pop_back();
        }
        if (first != '\\' || rest.empty()) return true;
        const std::string_view code = take(rest, 1);
        if (const size_t rule = std::string_view("LOKlok").find(code); rule != std::string_view::npos) {
            state_.run.rules = (state_.run.rules & ~(1 << rule % 3)) | (rule < 3 ? 1 << rule : 0);
        } else if (std::string_view("HWQCcfFpSAT").contains(code)) {
            apply(code[0], take(rest, rest.find(';')));
            take(rest, 1);
            hasChanged_ = true;
        } else {
            add(code == "P" || code == "N" || code == "X" ? "\n" : code == "~" ? "\u00A0" : code);
        }
        return true;
    }

    double height_;
    State state_;
    std::vector<State> groups_;
    bool hasChanged_ = true;
    Text text_;
};

std::vector<Tag> styleOf(const Entity& entity) {
    return entity.drawing.entry("style", entity.tags.find(7) != nullptr ? entity.tags.text(7) : "standard");
}

void seatOn(Text& text, const Mat4& seat, double height) {
    text.anchor = seat[3];
    text.right = seat[0] * (height / Text::kCapHeight);
    text.up = seat[1] * (height / Text::kCapHeight);
}

double heightOf(const Entity& entity, Tags tags, Tags style) {
    for (const double height : {tags.number(40), style.number(40), entity.drawing.variable("$textsize").number(40)}) {
        if (height > 0) return height;
    }
    return 1;
}

void addLineOfText(const Entity& entity, int textCode, int riseCode, Sketch& sketch) {
    const Tags tags = entity.tags;
    const std::vector<Tag> style = styleOf(entity);
    const double height = heightOf(entity, tags, Tags(style));
    Setter setter(Tags(style), height);
    setter.setShape(tags.number(41, 1), tags.number(51));
    Text text = std::move(setter).set(entity.drawing.decode(tags.text(textCode)), false);
    const int64_t across = std::clamp<int64_t>(tags.integer(72), 0, 5);
    const int64_t rise = std::clamp<int64_t>(tags.integer(riseCode), 0, 3);
    const Vec3 first = tags.point(10);
    const Vec3 second = tags.point(11, first);
    const bool isStretched = (across == 3 || across == 5) && Vec2(first) != Vec2(second);
    const double angle =
        isStretched ? std::atan2(second.y - first.y, second.x - first.x) : glm::radians(tags.number(50));
    text.alignment = {std::array{0.0, 0.5, 1.0, 0.0, 0.5, 0.0}[across],
                      across == 4 ? 0.4 : std::array{0.0, -0.3, 0.5, 1.0}[rise]};
    if (isStretched) {
        text.fit = glm::distance(Vec2(first), Vec2(second)) * Text::kCapHeight / height;
        text.keepsShape = across == 3;
    }
    const int64_t flips = tags.before(100, "AcDbAttribute").integer(71);
    seatOn(text,
           objectFrame(tags) * translation(isStretched || across + rise == 0 ? first : second) *
               rotationAbout(Vec3(0), {0, 0, 1}, angle) *
               scaling({(flips & 2) != 0 ? -1 : 1, (flips & 4) != 0 ? -1 : 1, 1}),
           height);
    if (!trimmed(text.characters).empty()) sketch.texts.push_back(std::move(text));
}

void addParagraphs(const Entity& entity, Tags tags, Sketch& sketch) {
    std::string coded;
    for (const Tag& tag : tags) coded += tag.code == 3 ? tag.text : "";
    coded += tags.text(1);
    const std::vector<Tag> style = styleOf(entity);
    const Mat4 frame = objectFrame(tags);
    const Vec3 way = tags.find(11) != nullptr || tags.find(50) == nullptr
                         ? tags.point(11, {1, 0, 0})
                         : transformVector(frame, {wayAt(glm::radians(tags.number(50))), 0});
    Text text =
        paragraphsOf(entity.drawing.decode(coded), Tags(style), shapes::Seat{tags.point(10), frame[2], way}.matrix(),
                     heightOf(entity, tags, Tags(style)), tags.number(41), tags.integer(71, 1));
    text.pitch *= tags.number(44) > 0 ? std::clamp(tags.number(44), 0.25, 4.0) : 1;
    if (!trimmed(text.characters).empty()) sketch.texts.push_back(std::move(text));
}

}  // namespace

Text paragraphsOf(const std::string& coded, Tags style, const Mat4& seat, double height, double width,
                  int64_t attachment) {
    Setter setter(style, height);
    setter.setShape(style.number(41, 1), style.number(50));
    Text text = std::move(setter).set(coded, true);
    const int64_t place = std::clamp<int64_t>(attachment, 1, 9) - 1;
    text.alignment = Vec2(glm::ivec2(place % 3, 2 - place / 3)) / 2.0;
    text.pitch = Text::kCapHeight * 5 / 3;
    text.wrap = width > height ? std::min(width * Text::kCapHeight / height, 1e6) : 0;
    seatOn(text, seat, height);
    return text;
}

void sketchText(const Entity& entity, Sketch& sketch) {
    addLineOfText(entity, 1, 73, sketch);
}

void sketchAttribute(const Entity& entity, Sketch& sketch) {
    if ((entity.tags.integer(70) & 1) != 0) return;
    const Tags embedded = entity.further.after(101).before(1001);
    embedded.find(1) != nullptr ? addParagraphs(entity, embedded, sketch) : addLineOfText(entity, 1, 74, sketch);
}

// In a block it is only a pattern, unless it is constant. Elsewhere its tag shows.
void sketchAttributeDefinition(const Entity& entity, Sketch& sketch) {
    if (!entity.isInBlock) return addLineOfText(entity, 2, 74, sketch);
    if ((entity.tags.integer(70) & 2) != 0) sketchAttribute(entity, sketch);
}

void sketchParagraphs(const Entity& entity, Sketch& sketch) {
    addParagraphs(entity, entity.tags, sketch);
}

// Its frame is made of rules and bars.
void sketchTolerance(const Entity& entity, Sketch& sketch) {
    const Tags tags = entity.tags;
    const std::vector<Tag> style = entity.drawing.entry("dimstyle", tags.text(3));
    const double height = Tags(style).number(140, 0.18) * std::max(Tags(style).number(40, 1), 1e-3);
    if (!(height > 0)) return;
    sketch.texts.push_back(paragraphsOf(
        "\\L\\O| " + entity.drawing.decode(tags.text(1)) + " |", {},
        shapes::Seat{tags.point(10), objectFrame(tags)[2], tags.point(11, {1, 0, 0})}.matrix(), height, 0, 4));
}

}  // namespace trammel::dxf
