// Owners of OpenGL objects. Their context must be current when they are made and when they are destroyed.
#pragma once

#include <epoxy/gl.h>

#include <array>
#include <span>
#include <string>
#include <utility>

#include "core/base/result.h"
#include "core/math/color.h"
#include "core/math/vector.h"

namespace trammel::gl {

// The parameters are libepoxy's function pointers for making and deleting names.
template <auto* Generate, auto* Delete>
class Object {
public:
    Object() { (*Generate)(1, &name_); }
    Object(const Object&) = delete;
    Object& operator=(const Object&) = delete;
    ~Object() { (*Delete)(1, &name_); }

    operator GLuint() const { return name_; }

private:
    GLuint name_ = 0;
};

using Buffer = Object<&glGenBuffers, &glDeleteBuffers>;
using VertexArray = Object<&glGenVertexArrays, &glDeleteVertexArrays>;
using Texture = Object<&glGenTextures, &glDeleteTextures>;
using Framebuffer = Object<&glGenFramebuffers, &glDeleteFramebuffers>;
using Renderbuffer = Object<&glGenRenderbuffers, &glDeleteRenderbuffers>;

class Program {
public:
    Program(const std::string& vertex, const std::string& fragment, const std::string& geometry = {});
    Program(const Program&) = delete;
    Program& operator=(const Program&) = delete;
    ~Program() { glDeleteProgram(name_); }

    // Whether it compiled and linked, with the driver's words if not.
    const Result<>& status() const { return status_; }

    void use() const { glUseProgram(name_); }

    // These act on the program in use.
    void set(const char* uniform, int value) const;
    void set(const char* uniform, double value) const;
    void set(const char* uniform, const Vec4& value) const;
    void set(const char* uniform, const Vec2& value) const;
    void set(const char* uniform, GLuint texture, int unit) const;
    void set(const char* uniform, std::span<const glm::vec4> values) const;
    void set(const char* uniform, const Mat4& value) const;

private:
    void attach(GLenum stage, const std::string& source);

    GLuint name_;
    Result<> status_;
};

// A texture to draw into, and to read afterwards.
class Layer {
public:
    // Keeps its content if nothing changes.
    void resize(glm::ivec2 size, GLenum format);

    operator GLuint() const { return texture_; }

private:
    Texture texture_;
    glm::ivec2 size_{0};
};

// A colour and a depth buffer to draw into.
class Target {
public:
    // Keeps its content if nothing changes. No samples means no anti-aliasing, and only then can it be read.
    void resize(glm::ivec2 size, int samples = 0);

    void bind() const;
    void copyTo(GLuint framebuffer, GLbitfield buffers) const;
    GLuint framebuffer() const { return framebuffer_; }
    const Layer& color() const { return color_; }
    const Layer& depth() const { return depth_; }

private:
    Framebuffer framebuffer_;
    Layer color_;
    Layer depth_;
    std::array<Renderbuffer, 2> multisampled_;
    glm::ivec2 size_{0};
};

// Binds a framebuffer for drawing into some layers. Those that are 0 are left out.
void drawInto(const Framebuffer& framebuffer, glm::ivec2 size, GLuint color, GLuint secondColor = 0, GLuint depth = 0);

inline Vec4 fractionsOf(Color color) {
    return Vec4(color.r, color.g, color.b, color.a) / 255.0;
}

// OpenGL takes offsets into buffers as pointers.
inline const void* bufferOffset(size_t bytes) {
    return reinterpret_cast<const void*>(bytes);  // NOLINT(performance-no-int-to-ptr)
}

// Enables a vertex attribute and points it into the bound array buffer. Integer types are read as fractions.
void setAttribute(GLuint location, int components, GLenum type, size_t stride, size_t offset, GLuint divisor = 0);

}  // namespace trammel::gl
