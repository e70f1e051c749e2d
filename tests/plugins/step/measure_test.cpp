// Seeded picks, measured by Trammel and by OpenCASCADE. TRAMMEL_TEST_FILES may list STEP files, a line each, in place
// of the sample.
#include "app/loading/measurer.h"
#include "tests/plugins/step/entity_oracle.h"
#include "tests/support/checks.h"
#include "tests/support/opened_model.h"
#include "tests/support/scenes.h"

using namespace trammel;
using namespace trammel::test;

namespace {

using Name = Quantity::Name;

struct Tally {
    int agreed = 0;
    int approximate = 0;
    int unknown = 0;  // to OpenCASCADE
    std::string disputes;
};

class Examination {
public:
    Examination(const std::filesystem::path& file, const OpenedModel& model, Tally& tally)
        : file_(file),
          snapshot_(*model.snapshot),
          measurer_({.file = file}, model.report),
          oracle_(file),
          tally_(tally) {
        for (uint32_t i = 0; i < snapshot_.size(); ++i) {
            const GeometryPtr& geometry = snapshot_[i].geometry;
            if (geometry && !geometry->shell.faces.empty() && !geometry->lines.edges.empty() &&
                std::abs(uniformScale(snapshot_[i].world) - 1) < 1e-9)
                bodies_.push_back(i);
        }
    }

    void pick(int round) {
        if (bodies_.empty()) return;
        const Pick first = randomPick(round % 2 == 0 ? ElementKind::Face : ElementKind::Edge);
        if (round % 10 == 8) return wholeBody(first);
        if (round % 10 >= 4) {
            const Pick second =
                randomPick(random_.oneOf(std::array{ElementKind::Face, ElementKind::Edge, ElementKind::Vertex}));
            return judge({first, second},
                         {{Name::Distance, oracle_.distance(first.number, snapshot_[first.item].world, second.number,
                                                            snapshot_[second.item].world)}});
        }
        const bool isFace = first.element.kind == ElementKind::Face;
        Expected expected{{isFace ? Name::Area : Name::Length,
                           isFace ? oracle_.areaOf(first.number) : oracle_.lengthOf(first.number)}};
        if (const std::optional<double> radius = oracle_.radiusOf(first.number))
            expected.emplace_back(Name::Radius, radius);
        judge({first}, expected);
    }

private:
    struct Pick {
        uint32_t item;
        Element element;
        SourceNumber number;
    };

    using Expected = std::vector<std::pair<Name, std::optional<double>>>;

    Pick randomPick(ElementKind kind) {
        const uint32_t item = random_.oneOf(bodies_);
        const Geometry& geometry = *snapshot_[item].geometry;
        const auto i = static_cast<uint32_t>(random_.below(countOf(geometry, kind)));
        return {item,
                {kind, i},
                kind == ElementKind::Face   ? geometry.shell.faces[i].source
                : kind == ElementKind::Edge ? geometry.lines.edges[i].source
                                            : geometry.vertices[i].source};
    }

    void wholeBody(Pick pick) {
        pick.element = {};
        const std::optional<Moments> moments = oracle_.momentsAround(pick.number);
        const std::optional<Vec3> size = oracle_.sizeAround(pick.number, snapshot_[pick.item].world);
        judge({pick}, {{Name::Volume, moments ? std::optional(moments->volume) : std::nullopt},
                       {Name::Size, size ? std::optional(size->x) : std::nullopt}});
    }

    void judge(const std::vector<Pick>& picks, const Expected& expected) {
        std::vector<Mark> marks;
        std::string where = file_.filename().string();
        for (const Pick& pick : picks) {
            marks.push_back(markOf(snapshot_, pick.item, pick.element));
            where += fmt::format(" #{}", pick.number);
        }
        if (std::ranges::any_of(expected, [](const auto& each) { return !each.second; })) return void(++tally_.unknown);
        const Result<Measurement> measurement = measurer_.measure(snapshot_, marks, {});
        for (const auto& [name, value] : expected) {
            const Quantity* quantity = measurement ? measurement->find(name) : nullptr;
            if (quantity != nullptr && !quantity->exact) {
                qInfo("%s", fmt::format("{}: {} is about {}, of {}; {}", where, keyOf(name), quantity->value.x, *value,
                                        measurement->shortfall)
                                .c_str());
                return void(++tally_.approximate);
            }
            // OpenCASCADE takes points within 1e-7 mm for the same, and pads its boxes so.
            if (quantity != nullptr && std::abs(quantity->value.x - *value) <= 1e-6 * *value + 3e-7) continue;
            tally_.disputes += fmt::format("\n{}: {} is {}, not {}", where, keyOf(name),
                                           quantity != nullptr ? quantity->value.x : -1, *value);
            return;
        }
        ++tally_.agreed;
    }

    std::filesystem::path file_;
    const Snapshot& snapshot_;
    Measurer measurer_;
    EntityOracle oracle_;
    Tally& tally_;
    Random random_{7};
    std::vector<uint32_t> bodies_;
};

}  // namespace

class MeasureTest : public QObject {
    Q_OBJECT

private slots:
    void picksAgreeWithOpenCascade() {
        const QStringList given = qEnvironmentVariable("TRAMMEL_TEST_FILES").split('\n', Qt::SkipEmptyParts);
        const int picks = given.empty() ? 100 : 10;
        Tally tally;
        for (const QString& name : given.empty() ? QStringList{SAMPLE} : given) {
            const Result<OpenedModel> model = openModel(name.toStdString());
            VERIFY_OK(model);
            Examination examination(name.toStdString(), *model, tally);
            for (int round = 0; round < picks; ++round) examination.pick(round);
        }
        qInfo("%d agreed, %d approximate, %d unknown to OpenCASCADE", tally.agreed, tally.approximate, tally.unknown);
        for (const QString& dispute : QString::fromStdString(tally.disputes).split('\n', Qt::SkipEmptyParts))
            qWarning("%s", qPrintable(dispute));
        QVERIFY(tally.disputes.empty());
        QCOMPARE_GE(tally.agreed, 30 * (tally.approximate + tally.unknown) + 1);
    }
};

QTEST_APPLESS_MAIN(MeasureTest)
#include "measure_test.moc"
