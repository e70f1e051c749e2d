#include "app/panels/facts.h"

#include <QCoreApplication>
#include <QLocale>
#include <glm/gtc/quaternion.hpp>

#include "app/document/qt_values.h"
#include "core/query/census.h"
#include "core/scene/pathname.h"

namespace trammel {
namespace {

constexpr int kDecimals = 4;
constexpr double kNegligible = 1e-9;

QString number(double value, int decimals = kDecimals) {
    QLocale locale;
    locale.setNumberOptions(QLocale::OmitGroupSeparator);
    const double unit = std::pow(10.0, decimals);
    return locale.toString(std::round(value * unit) / unit + 0.0, 'f', QLocale::FloatingPointShortest);
}

// A length too small for the usual decimals keeps its first digits, so that it never reads as 0.
QString size(double value, int digits, int leastDecimals = 0) {
    const int decimals = value > kNegligible ? digits - 1 - static_cast<int>(std::floor(std::log10(value))) : 0;
    return number(value, std::max(decimals, leastDecimals));
}

QString triple(const Vec3& v) {
    const QString separator = QLocale().decimalPoint() == "," ? "; " : ", ";
    return number(v.x) + separator + number(v.y) + separator + number(v.z);
}

class Facts {
    Q_DECLARE_TR_FUNCTIONS(Facts)

public:
    static QString length(double value) { return tr("%1 mm").arg(size(value, 3, kDecimals)); }
    static QString point(const Vec3& p) { return tr("%1 mm").arg(triple(p)); }
    static QString angle(double radians) { return tr("%1°").arg(number(glm::degrees(radians))); }

    static FactSection ofForm(const Form& form, bool isFace) {
        const Fact center{tr("Centre"), point(form.origin)};
        const Fact axis{tr("Axis"), triple(form.axis)};
        const Fact radius{tr("Radius"), length(form.radius)};
        const Fact diameter{tr("Diameter"), length(2 * form.radius)};
        switch (form.kind) {
            case FormKind::Plane:
                return {tr("Planar face"), {{tr("Normal"), triple(form.axis)}}};
            case FormKind::Cylinder:
                return {tr("Cylindrical face"), {radius, diameter, axis}};
            case FormKind::Cone:
                return {tr("Conical face"), {{tr("Included angle"), angle(2 * std::abs(form.second))}, axis}};
            case FormKind::Sphere:
                return {tr("Spherical face"), {radius, diameter, center}};
            case FormKind::Torus:
                return {
                    tr("Toroidal face"),
                    {{tr("Tube radius"), length(form.second)}, {tr("Ring radius"), length(form.radius)}, center, axis}};
            case FormKind::Line:
                return {tr("Straight edge"), {{tr("Direction"), triple(form.axis)}}};
            case FormKind::Circle:
                return {tr("Circular edge"), {radius, diameter, center, axis}};
            case FormKind::Ellipse:
                return {tr("Elliptical edge"),
                        {{tr("Major radius"), length(std::max(form.radius, form.second))},
                         {tr("Minor radius"), length(std::min(form.radius, form.second))},
                         center,
                         axis}};
            case FormKind::Freeform:
                return {isFace ? tr("Freeform face") : tr("Freeform edge"), {}};
            case FormKind::None:
                break;
        }
        return {isFace ? tr("Mesh face") : tr("Mesh edge"), {}};
    }

    static FactSection ofElement(const Item& item, Element element) {
        if (element.kind == ElementKind::Whole) return {};
        const Geometry& geometry = *item.geometry;
        if (element.kind == ElementKind::Vertex || element.kind == ElementKind::Point) {
            const Vec3 position = transformPoint(item.world, positionOf(geometry, element));
            return {element.kind == ElementKind::Vertex ? tr("Vertex") : tr("Point"),
                    {{tr("Position"), point(position)}}};
        }
        const auto describe = [&](const auto& part, bool isFace) {
            FactSection section = ofForm(transformForm(item.world, part.form), isFace);
            if (part.color.isSet()) section.facts.push_back({tr("Own colour"), toQColor(part.color).name()});
            if (part.source != 0) section.facts.push_back({tr("Number"), QString("#%1").arg(part.source)});
            return section;
        };
        return element.kind == ElementKind::Face ? describe(geometry.shell.faces[element.index], true)
                                                 : describe(geometry.lines.edges[element.index], false);
    }

