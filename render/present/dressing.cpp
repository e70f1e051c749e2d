#include "render/present/dressing.h"

#include "core/geometry/flat_region.h"

namespace trammel {

// What is hidden stays so.
SnapshotPtr Dressing::appliedTo(const Snapshot& snapshot) const {
    SnapshotDraft draft(snapshot);
    std::unordered_map<const Look*, std::shared_ptr<const Look>> looks;
    for (uint32_t i = 0; i < snapshot.size(); ++i) {
        if (!snapshot[i].isShown()) continue;
        if (const auto own = items.find(i); own != items.end()) {
            draft.edit(i).look = snapshot[i].look->with(own->second.settings);
            if (own->second.geometry) draft.edit(i).geometry = own->second.geometry;
        } else if (!others.empty()) {
            std::shared_ptr<const Look>& look = looks[snapshot[i].look.get()];
            draft.edit(i).look = look ? look : look = snapshot[i].look->with(others);
        }
    }
    return std::move(draft).finish();
}

void Dressing::stage(ModelView& view, Staging& staging) const {
    if (environment) view.environment = environment;
    const double width = 1 / static_cast<double>(columns.size());
    for (double left = 0; const Path& column : columns) {
        staging.windows.push_back({.outline = cornersOf({{left, 0}, {left + width, 1}}),
                                   .shows = column,
                                   .camera = view.camera,
                                   .zoom = width,
                                   .isExclusive = true});
        left += width;
    }
}

}  // namespace trammel
