#include "plugins/step/structure/catalog.h"

#include <deque>
#include <map>
#include <unordered_set>

#include "plugins/step/mesh/tessellation.h"
#include "plugins/step/mesh/topology.h"
#include "plugins/step/mesh/wireframe.h"

namespace trammel::step {
namespace {

constexpr std::array kShapeTypes{Type::AdvancedBrepShapeRepresentation,
                                 Type::FacetedBrepShapeRepresentation,
                                 Type::ManifoldSurfaceShapeRepresentation,
                                 Type::TessellatedShapeRepresentation,
                                 Type::GeometricallyBoundedSurfaceShapeRepresentation,
                                 Type::GeometricallyBoundedWireframeShapeRepresentation,
                                 Type::EdgeBasedWireframeShapeRepresentation,
                                 Type::ShapeRepresentation};

class CatalogReader {
public:
    explicit CatalogReader(Source& source)
        : source_(source), file_(source.file), products_(readProducts(source, index_)) {}

    std::vector<Product> run() {
        readShapes();
        for (size_t p = 0; p < products_.size(); ++p) readContent(p);
        readOccurrences();
        const auto hasShape = [](const Product& product) { return !product.bodies.empty() || !product.link.empty(); };
        if (file_.isCutShort() || !source_.damage.empty() || std::ranges::none_of(products_, hasShape)) rescue();
        for (const Product& product : products_) {
            for (const Usage& usage : product.usages) products_[usage.product].isUsed = true;
        }
        return std::move(products_);
    }

private:
    std::optional<size_t> productOf(Id definition) const {
        const auto found = index_.find(definition);
        return found != index_.end() ? std::optional(found->second) : std::nullopt;
    }

    // What a product definition shape, or a property, is about.
    Id subjectOf(Id shape) const {
        Entity entity = file_[shape];
        return isAnyOf(entity.type, Type::ProductDefinitionShape, Type::PropertyDefinition) ? entity.skip(2).reference()
                                                                                            : 0;
    }

    void readShapes() {
        source_.forEach(Type::ShapeDefinitionRepresentation, [&](Entity entity) {
            const Id shape = entity.reference();
            const Id subject = subjectOf(shape);
            const Id representation = entity.reference();
            if (const auto product = productOf(subject)) {
                if (file_.typeOf(shape) != Type::ProductDefinitionShape) return;
                shapes_[*product].push_back(representation);
                owners_.emplace(representation, *product);
            } else if (file_.typeOf(subject) == Type::ShapeAspect) {
                if (const auto whole = productOf(subjectOf(file_[subject].skip(2).reference())))
                    aspects_[*whole].push_back(representation);
            } else {
                aliases_[subject].push_back(representation);
            }
        });
        source_.forEach(Type::ShapeRepresentationRelationship, [&](Entity entity) {
            const Id first = entity.skip(2).reference();
            const Id second = entity.reference();
            related_[first].push_back(second);
            related_[second].push_back(first);
        });
    }

    size_t productOfRepresentation(Id representation) {
        const auto [owner, isNew] = owners_.try_emplace(representation, products_.size());
        if (isNew) {
            shapes_[products_.size()] = {representation};
            products_.emplace_back();
            source_.tolerate([&] {
                Attributes attributes = source_.representation(representation);
                products_.back().name = source_.text(attributes);
            });
        }
        return owner->second;
    }

    // Takes the bodies and mapped items of the product's representations, and of those that are tied to them.
    void readContent(size_t product) {
        std::vector<Id> representations = shapes_[product];
        std::unordered_set<Id> seen(representations.begin(), representations.end());
        for (size_t i = 0; i < representations.size(); ++i) {
            const Id representation = representations[i];
            source_.tolerate([&] { readItems(product, representation, seen); });
            for (const Id other : related_[representation]) {
                if (!owners_.contains(other) && seen.insert(other).second) representations.push_back(other);
            }
        }
        for (const Id representation : representations) partOf_.emplace(representation, product);
        if (products_[product].bodies.empty() && products_[product].usages.empty()) {
            for (const Id aspect : aspects_[product]) source_.tolerate([&] { readItems(product, aspect, seen); });
        }
        // Triangles beside exact shapes are a second picture of the same thing.
        std::vector<Body>& bodies = products_[product].bodies;
        std::unordered_set<Id> exact;
        for (const Body& body : bodies) {
            if (body.kind == Body::Kind::Brep) exact.insert(body.representation);
        }
        std::erase_if(bodies, [&](const Body& body) {
            return body.kind == Body::Kind::Tessellation && !exact.empty() && !exact.contains(body.representation);
        });
    }

