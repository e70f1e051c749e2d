#include "core/geometry/geometry.h"

#include <algorithm>
#include <utility>

#include "core/geometry/flat_region.h"
#include "core/geometry/integrals.h"

namespace trammel {
namespace {

bool allFinite(const std::vector<Vec3f>& values) {
    // Zero times anything finite is zero; this form vectorises.
    Vec3f sum(0);
    for (const Vec3f& value : values) sum += value * 0.0F;
    return sum == Vec3f(0);
}

bool hasFiniteNumbers(const Form& form) {
    return isFinite(form.origin + form.axis + form.reference + form.radius + form.second);
}

bool fits(Range range, size_t size) {
    return static_cast<uint64_t>(range.first) + range.count <= size;
}

bool match(const std::vector<Scalars>& scalars, size_t positions, size_t triangles = 0) {
    return std::ranges::all_of(scalars, [&](const Scalars& each) {
        return each.values.size() == (each.isPerTriangle ? triangles : positions);
    });
}

void addGuessedBounds(const Text& text, Box& bounds) {
    bounds.add(text.anchor);
    if (text.onScreen || text.characters.empty()) return;
    for (const Vec2& at : cornersOf(guessedBox(text))) bounds.add(text.anchor + text.right * at.x + text.up * at.y);
}

bool isSound(const Text& text) {
    uint32_t start = 0;
    const auto follows = [&](const TextRun& run) {
        return std::exchange(start, run.start) <= run.start && run.start <= text.characters.size() &&
               run.font <= TextRun::Font::Mono &&
               std::isfinite(run.size + run.width + run.slant + run.indent + run.firstIndent + run.justify);
    };
    return isFinite(text.anchor + text.right + text.up + Vec3(text.alignment, text.pitch + text.wrap + text.fit)) &&
           std::ranges::all_of(text.runs, follows);
}

Result<> validateShell(const Shell& shell) {
    const size_t count = shell.positions.size();
    if (shell.normals.size() != count || (!shell.colors.empty() && shell.colors.size() != count) ||
        (!shell.uvs.empty() && shell.uvs.size() != count)) {
        return fail("a shell's normals, colours or texture coordinates do not match its positions");
    }
    if (!allFinite(shell.positions) || !allFinite(shell.normals))
        return fail("a shell has a coordinate that is not a number");
    if (!match(shell.scalars, count, shell.triangles.size()))
        return fail("a shell's scalars do not match its positions");
    if (!std::ranges::all_of(shell.uvs, isFinite<Vec2f>))
        return fail("a shell has a texture coordinate that is not a number");
    for (const Finish& finish : shell.finishes) {
        if (!std::isfinite(finish.metallic + finish.roughness))
            return fail("a finish has a value that is not a number");
    }
    Triangle highest(0);
    for (const Triangle& triangle : shell.triangles) highest = glm::max(highest, triangle);
    if (!shell.triangles.empty() && std::max({highest.x, highest.y, highest.z}) >= count) {
        return fail("a triangle refers to a position that does not exist");
    }
    uint64_t next = 0;
    for (const Face& face : shell.faces) {
        if (face.triangles.first != next) return fail("a shell's faces are out of order");
        if (face.form.kind > FormKind::Torus || !hasFiniteNumbers(face.form)) return fail("a face has an invalid form");
        if (face.finish > shell.finishes.size()) return fail("a face refers to a finish that does not exist");
        next += face.triangles.count;
    }
    if (next != shell.triangles.size()) return fail("a shell's faces do not cover its triangles");
    for (const Solid& solid : shell.solids) {
        if (!fits(solid.faces, shell.faces.size())) return fail("a solid refers to a face that does not exist");
    }
    return {};
}

Result<> validateLines(const Polylines& lines, size_t faceCount) {
    if (!allFinite(lines.points)) return fail("a polyline has a coordinate that is not a number");
    uint64_t next = 0;
    for (const Edge& edge : lines.edges) {
        if (edge.points.first != next || edge.points.count < 2) return fail("a polyline is out of order or too short");
        if (edge.form.kind > FormKind::Ellipse || !hasFiniteNumbers(edge.form))
            return fail("an edge has an invalid form");
        for (const uint32_t face : {edge.leftFace, edge.rightFace}) {
            if (face != kNoIndex && face >= faceCount) return fail("an edge refers to a face that does not exist");
        }
        next += edge.points.count;
    }
    if (next != lines.points.size()) return fail("the polylines do not cover their points");
    return {};
}

}  // namespace

Box2 guessedBox(const Text& text) {
    constexpr double kUsualAdvance = 0.6;
    Vec2 size(0, Text::kCapHeight);
    double width = 0;
    for (const char c : text.characters) {
        const bool breaks = c == '\n' || (c == ' ' && text.wrap > 0 && width > text.wrap);
        width = breaks ? 0 : width + ((c & 0xC0) != 0x80 ? kUsualAdvance : 0);
        size = {std::max(size.x, width), size.y + (breaks ? text.pitch : 0)};
    }
    if (text.fit > 0 && size.x > 0) size = {text.fit, size.y * (text.keepsShape ? text.fit / size.x : 1)};
    return {-text.alignment * size, (1.0 - text.alignment) * size};
}

GeometryPtr share(Geometry geometry) {
    Boxf box;
    for (const auto* positions : {&geometry.shell.positions, &geometry.lines.points, &geometry.points.positions}) {
        for (const Vec3f& position : *positions) box.add(position);
    }
    geometry.bounds = box.empty() ? Box() : Box{geometry.absolute(box.min), geometry.absolute(box.max)};
    for (const Vertex& vertex : geometry.vertices) geometry.bounds.add(vertex.position);
    for (const Text& text : geometry.texts) addGuessedBounds(text, geometry.bounds);
    geometry.needsPresenting = !geometry.texts.empty() || std::ranges::any_of(geometry.lines.edges, &Edge::endless);
    return std::make_shared<const Geometry>(std::move(geometry));
}

void attachImages(Geometry& geometry, std::span<const EncodedImage> images) {
    const auto imageOf = [&](const TextureMap& map) { return map.image < images.size() ? images[map.image] : nullptr; };
    for (Finish& finish : geometry.shell.finishes) {
        finish.colorImage = imageOf(finish.colorMap);
        finish.normalImage = imageOf(finish.normalMap);
    }
}

Result<> validate(const Geometry& geometry) {
    const Points& points = geometry.points;
    if ((!points.colors.empty() && points.colors.size() != points.positions.size()) ||
        !match(points.scalars, points.positions.size(), SIZE_MAX)) {
        return fail("the points' colours or scalars do not match their positions");
    }
    if (!std::ranges::all_of(geometry.texts, isSound))
        return fail("a text has runs out of order, or a coordinate that is not a number");
    for (const auto& [error, shell] : geometry.levels) {
        if (auto sound = validateShell(shell); !sound) return sound;
        if (!(error >= 0) || geometry.shell.faces.empty() ||
            (shell.faces.size() != 1 && shell.faces.size() != geometry.shell.faces.size()))
            return fail("a level of detail does not match its shell");
    }
    if (!isFinite(geometry.origin) || !allFinite(points.positions) ||
        !std::ranges::all_of(geometry.vertices, [](const Vertex& vertex) { return isFinite(vertex.position); })) {
        return fail("a point has a coordinate that is not a number");
    }
    return validateShell(geometry.shell).and_then([&] {
        return validateLines(geometry.lines, geometry.shell.faces.size());
    });
}

uint32_t faceOfTriangle(const Shell& shell, uint32_t triangle) {
    const auto face =
        std::ranges::upper_bound(shell.faces, triangle, {}, [](const Face& f) { return f.triangles.end(); });
    return static_cast<uint32_t>(face - shell.faces.begin());
}

uint32_t edgeOfPoint(const Polylines& lines, uint32_t point) {
    const auto edge = std::ranges::upper_bound(lines.edges, point, {}, [](const Edge& e) { return e.points.end(); });
    return static_cast<uint32_t>(edge - lines.edges.begin());
}

Edge& addCurve(Polylines& lines, std::span<const Vec3f> points) {
    lines.edges.push_back({{static_cast<uint32_t>(lines.points.size()), static_cast<uint32_t>(points.size())}});
    lines.points.insert(lines.points.end(), points.begin(), points.end());
    return lines.edges.back();
}

void reverseFaces(Shell& shell, Range faces) {
    std::vector<bool> turned(shell.positions.size());
    for (uint32_t f = faces.first; f < faces.end(); ++f) {
        Face& face = shell.faces[f];
        if (face.form.kind == FormKind::Plane) face.form.axis = -face.form.axis;
        for (uint32_t t = face.triangles.first; t < face.triangles.end(); ++t) {
            Triangle& triangle = shell.triangles[t];
            std::swap(triangle.y, triangle.z);
            for (const uint32_t index : {triangle.x, triangle.y, triangle.z}) {
                if (!turned[index]) shell.normals[index] = -shell.normals[index];
                turned[index] = true;
            }
        }
    }
}

bool isClosed(const Shell& shell) {
    size_t closedFaces = 0;
    for (const Solid& solid : shell.solids) closedFaces += solid.closed != 0 ? solid.faces.count : 0;
    return closedFaces == shell.faces.size();
}

void addSolid(Shell& shell, uint32_t firstFace, bool watertight) {
    const Range faces{firstFace, static_cast<uint32_t>(shell.faces.size()) - firstFace};
    if (signedVolume(shell, faces) < 0) reverseFaces(shell, faces);
    shell.solids.push_back({faces, watertight ? 1U : 0U});
}

}  // namespace trammel
