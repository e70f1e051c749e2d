// The materials of an OBJ file, from its .mtl files.
#pragma once

#include <optional>
#include <set>

#include "core/plugin/links.h"

namespace trammel::meshes {

class ObjMaterials {
public:
    ObjMaterials(Links& links, ImportSink& sink) : links_(links), sink_(sink) {}

    // All that follows "mtllib": one name, which may hold spaces, or several.
    void readLibraries(std::string_view names);

    struct Surface {
        Color color = kNoColor;
        std::optional<Finish> finish;
    };

    Surface surfaceOf(const std::string& name, bool hasUvs);

private:
    struct Map {
        std::string file;
        std::filesystem::path folder;
        bool isClamped = false;
    };

    struct Material {
        std::optional<Vec3> diffuse;
        double opacity = 1;
        std::optional<double> metallic;
        std::optional<double> roughness;
        Map colorMap;
        Map normalMap;
    };

    Result<> readLibrary(const std::string& name);
    static void readStatement(std::string_view keyword, std::string_view rest, const std::filesystem::path& folder,
                              Material& material);

    Links& links_;
    ImportSink& sink_;
    std::set<std::string> libraries_;
    std::map<std::string, Material> materials_;
};

}  // namespace trammel::meshes
