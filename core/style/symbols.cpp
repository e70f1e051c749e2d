#include "core/style/symbols.h"

#include <array>
#include <ranges>

#include "core/base/words.h"

namespace trammel {
namespace {

constexpr int kArcSteps = 24;
constexpr size_t kLongestDefinition = 4096;

std::optional<Stroke> parseStroke(std::string_view text) {
    const std::string_view verb = takeWord(text);
    std::vector<double> v;
    while (!trimmed(text).empty()) {
        const std::optional<double> number = numberOf(takeWord(text));
        if (!number || !(std::abs(*number) < 1e3)) return std::nullopt;
        v.push_back(*number);
    }
    Stroke stroke{.isFilled = verb == "fill" || verb == "disc"};
    if ((verb == "circle" || verb == "disc") && v.size() == 3) {
        v.insert(v.end(), {0, 360});
    } else if ((verb == "line" || verb == "loop" || verb == "fill") && v.size() >= 4 && v.size() % 2 == 0) {
        for (size_t i = 0; i < v.size(); i += 2) stroke.points.emplace_back(v[i], v[i + 1]);
        if (verb != "line") stroke.points.emplace_back(v[0], v[1]);
        return stroke;
    } else if (verb != "arc" || v.size() != 5) {
        return std::nullopt;
    }
    for (int step = 0; step <= kArcSteps; ++step) {
        const double angle = glm::radians(v[3] + (v[4] - v[3]) * step / kArcSteps);
        stroke.points.emplace_back(v[0] + v[2] * std::cos(angle), v[1] + v[2] * std::sin(angle));
    }
    return stroke;
}

}  // namespace

Definitions markerSymbols() {
    static constexpr std::array kKnown = std::to_array<Definition>({
        {"point", ""},
        {"plus", "line -1 0 1 0; line 0 -1 0 1"},
        {"cross", "line -.7 -.7 .7 .7; line -.7 .7 .7 -.7"},
        {"asterisk", "line -1 0 1 0; line 0 -1 0 1; line -.7 -.7 .7 .7; line -.7 .7 .7 -.7"},
        {"dash", "line -1 0 1 0"},
        {"bar", "line 0 -1 0 1"},
        {"circle", "circle 0 0 1"},
        {"circle-filled", "disc 0 0 1"},
        {"circle-dot", "circle 0 0 1; disc 0 0 .25"},
        {"circle-plus", "circle 0 0 1; line -1 0 1 0; line 0 -1 0 1"},
        {"circle-cross", "circle 0 0 1; line -.7 -.7 .7 .7; line -.7 .7 .7 -.7"},
        {"circle-double", "circle 0 0 1; circle 0 0 .55"},
        {"square-plus", "loop -.8 -.8 .8 -.8 .8 .8 -.8 .8; line -.8 0 .8 0; line 0 -.8 0 .8"},
        {"square-cross", "loop -.8 -.8 .8 -.8 .8 .8 -.8 .8; line -.7 -.7 .7 .7; line -.7 .7 .7 -.7"},
        {"square-dot", "loop -.8 -.8 .8 -.8 .8 .8 -.8 .8; disc 0 0 .25"},
        {"square", "loop -.8 -.8 .8 -.8 .8 .8 -.8 .8"},
        {"square-filled", "fill -.8 -.8 .8 -.8 .8 .8 -.8 .8"},
        {"diamond", "loop 0 1 1 0 0 -1 -1 0"},
        {"diamond-filled", "fill 0 1 1 0 0 -1 -1 0"},
        {"triangle-up", "loop 0 1 .87 -.5 -.87 -.5"},
        {"triangle-up-filled", "fill 0 1 .87 -.5 -.87 -.5"},
        {"triangle-down", "loop 0 -1 -.87 .5 .87 .5"},
        {"triangle-down-filled", "fill 0 -1 -.87 .5 .87 .5"},
        {"triangle-left", "loop -1 0 .5 .87 .5 -.87"},
        {"triangle-left-filled", "fill -1 0 .5 .87 .5 -.87"},
        {"triangle-right", "loop 1 0 -.5 -.87 -.5 .87"},
        {"triangle-right-filled", "fill 1 0 -.5 -.87 -.5 .87"},
        {"pentagon", "loop 0 1 .95 .31 .59 -.81 -.59 -.81 -.95 .31"},
        {"pentagon-filled", "fill 0 1 .95 .31 .59 -.81 -.59 -.81 -.95 .31"},
        {"hexagon", "loop 0 1 .87 .5 .87 -.5 0 -1 -.87 -.5 -.87 .5"},
        {"hexagon-filled", "fill 0 1 .87 .5 .87 -.5 0 -1 -.87 -.5 -.87 .5"},
        {"star", "loop 0 1 .24 .32 .95 .31 .38 -.12 .59 -.81 0 -.4 -.59 -.81 -.38 -.12 -.95 .31 -.24 .32"},
        {"star-filled", "fill 0 1 .24 .32 .95 .31 .38 -.12 .59 -.81 0 -.4 -.59 -.81 -.38 -.12 -.95 .31 -.24 .32"},
        {"check", "line -.9 0 -.3 -.7 .9 .8"},
        {"arrow", "line 0 -1 0 1; line -.5 .4 0 1 .5 .4"},
        {"flag", "line 0 -1 0 1; fill 0 1 0 .1 1 .55"},
        {"center-of-gravity", "circle 0 0 1; fill 0 0 1 0 .87 .5 .5 .87 0 1; fill 0 0 -1 0 -.87 -.5 -.5 -.87 0 -1"},
    });
    return kKnown;
}

std::optional<Symbol> parseMarker(std::string_view text) {
    if (text.size() > kLongestDefinition) return std::nullopt;
    Symbol symbol;
    for (const auto piece : std::views::split(spelledOut(markerSymbols(), text), ';')) {
        std::optional<Stroke> stroke = parseStroke(std::string_view(piece));
        if (!stroke) return std::nullopt;
        symbol.push_back(std::move(*stroke));
    }
    return symbol;
}

std::optional<Symbol> toleranceSymbol(char32_t character) {
    using Sign = std::pair<char32_t, std::string_view>;
    static constexpr std::array kSigns = std::to_array<Sign>({
        {U'⏤', "line -1 0 1 0"},
        {U'⏥', "loop -1 -.5 .5 -.5 1 .5 -.5 .5"},
        {U'○', "circle 0 0 .85"},
        {U'⌭', "circle 0 0 .5; line -1 -.85 -.15 .85; line .15 -.85 1 .85"},
        {U'⌒', "arc 0 -.45 1 0 180"},
        {U'⌓', "arc 0 -.45 1 0 180; line -1 -.45 1 -.45"},
        {U'⟂', "line -1 -.85 1 -.85; line 0 -.85 0 .85"},
        {U'∠', "line 1 -.75 -1 -.75 .8 .75"},
        {U'∥', "line -.9 -.85 0 .85; line 0 -.85 .9 .85"},
        {U'⌖', "circle 0 0 .6; line -1 0 1 0; line 0 -1 0 1"},
        {U'◎', "circle 0 0 .9; circle 0 0 .5"},
        {U'⌯', "line -1 0 1 0; line -.6 .5 .6 .5; line -.6 -.5 .6 -.5"},
        {U'↗', "line -.5 -.9 .3 .54; fill .5 .9 -.1 .35 .35 .1"},
        {U'⌰', "line -.2 .5 -.9 -.9 .1 -.9 .8 .5; fill 0 .9 -.55 .35 -.1 .1; fill 1 .9 .45 .35 .9 .1"},
        {U'⌀', "circle 0 0 .7; line -.8 -.9 .8 .9"},
        {U'⌴', "line -.9 .6 -.9 -.8 .9 -.8 .9 .6"},
        {U'⌵', "line -.9 .6 0 -.8 .9 .6"},
        {U'↧', "line -.7 .9 .7 .9; line 0 .9 0 -.9; line -.5 -.3 0 -.9 .5 -.3"},
        {U'⌲', "loop -.8 -.5 .9 0 -.8 .5; line -1 0 1 0"},
        {U'⌳', "loop -1 -.4 1 -.4 -1 .5"},
        {U'Ⓜ', "circle 0 0 1; line -.45 -.5 -.45 .5 0 -.2 .45 .5 .45 -.5"},
        {U'Ⓛ', "circle 0 0 1; line -.3 .55 -.3 -.5 .4 -.5"},
        {U'Ⓟ', "circle 0 0 1; line -.3 -.55 -.3 .55 .1 .55; arc .1 .25 .3 -90 90; line .1 -.05 -.3 -.05"},
        {U'Ⓕ', "circle 0 0 1; line -.3 -.55 -.3 .5 .4 .5; line -.3 0 .25 0"},
        {U'Ⓔ', "circle 0 0 1; line .35 -.5 -.3 -.5 -.3 .5 .35 .5; line -.3 0 .25 0"},
        {U'Ⓣ', "circle 0 0 1; line -.45 .5 .45 .5; line 0 .5 0 -.6"},
        {U'Ⓢ', "circle 0 0 1; arc 0 .28 .28 20 270; arc 0 -.28 .28 -160 90"},
        {U'Ⓤ', "circle 0 0 1; line -.35 .55 -.35 -.2; arc 0 -.2 .35 180 360; line .35 -.2 .35 .55"},
    });
    const auto* const found = std::ranges::find(kSigns, character, &Sign::first);
    return found != kSigns.end() ? parseMarker(found->second) : std::nullopt;
}

}  // namespace trammel
