#include "tests/plugins/dxf/drawings.h"

#include <fmt/format.h>

#include <ranges>
#include <vector>

#include "core/base/bytes.h"

namespace trammel::test {
namespace {

std::vector<std::pair<int, std::string>> tagsOf(const DxfParts& parts) {
    const std::string all = fmt::format(
        "0 SECTION|2 HEADER|{}0 ENDSEC|0 SECTION|2 TABLES|{}0 ENDSEC|0 SECTION|2 BLOCKS|{}0 ENDSEC|"
        "0 SECTION|2 ENTITIES|{}0 ENDSEC|0 SECTION|2 OBJECTS|{}0 ENDSEC|0 EOF",
        parts.header, parts.tables, parts.blocks, parts.entities, parts.objects);
    std::vector<std::pair<int, std::string>> tags;
    for (const auto piece : std::views::split(all, '|')) {
        const std::string tag(piece.begin(), piece.end());
        tags.emplace_back(std::stoi(tag), tag.substr(tag.find(' ') + 1));
    }
    return tags;
}

}  // namespace

std::string DxfParts::text() const {
    std::string file;
    for (const auto& [code, value] : tagsOf(*this)) file += fmt::format("{:3}\n{}\n", code, value);
    return file;
}

std::string DxfParts::binary(int codeSize) const {
    std::string file("AutoCAD Binary DXF\r\n\x1A\0", 22);
    for (const auto& [code, value] : tagsOf(*this)) {
        const auto isIn = [code](int from, int to) { return code >= from && code <= to; };
        if (codeSize == 1 && code >= 255) file += '\xFF';
        file += bytesOf(code).substr(0, code >= 255 ? 2 : codeSize);
        if (isIn(10, 59) || isIn(110, 149) || isIn(210, 239) || isIn(460, 469) || isIn(1010, 1059)) {
            file += bytesOf(std::stod(value));
        } else if (isIn(60, 79) || isIn(170, 179) || isIn(270, 289) || isIn(370, 389) || isIn(1060, 1070)) {
            file += bytesOf(std::stoi(value)).substr(0, 2);
        } else if (isIn(90, 99) || isIn(420, 429) || isIn(440, 459) || isIn(290, 299)) {
            file += bytesOf(std::stoi(value)).substr(0, isIn(290, 299) ? 1 : 4);
        } else {
            file += value + '\0';
        }
    }
    return file;
}

DxfParts variedDrawing() {
    return {
        .entities =
            "0 LINE|8 Axes|10 0|20 0|11 100.5|21 0|0 CIRCLE|8 0|62 1|10 20|20 20|40 5|0 ARC|10 40|20 20|40 5|50 350|51 "
            "90|"
            "0 ELLIPSE|10 60|20 20|11 8|21 0|40 0.5|41 0|42 3.1|0 POINT|10 1|20 2|0 RAY|10 0|20 0|11 0|21 1|"
            "0 LWPOLYLINE|90 3|70 1|43 0.5|10 0|20 40|42 1|10 10|20 40|10 5|20 50|"
            "0 POLYLINE|66 1|0 VERTEX|10 20|20 40|40 0|41 2|0 VERTEX|10 30|20 40|0 SEQEND|"
            "0 SPLINE|71 2|40 0|40 0|40 0|40 1|40 1|40 1|10 40|20 40|10 45|20 50|10 50|20 40|"
            "0 SPLINE|71 3|11 60|21 40|11 65|21 50|11 70|21 40|0 SOLID|10 0|20 60|11 5|21 60|12 0|22 65|13 5|23 65|"
            "0 3DFACE|10 10|20 60|11 15|21 60|12 15|22 65|"
            "0 MESH|100 AcDbSubDMesh|92 3|10 20|20 60|10 25|20 60|10 25|20 65|93 4|90 3|90 0|90 1|90 2|94 0|"
            "0 HATCH|70 0|91 1|92 1|93 2|72 1|10 30|20 60|11 40|21 60|72 2|10 35|20 60|40 5|50 0|51 180|73 1|75 0|78 1|"
            "53 45|43 0|44 0|45 -1|46 1|79 2|49 2|49 -1|98 0|"
            "0 HATCH|70 1|91 1|92 2|72 0|73 1|93 3|10 50|20 60|10 60|20 60|10 55|20 68|75 0|450 1|460 0|463 0|63 1|463 "
            "1|63 5|470 LINEAR|"
            "0 WIPEOUT|10 70|20 60|11 5|21 0|12 0|22 5|13 1|23 1|14 -0.5|24 -0.5|14 0.5|24 0.5|"
            "0 TEXT|10 0|20 80|40 2.5|1 %%c10 %%uB|0 MTEXT|10 20|20 80|40 2.5|41 30|1 "
            "{\\C1;\\H2x;a}\\P\\pi1,l2,qc;b\\S1/2;|"
            "0 LEADER|10 60|20 80|10 70|20 85|0 MULTILEADER|300 CONTEXT_DATA{|41 2|140 1|290 1|304 Note|12 85|22 "
            "85|302 LEADER{|290 1|"
            "10 83|20 84|11 1|21 0|40 1|304 LEADER_LINE{|10 78|20 78|305 }|303 }|301 }|170 1|"
            "0 INSERT|2 Pair|10 0|20 90|41 2|50 30|70 2|44 10|66 1|0 ATTRIB|10 0|20 95|40 2|1 R1|0 SEQEND|0 "
            "DIMENSION|2 Pin|",
        .blocks =
            "0 BLOCK|2 Pin|10 1|20 0|0 LINE|62 0|10 1|20 0|11 2|21 0|0 ENDBLK|"
            "0 BLOCK|2 Pair|0 INSERT|2 Pin|10 0|20 0|0 INSERT|2 Pin|10 0|20 1|0 ENDBLK|",
        .tables = "0 LTYPE|2 CENTER|49 12|49 -3|49 0|49 -3|0 LAYER|2 Axes|62 3|6 CENTER|370 50|"};
}

DxfParts drawingWithSheet() {
    return {
        .entities =
            "0 LWPOLYLINE|70 1|10 0|20 0|10 1000|20 0|10 1000|20 600|10 0|20 600|0 CIRCLE|10 500|20 300|40 100|"
            "0 LINE|8 Notes|62 1|370 100|10 650|20 200|11 650|21 400|0 LINE|67 1|10 20|20 110|11 100|21 110|"
            "0 VIEWPORT|67 1|10 100|20 50|40 300|41 200|69 1|12 100|22 50|45 200|"
            "0 VIEWPORT|67 1|10 70|20 50|40 120|41 80|69 2|12 500|22 300|45 800|0 CIRCLE|5 C1|67 1|10 200|20 50|40 40|"
            "0 VIEWPORT|67 1|10 200|20 50|40 80|41 80|69 3|12 0|22 0|17 500|27 300|45 800|51 90|331 B1|90 65536|340 "
            "C1|",
        .tables = "0 LAYER|5 B1|2 Notes|62 7|0 BLOCK_RECORD|5 B2|2 *Paper_Space|",
        .objects = "0 LAYOUT|72 1|100 AcDbLayout|1 Sheet|71 1|330 B2|"};
}

}  // namespace trammel::test
