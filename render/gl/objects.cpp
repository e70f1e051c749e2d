#include "render/gl/objects.h"

#include <array>

namespace trammel::gl {
namespace {

using InfoLog = std::array<char, 2048>;

}  // namespace

Program::Program(const std::string& vertex, const char* fragment, const char* geometry) : name_(glCreateProgram()) {
    attach(GL_VERTEX_SHADER, vertex);
    attach(GL_FRAGMENT_SHADER, fragment);
    if (geometry != nullptr) attach(GL_GEOMETRY_SHADER, geometry);
    glLinkProgram(name_);
    GLint linked = 0;
    glGetProgramiv(name_, GL_LINK_STATUS, &linked);
    if (linked != 0 || !status_) return;
    InfoLog log{};
    glGetProgramInfoLog(name_, log.size(), nullptr, log.data());
    status_ = fail("the graphics driver does not link a shader: {}", log.data());
}

void Program::attach(GLenum stage, const std::string& source) {
    const GLuint shader = glCreateShader(stage);
    const std::array parts{"#version 330 core\n", source.c_str()};
    glShaderSource(shader, parts.size(), parts.data(), nullptr);
    glCompileShader(shader);
    GLint compiled = 0;
    glGetShaderiv(shader, GL_COMPILE_STATUS, &compiled);
    if (compiled == 0) {
        InfoLog log{};
        glGetShaderInfoLog(shader, log.size(), nullptr, log.data());
        status_ = fail("the graphics driver does not compile a shader: {}", log.data());
    }
    glAttachShader(name_, shader);
    glDeleteShader(shader);
}

void Program::set(const char* uniform, int value) const {
    glUniform1i(glGetUniformLocation(name_, uniform), value);
}

void Program::set(const char* uniform, const Vec2& value) const {
    const glm::vec2 floats(value);
    glUniform2fv(glGetUniformLocation(name_, uniform), 1, &floats.x);
}

void Program::set(const char* uniform, Color value) const {
    const Vec3f fractions = Vec3f(value.r, value.g, value.b) / 255.0F;
    glUniform3fv(glGetUniformLocation(name_, uniform), 1, &fractions.x);
}

void Program::set(const char* uniform, std::span<const glm::vec4> values) const {
    glUniform4fv(glGetUniformLocation(name_, uniform), static_cast<GLsizei>(values.size()), &values[0].x);
}

void Program::set(const char* uniform, const Mat4& value) const {
    const glm::mat4 floats(value);
    glUniformMatrix4fv(glGetUniformLocation(name_, uniform), 1, GL_FALSE, &floats[0].x);
}

void Target::resize(glm::ivec2 size, int samples) {
    if (size == size_ && samples == samples_) return;
    size_ = size;
    samples_ = samples;
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer_);
    const auto attach = [&](GLuint buffer, GLenum format, GLenum attachment) {
        glBindRenderbuffer(GL_RENDERBUFFER, buffer);
        glRenderbufferStorageMultisample(GL_RENDERBUFFER, samples, format, size.x, size.y);
        glFramebufferRenderbuffer(GL_FRAMEBUFFER, attachment, GL_RENDERBUFFER, buffer);
    };
    attach(color_, GL_RGBA8, GL_COLOR_ATTACHMENT0);
    attach(depth_, GL_DEPTH24_STENCIL8, GL_DEPTH_STENCIL_ATTACHMENT);
}

void Target::bind() const {
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer_);
    glViewport(0, 0, size_.x, size_.y);
}

void Target::copyTo(GLuint framebuffer, GLbitfield buffers) const {
    glBindFramebuffer(GL_READ_FRAMEBUFFER, framebuffer_);
    glBindFramebuffer(GL_DRAW_FRAMEBUFFER, framebuffer);
    glBlitFramebuffer(0, 0, size_.x, size_.y, 0, 0, size_.x, size_.y, buffers, GL_NEAREST);
}

void setAttribute(GLuint location, int components, GLenum type, size_t stride, size_t offset, GLuint divisor) {
    glEnableVertexAttribArray(location);
    glVertexAttribPointer(location, components, type, type == GL_FLOAT ? GL_FALSE : GL_TRUE,
                          static_cast<GLsizei>(stride), bufferOffset(offset));
    glVertexAttribDivisor(location, divisor);
}

}  // namespace trammel::gl
