#include "plugins/step/structure/model.h"

#include <fmt/ranges.h>

#include "core/base/ascii.h"
#include "core/packet/assembler.h"
#include "core/system/link_finder.h"
#include "core/system/text_encoding.h"
#include "plugins/step/exchange/container.h"
#include "plugins/step/pmi/pmi.h"

namespace trammel::step {
namespace {

// Ends the reading; the message is the cause.
class Refusal : public std::runtime_error {
public:
    using runtime_error::runtime_error;
};

// Many writers fill an occurrence's name with a counter or a stock phrase. Empty leaves the product's name to show.
std::string occurrenceName(const std::string& given, const std::string& product) {
    const std::string lower = lowerAscii(given);
    if (lower.find_first_not_of("0123456789 ") == std::string::npos || given == product || lower.starts_with("=>") ||
        lower.starts_with("nauo") || lower.starts_with("next assembly") || lower == "none")
        return {};
    return given.find(product) != std::string::npos ? given : fmt::format("{} ({})", product, given);
}

class ModelReader {
public:
    explicit ModelReader(const ImportRequest& request) : request_(request) {}

    Result<Model> run(bool withPmi) {
        const Result<FileState*> main = open(request_.file);
        if (!main) return fail(main.error());
        model_.properties = readHeader((*main)->file->source);
        for (const SegmentNumber root : rootsOf(**main, 0)) add({.target = root});
        for (const auto& file : model_.files) {
            paintOccurrences(files_.at(file->source.path));
            if (withPmi) addPmi(files_.at(file->source.path));
            warnOfFlaws(*file);
        }
        if (assumedUnits_) model_.warnings.emplace_back("The file gives no length unit, so millimetres are assumed.");
        if (std::ranges::any_of(model_.files, [](const auto& file) { return file->source.decoder.hasGuessed(); }))
            model_.warnings.emplace_back(kEncodingWarning);
        return std::move(model_);
    }

private:
    static constexpr SegmentNumber kUnderway = kModelSegment;

    struct Include {
        SegmentNumber parent;
        SegmentNumber self;
    };

    struct FileState {
        ModelFile* file = nullptr;
        std::vector<SegmentNumber> segments;       // by product
        std::unordered_map<Id, Include> includes;  // by alias
    };

    SegmentNumber add(SegmentPacket segment) {
        model_.segments.push_back(std::move(segment));
        return static_cast<SegmentNumber>(model_.segments.size() - 1) + kFirstSegment;
    }

    SegmentPacket& segment(SegmentNumber number) { return model_.segments[number - kFirstSegment]; }

    Result<FileState*> open(const std::filesystem::path& path) {
        if (const auto found = files_.find(path); found != files_.end()) return &found->second;
        if (files_.size() > kMaxLinkedFiles) throw Refusal(fmt::format("it links more than {} files", kMaxLinkedFiles));
        return openExchangeFile(path).transform([&](ExchangeFile exchange) {
            // NOLINTNEXTLINE(modernize-make-unique): Clang 15 cannot make an aggregate that way
            ModelFile* file =
                model_.files.emplace_back(new ModelFile{{path, std::move(exchange), TextDecoder(request_.encoding)}})
                    .get();
            return &(files_[path] = {file, std::vector(file->products.size(), kNoSegment)});
        });
    }

    // Products that nothing uses and that hold nothing stand for materials, documents and the like.
    std::vector<SegmentNumber> rootsOf(FileState& state, size_t depth) {
        const std::vector<Product>& products = state.file->products;
        std::vector<SegmentNumber> roots;
        for (size_t p = 0; p < products.size(); ++p) {
            const Product& product = products[p];
            if (!product.isUsed && (!product.bodies.empty() || !product.usages.empty() || !product.link.empty()))
                roots.push_back(segmentOf(state, p, depth));
        }
        // Whatever has not been reached by now is in a cycle or below one, which this finds.
        for (size_t p = 0; p < products.size(); ++p) {
            if (products[p].isUsed) segmentOf(state, p, depth);
        }
        return roots;
    }

