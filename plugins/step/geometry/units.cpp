#include "plugins/step/geometry/units.h"

#include "core/base/ascii.h"

namespace trammel::step {
namespace {

double prefixFactor(const std::string& prefix) {
    static constexpr std::array<std::pair<std::string_view, double>, 10> kPrefixes{{{"giga", 1e9},
                                                                                    {"mega", 1e6},
                                                                                    {"kilo", 1e3},
                                                                                    {"hecto", 1e2},
                                                                                    {"deca", 1e1},
                                                                                    {"deci", 1e-1},
                                                                                    {"centi", 1e-2},
                                                                                    {"milli", 1e-3},
                                                                                    {"micro", 1e-6},
                                                                                    {"nano", 1e-9}}};
    for (const auto& [name, factor] : kPrefixes) {
        if (name == prefix) return factor;
    }
    return 1;
}

double sizeOf(const ExchangeFile& file, Id unit, Depth depth) {
    depth = depth.deeper(unit);
    const int inherited = file.typeOf(unit) == Type::Complex ? 0 : 1;
    if (auto si = file.as(unit, Type::SiUnit)) {
        const double prefix = prefixFactor(lowerAscii(si->skip(inherited).enumeration()));
        return lowerAscii(si->enumeration()) == "metre" ? 1000 * prefix : prefix;
    }
    if (auto converted = file.as(unit, Type::ConversionBasedUnit)) {
        Attributes measure = file[converted->skip(inherited + 1).reference()].partOrWhole(Type::MeasureWithUnit);
        const double factor = measure.number();
        return factor * sizeOf(file, measure.reference(), depth);
    }
    // Units of area, volume and density are subtypes of the derived unit, with no attributes of their own.
    constexpr size_t kMostFactors = 7;
    const std::vector<Id> factors = file.as(unit, Type::DerivedUnit).value_or(file[unit]).references();
    if (factors.size() > kMostFactors) throw Damage(unit, "is no unit");
    double size = 1;
    for (const Id id : factors) {
        Entity element = file[id];
        const double base = sizeOf(file, element.reference(), depth);
        size *= std::pow(base, element.number());
    }
    return size;
}

Vec3 coordinates(Entity entity) {
    Vec3 values(0);
    int axis = 0;
    entity.skip().list([&] {
        if (axis == 3) throw Damage(entity.id(), "has more than three coordinates");
        values[axis++] = entity.number();
    });
    return values;
}

}  // namespace

double sizeOfUnit(const ExchangeFile& file, Id unit) {
    constexpr double kWildest = 1e30;
    const double size = sizeOf(file, unit, {});
    if (size > 1 / kWildest && size < kWildest) return size;
    throw Damage(unit, "is no unit");
}

Units unitsOf(const ExchangeFile& file, Id context) {
    Units units;
    try {
        auto assigned = file.as(context, Type::GlobalUnitAssignedContext);
        if (!assigned) return units;
        for (const Id unit : assigned->skip(file.typeOf(context) == Type::Complex ? 0 : 2).references()) {
            if (file.as(unit, Type::LengthUnit)) {
                units.length = sizeOfUnit(file, unit);
                units.assumed = false;
            } else if (file.as(unit, Type::PlaneAngleUnit)) {
                units.angle = sizeOfUnit(file, unit);
            }
        }
    } catch (const Damage&) {
        return units;
    }
    return units;
}

Frame Frame::around(const Vec3& origin, const Vec3& z, const Vec3& x) {
    constexpr double kParallel = 1e-18;
    const Vec3 across = glm::cross(z, x);
    const Vec3 y = squaredLength(across) > kParallel ? glm::normalize(across) : perpendicular(z);
    return {origin, glm::cross(y, z), y, z};
}

Vec3 Space::point(Id id) const {
    const Entity entity = file[id];
    if (entity.type != Type::CartesianPoint) throw Damage(id, "is no point");
    return coordinates(entity) * units.length;
}

Vec3 Space::direction(Id id, const Vec3& fallback) const {
    return id == 0 ? fallback : normalizedOr(coordinates(file[id]), fallback);
}

Vec3 Space::vector(Id id) const {
    Entity entity = file[id];
    const Vec3 along = direction(entity.skip().reference(), {0, 0, 1});
    return along * (entity.number() * units.length);
}

Frame Space::frame(Id id) const {
    Entity entity = file[id];
    const Vec3 origin = point(entity.skip().reference());
    const Vec3 z = direction(entity.reference(), {0, 0, 1});
    if (entity.type == Type::Axis1Placement) return Frame::around(origin, z, perpendicular(z));
    if (entity.type != Type::Axis2Placement3d) throw Damage(id, "is no placement");
    return Frame::around(origin, z, direction(entity.reference(), std::abs(z.x) < 1 ? Vec3(1, 0, 0) : Vec3(0, 1, 0)));
}

Mat4 Space::placement(Id id) const {
    Entity entity = file[id];
    if (entity.type != Type::CartesianTransformationOperator3d) return frame(id).matrix();
    // Writers disagree on whether there are one, two or three names.
    for (int name = 0; name < 3 && (entity.peek() == '\'' || name == 2); ++name) {
        if (entity.peek() != '#') entity.skip();
    }
    const Vec3 x = direction(entity.reference(), {1, 0, 0});
    const Id second = entity.reference();
    const Vec3 origin = point(entity.reference());
    const double scale = entity.peek() == '$' ? (entity.skip(), 1.0) : entity.number();
    if (scale <= 0) throw Damage(id, "has no size");
    const Frame axes = Frame::around(origin, direction(entity.reference(), {0, 0, 1}), x);
    const double hand = glm::dot(direction(second, axes.y), axes.y) < 0 ? -1 : 1;
    return axes.matrix() * scaling(scale * Vec3(1, hand, 1));
}

}  // namespace trammel::step
