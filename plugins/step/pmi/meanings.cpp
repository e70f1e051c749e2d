// Reads dimensions, geometric tolerances and datums as AP242 and AP214 state them.
#include <fmt/ranges.h>

#include "core/base/ascii.h"
#include "plugins/step/pmi/pmi.h"

namespace trammel::step {
namespace {

struct ToleranceKind {
    Type type;
    const char* name;
    const char* sign;
};

constexpr std::array kToleranceKinds = std::to_array<ToleranceKind>({
    {Type::AngularityTolerance, "Angularity", "∠"},
    {Type::CircularRunoutTolerance, "Circular runout", "↗"},
    {Type::CoaxialityTolerance, "Coaxiality", "◎"},
    {Type::ConcentricityTolerance, "Concentricity", "◎"},
    {Type::CylindricityTolerance, "Cylindricity", "⌭"},
    {Type::FlatnessTolerance, "Flatness", "⏥"},
    {Type::LineProfileTolerance, "Profile of a line", "⌒"},
    {Type::ParallelismTolerance, "Parallelism", "∥"},
    {Type::PerpendicularityTolerance, "Perpendicularity", "⟂"},
    {Type::PositionTolerance, "Position", "⌖"},
    {Type::RoundnessTolerance, "Roundness", "○"},
    {Type::StraightnessTolerance, "Straightness", "⏤"},
    {Type::SurfaceProfileTolerance, "Profile of a surface", "⌓"},
    {Type::SymmetryTolerance, "Symmetry", "⌯"},
    {Type::TotalRunoutTolerance, "Total runout", "⌰"},
});

// One without a sign of its own is spelled out.
std::string signOf(std::string_view modifier) {
    std::string words = lowerAscii(modifier);
    std::ranges::replace(words, '_', ' ');
    for (const auto& [start, sign] :
         {std::pair("maximum material", "Ⓜ"), {"least material", "Ⓛ"}, {"free state", "Ⓕ"}, {"tangent plane", "Ⓣ"}}) {
        if (words.starts_with(start)) return sign;
    }
    return " " + words;
}

std::string written(double value) {
    return fmt::format("{:.10g}", std::abs(value) < 1e-12 ? 0 : value);
}

class MeaningReader {
public:
    explicit MeaningReader(Source& source) : source_(source), file_(source.file) {
        source.forEach(Type::DimensionalCharacteristicRepresentation, [&](Entity link) {
            const Id dimension = link.reference();
            values_[dimension] = link.reference();
        });
        source.forEach(Type::PlusMinusTolerance, [&](Entity link) {
            const Id range = link.reference();
            ranges_[link.reference()] = range;
        });
        source.forEach(Type::ToleranceZone, [&](Entity zone) {
            const std::vector<Id> tolerances = zone.skip(4).references();
            const std::string form = lowerAscii(file_[zone.reference()].rawText());
            for (const Id tolerance : tolerances)
                zones_[tolerance] = form.starts_with("cylindrical") ? "⌀" : form.starts_with("spherical") ? "S⌀" : "";
        });
        source.forEach(Type::ShapeAspectRelationship, [&](Entity link) {
            const Id feature = link.skip(2).reference();
            if (const Id datum = link.reference(); file_.typeOf(datum) == Type::Datum)
                datums_[feature] = labelOf(datum, {});
        });
    }

