#include "plugins/step/mesh/tessellation.h"

#include <map>
#include <unordered_map>

#include "core/geometry/bare_mesh.h"

namespace trammel::step {
namespace {

constexpr uint32_t kMostPoints = 1U << 30;

bool isTriangulated(Type type) {
    return isAnyOf(type, Type::TriangulatedFace, Type::ComplexTriangulatedFace, Type::TriangulatedSurfaceSet,
                   Type::ComplexTriangulatedSurfaceSet);
}

std::vector<Vec3> readTriples(Attributes& attributes, double scale) {
    std::vector<Vec3> triples;
    attributes.list([&] {
        Vec3& triple = triples.emplace_back(0);
        int axis = 0;
        attributes.list([&] {
            const double value = attributes.number() * scale;
            if (axis == 3 || !isInReach(Vec3(value))) throw Damage(attributes.id(), "has an unsound point");
            triple[axis++] = value;
        });
    });
    return triples;
}

class TessellationReader {
public:
    explicit TessellationReader(const Space& space) : space_(space) {}

    std::vector<Vec3> corners() const {
        std::vector<Vec3> all;
        for (const Triangle& t : mesh_.triangles) {
            for (const uint32_t corner : {t.x, t.y, t.z}) all.push_back(mesh_.origin + Vec3(mesh_.positions[corner]));
        }
        return all;
    }

    std::vector<std::vector<Vec3>> stripsOf(Entity set) {
        const std::vector<Vec3>& points = coordinates(set.skip().reference());
        std::vector<std::vector<Vec3>> strips;
        set.list([&] {
            std::vector<Vec3>& strip = strips.emplace_back();
            for (const uint32_t index : indices(set, points.size())) strip.push_back(points[index]);
        });
        return strips;
    }

    void addFace(Entity face, Color color) {
        const std::vector<Vec3>& points = coordinates(face.skip().reference());
        const std::vector<Vec3> normals = readTriples(face.skip(), 1);
        if (isAnyOf(face.type, Type::TriangulatedFace, Type::ComplexTriangulatedFace)) face.skip();
        const std::vector<uint32_t> chosen = indices(face, points.size());
        const size_t count = chosen.empty() ? points.size() : chosen.size();
        const std::vector<Triangle> triangles = readTriangles(face, count);
        if (triangles.empty()) throw Damage(face.id(), "has no triangles");

        // Faces often share one long list of points, so only those that this face uses are taken.
        std::unordered_map<uint32_t, uint32_t> numbers;
        for (Triangle triangle : triangles) {
            for (int corner = 0; corner < 3; ++corner) {
                const uint32_t given = triangle[corner];
                const auto [number, isNew] = numbers.try_emplace(given, mesh_.positions.size());
                triangle[corner] = number->second;
                if (!isNew) continue;
                const Vec3& point = points[chosen.empty() ? given : chosen[given]];
                if (mesh_.positions.empty()) mesh_.origin = point;
                mesh_.positions.emplace_back(point - mesh_.origin);
                if (normals.size() == count || normals.size() == 1)
                    mesh_.normals.emplace_back(normalizedOr(normals[normals.size() == 1 ? 0 : given], Vec3(0, 0, 1)));
            }
            mesh_.triangles.push_back(triangle);
        }
        mesh_.triangleColors.resize(mesh_.triangles.size(), color);
        mesh_.triangleSources.resize(mesh_.triangles.size(), face.id());
    }

    Geometry finish() {
        if (mesh_.normals.size() != mesh_.positions.size()) mesh_.normals.clear();
        return geometryFromMesh(std::move(mesh_));
    }

private:
    const std::vector<Vec3>& coordinates(Id list) {
        if (!lists_.contains(list)) lists_[list] = readTriples(space_.file[list].skip(2), space_.units.length);
        return lists_[list];
    }

    // The file counts from 1.
    static std::vector<uint32_t> indices(Attributes& attributes, size_t count) {
        std::vector<uint32_t> found;
        attributes.list([&] {
            found.push_back(attributes.count(kMostPoints) - 1);
            if (found.back() >= count) throw Damage(attributes.id(), "has an index that is out of range");
        });
        return found;
    }

    static std::vector<Triangle> readTriangles(Entity& face, size_t count) {
        std::vector<Triangle> triangles;
        const auto readRuns = [&](bool areFans) {
            face.list([&] {
                const std::vector<uint32_t> run = indices(face, count);
                for (size_t i = 2; i < run.size(); ++i) {
                    Triangle t(run[areFans ? 0 : i - 2], run[i - 1], run[i]);
                    if (!areFans && i % 2 == 1) std::swap(t.x, t.y);
                    if (t.x != t.y && t.y != t.z && t.z != t.x) triangles.push_back(t);
                }
            });
        };
        readRuns(false);  // a plain triangle is a strip of one
        if (isAnyOf(face.type, Type::ComplexTriangulatedFace, Type::ComplexTriangulatedSurfaceSet)) readRuns(true);
        return triangles;
    }

    const Space& space_;
    std::map<Id, std::vector<Vec3>> lists_;
    BareMesh mesh_;
};

}  // namespace

bool isTessellated(Type type) {
    return isTriangulated(type) || isAnyOf(type, Type::TessellatedSolid, Type::TessellatedShell);
}

std::vector<Vec3> readCorners(const Space& space, Entity set) {
    TessellationReader reader(space);
    reader.addFace(set, kNoColor);
    return reader.corners();
}

std::vector<std::vector<Vec3>> readStrips(const Space& space, Entity set) {
    return TessellationReader(space).stripsOf(set);
}

Geometry readTessellation(const Space& space, Id item, const std::function<Color(Id)>& colorOf) {
    Entity entity = space.file[item];
    TessellationReader reader(space);
    std::vector<Id> damaged;
    for (const Id face : isTriangulated(entity.type) ? std::vector{item} : entity.skip().references()) {
        try {
            // A shell also lists its edges and vertices.
            if (isTriangulated(space.file[face].type)) reader.addFace(space.file[face], colorOf(face));
        } catch (const Damage&) {
            damaged.push_back(face);
        }
    }
    Geometry geometry = reader.finish();
    for (const Id face : damaged)
        geometry.shell.faces.push_back(
            {.triangles = {static_cast<uint32_t>(geometry.shell.triangles.size()), 0}, .source = face});
    return geometry;
}

}  // namespace trammel::step