    std::vector<SegmentNumber> follow(const Source& source, const std::string& link, size_t depth) {
        const std::filesystem::path path = links_.find(source.path.parent_path(), link);
        if (path == source.path) return {};
        model_.dependencies.push_back(path);
        const Result<FileState*> linked = open(path);
        if (linked) return rootsOf(**linked, depth + 1);
        model_.warnings.push_back(fmt::format("The linked file {} is left out: {}.", link, linked.error().message));
        return {};
    }

    // A segment's targets are emitted before it.
    SegmentNumber segmentOf(FileState& state, size_t index, size_t depth) {
        const Product& product = state.file->products[index];
        SegmentNumber& number = state.segments[index];
        if (number == kUnderway) throw Refusal(fmt::format("its assembly “{}” contains itself", product.name));
        if (number != kNoSegment) return number;
        if (depth > kMaxNesting) throw Refusal(fmt::format("its assemblies are nested more than {} deep", kMaxNesting));
        number = kUnderway;
        std::vector<SegmentNumber> linked;
        if (product.bodies.empty() && product.usages.empty() && !product.link.empty())
            linked = follow(state.file->source, product.link, depth);
        if (linked.size() == 1) return number = linked[0];
        for (const Usage& usage : product.usages) segmentOf(state, usage.product, depth + 1);

        number = add({.parent = kLibrarySegment,
                      .role = product.usages.empty() && linked.empty() ? Role::Part : Role::Assembly,
                      .name = product.name.empty() ? state.file->source.path.stem().string() : product.name,
                      .properties = product.properties});
        addBodies(*state.file, product, number);
        for (const SegmentNumber root : linked) add({.parent = number, .target = root});
        for (const Usage& usage : product.usages) {
            const SegmentNumber target = state.segments[usage.product];
            SegmentPacket include{.parent = number,
                                  .target = target,
                                  .name = occurrenceName(usage.name, segment(target).name),
                                  .transform = usage.placement};
            for (const Id alias : usage.aliases) {
                include.attributes.setColor(state.file->styles.colorOf(alias));
                if (state.file->styles.isHidden(alias)) include.attributes.set(Attribute::Visible, false);
            }
            const SegmentNumber self = add(std::move(include));
            for (const Id alias : usage.aliases) state.includes.emplace(alias, Include{number, self});
        }
        return number;
    }

    static void applyStyles(const Styles& styles, const Body& body, SegmentPacket& segment) {
        const Id item = body.items[0];
        const auto use = body.kind == Body::Kind::Wireframe ? Styles::Use::Curve : Styles::Use::Surface;
        const Color own = body.items.size() == 1 ? styles.colorOf(item, use) : kNoColor;
        segment.attributes.setColor(own.isSet() ? own : styles.colorOf(body.representation, use));
        const auto isHidden = [&](Id id) { return styles.isHidden(id); };
        if (isHidden(body.representation) || std::ranges::all_of(body.items, isHidden))
            segment.attributes.set(Attribute::Visible, false);
        NameSet layers = styles.layersOf(item);
        if (layers.empty()) layers = styles.layersOf(body.representation);
        layers.erase("");
        if (layers.empty()) return;
        segment.properties.push_back({"Layer", fmt::format("{}", fmt::join(layers, ", "))});
        segment.attributes.set(Attribute::Names, joinNames(layers));
    }

    static std::string nameOf(Source& source, const Body& body, size_t ordinal) {
        std::string name;
        if (body.items.size() == 1)
            source.tolerate([&] {
                Entity item = source.file[body.items[0]];
                name = source.text(item);
            });
        if (!name.empty() && lowerAscii(name) != "none") return name;
        return body.kind == Body::Kind::Wireframe ? "Curves" : fmt::format("Body {}", ordinal);
    }

    // A part of one body is one segment.
    void addBodies(ModelFile& file, const Product& product, SegmentNumber owner) {
        if (product.bodies.empty()) return;
        model_.parts.push_back(
            {static_cast<uint32_t>(model_.bodies.size()), static_cast<uint32_t>(product.bodies.size())});
        size_t ordinal = 0;
        for (const Body& body : product.bodies) {
            const bool isAlone = product.bodies.size() == 1 && product.usages.empty();
            const SegmentNumber number =
                isAlone ? owner
                        : add({.parent = owner, .role = Role::Body, .name = nameOf(file.source, body, ++ordinal)});
            applyStyles(file.styles, body, segment(number));
            const Units units = file.source.spaceOf(body.context).units;
            assumedUnits_ = assumedUnits_ || units.assumed;
            model_.bodies.push_back({&file, &body, units, number});
        }
    }

