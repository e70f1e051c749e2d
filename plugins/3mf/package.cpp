#include "plugins/3mf/package.h"

#include <charconv>

#include "core/base/refusal.h"
#include "core/base/words.h"
#include "core/plugin/links.h"

namespace trammel::threemf {

ModelPart::ModelPart(std::string text, const std::string& path) : document(std::move(text), "its part " + path) {
    const std::string_view name = trimmed(xml::attribute(document.root(), "unit"));
    const auto* const found =
        std::ranges::find_if(kUnits, [&](const LengthUnit& u) { return isKeyword(name, u.name); });
    if (found == kUnits.end() && !name.empty()) refuse("its unit “{}” is not known", name);
    if (found != kUnits.end()) unit = *found;
    for (const xml::Node node : xml::child(document.root(), "resources").children()) {
        if (const std::string_view id = node.attribute("id").value(); !id.empty())
            resources.emplace(xml::index(id, node), node);
    }
}

xml::Node ModelPart::resource(std::string_view id) const {
    const auto found = id.empty() ? resources.end() : resources.find(xml::index(id, document.root()));
    return found != resources.end() ? found->second : xml::Node();
}

Package::Package(const std::filesystem::path& file) : zip_(file) {
    const std::string text = read("_rels/.rels");
    if (text.empty()) return;
    const xml::Document relations(text, "its list of parts");
    for (const xml::Node relation : relations.root().children()) {
        if (xml::attribute(relation, "Type").ends_with("/3dmodel")) rootPath_ = xml::attribute(relation, "Target");
    }
}

std::optional<size_t> Package::find(std::string_view path) const {
    const std::optional<size_t> entry = zip_.find(path);
    return entry ? entry : zip_.find(unescapedUri(std::string(path)));
}

const ModelPart& Package::part(std::string_view path) {
    const std::optional<size_t> entry = find(path);
    if (!entry) refuse("it lacks its part {}", path);
    const auto known = parts_.find(*entry);
    return known != parts_.end() ? known->second
                                 : parts_.try_emplace(*entry, zip_.read(*entry), std::string(path)).first->second;
}

std::string Package::read(std::string_view path) const {
    const std::optional<size_t> entry = find(path);
    return entry ? zip_.read(*entry) : "";
}

Color colorFrom(std::string_view text) {
    text = trimmed(text);
    uint32_t bits = 0;
    if (!text.starts_with('#') || std::from_chars(text.begin() + 1, text.end(), bits, 16).ptr != text.end())
        return kNoColor;
    // Some writers give every colour an opacity of 0, and none means a part to be invisible.
    const auto alpha = static_cast<uint8_t>(bits);
    return text.size() == 7   ? Color::fromHex(bits)
           : text.size() == 9 ? Color::fromHex(bits >> 8, alpha > 0 ? alpha : 255)
                              : kNoColor;
}

Mat4 transformOf(xml::Node node) {
    const std::vector<double> m = xml::numbers(node.attribute("transform").value(), node);
    if (m.empty()) return Mat4(1);
    if (m.size() != 12) refuse("it is damaged: a transform does not have twelve numbers");
    return fromAxes({m[0], m[1], m[2]}, {m[3], m[4], m[5]}, {m[6], m[7], m[8]}, {m[9], m[10], m[11]});
}

}  // namespace trammel::threemf
