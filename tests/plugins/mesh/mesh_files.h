// The tetrahedron between the origin and 1 on each axis, written in each mesh format.
#pragma once

#include <cstdint>
#include <string>

namespace trammel::test {

std::string textStl(std::string_view name = "part");
std::string binaryStl(std::string title = "part", uint16_t attribute = 0, uint32_t statedCount = 4);
std::string textPly();
std::string binaryPly();

// In doubles, big-endian, moved along x, with red faces, and with an element that no viewer knows.
std::string surveyedPly(double offset);

std::string obj();

// In metres: "frame" holds a camera, "left" and the mirrored "right", and a node without a name. All three show the
// mesh "pin", whose colour is linear 0.5, 0, 0.
std::string gltf(std::string_view bufferFile);
std::string gltfBuffer();
std::string glb(size_t jsonLengthModulo4 = 0);

// One mesh, packed by Draco, in a data URI.
std::string dracoGltf();

// With every `from` turned into `to`.
std::string replaced(std::string text, std::string_view from, std::string_view to);

}  // namespace trammel::test
