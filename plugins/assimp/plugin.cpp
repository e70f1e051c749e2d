// The assimp plugin: FBX, Collada, 3DS and glTF 1.
#include <assimp/MemoryIOWrapper.h>
#include <assimp/config.h>
#include <assimp/postprocess.h>

#include <assimp/Importer.hpp>

#include "core/base/ascii.h"
#include "core/base/bytes.h"
#include "core/base/refusal.h"
#include "core/base/words.h"
#include "core/system/text_encoding.h"
#include "plugins/assimp/scene_emitter.h"

namespace trammel::assimp {
namespace {

// Serves assimp the model under a name that tells its format, and of other files only buffers beside it.
class ModelFiles final : public Assimp::IOSystem {
public:
    ModelFiles(std::string alias, std::string_view bytes, Links& links)
        : alias_(std::move(alias)), bytes_(bytes), links_(links) {}

    bool Exists(const char* /*file*/) const override { return true; }
    char getOsSeparator() const override { return '/'; }
    void Close(Assimp::IOStream* stream) override { delete stream; }

    Assimp::IOStream* Open(const char* file, const char* /*mode*/) override {
        const auto streamOf = [](std::string_view bytes) {
            return new Assimp::MemoryIOStream(reinterpret_cast<const uint8_t*>(bytes.data()), bytes.size());
        };
        if (file == alias_) return streamOf(bytes_);
        const auto found =
            links_.open(file, [](const Links::File& f) { return lowerAscii(f.path.extension().string()) == ".bin"; });
        return found ? streamOf(opened_.emplace_back(found->content).bytes()) : nullptr;
    }

private:
    std::string alias_;
    std::string_view bytes_;
    Links& links_;
    std::vector<MappedFile> opened_;
};

// assimp turns some models to stand on Y, and scales some. Here coordinates stay as the file has them.
Bearing bearingOf(const aiScene& scene, const std::string& format, std::string_view text) {
    if (format == "3DS") return {UpAxis::Z, 1};
    if (format == "FBX") {
        int32_t axis = 1;
        float single = 1;
        double centimetres = 1;
        if (scene.mMetaData != nullptr) {
            scene.mMetaData->Get("UpAxis", axis);
            if (scene.mMetaData->Get("UnitScaleFactor", single)) centimetres = single;
            scene.mMetaData->Get("UnitScaleFactor", centimetres);
        }
        return {axis == 2 ? UpAxis::Z : UpAxis::Y, 10 * (centimetres > 0 ? centimetres : 1)};
    }
    const size_t axis = format == "Collada" ? text.find("<up_axis>") : std::string_view::npos;
    const bool isZUp = axis != std::string_view::npos &&
                       text.substr(axis, text.find('<', axis + 1) - axis).find("Z_UP") != std::string_view::npos;
    return {isZUp ? UpAxis::Z : UpAxis::Y, 1000, true};
}

// In some elements, assimp's Collada reader fails on blanks before the first number.
std::string withoutBlanksAfterTags(std::string_view text) {
    std::string tight;
    tight.reserve(text.size());
    for (const char c : text) {
        if (!isBlank(c) || !tight.ends_with('>')) tight += c;
    }
    return tight;
}

void read(const ImportRequest& request, ImportSink& sink) {
    const MappedFile file = orRefuse(MappedFile::open(request.file));
    const std::string& format = request.format;
    std::string storage;
    std::string_view bytes = withoutByteOrderMark(file.bytes(), storage);
    if (format == "Collada") bytes = storage = withoutBlanksAfterTags(bytes);
    if (format == "3DS" && (bytes.size() < 6 || valueAt<uint32_t>(bytes, 2) > bytes.size()))
        refuse("it is cut short, or is no 3DS file");
    const std::string alias = format == "Collada"         ? "model.dae"
                              : format != "glTF 1"        ? "model." + lowerAscii(format)
                              : bytes.starts_with("glTF") ? "model.glb"
                                                          : "model.gltf";
    Links links(request, sink);
    Assimp::Importer importer;
    importer.SetIOHandler(new ModelFiles(alias, bytes, links));  // which owns it from here on
    importer.SetPropertyBool(AI_CONFIG_IMPORT_FBX_PRESERVE_PIVOTS, false);
    importer.SetPropertyBool(AI_CONFIG_IMPORT_FBX_READ_ANIMATIONS, false);
    importer.SetPropertyBool(AI_CONFIG_IMPORT_COLLADA_IGNORE_UP_DIRECTION, true);
    importer.SetPropertyBool(AI_CONFIG_IMPORT_COLLADA_USE_COLLADA_NAMES, true);
    importer.SetPropertyBool(AI_CONFIG_IMPORT_NO_SKELETON_MESHES, true);
    const aiScene* scene = importer.ReadFile(alias, aiProcess_TransformUVCoords);
    if (scene == nullptr || scene->mRootNode == nullptr) {
        constexpr size_t kLongestDetail = 120;  // assimp may quote all the rest of the file
        const std::string_view detail = importer.GetErrorString();
        if (detail.starts_with("No suitable reader")) refuse("it is cut short, or is no {} file", format);
        refuse("it is cut short or damaged ({})", detail.substr(0, std::min(kLongestDetail, detail.find('\n'))));
    }
    emitScene(*scene, bearingOf(*scene, format, bytes), request, links, sink);
}

class AssimpPlugin final : public Plugin {
public:
    Result<> import(const ImportRequest& request, ImportSink& sink) override {
        return catchRefusal([&] { read(request, sink); });
    }
};

}  // namespace
}  // namespace trammel::assimp

TRAMMEL_PLUGIN(trammel::assimp::AssimpPlugin)
