#include "core/geometry/mesh_builder.h"
#include "plugins/mesh/writers.h"

namespace trammel::meshes {
namespace {

// PLY's readers know colours best on vertices, so faces of different colours share none.
struct PlyPart {
    std::vector<uint32_t> vertices;  // of the shell's positions
    std::vector<Color> colors;       // by position
    std::vector<Triangle> triangles;

    explicit PlyPart(const ExportPart& part) : colors(part.geometry->shell.positions.size(), part.color) {
        const Shell& shell = part.geometry->shell;
        for (uint32_t f = 0; f < shell.faces.size(); ++f) {
            const Color ofFace = part.colorOf(shell.faces[f].color);
            for (const Triangle& t : trianglesOf(shell, f)) {
                for (const uint32_t i : {t.x, t.y, t.z})
                    colors[i] = part.showsVertexColors() && shell.colors[i].isSet() ? shell.colors[i] : ofFace;
            }
        }
        Welding welding(shell.positions, colors);
        triangles.reserve(shell.triangles.size());
        for (const Triangle& t : shell.triangles) triangles.push_back(welding(t));
        vertices = std::move(welding.firstOf);
    }
};

class PlyWriter {
public:
    PlyWriter(const ExportRequest& request, const ExportModel& model)
        : request_(request),
          model_(model),
          out_(request.file),
          isFar_(needsDoubles(model)),
          hasColors_((model.features() & (kColors | kVertexColors)) != 0) {}

    Result<> run(Reporter& reporter) {
        uint64_t vertices = 0;
        uint64_t points = 0;
        uint64_t faces = 0;
        forEachPart([&](const ExportPart& part, const PlyPart& mesh, const Mat4&) {
            vertices += mesh.vertices.size();
            faces += mesh.triangles.size();
            points += part.geometry->points.positions.size();
            for (const auto* list : {&part.geometry->shell.scalars, &part.geometry->points.scalars}) {
                for (const Scalars& each : *list) {
                    if (std::ranges::count(scalars_, each.name) == 0) scalars_.push_back(each.name);
                }
            }
        });
        if (vertices + points == 0) return fail("PLY holds triangles or points, and the model has neither");
        if (vertices + points > INT32_MAX) return fail("the model has too many vertices for PLY");
        isCloud_ = faces == 0;
        writeHeader(isCloud_ ? points : vertices, faces);
        forEachPart([&](auto&&... each) { writeVertices(each...); });
        uint32_t first = 0;
        forEachPart([&](const ExportPart&, const PlyPart& mesh, const Mat4& placement) {
            const bool isMirrored = determinant3(placement) < 0;
            for (const Triangle& given : mesh.triangles) {
                const Triangle t = wound(given, isMirrored) + first;
                request_.asText ? out_.print("3 {} {} {}\n", t.x, t.y, t.z) : out_.put(uint8_t{3}, t);
            }
            first += mesh.vertices.size();
        });
        reporter.warn(
            whatIsLost(model_, "PLY", kStructure | kTextures | kCurves | kExactShapes | (isCloud_ ? 0U : kPoints)));
        return out_.close();
    }

private:
    template <class Visit>
    void forEachPart(const Visit& visit) {
        model_.forEachGeometry(request_.unit.millimetres,
                               [&](const ExportPart& part, const std::string&, const Mat4& placement) {
                                   visit(part, parts_.try_emplace(&part, part).first->second, placement);
                               });
    }

    void writeHeader(uint64_t vertices, uint64_t faces) {
        out_.print("ply\nformat {} 1.0\ncomment Written by Trammel, in {}\nelement vertex {}\n",
                   request_.asText ? "ascii" : "binary_little_endian", request_.unit.name, vertices);
        for (const char axis : {'x', 'y', 'z'}) out_.print("property {} {}\n", isFar_ ? "double" : "float", axis);
        if (hasColors_)
            out_.write("property uchar red\nproperty uchar green\nproperty uchar blue\nproperty uchar alpha\n");
        for (std::string name : scalars_) {
            std::ranges::replace_if(name, [](unsigned char c) { return c <= ' '; }, '_');
            out_.print("property float scalar_{}\n", name);
        }
        if (faces > 0) out_.print("element face {}\nproperty list uchar int vertex_indices\n", faces);
        out_.write("end_header\n");
    }

    void writeVertex(const Vec3& position, Color color, const std::vector<Scalars>& scalars, size_t index) {
        if (!color.isSet()) color = std::get<Color>(infoOf(Attribute::Color).fallback);
        if (request_.asText) {
            printPoint(out_, position, isFar_);
            if (hasColors_) out_.print(" {} {} {} {}", color.r, color.g, color.b, color.a);
        } else {
            isFar_ ? out_.put(position) : out_.put(Vec3f(position));
            if (hasColors_) out_.put(color);
        }
        for (const std::string& name : scalars_) {
            const auto own = std::ranges::find(scalars, name, &Scalars::name);
            const float value = own != scalars.end() ? own->values[index] : NAN;
            request_.asText ? out_.print(" {}", value) : out_.put(value);
        }
        if (request_.asText) out_.write("\n");
    }

    void writeVertices(const ExportPart& part, const PlyPart& mesh, const Mat4& placement) {
        const Shell& shell = part.geometry->shell;
        const Points& points = part.geometry->points;
        for (size_t i = 0; isCloud_ && i < points.positions.size(); ++i)
            writeVertex(transformPoint(placement, points.positions[i]),
                        part.colorOf(points.colors.empty() ? kNoColor : points.colors[i]), points.scalars, i);
        for (size_t k = 0; !isCloud_ && k < mesh.vertices.size(); ++k) {
            const uint32_t i = mesh.vertices[k];
            writeVertex(transformPoint(placement, shell.positions[i]), mesh.colors[i], shell.scalars, i);
        }
    }

    const ExportRequest& request_;
    const ExportModel& model_;
    OutputFile out_;
    bool isFar_;
    bool hasColors_;
    bool isCloud_ = false;
    std::vector<std::string> scalars_;
    std::map<const ExportPart*, PlyPart> parts_;
};

}  // namespace

Result<> writePly(const ExportRequest& request, const ExportModel& model, Reporter& reporter) {
    return PlyWriter(request, model).run(reporter);
}

}  // namespace trammel::meshes
