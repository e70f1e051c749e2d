#include "render/gl/mesh_store.h"

#include <algorithm>

namespace trammel::gl {
namespace {

constexpr size_t kPageVertices = size_t{1} << 17;
constexpr size_t kPageIndices = 4 * kPageVertices;

template <class T>
void write(const Buffer& buffer, size_t first, const std::vector<T>& values) {
    glBindBuffer(GL_COPY_WRITE_BUFFER, buffer);
    glBufferSubData(GL_COPY_WRITE_BUFFER, static_cast<GLintptr>(first * sizeof(T)),
                    static_cast<GLsizeiptr>(values.size() * sizeof(T)), values.data());
}

void allocate(const Buffer& buffer, size_t bytes) {
    glBindBuffer(GL_COPY_WRITE_BUFFER, buffer);
    glBufferData(GL_COPY_WRITE_BUFFER, static_cast<GLsizeiptr>(bytes), nullptr, GL_STATIC_DRAW);
}

}  // namespace

Meshes& MeshStore::of(const GeometryPtr& geometry) {
    Meshes& meshes = meshes_[geometry.get()];
    // An expired entry is new, or its address has been used again.
    if (!meshes.geometry.expired()) return meshes;
    const std::vector<Face>& faces = geometry->shell.faces;
    meshes = {geometry,
              {},
              geometry->bounds.diagonal(),
              isClosed(geometry->shell),
              std::ranges::any_of(faces, [](const Face& face) { return face.color.isSet() && face.color.a < 255; })};
    for (uint32_t i = 0; i < faces.size() && !geometry->shell.finishes.empty(); ++i) {
        if (i == 0 || faces[i].finish != faces[i - 1].finish) meshes.finishRuns.push_back({i, 0});
        ++meshes.finishRuns.back().count;
    }
    return meshes;
}

const MeshPtr& MeshStore::add(const GeometryPtr& geometry, Level level, bool isFleeting) {
    return of(geometry).levels[level] = upload(buildLevel(*geometry, level), isFleeting ? fleetingPage_ : openPage_);
}

MeshPtr MeshStore::upload(DrawMesh mesh, std::weak_ptr<Page>& openPage) {
    size_t indices = 0;
    for (const std::vector<uint32_t>& some : mesh.indices) indices += some.size();
    std::shared_ptr<Page> page = openPage.lock();
    if (!page || page->verticesUsed + mesh.vertices.size() > page->vertexRoom ||
        page->indicesUsed + indices > page->indexRoom) {
        pages_.push_back(page = std::make_shared<Page>());
        // A large mesh gets a page of its own, which wastes nothing of the open one.
        const bool isShared = mesh.vertices.size() < kPageVertices / 4 && indices < kPageIndices / 4;
        if (isShared) openPage = page;
        page->vertexRoom = isShared ? kPageVertices : mesh.vertices.size();
        page->indexRoom = isShared ? kPageIndices : indices;
        allocate(page->vertices, page->vertexRoom * sizeof(DrawVertex));
        allocate(page->indices, page->indexRoom * sizeof(uint32_t));
    }
    page->lastUse = clock_;
    auto made = std::make_shared<Mesh>(Mesh{page,
                                            page->verticesUsed,
                                            {},
                                            std::move(mesh.faceStarts),
                                            mesh.vertices.size() * sizeof(DrawVertex) + indices * sizeof(uint32_t)});
    write(page->vertices, page->verticesUsed, mesh.vertices);
    page->verticesUsed += static_cast<uint32_t>(mesh.vertices.size());
    for (size_t kind = 0; kind < kPrimitiveKinds; ++kind) {
        made->indices[kind] = {page->indicesUsed, static_cast<uint32_t>(mesh.indices[kind].size())};
        if (!mesh.indices[kind].empty()) write(page->indices, page->indicesUsed, mesh.indices[kind]);
        page->indicesUsed = made->indices[kind].end();
    }
    return made;
}

void MeshStore::update() {
    std::erase_if(meshes_, [](const auto& entry) { return entry.second.geometry.expired(); });
    trim();
    ++clock_;
    for (LevelBuilder::Job& job : builder_.takeFinished()) {
        of(job.geometry).levels[job.level] = upload(std::move(job.mesh), openPage_);
        ++arrivals_;
    }
}

size_t MeshStore::bytesUsed() const {
    size_t bytes = 0;
    for (const std::weak_ptr<Page>& page : pages_) bytes += page.expired() ? 0 : page.lock()->bytes();
    return bytes;
}

// What was drawn longest ago goes first, and so the fine levels of what is now far away. What the last frames of all
// views have drawn stays, since they keep to the budget themselves.
void MeshStore::trim() {
    constexpr uint64_t kFramesInUse = 8;
    std::erase_if(pages_, [](const std::weak_ptr<Page>& page) { return page.expired(); });
    size_t bytes = bytesUsed();
    if (bytes <= budget_) return;
    std::ranges::sort(pages_, {}, [](const std::weak_ptr<Page>& page) { return page.lock()->lastUse; });
    std::vector<const Page*> doomed;
    for (const std::weak_ptr<Page>& each : pages_) {
        const std::shared_ptr<Page> page = each.lock();
        if (bytes <= budget_ || page->lastUse + kFramesInUse > clock_) break;
        doomed.push_back(page.get());
        bytes -= page->bytes();
    }
    for (auto& [geometry, meshes] : meshes_)
        std::erase_if(meshes.levels,
                      [&](const auto& level) { return std::ranges::count(doomed, level.second->page.get()) > 0; });
}

}  // namespace trammel::gl
