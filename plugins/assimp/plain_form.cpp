#include "plugins/assimp/plain_form.h"

#include <cstring>

#include "plugins/assimp/words.h"

namespace trammel::meshes {
namespace {

bool holdsNumbers(std::string_view keyword) {
    return keyword == "v" || keyword == "vn" || keyword == "vt" || keyword == "f" || keyword == "l" || keyword == "p";
}

// Appends the numbers of a statement, which goes on in the next line after a backslash.
void takeNumbers(std::string_view line, std::string_view& text, std::string& plain) {
    for (bool goesOn = true; goesOn; line = goesOn ? takeLine(text) : "") {
        line = trimmed(line.substr(0, line.find('#')));
        goesOn = line.ends_with('\\');
        line.remove_suffix(goesOn ? 1 : 0);
        for (std::string_view word = takeWord(line); !word.empty(); word = takeWord(line)) {
            plain += word.starts_with('.') ? " 0" : " ";
            plain += word;
        }
    }
}

// Whether a vertex lacks a coordinate, or a face lacks a corner or a part of its last one.
bool breaksOff(std::string_view statement) {
    const std::string_view keyword = takeWord(statement);
    std::vector<std::string_view> words;
    for (std::string_view word = takeWord(statement); !word.empty(); word = takeWord(statement)) words.push_back(word);
    if (keyword != "v" && keyword != "vn" && keyword != "f") return false;
    if (words.size() < 3 || words.back().ends_with('/')) return true;
    return std::ranges::count(words.back(), '/') < std::ranges::count(words.front(), '/');
}

}  // namespace

Result<std::string> plainObj(std::string_view text, ImportSink& sink) {
    const bool endsInLine = !text.empty() && !isLineEnd(text.back());
    std::string plain = "# assimp refuses a file of fewer than 16 bytes\n";
    plain.reserve(plain.size() + text.size());
    size_t lastStart = 0;
    bool hasFreeForms = false;
    bool hasElements = false;
    while (!text.empty()) {
        std::string_view line = takeLine(text);
        const std::string_view keyword = takeWord(line);
        lastStart = plain.size();
        if (keyword.empty() || keyword.starts_with('#')) continue;
        hasFreeForms = hasFreeForms || keyword == "surf" || keyword == "curv";
        hasElements = hasElements || keyword == "f" || keyword == "l" || keyword == "p";
        plain += keyword == "o" ? "g" : keyword;  // both start a part, but an object would lose its name's later words
        if (holdsNumbers(keyword)) {
            takeNumbers(line, text, plain);
        } else {
            plain += ' ';
            plain += trimmed(line);
        }
        plain += '\n';
    }
    // OBJ has no counts and no closing word, so a cut shows only in the last line, or by the lack of faces.
    const std::string_view last = std::string_view(plain).substr(lastStart);
    if (breaksOff(last)) return fail("it is cut short");
    if (hasFreeForms) {
        sink.warn("The free-form curves and surfaces of an OBJ file are not shown.");
    } else if (!hasElements) {
        sink.warn("The file has no faces. It is a cloud of points, or it is cut short.");
    } else if (endsInLine && !last.empty()) {
        sink.warn("The file ends without a line break, so it may be cut short.");
    }
    return plain;
}

Result<std::string> plainGlb(std::string_view bytes) {
    struct Header {
        uint32_t magic, version, length, jsonLength, jsonType;
    } header{};
    if (bytes.size() >= sizeof header) std::memcpy(&header, bytes.data(), sizeof header);
    const size_t jsonEnd = sizeof header + header.jsonLength;
    if (bytes.size() < std::max<size_t>(header.length, jsonEnd)) return fail("it is cut short, or is no GLB file");

    // Some writers pad the chunk without counting the padding, and assimp expects that.
    const uint32_t padding = -header.jsonLength % 4;
    const std::string_view binary = bytes.substr(jsonEnd);
    if (header.version != 2 || padding == 0 || binary.find("BIN") != sizeof(uint32_t)) return std::string();
    std::string plain(bytes);
    plain.insert(jsonEnd, padding, ' ');
    header.length += padding;
    header.jsonLength += padding;
    std::memcpy(plain.data(), &header, sizeof header);
    return plain;
}

}  // namespace trammel::meshes
