// Counts the parts that are shown, flat or as the assemblies hold them, and measures one of each.
#include "core/measure/materials.h"
#include "core/review/review.h"
#include "core/study/findings.h"

namespace trammel {
namespace {

class PartsLister {
public:
    PartsLister(const Study& study, const Laboratory& laboratory)
        : laboratory_(laboratory), snapshot_(laboratory.snapshot), isListed_(snapshot_.size()) {
        for (const uint32_t body : laboratory.bodiesOf(study.first)) {
            parts_.push_back(snapshot_.partOf(body));
            for (uint32_t i = parts_.back(); i != kNoIndex && !isListed_[i]; i = snapshot_[i].parent)
                isListed_[i] = true;
        }
        std::ranges::sort(parts_);
        parts_.erase(std::ranges::unique(parts_).begin(), parts_.end());
    }

    Findings run(bool isIndented) {
        addRows(isIndented ? listedBelow(laboratory_.root) : parts_, 0, isIndented);
        std::vector<MeasureTask> tasks;
        for (const Finding& row : findings_.rows) {
            const Mat4 world = snapshot_[row.items[0]].assembled();
            const Mat4 frame = fromAxes(glm::normalize(Vec3(world[0])), glm::normalize(Vec3(world[1])),
                                        glm::normalize(Vec3(world[2])), world[3]);
            tasks.push_back({{markOf(snapshot_, row.items[0], {})}, {.frame = frame, .wantsTightestSize = false}});
        }
        const std::vector<Result<Measurement>> results = laboratory_.measure(tasks);
        for (size_t i = 0; i < results.size(); ++i) {
            for (const auto& [quantity, amount] : {std::pair(Quantity::Name::Size, Amount::Name::Size),
                                                   {Quantity::Name::Volume, Amount::Name::Volume},
                                                   {Quantity::Name::Mass, Amount::Name::Mass}}) {
                if (const Quantity* found = results[i] ? results[i]->find(quantity) : nullptr)
                    findings_.rows[i].amounts.push_back({amount, found->value, found->exact});
            }
        }
        findings_.studied = parts_.size();
        return std::move(findings_);
    }

private:
    std::vector<uint32_t> listedBelow(uint32_t item) const {
        std::vector<uint32_t> children = snapshot_.childrenOf(item);
        std::erase_if(children, [&](uint32_t child) { return !isListed_[child]; });
        return children;
    }

    // Placements of one part that differ in size or material are different things to order.
    void addRows(const std::vector<uint32_t>& items, uint32_t level, bool descends) {
        std::map<std::tuple<SegmentId, double, double>, size_t> places;
        std::vector<Finding> rows;
        for (const uint32_t index : items) {
            const Item& item = snapshot_[index];
            const std::tuple key(laboratory_.scene.content(item.segment).id,
                                 std::round(1e6 * std::cbrt(std::abs(determinant3(item.world)))), densities_[index]);
            const auto [place, isNew] = places.try_emplace(key, rows.size());
            const bool isPart = std::ranges::binary_search(parts_, index);
            if (isNew)
                rows.push_back({.kind = isPart ? Finding::Kind::Part : Finding::Kind::Assembly,
                                .items = {index},
                                .point = snapshot_.shownBounds(index).center() - item.explosion,
                                .level = level});
            ++rows[place->second].count;
            rows[place->second].faces.push_back({index});
        }
        for (const Finding& row : rows) {
            findings_.rows.push_back(row);
            if (descends) addRows(listedBelow(row.items[0]), level + 1, true);
        }
    }

    const Laboratory& laboratory_;
    const Snapshot& snapshot_;
    std::vector<bool> isListed_;
    std::vector<uint32_t> parts_;
    std::vector<double> densities_ = densitiesOf(laboratory_.scene, snapshot_);
    Findings findings_;
};

}  // namespace

Findings listParts(const Study& study, const Laboratory& laboratory) {
    return PartsLister(study, laboratory).run(study.isIndented);
}

}  // namespace trammel
