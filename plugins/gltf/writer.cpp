#include "plugins/gltf/writer.h"

#include <bit>
#include <glm/gtc/type_ptr.hpp>

#include "core/plugin/output_file.h"
#include "core/view/framing.h"
#include "plugins/gltf/asset.h"

namespace trammel::gltf {
namespace {

constexpr int kVertexBuffer = 34962;
constexpr int kIndexBuffer = 34963;

Vec3f linearOf(Color color) {
    return Vec3(toLinear(color.r / 255.0), toLinear(color.g / 255.0), toLinear(color.b / 255.0));
}

std::string asUri(std::string_view name) {
    std::string uri;
    for (const unsigned char c : name)
        uri += c < 0x80 && (std::isalnum(c) != 0 || c == '.' || c == '-' || c == '_')
                   ? std::string(1, static_cast<char>(c))
                   : fmt::format("%{:02X}", c);
    return uri;
}

class SceneWriter {
public:
    explicit SceneWriter(const ExportModel& model) : model_(model), meshes_(model.parts.size(), kNoIndex) {}

    void run(bool turnsUpright) {
        json["asset"] = {{"version", "2.0"}, {"generator", "Trammel"}};
        if (model_.up == UpAxis::Z && !turnsUpright) json["asset"]["extras"] = {{"up", "z"}};
        const Mat3 turn = turnsUpright ? uprightFrame(UpAxis::Y) * glm::transpose(uprightFrame(model_.up)) : Mat3(1);
        const size_t root =
            addNode(model_.parts.size() - 1, model_.whole().name, scaling(Vec3(1 / kMillimetresPerMetre)) * Mat4(turn));
        json["scenes"] = Json::array({{{"nodes", Json::array({root})}}});
        json["scene"] = 0;
        binary.resize((binary.size() + 3) / 4 * 4);
        json["buffers"] = Json::array({{{"byteLength", binary.size()}}});
    }

    Json json;
    std::string binary;

private:
    size_t add(const char* list, Json entry) {
        json[list].push_back(std::move(entry));
        return json[list].size() - 1;
    }

    size_t addView(std::string_view bytes, int target = 0) {
        binary.resize((binary.size() + 3) / 4 * 4);
        Json view{{"buffer", 0}, {"byteOffset", binary.size()}, {"byteLength", bytes.size()}};
        if (target != 0) view["target"] = target;
        binary += bytes;
        return add("bufferViews", std::move(view));
    }

    template <class V>
    size_t addVectors(const std::vector<V>& values) {
        return add("accessors", {{"bufferView", addView(bytesOfAll(values), kVertexBuffer)},
                                 {"componentType", kFloat},
                                 {"count", values.size()},
                                 {"type", fmt::format("VEC{}", V::length())}});
    }

    size_t addPositions(const std::vector<Vec3f>& positions) {
        Boxf box;
        for (const Vec3f& position : positions) box.add(position);
        const size_t accessor = addVectors(positions);
        json["accessors"][accessor].update(
            {{"min", {box.min.x, box.min.y, box.min.z}}, {"max", {box.max.x, box.max.y, box.max.z}}});
        return accessor;
    }

    Json textureOf(const EncodedImage& image, const TextureMap& map) {
        const auto [known, isNew] = images_.try_emplace(image, images_.size());
        const std::string_view kind = pictureKind(*image);
        if (isNew)
            add("images", {{"bufferView", addView(*image)},
                           {"mimeType", fmt::format("image/{}", kind == "jpg" ? "jpeg" : kind)}});
        const auto modeOf = [](TextureMap::Wrap wrap) {
            return wrap == TextureMap::Wrap::Clamp    ? kClampToEdge
                   : wrap == TextureMap::Wrap::Mirror ? kMirroredRepeat
                                                      : kRepeat;
        };
        Json sampler{{"wrapS", modeOf(map.wrapU)}, {"wrapT", modeOf(map.wrapV)}};
        if (map.blocky != 0) sampler["magFilter"] = kNearest;
        return {{"index", addOnce("textures", {{"source", known->second}, {"sampler", addOnce("samplers", sampler)}})}};
    }

    size_t addOnce(const char* list, const Json& entry) {
        const auto [known, isNew] = once_.try_emplace(list + entry.dump());
        return isNew ? known->second = add(list, entry) : known->second;
    }

