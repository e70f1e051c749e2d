#include "plugins/mesh/off_reader.h"

#include "core/base/ascii.h"
#include "core/base/words.h"

namespace trammel::meshes {
namespace {

// Gives the numbers of each line that has any.
class NumberLines {
public:
    explicit NumberLines(std::string_view text) : rest_(text) {}

    // Null at the end of the text.
    const std::vector<double>* next() {
        numbers_.clear();
        while (numbers_.empty() && !rest_.empty()) {
            std::string_view line = takeLine(rest_);
            line = line.substr(0, line.find('#'));
            while (const std::optional<double> number = numberOf(takeWord(line))) numbers_.push_back(*number);
        }
        return numbers_.empty() ? nullptr : &numbers_;
    }

private:
    std::string_view rest_;
    std::vector<double> numbers_;
};

// Channels run to 1 or to 255.
Color colorOf(std::span<const double> channels) {
    if (channels.size() < 3) return kNoColor;
    const double full = std::ranges::max(channels.first(3)) > 1 ? 255 : 1;
    return Color::fromFractions(channels[0] / full, channels[1] / full, channels[2] / full);
}

// Takes the optional keyword, such as OFF, COFF or NOFF, off the text.
std::string takeKeyword(std::string_view& text) {
    for (size_t i = 0; i < text.size() && (text[i] < '0' || text[i] > '9'); ++i) {
        if (text[i] == '#') i = std::min(text.find_first_of("\r\n", i), text.size() - 1);
        if (lowerAscii(text.substr(i, 3)) != "off") continue;
        const size_t start = text.find_last_of(" \t\r\n", i) + 1;
        std::string keyword = lowerAscii(text.substr(start, i - start));
        text.remove_prefix(i + 3);
        return keyword;
    }
    return {};
}

}  // namespace

Result<MeshObjects> readOff(std::string_view bytes) {
    const std::string prefix = takeKeyword(bytes);
    const size_t colorStart = prefix.find('n') != std::string::npos ? 6 : 3;
    NumberLines lines(bytes);
    const std::vector<double>* line = lines.next();
    if (line == nullptr || line->size() < 2 || !((*line)[0] >= 0 && (*line)[1] >= 0))
        return fail("it is cut short, or does not start with the counts of an OFF file");
    const double vertexCount = (*line)[0];
    const double faceCount = (*line)[1];
    MeshObjects objects(1);
    BareMesh& mesh = objects.front().mesh;
    std::vector<Vec3> positions;
    for (size_t i = 0; static_cast<double>(i) < vertexCount; ++i) {
        line = lines.next();
        if (line == nullptr || line->size() < 3) return fail("it is cut short or damaged at vertex {}", i);
        positions.emplace_back((*line)[0], (*line)[1], (*line)[2]);
        const bool colored = prefix.find('c') != std::string::npos || (prefix.empty() && line->size() > colorStart);
        mesh.colors.push_back(colored ? colorOf(std::span(*line).subspan(std::min(colorStart, line->size())))
                                      : kNoColor);
    }
    setPositions(mesh, positions);
    for (size_t i = 0; static_cast<double>(i) < faceCount; ++i) {
        line = lines.next();
        if (line == nullptr || !(line->front() >= 0 && line->front() < static_cast<double>(line->size()))) {
            return fail("it is cut short or damaged at face {}", i);
        }
        const auto corners = std::span(*line).subspan(1, static_cast<size_t>(line->front()));
        if (!addFace(mesh, corners)) return fail("face {} refers to a vertex that does not exist", i);
        mesh.triangleColors.resize(mesh.triangles.size(), colorOf(std::span(*line).subspan(1 + corners.size())));
    }
    keepCloud(mesh);
    return objects;
}

}  // namespace trammel::meshes
