// Reads what is said in words: names, properties, materials and links.
#include "core/base/ascii.h"
#include "plugins/step/structure/catalog.h"

namespace trammel::step {
namespace {

void addProperty(Properties& properties, std::string name, std::string value) {
    constexpr size_t kMostProperties = 1000;
    if (name.empty() || value.empty() || properties.size() >= kMostProperties) return;
    if (std::ranges::find(properties, name, &Property::name) == properties.end())
        properties.push_back({std::move(name), std::move(value)});
}

class ProductReader {
public:
    ProductReader(Source& source, ProductIndex& index) : source_(source), file_(source.file), index_(index) {}

    std::vector<Product> run() {
        for (const Type type : {Type::ProductDefinition, Type::ProductDefinitionWithAssociatedDocuments})
            source_.forEach(type, [&](const Entity& definition) { readDefinition(definition); });
        source_.forEach(Type::PropertyDefinitionRepresentation, [&](const Entity& entity) { readProperty(entity); });
        readMaterials();
        readLinks();
        return std::move(products_);
    }

private:
    // Also that of a product definition's shape.
    Product* productOf(Id id) {
        if (file_.typeOf(id) == Type::ProductDefinitionShape) id = file_[id].skip(2).reference();
        const auto found = index_.find(id);
        return found != index_.end() ? &products_[found->second] : nullptr;
    }

    void readDefinition(Entity definition) {
        index_[definition.id()] = products_.size();
        Product& product = products_.emplace_back();
        Entity formation = file_[definition.skip(2).reference()];
        std::string revision = source_.text(formation);
        Entity entity = file_[formation.skip().reference()];
        std::string number = source_.text(entity);
        product.name = source_.text(entity);
        if (product.name.empty()) product.name = number;
        std::string description = source_.text(entity);
        addProperty(product.properties, "Part number", std::move(number));
        addProperty(product.properties, "Revision", std::move(revision));
        if (description != product.name) addProperty(product.properties, "Description", std::move(description));
        if (definition.type != Type::ProductDefinitionWithAssociatedDocuments) return;
        for (const Id document : definition.skip().references()) link(product, document);
    }

    void readProperty(Entity entity) {
        Entity definition = file_[entity.reference()];
        if (definition.type != Type::PropertyDefinition) return;
        std::string name = source_.text(definition);
        const std::string purpose = lowerAscii(name) + ' ' + lowerAscii(definition.rawText());
        Product* product = productOf(definition.reference());
        if (product == nullptr || purpose.find("validation") != std::string::npos) return;
        Attributes representation = source_.representation(entity.reference());
        const std::string topic = purpose + ' ' + lowerAscii(representation.rawText());
        for (const Id id : representation.references()) {
            Entity item = file_[id];
            if (item.type == Type::DescriptiveRepresentationItem) {
                const std::string label = source_.text(item);
                const std::string value = source_.text(item);
                if (topic.find("material name") != std::string::npos) {
                    addProperty(product->properties, kMaterialProperty, label.empty() ? value : label);
                } else {
                    addProperty(product->properties, label.empty() ? name : label, value);
                }
            } else if (item.type == Type::MeasureRepresentationItem && topic.find("density") != std::string::npos) {
                addDensity(*product, item.skip());
            }
        }
    }

    // Some writers give densities a unit of the wrong dimension. No material has the value that then comes out.
    void addDensity(Product& product, Attributes measure) {
        constexpr double kLightest = 1e-4;
        constexpr double kHeaviest = 30;
        const double value = measure.number();
        const double density = 1000 * value * sizeOfUnit(file_, measure.reference());
        if (density > kLightest && density < kHeaviest)
            addProperty(product.properties, kDensityProperty, fmt::format("{:.6g} g/cm³", density));
    }

    void readMaterials() {
        source_.forEach(Type::MaterialDesignation, [&](Entity designation) {
            const std::string name = source_.text(designation);
            for (const Id id : designation.references()) {
                if (Product* product = productOf(id)) addProperty(product->properties, kMaterialProperty, name);
            }
        });
        source_.forEach(Type::MakeFromUsageOption, [&](Entity option) {
            Product* product = productOf(option.skip(3).reference());
            const Product* material = productOf(option.reference());
            if (product == nullptr || material == nullptr || product == material) return;
            addProperty(product->properties, kMaterialProperty, material->name);
            const auto density = std::ranges::find(material->properties, kDensityProperty, &Property::name);
            if (density != material->properties.end())
                addProperty(product->properties, kDensityProperty, density->value);
        });
    }

    void link(Product& product, Id document) {
        if (auto entity = file_.as(document, Type::DocumentFile); entity && product.link.empty()) {
            product.link = source_.text(*entity);
            linked_.emplace(document, &product - products_.data());
        }
    }

    void readLinks() {
        source_.forEach(Type::AppliedDocumentReference, [&](Entity reference) {
            const Id document = reference.reference();
            for (const Id id : reference.skip().references()) {
                if (Product* product = productOf(id)) link(*product, document);
            }
        });
        // This names the file, where the document's own name may be just a title.
        source_.forEach(Type::AppliedExternalIdentificationAssignment, [&](Entity assignment) {
            const std::string name = source_.text(assignment);
            for (const Id document : assignment.skip(2).references()) {
                for (auto [each, end] = linked_.equal_range(document); each != end && !name.empty(); ++each)
                    products_[each->second].link = name;
            }
        });
    }

    Source& source_;
    const ExchangeFile& file_;
    ProductIndex& index_;
    std::vector<Product> products_;
    std::unordered_multimap<Id, size_t> linked_;  // products by document
};

}  // namespace

std::vector<Product> readProducts(Source& source, ProductIndex& index) {
    return ProductReader(source, index).run();
}

Properties readHeader(Source& source) {
    Properties properties;
    const auto add = [&](const char* name, Attributes& attributes) {
        std::string joined;
        const auto append = [&] {
            const std::string text = source.text(attributes);
            joined += (joined.empty() || text.empty() ? "" : ", ") + text;
        };
        if (attributes.peek() == '(') {
            attributes.list(append);
        } else {
            append();
        }
        addProperty(properties, name, std::move(joined));
    };
    // A careless header is no damage to the model.
    try {
        if (auto schema = source.file.header(Type::FileSchema)) add("Schema", *schema);
        if (auto name = source.file.header(Type::FileName)) {
            name->skip();
            for (const char* each : {"Date", "Author", "Organization", "Exporter", "System"}) add(each, *name);
        }
    } catch (const Damage&) {
        return properties;
    }
    return properties;
}

}  // namespace trammel::step
