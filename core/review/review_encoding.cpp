#include "core/review/review_encoding.h"

#include <glm/gtc/type_ptr.hpp>
#include <nlohmann/json.hpp>

#include "core/packet/encoding.h"

namespace trammel {
namespace {

using Json = nlohmann::json;

struct Unsound {};

// Each list of fields serves for writing and for reading. The names are part of the format.
template <class T, class Field>
void fields(T& v, const Field& field) {
    using Type = std::remove_const_t<T>;
    if constexpr (std::same_as<Type, Plane>) {
        field("origin", v.origin)("normal", v.normal);
    } else if constexpr (std::same_as<Type, Arrangement>) {
        field("moves", v.moves)("planes", v.section.planes)("box", v.section.isBox)("hatched", v.section.hatched);
        field("explosion", v.explosion.amount)("level", v.explosion.level)("trails", v.explosion.trails);
        field("directions", v.explosion.directions);
    } else if constexpr (std::same_as<Type, Camera>) {
        field("target", v.target)("axes", v.axes)("height", v.height)("viewport", v.viewport);
        field("projection", v.projection)("field_of_view", v.fieldOfView)("skew", v.skew);
        field("front", v.frontPlane)("back", v.backPlane);
    } else if constexpr (std::same_as<Type, Color>) {
        field("r", v.r)("g", v.g)("b", v.b);
    } else if constexpr (std::same_as<Type, Light>) {
        field("kind", v.kind)("color", v.color)("intensity", v.intensity)("position", v.position);
        field("direction", v.direction)("cone", v.cone)("softness", v.softness)("attenuation", v.attenuation);
        field("follows_camera", v.followsCamera);
    } else if constexpr (std::same_as<Type, Window>) {
        field("name", v.name)("outline", v.outline)("anchor", v.anchor)("shows", v.shows)("camera", v.camera);
        field("zoom", v.zoom)("exclusive", v.isExclusive)("opaque", v.isOpaque)("on_paper", v.isOnPaper);
        field("hidden", v.hiddenNames);
    } else if constexpr (std::same_as<Type, Layout>) {
        field("name", v.name)("shows", v.shows)("flat", v.isFlat)("paper", v.isPaper)("windows", v.windows);
    } else if constexpr (std::same_as<Type, NameFilter>) {
        field("include", v.included)("exclude", v.excluded);
    } else if constexpr (std::same_as<Type, NameFilters>) {
        for (const auto& [name, filter] : kNameFilters) field(std::string(name).c_str(), v.*filter);
    } else if constexpr (std::same_as<Type, Mark>) {
        field("path", v.path)("element", v.element.kind)("index", v.element.index)("on_cap", v.element.onCap);
        field("kind", v.kind)("at", v.at)("cap", v.cap);
    } else if constexpr (std::same_as<Type, PinnedMeasurement>) {
        field("marks", v.marks)("label", v.labelOffset);
    } else if constexpr (std::same_as<Type, NamedView>) {
        field("name", v.name)("camera", v.camera)("arrangement", v.arrangement)("overrides", v.overrides);
        field("filters", v.filters)("markup", v.markup);
    } else if constexpr (std::same_as<Type, Markup>) {
        field("kind", v.kind)("points", v.points);
    } else if constexpr (std::same_as<Type, Note>) {
        field("mark", v.mark)("label", v.labelOffset)("text", v.text);
    } else if constexpr (std::same_as<Type, Study>) {
        field("kind", v.kind)("first", v.first)("second", v.second)("limit", v.limit)("most", v.most);
        field("direction", v.direction)("indented", v.isIndented)("side_by_side", v.isSideBySide);
    } else {
        field("dimensions", v.review.dimensions)("views", v.review.views)("materials", v.review.materials);
        field("frame", v.review.frame)("upright", v.review.upright)("arrangement", v.arrangement);
        field("camera", v.camera)("style", v.style)("chord", v.chord)("filters", v.filters);
        field("lights", v.review.lights)("windows", v.review.windows)("layouts", v.review.layouts);
        field("notes", v.review.notes)("studies", v.review.studies);
    }
}

template <class T>
concept Scalar =
    std::is_arithmetic_v<T> || std::is_enum_v<T> || std::same_as<T, std::string> || std::same_as<T, NameSet>;

template <class T>
concept Numbers = requires { typename T::length_type; };

// These two travel as the scene encoding has them.
Json recordOf(const Packet& packet) {
    std::string bytes;
    appendRecord(bytes, packet);
    return Json::binary({bytes.begin() + RecordHeader::kSize, bytes.end()});
}

template <class Kind>
Kind packetOf(const Json& json) {
    const Json::binary_t& bytes = json.get_binary();
    Result<Packet> packet =
        decodeRecord(Packet(Kind()).index(), {reinterpret_cast<const char*>(bytes.data()), bytes.size()});
    if (!packet) throw Unsound();
    return std::get<Kind>(std::move(*packet));
}

struct Writer {
    Json& object;

