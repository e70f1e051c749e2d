#include "plugins/mesh/obj_reader.h"

#include <deque>
#include <utility>

#include "core/base/refusal.h"
#include "core/base/words.h"
#include "core/plugin/mesh_parts.h"
#include "plugins/mesh/obj_materials.h"
#include "plugins/mesh/obj_text.h"

namespace trammel::meshes {
namespace {

// The lists of all pieces, each as one.
struct Vertices {
    std::vector<Vec3> positions;
    std::vector<Color> colors;
    std::vector<Vec2f> uvs;
    std::vector<Vec3f> normals;
    std::vector<std::array<int64_t, 3>> starts;  // of each piece

    explicit Vertices(std::span<ObjPiece> pieces) {
        const auto join = [](auto& all, auto& own) {
            all.insert(all.end(), own.begin(), own.end());
            own = std::decay_t<decltype(own)>();
        };
        size_t count = 0;
        for (const ObjPiece& piece : pieces) count += piece.positions.size();
        positions.reserve(count);
        for (ObjPiece& piece : pieces) {
            starts.push_back({std::ssize(positions), std::ssize(uvs), std::ssize(normals)});
            if (!piece.colors.empty()) colors.resize(positions.size(), kNoColor);
            join(colors, piece.colors);
            join(positions, piece.positions);
            join(uvs, piece.uvs);
            join(normals, piece.normals);
        }
    }
};

struct Group {
    std::string object;
    std::string name;
    MeshBuilder mesh;
    std::set<std::string> materials;
};

class ObjReader {
public:
    ObjReader(std::vector<ObjPiece> pieces, const ImportRequest& request, ImportSink& sink)
        : pieces_(std::move(pieces)), request_(request), sink_(sink), lastUse_(vertices_.positions.size()) {}

    void run() {
        for (const ObjPiece& piece : pieces_) {
            for (const ObjPiece::Mark& mark : piece.marks) {
                if (mark.kind == 'm') materials_.readLibraries(mark.name);
            }
            elementCount_ += piece.elements.size();
            hasGroups_ = hasGroups_ || piece.marks.size() > 2;
        }
        const bool isCloud = elementCount_ == 0;
        for (size_t i = 0; i < pieces_.size(); ++i) readPiece(std::exchange(pieces_[i], {}), vertices_.starts[i]);
        for (uint32_t i = 0; isCloud && i < vertices_.positions.size(); ++i)
            group().mesh.addPoint(cornerAt({i + 1, 0, 0}));
        vertices_ = Vertices({});
        lastUse_ = std::vector<Use>();
        emit();
    }

private:
    using Numbers = std::array<uint32_t, 3>;

    struct Use {
        uint32_t group = kNoIndex;
        uint32_t corner = 0;
        uint32_t uv = 0;
        uint32_t normal = 0;
    };

    Group& group() {
        if (group_ == kNoIndex) {
            const auto [entry, isNew] = groupNumbers_.try_emplace({object_, groupName_}, groups_.size());
            if (isNew) groups_.push_back({object_, groupName_});
            group_ = entry->second;
            if (isNew && groups_.size() == 1 && !hasGroups_)
                groups_[0].mesh.reserve(vertices_.positions.size(), elementCount_);
            isPainted_ = false;
        }
        return groups_[group_];
    }

    void follow(const ObjPiece::Mark& mark) {
        if (mark.kind == 'u') material_ = mark.name;
        if (mark.kind == 'o') object_ = mark.name;
        if (mark.kind == 'o' || mark.kind == 'g') {
            groupName_ = mark.kind == 'g' && mark.name != "default" ? mark.name : "";
            group_ = kNoIndex;
        }
        isPainted_ = false;
    }

    // A position that comes again with the same texture coordinate and normal is the same corner.
    uint32_t cornerAt(const Numbers& numbers) {
        const auto [v, t, n] = numbers;
        if (v == 0 || v > lastUse_.size()) refuse("it is damaged: a face refers to a vertex that does not exist");
        Use& use = lastUse_[v - 1];
        if (use.group == group_ && use.uv == t && use.normal == n) return use.corner;
        MeshBuilder::Corner corner{vertices_.positions[v - 1]};
        if (v <= vertices_.colors.size()) corner.color = vertices_.colors[v - 1];
        if (t > 0 && t <= vertices_.uvs.size()) corner.uv = vertices_.uvs[t - 1];
        if (n > 0 && n <= vertices_.normals.size()) corner.normal = vertices_.normals[n - 1];
        use = {group_, groups_[group_].mesh.addCorner(corner), t, n};
        return use.corner;
    }

