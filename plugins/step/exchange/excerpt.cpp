#include "plugins/step/exchange/excerpt.h"

#include <unordered_map>

namespace trammel::step {
namespace {

constexpr std::string_view kHeader =
    "ISO-10303-21;\nHEADER;\nFILE_DESCRIPTION((''),'2;1');\nFILE_NAME('','',(''),(''),'','','');\n"
    "FILE_SCHEMA(('AUTOMOTIVE_DESIGN'));\nENDSEC;\nDATA;\n";

// Entities are numbered anew from 1, since the kernel's labels have 32 bits.
class ExcerptWriter {
public:
    explicit ExcerptWriter(const ExchangeFile& file) : file_(file) {}

    ExactShape write(std::span<const Id> items, Id context) {
        std::string list;
        for (const Id item : items) list += fmt::format("{}#{}", list.empty() ? "" : ",", labelOf(item));
        size_t contextLabel = context != 0 ? labelOf(context) : 0;
        for (size_t i = 0; i < shape_.numbers.size(); ++i) copy(i + 1, file_.textOf(shape_.numbers[i]));
        size_t next = shape_.numbers.size() + 1;
        if (context == 0) {
            contextLabel = next++;
            shape_.bytes += fmt::format("#{}=GEOMETRIC_REPRESENTATION_CONTEXT('','',3);\n", contextLabel);
        }
        shape_.bytes += fmt::format("#{}=SHAPE_REPRESENTATION('',({}),#{});\nENDSEC;\nEND-ISO-10303-21;\n", next, list,
                                    contextLabel);
        return std::move(shape_);
    }

private:
    size_t labelOf(Id id) {
        const auto [entry, isNew] = labels_.try_emplace(id, shape_.numbers.size() + 1);
        if (isNew) shape_.numbers.push_back(id);
        return entry->second;
    }

    // Comments, line breaks and lower case go, and with them what the kernel's parser is strict about.
    void copy(size_t label, std::string_view text) {
        std::string& out = shape_.bytes;
        out += fmt::format("#{}=", label);
        bool quoted = false;
        for (const char* at = text.begin(); at < text.end();) {
            const char c = *at;
            if (!quoted && c == '#') {
                out += fmt::format("#{}", labelOf(takeDigits(++at)));
            } else if (!quoted && c == '/' && at[1] == '*') {
                at = skipComment(at);
            } else {
                quoted = quoted != (c == '\'');
                if (c > ' ' && c != '\\') out += c >= 'a' && c <= 'z' ? static_cast<char>(c - 'a' + 'A') : c;
                ++at;
            }
        }
        out += ";\n";
    }

    const ExchangeFile& file_;
    ExactShape shape_{ExactShape::Format::Step, std::string(kHeader)};
    std::unordered_map<Id, size_t> labels_;
};

}  // namespace

ExactShape excerptOf(const ExchangeFile& file, std::span<const Id> items, Id context) {
    return ExcerptWriter(file).write(items, context);
}

}  // namespace trammel::step
