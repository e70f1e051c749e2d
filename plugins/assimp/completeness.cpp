#include "plugins/assimp/completeness.h"

#include <algorithm>
#include <cstring>
#include <optional>
#include <sstream>
#include <vector>

#include "core/base/ascii.h"

namespace trammel::meshes {
namespace {

// The bytes at `offset` as an unsigned number.
uint64_t numberAt(std::string_view bytes, size_t offset, size_t size, bool bigEndian = false) {
    uint64_t number = 0;
    for (size_t i = 0; i < size; ++i)
        number = number << 8 | static_cast<uint8_t>(bytes[offset + (bigEndian ? i : size - 1 - i)]);
    return number;
}

bool stlIsWhole(std::string_view bytes) {
    constexpr size_t kHeader = 84;
    constexpr size_t kTriangle = 50;
    constexpr size_t kTail = 1024;
    if (bytes.size() >= kHeader && bytes.size() >= kHeader + kTriangle * numberAt(bytes, kHeader - 4, 4)) return true;
    const std::string tail = lowerAscii(bytes.substr(bytes.size() - std::min(bytes.size(), kTail)));
    const size_t end = std::min(tail.rfind("endsolid"), tail.rfind("end solid"));
    return end != std::string::npos && tail.find("vertex", end) == std::string::npos;
}

struct PlyProperty {
    size_t size = 0;
    size_t countSize = 0;  // 0 unless it is a list
};

struct PlyElement {
    uint64_t count = 0;
    std::vector<PlyProperty> properties;
};

size_t sizeOfPlyType(const std::string& type) {
    if (type.ends_with("char") || type.ends_with('8')) return 1;
    if (type.ends_with("short") || type.ends_with("16")) return 2;
    return type == "double" || type.ends_with("64") ? 8 : 4;
}

std::vector<PlyElement> readPlyHeader(const std::string& header) {
    std::vector<PlyElement> elements;
    std::istringstream lines(header);
    for (std::string line; std::getline(lines, line);) {
        std::string keyword;
        std::string first;
        std::istringstream words(line);
        words >> keyword >> first;
        if (keyword == "element") words >> elements.emplace_back().count;
        if (keyword != "property" || elements.empty()) continue;
        std::string countType;
        if (first == "list") words >> countType >> first;
        elements.back().properties.push_back({sizeOfPlyType(first), countType.empty() ? 0 : sizeOfPlyType(countType)});
    }
    return elements;
}

bool plyIsWhole(std::string_view bytes) {
    const size_t headerEnd = bytes.find('\n', bytes.find("end_header"));
    if (headerEnd == std::string_view::npos) return false;
    const std::string header = lowerAscii(bytes.substr(0, headerEnd));
    const bool isText = header.find("binary_") == std::string::npos;
    const bool bigEndian = header.find("binary_big_endian") != std::string::npos;
    size_t offset = headerEnd + 1;
    // Passes one value, and gives it if it is a count.
    const auto take = [&](size_t size) -> std::optional<uint64_t> {
        if (isText) offset = std::min(bytes.find_first_not_of(" \t\r\n", offset), bytes.size());
        if (offset + (isText ? 1 : size) > bytes.size()) return std::nullopt;
        const uint64_t value =
            isText ? std::strtoull(&bytes[offset], nullptr, 10) : numberAt(bytes, offset, size, bigEndian);
        offset = isText ? std::min(bytes.find_first_of(" \t\r\n", offset), bytes.size()) : offset + size;
        return value;
    };
    for (const PlyElement& element : readPlyHeader(header)) {
        for (uint64_t row = 0; row < element.count && !element.properties.empty(); ++row) {
            for (const PlyProperty& property : element.properties) {
                const std::optional<uint64_t> count = property.countSize > 0 ? take(property.countSize) : 1;
                if (!count) return false;
                for (uint64_t i = 0; i < *count; ++i) {
                    if (!take(property.size)) return false;
                }
            }
        }
    }
    return true;
}

bool glbIsWhole(std::string_view bytes) {
    constexpr size_t kHeader = 12;
    return bytes.size() >= kHeader && bytes.size() >= numberAt(bytes, kHeader - 4, 4);
}

}  // namespace

Result<> checkComplete(std::string_view format, std::string_view bytes) {
    const bool whole = format == "STL"   ? stlIsWhole(bytes)
                       : format == "PLY" ? plyIsWhole(bytes)
                                         : format != "GLB" || glbIsWhole(bytes);
    if (!whole) return fail("it is cut short, or is no {} file", format);
    return {};
}

}  // namespace trammel::meshes