    // Vertex colours multiply the material's, so that is white beside them.
    size_t materialOf(Color color, bool hasVertexColors, const Finish& finish, bool isClosed) {
        Json model{{"metallicFactor", finish.metallic}, {"roughnessFactor", finish.roughness}};
        const Vec3f rgb = hasVertexColors ? Vec3f(1) : linearOf(color);
        if (color.isSet()) model["baseColorFactor"] = {rgb.x, rgb.y, rgb.z, color.a / 255.0};
        if (finish.colorImage) model["baseColorTexture"] = textureOf(finish.colorImage, finish.colorMap);
        Json material{{"pbrMetallicRoughness", model}, {"doubleSided", !isClosed}};
        if (finish.normalImage) material["normalTexture"] = textureOf(finish.normalImage, finish.normalMap);
        if (color.isSet() && color.a < 255) material["alphaMode"] = "BLEND";
        return addOnce("materials", material);
    }

    Json trianglesOf(const ExportPart& part, std::span<const uint32_t> faces, std::vector<uint32_t>& numberOf) {
        const Shell& shell = part.geometry->shell;
        const Face& first = shell.faces[faces.front()];
        const Finish finish =
            first.finish > 0 && !shell.uvs.empty() ? shell.finishes[first.finish - 1]
            : first.finish > 0
                ? Finish{{}, {}, shell.finishes[first.finish - 1].metallic, shell.finishes[first.finish - 1].roughness}
                : Finish();
        std::vector<uint32_t> used;
        std::vector<uint32_t> indices;
        for (const uint32_t face : faces) {
            for (const Triangle& t : trammel::trianglesOf(shell, face)) {
                for (const uint32_t i : {t.x, t.y, t.z}) {
                    if (numberOf[i] >= used.size() || used[numberOf[i]] != i) {
                        numberOf[i] = static_cast<uint32_t>(used.size());
                        used.push_back(i);
                    }
                    indices.push_back(numberOf[i]);
                }
            }
        }
        const auto gather = [&](const auto& valueOf) {
            std::vector<decltype(valueOf(0))> values(used.size());
            std::ranges::transform(used, values.begin(), valueOf);
            return values;
        };
        const Color color = part.colorOf(first.color);
        Json attributes;
        attributes["POSITION"] = addPositions(gather([&](uint32_t i) { return shell.positions[i]; }));
        attributes["NORMAL"] =
            addVectors(gather([&](uint32_t i) { return normalizedOr(shell.normals[i], Vec3f(0, 0, 1)); }));
        if (finish.colorImage || finish.normalImage)
            attributes["TEXCOORD_0"] =
                addVectors(gather([&](uint32_t i) { return Vec2f(shell.uvs[i].x, 1 - shell.uvs[i].y); }));
        if (part.showsVertexColors())
            attributes["COLOR_0"] = addVectors(gather([&](uint32_t i) { return shown(shell.colors[i], color); }));
        const size_t view = addView(bytesOfAll(indices), kIndexBuffer);
        return {{"attributes", attributes},
                {"indices", add("accessors", {{"bufferView", view},
                                              {"componentType", kUnsignedInt},
                                              {"count", indices.size()},
                                              {"type", "SCALAR"}})},
                {"material", materialOf(color, part.showsVertexColors(), finish, isClosed(shell))}};
    }

    static Vec3f shown(Color own, Color other) {
        return linearOf(own.isSet() ? own : other.isSet() ? other : std::get<Color>(infoOf(Attribute::Color).fallback));
    }

    Json looseOf(Mode mode, const std::vector<Vec3f>& positions, Color color, std::span<const Color> colors = {}) {
        Json primitive{{"mode", mode}, {"material", materialOf(color, !colors.empty(), {}, true)}};
        primitive["attributes"]["POSITION"] = addPositions(positions);
        std::vector<Vec3f> linear(colors.size());
        std::ranges::transform(colors, linear.begin(), [&](Color own) { return shown(own, color); });
        if (!linear.empty()) primitive["attributes"]["COLOR_0"] = addVectors(linear);
        return primitive;
    }

