#include "plugins/3mf/writer.h"

#include <fmt/ranges.h>

#include <bit>

#include "core/base/refusal.h"
#include "core/geometry/mesh_builder.h"
#include "core/plugin/links.h"
#include "plugins/3mf/package.h"

namespace trammel::threemf {
namespace {

constexpr std::string_view kDeclaration = "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n";
constexpr std::string_view kSchemas = "http://schemas.microsoft.com/3dmanufacturing";
constexpr std::string_view kPackaging = "http://schemas.openxmlformats.org/package/2006";

// The ids of the two groups of colours. Every reader knows materials, but only a colour group may blend.
constexpr uint32_t kMaterials = 1;
constexpr uint32_t kBlends = 2;

template <class... Args>
void append(std::string& text, fmt::format_string<Args...> format, Args&&... args) {
    fmt::format_to(std::back_inserter(text), format, std::forward<Args>(args)...);
}

class Palette {
public:
    size_t indexOf(Color color) {
        if (!color.isSet()) color = std::get<Color>(infoOf(Attribute::Color).fallback);
        const auto [known, isNew] = indices_.try_emplace(std::bit_cast<uint32_t>(color), indices_.size());
        if (isNew) codes.push_back(fmt::format("#{:02X}{:02X}{:02X}{:02X}", color.r, color.g, color.b, color.a));
        return known->second;
    }

    std::vector<std::string> codes;

private:
    std::map<uint32_t, size_t> indices_;
};

class ModelWriter {
public:
    ModelWriter(const ExportModel& model, const LengthUnit& unit)
        : model_(model), unit_(unit), ids_(model.parts.size()) {}

    std::string run() {
        for (size_t i = 0; i < model_.parts.size(); ++i) ids_[i] = addPart(model_.parts[i]);
        if (ids_.back() == 0) refuse("3MF holds triangles, and the model has none");
        std::string text(kDeclaration);
        append(text,
               "<model unit=\"{0}\" xml:lang=\"en-US\" xmlns=\"{1}/core/2015/02\" xmlns:m=\"{1}/material/2015/02\">\n",
               unit_.name, kSchemas);
        text += "<metadata name=\"Application\">Trammel</metadata>\n<resources>\n";
        if (!materials_.codes.empty()) append(text, "<basematerials id=\"{}\">\n", kMaterials);
        for (const std::string& code : materials_.codes)
            append(text, "<base name=\"{0}\" displaycolor=\"{0}\"/>\n", code);
        if (!materials_.codes.empty()) text += "</basematerials>\n";
        if (!blends_.codes.empty())
            append(text, "<m:colorgroup id=\"{}\">\n<m:color color=\"{}\"/>\n</m:colorgroup>\n", kBlends,
                   fmt::join(blends_.codes, "\"/>\n<m:color color=\""));
        append(resources_, "</resources>\n<build>\n<item objectid=\"{}\"/>\n</build>\n</model>\n", ids_.back());
        return std::move(resources_.insert(0, text));
    }

    std::vector<std::pair<std::string, EncodedImage>> textures;

private:
    // A group of all the shell's texture coordinates, on one picture.
    uint32_t addTexturing(const Shell& shell, const Finish& finish) {
        const auto styleOf = [](TextureMap::Wrap wrap) {
            return wrap == TextureMap::Wrap::Clamp ? "clamp" : wrap == TextureMap::Wrap::Mirror ? "mirror" : "wrap";
        };
        const std::string_view kind = pictureKind(*finish.colorImage);
        auto known = std::ranges::find(textures, finish.colorImage, &std::pair<std::string, EncodedImage>::second);
        if (known == textures.end())
            known =
                textures.emplace(known, fmt::format("3D/Textures/{}.{}", textures.size() + 1, kind), finish.colorImage);
        append(resources_,
               "<m:texture2d id=\"{}\" path=\"/{}\" contenttype=\"image/{}\" tilestyleu=\"{}\" tilestylev=\"{}\"/>\n",
               nextId_, known->first, kind == "jpg" ? "jpeg" : kind, styleOf(finish.colorMap.wrapU),
               styleOf(finish.colorMap.wrapV));
        append(resources_, "<m:texture2dgroup id=\"{}\" texid=\"{}\">\n", nextId_ + 1, nextId_);
        for (const Vec2f& uv : shell.uvs) append(resources_, "<m:tex2coord u=\"{}\" v=\"{}\"/>\n", uv.x, uv.y);
        resources_ += "</m:texture2dgroup>\n";
        return (nextId_ += 2) - 1;
    }

