#include "plugins/gltf/reader.h"

#include <glm/gtc/quaternion.hpp>

#include "core/base/refusal.h"
#include "core/packet/assembler.h"
#include "core/plugin/mesh_parts.h"
#include "plugins/gltf/primitives.h"

namespace trammel::gltf {
namespace {

Mat4 compose(const Vec3& offset, const Vec4& turn, const Vec3& scale) {
    return translation(offset) * glm::mat4_cast(glm::normalize(glm::dquat(turn.w, turn.x, turn.y, turn.z))) *
           scaling(scale);
}

template <class V>
V vectorIn(const Json& node, const char* name, V value) {
    for (int i = 0; node.contains(name) && i < V::length(); ++i) value[i] = node[name].at(i);
    return value;
}

Mat4 transformOf(const Json& node) {
    if (!node.contains("matrix"))
        return compose(vectorIn(node, "translation", Vec3(0)), vectorIn(node, "rotation", Vec4(0, 0, 0, 1)),
                       vectorIn(node, "scale", Vec3(1)));
    Mat4 matrix(1);
    for (int i = 0; i < 16; ++i) {
        if (i % 4 != 3) matrix[i / 4][i % 4] = node["matrix"].at(i);
    }
    return matrix;
}

Properties extrasOf(const Json& object) {
    Properties properties;
    const Json& extras = member(object, "extras");
    for (auto each = extras.begin(); extras.is_object() && each != extras.end(); ++each) {
        if (each->is_primitive() && !each->is_null())
            properties.push_back({each.key(), each->is_string() ? each->get<std::string>() : each->dump()});
    }
    return properties;
}

class SceneReader {
public:
    SceneReader(const ImportRequest& request, ImportSink& sink) : request_(request), sink_(sink) {}

    void run() {
        const Json& about = member(asset_.json(), "asset");
        Properties properties{{"Units", "m"}};
        for (const auto& [name, key] : {std::pair("System", "generator"), std::pair("Copyright", "copyright")}) {
            if (member(about, key).is_string()) properties.push_back({name, about[key]});
        }
        sink_.send(ModelPacket{properties, member(member(about, "extras"), "up") == "z" ? UpAxis::Z : UpAxis::Y});
        for (const Json& needed : member(asset_.json(), "extensionsRequired")) {
            if (needed == "KHR_texture_basisu" || needed == "EXT_texture_webp")
                sink_.warn("Its textures are in a format that is not shown.");
        }
        Json root{{"children", roots()}};
        if (!holdsMeshes(root, 0)) refuse("it holds no geometry");
        // The file's name stands for nameless nodes that only wrap the model, and for the root unless one node is that.
        const Json* top = &root;
        Mat4 placement = scaling(Vec3(kMillimetresPerMetre));
        while (!top->contains("mesh") && !top->contains("name") && childrenOf(*top).size() == 1) {
            placement *= transformOf(*top);
            top = childrenOf(*top).front();
        }
        const std::string own = top->value("name", "");
        addNode(*top, kModelSegment, own.empty() ? request_.file.stem().string() : own, placement);
        orRefuse(meshes_.send());
    }

private:
    // With no scene, every node that is nobody's child.
    Json roots() const {
        const Json& json = asset_.json();
        if (!member(json, "scenes").empty())
            return member(asset_.entry("scenes", json.value("scene", Json(0U))), "nodes");
        std::vector<bool> isChild(member(json, "nodes").size());
        for (const Json& node : member(json, "nodes")) {
            for (const Json& child : member(node, "children"))
                isChild[&asset_.entry("nodes", child) - &json["nodes"][0]] = true;
        }
        Json list = Json::array();
        for (size_t i = 0; i < isChild.size(); ++i) {
            if (!isChild[i]) list.push_back(i);
        }
        return list;
    }

    // Cameras, lights, bones and empty groups are nodes too, and have no place in the tree.
    bool holdsMeshes(const Json& node, size_t depth) {
        if (depth > kMaxNesting) refuse("its nodes are nested more than {} deep", kMaxNesting);
        if (!holds_.try_emplace(&node).second) refuse("it is damaged: a node has several parents, or contains itself");
        bool holds = node.contains("mesh");
        for (const Json& child : member(node, "children"))
            holds = holdsMeshes(asset_.entry("nodes", child), depth + 1) || holds;
        return holds_[&node] = holds;
    }

