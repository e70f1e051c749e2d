// What PrusaSlicer, Bambu Studio and OrcaSlicer keep beside the model: names, filaments, and which bodies are only
// modifiers.
#pragma once

#include "plugins/3mf/package.h"

namespace trammel::threemf {

struct SlicerPart {
    std::string id;    // of a component's object, or else
    size_t first = 0;  // the triangles of the object's own mesh
    size_t last = SIZE_MAX;
    std::string name;
    Color color = kNoColor;
    bool isPrinted = true;
};

struct SlicerObject {
    std::string name;
    Color color = kNoColor;
    std::vector<SlicerPart> parts;
};

// By the id of an object of the root part. Notes that are damaged are passed over.
std::map<std::string, SlicerObject> readSlicerNotes(const Package& package);

}  // namespace trammel::threemf
