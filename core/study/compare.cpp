// Matches the parts of two revisions, by place, by name and by shape, and says what became of each.
#include "core/base/parallel.h"
#include "core/base/refusal.h"
#include "core/math/symmetric.h"
#include "core/study/deviation.h"

namespace trammel {
namespace {

constexpr const char* kDeviation = "Deviation, mm";
// None is neutral: grey is for what lies within the tolerance.
constexpr const char* kDeviationColors =
    "#08306b #08519c #2171b5 #4292c6 #7db8dc #fc9272 #fb6a4a #ef3b2c #b81419 #67000d";
constexpr double kSamplesAcross = 50;
constexpr double kMostMapTriangles = 60'000;

// Two meshes of one shape agree this well in area and in spread.
constexpr double kLikeness = 0.02;

struct Piece {
    uint32_t part;
    Cluster cluster;
    bool isTaken = false;
};

std::array<std::vector<Path>, 2> sidesOf(const Study& study, const Laboratory& laboratory) {
    if (!study.first.empty() && !study.second.empty()) return {study.first, study.second};
    const Snapshot& snapshot = laboratory.snapshot;
    const std::vector<uint32_t> tops = snapshot.childrenOf(laboratory.root);
    if (tops.size() != 2) refuse("Open the other revision into this scene, or select the two things to compare.");
    return {{{snapshot.pathOf(tops[0])}, {snapshot.pathOf(tops[1])}}};
}

bool areAlike(const Cluster& a, const Cluster& b) {
    const Vec3 first = principalAxes(a.spread()).values;
    return std::abs(a.area() - b.area()) <= kLikeness * a.area() &&
           glm::distance(first, principalAxes(b.spread()).values) <= kLikeness * glm::length(first);
}

// The very same triangles need no search.
bool coincide(const Cluster& a, const Cluster& b, double tolerance) {
    return std::ranges::equal(a.skins(), b.skins(), [&](const Skin& first, const Skin& second) {
        return std::ranges::equal(first.geometry().shell.positions, second.geometry().shell.positions,
                                  [&](const Vec3f& p, const Vec3f& q) {
                                      return glm::distance(transformPoint(first.toWorld(), p),
                                                           transformPoint(second.toWorld(), q)) <= tolerance;
                                  }) &&
               first.geometry().shell.triangles == second.geometry().shell.triangles;
    });
}

// How one cluster's faces lie to another.
struct Survey {
    std::map<uint32_t, GeometryPtr> maps;
    std::vector<Target> faces;  // that are further off than the tolerance
    double greatest = 0;
    Vec3 worst{0};
};

class Comparison {
public:
    Comparison(const Study& study, const Laboratory& laboratory)
        : study_(study), laboratory_(laboratory), snapshot_(laboratory.snapshot) {}

    Findings run() {
        const std::array<std::vector<Path>, 2> sides = sidesOf(study_, laboratory_);
        std::array<std::map<uint32_t, std::vector<Skin>>, 2> parts;
        for (size_t side = 0; side < 2; ++side) {
            for (const Path& path : sides[side]) findings_.sides[side].push_back(snapshot_.find(path));
            for (Skin& skin : skinsOf(laboratory_.bodiesOf(sides[side]), laboratory_))
                parts[side][snapshot_.partOf(skin.item())].push_back(std::move(skin));
        }
        // A mesh of a whole assembly has no parts to match.
        const auto isLump = [](const auto& all) {
            return all.size() == 1 && all.begin()->second[0].geometry().source == 0;
        };
        const bool asWholes = parts[0].size() != parts[1].size() && (isLump(parts[0]) || isLump(parts[1]));
        for (size_t side = 0; side < 2; ++side) {
            std::vector<Skin> all;
            for (auto& [part, skins] : parts[side])
                asWholes ? all.append_range(skins) : pieces_[side].push_back({part, Cluster(std::move(skins))});
            if (asWholes) pieces_[side].push_back({findings_.sides[side][0], Cluster(std::move(all))});
        }
        match();
        std::ranges::stable_sort(findings_.rows, {}, &Finding::kind);
        const double most = study_.most > 0 ? study_.most : roundNumberAbove(std::max(greatest_, 2 * study_.limit));
        if (!findings_.maps.empty()) findings_.scale = {kDeviation, kDeviationColors, -most, most, 10};
        return std::move(findings_);
    }

private:
    double toleranceFor(const Cluster& cluster) const {
        return std::max(study_.limit, 1e-5 * cluster.bounds().diagonal());
    }
    const std::string& nameOf(const Piece& piece) const {
        return laboratory_.scene.content(snapshot_[piece.part].segment).name;
    }

