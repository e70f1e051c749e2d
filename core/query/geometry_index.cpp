#include "core/query/geometry_index.h"

#include <atomic>
#include <thread>
#include <unordered_set>

namespace trammel {
namespace {

Box boxAround(std::initializer_list<Vec3> points) {
    Box box;
    for (const Vec3& point : points) box.add(point);
    return box;
}

template <class T>
uint32_t countOf(const std::vector<T>& values) {
    return static_cast<uint32_t>(values.size());
}

}  // namespace

GeometryIndex::GeometryIndex(const Geometry& geometry) {
    const Shell& shell = geometry.shell;
    triangles = Bvh(countOf(shell.triangles), [&](uint32_t i) {
        const Triangle& t = shell.triangles[i];
        return boxAround({shell.positions[t.x], shell.positions[t.y], shell.positions[t.z]});
    });
    const std::vector<Vec3f>& linePoints = geometry.lines.points;
    std::vector<bool> isLast(linePoints.size());
    for (const Edge& edge : geometry.lines.edges) isLast[edge.points.end() - 1] = true;
    stretches = Bvh(countOf(linePoints),
                    [&](uint32_t i) { return isLast[i] ? Box() : boxAround({linePoints[i], linePoints[i + 1]}); });
    vertices = Bvh(countOf(geometry.vertices),
                   [&](uint32_t i) { return boxAround({geometry.vertices[i].position - geometry.origin}); });
    points =
        Bvh(countOf(geometry.points.positions), [&](uint32_t i) { return boxAround({geometry.points.positions[i]}); });
}

std::shared_ptr<const GeometryIndex> GeometryIndexes::of(const GeometryPtr& geometry) {
    {
        const std::lock_guard lock(mutex_);
        const auto found = entries_.find(geometry.get());
        if (found != entries_.end() && !found->second.geometry.expired()) return found->second.index;
    }
    auto index = std::make_shared<const GeometryIndex>(*geometry);
    const std::lock_guard lock(mutex_);
    if (entries_.size() >= sweepAt_) {
        std::erase_if(entries_, [](const auto& entry) { return entry.second.geometry.expired(); });
        sweepAt_ = 2 * entries_.size();
    }
    entries_[geometry.get()] = {geometry, index};
    return index;
}

void GeometryIndexes::buildAll(const Snapshot& snapshot, const std::stop_token& stop) {
    std::unordered_set<const Geometry*> seen{nullptr};
    std::vector<GeometryPtr> distinct;
    for (uint32_t i = 0; i < snapshot.size(); ++i) {
        if (seen.insert(snapshot[i].geometry.get()).second) distinct.push_back(snapshot[i].geometry);
    }
    std::atomic<size_t> next = 0;
    std::vector<std::jthread> builders(std::max(1U, std::thread::hardware_concurrency()));
    for (std::jthread& builder : builders) {
        builder = std::jthread([&] {
            for (size_t i = next++; i < distinct.size() && !stop.stop_requested(); i = next++) of(distinct[i]);
        });
    }
}

}  // namespace trammel
