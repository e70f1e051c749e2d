#include "render/gl/objects.h"

#include <utility>

namespace trammel::gl {
namespace {

using InfoLog = std::array<char, 2048>;

}  // namespace

Program::Program(const std::string& vertex, const std::string& fragment, const std::string& geometry)
    : name_(glCreateProgram()) {
    attach(GL_VERTEX_SHADER, vertex);
    attach(GL_FRAGMENT_SHADER, fragment);
    if (!geometry.empty()) attach(GL_GEOMETRY_SHADER, geometry);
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

void Program::set(const char* uniform, double value) const {
    glUniform1f(glGetUniformLocation(name_, uniform), static_cast<float>(value));
}

void Program::set(const char* uniform, const Vec4& value) const {
    set(uniform, std::array{glm::vec4(value)});
}

void Program::set(const char* uniform, GLuint texture, int unit) const {
    glActiveTexture(GL_TEXTURE0 + unit);
    glBindTexture(GL_TEXTURE_2D, texture);
    set(uniform, unit);
}

void Program::set(const char* uniform, std::span<const glm::vec4> values) const {
    glUniform4fv(glGetUniformLocation(name_, uniform), static_cast<GLsizei>(values.size()), &values[0].x);
}

void Program::set(const char* uniform, const Mat4& value) const {
    const glm::mat4 floats(value);
    glUniformMatrix4fv(glGetUniformLocation(name_, uniform), 1, GL_FALSE, &floats[0].x);
}

void Layer::resize(glm::ivec2 size, GLenum format) {
    if (std::exchange(size_, size) == size) return;
    const bool isDepth = format == GL_DEPTH24_STENCIL8;
    glBindTexture(GL_TEXTURE_2D, texture_);
    glTexImage2D(GL_TEXTURE_2D, 0, static_cast<GLint>(format), size.x, size.y, 0, isDepth ? GL_DEPTH_STENCIL : GL_RGBA,
                 isDepth ? GL_UNSIGNED_INT_24_8 : GL_UNSIGNED_BYTE, nullptr);
    for (const GLenum filter : {GL_TEXTURE_MIN_FILTER, GL_TEXTURE_MAG_FILTER})
        glTexParameteri(GL_TEXTURE_2D, filter, isDepth ? GL_NEAREST : GL_LINEAR);
    for (const GLenum wrap : {GL_TEXTURE_WRAP_S, GL_TEXTURE_WRAP_T})
        glTexParameteri(GL_TEXTURE_2D, wrap, GL_CLAMP_TO_EDGE);
}

void drawInto(const Framebuffer& framebuffer, glm::ivec2 size, GLuint color, GLuint secondColor, GLuint depth) {
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer);
    glFramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, color, 0);
    glFramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT1, GL_TEXTURE_2D, secondColor, 0);
    glFramebufferTexture2D(GL_FRAMEBUFFER, GL_DEPTH_STENCIL_ATTACHMENT, GL_TEXTURE_2D, depth, 0);
    constexpr std::array<GLenum, 2> kBuffers{GL_COLOR_ATTACHMENT0, GL_COLOR_ATTACHMENT1};
    glDrawBuffers(secondColor != 0 ? 2 : 1, kBuffers.data());
    glViewport(0, 0, size.x, size.y);
}

void Target::resize(glm::ivec2 size, int samples) {
    if (std::exchange(size_, size) == size) return;
    if (samples == 0) {
        color_.resize(size, GL_RGBA8);
        depth_.resize(size, GL_DEPTH24_STENCIL8);
        return drawInto(framebuffer_, size, color_, 0, depth_);
    }
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer_);
    const auto attach = [&](GLuint buffer, GLenum format, GLenum attachment) {
        glBindRenderbuffer(GL_RENDERBUFFER, buffer);
        glRenderbufferStorageMultisample(GL_RENDERBUFFER, samples, format, size.x, size.y);
        glFramebufferRenderbuffer(GL_FRAMEBUFFER, attachment, GL_RENDERBUFFER, buffer);
    };
    attach(multisampled_[0], GL_RGBA8, GL_COLOR_ATTACHMENT0);
    attach(multisampled_[1], GL_DEPTH24_STENCIL8, GL_DEPTH_STENCIL_ATTACHMENT);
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
