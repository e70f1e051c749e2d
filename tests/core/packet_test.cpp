// What crosses between a plugin and its host: the encoding of packets, their assembly, and manifests.
#include "core/packet/assembler.h"
#include "core/packet/encoding.h"
#include "core/plugin/manifest.h"
#include "core/plugin/plugin.h"
#include "tests/support/checks.h"
#include "tests/support/scenes.h"
#include "tests/support/scratch_folder.h"

using namespace trammel;
using namespace trammel::test;
using namespace std::string_literals;

namespace {

constexpr uint32_t kSegmentTag = 2;

std::string encode(const Packet& packet) {
    std::string bytes;
    appendRecord(bytes, packet);
    return bytes;
}

Result<Packet> decode(const std::string& record) {
    return decodeRecord(RecordHeader::read(record.data()).tag, record.substr(RecordHeader::kSize));
}

template <class T>
T roundTrip(const T& packet) {
    return std::get<T>(decode(encode(packet)).value());
}

// As encoding.h lays one out, for tags and lengths below 128.
std::string record(size_t tag, const std::string& payload) {
    return static_cast<char>(tag) + "\0\0\0"s + static_cast<char>(payload.size()) + std::string(7, '\0') + payload;
}

template <class T>
bool sameBytes(const std::vector<T>& a, const std::vector<T>& b) {
    return std::ranges::equal(std::as_bytes(std::span(a)), std::as_bytes(std::span(b)));
}

Geometry richGeometry() {
    Geometry geometry = *boxGeometry();
    geometry.origin = {1e8, 2, 3};
    geometry.source = 77;
    geometry.shell.colors.assign(geometry.shell.positions.size(), kGreen);
    geometry.shell.faces[2].form = {.kind = FormKind::Cylinder, .radius = 0.1};
    geometry.points = {{{1, 2, 3}}, {kBlue}};
    geometry.texts = {{"Ø 5", {4, 5, 6}}};
    return geometry;
}

// Each of `levels` assemblies includes the one before it `copies` times.
std::vector<Packet> nestedAssemblies(size_t levels, int copies) {
    std::vector<Packet> packets{SegmentPacket{.parent = kLibrarySegment}};
    SegmentNumber inner = kFirstSegment;
    for (size_t level = 0; level < levels; ++level) {
        const auto outer = static_cast<SegmentNumber>(kFirstSegment + packets.size());
        packets.emplace_back(SegmentPacket{.parent = kLibrarySegment});
        packets.insert(packets.end(), copies, SegmentPacket{.parent = outer, .target = inner});
        inner = outer;
    }
    packets.emplace_back(SegmentPacket{.target = inner});
    return packets;
}

std::string manifestText(std::string_view name, int version) {
    return fmt::format(
        "{{\"name\": \"{}\", \"interface\": {}, \"library\": \"x.so\", \"formats\": [{{\"name\": \"X\", "
        "\"extensions\": [\"x\"], \"signatures\": [{{\"text\": \"Mark\", \"from\": 2}}]}}]}}",
        name, version);
}

}  // namespace

class PacketTest : public QObject {
    Q_OBJECT

private slots:
    void aRecordIsLaidOutAsTheFormatSays() {
        QCOMPARE(encode(WarningPacket{"Hi"}), record(6, record(0, "Hi")));
        QCOMPARE(encode(CountPacket{"n", 258}), record(7, record(0, "n") + record(1, "\2\1\0\0\0\0\0\0"s)));
    }

    void aSegmentComesBackAsItWent() {
        SegmentPacket sent{
            7, 5, Role::Body, "零\0件"s, Random(1).placement(1e8), colored(kRed), {{"a", ""}, {"", "b"}}};
        sent.attributes.exchange(Attribute::Visible, Setting{false, true});
        sent.attributes.set(Attribute::LineWidth, 2.5);
        const SegmentPacket got = roundTrip(sent);
        QVERIFY(std::tie(got.parent, got.target, got.role, got.name) ==
                std::tie(sent.parent, sent.target, sent.role, sent.name));
        QVERIFY(got.transform == sent.transform);
        QVERIFY(got.attributes == sent.attributes);
        QVERIFY(got.properties == sent.properties);
    }

