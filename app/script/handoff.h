// Two threads that take turns. Either may have the other do a job, and serves the other's jobs while it waits, so calls
// nest as they would on one thread. The script engine lives on the second, where a runaway cannot freeze the window.
#pragma once

#include <array>
#include <functional>
#include <semaphore>
#include <thread>

namespace trammel {

class Handoff {
public:
    using Job = std::function<void()>;

    Handoff();
    ~Handoff();

    // From the thread that made this. `idle` is called every few milliseconds, while the job may be running.
    void onEngine(const Job& job, const Job& idle = {});

    // From within such a job.
    void onWindow(const Job& job);

private:
    struct Side {
        std::binary_semaphore turn{0};
        const Job* job = nullptr;  // null for the answer to its own
    };

    void post(size_t side, const Job* job);
    void serve(size_t side, const Job& idle);

    std::array<Side, 2> sides_;
    std::jthread thread_;
};

}  // namespace trammel
