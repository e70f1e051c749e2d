#include "core/packet/encoding.h"

#include <bit>
#include <cstring>

namespace trammel {
namespace {

// Arrays travel as they lie in memory, so these layouts are part of the format.
static_assert(std::endian::native == std::endian::little);
static_assert(sizeof(Form) == 96 && sizeof(Face) == 120 && sizeof(Edge) == 128 && sizeof(Vertex) == 32 &&
              sizeof(Solid) == 12 && sizeof(TextureMap) == 8);

template <class T>
concept Plain = std::is_trivially_copyable_v<T>;

struct NamedSetting {
    std::string name;
    std::string value;  // the bytes of the attribute's type
    uint8_t locked = 0;
};

// Each list of fields serves for writing and for reading. A field's tag is its position, so new ones go at the end.
template <class T, class Archive>
void fields(T& v, Archive&& archive) {
    using Type = std::remove_const_t<T>;
    if constexpr (std::same_as<Type, Property>) {
        archive(v.name, v.value);
    } else if constexpr (std::same_as<Type, NamedSetting>) {
        archive(v.name, v.value, v.locked);
    } else if constexpr (std::same_as<Type, Text>) {
        archive(v.characters, v.anchor, v.right, v.up, v.alignment, v.rules, v.onScreen, v.color);
    } else if constexpr (std::same_as<Type, Shell>) {
        archive(v.positions, v.normals, v.colors, v.triangles, v.faces, v.solids, v.uvs, v.finishes, v.scalars);
    } else if constexpr (std::same_as<Type, Scalars>) {
        archive(v.name, v.values, v.isPerTriangle);
    } else if constexpr (std::same_as<Type, CoarseShell>) {
        archive(v.error, v.shell);
    } else if constexpr (std::same_as<Type, Finish>) {
        archive(v.colorMap, v.normalMap, v.metallic, v.roughness, v.glows);
    } else if constexpr (std::same_as<Type, ImagePacket>) {
        archive(v.bytes);
    } else if constexpr (std::same_as<Type, Geometry>) {
        archive(v.origin, v.source, v.shell, v.lines.points, v.lines.edges, v.vertices, v.points.positions,
                v.points.colors, v.texts, v.points.scalars, v.levels);
    } else if constexpr (std::same_as<Type, ModelPacket>) {
        archive(v.properties, v.up, v.attributes);
    } else if constexpr (std::same_as<Type, SegmentPacket>) {
        archive(v.parent, v.target, v.role, v.name, v.transform, v.attributes, v.properties, v.style, v.id, v.position);
    } else if constexpr (std::same_as<Type, OverridePacket>) {
        archive(v.holder, v.path, v.attributes);
    } else if constexpr (std::same_as<Type, GeometryPacket>) {
        archive(v.segment, v.geometry);
    } else if constexpr (std::same_as<Type, ProgressPacket>) {
        archive(v.fraction);
    } else if constexpr (std::same_as<Type, WarningPacket>) {
        archive(v.sentence);
    } else if constexpr (std::same_as<Type, CountPacket>) {
        archive(v.name, v.count);
    } else if constexpr (std::same_as<Type, AnswerPacket>) {
        archive(v.question, v.error, v.size, v.moments, v.faces, v.points);
    } else if constexpr (std::same_as<Type, SourcePacket>) {
        archive(v.file, v.hash, v.isCompanion);
    } else if constexpr (std::same_as<Type, ReviewPacket>) {
        archive(v.state);
    } else if constexpr (std::same_as<Type, BodyPacket>) {
        archive(v.body, v.brep);
    } else {
        archive(v.error);
    }
}

class Writer {
public:
    explicit Writer(std::string& bytes) : bytes_(bytes) {}

    template <class T>
    void record(uint32_t tag, const T& value) {
        write(tag);
        write(uint64_t{0});
        const size_t start = bytes_.size();
        write(value);
        const uint64_t length = bytes_.size() - start;
        std::memcpy(&bytes_[start - sizeof length], &length, sizeof length);
    }

    template <class T>
    void writeFields(const T& value) {
        fields(value, [this](const auto&... each) {
            uint32_t tag = 0;
            (this->record(tag++, each), ...);
        });
    }

    template <class T>
    void write(const T& value) {
        if constexpr (Plain<T> && !std::is_constructible_v<Packet, T>) {
            bytes_.append(reinterpret_cast<const char*>(&value), sizeof value);
        } else {
            writeFields(value);
        }
    }

    template <class T>
    void write(const std::vector<T>& values) {
        if constexpr (Plain<T>) {
            if (!values.empty()) bytes_.append(reinterpret_cast<const char*>(values.data()), values.size() * sizeof(T));
        } else {
            for (const T& value : values) record(0, value);
        }
    }

