#include "plugins/mesh/writers.h"

#include "core/geometry/mesh_builder.h"

namespace trammel::meshes {

bool needsDoubles(const ExportModel& model) {
    return originFor(model.bounds()) != Vec3(0);
}

void printPoint(OutputFile& out, const Vec3& point, bool inDoubles) {
    const Vec3f rounded(point);
    inDoubles ? out.print("{:.15g} {:.15g} {:.15g}", point.x, point.y, point.z)
              : out.print("{} {} {}", rounded.x, rounded.y, rounded.z);
}

}  // namespace trammel::meshes