    void addTriangles(const ExportPart& part, const Welding& welding, Color usual,
                      std::span<const uint32_t> texturing) {
        const Shell& shell = part.geometry->shell;
        // Some readers forget the object's colour once a triangle has its own.
        const bool isMixed =
            std::ranges::any_of(shell.faces, [&](const Face& face) { return part.colorOf(face.color) != usual; });
        for (uint32_t f = 0; f < shell.faces.size(); ++f) {
            const Color color = part.colorOf(shell.faces[f].color);
            const uint32_t textured = texturing[shell.faces[f].finish];
            const auto blend = [&](uint32_t i) {
                return blends_.indexOf(shell.colors[i].isSet() ? shell.colors[i] : color);
            };
            for (const Triangle& t : trianglesOf(shell, f)) {
                const Triangle v = welding(t);
                if (v.x == v.y || v.y == v.z || v.z == v.x) continue;
                append(resources_, "<triangle v1=\"{}\" v2=\"{}\" v3=\"{}\"", v.x, v.y, v.z);
                if (textured != 0) {
                    append(resources_, " pid=\"{}\" p1=\"{}\" p2=\"{}\" p3=\"{}\"", textured, t.x, t.y, t.z);
                } else if (part.showsVertexColors()) {
                    append(resources_, " pid=\"{}\" p1=\"{}\" p2=\"{}\" p3=\"{}\"", kBlends, blend(t.x), blend(t.y),
                           blend(t.z));
                } else if (isMixed) {
                    append(resources_, " pid=\"{}\" p1=\"{}\"", kMaterials, materials_.indexOf(color));
                }
                resources_ += "/>\n";
            }
        }
    }

    uint32_t addMesh(const ExportPart& part) {
        const Geometry& geometry = *part.geometry;
        const Shell& shell = geometry.shell;
        std::vector<uint32_t> texturing{0};
        for (const Finish& finish : shell.finishes)
            texturing.push_back(finish.colorImage && !shell.uvs.empty() ? addTexturing(shell, finish) : 0);
        const Color usual = part.colorOf(shell.faces.front().color);
        append(resources_, "<object id=\"{}\" type=\"model\" name=\"{}\"", nextId_, xml::escaped(part.name));
        const auto isPainted = [&](const Face& face) {
            return part.colorOf(face.color).isSet() || texturing[face.finish] != 0;
        };
        if (part.showsVertexColors() || std::ranges::any_of(shell.faces, isPainted))
            append(resources_, " pid=\"{}\" pindex=\"{}\"", kMaterials, materials_.indexOf(usual));
        resources_ += ">\n<mesh>\n<vertices>\n";
        const Welding welding(shell.positions);
        for (const uint32_t i : welding.firstOf) {
            const Vec3f at(Vec3(shell.positions[i]) / unit_.millimetres);
            append(resources_, "<vertex x=\"{}\" y=\"{}\" z=\"{}\"/>\n", at.x, at.y, at.z);
        }
        resources_ += "</vertices>\n<triangles>\n";
        addTriangles(part, welding, usual, texturing);
        resources_ += "</triangles>\n</mesh>\n</object>\n";
        return nextId_++;
    }

