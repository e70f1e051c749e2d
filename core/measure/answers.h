// What the kernel has said so far. Measuring never waits for it: what is missing is taken from triangles and noted, so
// that the caller can ask for all of that at once and measure again.
#pragma once

#include <map>
#include <set>

#include "core/packet/question.h"

namespace trammel {

class Answers {
public:
    // Null if it has not been answered, or has failed.
    const AnswerPacket* find(const Question& question) {
        const auto found = known_.find(question);
        if (found == known_.end()) {
            open_.insert(question);
            return nullptr;
        }
        if (!found->second->error.empty()) failure_ = found->second->error;
        return found->second->error.empty() ? found->second.get() : nullptr;
    }

    void add(const Question& question, AnswerPacket answer) {
        known_.emplace(question, std::make_shared<const AnswerPacket>(std::move(answer)));
    }

    // For an answer that the triangles contradict. The kernel misreads a face now and then.
    void doubt() { failure_ = "the geometry kernel reads it as a different shape"; }

    std::vector<Question> openQuestions() const { return {open_.begin(), open_.end()}; }

    // The cause for which some value is not exact; empty if there is none.
    const std::string& failure() const { return failure_; }

private:
    struct ByBytes {
        static std::string_view bytesOf(const Question& q) { return {reinterpret_cast<const char*>(&q), sizeof q}; }
        bool operator()(const Question& a, const Question& b) const { return bytesOf(a) < bytesOf(b); }
    };

    std::map<Question, std::shared_ptr<const AnswerPacket>, ByBytes> known_;
    std::set<Question, ByBytes> open_;
    std::string failure_;
};

}  // namespace trammel
