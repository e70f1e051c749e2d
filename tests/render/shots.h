// Pictures from the OpenGL driver, and ways to judge their pixels.
#pragma once

#include "render/gl/driver.h"
#include "render/gl/offscreen_context.h"
#include "tests/support/checks.h"
#include "tests/support/scenes.h"

namespace trammel::test {

inline constexpr Box kCube{Vec3(-1), Vec3(1)};
inline constexpr Vec3 kAslant(1, -1.7, 1.2);  // shows the top, the front (y = -1) and the right (x = 1)
inline constexpr Vec3 kTop(0.4, -0.3, 1);
inline constexpr int kWhite = 255;
inline constexpr int kDark = 140;  // a line of one pixel is at least this dark, however it falls between pixels

inline int brightness(Color color) {
    return (color.r + color.g + color.b) / 3;
}

// The pure colour that a lit pixel is a shade of, or else kNoColor.
inline Color hueOf(Color c) {
    constexpr int kLead = 40;
    if (c.r > std::max(c.g, c.b) + kLead) return kRed;
    if (c.g > std::max(c.r, c.b) + kLead) return kGreen;
    return c.b > std::max(c.r, c.g) + kLead ? kBlue : kNoColor;
}

inline size_t differingPixels(const Picture& a, const Picture& b) {
    constexpr int kVisible = 6;
    size_t count = 0;
    for (size_t i = 0; i < a.pixels.size(); ++i)
        count += gap(brightness(a.pixels[i]), brightness(b.pixels[i])) > kVisible;
    return count;
}

inline Frame frameOf(const Scene& scene, std::string_view style = "shaded-edges", const Vec3& from = kAslant) {
    Camera camera{.height = 4, .viewport = {320, 240}};
    camera.lookFrom(from, {0, 0, 1});
    return {{resolve(scene), camera, 1, named(kDrawStyles, style), named(kBackgrounds, "white")}};
}

inline Scene cubeScene(const Mat4& placement = Mat4(1)) {
    Scene scene;
    add(scene, {.transform = placement, .geometry = boxGeometry(kCube)});
    return scene;
}

struct Shot {
    ModelView view;
    Picture picture;

    Color at(const Vec3& point, int right = 0, int down = 0) const {
        const glm::ivec2 pixel(view.camera.project(point) * view.pixelRatio);
        return picture.at(pixel.x + right, pixel.y + down);
    }

    int darkestNear(const Vec3& point) const {
        int darkest = kWhite;
        for (int i = 0; i < 9; ++i) darkest = std::min(darkest, brightness(at(point, i % 3 - 1, i / 3 - 1)));
        return darkest;
    }
};

// A ball of radius 1 about the origin, as exact geometry is meshed: its normals are the true ones.
inline Geometry ballGeometry(uint32_t rings) {
    Geometry ball{.source = 1};
    Shell& shell = ball.shell;
    const uint32_t around = 2 * rings;
    for (uint32_t ring = 0; ring <= rings; ++ring) {
        for (uint32_t i = 0; i < around; ++i) {
            const double radius = ring % rings == 0 ? 0 : std::sin(kPi * ring / rings);
            shell.positions.emplace_back(radius * std::cos(kTau * i / around), radius * std::sin(kTau * i / around),
                                         std::cos(kPi * ring / rings));
            const uint32_t here = ring * around + i;
            const uint32_t next = ring * around + (i + 1) % around;
            if (ring + 1 < rings) shell.triangles.emplace_back(here, here + around, next + around);
            if (ring > 0 && ring < rings) shell.triangles.emplace_back(here, next + around, next);
        }
    }
    shell.normals = shell.positions;
    shell.faces = {{.triangles = {0, static_cast<uint32_t>(shell.triangles.size())},
                    .form = {.kind = FormKind::Sphere, .radius = 1}}};
    addSolid(shell, 0, true);
    return ball;
}

// Its images are rows of texels: the width as one byte, and then colours. What cannot be done throws.
class Studio {
public:
    Shot shoot(const Frame& frame, std::optional<double> tolerance = {}) const {
        return {frame.model, driver->drawPicture(frame, tolerance).value()};
    }

    static EncodedImage imageOf(int width, const std::vector<Color>& texels) {
        return std::make_shared<std::string>(
            static_cast<char>(width) +
            std::string(reinterpret_cast<const char*>(texels.data()), sizeof(Color) * texels.size()));
    }

    template <class T>
    static T needed(Result<T> made) {
        if (!made) qFatal("%s", made.error().message.c_str());
        return std::move(*made);
    }

    std::unique_ptr<gl::OffscreenContext> context = needed(gl::OffscreenContext::create());
    gl::Share share{[](std::string_view bytes) {
        const auto* texels = reinterpret_cast<const Color*>(&bytes[1]);
        const auto count = static_cast<int>(bytes.size() / sizeof(Color));
        return Picture{bytes[0], count / bytes[0], {texels, texels + count}};
    }};
    std::unique_ptr<gl::Driver> driver = needed(gl::Driver::create(&share));
};

}  // namespace trammel::test
