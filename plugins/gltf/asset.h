// A glTF 2 file: its JSON, and the arrays in its buffers. A failure throws a Refusal, or the JSON library's exception.
#pragma once

#include <nlohmann/json.hpp>

#include "core/plugin/links.h"

namespace trammel::gltf {

using Json = nlohmann::json;

inline constexpr double kMillimetresPerMetre = 1000;

// The specification's numbers.
inline constexpr int kByte = 5120, kUnsignedByte = 5121, kShort = 5122, kUnsignedShort = 5123, kUnsignedInt = 5125,
                     kFloat = 5126;
inline constexpr int kNearest = 9728, kClampToEdge = 33071, kMirroredRepeat = 33648, kRepeat = 10497;
enum class Mode : uint8_t { Points, Lines, LineLoop, LineStrip, Triangles, TriangleStrip, TriangleFan };

// Null if there is none.
const Json& member(const Json& object, std::string_view name);

// A count, an offset or a code. It refuses one that is negative or absurd.
size_t sizeIn(const Json& object, std::string_view name, size_t absent = 0);

inline const Json& extension(const Json& object, std::string_view name) {
    return member(member(object, "extensions"), name);
}

// Rows of one to four numbers.
template <class T>
struct Rows {
    std::vector<T> values;
    size_t width = 1;

    size_t size() const { return values.size() / width; }
    T at(size_t row, size_t column, T fallback = 0) const {
        return column < width ? values[row * width + column] : fallback;
    }
};

class Asset {
public:
    Asset(const std::filesystem::path& file, Links& links);

    const Json& json() const { return json_; }

    // An entry of one of the lists at the top, such as "nodes".
    const Json& entry(std::string_view list, const Json& index) const;

    std::string_view view(const Json& index);

    // As floats or as uint32_t.
    template <class T>
    Rows<T> accessor(const Json& index);

    // The number of the picture, or kNoIndex.
    uint32_t image(const Json& index);

    // Lets go of the memory of what has been read.
    void release() const { file_.release(file_.bytes()); }

private:
    std::string_view takeChunks(std::string_view bytes);
    std::string_view buffer(const Json& index);
    std::string unpacked(const Json& packing);

    MappedFile file_;
    Links& links_;
    Json json_;
    std::string_view binary_;
    std::map<size_t, MappedFile> linkedBuffers_;
    std::map<size_t, std::string> inlineBuffers_;
    std::map<size_t, std::string> unpackedViews_;
    std::map<size_t, uint32_t> images_;
};

}  // namespace trammel::gltf
