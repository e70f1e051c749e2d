#include "render/gl/batch_list.h"

#include <algorithm>
#include <cstddef>
#include <unordered_map>

namespace trammel::gl {
namespace {

constexpr int kMultiDrawVersion = 43;

bool areOneBatch(const Placement& a, const Placement& b) {
    return a.mesh == b.mesh && a.state == b.state && a.faces.first == b.faces.first && a.faces.count == b.faces.count &&
           a.part == b.part;
}

Range indicesOf(const Placement& placement, Primitive primitive) {
    const Mesh& mesh = *placement.mesh;
    Range range = mesh[primitive];
    if (primitive == Primitive::Triangles && placement.faces.count > 0) {
        const uint32_t first = mesh.faceStarts[placement.faces.first];
        range = {range.first + 3 * first, 3 * (mesh.faceStarts[placement.faces.end()] - first)};
    }
    const uint32_t corners = kCornersOf[static_cast<size_t>(primitive)];
    const auto upTo = [&](uint64_t part) {
        return static_cast<uint32_t>(range.count / corners * part / placement.parts) * corners;
    };
    return {range.first + upTo(placement.part), upTo(placement.part + 1) - upTo(placement.part)};
}

void pointAtVertices(const Page& page) {
    glBindBuffer(GL_ARRAY_BUFFER, page.vertices);
    glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, page.indices);
    setAttribute(0, 3, GL_FLOAT, sizeof(DrawVertex), offsetof(DrawVertex, position));
    setAttribute(1, 4, GL_SHORT, sizeof(DrawVertex), offsetof(DrawVertex, normal));
    setAttribute(2, 4, GL_UNSIGNED_BYTE, sizeof(DrawVertex), offsetof(DrawVertex, color));
    setAttribute(3, 2, GL_FLOAT, sizeof(DrawVertex), offsetof(DrawVertex, uv));
}

}  // namespace

Placement place(const Mesh& mesh, const Mat4& geometryToEye) {
    const glm::mat4 rows(glm::transpose(geometryToEye));
    Placement placement{.state = {.page = mesh.page.get(), .mirrored = determinant3(geometryToEye) < 0},
                        .mesh = &mesh,
                        .instance = {{rows[0], rows[1], rows[2]}}};
    placement.instance.mirrored = placement.state.mirrored ? 255 : 0;
    return placement;
}

BatchList::BatchList(const std::vector<Placement>& placements, Order order) {
    std::vector<uint32_t> batchOf;
    batchOf.reserve(placements.size());
    std::unordered_multimap<const Mesh*, uint32_t> known;
    for (const Placement& placement : placements) {
        auto [found, end] = known.equal_range(placement.mesh);
        while (found != end && !areOneBatch(batches_[found->second].first, placement)) ++found;
        if (found == end) {
            if (order == Order::AsGiven) known.clear();
            found = known.emplace(placement.mesh, batches_.size());
            batches_.push_back({placement});
        }
        ++batches_[batchOf.emplace_back(found->second)].instances.count;
    }
    uint32_t end = 0;
    for (Batch& batch : batches_) batch.instances.first = end += batch.instances.count;
    std::vector<Instance> instances(placements.size());
    for (size_t i = placements.size(); i-- > 0;)
        instances[--batches_[batchOf[i]].instances.first] = placements[i].instance;
    if (order == Order::Fastest)
        std::ranges::sort(batches_, [](const Batch& a, const Batch& b) {
            return std::tie(a.first.state, a.instances.first) < std::tie(b.first.state, b.instances.first);
        });
    glBindBuffer(GL_ARRAY_BUFFER, instances_);
    glBufferData(GL_ARRAY_BUFFER, static_cast<GLsizeiptr>(instances.size() * sizeof(Instance)), instances.data(),
                 GL_STREAM_DRAW);
}

void BatchList::draw(Primitive primitive, Parts part, const std::function<void(const DrawState&)>& prepare) const {
    std::vector<Command> commands;
    for (auto batch = batches_.begin(); batch != batches_.end();) {
        const DrawState& state = batch->first.state;
        commands.clear();
        for (; batch != batches_.end() && batch->first.state == state; ++batch) {
            const Range range = indicesOf(batch->first, primitive);
            if (range.count > 0 && (state.parts & part) != 0)
                commands.push_back({range.count, batch->instances.count, range.first, batch->first.mesh->baseVertex,
                                    batch->instances.first});
        }
        if (commands.empty()) continue;
        prepare(state);
        pointAtVertices(*state.page);
        glFrontFace(state.mirrored ? GL_CW : GL_CCW);
        submit(primitive == Primitive::Triangles ? GL_TRIANGLES
               : primitive == Primitive::Points  ? GL_POINTS
                                                 : GL_LINES,
               commands);
    }
}

void BatchList::submit(GLenum mode, std::span<const Command> commands) const {
    if (epoxy_gl_version() >= kMultiDrawVersion) {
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
        setAttribute(4 + row, 4, GL_FLOAT, kStride, start + row * sizeof(glm::vec4), 1);
    for (GLuint bytes = 0; bytes < 5; ++bytes)
        setAttribute(7 + bytes, 4, GL_UNSIGNED_BYTE, kStride, start + offsetof(Instance, color) + 4 * bytes, 1);
}

}  // namespace trammel::gl
