#include "render/detail/levels.h"

#include <algorithm>
#include <utility>

namespace trammel {
namespace {

// The tolerances of the levels 1 and -1, as shares of the diagonal.
constexpr double kFinestSimplified = 1.0 / 8192;
constexpr double kCoarsestRefined = 1.0 / 4096;

// Exact shapes are meshed to about this, so a finer simplification of one gains nothing.
constexpr double kUsualChord = 5e-4;

constexpr Level kCoarsest = 25;
constexpr Level kFinest = -4;

// A box gains nothing.
constexpr size_t kFewPieces = 18;

// Simplifying more triangles than this would hold up the first picture.
constexpr size_t kDenseMesh = 1'000'000;

}  // namespace

Level levelFor(const Geometry& geometry, double tolerance, bool mayRefine) {
    const bool isExact = geometry.source != 0;
    if (isExact && tolerance < kUsualChord) {
        const double steps = std::ceil(std::log2(kCoarsestRefined / tolerance) / 2);
        return mayRefine ? -static_cast<Level>(std::clamp(1 + steps, 1.0, -1.0 * kFinest)) : 0;
    }
    const size_t size =
        geometry.shell.triangles.size() + geometry.lines.points.size() / 4 + geometry.points.positions.size();
    if (!(tolerance >= kFinestSimplified) || size <= kFewPieces) return 0;
    return std::min(
        1 + static_cast<Level>(2 * std::log2(static_cast<float>(std::min(tolerance, 1.0) / kFinestSimplified))),
        kCoarsest);
}

DrawMesh buildLevel(const Geometry& geometry, Level level) {
    const double diagonal = geometry.bounds.diagonal();
    const double tolerance = diagonal * kFinestSimplified * std::exp2((level - 1) / 2.0);
    const CoarseShell* given = nullptr;
    for (const CoarseShell& each : geometry.levels) {
        if (level > 0 && each.error <= tolerance && (given == nullptr || each.error > given->error)) given = &each;
    }
    const Shell& shell = geometry.shell;
    if (level > 0 && given == nullptr && shell.triangles.size() > kDenseMesh && geometry.source == 0 &&
        shell.uvs.empty() && diagonal > 1e-30) {
        const Geometry coarse = clustered(geometry, static_cast<float>(tolerance));
        return drawMeshOf(geometry, coarse.shell, coarse.lines);
    }
    DrawMesh mesh = drawMeshOf(geometry, given != nullptr ? given->shell : shell, geometry.lines);
    if (level == 0 || !(diagonal > 1e-30)) return mesh;
    if (level < 0)
        return refined(std::move(mesh), static_cast<float>(diagonal * kCoarsestRefined * std::pow(4.0, level + 1)));
    const bool hasPattern = !geometry.shell.colors.empty() || !geometry.shell.uvs.empty();
    const double rest = tolerance - (given != nullptr ? given->error : 0);
    return rest > tolerance / 4 ? simplified(mesh, static_cast<float>(rest), hasPattern) : mesh;
}

LevelBuilder::LevelBuilder() : threads_(std::clamp(std::thread::hardware_concurrency(), 1U, 8U)) {
    for (std::jthread& thread : threads_) thread = std::jthread([this](const std::stop_token& stop) { work(stop); });
}

void LevelBuilder::want(std::vector<Job> jobs) {
    const std::lock_guard lock(mutex_);
    std::ranges::sort(begun_);
    std::erase_if(jobs, [&](const Job& job) {
        return std::ranges::binary_search(begun_, std::pair(job.geometry.get(), job.level));
    });
    std::ranges::reverse(jobs);
    waiting_ = std::move(jobs);
    if (!waiting_.empty()) changed_.notify_all();
}

std::vector<LevelBuilder::Job> LevelBuilder::takeFinished() {
    const std::lock_guard lock(mutex_);
    std::vector<std::pair<const Geometry*, Level>> taken;
    taken.reserve(finished_.size());
    for (const Job& job : finished_) taken.emplace_back(job.geometry.get(), job.level);
    std::ranges::sort(taken);
    std::erase_if(begun_, [&](const auto& each) { return std::ranges::binary_search(taken, each); });
    return std::exchange(finished_, {});
}

void LevelBuilder::wait() {
    std::unique_lock lock(mutex_);
    changed_.wait(lock, [&] { return waiting_.empty() && begun_.size() == finished_.size(); });
}

void LevelBuilder::work(const std::stop_token& stop) {
    std::unique_lock lock(mutex_);
    while (changed_.wait(lock, stop, [&] { return !waiting_.empty(); }) && !stop.stop_requested()) {
        Job job = std::move(waiting_.back());
        waiting_.pop_back();
        begun_.emplace_back(job.geometry.get(), job.level);
        lock.unlock();
        job.mesh = buildLevel(*job.geometry, job.level);
        lock.lock();
        finished_.push_back(std::move(job));
        if (waiting_.empty()) changed_.notify_all();
    }
}

}  // namespace trammel
