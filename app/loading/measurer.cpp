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
    for (;;) {
        Draft made = draft(snapshot, marks, options);
        if (!made.result || made.open.empty()) return made.result;
        Result<std::vector<AnswerPacket>> answers = ask(made.open, stop);
        if (!answers) {
            made.result->shortfall = answers.error().message;
            return made.result;
        }
        const std::lock_guard lock(mutex_);
        for (size_t i = 0; i < made.open.size(); ++i) answers_.add(made.open[i], std::move((*answers)[i]));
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
