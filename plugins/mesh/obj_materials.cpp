#include "plugins/mesh/obj_materials.h"

#include "core/base/ascii.h"
#include "core/base/words.h"
#include "core/system/text_encoding.h"

namespace trammel::meshes {

void ObjMaterials::readLibraries(std::string_view names) {
    std::string whole(names.starts_with('"') && names.size() > 1 ? names.substr(1, names.size() - 2) : names);
    if (whole.empty() || !libraries_.insert(whole).second) return;
    const size_t split = lowerAscii(whole).find(".mtl ");
    if (split != std::string::npos) {
        readLibraries(trimmed(std::string_view(whole).substr(split + 4)));
        whole.resize(split + 4);
    }
    if (auto read = readLibrary(whole); !read)
        sink_.warn(fmt::format("The colours in {} are not shown: {}.", whole, read.error().message));
}

Result<> ObjMaterials::readLibrary(const std::string& name) {
    const Result<Links::File> file = links_.open(name, [](const Links::File& found) {
        return lowerAscii(found.path.extension().string()) == ".mtl" ||
               found.content.bytes().find("newmtl ") != std::string_view::npos;
    });
    if (!file) return fail(file.error());
    std::string storage;
    Material* material = nullptr;
    for (std::string_view text = withoutByteOrderMark(file->content.bytes(), storage); !text.empty();) {
        std::string_view line = takeLine(text);
        const std::string keyword = lowerAscii(takeWord(line));
        if (keyword == "newmtl") material = &materials_[std::string(trimmed(line))];
        if (material != nullptr) readStatement(keyword, trimmed(line), file->path.parent_path(), *material);
    }
    return {};
}

void ObjMaterials::readStatement(std::string_view keyword, std::string_view rest, const std::filesystem::path& folder,
                                 Material& material) {
    if (keyword == "map_kd" || keyword == "norm") {
        Map map{.folder = folder};
        // Options come first, each with words such as "on" or with up to three numbers.
        while (rest.starts_with('-')) {
            const std::string_view option = takeWord(rest);
            const std::string_view first = takeWord(rest);
            map.isClamped = map.isClamped || (option == "-clamp" && first == "on");
            for (std::string_view ahead = rest; numberOf(takeWord(ahead));) rest = ahead;
            rest = trimmed(rest);
        }
        map.file = rest.starts_with('"') && rest.size() > 1 ? rest.substr(1, rest.size() - 2) : rest;
        (keyword == "norm" ? material.normalMap : material.colorMap) = std::move(map);
        return;
    }
    const std::optional<double> first = numberOf(takeWord(rest));
    if (!first || !std::isfinite(*first)) return;
    if (keyword == "kd") {
        const double green = numberOf(takeWord(rest)).value_or(*first);
        material.diffuse = Vec3(*first, green, numberOf(takeWord(rest)).value_or(*first));
    }
    // Writers disagree on which way these run, and none means a part to be invisible.
    if (keyword == "d" && *first > 0) material.opacity = *first;
    if (keyword == "tr" && *first < 1 && material.opacity == 1) material.opacity = 1 - *first;
    if (keyword == "pm") material.metallic = first;
    if (keyword == "pr") material.roughness = first;
}

ObjMaterials::Surface ObjMaterials::surfaceOf(const std::string& name, bool hasUvs) {
    const auto found = materials_.find(name);
    if (found == materials_.end()) return {};
    const Material& material = found->second;
    const auto mapOf = [&](const Map& map) {
        const TextureMap::Wrap wrap = map.isClamped ? TextureMap::Wrap::Clamp : TextureMap::Wrap::Repeat;
        return map.file.empty() || !hasUvs ? TextureMap() : TextureMap{links_.image(map.file, map.folder), wrap, wrap};
    };
    Finish finish{mapOf(material.colorMap), mapOf(material.normalMap)};
    finish.metallic = static_cast<float>(material.metallic.value_or(finish.metallic));
    finish.roughness = static_cast<float>(material.roughness.value_or(finish.roughness));
    const bool isTextured = finish.colorMap.image != kNoIndex;
    Surface surface;
    if (isTextured || finish.normalMap.image != kNoIndex || material.metallic || material.roughness)
        surface.finish = finish;
    // Beside a texture, black only means that no colour was given.
    const bool hasColor = material.diffuse && (material.colorMap.file.empty() || material.diffuse != Vec3(0));
    const Vec3 rgb = hasColor ? *material.diffuse : Vec3(1);
    if (hasColor || isTextured) surface.color = Color::fromFractions(rgb.x, rgb.y, rgb.z, material.opacity);
    return surface;
}

}  // namespace trammel::meshes
