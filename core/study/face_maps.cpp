// Thickness, draft, overhang and curvature: a value for each small triangle, and for each face its worst.
#include "core/base/parallel.h"
#include "core/geometry/integrals.h"
#include "core/study/skin.h"

namespace trammel {
namespace {

// In all, beside the model's own.
constexpr double kMapTriangles = 100'000;
constexpr size_t kMostFindings = 2000;

// A wall is between faces that look away from each other at least this squarely. Less is a corner or a chamfer.
constexpr double kWallCosine = 0.85;
constexpr double kAngleSlack = 1e-3;  // degrees

// One body's map, in the coordinates of its geometry.
class Mapper {
public:
    Mapper(const Study& study, const Laboratory& laboratory, uint32_t item, const GeometryPtr& finer)
        : study_(study),
          laboratory_(laboratory),
          index_(item),
          world_(laboratory.snapshot[item].assembled() * translation(finer->origin)),
          finer_(finer),
          shell_(finer->shell),
          hair_(2e-6 * finer->bounds.diagonal()),
          values_(shell_.triangles.size()),
          counts_(shell_.triangles.size(), 1) {}

    std::vector<float> run(std::vector<Finding>& rows) {
        using enum Study::Kind;
        const Vec3 way = glm::normalize(study_.direction);
        if (study_.kind == Thickness) castInward();
        if (study_.kind == Draft) castOutward(way);
        if (study_.kind == Curvature)
            forEachSpot([&](const Spot& spot) { values_[spot.triangle] = static_cast<float>(curvatureAt(spot)); });
        if (study_.kind == Overhang) {
            const double bed = placedBounds(*finer_, shell_.positions,
                                            glm::transpose(fromAxes(way, way, way, Vec3(0))) *
                                                laboratory_.snapshot[index_].assembled())
                                   .min.x;
            forEachSpot([&](const Spot& spot) {
                const bool isOnBed =
                    glm::dot(transformPoint(world_, spot.point), way) - bed < 10 * hair_ * glm::length(world_[0]);
                values_[spot.triangle] = isOnBed ? 0 : static_cast<float>(std::max(angleOf(spot, -way), 0.0));
            });
        }
        for (uint32_t face = 0; face < shell_.faces.size(); ++face) {
            judge(face, false, rows);
            if (study_.kind == Draft) judge(face, true, rows);
        }
        return std::move(values_);
    }

private:
    struct Spot {
        uint32_t triangle;
        Form form;
        Vec3 point;  // on the triangle
        Vec3 normal;
    };

    Spot spotAt(uint32_t triangle, uint32_t face, const std::optional<Vec3>& point = {}) const {
        const Corners3 c = cornersOf(shell_, triangle);
        const Triangle& t = shell_.triangles[triangle];
        Spot spot{triangle, shell_.faces[face].form, point.value_or((c[0] + c[1] + c[2]) / 3.0),
                  normalizedOr(normalOf(c), Vec3(0))};
        spot.form.origin -= finer_->origin;
        // A mesh's normals are only smoothed, and its triangles are the shape itself.
        if (finer_->source != 0 && spot.normal != Vec3(0))
            spot.normal = normalOnForm(
                spot.form, spot.point,
                normalizedOr(Vec3(shell_.normals[t.x] + shell_.normals[t.y] + shell_.normals[t.z]), spot.normal));
        return spot;
    }

    template <class Visit>
    void forEachSpot(const Visit& visit) {
        forEachIndex(values_.size(), 2048, [&](size_t i) {
            if (laboratory_.stop.stop_requested()) return;
            const auto triangle = static_cast<uint32_t>(i);
            const Spot spot = spotAt(triangle, faceOfTriangle(shell_, triangle));
            counts_[i] = spot.normal != Vec3(0) ? 1 : 0;
            if (counts_[i] != 0) visit(spot);
        });
    }

    // In degrees, by which the face looks along a direction of the world.
    double angleOf(const Spot& spot, const Vec3& way) const {
        return glm::degrees(std::asin(std::clamp(glm::dot(glm::normalize(toNormal_ * spot.normal), way), -1.0, 1.0)));
    }

    double curvatureAt(const Spot& spot) const {
        const Triangle& t = shell_.triangles[spot.triangle];
        const Form& form = spot.form;
        const double radius = form.kind == FormKind::Cylinder || form.kind == FormKind::Sphere ? form.radius
                              : form.kind == FormKind::Torus                                   ? form.second
                                                                                               : 0;
        double most = radius > 0 ? 1 / radius : 0;
        for (int i = 0; i < 3 && radius == 0 && form.kind != FormKind::Plane; ++i) {
            const Vec3 side = shell_.positions[t[(i + 1) % 3]] - shell_.positions[t[i]];
            const Vec3 turn = shell_.normals[t[(i + 1) % 3]] - shell_.normals[t[i]];
            if (glm::length(side) > 50 * hair_)
                most = std::max(most, std::abs(glm::dot(side, turn)) / squaredLength(side));
        }
        return most / glm::length(world_[0]);
    }