    Json primitivesOf(const ExportPart& part) {
        const Geometry& geometry = *part.geometry;
        std::map<std::pair<uint32_t, uint32_t>, std::vector<uint32_t>> faces;
        for (uint32_t f = 0; f < geometry.shell.faces.size(); ++f) {
            const Face& face = geometry.shell.faces[f];
            if (face.triangles.count > 0)
                faces[{std::bit_cast<uint32_t>(part.colorOf(face.color)), face.finish}].push_back(f);
        }
        std::map<uint32_t, std::vector<Vec3f>> lines;
        for (uint32_t e = 0; e < geometry.lines.edges.size(); ++e) {
            if (!geometry.lines.edges[e].isFree()) continue;
            std::vector<Vec3f>& ends = lines[std::bit_cast<uint32_t>(part.colorOf(geometry.lines.edges[e].color))];
            const std::span points = pointsOf(geometry.lines, e);
            for (size_t i = 1; i < points.size(); ++i) ends.insert(ends.end(), {points[i - 1], points[i]});
        }
        Json primitives = Json::array();
        std::vector<uint32_t> numberOf(geometry.shell.positions.size());
        for (const auto& [look, members] : faces) primitives.push_back(trianglesOf(part, members, numberOf));
        for (const auto& [color, ends] : lines)
            primitives.push_back(looseOf(Mode::Lines, ends, std::bit_cast<Color>(color)));
        if (const Points& points = geometry.points; !points.positions.empty())
            primitives.push_back(looseOf(Mode::Points, points.positions, part.color,
                                         part.colorBeatsFaces ? std::span<const Color>() : points.colors));
        return primitives;
    }

    uint32_t meshOf(size_t index) {
        const ExportPart& part = model_.parts[index];
        if (meshes_[index] != kNoIndex || !part.geometry) return meshes_[index];
        Json primitives = primitivesOf(part);
        return primitives.empty()
                   ? kNoIndex
                   : meshes_[index] = add("meshes", {{"name", part.name}, {"primitives", std::move(primitives)}});
    }

    static void place(Json& node, const Mat4& transform) {
        if (transform != Mat4(1))
            node["matrix"] = std::vector(glm::value_ptr(transform), glm::value_ptr(transform) + 16);
    }

    size_t addNode(size_t index, const std::string& name, const Mat4& transform) {
        const ExportPart& part = model_.parts[index];
        Json node{{"name", name}};
        for (const auto& [key, value] : part.properties) node["extras"][key] = value;
        for (const Placement& each : part.placements)
            node["children"].push_back(addNode(each.part, each.name, each.transform));
        place(node, transform);
        if (const uint32_t mesh = meshOf(index); mesh != kNoIndex && part.placements.empty()) {
            node["mesh"] = mesh;
            place(node, transform * translation(part.geometry->origin));
        } else if (mesh != kNoIndex) {
            Json own{{"mesh", mesh}};
            place(own, translation(part.geometry->origin));
            node["children"].push_back(add("nodes", std::move(own)));
        }
        return add("nodes", std::move(node));
    }

    const ExportModel& model_;
    std::vector<uint32_t> meshes_;
    std::map<EncodedImage, size_t> images_;
    std::map<std::string, size_t> once_;
};

}  // namespace

Result<> write(const ExportRequest& request, const ExportModel& model, Reporter& reporter) {
    const bool turnsUpright = request.options.flag("y-up");
    SceneWriter writer(model);
    writer.run(turnsUpright);
    if (writer.binary.empty()) return fail("the model has no triangles, curves or points");
    reporter.warn(whatIsLost(model, "glTF", kExactShapes | kScalars));
    if (request.unit.name != "mm" && request.unit.name != "m") reporter.warn("glTF is always in metres.");
    if (model.up == UpAxis::Z && !turnsUpright)
        reporter.warn(
            "The coordinates are kept, with Z up. The option gltf.y-up stands the model on Y, as most glTF viewers "
            "expect.");
    OutputFile out(request.file);
    if (request.format == "glTF") {
        const std::filesystem::path name = request.file.stem().concat(".bin");
        writer.json["buffers"][0]["uri"] = asUri(name.string());
        out.write(writer.json.dump(1, ' ', false, Json::error_handler_t::replace));
        OutputFile buffer(request.file.parent_path() / name);
        buffer.write(writer.binary);
        return buffer.close().and_then([&] { return out.close(); });
    }
    constexpr size_t kHeaders = 28;
    std::string text = writer.json.dump(-1, ' ', false, Json::error_handler_t::replace);
    text.resize((text.size() + 3) / 4 * 4, ' ');
    const size_t length = kHeaders + text.size() + writer.binary.size();
    if (length > UINT32_MAX) return fail("GLB holds at most 4 GB, and glTF has no such limit");
    out.write("glTF");
    out.put(uint32_t{2}, static_cast<uint32_t>(length), static_cast<uint32_t>(text.size()));
    out.write("JSON" + text);
    out.put(static_cast<uint32_t>(writer.binary.size()));
    out.write({"BIN\0", 4});
    out.write(writer.binary);
    return out.close();
}

}  // namespace trammel::gltf
