// Two bodies interfere if some point is found that lies within both. The triangles only suggest where to look for one.
#include <atomic>
#include <unordered_map>

#include "core/base/parallel.h"
#include "core/query/proximity.h"
#include "core/study/skin.h"

namespace trammel {
namespace {

// Less overlap than this, or less gap, is contact: in millimetres, and as a share of the larger body.
constexpr double kContact = 0.005;
constexpr double kContactShare = 4e-6;

constexpr double kNearlyParallel = 0.9;
constexpr int kMostProbesOfFaces = 24;
constexpr size_t kMostStrokeEnds = 40'000;

Vec3 middleOf(std::span<const Vec3> points) {
    Vec3 sum(0);
    for (const Vec3& point : points) sum += point;
    return sum / static_cast<double>(points.size());
}

// Keeps what lies over a triangle.
void clipToPrism(std::vector<Vec3>& points, const Corners3& c) {
    for (int i = 0; i < 3; ++i) clip(points, {c[i], glm::cross(c[(i + 1) % 3] - c[i], normalOf(c))});
}

// The two ends of where they go through each other, or nothing.
std::vector<Vec3> crossingOf(const Corners3& a, const Corners3& b) {
    const Plane plane{b[0], normalOf(b)};
    std::vector<Vec3> ends;
    for (int i = 0; i < 3; ++i) {
        const double here = plane.heightOf(a[i]);
        const double next = plane.heightOf(a[(i + 1) % 3]);
        if ((here < 0) != (next < 0)) ends.push_back(glm::mix(a[i], a[(i + 1) % 3], here / (here - next)));
    }
    clipToPrism(ends, b);
    return ends;
}

// Whether a triangle reaches below a plane, and is not wholly beneath it, once its sag is allowed for.
bool dipsInto(const Corners3& c, const Plane& plane, double sag, double tolerance) {
    const auto [low, high] = std::minmax({plane.heightOf(c[0]), plane.heightOf(c[1]), plane.heightOf(c[2])});
    return low < sag - tolerance && high > -sag - tolerance;
}

class Encounter {
public:
    Encounter(const Skin& a, const Skin& b, const std::stop_token& stop)
        : a_(a),
          b_(b),
          stop_(stop),
          tolerance_(std::max(kContact, kContactShare * std::max(a.bounds().diagonal(), b.bounds().diagonal()))) {}

    std::optional<Finding> run(double clearance) {
        Finding finding{Finding::Kind::Interference, {a_.item(), b_.item()}};
        forEachPair(0, [&](const Pair& pair) {
            probe(pair);
            return !shared_;
        });
        if (!shared_) probeWithin(a_, b_);
        if (!shared_) probeWithin(b_, a_);
        if (shared_) {
            forEachPair(0, [&](const Pair& pair) {
                const std::vector<Vec3> ends =
                    dipsInto(pair.first, {pair.second[0], b_.normal(pair.b)}, 0, tolerance_ / 4)
                        ? crossingOf(pair.first, pair.second)
                        : std::vector<Vec3>();
                if (ends.size() == 2) finding.strokes.append_range(ends);
                return finding.strokes.size() < kMostStrokeEnds;
            });
            finding.point = *shared_;
            return finding;
        }
        const auto [gap, doubt] = leastGap(clearance);
        if (gap.distance > std::max(clearance, tolerance_ + doubt)) return std::nullopt;
        finding.kind = gap.distance <= tolerance_ + doubt ? Finding::Kind::Contact : Finding::Kind::Gap;
        finding.point = (gap.first + gap.second) / 2.0;
        if (finding.kind == Finding::Kind::Gap) finding.add(Amount::Name::Gap, gap.distance);
        if (finding.kind == Finding::Kind::Gap) finding.strokes = {gap.first, gap.second};
        return finding;
    }

private:
    struct Pair {
        uint32_t a;
        uint32_t b;
        Corners3 first;
        Corners3 second;
        double sag;
    };

    // Of triangles whose true faces may be within `reach`, which `visit` may lower, until it gives false.
    template <class Visit>
    void forEachPair(const double& reach, const Visit& visit) const {
        const double slack = tolerance_ + b_.greatestSag();
        bool goesOn = true;
        a_.forEachTriangleNear(grown(b_.bounds(), reach + slack + a_.greatestSag()), [&](uint32_t a) {
            if (!goesOn || stop_.stop_requested()) return;
            const Corners3 first = a_.corners(a);
            const Box box = boxOf(first);
            b_.forEachTriangleNear(grown(box, reach + slack + a_.sag(a)), [&](uint32_t b) {
                if (!goesOn) return;
                const Pair pair{a, b, first, b_.corners(b), a_.sag(a) + b_.sag(b)};
                if (distanceBetween(box, boxOf(pair.second)) <= reach + tolerance_ + pair.sag) goesOn = visit(pair);
            });
        });
    }

