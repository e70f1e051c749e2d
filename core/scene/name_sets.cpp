#include "core/scene/name_sets.h"

#include <ranges>
#include <unordered_map>

namespace trammel {
namespace {

constexpr double kTranslucentLayer = 0.25;

std::shared_ptr<const Look> sieved(const std::shared_ptr<const Look>& look, const NameFilters& filters) {
    const NameSet names = splitNames(look->text(Attribute::Names));
    AttributeSet settings;
    if (filters.invisible.takes(names)) settings.set(Attribute::Visible, false);
    if (filters.translucent.takes(names))
        settings.set(Attribute::Opacity, kTranslucentLayer * look->bounded(Attribute::Opacity));
    if (!filters.pickable.takes(names)) settings.set(Attribute::Selectable, false);
    if (filters.highlighted.takes(names)) {
        for (const Attribute color :
             {Attribute::Color, Attribute::LineColor, Attribute::MarkerColor, Attribute::TextColor}) {
            if (color == Attribute::Color || look->isSet(color))
                settings.set(color, look->color(Attribute::HighlightColor));
        }
    }
    return settings.empty() ? look : look->with(settings);
}

}  // namespace

NameSet splitNames(std::string_view names) {
    NameSet set;
    for (const auto name : std::views::split(names, '\n')) {
        if (!name.empty()) set.emplace(std::string_view(name));
    }
    return set;
}

std::string joinNames(const NameSet& names) {
    std::string text;
    for (const std::string& name : names) text += (text.empty() ? "" : "\n") + name;
    return text;
}

std::string unitedNames(std::string_view some, std::string_view others) {
    NameSet names = splitNames(some);
    names.merge(splitNames(others));
    return joinNames(names);
}

std::map<std::string, size_t> countNames(const Snapshot& snapshot) {
    std::unordered_map<std::string_view, size_t> sets;
    for (uint32_t i = 0; i < snapshot.size(); ++i) {
        if (snapshot[i].geometry) ++sets[snapshot[i].look->text(Attribute::Names)];
    }
    std::map<std::string, size_t> counts;
    for (const auto& [names, count] : sets) {
        for (const std::string& name : splitNames(names)) counts[name] += count;
    }
    return counts;
}

bool NameFilter::takes(const NameSet& names) const {
    const auto meets = [&](const NameSet& set) {
        return set.contains("*") ||
               std::ranges::any_of(names, [&](const std::string& name) { return set.contains(name); });
    };
    return meets(included) && !meets(excluded);
}

const SnapshotPtr& Sieve::apply(const SnapshotPtr& snapshot, const NameFilters& filters) {
    if (snapshot == source_ && filters == filters_) return result_;
    const SnapshotPtr before = std::exchange(source_, snapshot);
    const bool areSame = std::exchange(filters_, filters) == filters && before;
    if (filters == NameFilters()) return result_ = snapshot;
    SnapshotDraft draft(*snapshot);
    std::unordered_map<const Look*, std::shared_ptr<const Look>> looks;
    for (uint32_t c = 0; c < snapshot->chunks().size(); ++c) {
        if (areSame && c < before->chunks().size() && before->chunks()[c] == snapshot->chunks()[c]) {
            draft.adoptChunk(c, *result_);
            continue;
        }
        for (uint32_t i = c * Snapshot::kChunkSize; const Item& item : snapshot->chunks()[c]->items) {
            std::shared_ptr<const Look>& look = looks[item.look.get()];
            if (!look) look = sieved(item.look, filters);
            if (look != item.look) draft.edit(i).look = look;
            ++i;
        }
    }
    return result_ = std::move(draft).finish();
}

}  // namespace trammel