    void paint(Group& into, bool hasUvs) {
        const ObjMaterials::Surface surface = materials_.surfaceOf(material_, hasUvs);
        into.mesh.setSurface(surface.color, surface.finish);
        into.materials.insert(material_);
        showsUvs_ = surface.finish.has_value();
        isPainted_ = true;
    }

    void readPiece(const ObjPiece& piece, const std::array<int64_t, 3>& starts) {
        const auto numberAt = [&](size_t list, size_t corner) {
            const int32_t given = corner < piece.corners[list].size() ? piece.corners[list][corner] : 0;
            return static_cast<uint32_t>(given >= 0 ? given : starts[list] + ObjPiece::kBackwards - given);
        };
        auto mark = piece.marks.begin();
        std::vector<uint32_t> corners;
        for (size_t e = 0, next = 0; e < piece.elements.size(); ++e) {
            for (; mark != piece.marks.end() && mark->element == e; ++mark) follow(*mark);
            Group& into = group();
            if (!isPainted_) paint(into, numberAt(1, next) != 0);
            const ObjPiece::Element element = piece.elements[e];
            corners.resize(element.corners);
            for (uint32_t& corner : corners) {
                corner = cornerAt({numberAt(0, next), showsUvs_ ? numberAt(1, next) : 0, numberAt(2, next)});
                ++next;
            }
            if (element.kind == 0) into.mesh.addPolygon(corners);
            if (element.kind == 1) into.mesh.addCurve(corners);
            for (size_t i = 0; element.kind == 2 && i < corners.size(); ++i) into.mesh.addPoint(corners[i]);
        }
        for (; mark != piece.marks.end(); ++mark) follow(*mark);
    }

    // An object with several groups is an assembly.
    void emit() {
        std::erase_if(groups_, [](const Group& each) { return each.mesh.empty(); });
        std::map<std::string, std::pair<size_t, SegmentNumber>> objects;
        for (const Group& each : groups_) ++objects[each.object].first;
        const std::string stem = request_.file.stem().string();
        const SegmentNumber top = groups_.size() > 1 ? sink_.addSegment({.name = stem}) : kModelSegment;
        MeshParts parts(sink_);
        for (size_t i = 0; i < groups_.size(); ++i) {
            Group& each = groups_[i];
            auto& [count, assembly] = objects[each.object];
            const bool isNested = count > 1 && !each.object.empty() && objects.size() > 1;
            if (isNested && assembly == kNoSegment) assembly = sink_.addSegment({.parent = top, .name = each.object});
            SegmentPacket part{.parent = isNested ? assembly : top, .name = each.name};
            if (part.name.empty() || (count == 1 && !each.object.empty())) part.name = each.object;
            if (part.name.empty()) part.name = fmt::format("Object {}", i + 1);
            if (groups_.size() == 1) part.name = stem;
            if (each.materials.size() == 1 && !each.materials.begin()->empty())
                part.properties.push_back({kMaterialProperty, *each.materials.begin()});
            parts.add(std::move(part), std::move(each.mesh).finish());
        }
        orRefuse(parts.send());
    }

    std::vector<ObjPiece> pieces_;
    Vertices vertices_{pieces_};
    const ImportRequest& request_;
    ImportSink& sink_;
    Links links_{request_, sink_};
    ObjMaterials materials_{links_, sink_};
    std::vector<Use> lastUse_;  // by position
    std::deque<Group> groups_;
    std::map<std::pair<std::string, std::string>, uint32_t> groupNumbers_;
    std::string object_;
    std::string groupName_;
    std::string material_;
    uint32_t group_ = kNoIndex;
    size_t elementCount_ = 0;
    bool hasGroups_ = false;
    bool isPainted_ = false;
    bool showsUvs_ = false;
};

}  // namespace

void readObj(std::string_view text, const MappedFile& file, const ImportRequest& request, ImportSink& sink) {
    std::vector<ObjPiece> pieces = parseObj(text, file);
    // OBJ has no counts and no closing word, so a cut shows only in the last line, or by the lack of faces.
    const std::string_view lastLine = trimmed(text.substr(text.find_last_of("\r\n") + 1));
    if (std::ranges::any_of(pieces, &ObjPiece::hasFreeForms)) {
        sink.warn("The free-form curves and surfaces of an OBJ file are not shown.");
    } else if (std::ranges::all_of(pieces, [](const ObjPiece& piece) { return piece.elements.empty(); })) {
        sink.warn("The file has no faces. It is a cloud of points, or it is cut short.");
    } else if (!lastLine.empty() && !lastLine.starts_with('#')) {
        sink.warn("The file ends without a line break, so it may be cut short.");
    }
    ObjReader(std::move(pieces), request, sink).run();
}

}  // namespace trammel::meshes