    // What a ray finds also holds where it comes out, so a thin spot shows on both sides however small it is.
    void castInward() {
        const Caster cast = laboratory_.casterOf(finer_);
        std::vector<uint32_t> exits(values_.size(), kNoIndex);
        std::ranges::fill(values_, std::nanf(""));
        forEachSpot([&](const Spot& spot) {
            const Vec3 start = spot.point - spot.normal * hair_;
            const Strike strike = cast(start, -spot.normal);
            if (strike.triangle == kNoIndex) return;
            const Spot exit = spotAt(strike.triangle, faceOfTriangle(shell_, strike.triangle),
                                     start - spot.normal * double{strike.distance});
            const double squareness = -glm::dot(exit.normal, spot.normal);
            const Vec3 across = ontoForm(spot.form, spot.point) - ontoForm(exit.form, exit.point);
            values_[spot.triangle] = static_cast<float>(glm::length(transformVector(world_, spot.normal)) *
                                                        std::abs(glm::dot(across, spot.normal)));
            counts_[spot.triangle] = squareness > kWallCosine ? 1 : 0;
            if (squareness > kWallCosine) exits[spot.triangle] = strike.triangle;
        });
        const std::vector<float> own = values_;
        for (size_t i = 0; i < exits.size(); ++i) {
            if (exits[i] != kNoIndex && !(values_[exits[i]] <= own[i])) values_[exits[i]] = own[i];
        }
    }

    // A face that the body itself keeps from its half of the mould has no value.
    void castOutward(const Vec3& pull) {
        const Caster cast = laboratory_.casterOf(finer_);
        const Vec3 way = glm::normalize(glm::inverse(Mat3(world_)) * pull);
        forEachSpot([&](const Spot& spot) {
            const double angle = angleOf(spot, pull);
            // Clear of the facets of its own wall, and of the next face's.
            const Vec3 start = spot.point + spot.normal * ((spot.form.kind == FormKind::Plane ? 5e-5 : 1.2e-3) *
                                                           finer_->bounds.diagonal());
            const auto isFree = [&](double sense) {
                return sense * angle > -0.05 && cast(start, way * sense).triangle == kNoIndex;
            };
            values_[spot.triangle] = isFree(1) || isFree(-1) ? static_cast<float>(angle) : std::nanf("");
        });
    }

    // Above 0 beyond the limit.
    double excessOf(double value) const {
        using enum Study::Kind;
        return study_.kind == Thickness  ? study_.limit * (1 - 1e-5) - value
               : study_.kind == Draft    ? study_.limit - kAngleSlack - std::abs(value)
               : study_.kind == Overhang ? value - study_.limit - kAngleSlack
                                         : value * study_.limit - 1 - 1e-5;
    }

    void judge(uint32_t face, bool forUndercuts, std::vector<Finding>& rows) const {
        using enum Finding::Kind;
        uint32_t worst = kNoIndex;
        double area = 0;
        for (uint32_t t = shell_.faces[face].triangles.first; t < shell_.faces[face].triangles.end(); ++t) {
            if (counts_[t] == 0 || std::isnan(values_[t]) != forUndercuts) continue;
            if (worst == kNoIndex || excessOf(values_[t]) > excessOf(values_[worst])) worst = t;
            if (forUndercuts || excessOf(values_[t]) > 0) area += meshArea(shell_, {t, 1}, world_);
        }
        if (worst == kNoIndex || (area == 0 && study_.kind != Study::Kind::Thickness)) return;
        const double value = values_[worst];
        const auto [kind, name] =
            study_.kind == Study::Kind::Thickness   ? std::pair(area > 0 ? Thin : Thinnest, Amount::Name::Thickness)
            : study_.kind == Study::Kind::Curvature ? std::pair(Sharp, Amount::Name::Radius)
                                                    : std::pair(study_.kind == Study::Kind::Overhang ? Overhang
                                                                : forUndercuts                       ? Undercut
                                                                                                     : LowDraft,
                                                                Amount::Name::Angle);
        Finding& finding =
            rows.emplace_back(kind, std::vector{index_}, transformPoint(world_, spotAt(worst, face).point));
        finding.faces = {{index_, {ElementKind::Face, face}}};
        if (!forUndercuts)
            finding.add(name, kind == Sharp                                       ? 1 / value
                              : std::abs(value) > kAngleSlack || kind != LowDraft ? std::abs(value)
                                                                                  : 0);
        if (area > 0) finding.add(Amount::Name::Area, area);
    }