    uint64_t facesOf(const Pair& pair) const { return uint64_t{a_.faceOf(pair.a)} << 32 | b_.faceOf(pair.b); }

    // Slides along two faces that look at each other, to where they are nearest or overlap most.
    Vec3 closest(Vec3 point, const Pair& pair) const {
        const auto slopeAt = [&](const Vec3& p) {
            return a_.heightOf(p, pair.a).normal + b_.heightOf(p, pair.b).normal;
        };
        for (int round = 0; round < 3 && pair.sag > 0; ++round) {
            const Vec3 slope = slopeAt(point);
            const Vec3 way = normalizedOr(slope, Vec3(0));
            const double bend = glm::dot(slopeAt(point + way * pair.sag) - slope, way) / pair.sag;
            const double step = glm::length(slope) / bend;
            if (!(step > 0) || step > boxOf(pair.first).diagonal() + boxOf(pair.second).diagonal()) break;
            point -= way * step;
        }
        return point;
    }

    // From near both faces to `depth` under both.
    Vec3 sunk(Vec3 point, const Pair& pair, double depth) const {
        for (int round = 0; round < 2; ++round) {
            const auto [first, u] = a_.heightOf(point, pair.a);
            const auto [second, v] = b_.heightOf(point, pair.b);
            const double cosine = glm::dot(u, v);
            if (cosine > kNearlyParallel) return point - u * (std::max(first, second) + depth);
            if (cosine < -0.999) return point - u * ((first - second) / 2);
            point -=
                (u * (first + depth - cosine * (second + depth)) + v * (second + depth - cosine * (first + depth))) /
                (1 - cosine * cosine);
        }
        return point;
    }

    // A sheet has no inside, so being on it is enough.
    void test(const Vec3& point, double depth) {
        const auto holds = [&](const Skin& skin) {
            return skin.geometry().shell.solids.empty() ? skin.nearestFacet(point, 2 * depth).triangle != kNoIndex
                                                        : skin.contains(point, tolerance_ / 2);
        };
        const bool areSheets = a_.geometry().shell.solids.empty() && b_.geometry().shell.solids.empty();
        if (!areSheets && holds(a_) && holds(b_)) shared_ = point;
    }

    void probe(const Pair& pair) {
        const Vec3 u = a_.normal(pair.a);
        const Vec3 v = b_.normal(pair.b);
        const double cosine = glm::dot(u, v);
        const double lift = cosine > kNearlyParallel ? 2 * tolerance_ : 0;
        if (u == Vec3(0) || v == Vec3(0) || !dipsInto(pair.first, {pair.second[0], v}, pair.sag + lift, tolerance_) ||
            !dipsInto(pair.second, {pair.first[0], u}, pair.sag + lift, tolerance_))
            return;
        std::vector<Vec3> common(pair.first.begin(), pair.first.end());
        std::abs(cosine) > kNearlyParallel ? clipToPrism(common, pair.second)
                                           : void(common = crossingOf(pair.first, pair.second));
        if (common.empty()) return;
        const double doubt = std::max(a_.doubt(pair.a), b_.doubt(pair.b));
        const double depth = 0.8 * tolerance_ + doubt;
        Vec3 point = middleOf(common);
        if (cosine < -kNearlyParallel) {
            point = closest(
                glm::mix(point, std::ranges::min(common, {}, [&](const Vec3& p) { return glm::dot(p, v); }), 0.5),
                pair);
            const Skin::Height first = a_.heightOf(point, pair.a);
            const double second = b_.heightOf(point, pair.b).value;
            if (first.value + second > -tolerance_ - 2 * doubt) return;
            point -= first.normal * ((first.value - second) / 2);
        } else {
            point = sunk(point, pair, depth);
        }
        if (isFinite(point) && probes_[facesOf(pair)]++ < kMostProbesOfFaces) test(point, depth);
    }

    // For a body that lies wholly within another.
    void probeWithin(const Skin& inner, const Skin& outer) {
        constexpr size_t kProbes = 8;
        const size_t count = inner.geometry().shell.triangles.size();
        for (size_t i = 0; i < kProbes && !shared_; ++i) {
            const auto triangle = static_cast<uint32_t>(i * count / kProbes);
            const Vec3 middle = middleOf(inner.corners(triangle));
            const Skin::Height height = inner.heightOf(middle, triangle);
            const double depth = tolerance_ + inner.doubt(triangle);
            const Vec3 point = middle - height.normal * (height.value + depth);
            if (outer.contains(point, depth)) test(point, depth);
        }
    }

