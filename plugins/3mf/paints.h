// The colours and textures of one model part, by group and index.
#pragma once

#include <optional>

#include "core/plugin/links.h"
#include "plugins/3mf/package.h"

namespace trammel::threemf {

struct Paint {
    Color color = kNoColor;
    std::optional<Vec2f> uv;
    TextureMap map;
    std::string_view material;
};

class Paints {
public:
    Paints(const Package& package, const ModelPart& part, Links& links)
        : package_(package), part_(part), links_(links) {}

    // No paint if there is no such group or entry.
    const Paint& at(std::string_view group, uint32_t index);

private:
    std::vector<Paint> read(xml::Node group);
    TextureMap mapOf(xml::Node texture);
    Paint mixed(xml::Node group, xml::Node composite);
    Paint layered(xml::Node group, xml::Node multi);

    const Package& package_;
    const ModelPart& part_;
    Links& links_;
    std::map<std::string_view, std::vector<Paint>> groups_;
    std::map<std::string_view, uint32_t> images_;
    int depth_ = 0;
};

}  // namespace trammel::threemf
