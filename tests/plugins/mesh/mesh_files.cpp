#include "tests/plugins/mesh/mesh_files.h"

#include <draco/compression/encode.h>
#include <draco/mesh/triangle_soup_mesh_builder.h>

#include <QByteArray>

#include <fmt/ranges.h>

#include <array>

namespace trammel::test {
namespace {

constexpr std::array<std::array<float, 3>, 4> kCorners{{{0, 0, 0}, {1, 0, 0}, {0, 1, 0}, {0, 0, 1}}};
constexpr std::array<std::array<uint32_t, 3>, 4> kFaces{{{0, 2, 1}, {0, 1, 3}, {0, 3, 2}, {1, 2, 3}}};

template <class T>
std::string bytesOf(const T& value) {
    return {reinterpret_cast<const char*>(&value), sizeof value};
}

template <class T>
std::string bigEndian(const T& value) {
    const std::string bytes = bytesOf(value);
    return {bytes.rbegin(), bytes.rend()};
}

std::string plyHeader(std::string_view format, std::string_view type) {
    return fmt::format(
        "ply\nformat {0} 1.0\nelement vertex 4\nproperty {1} x\nproperty {1} y\nproperty {1} z\n"
        "element face 4\nproperty list uchar int vertex_indices\nend_header\n",
        format, type);
}

}  // namespace

std::string textStl(std::string_view name) {
    std::string text = fmt::format("solid {}\n", name);
    for (const auto& face : kFaces) {
        text += "facet normal 0 0 0\nouter loop\n";
        for (const uint32_t corner : face) text += fmt::format("vertex {:.1f}\n", fmt::join(kCorners[corner], " "));
        text += "endloop\nendfacet\n";
    }
    return text + fmt::format("endsolid {}\n", name);
}

std::string binaryStl(std::string title, uint16_t attribute, uint32_t statedCount) {
    title.resize(80, ' ');
    std::string bytes = title + bytesOf(statedCount);
    for (const auto& face : kFaces) {
        bytes += bytesOf(kCorners[0]);
        for (const uint32_t corner : face) bytes += bytesOf(kCorners[corner]);
        bytes += bytesOf(attribute);
    }
    return bytes;
}

std::string textPly() {
    std::string text = plyHeader("ascii", "float");
    for (const auto& corner : kCorners) text += fmt::format("{:.1f}\n", fmt::join(corner, " "));
    for (const auto& face : kFaces) text += fmt::format("3 {}\n", fmt::join(face, " "));
    return text;
}

std::string binaryPly() {
    std::string bytes = plyHeader("binary_little_endian", "float") + bytesOf(kCorners);
    for (const auto& face : kFaces) bytes += '\3' + bytesOf(face);
    return bytes;
}

std::string surveyedPly(double offset) {
    std::string bytes = plyHeader("binary_big_endian", "double");
    bytes = replaced(bytes, "element vertex", "element station 1\nproperty short height\nelement vertex");
    bytes = replaced(bytes, "end_header", "property uchar red\nproperty uchar green\nproperty uchar blue\nend_header");
    bytes += bigEndian(int16_t{7});
    for (const auto& [x, y, z] : kCorners) bytes += bigEndian(x + offset) + bigEndian<double>(y) + bigEndian<double>(z);
    for (const auto& [a, b, c] : kFaces)
        bytes += '\3' + bigEndian(a) + bigEndian(b) + bigEndian(c) + bytesOf(std::array<uint8_t, 3>{255, 0, 0});
    return bytes;
}

std::string obj() {
    std::string text;
    for (const auto& corner : kCorners) text += fmt::format("v {:.1f}\n", fmt::join(corner, " "));
    for (const auto& [a, b, c] : kFaces) text += fmt::format("f {} {} {}\n", a + 1, b + 1, c + 1);
    return text;
}

std::string gltf(std::string_view bufferFile) {
    const std::string text = R"({
        "asset": {"version": "2.0"}, "scene": 0, "scenes": [{"nodes": [0]}],
        "nodes": [{"name": "frame", "children": [1, 2, 3, 4]}, {"name": "eye", "camera": 0},
                  {"name": "left", "mesh": 0}, {"name": "right", "mesh": 0, "scale": [-1, 1, 1]},
                  {"mesh": 0, "translation": [0, 2, 0]}],
        "cameras": [{"type": "perspective", "perspective": {"yfov": 1.0, "znear": 0.1}}],
        "meshes": [{"name": "pin", "primitives": [{"attributes": {"POSITION": 0}, "indices": 1, "material": 0}]}],
        "materials": [{"pbrMetallicRoughness": {"baseColorFactor": [0.5, 0, 0, 1]}}],
        "accessors": [{"bufferView": 0, "componentType": 5126, "count": 4, "type": "VEC3"},
                      {"bufferView": 1, "componentType": 5125, "count": 12, "type": "SCALAR"}],
        "bufferViews": [{"buffer": 0, "byteLength": 48}, {"buffer": 0, "byteOffset": 48, "byteLength": 48}],
        "buffers": [{URI"byteLength": 96}]})";
    return replaced(text, "URI", bufferFile.empty() ? "" : fmt::format(R"("uri": "{}", )", bufferFile));
}

std::string gltfBuffer() {
    return bytesOf(kCorners) + bytesOf(kFaces);
}

std::string glb(size_t jsonLengthModulo4) {
    std::string json = gltf("");
    while (json.size() % 4 != jsonLengthModulo4) json += ' ';
    const auto chunk = [](std::string type, const std::string& data) {
        type.resize(4);
        return bytesOf(static_cast<uint32_t>(data.size())) + type + data;
    };
    const std::string chunks = chunk("JSON", json) + chunk("BIN", gltfBuffer());
    return "glTF" + bytesOf(uint32_t{2}) + bytesOf(static_cast<uint32_t>(12 + chunks.size())) + chunks;
}

std::string dracoGltf() {
    const std::array<std::array<float, 3>, 4> corners{{{0, 0, 0}, {1, 0, 0}, {0, 1, 0}, {0, 0, 1}}};
    draco::TriangleSoupMeshBuilder soup;
    soup.Start(4);
    const int positions = soup.AddAttribute(draco::GeometryAttribute::POSITION, 3, draco::DT_FLOAT32);
    for (uint32_t face = 0; const auto& [a, b, c] : {std::array{0, 2, 1}, {0, 1, 3}, {0, 3, 2}, {1, 2, 3}})
        soup.SetAttributeValuesForFace(positions, draco::FaceIndex(face++), &corners[a], &corners[b], &corners[c]);
    draco::EncoderBuffer packed;
    draco::Encoder().EncodeMeshToBuffer(*soup.Finalize(), &packed);
    return fmt::format(R"({{"asset": {{"version": "2.0"}}, "nodes": [{{"mesh": 0}}], "accessors": [{{"count": 4}}],
        "meshes": [{{"primitives": [{{"attributes": {{"POSITION": 0}},
            "extensions": {{"KHR_draco_mesh_compression": {{"bufferView": 0, "attributes": {{"POSITION": 0}}}}}}}}]}}],
        "bufferViews": [{{"buffer": 0, "byteLength": {}}}], "buffers": [{{"uri": "data:application/octet-stream;base64,{}"}}]}})",
                       packed.size(),
                       QByteArray(packed.data(), static_cast<qsizetype>(packed.size())).toBase64().toStdString());
}

std::string replaced(std::string text, std::string_view from, std::string_view to) {
    for (size_t at = text.find(from); at != std::string::npos; at = text.find(from, at + to.size()))
        text.replace(at, from.size(), to);
    return text;
}

}  // namespace trammel::test
