#include "render/gl/plan.h"

#include <algorithm>
#include <set>
#include <utility>

namespace trammel::gl {
namespace {

// As llvmpipe has them, in triangles.
constexpr uint32_t kWorkOfInstance = 30;
constexpr uint32_t kWorkOfLine = 2;

// Small geometries need not wait for the builder, up to so many triangles each and in a frame.
constexpr size_t kSmallGeometry = 5000;
constexpr size_t kMostBuiltAtOnce = 60'000;

constexpr size_t kLargeSkin = 300'000;

class Planner {
public:
    Planner(MeshStore& store, const ModelView& view, const Stage& stage, const Demand& demand)
        : store_(store), view_(view), stage_(stage), demand_(demand) {
        const Mat4 rows = glm::transpose(stage.projection * stage.toEye);
        sides_ = {rows[3] + rows[0], rows[3] - rows[0], rows[3] + rows[1], rows[3] - rows[1]};
    }

    Plan run() {
        const Snapshot& snapshot = *view_.snapshot;
        const uint32_t end = snapshot[view_.root].end;
        for (uint32_t c = view_.root / Snapshot::kChunkSize; c * Snapshot::kChunkSize < end; ++c) {
            const Snapshot::Chunk& chunk = *snapshot.chunks()[c];
            if (chunk.shown.empty() || isBeside(chunk.shownBounds, -1)) continue;
            const bool isInside = !isBeside(chunk.shownBounds, 1);
            const double least = demand_.tolerance * stage_.pixelSizeAt(chunk.shownBounds);
            for (const auto& [size, index] : chunk.shown) {
                if (size < least) break;
                const Item& item = snapshot[index];
                if (index >= view_.root && index < end && (isInside || !isBeside(item.bounds, -1)) &&
                    !snapshot.isWhollyCut(item))
                    add(index, size);
            }
        }
        std::ranges::stable_sort(missing_, {}, [](const auto& each) { return -each.first; });
        for (auto& [pixels, job] : missing_) plan_.missing.push_back(std::move(job));
        return std::move(plan_);
    }

    size_t bytes() const { return bytes_; }

private:
    // Whether the box's furthest corner (1), or even its nearest (-1), is outside the view.
    bool isBeside(const Box& box, double corner) const {
        const Vec4 center(box.center(), 1);
        const Vec3 half = box.size() * (corner / 2);
        return std::ranges::any_of(
            sides_, [&](const Vec4& side) { return glm::dot(side, center) < glm::dot(glm::abs(Vec3(side)), half); });
    }

    void add(uint32_t index, float size) {
        const Item& item = (*view_.snapshot)[index];
        const double pixel = stage_.pixelSizeAt(item.bounds);
        const auto pixels = static_cast<float>(size / pixel);
        if (pixels < demand_.tolerance) return;
        const GeometryPtr& geometry = item.drawn();
        Meshes& meshes = store_.of(geometry);
        const double scale = std::sqrt(std::max({squaredLength(Vec3(item.world[0])), squaredLength(Vec3(item.world[1])),
                                                 squaredLength(Vec3(item.world[2]))}));
        // A cap is cut from the geometry as it came, and would not fit a finer one. Simplifying would blur bands.
        const Level level = item.skin && geometry->shell.triangles.size() < kLargeSkin
                                ? 0
                                : levelFor(*geometry, demand_.tolerance * pixel / (scale * meshes.diagonal),
                                           demand_.mayRefine && !item.cap);
        const auto found = meshes.levels.find(level);
        if (const MeshPtr* mesh =
                found != meshes.levels.end() ? &found->second : standIn(geometry, meshes, level, pixels))
            choose({mesh->get(), &meshes, index, pixels}, *mesh);
        if (item.cap) addFleeting(item.cap, {.item = index, .pixels = pixels, .isCap = true});
        if (item.marks) addFleeting(item.marks, {.item = index, .pixels = pixels, .isMarks = true});
    }

    void addFleeting(const GeometryPtr& geometry, Choice choice) {
        Meshes& meshes = store_.of(geometry);
        const MeshPtr& mesh = meshes.levels.empty() ? store_.add(geometry, 0, true) : meshes.levels.begin()->second;
        choice.mesh = mesh.get();
        choice.meshes = &meshes;
        choose(choice, mesh);
    }

    const MeshPtr* standIn(const GeometryPtr& geometry, Meshes& meshes, Level level, float pixels) {
        const size_t size =
            geometry->shell.triangles.size() + geometry->lines.points.size() + geometry->points.positions.size();
        const bool isHurried = demand_.capacity < kInfinity;
        if (isHurried && meshes.levels.empty() && size <= kSmallGeometry && built_ < kMostBuiltAtOnce) {
            built_ += size;
            const MeshPtr& made = store_.add(geometry, 0);
            if (level == 0) return &made;
        }
        if (asked_.emplace(geometry.get(), level).second) missing_.push_back({pixels, {geometry, level}});
        if (!isHurried || meshes.levels.empty()) return nullptr;
        return &std::ranges::min_element(meshes.levels, {}, [&](const auto& each) {
                    return std::abs(2 * (each.first - level) - 1);
                })->second;
    }

    void choose(Choice choice, const MeshPtr& mesh) {
        const auto count = [&](Primitive kind) { return (*mesh)[kind].count / kCornersOf[static_cast<size_t>(kind)]; };
        const uint32_t lines = count(Primitive::Curves) + count(Primitive::Points) +
                               (view_.style.edges ? count(Primitive::HardEdges) + count(Primitive::TangentEdges) : 0);
        if (count(Primitive::Triangles) + lines == 0) return;
        choice.work = kWorkOfInstance + count(Primitive::Triangles) + kWorkOfLine * lines;
        plan_.work += choice.work;
        plan_.choices.push_back(choice);
        if (std::exchange(mesh->lastUse, stamp_) == stamp_) return;
        mesh->page->lastUse = store_.clock();
        bytes_ += mesh->bytes;
        plan_.held.push_back(mesh);
    }

    MeshStore& store_;
    const ModelView& view_;
    const Stage& stage_;
    Demand demand_;
    uint64_t stamp_ = store_.nextStamp();
    std::array<Vec4, 4> sides_{};
    Plan plan_;
    std::set<std::pair<const Geometry*, Level>> asked_;
    std::vector<std::pair<float, LevelBuilder::Job>> missing_;
    size_t built_ = 0;
    size_t bytes_ = 0;
};

}  // namespace

void keepTo(double capacity, Plan& plan) {
    plan.wantedWork = plan.work;
    if (plan.work <= capacity) return;
    std::ranges::sort(plan.choices, std::greater(), &Choice::pixels);
    size_t count = 0;
    for (plan.work = 0; plan.work < capacity && count < plan.choices.size(); ++count)
        plan.work += plan.choices[count].work;
    plan.choices.resize(count);
}

// If the levels do not fit the memory, the tolerance grows. Pages are not full, so only half is counted on.
Plan makePlan(MeshStore& store, const ModelView& view, const Stage& stage, const Demand& demand) {
    constexpr double kMostCoarsening = 64;
    for (Demand tried = demand;; tried.tolerance *= 2) {
        Planner planner(store, view, stage, tried);
        Plan plan = planner.run();
        if (planner.bytes() <= store.budget() / 2 || tried.tolerance >= kMostCoarsening) return plan;
    }
}

}  // namespace trammel::gl
