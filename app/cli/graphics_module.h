// The parts of the program that need Qt or OpenGL are a library of their own, loaded on demand: linking them takes
// longer than `trammel info` needs for most files.
#pragma once

#include "app/loading/worker_request.h"
#include "app/paper/order.h"
#include "core/view/appearance.h"

namespace trammel {

struct RenderOptions {
    WorkerRequest request;
    std::filesystem::path output;
    std::string view;        // empty for "iso", or "top" for a flat drawing
    std::string style;       // empty for what suits the output
    std::string background;  // empty for what suits the model
    std::string up;          // "z" or "y"; empty for the file's own
    glm::ivec2 size{1280, 800};
    bool perspective = false;
    bool transparent = false;
    Rendering rendering = kUsualRendering;
    std::filesystem::path environment;
    std::string lights;  // a preset; empty for a review's own
    std::string oblique;
    Stereo stereo = Stereo::Off;
    int samples = 16;
    std::string layout;
    PaperOrder paper;
};

struct ScriptCall {
    std::filesystem::path script;
    WorkerRequest request;  // without a file, the scene starts empty
    std::vector<std::string> arguments;
    glm::ivec2 size{1280, 800};
    double seconds = 0;  // after which it is stopped; 0 for never
};

struct GraphicsModule {
    int (*runWindow)(const char* program, const std::vector<std::string>& files, bool together, bool asTab);
    Result<> (*runRender)(const RenderOptions& options);
    Result<> (*runScript)(const ScriptCall& call);
};

inline constexpr const char* kGraphicsModuleEntry = "trammelGraphicsModule";

}  // namespace trammel