    std::vector<const Json*> childrenOf(const Json& node) {
        std::vector<const Json*> children;
        for (const Json& index : member(node, "children")) {
            if (const Json& child = asset_.entry("nodes", index); holds_[&child]) children.push_back(&child);
        }
        return children;
    }

    std::vector<Mat4> instancesOf(const Json& node) {
        const Json& attributes = member(extension(node, "EXT_mesh_gpu_instancing"), "attributes");
        const auto rowsOf = [&](const char* name) {
            return attributes.contains(name) ? asset_.accessor<float>(attributes[name]) : Rows<float>();
        };
        const std::array rows{rowsOf("TRANSLATION"), rowsOf("ROTATION"), rowsOf("SCALE")};
        std::vector<Mat4> instances(std::max({rows[0].size(), rows[1].size(), rows[2].size()}));
        for (size_t i = 0; i < instances.size(); ++i) {
            const auto at = [&](const Rows<float>& r, const Vec4& none) {
                return i < r.size() ? Vec4(r.at(i, 0), r.at(i, 1), r.at(i, 2), r.at(i, 3)) : none;
            };
            instances[i] = compose(at(rows[0], Vec4(0)), at(rows[1], {0, 0, 0, 1}), at(rows[2], Vec4(1)));
        }
        return instances;
    }

    void addNode(const Json& node, SegmentNumber parent, const std::string& name, const Mat4& outer = Mat4(1)) {
        const SegmentNumber part = node.contains("mesh") ? partOf(node["mesh"], name) : kNoSegment;
        const std::vector<const Json*> children = childrenOf(node);
        std::vector<Mat4> instances = part != kNoSegment ? instancesOf(node) : std::vector<Mat4>();
        const bool isLeaf = children.empty() && instances.empty();
        const SegmentNumber number = sink_.addSegment({.parent = parent,
                                                       .target = isLeaf ? part : kNoSegment,
                                                       .name = name,
                                                       .transform = outer * transformOf(node),
                                                       .properties = extrasOf(node)});
        if (!isLeaf && part != kNoSegment && instances.empty()) instances.emplace_back(1);
        for (const Mat4& instance : instances)
            sink_.addSegment({.parent = number, .target = part, .transform = instance});
        for (size_t i = 0; i < children.size(); ++i) {
            const Json& child = *children[i];
            std::string childName = child.value("name", "");
            if (childName.empty() && child.contains("mesh"))
                childName = asset_.entry("meshes", child["mesh"]).value("name", "");
            if (childName.empty()) childName = fmt::format("{} {}", child.contains("mesh") ? "Object" : "Group", i + 1);
            addNode(child, number, childName);
        }
    }

    SegmentNumber partOf(const Json& index, const std::string& name) {
        const Json& mesh = asset_.entry("meshes", index);
        const auto [known, isNew] = parts_.try_emplace(&mesh);
        if (!isNew) return known->second;
        SegmentPacket part{.parent = kLibrarySegment, .name = mesh.value("name", ""), .properties = extrasOf(mesh)};
        if (part.name.empty()) part.name = name;
        const Json& primitives = member(mesh, "primitives");
        if (primitives.size() == 1 && primitives.at(0).contains("material") &&
            std::ranges::count(part.properties, kMaterialProperty, &Property::name) == 0) {
            const std::string material = asset_.entry("materials", primitives[0]["material"]).value("name", "");
            if (!material.empty()) part.properties.push_back({kMaterialProperty, material});
        }
        return known->second = meshes_.add(std::move(part), readMesh(asset_, mesh));
    }

    const ImportRequest& request_;
    ImportSink& sink_;
    Links links_{request_, sink_};
    Asset asset_{request_.file, links_};
    MeshParts meshes_{sink_};
    std::map<const Json*, bool> holds_;
    std::map<const Json*, SegmentNumber> parts_;
};

}  // namespace

void read(const ImportRequest& request, ImportSink& sink) {
    try {
        SceneReader(request, sink).run();
    } catch (const Json::exception& error) {
        const std::string_view detail = error.what();
        refuse("it is damaged ({})", detail.substr(detail.find(' ') + 1));
    } catch (const std::out_of_range&) {
        refuse("it is damaged: it refers to one of its nodes that does not exist");
    }
}

}  // namespace trammel::gltf
