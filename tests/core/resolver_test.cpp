// Resolve: the order of attributes, and the incremental resolver against one that works each item out from scratch.
#include "core/scene/resolver.h"

#include "tests/support/checks.h"
#include "tests/support/scenes.h"

using namespace trammel;
using namespace trammel::test;

namespace {

// Each path starts with the model.
void listOccurrences(const Scene& scene, Path path, std::vector<Path>& paths) {
    paths.push_back(path);
    const std::vector<SegmentId>& children = scene.content(path.back()).children;
    path.emplace_back();
    for (const SegmentId child : children) {
        path.back() = child;
        listOccurrences(scene, path, paths);
    }
}

Mat4 worldOf(const Scene& scene, const Path& path) {
    Mat4 world(1);
    for (const SegmentId step : path) {
        world *= scene[step].transform;
        if (scene[step].isInclude()) world *= scene.content(step).transform;
    }
    return world;
}

// A place whose settings bear on an occurrence.
struct Claim {
    const AttributeSet* settings;
    std::optional<size_t> holder;  // for an override: how far in its holder is
};

// From the root downward.
std::vector<Claim> claimsOn(const Scene& scene, const Path& path) {
    std::vector<Claim> claims;
    for (size_t depth = 0; depth < path.size(); ++depth) {
        if (scene[path[depth]].isInclude()) claims.push_back({&scene[path[depth]].attributes, 2 * depth});
        const auto local = static_cast<ptrdiff_t>(claims.size());
        for (SegmentId id = scene.content(path[depth]).id; id != SegmentId::None; id = scene[id].style)
            claims.insert(claims.begin() + local, {&scene[id].attributes});
        for (size_t holder = 0; holder <= 2 * depth + 1; ++holder) {
            const SegmentId step = path[holder / 2];
            const bool isStep = holder % 2 == 0;
            if (isStep && !scene[step].isInclude()) continue;
            const auto& overrides = (isStep ? scene[step] : scene.content(step)).overrides;
            const auto below = std::span(path).subspan(holder / 2 + 1, depth - holder / 2);
            const auto found = overrides.find(Path(below.begin(), below.end()));
            if (found != overrides.end()) claims.push_back({&found->second, holder});
        }
    }
    return claims;
}

// The first lock; else the last override of the outermost holder; else the last setting; else the default.
Value valueOf(std::vector<Claim> claims, Attribute attribute) {
    std::erase_if(claims, [&](const Claim& claim) { return claim.settings->find(attribute) == nullptr; });
    if (claims.empty()) return defaultOf(attribute);
    for (const Claim& claim : claims) {
        if (claim.settings->find(attribute)->locked) return claim.settings->find(attribute)->value;
    }
    std::ranges::reverse(claims);
    const Claim best = std::ranges::min(claims, {}, [](const Claim& claim) { return claim.holder.value_or(SIZE_MAX); });
    return best.settings->find(attribute)->value;
}

// Empty if they agree.
std::string differenceFromBruteForce(const Scene& scene, const Snapshot& snapshot) {
    std::vector<Path> paths;
    listOccurrences(scene, {Scene::kModel}, paths);
    if (paths.size() != snapshot.size()) return "the number of items";
    for (uint32_t i = 0; i < snapshot.size(); ++i) {
        const Path& path = paths[i];
        const Item& item = snapshot[i];
        const Path below(path.begin() + 1, path.end());
        if (snapshot.pathOf(i) != below || snapshot.find(below) != i) return "a path";
        if (item.geometry != scene.content(path.back()).geometry) return "a geometry";
        const Mat4 world = worldOf(scene, path);
        if (item.world != world) return "a transform";
        if (item.bounds != (item.geometry ? transformBox(world, item.geometry->bounds) : Box())) return "bounds";
        const std::vector<Claim> claims = claimsOn(scene, path);
        for (const AttributeInfo& info : kAttributes) {
            if ((*item.look)[info.attribute].value != valueOf(claims, info.attribute)) return std::string(info.name);
        }
    }
    return {};
}

}  // namespace

