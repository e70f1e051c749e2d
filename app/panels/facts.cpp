#include "app/panels/facts.h"

#include <QCoreApplication>
#include <QLocale>
#include <glm/gtc/quaternion.hpp>

#include "app/document/qt_values.h"
#include "app/document/units.h"
#include "core/query/annotations.h"
#include "core/query/census.h"
#include "core/query/element_form.h"
#include "core/scene/pathname.h"

namespace trammel {
namespace {

// Of the assembled model, in the frame of reference.
Mat4 placementOf(const Document& document, const Item& item) {
    return glm::inverse(document.review().frame) * item.assembled();
}

QString triple(const Vec3& v) {
    return Units().text(Dimension::Direction, v);
}

class Facts {
    Q_DECLARE_TR_FUNCTIONS(Facts)

public:
    static QString length(double value) { return Units().length(value); }
    static QString point(const Vec3& p) { return Units().text(Dimension::Point, p); }
    static QString angle(double radians) { return Units().text(Dimension::Angle, {glm::degrees(radians), 0, 0}); }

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

    static FactSection ofElement(const Document& document, const Item& item, Element element) {
        if (element.kind == ElementKind::Whole) return {};
        const Geometry& geometry = *item.geometryOf(element);
        const Mat4 placement = placementOf(document, item);
        if (element.kind == ElementKind::Vertex || element.kind == ElementKind::Point) {
            const Vec3 position = transformPoint(placement, cornerOf(geometry, element).position);
            FactSection section{element.kind == ElementKind::Vertex ? tr("Vertex") : tr("Point"),
                                {{tr("Position"), (element.onCap && !cornerOf(geometry, element).exact ? "≈ " : "") +
                                                      point(position)}}};
            for (size_t i = 0; element.kind == ElementKind::Point && i < geometry.points.scalars.size(); ++i) {
                const Scalars& scalars = geometry.points.scalars[i];
                section.facts.push_back(
                    {toQString(scalars.name), QLocale().toString(scalars.values[element.index], 'g', 7)});
            }
            return section;
        }
        const auto describe = [&](const auto& part, bool isFace) {
            FactSection section = ofForm(transformForm(placement, part.form), isFace);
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
        if (std::abs(scale - 1) > kTolerance) facts.push_back({tr("Scale"), Units().size(scale, 6, 0)});
    }

    static void addContents(const Geometry& geometry, std::vector<Fact>& facts) {
        if (const auto lines = std::ranges::count_if(geometry.lines.edges, &Edge::isFree); lines > 0)
            facts.push_back({tr("Lines"), tr("%L1").arg(lines)});
        if (!geometry.points.positions.empty())
            facts.push_back({tr("Points"), tr("%L1").arg(geometry.points.positions.size())});
        if (geometry.texts.size() > 1) facts.push_back({tr("Texts"), tr("%L1").arg(geometry.texts.size())});
        if (geometry.texts.size() == 1) facts.push_back({tr("Text"), toQString(geometry.texts[0].characters)});
    }

    static FactSection ofOccurrence(const Document& document, uint32_t index) {
        const Snapshot& snapshot = *document.snapshot();
        const Item& item = snapshot[index];
        const std::array roles{tr("Assembly"), tr("Part"), tr("Body")};
        FactSection section{index == 0 ? tr("Model") : roles[static_cast<size_t>(item.role)], {}};
        if (index != 0) {
            section.facts.push_back({tr("Path"), toQString(pathnameOf(document.scene(), snapshot.pathOf(index)))});
            addPlacement(placementOf(document, item), section.facts);
            if (item.moved) section.facts.push_back({tr("Moved"), tr("Yes")});
        }
        const Census census = takeCensus(document.scene(), snapshot, index);
        if (item.role == Role::Assembly)
            section.facts.push_back(
                {tr("Parts"), tr("%L1 placed, %L2 distinct").arg(census.instances).arg(census.parts)});
        if (item.geometry) addContents(*item.geometry, section.facts);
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
        const FactSection section = ofElement(document, item, element);
        QStringList parts{toQString(document.scene().displayName(item.segment)), section.title};
        for (const Fact& fact : section.facts) {
            if (fact.label == tr("Radius")) parts.append(tr("R %1").arg(fact.value));
        }
        parts.removeAll(QString());
        return parts.join("  ·  ").replace('\n', ' ');
    }

    static QString ofSize(const Box& bounds) {
        constexpr int kDigits = 4;
        const Units units;
        const auto side = [&](int i) {
            return units.size(bounds.size()[i] > 1e-9 ? bounds.size()[i] / units.millimetres() : 0, kDigits, 0);
        };
        return tr("≈ %1 × %2 × %3 %4").arg(side(0), side(1), side(2), units.symbol());
    }
};

}  // namespace

FactSection elementFacts(const Document& document, const Item& item, Element element) {
    return Facts::ofElement(document, item, element);
}

FactSection occurrenceFacts(const Document& document, uint32_t item) {
    return Facts::ofOccurrence(document, item);
}

FactSection annotationFacts(const Document& document, const Target& face) {
    FactSection section{QCoreApplication::translate("Facts", "PMI"), {}};
    for (const uint32_t item : annotationsOfFace(document.scene(), *document.snapshot(), face)) {
        const Segment& segment = document.scene().content((*document.snapshot())[item].segment);
        const std::string_view value = propertyOf(segment, kValueProperty);
        section.facts.push_back(
            {toQString(propertyOf(segment, "Kind")), toQString(value.empty() ? segment.name : value)});
    }
    return section;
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
