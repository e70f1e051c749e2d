#include "plugins/gltf/asset.h"

#include <meshoptimizer.h>

#include "core/base/ascii.h"
#include "core/base/base64.h"
#include "core/base/bytes.h"
#include "core/base/refusal.h"
#include "core/plugin/packing.h"
#include "core/system/text_encoding.h"

namespace trammel::gltf {
namespace {

std::string_view pieceOf(std::string_view bytes, size_t offset, size_t length) {
    if (offset > bytes.size() || length > bytes.size() - offset)
        refuse("it is cut short or damaged: its data lies beyond its buffer");
    return bytes.substr(offset, length);
}

template <class Stored, class T>
void readAs(std::string_view bytes, size_t stride, bool isNormalized, Rows<T>& rows) {
    const size_t count = rows.size();
    if (count == 0) return;
    stride = std::max(stride, rows.width * sizeof(Stored));
    bytes = pieceOf(bytes, 0, (count - 1) * stride + rows.width * sizeof(Stored));
    for (size_t row = 0, i = 0; row < count; ++row) {
        for (size_t column = 0; column < rows.width; ++column)
            rows.values[i++] = static_cast<T>(+valueAt<Stored>(bytes, row * stride + column * sizeof(Stored)));
    }
    if constexpr (std::is_floating_point_v<T> && std::is_integral_v<Stored>) {
        constexpr auto kFull = static_cast<T>(std::numeric_limits<Stored>::max());
        for (size_t i = 0; isNormalized && i < rows.values.size(); ++i)
            rows.values[i] = std::max<T>(rows.values[i] / kFull, -1);
    }
}

template <class T>
void readRows(std::string_view bytes, size_t stride, int type, bool isNormalized, Rows<T>& rows) {
    if (type == kUnsignedByte) return readAs<uint8_t>(bytes, stride, isNormalized, rows);
    if (type == kUnsignedShort) return readAs<uint16_t>(bytes, stride, isNormalized, rows);
    if (type == kUnsignedInt) return readAs<uint32_t>(bytes, stride, isNormalized, rows);
    if (type == kByte) return readAs<int8_t>(bytes, stride, isNormalized, rows);
    if (type == kShort) return readAs<int16_t>(bytes, stride, isNormalized, rows);
    if constexpr (std::is_floating_point_v<T>) {
        if (type == kFloat) return readAs<float>(bytes, stride, false, rows);
    }
    refuse("it is damaged: an accessor has the type {}", type);
}

}  // namespace

size_t sizeIn(const Json& object, std::string_view name, size_t absent) {
    const Json& value = member(object, name);
    if (value.is_null()) return absent;
    if (!(value.get<double>() >= 0 && value.get<double>() <= kMaxUnpackedSize))
        refuse("it is damaged: a {} is out of range", name);
    return value;
}

const Json& member(const Json& object, std::string_view name) {
    static const Json kNull;
    const auto found = object.find(name);
    return found != object.end() ? *found : kNull;
}

Asset::Asset(const std::filesystem::path& file, Links& links) : file_(orRefuse(MappedFile::open(file))), links_(links) {
    std::string storage;
    std::string_view text =
        file_.bytes().starts_with("glTF") ? takeChunks(file_.bytes()) : withoutByteOrderMark(file_.bytes(), storage);
    text = text.substr(0, text.rfind('}') + 1);
    if (!isUtf8(text)) text = storage = toUtf8(text, kGuessedEncoding);
    json_ = Json::parse(text, nullptr, false);
    if (!json_.is_object()) refuse("it is cut short, or is no glTF file");
    if (member(json_, "nodes").is_object())
        refuse("it is glTF 1 in a form that is not read. Ask the sender for glTF 2");
}

// Returns the JSON. Some writers pad that without counting the padding, and others do not pad it.
std::string_view Asset::takeChunks(std::string_view bytes) {
    constexpr size_t kJsonStart = 20;
    constexpr size_t kChunkHeader = 8;
    if (bytes.size() < kJsonStart || bytes.size() < valueAt<uint32_t>(bytes, 8)) refuse("it is cut short");
    const std::string_view text = pieceOf(bytes, kJsonStart, valueAt<uint32_t>(bytes, 12));
    const std::string_view rest = bytes.substr(kJsonStart + text.size());
    const size_t mark = rest.substr(0, kChunkHeader + 3).find(std::string_view("BIN\0", 4), 4);
    if (mark != std::string_view::npos) binary_ = rest.substr(mark + 4, valueAt<uint32_t>(rest, mark - 4));
    return text;
}

const Json& Asset::entry(std::string_view list, const Json& index) const {
    const Json& entries = member(json_, list);
    if (!index.is_number_unsigned() || !entries.is_array() || index.get<size_t>() >= entries.size())
        refuse("it is damaged: it refers to one of its {} that does not exist", list);
    return entries[index.get<size_t>()];
}

std::string_view Asset::buffer(const Json& index) {
    const Json& described = entry("buffers", index);
    if (!described.contains("uri")) return binary_;
    const auto& uri = described["uri"].get_ref<const std::string&>();
    if (uri.starts_with("data:")) {
        const auto [known, isNew] = inlineBuffers_.try_emplace(index);
        return isNew ? known->second = fromDataUri(uri) : known->second;
    }
    const auto [known, isNew] = linkedBuffers_.try_emplace(index);
    if (isNew) {
        // A buffer has no mark, so it must be named like one, or be just as long as it is said to be.
        const auto file = links_.open(uri, [&](const Links::File& found) {
            return lowerAscii(found.path.extension().string()).ends_with("bin") ||
                   found.content.bytes().size() == sizeIn(described, "byteLength");
        });
        if (!file) refuse("it needs {}, but {}", uri, file.error().message);
        known->second = file->content;
    }
    return known->second.bytes();
}

std::string Asset::unpacked(const Json& packing) {
    constexpr size_t kWidest = 256;
    const std::string_view packed =
        pieceOf(buffer(packing.at("buffer")), sizeIn(packing, "byteOffset"), sizeIn(packing, "byteLength"));
    const size_t count = sizeIn(packing, "count");
    const size_t stride = sizeIn(packing, "byteStride");
    const std::string mode = packing.at("mode");
    const std::string filter = packing.value("filter", "NONE");
    const bool isVertices = mode == "ATTRIBUTES";
    const bool fits = isVertices ? stride > 0 && stride % 4 == 0 && stride <= kWidest
                                 : (stride == 2 || stride == 4) && (mode != "TRIANGLES" || count % 3 == 0);
    if (!fits || (filter == "OCTAHEDRAL" && stride > 8) || (filter == "QUATERNION" && stride != 8) ||
        (!isVertices && filter != "NONE"))
        refuse("its compressed data is damaged");
    if (count * stride > unpackingLimit(packed.size())) throw Refusal(unpacksTooFar().error().message);
    std::string bytes(count * stride, '\0');
    using Decoder = int (*)(void*, size_t, size_t, const uint8_t*, size_t);
    const Decoder decode = isVertices            ? meshopt_decodeVertexBuffer
                           : mode == "TRIANGLES" ? Decoder{meshopt_decodeIndexBuffer}
                                                 : Decoder{meshopt_decodeIndexSequence};
    if (decode(bytes.data(), count, stride, reinterpret_cast<const uint8_t*>(packed.data()), packed.size()) != 0)
        refuse("its compressed data is damaged");
    if (filter == "OCTAHEDRAL") meshopt_decodeFilterOct(bytes.data(), count, stride);
    if (filter == "QUATERNION") meshopt_decodeFilterQuat(bytes.data(), count, stride);
    if (filter == "EXPONENTIAL") meshopt_decodeFilterExp(bytes.data(), count, stride);
    return bytes;
}

std::string_view Asset::view(const Json& index) {
    const Json& described = entry("bufferViews", index);
    if (const Json& packing = extension(described, "EXT_meshopt_compression"); packing.is_object()) {
        const auto [known, isNew] = unpackedViews_.try_emplace(index);
        return isNew ? known->second = unpacked(packing) : known->second;
    }
    return pieceOf(buffer(described.at("buffer")), sizeIn(described, "byteOffset"), sizeIn(described, "byteLength"));
}

template <class T>
Rows<T> Asset::accessor(const Json& index) {
    const Json& described = entry("accessors", index);
    const std::string type = described.at("type");
    const auto read = [&](const Json& from, const Json& typed, auto& rows, size_t count) {
        const std::string_view bytes = from.contains("bufferView") ? view(from["bufferView"]) : "";
        if (count > (from.contains("bufferView") ? bytes.size() : kHarmlessUnpackedSize)) pieceOf(bytes, 0, count);
        rows.values.resize(count * rows.width);
        if (!from.contains("bufferView")) return;
        readRows(bytes.substr(pieceOf(bytes, 0, sizeIn(from, "byteOffset")).size()),
                 sizeIn(entry("bufferViews", from["bufferView"]), "byteStride"),
                 static_cast<int>(std::min<size_t>(sizeIn(typed, "componentType"), UINT16_MAX)),
                 described.value("normalized", false), rows);
    };
    Rows<T> rows{{}, type == "VEC2" ? 2U : type == "VEC3" ? 3U : type == "VEC4" ? 4U : 1U};
    read(described, described, rows, sizeIn(described, "count"));
    if (const Json& sparse = member(described, "sparse"); sparse.is_object()) {
        Rows<uint32_t> places;
        Rows<T> values{{}, rows.width};
        read(sparse.at("indices"), sparse["indices"], places, sizeIn(sparse, "count"));
        read(sparse.at("values"), described, values, places.size());
        for (size_t i = 0; i < places.size(); ++i) {
            if (places.values[i] >= rows.size()) refuse("it is damaged: a sparse accessor reaches too far");
            std::copy_n(&values.values[i * rows.width], rows.width, &rows.values[places.values[i] * rows.width]);
        }
    }
    return rows;
}

template Rows<float> Asset::accessor(const Json&);
template Rows<uint32_t> Asset::accessor(const Json&);

uint32_t Asset::image(const Json& index) {
    const Json& described = entry("images", index);
    const auto [known, isNew] = images_.try_emplace(index);
    if (!isNew) return known->second;
    const std::string uri = described.value("uri", "");
    const std::string name = fmt::format("#{}", known->first);
    return known->second = uri.empty()                ? links_.embeddedImage(name, view(described.at("bufferView")))
                           : uri.starts_with("data:") ? links_.embeddedImage(name, fromDataUri(uri))
                                                      : links_.image(uri);
}

}  // namespace trammel::gltf
