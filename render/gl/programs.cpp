#include "render/gl/programs.h"

#include <shaders.h>

namespace trammel::gl {
namespace {

// In the order of their bits.
constexpr std::array kFeatureNames{"CUT",     "HATCHED",  "TEXTURED", "BUMPY",       "MATERIAL", "TWO_SIDED",
                                   "DASHED",  "GOURAUD",  "FLAT",     "UNLIT",       "WEIGHTED", "SCREEN_DOOR",
                                   "XRAY",    "DEEP",     "PANORAMA", "ENVIRONMENT", "GROUND",   "PATTERNED",
                                   "GLOWING", "OVERLAID", "LIGHTS"};

std::unique_ptr<Program> compile(Shader shader, Features features) {
    using namespace embedded;
    std::string head;
    for (size_t bit = 0; bit < kFeatureNames.size(); ++bit)
        head += fmt::format("#define {} {}\n", kFeatureNames[bit], features >> bit & 1);
    const std::string lit = head + kLighting;
    switch (shader) {
        case Shader::Face:
            return std::make_unique<Program>(lit + kInstance + kFaceVert, lit + kDepth + kFaceFrag);
        case Shader::Line:
            return std::make_unique<Program>(head + kInstance + kLineVert, head + kDepth + kLineFrag);
        case Shader::Outline:
            return std::make_unique<Program>(head + kInstance + kOutlineVert, head + kDepth + kLineFrag,
                                             head + kOutlineGeom);
        default:
            break;
    }
    const char* fragment = shader == Shader::Background ? kBackgroundFrag
                           : shader == Shader::Shade    ? kShadeFrag
                           : shader == Shader::Darken   ? kDarkenFrag
                           : shader == Shader::Blur     ? kBlurFrag
                                                        : kBlendFrag;
    return std::make_unique<Program>(kScreenVert, lit + kDepth + fragment);
}

}  // namespace

const Program& Programs::use(Shader shader, Features features) {
    std::unique_ptr<Program>& program = programs_[{shader, features}];
    if (!program) program = compile(shader, features);
    if (status_) status_ = program->status();
    program->use();
    return *program;
}

}  // namespace trammel::gl