    template <class T>
    const Writer& operator()(const char* name, const T& value) const {
        object[name] = write(value);
        return *this;
    }

    template <class T>
    static Json write(const T& value) {
        if constexpr (Scalar<T>) {
            return value;
        } else if constexpr (Numbers<T>) {
            return std::vector(glm::value_ptr(value), glm::value_ptr(value) + sizeof value / sizeof(double));
        } else {
            Json json;
            fields(value, Writer{json});
            return json;
        }
    }

    template <class T>
    static Json write(const std::optional<T>& value) {
        return value ? write(*value) : Json();
    }

    template <class T>
    static Json write(const std::vector<T>& values) {
        Json json = Json::array();
        for (const T& value : values) json.push_back(write(value));
        return json;
    }

    template <class T>
    static Json write(const std::map<Path, T>& values) {
        Json json = Json::array();
        for (const auto& [path, value] : values) json.push_back(Json::array({write(path), write(value)}));
        return json;
    }

    static Json write(const AttributeSet& attributes) { return recordOf(OverridePacket{.attributes = attributes}); }
    static Json write(const GeometryPtr& geometry) {
        return geometry ? recordOf(GeometryPacket{.geometry = *geometry}) : Json();
    }
};

struct Reader {
    const Json& object;

    template <class T>
    const Reader& operator()(const char* name, T& value) const {
        if (object.contains(name) && !object[name].is_null()) read(object[name], value);
        return *this;
    }

    template <class T>
    static void read(const Json& json, T& value) {
        if constexpr (Scalar<T>) {
            json.get_to(value);
        } else if constexpr (Numbers<T>) {
            for (size_t i = 0; i < sizeof value / sizeof(double); ++i) {
                if (!std::isfinite(json.at(i).get_to(glm::value_ptr(value)[i]))) throw Unsound();
            }
        } else {
            fields(value, Reader{json});
        }
    }

    template <class T>
    static void read(const Json& json, std::optional<T>& value) {
        read(json, value.emplace());
    }

    template <class T>
    static void read(const Json& json, std::vector<T>& values) {
        for (const Json& each : json) read(each, values.emplace_back());
    }

    template <class T>
    static void read(const Json& json, std::map<Path, T>& values) {
        for (const Json& each : json) read(each.at(1), values[each.at(0).get<Path>()]);
    }

    static void read(const Json& json, AttributeSet& attributes) {
        attributes = packetOf<OverridePacket>(json).attributes;
    }
    static void read(const Json& json, GeometryPtr& geometry) {
        geometry = share(packetOf<GeometryPacket>(json).geometry);
    }
};

bool isSound(const ReviewState& state) {
    const auto isUsable = [](const Camera& camera) { return camera.isSound(); };
    const auto isKnown = [](const Mark& mark) {
        return mark.element.kind <= ElementKind::Vertex && (mark.element.kind != ElementKind::Whole || mark.isWhole());
    };
    const auto isAskable = [](const Study& study) {
        return study.kind <= Study::Kind::Holes && std::isfinite(study.limit + study.most) &&
               study.direction != Vec3(0);
    };
    return std::ranges::all_of(state.review.notes, isKnown, &Note::mark) &&
           std::ranges::all_of(state.review.studies, isAskable) && (!state.camera || isUsable(*state.camera)) &&
           std::ranges::all_of(state.review.views, isUsable, &NamedView::camera) &&
           std::ranges::all_of(state.review.dimensions, [&](const PinnedMeasurement& pinned) {
               return std::ranges::all_of(pinned.marks, isKnown);
           });
}

}  // namespace

std::string encodeReview(const ReviewState& state) {
    std::string bytes;
    Json::to_msgpack(Writer::write(state), bytes);
    return bytes;
}

Result<ReviewState> decodeReview(std::string_view bytes) {
    const auto damaged = [] { return fail("its views and dimensions are damaged"); };
    try {
        ReviewState state;
        Reader::read(Json::from_msgpack(bytes), state);
        if (!isSound(state)) return damaged();
        return state;
    } catch (const Json::exception&) {
        return damaged();
    } catch (const Unsound&) {
        return damaged();
    }
}

}  // namespace trammel