    static void addPlacement(const Mat4& world, std::vector<Fact>& facts) {
        constexpr double kTolerance = 1e-6;
        facts.push_back({tr("Position"), point(Vec3(world[3]))});
        const double scale = uniformScale(world);
        const bool mirrored = determinant3(world) < 0;
        if (scale == 0 || mirrored) {
            for (int i = 0; i < 3; ++i) facts.push_back({tr("%1 axis").arg("XYZ"[i]), triple(Vec3(world[i]))});
            if (mirrored) facts.push_back({tr("Mirrored"), tr("Yes")});
            return;
        }
        glm::dquat turn = glm::normalize(glm::quat_cast(Mat3(world) / scale));
        if (turn.w < 0) turn = -turn;
        const double sine = glm::length(Vec3(turn.x, turn.y, turn.z));
        if (sine > kTolerance)
            facts.push_back({tr("Rotation"), tr("%1 about %2")
                                                 .arg(angle(2 * std::atan2(sine, turn.w)),
                                                      triple(Vec3(turn.x, turn.y, turn.z) / sine))});
        if (std::abs(scale - 1) > kTolerance) facts.push_back({tr("Scale"), size(scale, 6)});
    }

    static FactSection ofOccurrence(const Document& document, uint32_t index) {
        const Snapshot& snapshot = *document.snapshot();
        const Item& item = snapshot[index];
        const std::array roles{tr("Assembly"), tr("Part"), tr("Body")};
        FactSection section{index == 0 ? tr("Model") : roles[static_cast<size_t>(item.role)], {}};
        if (index != 0) {
            section.facts.push_back({tr("Path"), toQString(pathnameOf(document.scene(), snapshot.pathOf(index)))});
            addPlacement(item.world, section.facts);
        }
        const Census census = takeCensus(document.scene(), snapshot, index);
        if (item.role == Role::Assembly)
            section.facts.push_back(
                {tr("Parts"), tr("%L1 placed, %L2 distinct").arg(census.instances).arg(census.parts)});
        section.facts.push_back({tr("Faces"), QLocale().toString(static_cast<qulonglong>(census.faces))});
        if (census.unmeshedFaces > 0) section.facts.push_back({tr("Not meshed"), tr("%L1").arg(census.unmeshedFaces)});
        section.facts.push_back({tr("Triangles"), QLocale().toString(static_cast<qulonglong>(census.triangles))});
        return section;
    }

    static FactSection ofProperties(const Document& document, uint32_t index) {
        FactSection section{index == 0 ? tr("File") : tr("Properties"), {}};
        const Scene& scene = document.scene();
        for (bool isBody = true; isBody;) {
            const Item& item = (*document.snapshot())[index];
            const Segment& step = scene[item.segment];
            Properties properties = scene.content(item.segment).properties;
            if (step.isInclude()) properties.insert(properties.end(), step.properties.begin(), step.properties.end());
            for (const Property& property : properties)
                section.facts.push_back({toQString(property.name), toQString(property.value)});
            isBody = item.role == Role::Body && item.depth > 1;
            index = item.parent;
        }
        return section;
    }

    static QString summary(const Document& document, const Item& item, Element element) {
        const FactSection section = ofElement(item, element);
        QStringList parts{toQString(document.scene().displayName(item.segment)), section.title};
        for (const Fact& fact : section.facts) {
            if (fact.label == tr("Radius")) parts.append(tr("R %1").arg(fact.value));
        }
        parts.removeAll(QString());
        return parts.join("  ·  ").replace('\n', ' ');
    }

    static QString ofSize(const Box& bounds) {
        constexpr int kDigits = 4;
        const Vec3 s = bounds.size();
        return tr("≈ %1 × %2 × %3 mm").arg(size(s.x, kDigits), size(s.y, kDigits), size(s.z, kDigits));
    }
};

}  // namespace

FactSection elementFacts(const Item& item, Element element) {
    return Facts::ofElement(item, element);
}

FactSection occurrenceFacts(const Document& document, uint32_t item) {
    return Facts::ofOccurrence(document, item);
}

FactSection propertyFacts(const Document& document, uint32_t item) {
    return Facts::ofProperties(document, item);
}

QString summarize(const Document& document, uint32_t item, Element element) {
    return Facts::summary(document, (*document.snapshot())[item], element);
}

QString describeSize(const Box& bounds) {
    return Facts::ofSize(bounds);
}

}  // namespace trammel