    std::optional<Meaning> read(Id id) {
        using enum Type;
        const Type type = file_.typeOf(id);
        if (isAnyOf(type, DimensionalSize, DimensionalSizeWithPath, AngularSize, DimensionalLocation,
                    DimensionalLocationWithPath, DirectedDimensionalLocation, AngularLocation))
            return dimensionOf(file_[id]);
        if (isAnyOf(type, DatumTarget, PlacedDatumTargetFeature))
            return Meaning{"Datum target", datums_[id] + source_.text(file_[id].skip(4)), {}, {id}};
        if (datums_.contains(id) && (type == DatumFeature || (type == Complex && file_.as(id, DatumFeature))))
            return Meaning{"Datum", datums_[id], {}, {id}};
        const bool isTolerance = type == Complex && file_.as(id, GeometricTolerance);
        for (const ToleranceKind& kind : kToleranceKinds) {
            if (type == kind.type || (isTolerance && file_.as(id, kind.type))) return toleranceOf(file_[id], kind);
        }
        return std::nullopt;
    }

private:
    // With its name, if it is an item of a representation.
    std::pair<double, std::string> measureOf(Id id, bool isAngle) const {
        const Entity entity = file_[id];
        Attributes measure = entity.partOrWhole(Type::MeasureWithUnit);
        std::optional<Attributes> item = file_.as(id, Type::RepresentationItem);
        const std::string name = lowerAscii(entity.type == Type::MeasureRepresentationItem ? measure.rawText()
                                            : item                                         ? item->rawText()
                                                                                           : "");
        const double number = measure.number();
        const double value = number * sizeOfUnit(file_, measure.reference());
        // Files give a degree in radians to ten digits or fewer.
        return {!isAngle                                                           ? value
                : std::abs(glm::degrees(value) - number) < 1e-3 * std::abs(number) ? number
                                                                                   : glm::degrees(value),
                name};
    }

    std::string labelOf(Id id, Depth depth) {
        depth = depth.deeper(id);
        Entity entity = file_[id];
        if (entity.type == Type::Datum) return source_.text(entity.skip(4));
        if (entity.type == Type::DatumReference) return labelOf(entity.skip().reference(), depth);
        std::vector<std::string> parts;
        for (const Id part : entity.skip(4).contents().references) parts.push_back(labelOf(part, depth));
        std::string label = fmt::format("{}", fmt::join(parts, entity.type == Type::DatumSystem ? " | " : "-"));
        for (const std::string_view modifier :
             entity.peek() != ')' ? entity.contents().enumerations : std::vector<std::string_view>())
            label += signOf(modifier);
        return label;
    }

    void addRange(Id dimension, bool isAngle, Meaning& meaning) {
        if (!ranges_.contains(dimension)) return;
        Entity range = file_[ranges_[dimension]];
        if (range.type == Type::LimitsAndFits) {
            const std::string letter = source_.text(range);
            meaning.details.push_back({"Fit", letter + source_.text(range.skip())});
            meaning.value += " " + meaning.details.back().value;
            return;
        }
        const auto [lower, upper] =
            std::minmax({measureOf(range.reference(), isAngle).first, measureOf(range.reference(), isAngle).first});
        meaning.details.insert(meaning.details.end(),
                               {{"Lower tolerance", written(lower)}, {"Upper tolerance", written(upper)}});
        meaning.value += lower == -upper ? " ±" + written(upper)
                                         : fmt::format(" {}{} / {}{}", upper > 0 ? "+" : "", written(upper),
                                                       lower > 0 ? "+" : "", written(lower));
    }

