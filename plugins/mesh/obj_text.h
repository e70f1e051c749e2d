// The statements of an OBJ file as plain arrays. Pieces of the text are parsed at the same time.
#pragma once

#include <vector>

#include "core/math/color.h"
#include "core/math/vector.h"
#include "core/system/system.h"

namespace trammel::meshes {

struct ObjPiece {
    // A statement that bears on the elements from `element` on.
    struct Mark {
        char kind;  // 'o', 'g', 'u' for usemtl or 'm' for mtllib
        size_t element;
        std::string name;
    };

    struct Element {
        uint32_t corners : 30;
        uint32_t kind : 2;  // 0 for a face, 1 for a line, 2 for points
    };

    std::vector<Vec3> positions;
    std::vector<Color> colors;  // none, or one for each position
    std::vector<Vec2f> uvs;
    std::vector<Vec3f> normals;
    std::vector<Element> elements;
    std::vector<Mark> marks;

    // For each corner: the numbers of its position, texture coordinate and normal, from 1. A list may end early, which
    // means 0, for none. A number that the file counts backwards is kept as kBackwards less its number in this piece.
    static constexpr int32_t kBackwards = -(1 << 30);
    std::array<std::vector<int32_t>, 3> corners;

    bool hasFreeForms = false;
};

// It throws a Refusal.
std::vector<ObjPiece> parseObj(std::string_view text, const MappedFile& file);

}  // namespace trammel::meshes
