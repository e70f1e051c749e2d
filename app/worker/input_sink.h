// Takes what a plugin says of one file into the scene: it decodes names and applies the unit, and among several files
// it renumbers everything and puts it under a segment of its own.
#pragma once

#include "app/worker/host_stream.h"
#include "app/worker/inputs.h"

namespace trammel {

class InputSink final : public ImportSink {
public:
    // What the inputs of one scene share.
    struct Setting {
        const WorkerRequest& request;
        const Inputs& inputs;
        HostStream& stream;
        PluginHost& plugins;
        std::optional<UpAxis> up;  // the first file's; the others are turned to it
        std::string hiddenNames;
    };

    InputSink(Setting& setting, size_t index);

    SegmentNumber addSegment(SegmentPacket segment) override;
    uint32_t addImage(std::string bytes) override;
    void send(Packet packet) override;
    void assumeUnit(std::string_view name) override;
    void dependOn(const std::filesystem::path& file) override;
    Result<Kernel*> kernel() override { return setting_.plugins.kernel(); }

private:
    void begin();
    void describe(ModelPacket model);
    void decode(std::string& text);
    void decode(Properties& properties);
    SegmentNumber inScene(SegmentNumber number) const;
    void renumber(GeometryPacket& packet) const;

    Setting& setting_;
    HostStream& stream_;
    size_t index_;
    const Input& input_;
    bool isAlone_;
    LengthUnit unit_ = kLengthUnits.front();
    std::recursive_mutex mutex_;
    ModelPacket model_;
    bool hasBegun_ = false;
    SegmentNumber top_ = kModelSegment;
    SegmentNumber segmentOffset_ = 0;
    uint32_t imageOffset_;
};

}  // namespace trammel