    void paintOccurrences(const FileState& state) {
        for (const auto& [contexts, color] : state.file->styles.inContext()) {
            std::vector<Include> chain;
            for (const Id context : contexts) {
                if (const auto found = state.includes.find(context); found != state.includes.end())
                    chain.push_back(found->second);
            }
            // A target comes before what includes it, so this is from the outermost in.
            std::ranges::sort(chain, std::greater(), &Include::parent);
            const auto isBroken = [&](const Include& outer, const Include& inner) {
                return segment(outer.self).target != inner.parent;
            };
            if (chain.empty() || std::ranges::adjacent_find(chain, isBroken) != chain.end()) continue;
            if (chain.size() == 1) {
                segment(chain[0].self).attributes.setColor(color);
                continue;
            }
            OverridePacket& override = model_.overrides.emplace_back(OverridePacket{chain[0].parent});
            for (const Include& step : chain) override.path.push_back(step.self);
            override.attributes.setColor(color);
        }
    }

    // An annotation goes with the part that has its faces, or else with the product at the top.
    void addPmi(const FileState& state) {
        ModelFile& file = *state.file;
        std::map<Id, SegmentNumber> owners;
        Id context = 0;
        for (size_t p = 0; p < file.products.size(); ++p) {
            if (state.segments[p] < kFirstSegment) continue;
            if (!file.products[p].isUsed) owners.emplace(0, state.segments[p]);
            for (const Body& body : file.products[p].bodies) {
                owners.emplace(body.representation, state.segments[p]);
                context = body.context;
            }
        }
        if (!owners.contains(0)) return;
        Pmi pmi = readPmi(file.source, file.styles, context);
        if (&file == model_.files[0].get()) model_.views = std::move(pmi.views);
        std::map<SegmentNumber, SegmentNumber> groups;
        for (Annotation& annotation : pmi.annotations) {
            const SegmentNumber owner =
                owners[owners.contains(annotation.representation) ? annotation.representation : 0];
            if (!groups.contains(owner)) {
                SegmentPacket group{.parent = owner, .role = Role::Body, .name = "PMI"};
                for (const Attribute attribute : {Attribute::Lit, Attribute::Cuttable})
                    group.attributes.set(attribute, false);
                group.attributes.set(Attribute::Annotation, true);
                group.attributes.set(Attribute::Opacity, 1.0);
                group.attributes.set(Attribute::LineWidth, 0.7);
                groups[owner] = add(std::move(group));
            }
            SegmentPacket packet{.parent = groups[owner],
                                 .role = Role::Body,
                                 .name = annotation.name,
                                 .properties = std::move(annotation.properties)};
            if (annotation.color.isSet()) packet.attributes.set(Attribute::TextColor, annotation.color);
            packet.attributes.set(Attribute::Names, joinNames(annotation.names));
            model_.annotations.push_back({add(std::move(packet)), std::move(annotation.geometry)});
        }
    }

    void warnOfFlaws(const ModelFile& file) {
        const Source& source = file.source;
        const std::string name = source.path.filename().string();
        if (source.file.isCutShort())
            model_.warnings.push_back(fmt::format("{} is cut short. What came before the cut is shown.", name));
        if (const size_t strays = source.file.strayStatements(); strays > 0)
            model_.warnings.push_back(
                fmt::format("{} has entities that are malformed or numbered twice ({}).", name, strays));
        if (!source.damage.empty())
            model_.warnings.push_back(fmt::format(
                "{} is damaged, so parts, names or colours may be missing: {}{}.", name, source.damage[0],
                source.damage.size() > 1 ? fmt::format(", and there are {} more such faults", source.damage.size() - 1)
                                         : ""));
    }

    const ImportRequest& request_;
    Model model_;
    std::map<std::filesystem::path, FileState> files_;
    LinkFinder links_;
    bool assumedUnits_ = false;
};

}  // namespace

Result<Model> readModel(const ImportRequest& request, bool withPmi) {
    try {
        return ModelReader(request).run(withPmi);
    } catch (const Refusal& refusal) {
        return fail("{}", refusal.what());
    }
}

}  // namespace trammel::step