    Meaning dimensionOf(Entity entity) {
        const Id id = entity.id();
        const bool isSize =
            isAnyOf(entity.type, Type::DimensionalSize, Type::DimensionalSizeWithPath, Type::AngularSize);
        const bool isAngle = isAnyOf(entity.type, Type::AngularSize, Type::AngularLocation);
        Meaning meaning;
        if (isSize) meaning.aspects = {entity.reference()};
        const std::string name = lowerAscii(source_.text(entity));
        if (!isSize) meaning.aspects = {entity.skip().reference(), entity.reference()};
        meaning.kind = isAngle                     ? "Angle"
                       : name.contains("diameter") ? "Diameter"
                       : name.contains("radius")   ? "Radius"
                       : isSize                    ? "Size"
                                                   : "Distance";
        std::map<std::string, std::string> numbers;
        std::vector<std::string> notes;
        for (const Id item :
             values_.contains(id) ? source_.representation(values_[id]).skip().references() : std::vector<Id>()) {
            if (file_.typeOf(item) == Type::DescriptiveRepresentationItem)
                notes.push_back(source_.text(file_[item].skip()));
            if (file_.typeOf(item) != Type::MeasureRepresentationItem && !file_.as(item, Type::MeasureWithUnit))
                continue;
            const auto [value, role] = measureOf(item, isAngle);
            numbers[role.starts_with("upper")   ? "Upper limit"
                    : role.starts_with("lower") ? "Lower limit"
                                                : "Nominal"] = written(value);
        }
        for (const auto& [role, number] : numbers) meaning.details.push_back({role, number});
        if (!notes.empty()) meaning.details.push_back({"Modifiers", fmt::format("{}", fmt::join(notes, ", "))});
        if (numbers.empty()) return meaning;
        const bool hasLimits = numbers.contains("Lower limit") && numbers.contains("Upper limit");
        meaning.value =
            fmt::format("{}{}{}{}", name.starts_with("spherical") ? "S" : "",
                        meaning.kind == "Diameter" ? "⌀"
                        : meaning.kind == "Radius" ? "R"
                                                   : "",
                        hasLimits ? numbers["Lower limit"] + " – " + numbers["Upper limit"] : numbers["Nominal"],
                        isAngle ? "°" : "");
        addRange(id, isAngle, meaning);
        if (std::ranges::contains(notes, "theoretical")) meaning.value = "[" + meaning.value + "]";
        if (std::ranges::contains(notes, "auxiliary")) meaning.value = "(" + meaning.value + ")";
        return meaning;
    }

    Meaning toleranceOf(const Entity& entity, const ToleranceKind& kind) {
        const bool isComplex = entity.type == Type::Complex;
        Attributes common = entity.partOrWhole(Type::GeometricTolerance);
        const Id magnitude = common.skip(2).reference();
        Meaning meaning{kind.name, {}, {}, {common.reference()}};
        const std::string size = magnitude != 0 ? written(measureOf(magnitude, false).first) : "";
        std::string modifiers;
        for (const Type type : {Type::GeometricToleranceWithModifiers, Type::ModifiedGeometricTolerance}) {
            std::optional<Attributes> part = isComplex ? entity.part(type) : std::nullopt;
            for (const std::string_view modifier :
                 part ? part->contents().enumerations : std::vector<std::string_view>())
                modifiers += signOf(modifier);
        }
        if (std::optional<Attributes> part =
                isComplex ? entity.part(Type::UnequallyDisposedGeometricTolerance) : std::nullopt)
            modifiers += "Ⓤ" + written(measureOf(part->reference(), false).first);
        std::optional<Attributes> references = isComplex ? entity.part(Type::GeometricToleranceWithDatumReference)
                                               : common.peek() == '(' ? std::optional(common)
                                                                      : std::nullopt;
        // AP214's are a set, each with its precedence.
        std::multimap<double, std::string> labels;
        for (const Id id : references ? references->references() : std::vector<Id>())
            labels.emplace(file_.typeOf(id) == Type::DatumReference ? file_[id].number() : 0, labelOf(id, {}));
        std::string datums;
        for (const auto& [precedence, label] : labels) datums += (datums.empty() ? "" : " | ") + label;
        meaning.details = {{"Tolerance", size}, {"Datums", datums}, {"Modifiers", modifiers}};
        std::erase_if(meaning.details, [](const Property& detail) { return detail.value.empty(); });
        meaning.value = fmt::format("{} | {}{}{}{}{}", kind.sign, zones_[entity.id()], size, modifiers,
                                    datums.empty() ? "" : " | ", datums);
        return meaning;
    }

    Source& source_;
    const ExchangeFile& file_;
    std::map<Id, Id> values_;
    std::map<Id, Id> ranges_;
    std::map<Id, std::string> zones_;
    std::map<Id, std::string> datums_;  // by feature or target
};

}  // namespace

std::map<Id, Meaning> readMeanings(Source& source, std::span<const Id> ids) {
    MeaningReader reader(source);
    std::map<Id, Meaning> meanings;
    for (const Id id : ids) {
        source.tolerate([&] {
            if (std::optional<Meaning> meaning = reader.read(id)) meanings[id] = std::move(*meaning);
        });
    }
    return meanings;
}

}  // namespace trammel::step
