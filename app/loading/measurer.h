// Measures picks of a snapshot, asking the kernel in a worker for what the analytic forms cannot tell.
#pragma once

#include <mutex>
#include <stop_token>

#include "app/loading/worker_request.h"
#include "core/measure/measure.h"
#include "core/packet/assembler.h"
#include "core/study/findings.h"
#include "core/system/scratch.h"

namespace trammel {

// It keeps the kernel's answers, so no question is asked twice. Any thread may call it.
class Measurer {
public:
    // The request that the model was loaded with, and what came of it.
    Measurer(WorkerRequest request, const ImportReport& report);

    struct Draft {
        Result<Measurement> result;
        std::vector<Question> open;  // what would make it exact
    };

    // From what is known already. The options' chord is not read.
    Draft draft(const Snapshot& snapshot, std::span<const Mark> marks, MeasureOptions options);

    // Waits for the kernel. If that fails, the values are approximate and the result says why.
    Result<Measurement> measure(const Snapshot& snapshot, std::span<const Mark> marks, const MeasureOptions& options,
                                const std::stop_token& stop = {});

    // Likewise, with all the questions put at once.
    std::vector<Result<Measurement>> measureAll(const Snapshot& snapshot, std::span<const MeasureTask> tasks,
                                                std::vector<double> densities, const std::stop_token& stop = {});

    // One answer for each question. The error is a cause.
    Result<std::vector<AnswerPacket>> ask(std::vector<Question> questions, const std::stop_token& stop = {});

    // The same model now lies in this review.
    void follow(const std::filesystem::path& review);

private:
    Scratch scratch_;
    std::mutex mutex_;
    WorkerRequest request_;
    double chord_;
    Answers answers_;
};

}  // namespace trammel
