// A 3MF package, and the model parts in it. A failure throws a Refusal.
#pragma once

#include <map>

#include "core/base/length_unit.h"
#include "core/math/color.h"
#include "core/math/vector.h"
#include "plugins/archive/zip_file.h"
#include "plugins/xml/xml.h"

namespace trammel::threemf {

inline constexpr std::array kUnits{LengthUnit{"millimeter", 1},  LengthUnit{"micron", 1e-3},
                                   LengthUnit{"centimeter", 10}, LengthUnit{"inch", 25.4},
                                   LengthUnit{"foot", 304.8},    LengthUnit{"meter", 1000}};

struct ModelPart {
    ModelPart(std::string text, const std::string& path);

    // An object or a group of properties, by its id; a null node if there is none.
    xml::Node resource(std::string_view id) const;

    xml::Document document;
    LengthUnit unit = kUnits.front();
    std::map<uint32_t, xml::Node> resources;
};

class Package {
public:
    explicit Package(const std::filesystem::path& file);

    const ModelPart& root() { return part(rootPath_); }
    const ModelPart& part(std::string_view path);

    // Empty if there is no such file.
    std::string read(std::string_view path) const;

private:
    std::optional<size_t> find(std::string_view path) const;

    ZipFile zip_;
    std::string rootPath_ = "3D/3dmodel.model";
    std::map<size_t, ModelPart> parts_;
};

// From #RRGGBB or #RRGGBBAA; kNoColor if it is neither.
Color colorFrom(std::string_view text);

// Of an item or a component.
Mat4 transformOf(xml::Node node);

}  // namespace trammel::threemf
