// What one file says about its products: their shapes, and how they are placed in each other.
#pragma once

#include "core/scene/segment.h"
#include "plugins/step/structure/source.h"

namespace trammel::step {

// What becomes one geometry.
struct Body {
    enum class Kind : uint8_t { Brep, Tessellation, Wireframe };

    Kind kind = Kind::Brep;
    std::vector<Id> items;  // one solid or sheet, or loose faces or curves
    Id representation = 0;
    Id context = 0;
};

struct Usage {
    size_t product = 0;
    std::string name;
    Mat4 placement{1};
    std::vector<Id> aliases;  // the entities by which a style may mean this occurrence
};

struct Product {
    std::string name;
    Properties properties;
    std::vector<Body> bodies;
    std::vector<Usage> usages;
    std::string link;  // the name of a file that may hold its shape
    bool isUsed = false;
};

// Shapes that have no product get one.
std::vector<Product> readCatalog(Source& source);

// The header's author, system and so on.
Properties readHeader(Source& source);

using ProductIndex = std::unordered_map<Id, size_t>;  // by the product definition

// Reads each product's name and properties, and the file that it links.
std::vector<Product> readProducts(Source& source, ProductIndex& index);

}  // namespace trammel::step
