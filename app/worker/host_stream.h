// The worker's stream of packets to its host, and to a cache entry while there is one. Any thread may call it.
#pragma once

#include <mutex>
#include <set>

#include "app/worker/scene_cache.h"
#include "app/worker/watchdog.h"

namespace trammel {

class HostStream final : public Reporter {
public:
    HostStream();

    Watchdog& watchdog() { return watchdog_; }
    void recordTo(CacheEntry* cache) { cache_ = cache; }

    // The first source is the model. Each is named once.
    void noteSource(const std::filesystem::path& file, const std::string& hash, bool isCompanion = false);

    SegmentNumber addSegment(SegmentPacket segment);
    uint32_t addImage(std::string bytes);
    SegmentNumber nextSegment() const { return nextSegment_; }
    uint32_t nextImage() const { return nextImage_; }

    void send(Packet packet);
    void warn(std::string sentence) override;
    void progress(double fraction) override { send(ProgressPacket{fraction}); }

    // Records that were encoded before.
    void replay(std::string_view records);

    // Sends what was held back.
    void flush() { replay({}); }

    // Sends the last packet, and ends the program.
    [[noreturn]] void end(const Result<>& result);

private:
    void write(std::string_view records);

    ParentChannel host_;
    CacheEntry* cache_ = nullptr;
    std::filesystem::path folder_;
    std::recursive_mutex mutex_;
    std::set<std::filesystem::path> sources_;
    std::set<std::string> warnings_;
    std::string segments_;  // held back, so that a tree travels in one piece
    SegmentNumber nextSegment_ = kFirstSegment;
    uint32_t nextImage_ = 0;
    double progress_ = -1;
    Watchdog watchdog_;
};

}  // namespace trammel
