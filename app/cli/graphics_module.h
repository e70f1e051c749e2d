// The parts of the program that need Qt or OpenGL are a library of their own, loaded on demand: linking them takes
// longer than `trammel info` needs for most files.
#pragma once

#include "app/loading/worker_request.h"
#include "core/view/appearance.h"

namespace trammel {

struct RenderOptions {
    WorkerRequest request;
    std::filesystem::path output;
    std::string view = "iso";
    std::string style = "shaded-edges";
    std::string background = "light";
    std::string up;  // "z" or "y"; empty for the file's own
    int width = 1280;
    int height = 800;
    bool perspective = false;
    bool transparent = false;
    Rendering rendering = kUsualRendering;
    std::filesystem::path environment;
};

struct GraphicsModule {
    int (*runWindow)(const char* program, const std::vector<std::string>& files, bool together);
    Result<> (*runRender)(const RenderOptions& options);
};

inline constexpr const char* kGraphicsModuleEntry = "trammelGraphicsModule";

}  // namespace trammel
