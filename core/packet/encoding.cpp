#include "core/packet/encoding.h"

#include <bit>
#include <cstring>

namespace trammel {
namespace {

// Arrays travel as they lie in memory, so these layouts are part of the format.
static_assert(std::endian::native == std::endian::little);
static_assert(sizeof(Form) == 96 && sizeof(Face) == 120 && sizeof(Edge) == 128 && sizeof(Vertex) == 32 &&
              sizeof(Solid) == 12 && sizeof(TextureMap) == 8 && sizeof(TextRun) == 36);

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
        archive(v.characters, v.anchor, v.right, v.up, v.alignment, v.rules, v.onScreen, v.color, v.runs, v.pitch,
                v.wrap, v.fit, v.keepsShape);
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
        archive(v.properties, v.up, v.attributes, v.hiddenNames);
    } else if constexpr (std::same_as<Type, ViewportRecord>) {
        archive(v.outline, v.shows, v.target, v.axes, v.height, v.hiddenNames);
    } else if constexpr (std::same_as<Type, ViewPacket>) {
        archive(v.name, v.target, v.axes, v.height, v.hiddenNames, v.sparedNames);
    } else if constexpr (std::same_as<Type, LayoutPacket>) {
        archive(v.segment, v.isFlat, v.isPaper, v.viewports);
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
    // Arrays that are left where they lie, each with the place in the bytes where it belongs.
    using Loans = std::vector<std::pair<size_t, std::string_view>>;

    explicit Writer(std::string& bytes, Loans* loans = nullptr) : bytes_(bytes), loans_(loans) {}

    template <class T>
    void record(uint32_t tag, const T& value) {
        write(tag);
        write(uint64_t{0});
        const size_t start = bytes_.size();
        const size_t lentBefore = lent_;
        write(value);
        const uint64_t length = bytes_.size() - start + lent_ - lentBefore;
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
            constexpr size_t kLeastLoan = size_t{1} << 18;
            const std::string_view array(reinterpret_cast<const char*>(values.data()), values.size() * sizeof(T));
            if (loans_ == nullptr || array.size() < kLeastLoan) {
                bytes_ += array;
            } else {
                loans_->emplace_back(bytes_.size(), array);
                lent_ += array.size();
            }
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
    Loans* loans_;
    size_t lent_ = 0;
};

void encode(const Packet& packet, Writer writer) {
    const auto* unknown = std::get_if<UnknownPacket>(&packet);
    const uint32_t tag = unknown != nullptr ? unknown->tag : static_cast<uint32_t>(packet.index());
    std::visit([&](const auto& typed) { writer.record(tag, typed); }, packet);
}

// Each read takes `size` bytes, from memory or from a stream.
class Reader {
public:
    explicit Reader(std::string_view bytes) : rest_(bytes) {}
    explicit Reader(const ByteSource& stream) : stream_(&stream) {}

    // `visit(header)` reads the payload.
    template <class Visit>
    bool forEachRecord(uint64_t size, const Visit& visit) {
        for (std::array<char, RecordHeader::kSize> head{}; size > 0;) {
            if (size < head.size() || !take(head.data(), head.size())) return false;
            const RecordHeader header = RecordHeader::read(head.data());
            if (header.length > size - head.size() || !visit(header)) return false;
            size -= head.size() + header.length;
        }
        return true;
    }

    template <class T>
    bool read(uint64_t size, T& value) {
        if constexpr (Plain<T> && !std::is_constructible_v<Packet, T>) {
            return size == sizeof value && take(&value, size);
        } else {
            return forEachRecord(size, [&](const RecordHeader& header) {
                bool sound = true;
                fields(value, [&](auto&... each) {
                    uint32_t position = 0;
                    std::string unknown;
                    sound = header.tag >= sizeof...(each)
                                ? read(header.length, unknown)
                                : ((position++ != header.tag || read(header.length, each)) && ...);
                });
                return sound;
            });
        }
    }

    template <class T>
    bool read(uint64_t size, std::vector<T>& values) {
        if constexpr (Plain<T>) {
            if (size % sizeof(T) != 0) return false;
            values.resize(size / sizeof(T));
            return take(values.data(), size);
        } else {
            return forEachRecord(
                size, [&](const RecordHeader& header) { return read(header.length, values.emplace_back()); });
        }
    }

    bool read(uint64_t size, std::string& text) {
        text.resize(size);
        return take(text.data(), size);
    }

    bool read(uint64_t size, bool& flag) {
        uint8_t byte = 0;
        const bool sound = read(size, byte);
        flag = byte != 0;
        return sound;
    }

    bool read(uint64_t size, UnknownPacket& packet) { return read(size, packet.payload); }

    bool read(uint64_t size, AttributeSet& attributes) {
        std::vector<NamedSetting> settings;
        if (!read(size, settings)) return false;
        for (const NamedSetting& named : settings) {
            const std::optional<Attribute> attribute = attributeNamed(named.name);
            if (!attribute) continue;
            Value value = defaultOf(*attribute);
            if (!std::visit([&](auto& typed) { return Reader(named.value).read(named.value.size(), typed); }, value))
                return false;
            attributes.exchange(*attribute, Setting{value, named.locked != 0});
        }
        return true;
    }

private:
    bool take(void* to, size_t size) {
        if (size == 0) return true;
        if (stream_ != nullptr) return (*stream_)(static_cast<char*>(to), size);
        rest_.remove_prefix(rest_.copy(static_cast<char*>(to), size));
        return true;
    }

    std::string_view rest_;
    const ByteSource* stream_ = nullptr;
};

template <size_t Index = 1>
Packet blankPacket(uint32_t tag) {
    if constexpr (Index < std::variant_size_v<Packet>) {
        return tag == Index ? Packet(std::in_place_index<Index>) : blankPacket<Index + 1>(tag);
    } else {
        return UnknownPacket{tag, {}};
    }
}

Result<Packet> decode(const RecordHeader& header, Reader& reader) {
    Packet packet = blankPacket(header.tag);
    if (!std::visit([&](auto& typed) { return reader.read(header.length, typed); }, packet))
        return fail("a record is damaged");
    if (const auto* geometry = std::get_if<GeometryPacket>(&packet)) {
        if (auto checked = validate(geometry->geometry); !checked) return fail(checked.error());
    }
    return packet;
}

}  // namespace

RecordHeader RecordHeader::read(const char* bytes) {
    RecordHeader header;
    std::memcpy(&header.tag, bytes, sizeof header.tag);
    std::memcpy(&header.length, bytes + sizeof header.tag, sizeof header.length);
    return header;
}

void appendRecord(std::string& bytes, const Packet& packet) {
    encode(packet, Writer(bytes));
}

void writeRecord(const Packet& packet, const std::function<void(std::string_view)>& sink) {
    std::string bytes;
    Writer::Loans loans;
    encode(packet, Writer(bytes, &loans));
    size_t done = 0;
    for (const auto& [place, array] : loans) {
        sink(std::string_view(bytes).substr(done, place - done));
        sink(array);
        done = place;
    }
    sink(std::string_view(bytes).substr(done));
}

Result<> decodeRecords(std::string_view records, const std::function<Result<>(Packet)>& use) {
    Result<> result;
    Reader reader(records);
    const bool isWhole = reader.forEachRecord(records.size(), [&](const RecordHeader& header) {
        return (result = decode(header, reader).and_then(use)).has_value();
    });
    return isWhole || !result ? result : fail("a record is damaged");
}

Result<Packet> decodeRecord(uint32_t tag, std::string_view payload) {
    Reader reader(payload);
    return decode({tag, payload.size()}, reader);
}

Result<Packet> decodeRecord(const RecordHeader& header, const ByteSource& read) {
    Reader reader(read);
    return decode(header, reader);
}

}  // namespace trammel
