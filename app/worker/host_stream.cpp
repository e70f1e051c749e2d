#include "app/worker/host_stream.h"

#include <utility>

#include "core/packet/encoding.h"

namespace trammel {

HostStream::HostStream()
    : watchdog_([this](const std::string& cause) {
          const std::lock_guard lock(mutex_);
          segments_.clear();
          end(fail("{}", cause));
      }) {
    host_.write(kStreamHeader);
}

void HostStream::noteSource(const std::filesystem::path& file, const std::string& hash, bool isCompanion) {
    const std::lock_guard lock(mutex_);
    const bool isModel = sources_.empty();
    if (isModel) folder_ = file.parent_path();
    if (!sources_.insert(file.lexically_normal()).second && !isCompanion) return;
    send(SourcePacket{file.lexically_proximate(folder_).string(), hash, isCompanion});
    if (cache_ != nullptr && !isModel) cache_->dependOn(file, hash);
}

SegmentNumber HostStream::addSegment(SegmentPacket segment) {
    const std::lock_guard lock(mutex_);
    watchdog_.noteLife();
    appendRecord(segments_, std::move(segment));
    return nextSegment_++;
}

uint32_t HostStream::addImage(std::string bytes) {
    const std::lock_guard lock(mutex_);
    send(ImagePacket{std::move(bytes)});
    return nextImage_++;
}

void HostStream::warn(std::string sentence) {
    constexpr size_t kMostWarnings = 100;
    const std::lock_guard lock(mutex_);
    if (sentence.empty() || warnings_.size() > kMostWarnings || !warnings_.insert(sentence).second) return;
    send(WarningPacket{warnings_.size() <= kMostWarnings ? std::move(sentence) : "Further warnings are left out."});
}

void HostStream::send(Packet packet) {
    constexpr double kLeastStep = 1e-3;
    if (const auto* step = std::get_if<ProgressPacket>(&packet)) {
        const std::lock_guard lock(mutex_);
        const double gain = step->fraction - progress_;
        if (gain > 0) watchdog_.noteLife();
        if (gain < kLeastStep && step->fraction >= 0 && (step->fraction < 1 || gain <= 0)) return;
        progress_ = std::max(progress_, step->fraction);
    } else {
        watchdog_.noteLife();
    }
    // The lock is taken with the first piece, so that threads encode side by side.
    std::unique_lock lock(mutex_, std::defer_lock);
    writeRecord(packet, [&](std::string_view piece) {
        if (!lock) lock.lock();
        replay(piece);
    });
}

void HostStream::replay(std::string_view records) {
    const std::lock_guard lock(mutex_);
    write(std::exchange(segments_, {}));
    write(records);
}

void HostStream::write(std::string_view records) {
    if (records.empty()) return;
    watchdog_.noteSent(records.size());
    host_.write(records);
    if (cache_ != nullptr) cache_->append(records);
}

void HostStream::end(const Result<>& result) {
    mutex_.lock();
    cache_ = nullptr;
    send(EndPacket{result ? "" : result.error().message.empty() ? "its plugin failed" : result.error().message});
    ParentChannel::quit();  // the system frees memory faster than destructors do
}

}  // namespace trammel
