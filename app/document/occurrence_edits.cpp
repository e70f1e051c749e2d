#include "app/document/occurrence_edits.h"

#include <algorithm>

#include "core/scene/restructure.h"

namespace trammel {
namespace {

void put(Transaction& transaction, const Path& path, Attribute attribute, const Value& value) {
    std::ignore = transaction.apply(SetOverride{Scene::kModel, path, attribute, Setting{value}});
}

void clearWhere(Transaction& transaction, const Path& top, Attribute attribute,
                const std::function<bool(const Path&)>& condition) {
    std::vector<Path> paths;
    const auto& overrides = transaction.scene()[Scene::kModel].overrides;
    for (auto entry = overrides.lower_bound(top); entry != overrides.end() && startsWith(entry->first, top); ++entry) {
        if (entry->second.find(attribute) != nullptr && condition(entry->first)) paths.push_back(entry->first);
    }
    for (Path& path : paths)
        std::ignore = transaction.apply(SetOverride{Scene::kModel, std::move(path), attribute, std::nullopt});
}

void clearBelow(Transaction& transaction, std::span<const Path> paths, Attribute attribute) {
    for (const Path& path : paths) clearWhere(transaction, path, attribute, [](const Path&) { return true; });
}

}  // namespace

std::vector<Path> selectedPaths(const Document& document) {
    std::set<Path> paths;
    for (const Selected& selected : document.selection()) paths.insert(selected.path);
    return {paths.begin(), paths.end()};
}

std::vector<uint32_t> selectedParts(const Document& document) {
    std::set<uint32_t> parts;
    for (size_t i = 0; i < document.selection().size(); ++i) {
        const uint32_t item = document.selectedItems()[i];
        parts.insert(document.selection()[i].element.kind == ElementKind::Whole ? item
                                                                                : document.snapshot()->partOf(item));
    }
    return {parts.begin(), parts.end()};
}

Box boundsOfInterest(const Document& document) {
    Box box;
    for (const uint32_t item : selectedParts(document)) box.add(document.snapshot()->shownBounds(item));
    return box.empty() ? document.snapshot()->shownBounds() : box;
}

void resetPositions(Document& document, std::span<const uint32_t> items) {
    Arrangement arrangement = document.arrangement();
    for (const uint32_t item : items) {
        const Path path = document.snapshot()->pathOf(item);
        std::erase_if(arrangement.moves, [&](const auto& move) { return startsWith(move.first, path); });
    }
    document.arrange(Document::tr("Reset Position"), std::move(arrangement));
}

void selectTargets(Document& document, std::span<const Target> targets, bool adding) {
    Selection selection = adding ? document.selection() : Selection();
    std::set<std::pair<uint32_t, Element>> seen;
    for (size_t i = 0; i < selection.size(); ++i) seen.emplace(document.selectedItems()[i], selection[i].element);
    for (const Target& target : targets) {
        if (seen.emplace(target.item, target.element).second)
            selection.push_back({document.snapshot()->pathOf(target.item), target.element});
    }
    document.select(std::move(selection));
}

void setAttribute(Document& document, const QString& title, std::span<const Path> paths, Attribute attribute,
                  const std::optional<Value>& value) {
    document.edit(title, [&](Transaction& transaction) {
        clearBelow(transaction, paths, attribute);
        if (!value) return;
        for (const Path& path : paths) put(transaction, path, attribute, *value);
    });
}

void setVisible(Document& document, const QString& title, std::span<const Path> paths, bool visible) {
    if (!visible) return setAttribute(document, title, paths, Attribute::Visible, false);
    // What the file hides inside an assembly stays hidden, unless the user asks for just that.
    document.edit(title, [&](Transaction& transaction) {
        const uint64_t revision = document.scene().revision();
        clearBelow(transaction, paths, Attribute::Visible);
        const bool hadNoOverride = document.scene().revision() == revision;
        const Snapshot& items = *document.snapshot();
        for (const Path& path : paths) {
            if (hadNoOverride || !items[items.find(path)].look->flag(Attribute::Visible))
                put(transaction, path, Attribute::Visible, true);
        }
    });
}

void singleOut(Document& document, const QString& title, std::span<const Path> paths, Attribute flag, bool value) {
    document.edit(title, [&](Transaction& transaction) {
        clearWhere(transaction, {}, flag, [&](const Path& other) {
            return std::ranges::none_of(
                paths, [&](const Path& path) { return other.size() > path.size() && startsWith(other, path); });
        });
        put(transaction, {}, flag, !value);
        for (const Path& path : paths) put(transaction, path, flag, value);
    });
}

void resetAttributes(Document& document, const QString& title, std::span<const Path> paths,
                     std::span<const Attribute> attributes) {
    document.edit(title, [&](Transaction& transaction) {
        for (const Attribute attribute : attributes) clearBelow(transaction, paths, attribute);
    });
}

void setLayer(Document& document, std::span<const Path> paths, const std::string& name, bool isMember) {
    document.edit(Document::tr("Layer"), [&](Transaction& transaction) {
        for (const Path& path : paths) {
            const auto& overrides = document.scene()[Scene::kModel].overrides;
            const Setting* own = overrides.contains(path) ? overrides.at(path).find(Attribute::Names) : nullptr;
            NameSet names = splitNames(own != nullptr ? std::get<std::string>(own->value) : "");
            if (isMember ? names.insert(name).second : names.erase(name) > 0)
                put(transaction, path, Attribute::Names, joinNames(names));
        }
    });
}

Path fromRoot(const Path& path) {
    Path whole{Scene::kModel};
    whole.append_range(path);
    return whole;
}

Path fromModel(const Path& path) {
    return {path.begin() + 1, path.end()};
}

Result<> editTree(Document& document, const QString& title,
                  const std::function<Result<std::vector<Path>>(Transaction&)>& change) {
    Selection selection;
    Result<> result;
    document.edit(title, [&](Transaction& outer) {
        result = outer.nest([&](Transaction& transaction) {
            return change(transaction).and_then([&](const std::vector<Path>& paths) {
                for (const Path& path : paths) selection.push_back({fromModel(path)});
                return checkUnfolding(transaction.scene());
            });
        });
    });
    std::erase_if(selection,
                  [&](const Selected& each) { return !leadsSomewhere(document.scene(), each.path, Scene::kModel); });
    if (result) document.select(std::move(selection));
    return result;
}

Result<> moveInTree(Document& document, std::span<const Path> paths, const Path& parent, size_t position) {
    return editTree(document, Document::tr("Move in Tree"), [&](Transaction& transaction) -> Result<std::vector<Path>> {
        const Scene& scene = transaction.scene();
        std::vector<Path> moved;
        for (const Path& path : paths) {
            if (!leadsSomewhere(scene, path, Scene::kModel)) continue;  // it has gone along with its assembly
            const std::vector<SegmentId>& siblings = scene.content(fromRoot(parent).back()).children;
            position = std::min(position, siblings.size());
            if (std::ranges::contains(std::span(siblings).first(position), path.back())) --position;
            Result<Path> now = moveOccurrence(transaction, fromRoot(path), fromRoot(parent), position++);
            if (!now) return fail(now.error());
            moved.push_back(std::move(*now));
        }
        return moved;
    });
}

bool hasOverride(const Document& document, std::span<const Attribute> attributes) {
    return std::ranges::any_of(document.scene()[Scene::kModel].overrides, [&](const auto& entry) {
        return std::ranges::any_of(attributes,
                                   [&](Attribute attribute) { return entry.second.find(attribute) != nullptr; });
    });
}

}  // namespace trammel