    // With how far it may be off.
    std::pair<Approach, double> leastGap(double clearance) const {
        std::unordered_map<uint64_t, double> tried;
        Approach best;
        double doubt = 0;
        double reach = clearance;
        forEachPair(reach, [&](const Pair& pair) {
            const Approach facets = approachOfTriangles(pair.first, pair.second);
            if (facets.distance > reach + tolerance_ + pair.sag) return true;
            // Facets that cross or are as near as those before may yet lead to a nearer place, but not for ever.
            double& least = tried.try_emplace(facesOf(pair), kInfinity).first->second;
            if (facets.distance > least + pair.sag) return true;
            least = std::min(least - pair.sag / kMostProbesOfFaces, facets.distance);
            const bool areOpposed = glm::dot(a_.normal(pair.a), b_.normal(pair.b)) < -kNearlyParallel;
            const Foot first = a_.nearest(areOpposed ? closest(facets.first, pair) : facets.first);
            const Foot second = b_.nearest(first.point);
            if (first.triangle == kNoIndex || second.triangle == kNoIndex || second.distance >= best.distance)
                return true;
            best = {second.distance, first.point, second.point};
            doubt = a_.doubt(first.triangle) + b_.doubt(second.triangle);
            reach = std::min(reach, best.distance);
            return best.distance > tolerance_ + doubt;
        });
        return {best, doubt};
    }

    const Skin& a_;
    const Skin& b_;
    std::stop_token stop_;
    double tolerance_;
    std::optional<Vec3> shared_;
    std::unordered_map<uint64_t, int> probes_;
};

}  // namespace

Findings findClashes(const Study& study, const Laboratory& laboratory) {
    const Snapshot& snapshot = laboratory.snapshot;
    const std::vector<Skin> firsts = skinsOf(laboratory.bodiesOf(study.first), laboratory);
    const std::vector<Skin> seconds =
        study.second.empty() ? firsts : skinsOf(laboratory.bodiesOf(study.second), laboratory);
    const Vec3 origin = firsts[0].bounds().center();
    const auto reachOf = [&](const Skin& skin, double margin) {
        return grown({skin.bounds().min - origin, skin.bounds().max - origin},
                     margin + skin.greatestSag() + kContactShare * skin.bounds().diagonal());
    };
    const Bvh tree(static_cast<uint32_t>(seconds.size()), [&](uint32_t i) { return reachOf(seconds[i], 0); });
    // The bodies of one part may overlap by design, unless that part is all there is.
    const bool isOnePart = snapshot.partOf(firsts.front().item()) == snapshot.partOf(seconds.back().item());
    std::map<std::pair<uint32_t, uint32_t>, std::pair<const Skin*, const Skin*>> pairs;
    for (const Skin& a : firsts) {
        const Box box = reachOf(a, study.limit + kContact);
        tree.traverse([&](const Box& node) { return distanceBetween(node, box); }, 0,
                      [&](uint32_t i) {
                          const Skin& b = seconds[i];
                          const bool areApart =
                              isOnePart ? a.item() != b.item() : snapshot.partOf(a.item()) != snapshot.partOf(b.item());
                          if (areApart && distanceBetween(reachOf(b, 0), box) == 0)
                              pairs.try_emplace(std::minmax<uint32_t>({a.item(), b.item()}), &a, &b);
                      });
    }
    const std::vector tasks(pairs.begin(), pairs.end());
    std::vector<std::optional<Finding>> found(tasks.size());
    std::atomic<size_t> done = 0;
    forEachIndex(tasks.size(), 1, [&](size_t i) {
        const auto [a, b] = tasks[i].second;
        const bool isSmaller = a->bounds().diagonal() < b->bounds().diagonal();
        if (!laboratory.stop.stop_requested())
            found[i] = Encounter(isSmaller ? *a : *b, isSmaller ? *b : *a, laboratory.stop).run(study.limit);
        if (found[i]) found[i]->items = {a->item(), b->item()};
        laboratory.onProgress(static_cast<double>(++done) / static_cast<double>(tasks.size()));
    });
    Findings findings{.studied = firsts.size() + (study.second.empty() ? 0 : seconds.size())};
    for (std::optional<Finding>& each : found) {
        if (each) findings.rows.push_back(std::move(*each));
    }
    std::ranges::stable_sort(findings.rows, {}, [](const Finding& f) {
        return std::pair(f.kind, f.amounts.empty() ? 0 : f.amounts[0].value.x);
    });
    return findings;
}

}  // namespace trammel
