// What the benchmarks of trammel-bench share. Each prints the members of one JSON object.
#pragma once

#include <algorithm>
#include <chrono>
#include <filesystem>
#include <utility>

#include "core/scene/snapshot.h"
#include "core/scene/transaction.h"

namespace trammel::bench {

struct Call {
    std::filesystem::path file;
    int grid = 1;
    std::filesystem::path picture;
    std::string only;
};

class Stopwatch {
public:
    // Seconds since the last call.
    double lap() {
        return std::chrono::duration<double>(std::chrono::steady_clock::now() -
                                             std::exchange(start_, std::chrono::steady_clock::now()))
            .count();
    }

private:
    std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
};

inline double quantile(std::vector<double> values, double share) {
    std::ranges::sort(values);
    return values[static_cast<size_t>(share * static_cast<double>(values.size() - 1))];
}

// Makes the model into `grid` by `grid` copies, 1.1 of its size apart.
void tile(Transaction& transaction, const Snapshot& snapshot, int grid);

Result<> runView(const Call& call);
Result<> runScene();
Result<> runWindow(const Call& call);
Result<> runCommands(const Call& call);

}  // namespace trammel::bench
