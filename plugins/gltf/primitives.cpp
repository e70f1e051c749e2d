#include "plugins/gltf/primitives.h"

#include <draco/compression/decode.h>

#include <numeric>

#include "core/base/refusal.h"

namespace trammel::gltf {
namespace {

// A primitive's arrays, be they in accessors or packed by Draco.
class Arrays {
public:
    Arrays(Asset& asset, const Json& primitive)
        : asset_(asset), primitive_(primitive), packing_(extension(primitive, "KHR_draco_mesh_compression")) {
        if (!packing_.is_object()) return;
        const std::string_view bytes = asset.view(packing_.at("bufferView"));
        draco::DecoderBuffer buffer;
        buffer.Init(bytes.begin(), bytes.size());
        auto decoded = draco::Decoder().DecodeMeshFromBuffer(&buffer);
        if (!decoded.ok()) refuse("its Draco data is damaged ({})", decoded.status().error_msg_string());
        packed_ = std::move(decoded).value();
    }

    // Primitives with the same key have the same corners. It is empty for one that shares none.
    std::string key() const { return packed_ ? "" : member(primitive_, "attributes").dump(); }

    Rows<float> attribute(const std::string& name) const {
        const Json& id = member(member(packing_, "attributes"), name);
        const Json& index = member(member(primitive_, "attributes"), name);
        if (!packed_ || id.is_null()) return index.is_null() ? Rows<float>() : asset_.accessor<float>(index);
        const draco::PointAttribute* values = packed_->GetAttributeByUniqueId(sizeIn(packing_["attributes"], name));
        if (values == nullptr || values->num_components() == 0) refuse("its Draco data lacks {}", name);
        Rows<float> rows{{}, static_cast<size_t>(values->num_components())};
        rows.values.resize(rows.width * packed_->num_points());
        for (draco::PointIndex i(0); i < packed_->num_points(); ++i)
            values->ConvertValue(values->mapped_index(i), static_cast<int8_t>(rows.width),
                                 &rows.values[i.value() * rows.width]);
        const bool needsScaling =
            !values->normalized() && !index.is_null() && asset_.entry("accessors", index).value("normalized", false);
        for (size_t i = 0; needsScaling && i < rows.values.size(); ++i)
            rows.values[i] /= values->data_type() == draco::DT_UINT8 ? 255 : 65535;
        return rows;
    }

    std::vector<uint32_t> indices(size_t corners) const {
        if (!packed_ && primitive_.contains("indices")) return asset_.accessor<uint32_t>(primitive_["indices"]).values;
        std::vector<uint32_t> list(packed_ ? 3 * size_t{packed_->num_faces()} : corners);
        std::iota(list.begin(), list.end(), 0U);
        for (size_t i = 0; packed_ && i < list.size(); ++i)
            list[i] = packed_->face(draco::FaceIndex(i / 3))[i % 3].value();
        return list;
    }