    void readItems(size_t product, Id representation, std::unordered_set<Id>& seen) {
        Attributes attributes = source_.representation(representation);
        const std::vector<Id> items = attributes.skip().references();
        const Id context = attributes.reference();
        Body faces{Body::Kind::Brep, {}, representation, context};
        Body curves{Body::Kind::Wireframe, {}, representation, context};
        for (const Id item : items) {
            const Type type = file_.typeOf(item);
            if (!seen.insert(item).second) continue;
            if (isFace(type)) {
                faces.items.push_back(item);
            } else if (isWireframe(type)) {
                curves.items.push_back(item);
            } else if (isBrep(type) || isTessellated(type)) {
                products_[product].bodies.push_back(
                    {isBrep(type) ? Body::Kind::Brep : Body::Kind::Tessellation, {item}, representation, context});
            } else {
                source_.tolerate([&] { readMapped(product, file_[item], context); });
            }
        }
        for (Body* body : {&faces, &curves}) {
            if (!body->items.empty()) products_[product].bodies.push_back(std::move(*body));
        }
    }

    void readMapped(size_t product, Entity item, Id context) {
        if (item.type != Type::MappedItem) return;
        std::string name = source_.text(item);
        Entity map = file_[item.reference()];
        const Id origin = map.reference();
        const Id representation = map.reference();
        const Mat4 placement = source_.spaceOf(context).placement(item.reference()) *
                               glm::inverse(source_.spaceOf(source_.contextOf(representation)).placement(origin));
        const size_t child = productOfRepresentation(representation);
        mapped_[{product, child}].push_back(products_[product].usages.size());
        products_[product].usages.push_back({child, std::move(name), placement, {item.id()}});
    }

    bool belongsTo(Id representation, size_t product) const {
        const auto found = partOf_.find(representation);
        return found != partOf_.end() && found->second == product;
    }

    // The child's representation should come first and its own placement with it, but writers swap either pair.
    Mat4 placementOf(Id relationship, size_t parent, size_t child) {
        const Entity entity = file_[relationship];
        if (entity.type == Type::ShapeRepresentationRelationship) return Mat4(1);
        const bool isComplex = entity.type == Type::Complex;
        Attributes sides = entity.partOrWhole(Type::RepresentationRelationship);
        Id inner = sides.skip(2).reference();
        Id outer = sides.reference();
        std::optional<Attributes> with =
            isComplex ? entity.part(Type::RepresentationRelationshipWithTransformation) : sides;
        if (!with) return Mat4(1);
        const bool swapped = !belongsTo(inner, child) && (belongsTo(inner, parent) || belongsTo(outer, child));
        if (swapped) std::swap(inner, outer);
        const Space innerSpace = source_.spaceOf(source_.contextOf(inner));
        const Space outerSpace = source_.spaceOf(source_.contextOf(outer));
        Entity transformation = file_[with->reference()];
        if (transformation.type != Type::ItemDefinedTransformation)
            return swapped ? glm::inverse(innerSpace.placement(transformation.id()))
                           : outerSpace.placement(transformation.id());
        Id origin = transformation.skip(2).reference();
        Id target = transformation.reference();
        if (swapped) std::swap(origin, target);
        if (holds(inner, target) && !holds(inner, origin) && holds(outer, origin)) std::swap(origin, target);
        return outerSpace.placement(target) * glm::inverse(innerSpace.placement(origin));
    }

    bool holds(Id representation, Id item) {
        const auto [entry, isNew] = items_.try_emplace(representation);
        if (isNew) {
            entry->second = source_.representation(representation).skip().references();
            std::ranges::sort(entry->second);
        }
        return std::ranges::binary_search(entry->second, item);
    }

