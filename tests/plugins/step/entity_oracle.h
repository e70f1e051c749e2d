// OpenCASCADE's own measurements of the entities of a STEP file, which it reads whole with its own reader.
#pragma once

#include <filesystem>
#include <memory>
#include <optional>

#include "core/packet/question.h"

namespace trammel::test {

// Each gives nothing if OpenCASCADE made no shape of the entity. Values are in the part's own coordinates.
class EntityOracle {
public:
    explicit EntityOracle(const std::filesystem::path& file);
    ~EntityOracle();

    std::optional<double> lengthOf(SourceNumber edge) const;
    std::optional<double> areaOf(SourceNumber face) const;

    // Of a circle, a cylinder or a sphere.
    std::optional<double> radiusOf(SourceNumber entity) const;

    // Of the solid that holds a face.
    std::optional<Moments> momentsAround(SourceNumber face) const;
    std::optional<Vec3> sizeAround(SourceNumber face, const Mat4& placement) const;

    std::optional<double> distance(SourceNumber first, const Mat4& firstPlacement, SourceNumber second,
                                   const Mat4& secondPlacement) const;

private:
    struct Shapes;
    std::unique_ptr<Shapes> shapes_;
};

}  // namespace trammel::test
