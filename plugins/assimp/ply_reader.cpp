#include "plugins/assimp/ply_reader.h"

#include <array>
#include <cstring>

#include "core/base/ascii.h"
#include "plugins/assimp/words.h"

namespace trammel::meshes {
namespace {

template <class T>
double fromBytes(const char* bytes) {
    T value{};
    std::memcpy(&value, bytes, sizeof value);
    return static_cast<double>(value);
}

struct Type {
    std::string_view name;
    std::string_view sizedName;
    size_t size;
    double (*read)(const char* littleEndian);
    double full;  // a colour channel at its strongest
};

constexpr std::array kTypes{
    Type{"char", "int8", 1, fromBytes<int8_t>, 127},    Type{"uchar", "uint8", 1, fromBytes<uint8_t>, 255},
    Type{"short", "int16", 2, fromBytes<int16_t>, 255}, Type{"ushort", "uint16", 2, fromBytes<uint16_t>, 65535},
    Type{"int", "int32", 4, fromBytes<int32_t>, 255},   Type{"uint", "uint32", 4, fromBytes<uint32_t>, 255},
    Type{"float", "float32", 4, fromBytes<float>, 1},   Type{"double", "float64", 8, fromBytes<double>, 1},
    Type{"long", "int64", 8, fromBytes<int64_t>, 255},  Type{"ulong", "uint64", 8, fromBytes<uint64_t>, 255},
};

const Type* typeNamed(std::string_view name) {
    const auto* const found =
        std::ranges::find_if(kTypes, [&](const Type& type) { return type.name == name || type.sizedName == name; });
    return found == kTypes.end() ? nullptr : found;
}

struct Column {
    std::string name;
    const Type* type = nullptr;
    const Type* countType = nullptr;  // for a list
};

using ColumnTriple = std::array<size_t, 3>;

// What PLY calls an element.
struct Table {
    std::string name;
    double rows = 0;
    std::vector<Column> columns;

    std::optional<ColumnTriple> find(const std::array<std::string_view, 3>& names) const {
        ColumnTriple found{};
        for (size_t i = 0; i < found.size(); ++i) {
            found[i] = std::ranges::find(columns, names[i], &Column::name) - columns.begin();
            if (found[i] == columns.size()) return std::nullopt;
        }
        return found;
    }

    std::optional<ColumnTriple> findColor() const {
        if (const auto plain = find({"red", "green", "blue"})) return plain;
        if (const auto diffuse = find({"diffuse_red", "diffuse_green", "diffuse_blue"})) return diffuse;
        return find({"r", "g", "b"});
    }
};

struct Header {
    std::string format;
    std::vector<Table> tables;
};

Result<Column> readColumn(std::string_view words) {
    Column column;
    std::string_view type = takeWord(words);
    const bool isList = type == "list";
    if (isList) {
        column.countType = typeNamed(takeWord(words));
        type = takeWord(words);
    }
    column.type = typeNamed(type);
    column.name = takeWord(words);
    if (column.type == nullptr || (isList && column.countType == nullptr))
        return fail("it is cut short, or its property “{}” has an unknown type", column.name);
    return column;
}

Result<Header> takeHeader(std::string_view& bytes) {
    Header header;
    while (!bytes.empty()) {
        const std::string line = lowerAscii(takeLine(bytes));
        std::string_view words = line;
        const std::string_view keyword = takeWord(words);
        if (keyword == "end_header" && !header.format.empty()) return header;
        if (keyword == "format") header.format = takeWord(words);
        if (keyword == "element") {
            Table& table = header.tables.emplace_back();
            table.name = takeWord(words);
            table.rows = numberOf(takeWord(words)).value_or(0);
        }
        if (keyword != "property" || header.tables.empty()) continue;
        Result<Column> column = readColumn(words);
        if (!column) return fail(column.error());
        header.tables.back().columns.push_back(std::move(*column));
    }
    return fail("it is cut short, or is no PLY file");
}

struct Row {
    std::vector<double> values;   // by column; a list has its length here
    std::vector<double> corners;  // the list of vertex numbers

    Vec3 operator[](const ColumnTriple& at) const { return {values[at[0]], values[at[1]], values[at[2]]}; }
};

class Body {
public:
    Body(std::string_view bytes, std::string_view format)
        : rest_(bytes), isText_(format == "ascii"), isBigEndian_(format == "binary_big_endian") {}

