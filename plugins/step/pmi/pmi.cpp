// Draws annotations from their polylines or triangles, and links them with their meanings, faces and views.
#include "plugins/step/pmi/pmi.h"

#include <fmt/ranges.h>

#include <ranges>

#include "core/shapes/drafting.h"
#include "plugins/step/mesh/tessellation.h"
#include "plugins/step/mesh/wireframe.h"

namespace trammel::step {
namespace {

constexpr const char* kAllPmi = "PMI";
constexpr size_t kMostPmiPoints = 20'000'000;

class PmiReader {
public:
    PmiReader(Source& source, const Styles& styles, Id context)
        : source_(source), file_(source.file), styles_(styles), space_(source.spaceOf(context)) {}

    Pmi run() {
        const std::vector<Id> ids = file_.everyId();
        meanings_ = readMeanings(source_, ids);
        readLinks();
        for (const Id id : ids) {
            if (file_.typeOf(id) == Type::DraughtingModel || file_.typeOf(id) == Type::Complex)
                source_.tolerate([&] { readViews(id); });
        }
        std::set<Id> unshown(std::from_range, std::views::keys(meanings_));
        for (const auto& [callout, subjects] : callouts_) {
            source_.tolerate([&] {
                Annotation annotation = drawn(callout);
                if (annotation.geometry.lines.edges.empty() && annotation.geometry.shell.faces.empty()) return;
                describe(subjects, annotation);
                for (const Id subject : subjects) unshown.erase(subject);
                pmi_.annotations.push_back(std::move(annotation));
            });
        }
        drawFromValues(unshown);
        return std::move(pmi_);
    }

private:
    void readLinks() {
        for (const Id callout : file_.all(Type::DraughtingCallout)) callouts_[callout];
        source_.forEach(Type::AnnotationPlane, [&](Entity plane) {
            for (const Id element : plane.skip(3).references()) callouts_[element];
        });
        for (const Type type :
             {Type::DraughtingModelItemAssociation, Type::DraughtingModelItemAssociationWithPlaceholder}) {
            source_.forEach(type, [&](Entity link) {
                const Id subject = link.skip(2).reference();
                for (const Id callout : link.skip().contents().references) {
                    if (callouts_.contains(callout)) callouts_[callout].insert(subject);
                }
            });
        }
        for (const Type type : {Type::GeometricItemSpecificUsage, Type::ItemIdentifiedRepresentationUsage}) {
            source_.forEach(type, [&](Entity usage) {
                const Id aspect = usage.skip(2).reference();
                const Id representation = usage.reference();
                for (const Id item : usage.contents().references) items_[aspect].emplace_back(item, representation);
            });
        }
        source_.forEach(Type::ShapeAspectRelationship, [&](Entity link) {
            const Id whole = link.skip(2).reference();
            pieces_[whole].push_back(link.reference());
        });
    }

    // The eye looks along the z axis of a camera's frame.
    void readViews(Id model) {
        if (!file_.as(model, Type::DraughtingModel)) return;
        const std::vector<Id> items = source_.representation(model).skip().references();
        for (const Id item : items) {
            if (!isAnyOf(file_.typeOf(item), Type::CameraModelD3, Type::CameraModelD3MultiClipping)) continue;
            Entity camera = file_[item];
            std::string name = source_.text(camera);
            std::ranges::replace(name, '\n', ' ');
            if (name.empty()) name = fmt::format("View {}", pmi_.views.size() + 1);
            const Frame frame = space_.frame(camera.reference());
            Entity volume = file_[camera.reference()];
            const double distance = volume.skip(2).number() * space_.units.length;
            Entity window = file_[volume.skip(5).reference()];
            // Its author's window may have been much wider than this one.
            const double width = window.skip().number();
            const double height = std::max(width, 1.2 * window.number()) * space_.units.length;
            const std::string layer = fmt::format("{}: {}", kAllPmi, name);
            pmi_.views.push_back(
                {name, frame.origin + frame.z * distance, {-frame.x, frame.y, -frame.z}, height, kAllPmi, layer});
            for (const Id shown : items) {
                views_[shown].insert(layer);
                for (const Id element : file_.typeOf(shown) == Type::AnnotationPlane ? file_[shown].skip(3).references()
                                                                                     : std::vector<Id>())
                    views_[element].insert(layer);
            }
        }
    }

