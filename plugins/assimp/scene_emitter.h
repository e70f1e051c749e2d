// Turns an assimp scene into packets.
#pragma once

#include <assimp/scene.h>

#include "core/plugin/links.h"

namespace trammel::assimp {

struct Bearing {
    UpAxis up = UpAxis::Y;
    double millimetres = 1;
    bool keepsRootTransform = false;
};

// It throws a Refusal.
void emitScene(const aiScene& scene, const Bearing& bearing, const ImportRequest& request, Links& links,
               ImportSink& sink);

}  // namespace trammel::assimp