    // Stops with an error at the first row that is not all there, or that `use` returns false for.
    template <class Use>
    Result<> forEachRow(const Table& table, const Use& use) {
        Row row;
        for (size_t i = 0; static_cast<double>(i) < table.rows && !table.columns.empty(); ++i) {
            if (!takeRow(table, row)) return fail("it is cut short or damaged at {} {}", table.name, i);
            if (!use(row)) return fail("{} {} refers to a vertex that does not exist", table.name, i);
        }
        return {};
    }

private:
    bool takeRow(const Table& table, Row& row) {
        row.values.clear();
        row.corners.clear();
        for (const Column& column : table.columns) {
            const bool isList = column.countType != nullptr;
            const std::optional<double> value = take(isList ? *column.countType : *column.type);
            if (!value) return false;
            row.values.push_back(*value);
            const bool holdsCorners = isList && column.name.starts_with("vertex_ind");
            for (size_t i = 0; isList && static_cast<double>(i) < *value; ++i) {
                const std::optional<double> member = take(*column.type);
                if (!member) return false;
                if (holdsCorners) row.corners.push_back(*member);
            }
        }
        if (isText_) takeLine(rest_);
        return true;
    }

    std::optional<double> take(const Type& type) {
        if (isText_) return numberOf(takeWord(rest_));
        if (rest_.size() < type.size) return std::nullopt;
        const char* bytes = rest_.data();
        rest_.remove_prefix(type.size);
        if (!isBigEndian_) return type.read(bytes);
        std::array<char, sizeof(double)> reversed{};
        std::reverse_copy(bytes, bytes + type.size, reversed.begin());
        return type.read(reversed.data());
    }

    std::string_view rest_;
    bool isText_;
    bool isBigEndian_;
};

Color colorOf(const Table& table, const Row& row, const ColumnTriple& columns) {
    const Vec3 rgb = row[columns] / table.columns[columns[0]].type->full;
    const double scale = std::max({rgb.x, rgb.y, rgb.z}) > 1 ? 255 : 1;  // some floats run to 255
    return Color::fromFractions(rgb.x / scale, rgb.y / scale, rgb.z / scale);
}

Result<> readVertices(Body& body, const Table& table, BareMesh& mesh) {
    const auto position = table.find({"x", "y", "z"});
    const auto normal = table.find({"nx", "ny", "nz"});
    const auto color = table.findColor();
    if (!position) return fail("its vertices lack x, y or z");
    std::vector<Vec3> positions;
    const auto addVertex = [&](const Row& row) {
        positions.push_back(row[*position]);
        if (normal) mesh.normals.emplace_back(row[*normal]);
        if (color) mesh.colors.push_back(colorOf(table, row, *color));
        return true;
    };
    return body.forEachRow(table, addVertex).map([&] { setPositions(mesh, positions); });
}

// A negative number ends one strip and starts the next.
bool addStrips(BareMesh& mesh, std::span<const double> corners) {
    for (size_t i = 0, length = 0; i < corners.size(); ++i) {
        length = corners[i] < 0 ? 0 : length + 1;
        if (length < 3) continue;
        const size_t turn = length % 2;
        if (!addFace(mesh, std::array{corners[i - 1 - turn], corners[i - 2 + turn], corners[i]})) return false;
    }
    return true;
}

Result<> readFaces(Body& body, const Table& table, BareMesh& mesh) {
    const auto color = table.findColor();
    const auto add = table.name == "face" ? addFace : addStrips;
    return body.forEachRow(table, [&](const Row& row) {
        if (!add(mesh, row.corners)) return false;
        mesh.triangleColors.resize(mesh.triangles.size(), color ? colorOf(table, row, *color) : kNoColor);
        return true;
    });
}

Result<> readTable(Body& body, const Table& table, BareMesh& mesh) {
    if (table.name == "vertex" && mesh.positions.empty()) return readVertices(body, table, mesh);
    if (table.name == "face" || table.name == "tristrips") return readFaces(body, table, mesh);
    return body.forEachRow(table, [](const Row&) { return true; });
}

}  // namespace

Result<MeshObjects> readPly(std::string_view bytes) {
    const Result<Header> header = takeHeader(bytes);
    if (!header) return fail(header.error());
    Body body(bytes, header->format);
    MeshObjects objects(1);
    BareMesh& mesh = objects.front().mesh;
    for (const Table& table : header->tables) {
        const Result<> read = readTable(body, table, mesh);
        if (!read) return fail(read.error());
    }
    return objects;
}

}  // namespace trammel::meshes