    Mode mode() const {
        return packed_ ? Mode::Triangles
                       : static_cast<Mode>(std::min<size_t>(sizeIn(primitive_, "mode", 4), UINT8_MAX));
    }

private:
    Asset& asset_;
    const Json& primitive_;
    const Json& packing_;
    std::unique_ptr<draco::Mesh> packed_;
};

struct Material {
    Vec4 factor{1};  // linear
    Color color = kNoColor;
    std::optional<Finish> finish;
    const Json* texturing = nullptr;  // says which coordinates the maps use, and how they are transformed
};

TextureMap mapOf(Asset& asset, const Json& reference) {
    if (!reference.is_object()) return {};
    const Json& texture = asset.entry("textures", reference.at("index"));
    if (!texture.contains("source")) return {};
    const Json sampler = texture.contains("sampler") ? asset.entry("samplers", texture["sampler"]) : Json::object();
    const auto wrapOf = [&](const char* name) {
        const size_t mode = sizeIn(sampler, name, kRepeat);
        return mode == kClampToEdge      ? TextureMap::Wrap::Clamp
               : mode == kMirroredRepeat ? TextureMap::Wrap::Mirror
                                         : TextureMap::Wrap::Repeat;
    };
    return {asset.image(texture["source"]), wrapOf("wrapS"), wrapOf("wrapT"),
            static_cast<uint16_t>(sizeIn(sampler, "magFilter") == kNearest)};
}

Color toColor(const Vec4& linear) {
    return Color::fromFractions(fromLinear(linear.x), fromLinear(linear.y), fromLinear(linear.z), linear.w);
}

Material materialOf(Asset& asset, const Json& primitive) {
    if (!primitive.contains("material")) return {};
    const Json& described = asset.entry("materials", primitive["material"]);
    const Json& glossy = extension(described, "KHR_materials_pbrSpecularGlossiness");
    const Json& model = glossy.is_object() ? glossy : member(described, "pbrMetallicRoughness");
    const Json& factor = member(model, glossy.is_object() ? "diffuseFactor" : "baseColorFactor");
    const Json& texture = member(model, glossy.is_object() ? "diffuseTexture" : "baseColorTexture");
    Material material;
    for (int i = 0; i < 4 && !factor.is_null(); ++i) material.factor[i] = factor.at(i);
    if (described.value("alphaMode", "OPAQUE") != "BLEND") material.factor.w = 1;
    Finish finish{mapOf(asset, texture), mapOf(asset, member(described, "normalTexture"))};
    if (finish.normalMap.image != kNoIndex) material.texturing = &described["normalTexture"];
    if (finish.colorMap.image != kNoIndex) material.texturing = &texture;
    if (!factor.is_null() || finish.colorMap.image != kNoIndex) material.color = toColor(material.factor);
    // The factors are 1 where they are not given, or only scale a map, and wholly rough metal is never meant.
    const bool isStated =
        model.is_object() && model.value("roughnessFactor", 1.0) < 1 && !model.contains("metallicRoughnessTexture");
    if (isStated)
        finish = {finish.colorMap, finish.normalMap, model.value("metallicFactor", 1.0F), model["roughnessFactor"]};
    if (isStated || material.texturing != nullptr) material.finish = finish;
    return material;
}

// From the file's coordinates, whose v runs down, to the scene's.
Mat3 uvTransformOf(const Json& texturing) {
    const Json& given = extension(texturing, "KHR_texture_transform");
    const Mat3 flip({1, 0, 0}, {0, -1, 0}, {0, 1, 1});
    if (!given.is_object()) return flip;
    const auto offset = given.value("offset", std::array{0.0, 0.0});
    const auto scale = given.value("scale", std::array{1.0, 1.0});
    const double sine = std::sin(given.value("rotation", 0.0));
    const double cosine = std::cos(given.value("rotation", 0.0));
    return flip * Mat3(Vec3(cosine, -sine, 0) * scale[0], Vec3(sine, cosine, 0) * scale[1], {offset[0], offset[1], 1});
}

Range addCorners(const Arrays& arrays, const Material& material, MeshBuilder& builder) {
    const Rows<float> positions = arrays.attribute("POSITION");
    const Rows<float> normals = arrays.attribute("NORMAL");
    const Rows<float> colors = arrays.attribute("COLOR_0");
    const Json* texturing = material.texturing;
    const Rows<float> uvs = texturing != nullptr
                                ? arrays.attribute(fmt::format("TEXCOORD_{}", texturing->value("texCoord", 0)))
                                : Rows<float>();
    const Mat3 toScene = texturing != nullptr ? uvTransformOf(*texturing) : Mat3(1);
    const Range range{builder.cornerCount(), static_cast<uint32_t>(positions.size())};
    const auto triple = [](const Rows<float>& rows, size_t i) {
        return Vec3f(rows.at(i, 0), rows.at(i, 1), rows.at(i, 2));
    };
    if (range.first == 0) builder.reserve(range.count, 0);
    const size_t normalCount = normals.size();
    const size_t colorCount = colors.size();
    const size_t uvCount = uvs.size();
    for (size_t i = 0; i < range.count; ++i) {
        MeshBuilder::Corner corner{triple(positions, i)};
        if (i < normalCount) corner.normal = triple(normals, i);
        if (i < colorCount) corner.color = toColor(Vec4(Vec3(triple(colors, i)) * Vec3(material.factor), 1));
        if (i < uvCount) corner.uv = Vec2f(toScene * Vec3(uvs.at(i, 0), uvs.at(i, 1), 1));
        builder.addCorner(corner);
    }
    return range;
}

void addElements(Mode mode, std::vector<uint32_t> c, MeshBuilder& builder) {
    if (mode == Mode::Triangles) builder.addTriangles(c);
    if (mode == Mode::LineLoop && !c.empty()) c.push_back(c.front());
    if (mode == Mode::LineLoop || mode == Mode::LineStrip) builder.addCurve(c);
    for (size_t i = 0; mode == Mode::Points && i < c.size(); ++i) builder.addPoint(c[i]);
    for (size_t i = 0; mode == Mode::Lines && i + 1 < c.size(); i += 2) builder.addCurve(std::span(c).subspan(i, 2));
    for (size_t i = 0; mode == Mode::TriangleStrip && i + 2 < c.size(); ++i)
        builder.addTriangle({c[i], c[i + 1 + i % 2], c[i + 2 - i % 2]});
    for (size_t i = 0; mode == Mode::TriangleFan && i + 2 < c.size(); ++i)
        builder.addTriangle({c[0], c[i + 1], c[i + 2]});
}

}  // namespace

BareMesh readMesh(Asset& asset, const Json& mesh) {
    MeshBuilder builder;
    std::map<std::string, Range> shared;
    for (const Json& primitive : member(mesh, "primitives")) {
        const Arrays arrays(asset, primitive);
        const Material material = materialOf(asset, primitive);
        std::string key = arrays.key();
        if (!key.empty() && (material.texturing != nullptr || key.find("COLOR_0") != std::string::npos))
            key += member(primitive, "material").dump();
        Range& corners = shared[key];
        if (key.empty() || corners.count == 0) corners = addCorners(arrays, material, builder);
        if (corners.count == 0) continue;
        asset.release();
        std::vector<uint32_t> indices = arrays.indices(corners.count);
        asset.release();
        for (uint32_t& index : indices) index = index < corners.count ? index + corners.first : kNoIndex;
        builder.setSurface(material.color, material.finish);
        addElements(arrays.mode(), std::move(indices), builder);
    }
    return std::move(builder).finish();
}

}  // namespace trammel::gltf