    const Study& study_;
    const Laboratory& laboratory_;
    uint32_t index_;
    Mat4 world_;
    Mat3 toNormal_ = glm::transpose(glm::inverse(Mat3(world_)));
    GeometryPtr finer_;
    const Shell& shell_;
    double hair_;
    std::vector<float> values_;
    std::vector<uint8_t> counts_;  // 1 where the value may be a finding
};

// A round number above most of the values.
double usualEnd(const Findings& findings, double least) {
    std::vector<float> values;
    for (const auto& [item, map] : findings.maps) {
        const std::vector<float>& own = map->shell.scalars[0].values;
        for (size_t i = 0; i < own.size(); i += 1 + own.size() / 500) {
            if (own[i] > 0) values.push_back(own[i]);
        }
    }
    std::ranges::sort(values);
    return roundNumberAbove(std::max(values.empty() ? 1.0 : values[values.size() * 2 / 3], least));
}

ColorScale scaleOf(const Study& study, const Findings& findings, const std::string& name) {
    using enum Study::Kind;
    const double most = study.most > 0           ? study.most
                        : study.kind == Draft    ? 3 * std::max(study.limit, 0.1)
                        : study.kind == Overhang ? 90
                                                 : usualEnd(findings, study.kind == Thickness ? 2 * study.limit : 0);
    if (study.kind == Draft)
        return {
            name,
            "#2166ac #2166ac #2166ac #67a9cf #67a9cf #fee090 #fee090 #fee090 #7fbf7b #7fbf7b #1b7837 #1b7837 #1b7837",
            -most, most, 6};
    if (study.kind == Thickness) return {name, "#b2182b #ef8a62 #fee090 #91bfdb #2166ac", 0, most, 10};
    return {name, "#2166ac #91bfdb #fee090 #ef8a62 #b2182b", 0, most, study.kind == Overhang ? 6U : 10U};
}

}  // namespace

Findings mapFaces(const Study& study, const Laboratory& laboratory) {
    using enum Study::Kind;
    const Snapshot& snapshot = laboratory.snapshot;
    const std::vector<uint32_t> bodies = laboratory.bodiesOf(study.first);
    Findings findings{.studied = bodies.size()};
    if (study.kind == Zebra) return findings;
    const std::string name = study.kind == Thickness  ? "Wall, mm"
                             : study.kind == Draft    ? "Draft, °"
                             : study.kind == Overhang ? "Overhang, °"
                                                      : "Curvature, 1/mm";
    // Placements that see the direction alike share a map, and its findings are listed once.
    const auto keyOf = [&](uint32_t item) {
        const Mat4& world = snapshot[item].world;
        const Vec3 seen =
            glm::round(1e6 * (study.kind == Draft || study.kind == Overhang
                                  ? glm::normalize(study.direction) * Mat3(world)
                                  : Vec3(glm::length(world[0]), glm::length(world[1]), glm::length(world[2]))));
        return std::tuple(snapshot[item].geometry.get(), seen.x, seen.y, seen.z);
    };
    std::map<decltype(keyOf(0)), std::pair<double, GeometryPtr>> made;
    double area = 0;
    for (const uint32_t item : bodies) {
        const Shell& shell = snapshot[item].geometry->shell;
        if (const auto [entry, isNew] = made.try_emplace(keyOf(item)); isNew)
            area += entry->second.first =
                meshArea(shell, {0, static_cast<uint32_t>(shell.triangles.size())}, snapshot[item].world);
    }
    for (size_t done = 0; done < bodies.size() && !laboratory.stop.stop_requested(); ++done) {
        const uint32_t item = bodies[done];
        auto& [own, map] = made[keyOf(item)];
        if (!map) {
            const double longest = study.kind == Thickness || study.kind == Draft
                                       ? std::sqrt(6 * area / kMapTriangles) / glm::length(snapshot[item].world[0])
                                       : kInfinity;
            const GeometryPtr finer =
                share(cutFiner(*snapshot[item].geometry, longest, 500 + 2 * kMapTriangles * own / area));
            std::vector<float> values = Mapper(study, laboratory, item, finer).run(findings.rows);
            auto painted = std::make_shared<Geometry>(*finer);
            painted->shell.scalars = {{name, std::move(values), true}};
            map = std::move(painted);
        }
        findings.maps[item] = map;
        laboratory.onProgress(static_cast<double>(done + 1) / static_cast<double>(bodies.size()));
    }
    std::ranges::stable_sort(findings.rows, {}, [](const Finding& f) {
        const double first = f.amounts[0].value.x;
        const bool isMoreWorse = f.kind == Finding::Kind::Undercut || f.kind == Finding::Kind::Overhang;
        return std::tuple(f.kind, std::round(1e4 * (isMoreWorse ? -first : first)), -f.amounts.back().value.x);
    });
    const auto fine = std::ranges::find(findings.rows, Finding::Kind::Thinnest, &Finding::kind);
    findings.rows.erase(fine == findings.rows.begin() && fine != findings.rows.end() ? fine + 1 : fine,
                        findings.rows.end());
    findings.omitted = findings.rows.size() - std::min(findings.rows.size(), kMostFindings);
    findings.rows.resize(findings.rows.size() - findings.omitted);
    findings.scale = scaleOf(study, findings, name);
    return findings;
}

}  // namespace trammel
