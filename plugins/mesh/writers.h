// Writes STL, OBJ and PLY. None of them has instances, so every occurrence is written where it stands.
#pragma once

#include "core/plugin/output_file.h"
#include "core/plugin/plugin.h"

namespace trammel::meshes {

Result<> writeStl(const ExportRequest& request, const ExportModel& model, Reporter& reporter);
Result<> writeObj(const ExportRequest& request, const ExportModel& model, Reporter& reporter);
Result<> writePly(const ExportRequest& request, const ExportModel& model, Reporter& reporter);

// Whether floats would lose the model's detail, since it lies so far from the origin.
bool needsDoubles(const ExportModel& model);

// Three numbers between spaces, each as short as its precision allows.
void printPoint(OutputFile& out, const Vec3& point, bool inDoubles);

// A mirror turns a triangle inside out, and this turns it back.
inline Triangle wound(const Triangle& t, bool isMirrored) {
    return isMirrored ? Triangle(t.x, t.z, t.y) : t;
}

}  // namespace trammel::meshes