    void addStrip(std::vector<Vec3> points, const Mat4& placement, Geometry& geometry) {
        for (Vec3& point : points) point = transformPoint(placement, point);
        if (points.size() > 1) shapes::addPath(geometry, points, {FormKind::Freeform});
    }

    void addItem(Id id, Mat4 placement, Depth depth, Geometry& geometry) {
        const Entity entity = file_[id];
        if (++spent_ > kMostPmiPoints) throw Damage(id, "is drawn too often");
        if (std::optional<Attributes> moved =
                entity.type == Type::Complex ? entity.part(Type::RepositionedTessellatedItem) : std::nullopt)
            placement *= space_.placement(moved->reference());
        if (std::optional<Attributes> set = file_.as(id, Type::TessellatedGeometricSet)) {
            for (const Id child : set->skip(entity.type == Type::Complex ? 0 : 1).references())
                addItem(child, placement, depth.deeper(id), geometry);
        } else if (entity.type == Type::AnnotationFillArea) {
            for (const Id boundary : Entity(entity).skip().references())
                addItem(boundary, placement, depth.deeper(id), geometry);
        } else if (entity.type == Type::TessellatedCurveSet) {
            for (std::vector<Vec3>& strip : readStrips(space_, entity)) {
                spent_ += strip.size();
                addStrip(std::move(strip), placement, geometry);
            }
        } else if (isTessellated(entity.type)) {
            Shell& shell = geometry.shell;
            for (const Vec3& corner : readCorners(space_, entity))
                shell.positions.emplace_back(transformPoint(placement, corner));
            while (3 * shell.triangles.size() < shell.positions.size())
                shell.triangles.push_back(Triangle(0, 1, 2) + 3 * static_cast<uint32_t>(shell.triangles.size()));
            shell.normals.resize(shell.positions.size(), {0, 0, 1});
            shell.faces = {{{0, static_cast<uint32_t>(shell.triangles.size())}}};
            spent_ += shell.positions.size();
        } else {
            Wireframe wireframe;
            readWireframe(space_, id, wireframe);
            const Geometry curves =
                meshWireframe(wireframe, {1e-3 * std::max(wireframe.bounds.diagonal(), 1e-3), kPi / 9});
            for (uint32_t edge = 0; edge < curves.lines.edges.size(); ++edge)
                addStrip({std::from_range, pointsOf(curves.lines, edge)}, placement * translation(curves.origin),
                         geometry);
            spent_ += curves.lines.points.size();
        }
    }

    // A callout holds occurrences, each of which styles an item. In AP203 an occurrence stands by itself.
    Annotation drawn(Id callout) {
        Entity entity = file_[callout];
        const std::optional<Attributes> contents = file_.as(callout, Type::DraughtingCallout);
        Attributes named = entity.partOrWhole(Type::RepresentationItem);
        Annotation annotation{.name = source_.text(named), .names = views_[callout]};
        annotation.names.insert(kAllPmi);
        for (const Id id : contents ? auto(*contents).skip(entity.type == Type::Complex ? 0 : 1).references()
                                    : std::vector{callout}) {
            const Entity occurrence = file_[id];
            if (occurrence.type == Type::AnnotationPlaceholderOccurrence) continue;
            Attributes styled = occurrence.partOrWhole(Type::StyledItem);
            for (const Id style : styled.skip(occurrence.type == Type::Complex ? 0 : 1).references())
                annotation.color = styles_.colorOfAssignment(file_[style], Styles::Use::Curve);
            addItem(styled.reference(), Mat4(1), {}, annotation.geometry);
        }
        // Black, white and greys were chosen for another background.
        const Color& c = annotation.color;
        if (std::max({c.r, c.g, c.b}) - std::min({c.r, c.g, c.b}) < 40) annotation.color = kNoColor;
        return annotation;
    }

    std::vector<std::pair<Id, Id>> itemsOf(const std::set<Id>& subjects) {
        std::vector<std::pair<Id, Id>> found;
        std::vector<Id> open(subjects.begin(), subjects.end());
        for (std::set<Id> seen; !open.empty();) {
            const Id id = open.back();
            open.pop_back();
            if (!seen.insert(id).second || file_.typeOf(id) == Type::Datum) continue;
            found.append_range(items_[id]);
            open.append_range(pieces_[id]);
            if (meanings_.contains(id)) open.append_range(meanings_[id].aspects);
        }
        return found;
    }