    void aGeometryComesBackAsItWent() {
        const Geometry sent = richGeometry();
        const Geometry got = roundTrip(GeometryPacket{4, sent}).geometry;
        QVERIFY(got.origin == sent.origin && got.source == sent.source);
        QVERIFY(got.shell.positions == sent.shell.positions && got.shell.normals == sent.shell.normals);
        QVERIFY(got.shell.colors == sent.shell.colors && got.shell.triangles == sent.shell.triangles);
        QVERIFY(sameBytes(got.shell.faces, sent.shell.faces) && sameBytes(got.shell.solids, sent.shell.solids));
        QVERIFY(got.lines.points == sent.lines.points && sameBytes(got.lines.edges, sent.lines.edges));
        QVERIFY(sameBytes(got.vertices, sent.vertices));
        QVERIFY(got.points.positions == sent.points.positions && got.points.colors == sent.points.colors);
        QVERIFY(got.texts.at(0).characters == "Ø 5" && got.texts.at(0).anchor == Vec3(4, 5, 6));
    }

    void theSmallPacketsComeBackAsTheyWent() {
        QVERIFY(roundTrip(ModelPacket{{}, UpAxis::Y}).up == UpAxis::Y);
        QVERIFY(roundTrip(OverridePacket{3, {4, 5}}).path == std::vector<SegmentNumber>({4, 5}));
        QCOMPARE(roundTrip(ProgressPacket{0.25}).fraction, 0.25);
        QCOMPARE(roundTrip(AnswerPacket{.moments = {2.5}}).moments.volume, 2.5);
        QCOMPARE(roundTrip(AnswerPacket{.faces = {{7, 1.5}}}).faces.at(0).area, 1.5);
        QCOMPARE(roundTrip(SourcePacket{"arm.step", "0f"}).hash, "0f");
        QCOMPARE(roundTrip(EndPacket{"it is cut short"}).error, "it is cut short");
    }

    void anUnknownRecordIsKept() {
        const std::string later = record(99, "of a later version");
        QCOMPARE(encode(decode(later).value()), later);
    }

    void unknownFieldsAndAttributesArePassedOver() {
        const std::string attributes =
            record(0, record(0, "sheen") + record(1, "?")) + record(0, record(0, "color") + record(1, "\xFF\0\0\xFF"s));
        const auto packet = decodeRecord(kSegmentTag, record(99, "?") + record(3, "pin") + record(5, attributes));
        VERIFY_OK(packet);
        const auto& segment = std::get<SegmentPacket>(*packet);
        QCOMPARE(segment.name, "pin");
        QVERIFY(segment.attributes == colored(kRed));
        QVERIFY(segment.transform == Mat4(1));
    }

    void aDamagedRecordIsRefusedOrIsStillValid() {
        const std::string whole = encode(GeometryPacket{4, richGeometry()});
        QVERIFY(!decode(whole.substr(0, whole.size() - 1)));
        QVERIFY(!decodeRecord(kSegmentTag, record(4, "no matrix")));
        Random random(1);
        int refused = 0;
        for (int i = 0; i < 5000; ++i) {
            std::string bytes = whole;
            const size_t place = RecordHeader::kSize + random.below(bytes.size() - RecordHeader::kSize);
            bytes[place] = static_cast<char>(random.below(256));
            const Result<Packet> packet = decode(bytes);
            refused += packet ? 0 : 1;
            if (packet) QVERIFY(std::isfinite(meshIntegrals(std::get<GeometryPacket>(*packet).geometry.shell).area));
        }
        QVERIFY(refused > 100);
    }

