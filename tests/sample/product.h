// The sample's product structure: parts, and assemblies that place them. A product that is placed many times is
// written once.
#pragma once

#include <TopoDS_Shape.hxx>
#include <cstdint>
#include <gp_Trsf.hxx>
#include <memory>
#include <string>
#include <utility>
#include <vector>

namespace trammel::sample {

struct Colour {
    uint32_t srgb = 0;
    float opacity = 1;
};

inline constexpr Colour kYellow{0xFFC61A};
inline constexpr Colour kCharcoal{0x4A5059};
inline constexpr Colour kGraphite{0x747C88};
inline constexpr Colour kSteel{0xB8BFC8};
inline constexpr Colour kChrome{0xE4E9EF};
inline constexpr Colour kGlass{0x9CD2EE, 0.35F};
inline constexpr Colour kUpholstery{0xB5532A};
inline constexpr Colour kAmber{0xFF7A10};
inline constexpr Colour kRed{0xD42A20};
inline constexpr Colour kLampWhite{0xFFF9E0};

struct Product;
using ProductRef = std::shared_ptr<const Product>;

struct Placement {
    std::string name;
    ProductRef product;
    gp_Trsf transform;
};
using Placements = std::vector<Placement>;

// A part has a solid and a colour; an assembly has placements.
struct Product {
    std::string name;
    TopoDS_Shape solid;
    Colour colour;
    Placements placements;
};

inline ProductRef part(std::string name, const TopoDS_Shape& solid, Colour colour) {
    return std::make_shared<Product>(Product{.name = std::move(name), .solid = solid, .colour = colour});
}

inline ProductRef assembly(std::string name, Placements placements) {
    return std::make_shared<Product>(Product{.name = std::move(name), .placements = std::move(placements)});
}

// For a product that is placed once, and so lends the placement its name.
inline Placement single(const ProductRef& product, const gp_Trsf& transform = {}) {
    return {product->name, product, transform};
}

inline std::string numbered(const std::string& name, int index) {
    return name + " " + std::to_string(index + 1);
}

}  // namespace trammel::sample
