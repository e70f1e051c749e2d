#include "app/worker/watchdog.h"

#include <cstdlib>

#include "core/base/words.h"
#include "core/system/system.h"

namespace trammel {
namespace {

constexpr std::chrono::duration<double> kTick{0.05};
constexpr double kShareOfMemory = 0.8;
constexpr double kMegabyte = 1 << 20;

std::optional<double> setting(const char* variable) {
    const char* text = std::getenv(variable);
    const std::optional<double> number = numberOf(text != nullptr ? text : "");
    return number > 0 ? number : std::nullopt;
}

}  // namespace

Watchdog::Watchdog(std::function<void(const std::string& cause)> giveUp)
    : giveUp_(std::move(giveUp)), thread_([this](const std::stop_token& stop) { watch(stop); }) {}

// It counts its own ticks, so that a machine that sleeps, or a program that is paused, uses up no time.
void Watchdog::watch(const std::stop_token& stop) {
    std::this_thread::sleep_for(kTick);
    const std::optional<double> seconds = setting("TRAMMEL_TIME_LIMIT");
    const double megabytes =
        setting("TRAMMEL_MEMORY_LIMIT").value_or(kShareOfMemory * static_cast<double>(memoryAvailable()) / kMegabyte);
    for (; !stop.stop_requested(); std::this_thread::sleep_for(kTick)) {
        if (static_cast<double>(memoryInUse() + sent_) > megabytes * kMegabyte)
            giveUp_(fmt::format("it needs more than the {:.0f} MB of memory that there are for it", megabytes));
        silence_ += kTick.count();
        if (const double limit = seconds.value_or(patience_); silence_ > limit)
            giveUp_(fmt::format("its plugin made no progress for {:.3g} seconds, and was stopped", limit));
    }
}

}  // namespace trammel
