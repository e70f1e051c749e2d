// The shader programs. Each is compiled when it is first needed, with just the features that it is needed with, since a
// software renderer pays for every line of a shader.
#pragma once

#include <map>
#include <memory>

#include "render/gl/objects.h"

namespace trammel::gl {

enum class Shader : uint8_t { Face, Line, Outline, Background, Shade, Darken, Blur, Blend };

// Each is a macro of the same name in the shaders.
using Features = unsigned;
inline constexpr Features kCut = 1 << 0;
inline constexpr Features kHatched = 1 << 1;
inline constexpr Features kTextured = 1 << 2;
inline constexpr Features kBumpy = 1 << 3;
inline constexpr Features kMaterial = 1 << 4;
inline constexpr Features kTwoSided = 1 << 5;
inline constexpr Features kDashed = 1 << 6;
inline constexpr Features kGouraud = 1 << 7;
inline constexpr Features kFlat = 1 << 8;
inline constexpr Features kUnlit = 1 << 9;
inline constexpr Features kWeighted = 1 << 10;
inline constexpr Features kScreenDoor = 1 << 11;
inline constexpr Features kXray = 1 << 12;
inline constexpr Features kDeep = 1 << 13;
inline constexpr Features kPanorama = 1 << 14;
inline constexpr Features kEnvironment = 1 << 15;
inline constexpr Features kGround = 1 << 16;
inline constexpr Features kPatterned = 1 << 17;
inline constexpr Features kGlowing = 1 << 18;
inline constexpr Features kOverlaid = 1 << 19;
inline constexpr Features kLights = 1 << 20;

class Programs {
public:
    const Program& use(Shader shader, Features features);

    // The first failure to compile.
    const Result<>& status() const { return status_; }

private:
    std::map<std::pair<Shader, Features>, std::unique_ptr<Program>> programs_;
    Result<> status_;
};

}  // namespace trammel::gl