    void write(const std::string& text) { bytes_ += text; }
    void write(const UnknownPacket& packet) { bytes_ += packet.payload; }

    void write(const AttributeSet& attributes) {
        for (const auto& [attribute, setting] : attributes) {
            NamedSetting named{std::string(infoOf(attribute).name), {}, static_cast<uint8_t>(setting.locked)};
            std::visit([&](const auto& value) { Writer(named.value).write(value); }, setting.value);
            record(0, named);
        }
    }

private:
    std::string& bytes_;
};

template <class Visit>
bool forEachRecord(std::string_view bytes, const Visit& visit) {
    while (!bytes.empty()) {
        if (bytes.size() < RecordHeader::kSize) return false;
        const RecordHeader header = RecordHeader::read(&bytes.front());
        bytes.remove_prefix(RecordHeader::kSize);
        if (header.length > bytes.size() || !visit(header.tag, bytes.substr(0, header.length))) return false;
        bytes.remove_prefix(header.length);
    }
    return true;
}

struct Reader {
    template <class T>
    static bool read(std::string_view bytes, T& value) {
        if constexpr (Plain<T> && !std::is_constructible_v<Packet, T>) {
            if (bytes.size() == sizeof value) std::memcpy(&value, bytes.data(), bytes.size());
            return bytes.size() == sizeof value;
        } else {
            return forEachRecord(bytes, [&](uint32_t tag, std::string_view payload) {
                bool sound = true;
                fields(value, [&](auto&... each) {
                    uint32_t position = 0;
                    sound = ((position++ != tag || read(payload, each)) && ...);
                });
                return sound;
            });
        }
    }

    template <class T>
    static bool read(std::string_view bytes, std::vector<T>& values) {
        if constexpr (Plain<T>) {
            if (bytes.size() % sizeof(T) != 0) return false;
            values.resize(bytes.size() / sizeof(T));
            if (!values.empty()) std::memcpy(values.data(), bytes.data(), bytes.size());
            return true;
        } else {
            return forEachRecord(
                bytes, [&](uint32_t, std::string_view payload) { return read(payload, values.emplace_back()); });
        }
    }

    static bool read(std::string_view bytes, std::string& text) {
        text = bytes;
        return true;
    }

    static bool read(std::string_view bytes, bool& flag) {
        flag = bytes.size() == 1 && bytes[0] != 0;
        return bytes.size() == 1;
    }

    static bool read(std::string_view bytes, UnknownPacket& packet) { return read(bytes, packet.payload); }

    static bool read(std::string_view bytes, AttributeSet& attributes) {
        std::vector<NamedSetting> settings;
        if (!read(bytes, settings)) return false;
        for (const NamedSetting& named : settings) {
            const std::optional<Attribute> attribute = attributeNamed(named.name);
            if (!attribute) continue;
            Value value = defaultOf(*attribute);
            if (!std::visit([&](auto& typed) { return read(named.value, typed); }, value)) return false;
            attributes.exchange(*attribute, Setting{value, named.locked != 0});
        }
        return true;
    }
};

template <size_t Index = 1>
Packet blankPacket(uint32_t tag) {
    if constexpr (Index < std::variant_size_v<Packet>) {
        return tag == Index ? Packet(std::in_place_index<Index>) : blankPacket<Index + 1>(tag);
    } else {
        return UnknownPacket{tag, {}};
    }
}

}  // namespace

RecordHeader RecordHeader::read(const char* bytes) {
    RecordHeader header;
    std::memcpy(&header.tag, bytes, sizeof header.tag);
    std::memcpy(&header.length, bytes + sizeof header.tag, sizeof header.length);
    return header;
}

void appendRecord(std::string& bytes, const Packet& packet) {
    const auto* unknown = std::get_if<UnknownPacket>(&packet);
    const uint32_t tag = unknown != nullptr ? unknown->tag : static_cast<uint32_t>(packet.index());
    std::visit([&](const auto& typed) { Writer(bytes).record(tag, typed); }, packet);
}

Result<> decodeRecords(std::string_view records, const std::function<Result<>(Packet)>& use) {
    Result<> result;
    const bool isWhole = forEachRecord(records, [&](uint32_t tag, std::string_view payload) {
        return (result = decodeRecord(tag, payload).and_then(use)).has_value();
    });
    return isWhole || !result ? result : fail("a record is damaged");
}

Result<Packet> decodeRecord(uint32_t tag, std::string_view payload) {
    Packet packet = blankPacket(tag);
    if (!std::visit([&](auto& typed) { return Reader::read(payload, typed); }, packet))
        return fail("a record is damaged");
    if (const auto* geometry = std::get_if<GeometryPacket>(&packet)) {
        if (auto checked = validate(geometry->geometry); !checked) return fail(checked.error());
    }
    return packet;
}

}  // namespace trammel