    std::string componentOf(uint32_t id, const Mat4& m) const {
        const Vec3 offset = Vec3(m[3]) / unit_.millimetres;
        std::array numbers{m[0].x, m[0].y, m[0].z, m[1].x,   m[1].y,   m[1].z,
                           m[2].x, m[2].y, m[2].z, offset.x, offset.y, offset.z};
        // Some readers fail on a number that is too small for a float.
        std::ranges::replace_if(numbers, [](double x) { return std::abs(x) < 1e-20; }, 0.0);
        return fmt::format("<component objectid=\"{}\" transform=\"{}\"/>\n", id, fmt::join(numbers, " "));
    }

    // A mesh keeps its own origin, which the component that places it makes up for.
    Mat4 originOf(const ExportPart& part) const {
        return part.geometry && part.placements.empty() && &part != &model_.whole() ? translation(part.geometry->origin)
                                                                                    : Mat4(1);
    }

    // 0 if it has no triangles.
    uint32_t addPart(const ExportPart& part) {
        std::string components;
        if (part.geometry && !part.geometry->shell.triangles.empty()) {
            const uint32_t mesh = addMesh(part);
            if (part.placements.empty() && (&part != &model_.whole() || part.geometry->origin == Vec3(0))) return mesh;
            components = componentOf(mesh, translation(part.geometry->origin));
        }
        for (const Placement& each : part.placements) {
            if (ids_[each.part] != 0)
                components += componentOf(ids_[each.part], each.transform * originOf(model_.parts[each.part]));
        }
        if (components.empty()) return 0;
        append(resources_, "<object id=\"{}\" type=\"model\" name=\"{}\">\n<components>\n{}</components>\n</object>\n",
               nextId_, xml::escaped(part.name), components);
        return nextId_++;
    }

    const ExportModel& model_;
    LengthUnit unit_;
    std::vector<uint32_t> ids_;
    uint32_t nextId_ = kBlends + 1;
    std::string resources_;
    Palette materials_;
    Palette blends_;
};

std::string relationsTo(const std::vector<std::string>& paths, std::string_view kind) {
    std::string text = fmt::format("{}<Relationships xmlns=\"{}/relationships\">\n", kDeclaration, kPackaging);
    for (size_t i = 0; i < paths.size(); ++i)
        append(text, "<Relationship Id=\"rel{}\" Target=\"/{}\" Type=\"{}/2013/01/{}\"/>\n", i, paths[i], kSchemas,
               kind);
    return text + "</Relationships>\n";
}

}  // namespace

void write(const ExportRequest& request, const ExportModel& model, Reporter& reporter) {
    const auto* const unit = std::ranges::find(kUnits, request.unit.millimetres, &LengthUnit::millimetres);
    if (unit == kUnits.end()) refuse("3MF does not know the unit {}", request.unit.name);
    ModelWriter writer(model, *unit);
    const std::string text = writer.run();
    std::string types = fmt::format("{}<Types xmlns=\"{}/content-types\">\n", kDeclaration, kPackaging);
    for (const auto& [extension, type] : {std::pair("rels", "application/vnd.openxmlformats-package.relationships+xml"),
                                          {"model", "application/vnd.ms-package.3dmanufacturing-3dmodel+xml"},
                                          {"png", "image/png"},
                                          {"jpg", "image/jpeg"}})
        append(types, "<Default Extension=\"{}\" ContentType=\"{}\"/>\n", extension, type);
    types += "</Types>\n";
    const std::string relations = relationsTo({"3D/3dmodel.model"}, "3dmodel");
    std::vector<ZipEntry> entries{
        {"[Content_Types].xml", types}, {"_rels/.rels", relations}, {"3D/3dmodel.model", text}};
    std::vector<std::string> paths;
    for (const auto& [path, image] : writer.textures) entries.push_back({paths.emplace_back(path), *image});
    const std::string ofTextures = relationsTo(paths, "3dtexture");
    if (!paths.empty()) entries.push_back({"3D/_rels/3dmodel.model.rels", ofTextures});
    writeZip(request.file, entries);
    reporter.warn(whatIsLost(model, "3MF", kCurves | kPoints | kExactShapes | kScalars));
}

}  // namespace trammel::threemf