    void match() {
        const auto apart = [](const Piece& a, const Piece& b) {
            return glm::distance(a.cluster.centroid(), b.cluster.centroid());
        };
        const auto isInPlace = [&](const Piece& a, const Piece& b) {
            return apart(a, b) < kLikeness * a.cluster.bounds().diagonal();
        };
        const std::array<std::function<bool(const Piece&, const Piece&)>, 4> rules{
            [&](const Piece& a, const Piece& b) { return isInPlace(a, b) && areAlike(a.cluster, b.cluster); },
            [&](const Piece& a, const Piece& b) {
                return nameOf(a) == nameOf(b) || pieces_[0].size() + pieces_[1].size() == 2;
            },
            [&](const Piece& a, const Piece& b) { return areAlike(a.cluster, b.cluster); },
            [&](const Piece& a, const Piece& b) {
                return isInPlace(a, b) && std::abs(a.cluster.area() / b.cluster.area() - 1) < 0.25;
            },
        };
        size_t done = 0;
        for (const auto& rule : rules) {
            for (Piece& old : pieces_[0]) {
                Piece* nearest = nullptr;
                for (Piece& other :
                     old.isTaken || laboratory_.stop.stop_requested() ? std::span<Piece>() : pieces_[1]) {
                    if (!other.isTaken && (nearest == nullptr || apart(old, other) < apart(old, *nearest)) &&
                        rule(old, other))
                        nearest = &other;
                }
                if (nearest == nullptr) continue;
                old.isTaken = nearest->isTaken = true;
                judge(old, *nearest);
                laboratory_.onProgress(static_cast<double>(++done) / static_cast<double>(pieces_[0].size()));
            }
        }
        for (size_t side = 0; side < 2; ++side) {
            for (const Piece& piece : pieces_[side]) {
                if (!piece.isTaken)
                    findings_.rows.push_back({side == 0 ? Finding::Kind::Removed : Finding::Kind::Added,
                                              {piece.part},
                                              piece.cluster.centroid()});
            }
        }
    }

    void surveyBody(const Skin& skin, const Cluster& other, double longest, Survey& survey) const {
        Geometry map = cutFiner(skin.geometry(), longest / glm::length(skin.toWorld()[0]), kMostMapTriangles);
        const Shell& shell = map.shell;
        std::vector<uint32_t> faceOf(shell.positions.size(), kNoIndex);
        for (uint32_t face = 0; face < shell.faces.size(); ++face) {
            for (const Triangle& t : trianglesOf(shell, face)) faceOf[t.x] = faceOf[t.y] = faceOf[t.z] = face;
        }
        std::vector<float> values(faceOf.size());
        const auto placed = [&](size_t i) {
            return transformPoint(skin.toWorld(), ontoForm(skin.fit().faces[faceOf[i]].form, shell.positions[i]));
        };
        forEachIndex(values.size(), 256, [&](size_t i) {
            if (faceOf[i] == kNoIndex || laboratory_.stop.stop_requested()) return;
            const double doubt = skin.doubt(skin.geometry().shell.faces[faceOf[i]].triangles.first);
            double distance = other.offsetOf(placed(i)).distance;
            // A point on the chord of a round edge lies beside its face.
            if (std::abs(distance) > toleranceFor(other))
                distance = other.offsetOf(skin.nearest(placed(i)).point).distance;
            values[i] = static_cast<float>(std::copysign(std::max(std::abs(distance) - doubt, 0.0), distance));
        });
        std::vector<bool> isOff(shell.faces.size());
        for (size_t i = 0; i < values.size(); ++i) {
            if (std::abs(values[i]) > survey.greatest)
                std::tie(survey.greatest, survey.worst) = std::pair(std::abs(values[i]), placed(i));
            if (std::abs(values[i]) > toleranceFor(other)) isOff[faceOf[i]] = true;
        }
        std::ranges::replace_if(
            values, [&](float value) { return std::abs(value) <= toleranceFor(other); }, std::nanf(""));
        for (uint32_t face = 0; face < isOff.size(); ++face) {
            if (isOff[face]) survey.faces.push_back({skin.item(), {ElementKind::Face, face}});
        }
        map.shell.scalars = {{kDeviation, std::move(values)}};
        if (&skin.geometry() == snapshot_[skin.item()].geometry.get()) survey.maps[skin.item()] = share(std::move(map));
    }

