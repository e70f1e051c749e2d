// A DXF file, text or binary, as records of tags. A record runs from one group code 0 to the next.
#pragma once

#include <span>
#include <string_view>
#include <vector>

#include "core/base/result.h"
#include "core/math/vector.h"

namespace trammel::dxf {

struct Tag {
    int code = 0;
    bool isBinary = false;
    std::string_view text;

    // It throws a Refusal unless it is a number of a size that a drawing can have.
    double number() const;
    int64_t integer() const;
};

// Some tags of a record. Where a code comes several times, the first counts.
struct Tags : std::span<const Tag> {
    Tags(std::span<const Tag> tags = {}) : span(tags) {}

    const Tag* find(int code) const;
    double number(int code, double fallback = 0) const;
    int64_t integer(int code, int64_t fallback = 0) const;
    std::string_view text(int code) const;
    Vec3 point(int code, const Vec3& fallback = Vec3(0)) const;

    std::vector<double> numbers(int code) const;
    std::vector<Vec3> points(int code) const;

    // Each piece starts at a tag with this code. What comes before the first is left out.
    std::vector<Tags> split(int code) const;

    // About the first tag with this code and, if one is given, this text. Without one, all comes before it.
    Tags before(int code, std::string_view text = {}) const;
    Tags after(int code, std::string_view text = {}) const;
};

struct Record {
    std::string_view type;
    std::string_view body;
};

class TagFile {
public:
    // The bytes must outlast it.
    static Result<TagFile> read(std::string_view bytes);

    // Without one that a cut has left unfinished.
    const std::vector<Record>& records() const { return records_; }
    bool hasEnd() const { return hasEnd_; }

    std::vector<Tag> tagsOf(const Record& record) const;

private:
    enum class Step : uint8_t { Taken, Ended, Damaged };

    Step take(std::string_view& rest, Tag& tag) const;
    Step takeBinary(std::string_view& rest, Tag& tag) const;

    std::vector<Record> records_;
    size_t codeSize_ = 0;  // in a binary file
    char lineEnd_ = '\n';
    bool hasEnd_ = false;
};

}  // namespace trammel::dxf
