// Ends a worker whose plugin hangs or eats memory, with a cause that the user can act on.
#pragma once

#include <atomic>
#include <functional>
#include <string>
#include <thread>

namespace trammel {

class Watchdog {
public:
    // `giveUp` is called on another thread, and does not return.
    explicit Watchdog(std::function<void(const std::string& cause)> giveUp);

    // Work of a known kind may go so much longer without a sign of life. TRAMMEL_TIME_LIMIT overrules this.
    void allow(double seconds) { patience_ += seconds; }

    void noteLife() { silence_ = 0; }

    // What was sent takes up memory in the host.
    void noteSent(uint64_t bytes) { sent_ += bytes; }

private:
    void watch(const std::stop_token& stop);

    std::function<void(const std::string&)> giveUp_;
    std::atomic<double> patience_ = 60;
    std::atomic<double> silence_ = 0;
    std::atomic<uint64_t> sent_ = 0;
    std::jthread thread_;
};

}  // namespace trammel