    void packetsBuildAScene() {
        Scene scene;
        Assembler assembler(scene);
        std::vector<Packet> structure{
            SegmentPacket{.parent = kLibrarySegment, .name = "pin"},
            SegmentPacket{.target = kFirstSegment, .transform = translation({5, 0, 0})},
            OverridePacket{kModelSegment, {kFirstSegment + 1}, colored(kRed)},
        };
        std::vector<Packet> rest{GeometryPacket{kFirstSegment, *boxGeometry()}, WarningPacket{"Careful."},
                                 CountPacket{"n", 2}, CountPacket{"n", 3}, UnknownPacket{99, ""}};
        VERIFY_OK(assembler.add(structure));
        VERIFY_OK(assembler.add(rest));
        const Item item = (*resolve(scene))[1];
        QVERIFY(item.bounds == Box({5, 0, 0}, {6, 1, 1}));
        QVERIFY(item.look->color(Attribute::Color) == kRed);
        QCOMPARE(assembler.report().warnings.at(0), "Careful.");
        QCOMPARE(assembler.report().counts.at("n"), 5U);
    }

    void aBatchWithAWrongReferenceAddsNothing() {
        for (const Packet& wrong : std::vector<Packet>{SegmentPacket{.parent = 50}, SegmentPacket{.target = 50},
                                                       SegmentPacket{.parent = kFirstSegment, .target = kFirstSegment},
                                                       GeometryPacket{50}, OverridePacket{50, {}, colored(kRed)}}) {
            Scene scene;
            std::vector<Packet> packets{SegmentPacket{}, wrong};
            QVERIFY(!Assembler(scene).add(packets));
            QVERIFY(scene[Scene::kModel].children.empty());
        }
    }

    void aTreeThatUnfoldsBeyondReasonIsRefused() {
        const auto assemble = [](std::vector<Packet> packets) {
            Scene scene;
            return Assembler(scene).add(packets);
        };
        VERIFY_OK(assemble(nestedAssemblies(kMaxNesting - 1, 1)));
        VERIFY_CONTAINS(errorOf(assemble(nestedAssemblies(kMaxNesting, 1))), "nested more than 500 deep");
        VERIFY_OK(assemble(nestedAssemblies(6, 10)));
        VERIFY_CONTAINS(errorOf(assemble(nestedAssemblies(70, 2))), "more than 10 million parts");
    }

    void onlySoundManifestsOfThisVersionAreRead() {
        const ScratchFolder folder;
        folder.write("plugins/good.json", manifestText("good", kInterfaceVersion));
        folder.write("plugins/broken.json", "{\"name\": 5");
        const auto later = folder.write("plugins/later.json", manifestText("later", kInterfaceVersion + 1));
        std::vector<Manifest> manifests = readManifests(folder / "plugins");
        QCOMPARE(std::erase_if(manifests, [](const Manifest& each) { return !each.problem.empty(); }), 2U);
        QCOMPARE(manifests.size(), 1U);
        QVERIFY(manifests[0].library == folder / "plugins/x.so");
        QVERIFY(chooseFormat(manifests, "a", "..mARK").format);
        QVERIFY(!chooseFormat(manifests, "a", "...Mark").format);
        VERIFY_CONTAINS(readManifest(later).problem, "interface version");
        QVERIFY(readManifests(folder / "nowhere").empty());
    }

    void contentCountsForMoreThanTheName() {
        const std::vector<Manifest> manifests{
            {.name = "a", .formats = {{.name = "A", .extensions = {"a"}, .signatures = {{"aaa"}}}}},
            {.name = "b", .formats = {{.name = "B", .extensions = {"b"}, .signatures = {{"bbb"}}}}}};
        QCOMPARE(chooseFormat(manifests, "part.B", "?").format->name, "B");
        QCOMPARE(chooseFormat(manifests, "part.b", "aaa").format->name, "A");
        QVERIFY(!chooseFormat(manifests, "club", "?").plugin);
    }
};

QTEST_APPLESS_MAIN(PacketTest)
#include "packet_test.moc"