class ResolverTest : public QObject {
    Q_OBJECT

private slots:
    void eachOriginBeatsTheOneBefore() {
        Scene scene;
        const SegmentId style = add(scene, {.parent = Scene::kStyles});
        const SegmentId part = add(scene, {.parent = Scene::kLibrary, .style = style});
        const SegmentId group = add(scene, {});
        const SegmentId include = add(scene, {.parent = group, .target = part});
        Resolver resolver(scene);
        const auto item = [&] { return (*resolver.snapshot())[2]; };
        QVERIFY(item().originOf(Attribute::Opacity) == Origin::Default);
        const std::vector<std::pair<Edit, Origin>> steps{
            {SetAttribute{group, Attribute::Opacity, Setting{1.0}}, Origin::Inherited},
            {SetAttribute{style, Attribute::Opacity, Setting{2.0}}, Origin::Style},
            {SetAttribute{part, Attribute::Opacity, Setting{3.0}}, Origin::Local},
            {SetAttribute{include, Attribute::Opacity, Setting{4.0}}, Origin::Override},
            {SetOverride{group, {include}, Attribute::Opacity, Setting{5.0}}, Origin::Override},
            {SetOverride{Scene::kModel, {group}, Attribute::Opacity, Setting{6.0}}, Origin::Override},
            {SetAttribute{group, Attribute::Opacity, Setting{7.0, true}}, Origin::Locked},
            {SetAttribute{Scene::kModel, Attribute::Opacity, Setting{8.0, true}}, Origin::Locked},
        };
        double expected = 0;
        for (const auto& [edit, origin] : steps) {
            change(scene, edit);
            QCOMPARE(item().look->number(Attribute::Opacity), ++expected);
            QVERIFY(item().originOf(Attribute::Opacity) == origin);
        }
    }

    void oneBoltOfManyCanDifferAndStillShareItsMesh() {
        Scene scene;
        const SegmentId bolt = add(scene, {.parent = Scene::kLibrary, .geometry = boxGeometry()});
        std::vector<SegmentId> includes(1000);
        for (SegmentId& include : includes) include = add(scene, {.target = bolt});
        Resolver resolver(scene);
        const SnapshotPtr before = resolver.snapshot();
        QVERIFY(resolver.snapshot() == before);
        change(scene, SetOverride{Scene::kModel, {includes[900]}, Attribute::Visible, Setting{false}});
        const SnapshotPtr after = resolver.snapshot();
        for (uint32_t i = 1; i < after->size(); ++i) {
            QVERIFY((*before)[i].isShown());
            QCOMPARE((*after)[i].isShown(), i != 901);
            QVERIFY((*after)[i].geometry == scene[bolt].geometry);
        }
        QVERIFY2(&(*after)[1] == &(*before)[1], "items far from the change are not copied");
        QCOMPARE(after->placementRevision(), before->placementRevision());
    }

    void agreesWithBruteForceUnderRandomEditsAndUndo() {
        uint32_t mostItems = 0;
        for (uint32_t seed = 0; seed < 40; ++seed) {
            Random random(seed);
            Scene scene;
            Resolver resolver(scene);
            std::vector<Inverse> history;
            for (int step = 0; step < 200; ++step) {
                const Scene earlier = scene;
                const SnapshotPtr held = resolver.snapshot();
                if (!history.empty() && random.oneIn(8)) {
                    revert(scene, std::move(history.back()));
                    history.pop_back();
                } else {
                    Transaction transaction(scene);
                    for (size_t count = 1 + random.below(3); count > 0; --count) random.edit(transaction);
                    history.push_back(transaction.commit());
                }
                const std::string difference = differenceFromBruteForce(scene, *resolver.snapshot());
                QVERIFY2(difference.empty(), fmt::format("seed {}, step {}: {}", seed, step, difference).c_str());
                if (step % 10 == 0) QCOMPARE(differenceFromBruteForce(earlier, *held), "");
                mostItems = std::max(mostItems, held->size());
            }
        }
        QVERIFY(mostItems > 100);
    }
};

QTEST_APPLESS_MAIN(ResolverTest)
#include "resolver_test.moc"