    void readOccurrences() {
        std::unordered_map<Id, Id> relationships;
        source_.forEach(Type::ContextDependentShapeRepresentation, [&](Entity entity) {
            const Id relationship = entity.reference();
            relationships.emplace(subjectOf(entity.reference()), relationship);
        });
        source_.forEach(Type::NextAssemblyUsageOccurrence, [&](Entity entity) {
            std::string name = source_.text(entity.skip());
            const auto parent = productOf(file_[entity.skip().reference()].id());
            const auto child = productOf(file_[entity.reference()].id());
            if (!parent || !child) return;
            Usage usage{*child, std::move(name), Mat4(1), aliases_[entity.id()]};
            const auto relationship = relationships.find(entity.id());
            if (relationship != relationships.end()) {
                usage.placement = placementOf(relationship->second, *parent, *child);
                usage.aliases.push_back(relationship->second);
            }
            // A mapped item for the same pair is this very occurrence.
            std::vector<Usage>& usages = products_[*parent].usages;
            std::deque<size_t>* twins = mapped_.contains({*parent, *child}) ? &mapped_[{*parent, *child}] : nullptr;
            if (twins == nullptr || twins->empty()) return usages.push_back(std::move(usage));
            Usage& twin = usages[twins->front()];
            twins->pop_front();
            if (relationship == relationships.end()) usage.placement = twin.placement;
            usage.aliases.push_back(twin.aliases[0]);
            twin = std::move(usage);
        });
    }

    // Finds the shapes that nothing leads to: whole representations, then solids, and in a cut file loose faces.
    void rescue() {
        const size_t first = products_.size();
        size_t read = first;
        for (const Type type : kShapeTypes) {
            for (const Id representation : file_.all(type)) {
                if (!partOf_.contains(representation)) productOfRepresentation(representation);
                for (; read < products_.size(); ++read) readContent(read);
            }
        }
        std::unordered_set<Id> taken;
        Id context = 0;
        for (size_t p = 0; p < products_.size(); ++p) {
            std::erase_if(products_[p].bodies,
                          [&](const Body& body) { return !taken.insert(body.items[0]).second && p >= first; });
            if (!products_[p].bodies.empty()) context = products_[p].bodies[0].context;
        }
        const std::vector<Id> everything = file_.everyId();
        for (size_t i = 0; i < everything.size() && context == 0; ++i) {
            if (file_.typeOf(everything[i]) == Type::Complex && !unitsOf(file_, everything[i]).assumed)
                context = everything[i];
        }
        Product strays;
        for (const Type type :
             {Type::ManifoldSolidBrep, Type::BrepWithVoids, Type::FacetedBrep, Type::ShellBasedSurfaceModel}) {
            for (const Id solid : file_.all(type)) {
                if (taken.insert(solid).second) strays.bodies.push_back({Body::Kind::Brep, {solid}, 0, context});
            }
        }
        if (file_.isCutShort()) addLooseFaces(everything, taken, context, strays);
        if (!strays.bodies.empty()) products_.push_back(std::move(strays));
    }

    void addLooseFaces(std::span<const Id> everything, const std::unordered_set<Id>& bodies, Id context,
                       Product& strays) {
        std::unordered_set<Id> taken;
        for (const Id body : bodies) {
            if (isBrep(file_.typeOf(body)))
                source_.tolerate([&] {
                    for (const auto& [shell, reversed] : shellsOf(file_, body)) {
                        for (const Id face : facesOf(file_, shell)) taken.insert(face);
                    }
                });
        }
        Body loose{Body::Kind::Brep, {}, 0, context};
        std::ranges::copy_if(everything, std::back_inserter(loose.items),
                             [&](Id id) { return file_.typeOf(id) == Type::AdvancedFace && !taken.contains(id); });
        if (!loose.items.empty()) strays.bodies.push_back(std::move(loose));
    }

    Source& source_;
    const ExchangeFile& file_;
    ProductIndex index_;
    std::vector<Product> products_;
    std::unordered_map<size_t, std::vector<Id>> shapes_;   // a product's own representations
    std::unordered_map<size_t, std::vector<Id>> aspects_;  // and those of its features
    std::unordered_map<Id, size_t> owners_;                // of own representations
    std::unordered_map<Id, size_t> partOf_;                // of those and the ones tied to them
    std::unordered_map<Id, std::vector<Id>> related_;
    std::unordered_map<Id, std::vector<Id>> aliases_;                 // representations of an occurrence
    std::unordered_map<Id, std::vector<Id>> items_;                   // of representations, sorted
    std::map<std::pair<size_t, size_t>, std::deque<size_t>> mapped_;  // usages by parent and child
};

}  // namespace

std::vector<Product> readCatalog(Source& source) {
    return CatalogReader(source).run();
}

}  // namespace trammel::step
