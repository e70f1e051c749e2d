#include "app/loading/measurer.h"

#include "app/loading/worker_client.h"

namespace trammel {

Measurer::Measurer(WorkerRequest request, const ImportReport& report)
    : request_(std::move(request)), chord_(report.chord.value_or(request_.tolerance.chord)) {
    request_.sources = report.sources;
    request_.scratch = scratch_.path();
}

void Measurer::follow(const std::filesystem::path& review) {
    const std::lock_guard lock(mutex_);
    request_.file = review;
}

Measurer::Draft Measurer::draft(const Snapshot& snapshot, std::span<const Mark> marks, MeasureOptions options) {
    std::unique_lock lock(mutex_);
    Answers answers = answers_;
    lock.unlock();
    options.chord = chord_;
    Result<Measurement> result = trammel::measure(snapshot, marks, options, answers);
    return {std::move(result), answers.openQuestions()};
}

Result<Measurement> Measurer::measure(const Snapshot& snapshot, std::span<const Mark> marks,
                                      const MeasureOptions& options, const std::stop_token& stop) {
    return measureAll(snapshot, std::array{MeasureTask{{marks.begin(), marks.end()}, options}}, options.densities, stop)
        .front();
}

std::vector<Result<Measurement>> Measurer::measureAll(const Snapshot& snapshot, std::span<const MeasureTask> tasks,
                                                      std::vector<double> densities, const std::stop_token& stop) {
    for (;;) {
        std::unique_lock lock(mutex_);
        Answers known = answers_;
        lock.unlock();
        std::vector<Result<Measurement>> results;
        for (auto [marks, options] : tasks) {
            options.chord = chord_;
            options.densities = std::move(densities);
            results.push_back(trammel::measure(snapshot, marks, options, known));
            densities = std::move(options.densities);
        }
        const std::vector<Question> open = known.openQuestions();
        if (open.empty() || std::ranges::none_of(results, &Result<Measurement>::has_value)) return results;
        Result<std::vector<AnswerPacket>> answers = ask(open, stop);
        for (Result<Measurement>& result : results) {
            if (result && !answers) result->shortfall = answers.error().message;
        }
        if (!answers) return results;
        lock.lock();
        for (size_t i = 0; i < open.size(); ++i) answers_.add(open[i], std::move((*answers)[i]));
    }
}

Result<std::vector<AnswerPacket>> Measurer::ask(std::vector<Question> questions, const std::stop_token& stop) {
    std::vector<AnswerPacket> answers(questions.size(), {.error = "the geometry kernel gave no answer"});
    if (questions.empty()) return answers;
    std::unique_lock lock(mutex_);
    WorkerRequest request = request_;
    lock.unlock();
    request.questions = std::move(questions);
    const auto onPacket = [&](Packet packet) {
        auto* answer = std::get_if<AnswerPacket>(&packet);
        if (answer != nullptr && answer->question < answers.size()) answers[answer->question] = std::move(*answer);
        return Result<>();
    };
    if (auto asked = runWorker(request, onPacket, stop); !asked)
        return fail("{} cannot be read again: {}", request.file.filename().string(), asked.error().message);
    return answers;
}

}  // namespace trammel
