#include "plugins/mesh/writers.h"

namespace trammel::meshes {

Result<> writeStl(const ExportRequest& request, const ExportModel& model, Reporter& reporter) {
    uint64_t count = 0;
    model.forEachGeometry(
        1, [&](const ExportPart& part, const auto&, const auto&) { count += part.geometry->shell.triangles.size(); });
    if (count == 0 || count > UINT32_MAX)
        return fail("STL holds triangles, and the model has {}", count == 0 ? "none" : "too many");
    const bool isFar = needsDoubles(model);
    const std::string name = onOneLine(model.whole().name);
    OutputFile out(request.file);
    if (request.asText) {
        out.print("solid {}\n", name);
    } else {
        out.print("{:<80}", fmt::format("Written by Trammel, in {}", request.unit.name));
        out.put(static_cast<uint32_t>(count));
    }
    model.forEachGeometry(
        request.unit.millimetres, [&](const ExportPart& part, const std::string&, const Mat4& placement) {
            const Shell& shell = part.geometry->shell;
            const bool isMirrored = determinant3(placement) < 0;
            for (const Triangle& given : shell.triangles) {
                const Triangle t = wound(given, isMirrored);
                std::array<Vec3, 3> corners{};
                for (int i = 0; i < 3; ++i) corners[i] = transformPoint(placement, shell.positions[t[i]]);
                const Vec3 normal = normalizedOr(glm::cross(corners[1] - corners[0], corners[2] - corners[0]), Vec3(0));
                if (!request.asText) {
                    out.put(Vec3f(normal), Vec3f(corners[0]), Vec3f(corners[1]), Vec3f(corners[2]), uint16_t{0});
                    continue;
                }
                out.write("facet normal ");
                printPoint(out, normal, false);
                out.write("\n outer loop");
                for (const Vec3& corner : corners) {
                    out.write("\n  vertex ");
                    printPoint(out, corner, isFar);
                }
                out.write("\n endloop\nendfacet\n");
            }
        });
    if (request.asText) out.print("endsolid {}\n", name);
    if (isFar && !request.asText)
        reporter.warn("The model lies far from the origin, where binary STL rounds its detail off. Text keeps it.");
    reporter.warn(whatIsLost(model, "STL", ~0U));
    return out.close();
}

}  // namespace trammel::meshes
