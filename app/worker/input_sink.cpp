#include "app/worker/input_sink.h"

#include "core/base/overloaded.h"
#include "core/scene/name_sets.h"
#include "core/system/text_encoding.h"
#include "core/view/framing.h"

namespace trammel {

InputSink::InputSink(Setting& setting, size_t index)
    : setting_(setting),
      stream_(setting.stream),
      index_(index),
      input_(setting.inputs.all[index]),
      isAlone_(setting.inputs.all.size() == 1),
      imageOffset_(stream_.nextImage()) {
    assumeUnit(unit_.name);
    describe({});
}

void InputSink::assumeUnit(std::string_view name) {
    const std::string& chosen = setting_.request.unit;
    if (input_.choice.format->isUnitless) unit_ = lengthUnit(chosen.empty() ? name : chosen);
}

void InputSink::describe(ModelPacket model) {
    decode(model.properties);
    const std::lock_guard lock(mutex_);
    if (std::ranges::count(model.properties, "Format", &Property::name) == 0)
        model.properties.insert(model.properties.begin(), {"Format", input_.format});
    model_ = std::move(model);
    if (hasBegun_ && isAlone_) begin();
}

// It comes with the first segment, by when the plugin has said what it knows of the file.
void InputSink::begin() {
    hasBegun_ = true;
    ModelPacket model = model_;
    if (input_.choice.format->isUnitless)
        model.properties.push_back(
            {"Units", fmt::format("none given, {} {}", setting_.request.unit.empty() ? "taken as" : "chosen to be",
                                  unit_.name)});
    if (isAlone_) return stream_.send(std::move(model));
    if (!setting_.up) setting_.up = model.up;
    setting_.hiddenNames = unitedNames(setting_.hiddenNames, model.hiddenNames);
    stream_.send(ModelPacket{.up = *setting_.up, .hiddenNames = setting_.hiddenNames});
    std::string name = input_.title;
    decode(name);
    top_ = stream_.addSegment({.name = std::move(name),
                               .transform = Mat4(uprightFrame(*setting_.up) * glm::transpose(uprightFrame(model.up))),
                               .attributes = std::move(model.attributes),
                               .properties = std::move(model.properties)});
    segmentOffset_ = top_ + 1 - kFirstSegment;
}

SegmentNumber InputSink::inScene(SegmentNumber number) const {
    return number == kModelSegment ? top_ : number < kFirstSegment ? number : number + segmentOffset_;
}

SegmentNumber InputSink::addSegment(SegmentPacket segment) {
    segment.id = SegmentId::None;
    decode(segment.name);
    decode(segment.properties);
    const std::lock_guard lock(mutex_);
    if (!hasBegun_) begin();
    if (segment.parent == kModelSegment) segment.transform = scaling(Vec3(unit_.millimetres)) * segment.transform;
    for (SegmentNumber* number : {&segment.parent, &segment.target, &segment.style}) *number = inScene(*number);
    return stream_.addSegment(std::move(segment)) - segmentOffset_;
}

uint32_t InputSink::addImage(std::string bytes) {
    return stream_.addImage(std::move(bytes)) - imageOffset_;
}

void InputSink::renumber(GeometryPacket& packet) const {
    packet.segment = inScene(packet.segment);
    packet.geometry.source = sceneBody(index_, packet.geometry.source);
    for (Finish& finish : packet.geometry.shell.finishes) {
        for (TextureMap* map : {&finish.colorMap, &finish.normalMap})
            map->image += map->image != kNoIndex ? imageOffset_ : 0;
    }
}

void InputSink::send(Packet packet) {
    std::visit(Overloaded{
                   [&](ModelPacket& model) { describe(std::move(model)); },
                   [&](SegmentPacket& segment) { addSegment(std::move(segment)); },
                   [&](ImagePacket& image) { addImage(std::move(image.bytes)); },
                   [&](OverridePacket& override) {
                       override.holder = inScene(override.holder);
                       for (SegmentNumber& step : override.path) step = inScene(step);
                       stream_.send(std::move(override));
                   },
                   [&](GeometryPacket& geometry) {
                       renumber(geometry);
                       stream_.send(std::move(geometry));
                   },
                   // Beside other models, a drawing's sheets of paper would only be in the way.
                   [&](LayoutPacket& layout) {
                       if (isAlone_) return stream_.send(std::move(layout));
                       OverridePacket hiding{inScene(layout.segment)};
                       hiding.attributes.set(Attribute::Visible, false);
                       if (layout.isPaper) stream_.send(std::move(hiding));
                   },
                   [&](ViewPacket& view) {
                       decode(view.name);
                       if (isAlone_) stream_.send(std::move(view));
                   },
                   [&](const ProgressPacket& step) {
                       stream_.progress((static_cast<double>(index_) + step.fraction) /
                                        static_cast<double>(setting_.inputs.all.size()));
                   },
                   [&](const WarningPacket& warning) {
                       const std::string sentence =
                           isAlone_ ? warning.sentence : input_.title + ": " + warning.sentence;
                       stream_.warn(isUtf8(sentence) ? sentence : toUtf8(sentence, kGuessedEncoding));
                   },
                   [&](CountPacket& count) { stream_.send(std::move(count)); },
                   [](const auto&) {},  // the other kinds are not a plugin's to send
               },
               packet);
}

// What lies in an archive comes and goes with that.
void InputSink::dependOn(const std::filesystem::path& file) {
    if (!file.string().starts_with(setting_.request.scratch.string())) stream_.noteSource(file, hashOfFile(file));
}

// Few formats say how their names are encoded, so plugins may pass them on as they are.
void InputSink::decode(std::string& text) {
    if (isUtf8(text)) return;
    const std::string& encoding = setting_.request.encoding;
    text = toUtf8(text, encoding.empty() ? kGuessedEncoding : encoding);
    if (encoding.empty()) stream_.warn(kEncodingWarning);
}

void InputSink::decode(Properties& properties) {
    for (Property& property : properties) {
        decode(property.name);
        decode(property.value);
    }
}

}  // namespace trammel
