#include "app/script/handoff.h"

namespace trammel {
namespace {

using Clock = std::chrono::steady_clock;

constexpr size_t kWindow = 0;
constexpr size_t kEngine = 1;
constexpr std::chrono::milliseconds kTick{20};

// Most answers come sooner than a sleeping thread would wake.
constexpr std::chrono::microseconds kSpin{60};

}  // namespace

Handoff::Handoff() : thread_([this] { serve(kEngine, {}); }) {}

Handoff::~Handoff() {
    post(kEngine, nullptr);
}

void Handoff::post(size_t side, const Job* job) {
    sides_[side].job = job;
    sides_[side].turn.release();
}

void Handoff::serve(size_t side, const Job& idle) {
    std::binary_semaphore& turn = sides_[side].turn;
    for (Clock::time_point nextIdle = Clock::now() + kTick;;) {
        const Clock::time_point start = Clock::now();
        if (idle && start >= nextIdle) {
            idle();
            // What it does may be slow, and must leave most of the time to the script.
            nextIdle = Clock::now() + std::max<Clock::duration>(kTick, 4 * (Clock::now() - start));
        }
        bool isMine = turn.try_acquire();
        for (; !isMine && Clock::now() < start + kSpin; isMine = turn.try_acquire()) std::this_thread::yield();
        if (!isMine && !idle) turn.acquire();
        if (!isMine && idle && !turn.try_acquire_until(nextIdle)) continue;
        if (sides_[side].job == nullptr) return;
        (*sides_[side].job)();
        post(1 - side, nullptr);
    }
}

void Handoff::onEngine(const Job& job, const Job& idle) {
    post(kEngine, &job);
    serve(kWindow, idle);
}

void Handoff::onWindow(const Job& job) {
    post(kWindow, &job);
    serve(kEngine, {});
}

}  // namespace trammel
