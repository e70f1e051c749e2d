#include "render/text/lettering.h"

#include <utility>

namespace trammel {
namespace {

// In ems.
constexpr double kRuleWidth = 0.07;
constexpr double kSignRadius = 0.45;
constexpr double kSignAdvance = 1.1;
constexpr double kTabWidth = 4 * Text::kCapHeight;
constexpr double kUpperRise = 0.7;
constexpr double kLowerRise = -0.4;

// The author's font may have been narrower.
constexpr double kWrapSlack = 1.03;

// Liberation's widths are those of the fonts that drawings mostly name.
constexpr std::array kFamilies{"Inter,sans-serif", "Liberation Sans,sans-serif", "Liberation Serif,serif",
                               "Liberation Mono,monospace"};

bool isSeparator(char32_t c) {
    return c == ' ' || c == '\t' || c == '\n';
}

bool isIdeograph(char32_t c) {
    return c >= 0x3040 && c < 0xA000;
}

}  // namespace

Letterer::Letterer() : square_({{0, 0}, {1, 0}, {1, 1}, {0, 0}, {1, 1}, {0, 1}}) {}

Letterer::Word Letterer::wordOf(std::u32string_view characters, const TextRun& run, uint8_t rules) {
    const char* weight = run.bold != 0 ? ":bold" : run.font == TextRun::Font::Interface ? ":medium" : "";
    Typeface& typeface = typefaces_
                             .try_emplace({run.font, run.bold != 0},
                                          Fonts(std::string(kFamilies[static_cast<size_t>(run.font)]) + weight))
                             .first->second;
    const double rise = run.stack == TextRun::Stack::Upper   ? kUpperRise
                        : run.stack == TextRun::Stack::Lower ? kLowerRise
                                                             : 0;
    const Vec2 right(run.size * run.width, 0);
    const Vec2 up(run.size * run.slant, run.size);
    Word word{&run};
    const auto add = [&](const Glyph& glyph, const Vec2& at, const Vec2& size) {
        word.letters.push_back(
            {&glyph, right * at.x + up * at.y + Vec2(0, rise * run.size), right * size.x, up * size.y, run.color});
    };
    double width = 0;
    while (!characters.empty()) {
        const auto* const sign =
            std::ranges::find_if(characters, [](char32_t c) { return c > 0x2000 && toleranceSymbol(c); });
        const ShapedLine shaped = typeface.fonts.shape({characters.begin(), sign});
        for (const ShapedGlyph& glyph : shaped.glyphs)
            add(typeface.glyphs.try_emplace({glyph.font, glyph.glyph}, typeface.fonts, glyph).first->second,
                glyph.at + Vec2(width, 0), Vec2(1));
        width += shaped.width;
        if (sign == characters.end()) break;
        add(signs_.try_emplace(*sign, cornersOf(*toleranceSymbol(*sign), kRuleWidth / kSignRadius)).first->second,
            {width + kSignAdvance / 2, Text::kCapHeight / 2}, Vec2(kSignRadius));
        width += kSignAdvance;
        characters = {sign + 1, characters.end()};
    }
    for (const auto& [rule, height] :
         {std::pair(Text::kUnderline, -0.2), {Text::kOverline, 0.85}, {Text::kStrike, 0.25}}) {
        if (((rules | run.rules) & rule) != 0) add(square_, {0, height}, {width, kRuleWidth});
    }
    word.width = width * right.x;
    return word;
}

// Without wrapping, blanks stay within a word, so that a script that runs to the left keeps its order.
std::vector<Letterer::Word> Letterer::wordsOf(const Text& text, std::span<const TextRun> runs) {
    std::vector<Word> words;
    for (size_t i = 0; i < runs.size(); ++i) {
        const size_t end = i + 1 < runs.size() ? runs[i + 1].start : text.characters.size();
        std::u32string characters =
            charactersOf(std::string_view(text.characters).substr(runs[i].start, end - runs[i].start));
        std::erase(characters, U'\r');
        const bool wraps = text.wrap > 0 && runs[i].stack == TextRun::Stack::None;
        const auto standsAlone = [&](char32_t c) {
            return wraps ? isSeparator(c) || isIdeograph(c) : c == '\t' || c == '\n';
        };
        for (std::u32string_view rest = characters; !rest.empty();) {
            const bool isAlone = standsAlone(rest[0]);
            const std::u32string_view taken(rest.begin(),
                                            isAlone ? rest.begin() + 1 : std::ranges::find_if(rest, standsAlone));
            const char32_t separator = isAlone && isSeparator(rest[0]) ? rest[0] : 0;
            Word word = separator > 0 && separator < ' ' ? Word{&runs[i]} : wordOf(taken, runs[i], text.rules);
            word.separator = separator;
            word.mayStartLine = separator == 0 && !words.empty() && (words.back().separator != 0 || isAlone);
            rest.remove_prefix(taken.size());
            if (runs[i].stack != TextRun::Stack::Lower || words.empty() ||
                words.back().run->stack != TextRun::Stack::Upper) {
                words.push_back(std::move(word));
                continue;
            }
            // Only a fraction, with its bar, is centred.
            Word& upper = words.back();
            const double spare = (upper.run->rules & Text::kUnderline) != 0 ? (upper.width - word.width) / 2 : 0;
            for (Lettering::Letter& letter : upper.letters) {
                if (letter.glyph != &square_) letter.origin.x += std::max(-spare, 0.0);
                if (letter.glyph == &square_) letter.right.x = std::max(upper.width, word.width);
            }
            for (Lettering::Letter& letter : word.letters) letter.origin.x += std::max(spare, 0.0);
            upper.letters.append_range(word.letters);
            upper.width = std::max(upper.width, word.width);
            upper.run = word.run;
        }
    }
    return words;
}

// It sets the words that fit on the baseline 0, and adds the line's box.
std::span<const Letterer::Word> Letterer::takeLine(std::span<const Word>& words, double start, double wrap,
                                                   Lettering& lettering) {
    Box2 box{{start, 0}, {start, 0}};
    double at = start;
    size_t count = 0;
    for (; count < words.size() && (count == 0 || words[count - 1].separator != '\n'); ++count) {
        const Word& word = words[count];
        if (wrap > 0 && word.mayStartLine && box.max.x > start) {
            double reach = at + word.width;
            for (size_t i = count + 1; i < words.size() && words[i].separator == 0 && !words[i].mayStartLine; ++i)
                reach += words[i].width;
            if (reach > wrap * kWrapSlack) break;
        }
        for (const Lettering::Letter& letter : word.letters) lettering.letters.emplace_back(letter).origin.x += at;
        at += word.width;
        if (word.separator == '\t')
            at = at < word.run->indent ? word.run->indent : kTabWidth * (std::floor(at / kTabWidth) + 1);
        if (word.separator == 0)
            box.add({at, Text::kCapHeight * word.run->size * (word.run->stack != TextRun::Stack::None ? 1.4 : 1)});
    }
    if (box.max.y == 0) box.max.y = Text::kCapHeight * words[0].run->size;
    lettering.lines.push_back(box);
    return std::exchange(words, words.subspan(count)).first(count);
}

Lettering Letterer::letter(const Text& text) {
    const TextRun plain;
    const std::vector<Word> all = wordsOf(text, text.runs.empty() ? std::span(&plain, 1) : text.runs);
    Lettering lettering;
    double baseline = 0;
    double widest = 0;
    bool opensParagraph = true;
    for (std::span<const Word> words = all; !words.empty();) {
        const TextRun& run = *words[0].run;
        const size_t first = lettering.letters.size();
        opensParagraph = takeLine(words, run.indent + (opensParagraph ? run.firstIndent : 0), text.wrap, lettering)
                             .back()
                             .separator == '\n';
        Box2& line = lettering.lines.back();
        baseline -= line.max.y * (lettering.lines.size() == 1 ? 1 : text.pitch / Text::kCapHeight);
        const double justify = run.justify >= 0 && text.wrap > 0 ? run.justify : text.alignment.x;
        const Vec2 shift(justify * (text.wrap - line.max.x) - text.alignment.x * text.wrap, baseline);
        widest = std::max(widest, line.max.x);
        line = {line.min + shift, line.max + shift};
        for (Lettering::Letter& letter : std::span(lettering.letters).subspan(first)) letter.origin += shift;
    }
    const double squeeze = text.fit > 0 && widest > 0 ? text.fit / widest : 1;
    const Vec2 scale(squeeze, text.keepsShape ? squeeze : 1);
    const Vec2 lift(0, -baseline * (1 - text.alignment.y));
    for (Box2& line : lettering.lines) line = {(line.min + lift) * scale, (line.max + lift) * scale};
    for (Lettering::Letter& letter : lettering.letters)
        letter = {letter.glyph, (letter.origin + lift) * scale, letter.right * scale, letter.up * scale, letter.color};
    return lettering;
}

}  // namespace trammel
