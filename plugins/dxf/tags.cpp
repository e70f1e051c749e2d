#include "plugins/dxf/tags.h"

#include <utility>

#include "core/base/bytes.h"
#include "core/base/refusal.h"
#include "core/base/words.h"

namespace trammel::dxf {
namespace {

using namespace std::string_view_literals;

constexpr std::string_view kBinaryMark = "AutoCAD Binary DXF\r\n\x1A\0"sv;
constexpr int kHighestCode = 1071;
constexpr double kLargest = 1e21;  // an empty drawing's extents are 1e20

enum class Stored : uint8_t { Text, Chunk, Byte, Short, Long, Huge, Real };

Stored storageOf(int code) {
    using enum Stored;
    // Each holds from its code up to the next.
    static constexpr std::array kRanges = std::to_array<std::pair<int, Stored>>(
        {{0, Text},     {10, Real},   {60, Short},  {80, Text},    {90, Long},  {100, Text},  {110, Real}, {160, Huge},
         {170, Short},  {210, Real},  {270, Short}, {290, Byte},   {300, Text}, {310, Chunk}, {320, Text}, {370, Short},
         {390, Text},   {400, Short}, {410, Text},  {420, Long},   {430, Text}, {440, Long},  {460, Real}, {470, Text},
         {1004, Chunk}, {1005, Text}, {1010, Real}, {1060, Short}, {1071, Long}});
    return (std::ranges::upper_bound(kRanges, code, {}, &std::pair<int, Stored>::first) - 1)->second;
}

std::optional<double> valueOf(const Tag& tag) {
    const Stored stored = tag.isBinary ? storageOf(tag.code) : Stored::Text;
    if (stored == Stored::Byte) return valueAt<uint8_t>(tag.text, 0);
    if (stored == Stored::Short) return valueAt<int16_t>(tag.text, 0);
    if (stored == Stored::Long) return valueAt<int32_t>(tag.text, 0);
    if (stored == Stored::Huge) return static_cast<double>(valueAt<int64_t>(tag.text, 0));
    if (stored == Stored::Real) return valueAt<double>(tag.text, 0);
    return trimmed(tag.text).empty() ? 0 : numberOf(trimmed(tag.text));
}

std::string_view takeUpTo(std::string_view& rest, char end) {
    const std::string_view piece = rest.substr(0, rest.find(end));
    rest.remove_prefix(std::min(piece.size() + 1, rest.size()));
    return piece;
}

std::optional<int> codeOf(std::string_view line) {
    line = trimmed(line);
    int code = 0;
    for (const char digit : line) {
        code = 10 * code + (digit - '0');
        if (digit < '0' || digit > '9' || code > kHighestCode) return std::nullopt;
    }
    return !line.empty() ? std::optional(code) : std::nullopt;
}

// A point's further coordinates follow its first.
Vec3 pointFrom(const Tag* x, const Tag* end, Vec3 point) {
    point.x = x->number();
    for (const Tag* tag = x + 1; tag != end && (tag->code == x->code + 10 || tag->code == x->code + 20); ++tag)
        point[(tag->code - x->code) / 10] = tag->number();
    return point;
}

}  // namespace

double Tag::number() const {
    const std::optional<double> value = valueOf(*this);
    if (!value || !(std::abs(*value) < kLargest)) refuse("a value of group code {} is no number", code);
    return *value;
}

int64_t Tag::integer() const {
    return static_cast<int64_t>(std::clamp(number(), -1e18, 1e18));
}

const Tag* Tags::find(int code) const {
    const auto found = std::ranges::find(*this, code, &Tag::code);
    return found != end() ? &*found : nullptr;
}

double Tags::number(int code, double fallback) const {
    const Tag* tag = find(code);
    return tag != nullptr ? tag->number() : fallback;
}

int64_t Tags::integer(int code, int64_t fallback) const {
    const Tag* tag = find(code);
    return tag != nullptr ? tag->integer() : fallback;
}

std::string_view Tags::text(int code) const {
    const Tag* tag = find(code);
    return tag != nullptr ? tag->text : std::string_view();
}

// Some writers give all of an entity's x before its y.
Vec3 Tags::point(int code, const Vec3& fallback) const {
    return {number(code, fallback.x), number(code + 10, fallback.y), number(code + 20, fallback.z)};
}

std::vector<double> Tags::numbers(int code) const {
    std::vector<double> all;
    for (const Tag& tag : *this) {
        if (tag.code == code) all.push_back(tag.number());
    }
    return all;
}

std::vector<Vec3> Tags::points(int code) const {
    std::vector<Vec3> all;
    for (const Tag& tag : *this) {
        if (tag.code == code) all.push_back(pointFrom(&tag, data() + size(), Vec3(0)));
    }
    return all;
}

std::vector<Tags> Tags::split(int code) const {
    std::vector<Tags> pieces;
    for (auto first = std::ranges::find(*this, code, &Tag::code); first != end();) {
        const auto next = std::ranges::find(first + 1, end(), code, &Tag::code);
        pieces.emplace_back(std::span(first, next));
        first = next;
    }
    return pieces;
}

Tags Tags::before(int code, std::string_view text) const {
    const auto isIt = [&](const Tag& tag) { return tag.code == code && (text.empty() || trimmed(tag.text) == text); };
    return std::span(begin(), std::ranges::find_if(*this, isIt));
}

Tags Tags::after(int code, std::string_view text) const {
    return subspan(std::min(before(code, text).size() + 1, size()));
}

TagFile::Step TagFile::takeBinary(std::string_view& rest, Tag& tag) const {
    const auto takeBytes = [&](size_t count) {
        const bool isThere = count <= rest.size();
        if (isThere) tag.text = std::exchange(rest, rest.substr(count)).substr(0, count);
        return isThere;
    };
    if (!takeBytes(codeSize_) || (tag.text == "\xFF" && !takeBytes(2))) return Step::Ended;
    tag.code = tag.text.size() == 1 ? valueAt<uint8_t>(tag.text, 0) : valueAt<uint16_t>(tag.text, 0);
    tag.isBinary = true;
    if (tag.code > kHighestCode) return Step::Damaged;
    const Stored stored = storageOf(tag.code);
    if (rest.empty()) return Step::Ended;
    constexpr std::array<size_t, 7> kSizes{0, 0, 1, 2, 4, 8, 8};
    const size_t size = stored == Stored::Text    ? std::min(rest.find('\0'), rest.size()) + 1
                        : stored == Stored::Chunk ? valueAt<uint8_t>(rest, 0) + size_t{1}
                                                  : kSizes[static_cast<size_t>(stored)];
    if (!takeBytes(size)) return Step::Ended;
    if (stored == Stored::Text) tag.text.remove_suffix(1);
    return Step::Taken;
}

TagFile::Step TagFile::take(std::string_view& rest, Tag& tag) const {
    if (codeSize_ > 0) return takeBinary(rest, tag);
    std::string_view line;
    while (!rest.empty() && trimmed(line).empty()) line = takeUpTo(rest, lineEnd_);
    if (rest.empty()) return Step::Ended;
    const std::optional<int> code = codeOf(line);
    if (!code) return Step::Damaged;
    tag = {*code, false, takeUpTo(rest, lineEnd_)};
    // Some writers leave a real line end in a text.
    for (std::string_view ahead = rest; (tag.code == 1 || tag.code == 3) && !ahead.empty(); rest = ahead) {
        line = takeUpTo(ahead, lineEnd_);
        if (codeOf(line)) break;
        if (!trimmed(line).empty()) tag.text = {tag.text.begin(), line.end()};
    }
    while (tag.text.ends_with('\r')) tag.text.remove_suffix(1);
    return Step::Taken;
}

Result<TagFile> TagFile::read(std::string_view bytes) {
    TagFile file;
    std::string_view rest = bytes;
    if (bytes.starts_with(kBinaryMark)) {
        rest.remove_prefix(kBinaryMark.size());
        file.codeSize_ = rest.starts_with("\0\0"sv) ? 2 : 1;
    }
    if (!bytes.contains('\n')) file.lineEnd_ = '\r';
    Record open;
    Tag tag;
    for (std::string_view from = rest; !file.hasEnd_; from = rest) {
        const Step step = file.take(rest, tag);
        if (step == Step::Ended) break;
        if (step == Step::Damaged && open.type.empty()) return fail("it is no DXF file");
        if (step == Step::Damaged && file.codeSize_ > 0)
            return fail("it is damaged near byte {}", from.begin() - bytes.begin());
        if (step == Step::Damaged)
            return fail("it is damaged: line {} should hold a group code",
                        std::count(bytes.begin(), rest.begin(), file.lineEnd_));
        if (tag.code != 0) continue;
        if (!open.type.empty()) file.records_.push_back({open.type, {open.body.begin(), from.begin()}});
        open = {trimmed(tag.text), rest};
        file.hasEnd_ = isKeyword(open.type, "eof");
    }
    if (isKeyword(open.type, "endsec")) file.records_.push_back({open.type});
    if (file.records_.empty()) return fail("it is cut short, or is no DXF file");
    return file;
}

std::vector<Tag> TagFile::tagsOf(const Record& record) const {
    std::vector<Tag> tags;
    tags.reserve(32);
    std::string_view rest = record.body;
    for (Tag tag; take(rest, tag) == Step::Taken;) tags.push_back(tag);
    return tags;
}

}  // namespace trammel::dxf
