// Halves the sides that bulge. A side of a smooth surface is nearly an arc, and the normals at its ends say how far
// that arc's middle lies from the chord. Faces and lines that share a side get one and the same middle.
#include <algorithm>
#include <unordered_map>

#include "render/detail/draw_mesh.h"

namespace trammel {
namespace {

constexpr int kMostRounds = 4;
constexpr size_t kMostTriangles = 1'000'000;

uint64_t keyOf(uint32_t a, uint32_t b) {
    return uint64_t{std::min(a, b)} << 32 | std::max(a, b);
}

// The middle of a side must rise so far along each face's normal.
struct Bulge {
    std::array<Vec3f, 2> normals{};
    std::array<float, 2> rises{};
    size_t count = 0;

    Vec3f offset() const {
        const float cosine = glm::dot(normals[0], normals[1]);
        if (count < 2 || std::abs(cosine) > 0.95F) return normals[0] * rises[0];
        return (normals[0] * (rises[0] - cosine * rises[1]) + normals[1] * (rises[1] - cosine * rises[0])) /
               (1 - cosine * cosine);
    }
};

class Refiner {
public:
    Refiner(DrawMesh& mesh, float tolerance) : mesh_(mesh), sites_(mesh), tolerance_(tolerance) {}

    // False if there was nothing to do.
    bool run() {
        const std::vector<uint32_t> corners = std::move(mesh_[Primitive::Triangles]);
        mesh_[Primitive::Triangles].clear();
        for (const bool adding : {true, false}) {
            for (size_t i = 0; i < corners.size(); ++i)
                noteSide(corners[i], corners[i % 3 == 2 ? i - 2 : i + 1], adding);
        }
        const std::vector<uint32_t> starts = mesh_.faceStarts;
        for (size_t face = 0; face + 1 < starts.size(); ++face) {
            for (size_t i = 3 * starts[face]; i < 3 * starts[face + 1]; i += 3)
                divide({corners[i], corners[i + 1], corners[i + 2]});
            mesh_.faceStarts[face + 1] = static_cast<uint32_t>(mesh_[Primitive::Triangles].size() / 3);
        }
        for (const Primitive kind : {Primitive::HardEdges, Primitive::TangentEdges}) {
            std::vector<uint32_t> halves;
            for (size_t i = 0; i < mesh_[kind].size(); i += 2) {
                halves.push_back(mesh_[kind][i]);
                if (const uint32_t middle = middleOf(mesh_[kind][i], mesh_[kind][i + 1]); middle != kNoIndex)
                    halves.insert(halves.end(), 2, middle);
                halves.push_back(mesh_[kind][i + 1]);
            }
            mesh_[kind] = std::move(halves);
        }
        return !bulges_.empty();
    }

private:
    // First the sides that bulge are found, and then what each of their faces asks of them.
    void noteSide(uint32_t a, uint32_t b, bool adding) {
        const DrawVertex& from = mesh_.vertices[a];
        const DrawVertex& to = mesh_.vertices[b];
        const Vec3f side = to.position - from.position;
        // Near the tip of a cone, normals say nothing about a side.
        const bool isArc = glm::dot(from.unitNormal(), to.unitNormal()) > 0.7F;
        const float rise = isArc ? glm::dot(side, to.unitNormal() - from.unitNormal()) / 8 : 0;
        const uint64_t key = keyOf(sites_.ofVertex[a], sites_.ofVertex[b]);
        if (adding) {
            if (std::abs(rise) > tolerance_) bulges_.try_emplace(key);
        } else if (const auto found = bulges_.find(key); found != bulges_.end() && found->second.count < 2) {
            Bulge& bulge = found->second;
            bulge.normals[bulge.count] = normalizedOr(from.unitNormal() + to.unitNormal(), Vec3f(0));
            bulge.rises[bulge.count++] = rise;
            if (bulge.count == 2 && std::abs(rise) > std::abs(bulge.rises[0])) {
                std::swap(bulge.normals[0], bulge.normals[1]);
                std::swap(bulge.rises[0], bulge.rises[1]);
            }
        }
    }

    uint32_t middleOf(uint32_t a, uint32_t b) {
        const auto bulge = bulges_.find(keyOf(sites_.ofVertex[a], sites_.ofVertex[b]));
        if (bulge == bulges_.end()) return kNoIndex;
        const auto [entry, isNew] = middles_.try_emplace(keyOf(a, b), static_cast<uint32_t>(mesh_.vertices.size()));
        if (isNew) {
            DrawVertex middle = mesh_.vertices[a];
            middle.position = (middle.position + mesh_.vertices[b].position) / 2.0F + bulge->second.offset();
            middle.setNormal(normalizedOr(middle.unitNormal() + mesh_.vertices[b].unitNormal(), Vec3f(0)));
            mesh_.vertices.push_back(middle);
        }
        return entry->second;
    }

    void divide(std::array<uint32_t, 3> c) {
        std::array m{middleOf(c[0], c[1]), middleOf(c[1], c[2]), middleOf(c[2], c[0])};
        std::vector<uint32_t>& out = mesh_[Primitive::Triangles];
        const auto whole = std::ranges::count(m, kNoIndex);
        if (whole == 3) return void(out.insert(out.end(), c.begin(), c.end()));
        if (whole == 0)
            return void(
                out.insert(out.end(), {c[0], m[0], m[2], m[0], c[1], m[1], m[2], m[1], c[2], m[0], m[1], m[2]}));
        while (m[0] == kNoIndex || m[2] != kNoIndex) {
            std::ranges::rotate(c, c.begin() + 1);
            std::ranges::rotate(m, m.begin() + 1);
        }
        if (whole == 2) return void(out.insert(out.end(), {c[0], m[0], c[2], m[0], c[1], c[2]}));
        out.insert(out.end(), {m[0], c[1], m[1]});
        // Of the rest, the diagonal that turns less is the one that lies nearer to the surface.
        const auto agreement = [&](uint32_t a, uint32_t b) {
            return glm::dot(mesh_.vertices[a].unitNormal(), mesh_.vertices[b].unitNormal());
        };
        if (agreement(c[0], m[1]) > agreement(m[0], c[2]))
            return void(out.insert(out.end(), {c[0], m[0], m[1], c[0], m[1], c[2]}));
        out.insert(out.end(), {c[0], m[0], c[2], m[0], m[1], c[2]});
    }

    DrawMesh& mesh_;
    Sites sites_;
    float tolerance_;
    std::unordered_map<uint64_t, Bulge> bulges_;      // by sites
    std::unordered_map<uint64_t, uint32_t> middles_;  // by vertices
};

}  // namespace

DrawMesh refined(DrawMesh mesh, float tolerance) {
    for (int round = 0; round < kMostRounds && mesh[Primitive::Triangles].size() / 3 < kMostTriangles / 3; ++round) {
        if (!Refiner(mesh, tolerance).run()) break;
    }
    return mesh;
}

}  // namespace trammel
