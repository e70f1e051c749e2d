#include "render/gl/batch_list.h"

#include <algorithm>
#include <cstddef>
#include <tuple>

#include "core/base/stable_sort.h"

namespace trammel::gl {
namespace {

constexpr int kMultiDrawVersion = 43;
constexpr float kPointSize = 3;

// What cannot change within one multi-draw.
auto stateOf(const Placement& p) {
    return std::tuple(p.mesh->page.get(), p.instance.mirrored, p.mesh->closed, p.lineWidth);
}

auto batchOf(const Placement& p) {
    return std::tuple_cat(stateOf(p),
                          std::tuple(p.mesh->indices[0].first, p.mesh, p.triangles.first, p.triangles.count));
}

GLenum modeOf(Primitive primitive) {
    return primitive == Primitive::Triangles ? GL_TRIANGLES : primitive == Primitive::Points ? GL_POINTS : GL_LINES;
}

}  // namespace

Placement place(const Mesh& mesh, const Mat4& geometryToEye) {
    const glm::mat4 rows(glm::transpose(geometryToEye));
    Placement placement{&mesh, {{rows[0], rows[1], rows[2]}}};
    placement.instance.mirrored = determinant3(geometryToEye) < 0 ? 255 : 0;
    return placement;
}

BatchList::BatchList() : hasMultiDraw_(epoxy_gl_version() >= kMultiDrawVersion) {}

void BatchList::assign(std::vector<Placement> placements, Order order) {
    if (order == Order::Fastest) {
        stableSort(placements, batchOf);
    } else if (order == Order::FarthestFirst) {
        stableSort(placements, [](const Placement& placement) { return -placement.depth; });
    }
    batches_.clear();
    std::vector<Instance> instances;
    instances.reserve(placements.size());
    for (const Placement& placement : placements) {
        if (batches_.empty() || batchOf(batches_.back().first) != batchOf(placement)) {
            batches_.push_back({placement, {static_cast<uint32_t>(instances.size()), 0}});
        }
        ++batches_.back().instances.count;
        instances.push_back(placement.instance);
    }
    glBindBuffer(GL_ARRAY_BUFFER, instances_);
    glBufferData(GL_ARRAY_BUFFER, static_cast<GLsizeiptr>(instances.size() * sizeof(Instance)), instances.data(),
                 GL_STREAM_DRAW);
}

void BatchList::draw(Primitive primitive, float widthScale, bool cullBackFaces) const {
    std::vector<Command> commands;
    for (auto batch = batches_.begin(); batch != batches_.end();) {
        const Placement& state = batch->first;
        commands.clear();
        for (; batch != batches_.end() && stateOf(batch->first) == stateOf(state); ++batch) {
            Range range = (*batch->first.mesh)[primitive];
            if (const Range some = batch->first.triangles; some.count > 0) {
                range = {range.first + 3 * some.first, primitive == Primitive::Triangles ? 3 * some.count : 0};
            }
            if (range.count == 0) continue;
            commands.push_back({range.count, batch->instances.count, range.first, batch->first.mesh->baseVertex,
                                batch->instances.first});
        }
        if (commands.empty()) continue;
        glBindVertexArray(state.mesh->page->layout);
        glFrontFace(state.instance.mirrored != 0 ? GL_CW : GL_CCW);
        (cullBackFaces && state.mesh->closed ? glEnable : glDisable)(GL_CULL_FACE);
        glLineWidth(state.lineWidth * widthScale);
        glPointSize(kPointSize * state.lineWidth * widthScale);
        submit(modeOf(primitive), commands);
    }
    glDisable(GL_CULL_FACE);
}

void BatchList::submit(GLenum mode, std::span<const Command> commands) const {
    if (hasMultiDraw_) {
        pointAtInstance(0);
        glBindBuffer(GL_DRAW_INDIRECT_BUFFER, commands_);
        glBufferData(GL_DRAW_INDIRECT_BUFFER, static_cast<GLsizeiptr>(commands.size_bytes()), commands.data(),
                     GL_STREAM_DRAW);
        glMultiDrawElementsIndirect(mode, GL_UNSIGNED_INT, nullptr, static_cast<GLsizei>(commands.size()), 0);
        return;
    }
    for (const Command& command : commands) {
        pointAtInstance(command.baseInstance);
        glDrawElementsInstancedBaseVertex(mode, static_cast<GLsizei>(command.count), GL_UNSIGNED_INT,
                                          bufferOffset(command.firstIndex * sizeof(uint32_t)),
                                          static_cast<GLsizei>(command.instanceCount),
                                          static_cast<GLint>(command.baseVertex));
    }
}

void BatchList::pointAtInstance(uint32_t first) const {
    constexpr size_t kStride = sizeof(Instance);
    const size_t start = first * kStride;
    glBindBuffer(GL_ARRAY_BUFFER, instances_);
    for (GLuint row = 0; row < 3; ++row)
        setAttribute(3 + row, 4, GL_FLOAT, kStride, start + row * sizeof(glm::vec4), 1);
    setAttribute(6, 4, GL_UNSIGNED_BYTE, kStride, start + offsetof(Instance, color), 1);
    setAttribute(7, 4, GL_UNSIGNED_BYTE, kStride, start + offsetof(Instance, edgeColor), 1);
    setAttribute(8, 4, GL_UNSIGNED_BYTE, kStride, start + offsetof(Instance, colorBeatsOwn), 1);
}

}  // namespace trammel::gl