    // The new faces against the old shape, and then the old against the new.
    std::array<Survey, 2> surveyed(const Cluster& old, const Cluster& fresh) const {
        std::array<Survey, 2> surveys;
        if (coincide(old, fresh, toleranceFor(old))) return surveys;
        for (const Skin& skin : fresh.skins())
            surveyBody(skin, old, fresh.bounds().diagonal() / kSamplesAcross, surveys[0]);
        for (const Skin& skin : old.skins())
            surveyBody(skin, fresh, old.bounds().diagonal() / kSamplesAcross, surveys[1]);
        return surveys;
    }

    static double misfitOf(const Cluster& moving, const Mat4& motion, const Cluster& fixed) {
        double sum = 0;
        for (const Vec3& point : moving.samples(200))
            sum += std::abs(fixed.offsetOf(transformPoint(motion, point)).distance) / 200;
        return sum;
    }

    // The motion that carries the old part to the new one, if it has moved.
    std::optional<Mat4> motionOf(const Piece& old, const Piece& fresh) const {
        const double tolerance = toleranceFor(old.cluster);
        const double inPlace = misfitOf(old.cluster, Mat4(1), fresh.cluster);
        const Mat4 placed = snapshot_[fresh.part].assembled() * glm::inverse(snapshot_[old.part].assembled());
        const bool isRigid = std::abs(uniformScale(placed) - 1) < 1e-6 && determinant3(placed) > 0;
        if (isRigid && misfitOf(old.cluster, placed, fresh.cluster) < inPlace / 4) return placed;
        if (inPlace < tolerance / 10) return std::nullopt;
        const Mat4 fitted = motionOnto(old.cluster, fresh.cluster, laboratory_.stop);
        return misfitOf(old.cluster, fitted, fresh.cluster) < inPlace / 4 ? std::optional(fitted) : std::nullopt;
    }

    void judge(const Piece& old, const Piece& fresh) {
        const double tolerance = toleranceFor(old.cluster);
        if (coincide(old.cluster, fresh.cluster, tolerance)) return void(++findings_.studied);
        const Mat4 motion = motionOf(old, fresh).value_or(Mat4(1));
        double shift = 0;
        for (const Vec3& point : old.cluster.samples(200))
            shift = std::max(shift, glm::distance(transformPoint(motion, point), point));
        const bool hasMoved =
            shift > tolerance && std::ranges::any_of(old.cluster.samples(200), [&](const Vec3& point) {
                return std::abs(fresh.cluster.offsetOf(point).distance) > tolerance;
            });
        std::array<Survey, 2> surveys = surveyed(shift > 0 ? old.cluster.moved(motion) : old.cluster, fresh.cluster);
        const Survey& worse = std::ranges::max(surveys[0], surveys[1], {}, &Survey::greatest);
        const bool hasChanged = worse.greatest > tolerance;
        if (!hasChanged && !hasMoved) return void(++findings_.studied);
        Finding& finding = findings_.rows.emplace_back(hasChanged ? Finding::Kind::Changed : Finding::Kind::Moved,
                                                       std::vector{old.part, fresh.part},
                                                       hasChanged ? worse.worst : fresh.cluster.centroid());
        if (hasChanged) finding.add(Amount::Name::Deviation, worse.greatest);
        if (hasMoved)
            finding.add(Amount::Name::Shift,
                        glm::distance(transformPoint(motion, old.cluster.centroid()), old.cluster.centroid()));
        if (hasMoved) finding.strokes = {old.cluster.centroid(), transformPoint(motion, old.cluster.centroid())};
        if (!hasChanged) return;
        greatest_ = std::max(greatest_, worse.greatest);
        finding.count = surveys[0].faces.size();
        for (const Survey& survey : surveys) finding.faces.append_range(survey.faces);
        findings_.maps.merge(surveys[0].maps);
    }

    const Study& study_;
    const Laboratory& laboratory_;
    const Snapshot& snapshot_;
    std::array<std::vector<Piece>, 2> pieces_;
    Findings findings_;
    double greatest_ = 0;
};

}  // namespace

Findings compareRevisions(const Study& study, const Laboratory& laboratory) {
    return Comparison(study, laboratory).run();
}

Result<Mat4> bestFit(const Study& study, const Laboratory& laboratory) {
    Mat4 motion(1);
    return catchRefusal([&] {
               const std::array<std::vector<Path>, 2> sides = sidesOf(study, laboratory);
               const auto clusterOf = [&](size_t side) {
                   return Cluster(skinsOf(laboratory.bodiesOf(sides[side]), laboratory));
               };
               motion = motionOnto(clusterOf(1), clusterOf(0), laboratory.stop);
           })
        .transform([&] { return motion; });
}

}  // namespace trammel
