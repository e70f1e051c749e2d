#include "tests/plugins/step/fuzz.h"

#include <mutex>
#include <random>

#include "core/plugin/plugin.h"
#include "core/system/system.h"

namespace trammel::test {
namespace {

class CheckingSink final : public ImportSink {
public:
    SegmentNumber addSegment(SegmentPacket segment) override {
        if (segment.parent >= next_ || segment.target >= next_) misdeed = "a segment refers to a later one";
        return next_++;
    }

    void send(Packet packet) override {
        const auto* body = std::get_if<GeometryPacket>(&packet);
        const Result<> sound = body != nullptr ? validate(body->geometry) : Result<>();
        const std::lock_guard lock(mutex_);
        if (!sound) misdeed = sound.error().message;
    }

    uint32_t addImage(std::string /*bytes*/) override { return 0; }
    void assumeUnit(std::string_view /*name*/) override {}
    void dependOn(const std::filesystem::path& /*file*/) override {}
    Result<Kernel*> kernel() override { return fail("there is no kernel"); }

    std::string misdeed;

private:
    std::mutex mutex_;
    SegmentNumber next_ = kFirstSegment;
};

}  // namespace

std::string mutate(std::string text, unsigned seed) {
    static constexpr std::array kNumbers{"0.",    "-1.",        "1.E-300", "1.E300", "1.E12",
                                         "1.E-9", "4294967297", "3",       "0.5",    "25"};
    constexpr std::string_view kSyntax = "#=(),;'$*./\\ \n0E-";
    std::mt19937 random(seed);
    const auto below = [&](size_t limit) { return random() % std::max<size_t>(limit, 1); };
    // The extent of the next thing that starts with `opening`, from anywhere in the text.
    const auto any = [&](const char* opening, const char* inside) {
        const size_t start = std::min(text.find(opening, below(text.size())), text.size());
        const size_t end = std::min(text.find_first_not_of(inside, start + 1), text.size());
        return std::pair(start, end - start);
    };
    const auto anyNumber = [&] {
        const auto [dot, length] = any(".", "0123456789E-");
        const size_t start = text.find_last_not_of("0123456789-", dot - 1) + 1;
        return std::pair(std::min(start, dot), dot + length - std::min(start, dot));
    };
    for (size_t edits = 1 + below(8); edits > 0 && !text.empty(); --edits) {
        const size_t kind = below(20);
        const auto [start, length] = kind < 9 ? anyNumber() : any("#", "0123456789");
        if (kind < 6) {
            text.replace(start, length, kNumbers[below(kNumbers.size())]);
        } else if (kind < 14) {
            const auto [from, count] = kind < 9 ? anyNumber() : any("#", "0123456789");
            text.replace(start, length, text.substr(from, count));
        } else if (kind < 17) {
            const size_t flag = std::min(text.find(".T.", start), text.size());
            text.replace(flag, 3, ".F.");
        } else if (kind < 19) {
            text[below(text.size())] = kSyntax[below(kSyntax.size())];
        } else {
            text.erase(below(text.size()), below(2) == 0 ? below(200) : text.size());
        }
    }
    return text;
}

std::string misdeedOf(const std::filesystem::path& pluginLibrary, const std::filesystem::path& file) {
    const Result<void*> entry = loadSymbol(pluginLibrary, kPluginEntry);
    if (!entry) return entry.error().message;
    const std::unique_ptr<Plugin> plugin(reinterpret_cast<PluginEntry>(*entry)(kInterfaceVersion));
    CheckingSink sink;
    try {
        const Result<> result = plugin->import({file, "STEP"}, sink);
        return !result && result.error().message.empty() ? "it refused without a cause" : sink.misdeed;
    } catch (const std::exception& error) {
        return fmt::format("it threw: {}", error.what());
    }
}

}  // namespace trammel::test
