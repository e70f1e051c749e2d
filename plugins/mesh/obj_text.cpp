#include "plugins/mesh/obj_text.h"

#include "core/base/ascii.h"
#include "core/base/parallel.h"
#include "core/base/refusal.h"
#include "core/base/words.h"

namespace trammel::meshes {
namespace {

class PieceParser {
public:
    PieceParser(std::string_view piece, std::string_view whole, ObjPiece& out)
        : at_(piece.begin()), end_(piece.end()), whole_(whole), out_(out) {}

    void run() {
        while (true) {
            while (at_ != end_ && isBlank(*at_)) ++at_;
            if (at_ == end_) break;
            const char* const start = at_;
            while (at_ != end_ && !isBlank(*at_)) ++at_;
            statement({start, at_});
            while (at_ != end_ && !isLineEnd(*at_)) ++at_;
        }
        if (!out_.colors.empty()) out_.colors.resize(out_.positions.size(), kNoColor);
    }

private:
    [[noreturn]] void giveUp() const {
        if (trimmed({std::find_if(at_, whole_.end(), isLineEnd), whole_.end()}).empty())
            refuse("it is cut short or damaged in its last line");
        const std::string_view before(whole_.begin(), at_);
        refuse("it is damaged in line {}",
               1 + std::max(std::ranges::count(before, '\n'), std::ranges::count(before, '\r')));
    }

    // A statement goes on in the next line after a backslash.
    bool hasWord() {
        for (; at_ != end_; ++at_) {
            if (*at_ == '\\') {
                std::string_view rest(at_, end_);
                takeLine(rest);
                at_ = rest.begin() - 1;
            } else if (!isBlank(*at_) || isLineEnd(*at_)) {
                return *at_ != '#' && !isLineEnd(*at_);
            }
        }
        return false;
    }

    // Returns how many there were.
    size_t numbers(std::span<double> values) {
        size_t count = 0;
        for (; count < values.size() && hasWord(); ++count) {
            const auto [stop, error] = fast_float::from_chars(at_, end_, values[count]);
            if (error == std::errc() && (stop == end_ || isBlank(*stop))) {
                at_ = stop;
                continue;
            }
            const char* const last =
                std::find_if(at_, end_, [](char c) { return isBlank(c) || c == '#' || c == '\\'; });
            const std::optional<double> number = numberOf({at_, last});
            if (!number) break;
            values[count] = *number;
            at_ = last;
        }
        return count;
    }

    // 0 if there are no digits.
    int32_t number(size_t known) {
        const bool isBackwards = at_ != end_ && *at_ == '-';
        at_ += at_ != end_ && (*at_ == '-' || *at_ == '+') ? 1 : 0;
        int64_t value = 0;
        for (; at_ != end_ && *at_ >= '0' && *at_ <= '9'; ++at_) {
            value = 10 * value + (*at_ - '0');
            if (value >= -ObjPiece::kBackwards) giveUp();
        }
        return static_cast<int32_t>(isBackwards ? ObjPiece::kBackwards - (static_cast<int64_t>(known) + 1 - value)
                                                : value);
    }

    void element(uint32_t kind) {
        const std::array known{out_.positions.size(), out_.uvs.size(), out_.normals.size()};
        uint32_t count = 0;
        size_t slashesOfFirst = 0;
        for (; hasWord(); ++count) {
            out_.corners[0].push_back(number(known[0]));
            size_t slashes = 0;
            while (slashes < 2 && at_ != end_ && *at_ == '/') {
                ++at_;
                std::vector<int32_t>& list = out_.corners[++slashes];
                const int32_t value = number(known[slashes]);
                if (value == 0) continue;
                list.resize(out_.corners[0].size());
                list.back() = value;
            }
            if (count == 0) slashesOfFirst = slashes;
            const bool breaksOff = at_ == whole_.end() && (slashes < slashesOfFirst || at_[-1] == '/');
            if (out_.corners[0].back() == 0 || breaksOff) giveUp();
        }
        if (kind == 0 && count < 3 && at_ == whole_.end()) giveUp();
        out_.elements.push_back({count, count == 2 && kind == 0 ? 1 : count == 1 ? 2 : kind});
    }

    void vertex() {
        std::array<double, 6> v{};
        const size_t count = numbers(v);
        if (count < 3) giveUp();
        out_.positions.emplace_back(v[0], v[1], v[2]);
        if (count < v.size()) return;
        const double full = std::max({v[3], v[4], v[5]}) > 2 ? 255 : 1;  // some scanners write bytes
        out_.colors.resize(out_.positions.size(), kNoColor);
        out_.colors.back() = Color::fromFractions(v[3] / full, v[4] / full, v[5] / full);
    }

    void statement(std::string_view keyword) {
        std::array<double, 3> v{};
        if (isKeyword(keyword, "v")) return vertex();
        if (isKeyword(keyword, "f")) return element(0);
        if (isKeyword(keyword, "vt") || isKeyword(keyword, "vn")) {
            numbers(v);
            if (isKeyword(keyword, "vn")) out_.normals.emplace_back(v[0], v[1], v[2]);
            if (isKeyword(keyword, "vt")) out_.uvs.emplace_back(v[0], v[1]);
            return;
        }
        if (isKeyword(keyword, "l") || isKeyword(keyword, "p")) return element(isKeyword(keyword, "l") ? 1 : 2);
        out_.hasFreeForms = out_.hasFreeForms || isKeyword(keyword, "surf") || isKeyword(keyword, "curv");
        for (const std::string_view mark : {"o", "g", "usemtl", "mtllib"}) {
            if (isKeyword(keyword, mark))
                out_.marks.push_back(
                    {mark[0], out_.elements.size(), std::string(trimmed({at_, std::find_if(at_, end_, isLineEnd)}))});
        }
    }

    const char* at_;
    const char* end_;
    std::string_view whole_;
    ObjPiece& out_;
};

}  // namespace

std::vector<ObjPiece> parseObj(std::string_view text, const MappedFile& file) {
    constexpr size_t kPieceSize = size_t{1} << 21;
    std::vector<std::string_view> texts;
    for (std::string_view rest = text; !rest.empty();) {
        const char* const start = rest.begin();
        rest.remove_prefix(std::min(rest.size(), kPieceSize));
        do {
            takeLine(rest);
        } while (!rest.empty() && trimmed({start, rest.begin()}).ends_with('\\'));
        texts.emplace_back(start, rest.begin());
    }
    std::vector<ObjPiece> pieces(texts.size());
    forEachIndex(texts.size(), 1, [&](size_t i) {
        PieceParser(texts[i], text, pieces[i]).run();
        file.release(texts[i]);
    });
    return pieces;
}

}  // namespace trammel::meshes