    // A callout may also name the datum feature that its tolerance is about, and that is not what it says.
    void describe(const std::set<Id>& subjects, Annotation& annotation) {
        std::vector<const Meaning*> meanings;
        for (const Id subject : subjects) {
            if (meanings_.contains(subject)) meanings.push_back(&meanings_[subject]);
        }
        const auto isDatum = [](const Meaning* meaning) { return meaning->kind == "Datum"; };
        if (!std::ranges::all_of(meanings, isDatum)) std::erase_if(meanings, isDatum);
        std::vector<std::string> values;
        for (const Meaning* meaning : meanings) {
            annotation.properties.push_back({"Kind", meaning->kind});
            annotation.properties.append_range(meaning->details);
            if (!meaning->value.empty()) values.push_back(meaning->value);
        }
        if (meanings.empty()) annotation.properties.push_back({"Kind", "Note"});
        if (!values.empty())
            annotation.properties.insert(annotation.properties.begin() + 1,
                                         {kValueProperty, fmt::format("{}", fmt::join(values, "; "))});
        std::set<Id> faces;
        for (const auto& [item, representation] : itemsOf(subjects)) {
            if (!isAnyOf(file_.typeOf(item), Type::AdvancedFace, Type::FaceSurface, Type::Face)) continue;
            faces.insert(item);
            annotation.representation = representation;
        }
        if (!faces.empty()) annotation.properties.push_back({kFacesProperty, fmt::format("{}", fmt::join(faces, " "))});
        if (annotation.name.empty()) annotation.name = annotation.properties[0].value;
    }

    // Some vertex of a face or an edge.
    std::optional<Vec3> pointOf(Id id) const {
        for (Depth depth; file_.typeOf(id) != Type::CartesianPoint; depth = depth.deeper(id)) {
            Entity entity = file_[id];
            const std::vector<Id> next = entity.skip(entity.type == Type::OrientedEdge ? 3 : 1).contents().references;
            if (next.empty()) return std::nullopt;
            id = next[0];
        }
        return isInReach(space_.point(id)) ? std::optional(space_.point(id)) : std::nullopt;
    }

    // Each gets a leader, away from the middle of them all.
    void drawFromValues(const std::set<Id>& subjects) {
        constexpr double kLetterPixels = 13;
        std::map<Id, Vec3> tips;
        Box box;
        for (const Id subject : subjects) {
            const std::vector<std::pair<Id, Id>> items = itemsOf({subject});
            source_.tolerate([&] {
                if (!meanings_[subject].value.empty())
                    box.add(tips[subject] = (items.empty() ? std::nullopt : pointOf(items[0].first)).value_or(Vec3(0)));
            });
        }
        const double reach = std::max(box.diagonal() / 6, 10.0);
        for (int count = 0; const auto& [subject, tip] : tips) {
            const Vec3 end =
                tip + (normalizedOr(tip - box.center(), Vec3(0, 0, 1)) + Vec3(0, 0, 0.3 * (count++ % 4))) * reach;
            Annotation& annotation =
                pmi_.annotations.emplace_back(Annotation{.geometry = {.origin = tip}, .names = {kAllPmi}});
            shapes::addPath(annotation.geometry, std::array{tip, end});
            annotation.geometry.texts.push_back(
                {meanings_[subject].value, end, {kLetterPixels, 0, 0}, {0, kLetterPixels, 0}, {0.5, -0.5}, 0, true});
            describe({subject}, annotation);
        }
    }

    Source& source_;
    const ExchangeFile& file_;
    const Styles& styles_;
    Space space_;
    std::map<Id, Meaning> meanings_;
    std::map<Id, std::set<Id>> callouts_;                 // with what they are about
    std::map<Id, std::vector<std::pair<Id, Id>>> items_;  // of an aspect, each with its representation
    std::map<Id, std::vector<Id>> pieces_;                // of an aspect
    std::map<Id, NameSet> views_;                         // that show a callout
    size_t spent_ = 0;
    Pmi pmi_;
};

}  // namespace

Pmi readPmi(Source& source, const Styles& styles, Id context) {
    const auto isThere = [&](Type type) { return !source.file.all(type).empty(); };
    const bool hasAny = std::ranges::any_of(
        std::array{Type::AnnotationPlane, Type::DraughtingCallout, Type::GeometricItemSpecificUsage}, isThere);
    return hasAny ? PmiReader(source, styles, context).run() : Pmi();
}

}  // namespace trammel::step
