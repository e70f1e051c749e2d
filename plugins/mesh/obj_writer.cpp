#include <bit>
#include <utility>

#include "core/geometry/mesh_builder.h"
#include "core/plugin/links.h"
#include "plugins/mesh/writers.h"

namespace trammel::meshes {
namespace {

class ObjWriter {
public:
    ObjWriter(const ExportRequest& request, const ExportModel& model)
        : request_(request), model_(model), out_(request.file), isFar_(needsDoubles(model)) {}

    Result<> run(bool hasMaterials) {
        out_.print("# Written by Trammel, in {}\n", request_.unit.name);
        if (hasMaterials) out_.print("mtllib {}\n", onOneLine(beside(".mtl").filename().string()));
        model_.forEachGeometry(request_.unit.millimetres, [&](auto&&... each) { writePart(each...); });
        return out_.close().and_then([&] { return hasMaterials ? writeMaterials() : Result<>(); });
    }

private:
    using Look = std::tuple<uint32_t, EncodedImage, EncodedImage, bool>;

    std::filesystem::path beside(const std::string& ending) const {
        return request_.file.parent_path() / (request_.file.stem().string() + ending);
    }

    void use(Color color, const Finish& finish) {
        const Look look(std::bit_cast<uint32_t>(color), finish.colorImage, finish.normalImage,
                        finish.colorMap.wrapU == TextureMap::Wrap::Clamp);
        const size_t number = materials_.try_emplace(look, materials_.size() + 1).first->second;
        const bool isPlain = look == Look();
        if (std::exchange(material_, number) != number && !(isPlain && materials_.size() == 1))
            out_.print("usemtl material{}\n", number);
    }

    void writeVertex(const Mat4& placement, const Vec3f& position, Color color) {
        out_.write("v ");
        printPoint(out_, transformPoint(placement, position), isFar_);
        if (color.isSet()) out_.print(" {:.4g} {:.4g} {:.4g}", color.r / 255.0, color.g / 255.0, color.b / 255.0);
        out_.write("\n");
        ++positions_;
    }

    void writeShell(const ExportPart& part, const Mat4& placement) {
        const Shell& shell = part.geometry->shell;
        const bool isColored = part.showsVertexColors();
        const Welding places(shell.positions, isColored ? std::span(shell.colors) : std::span<const Color>());
        const Welding directions(shell.normals);
        const uint64_t first = positions_ + 1;
        for (const uint32_t i : places.firstOf)
            writeVertex(placement, shell.positions[i], isColored ? shell.colors[i] : kNoColor);
        const Mat3 turn = glm::transpose(glm::inverse(Mat3(placement)));
        for (const uint32_t i : directions.firstOf) {
            const Vec3 normal = normalizedOr(turn * Vec3(shell.normals[i]), Vec3(0, 0, 1));
            out_.print("vn {:.5f} {:.5f} {:.5f}\n", normal.x, normal.y, normal.z);
        }
        for (const Vec2f& uv : shell.uvs) out_.print("vt {} {}\n", uv.x, uv.y);
        const bool isMirrored = determinant3(placement) < 0;
        for (uint32_t f = 0; f < shell.faces.size(); ++f) {
            const Face& face = shell.faces[f];
            use(part.colorOf(face.color), face.finish > 0 ? shell.finishes[face.finish - 1] : Finish());
            for (const Triangle& given : trianglesOf(shell, f)) {
                const Triangle t = wound(given, isMirrored);
                out_.write("f");
                for (const uint32_t i : {t.x, t.y, t.z}) {
                    out_.print(" {}/", first + places.numberOf[i]);
                    if (!shell.uvs.empty()) out_.print("{}", uvs_ + i + 1);
                    out_.print("/{}", normals_ + directions.numberOf[i] + 1);
                }
                out_.write("\n");
            }
        }
        normals_ += directions.firstOf.size();
        uvs_ += shell.uvs.size();
    }

    void writePart(const ExportPart& part, const std::string& given, const Mat4& placement) {
        // Readers merge objects of one name.
        const std::string stem = given.empty() ? "Part" : onOneLine(given);
        const int count = ++names_[stem];
        out_.print("o {}{}\n", stem, count > 1 ? fmt::format(" ({})", count) : "");
        writeShell(part, placement);
        const Geometry& geometry = *part.geometry;
        for (uint32_t e = 0; e < geometry.lines.edges.size(); ++e) {
            if (!geometry.lines.edges[e].isFree()) continue;
            const uint64_t first = positions_ + 1;
            for (const Vec3f& point : pointsOf(geometry.lines, e)) writeVertex(placement, point, kNoColor);
            use(part.colorOf(geometry.lines.edges[e].color), {});
            out_.write("l");
            for (uint64_t i = first; i <= positions_; ++i) out_.print(" {}", i);
            out_.write("\n");
        }
        for (size_t i = 0; i < geometry.points.positions.size(); ++i) {
            const Color own = geometry.points.colors.empty() ? kNoColor : geometry.points.colors[i];
            writeVertex(placement, geometry.points.positions[i], part.colorOf(own));
            out_.print("p {}\n", positions_);
        }
    }

    Result<> writeMaterials() {
        OutputFile out(beside(".mtl"));
        std::map<EncodedImage, std::filesystem::path> images;
        const auto writeMap = [&](std::string_view keyword, const EncodedImage& image, bool isClamped) {
            if (!image) return;
            const auto file =
                images.try_emplace(image, beside(fmt::format("-texture{}.{}", images.size() + 1, pictureKind(*image))));
            out.print("{} {}{}\n", keyword, isClamped ? "-clamp on " : "",
                      onOneLine(file.first->second.filename().string()));
        };
        for (const auto& [look, number] : materials_) {
            const auto& [bits, colorImage, normalImage, isClamped] = look;
            const auto color = std::bit_cast<Color>(bits);
            out.print("newmtl material{}\n", number);
            if (color.isSet())
                out.print("Kd {:.4g} {:.4g} {:.4g}\nd {:.4g}\n", color.r / 255.0, color.g / 255.0, color.b / 255.0,
                          color.a / 255.0);
            writeMap("map_Kd", colorImage, isClamped);
            writeMap("norm", normalImage, isClamped);
        }
        for (const auto& [image, file] : images) {
            OutputFile picture(file);
            picture.write(*image);
            if (auto closed = picture.close(); !closed) return closed;
        }
        return out.close();
    }

    const ExportRequest& request_;
    const ExportModel& model_;
    OutputFile out_;
    bool isFar_;
    uint64_t positions_ = 0;
    uint64_t normals_ = 0;
    uint64_t uvs_ = 0;
    std::map<std::string, int> names_;
    std::map<Look, size_t> materials_;
    size_t material_ = 0;
};

}  // namespace

Result<> writeObj(const ExportRequest& request, const ExportModel& model, Reporter& reporter) {
    reporter.warn(whatIsLost(model, "OBJ", kStructure | kExactShapes | kScalars));
    return ObjWriter(request, model).run((model.features() & (kColors | kTextures)) != 0);
}

}  // namespace trammel::meshes
