#include "plugins/mesh/ply_reader.h"

#include <array>
#include <cstring>

#include "core/base/ascii.h"
#include "core/base/bytes.h"
#include "core/base/words.h"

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
    const auto* const found = std::ranges::find_if(
        kTypes, [&](const Type& type) { return isKeyword(name, type.name) || isKeyword(name, type.sizedName); });
    return found == kTypes.end() ? nullptr : found;
}

struct Column {
    std::string name;  // in lower case
    std::string title;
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
    std::string texture;
    std::vector<Table> tables;
};

Result<Column> readColumn(std::string_view words) {
    Column column;
    std::string_view type = takeWord(words);
    const bool isList = isKeyword(type, "list");
    if (isList) {
        column.countType = typeNamed(takeWord(words));
        type = takeWord(words);
    }
    column.type = typeNamed(type);
    column.title = takeWord(words);
    column.name = lowerAscii(column.title);
    if (column.type == nullptr || (isList && column.countType == nullptr))
        return fail("it is cut short, or its property “{}” has an unknown type", column.name);
    return column;
}

Result<Header> takeHeader(std::string_view& bytes) {
    Header header;
    while (!bytes.empty()) {
        std::string_view words = takeLine(bytes);
        const std::string keyword = lowerAscii(takeWord(words));
        if (keyword == "comment" && isKeyword(takeWord(words), "texturefile")) header.texture = trimmed(words);
        if (keyword == "end_header" && !header.format.empty()) return header;
        if (keyword == "format") header.format = lowerAscii(takeWord(words));
        if (keyword == "element") {
            Table& table = header.tables.emplace_back();
            table.name = lowerAscii(takeWord(words));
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
    std::vector<double> uvs;      // the list of texture coordinates, two for each corner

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

    // The usual binary layouts go whole: plain floats for x, y and z, and faces that are all triangles.
    bool takePositions(const Table& table, std::vector<Vec3f>& positions) {
        const auto isFloat = [](const Column& c) { return c.countType == nullptr && c.type->name == "float"; };
        if (table.columns.size() != 3 || table.find({"x", "y", "z"}) != ColumnTriple{0, 1, 2} ||
            !std::ranges::all_of(table.columns, isFloat) || !holds(table, sizeof(Vec3f)))
            return false;
        positions.resize(static_cast<size_t>(table.rows));
        std::copy_n(rest_.begin(), positions.size() * sizeof(Vec3f), reinterpret_cast<char*>(positions.data()));
        rest_.remove_prefix(positions.size() * sizeof(Vec3f));
        return true;
    }

    bool takeTriangles(const Table& table, std::vector<Triangle>& triangles) {
        constexpr size_t kRowSize = 1 + sizeof(Triangle);
        if (table.name != "face" || table.columns.size() != 1 || !triangles.empty() || !holds(table, kRowSize))
            return false;
        const Column& list = table.columns[0];
        if (list.countType == nullptr || list.countType->size != 1 || !list.type->name.ends_with("int")) return false;
        const auto count = static_cast<size_t>(table.rows);
        for (size_t i = 0; i < count; ++i) {
            if (rest_[i * kRowSize] != 3) return false;
        }
        triangles.reserve(count);
        for (size_t i = 0; i < count; ++i) triangles.push_back(valueAt<Triangle>(rest_, i * kRowSize + 1));
        rest_.remove_prefix(count * kRowSize);
        return true;
    }

private:
    bool holds(const Table& table, size_t rowSize) const {
        return !isText_ && !isBigEndian_ && table.rows >= 0 &&
               table.rows * static_cast<double>(rowSize) <= static_cast<double>(rest_.size());
    }

    bool takeRow(const Table& table, Row& row) {
        row.values.clear();
        row.corners.clear();
        row.uvs.clear();
        for (const Column& column : table.columns) {
            const bool isList = column.countType != nullptr;
            const std::optional<double> value = take(isList ? *column.countType : *column.type);
            if (!value) return false;
            row.values.push_back(*value);
            if (!isList) continue;
            std::vector<double>* kept = column.name.starts_with("vertex_ind") ? &row.corners
                                        : column.name == "texcoord"           ? &row.uvs
                                                                              : nullptr;
            for (size_t i = 0; static_cast<double>(i) < *value; ++i) {
                const std::optional<double> member = take(*column.type);
                if (!member) return false;
                if (kept != nullptr) kept->push_back(*member);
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

// The first of the names that the table has.
std::optional<size_t> columnOf(const Table& table, std::initializer_list<std::string_view> names) {
    const auto found = std::ranges::find_first_of(table.columns, names, {}, &Column::name);
    return found != table.columns.end() ? std::optional<size_t>(found - table.columns.begin()) : std::nullopt;
}

Result<> readVertices(Body& body, const Table& table, BareMesh& mesh) {
    if (body.takePositions(table, mesh.positions)) return {};
    const auto position = table.find({"x", "y", "z"});
    const auto normal = table.find({"nx", "ny", "nz"});
    const auto color = table.findColor();
    const auto u = columnOf(table, {"s", "u", "texture_u"});
    const auto v = columnOf(table, {"t", "v", "texture_v"});
    if (!position) return fail("its vertices lack x, y or z");
    std::vector<size_t> scalars;
    for (size_t i = 0; i < table.columns.size(); ++i) {
        const auto isIn = [i](const std::optional<ColumnTriple>& columns) {
            return columns && std::ranges::count(*columns, i) > 0;
        };
        const Column& column = table.columns[i];
        if (isIn(position) || isIn(normal) || isIn(color) || (u && v && (i == u || i == v)) ||
            column.name.ends_with("alpha") || column.countType != nullptr)
            continue;
        scalars.push_back(i);
        mesh.scalars.push_back(
            {column.title.substr(column.name.starts_with("scalar_") ? column.name.find('_') + 1 : 0)});
    }
    std::vector<Vec3> positions;
    const auto addVertex = [&](const Row& row) {
        positions.push_back(row[*position]);
        if (normal) mesh.normals.emplace_back(row[*normal]);
        if (color) mesh.colors.push_back(colorOf(table, row, *color));
        if (u && v) mesh.uvs.emplace_back(row.values[*u], row.values[*v]);
        for (size_t i = 0; i < scalars.size(); ++i)
            mesh.scalars[i].values.push_back(static_cast<float>(row.values[scalars[i]]));
        return true;
    };
    return body.forEachRow(table, addVertex).transform([&] { setPositions(mesh, positions); });
}

// A face that brings its own texture coordinates needs its own copies of its vertices.
std::vector<double> withOwnCorners(BareMesh& mesh, const Row& row) {
    std::vector<double> corners = row.corners;
    mesh.uvs.resize(mesh.positions.size(), Vec2f(0));
    for (size_t i = 0; i < corners.size() && corners[i] >= 0 && corners[i] < static_cast<double>(mesh.uvs.size());
         ++i) {
        const auto copy = [from = static_cast<size_t>(corners[i])](auto& values) {
            if (!values.empty()) values.push_back(values[from]);
        };
        corners[i] = static_cast<double>(mesh.positions.size());
        copy(mesh.positions);
        copy(mesh.normals);
        copy(mesh.colors);
        for (Scalars& each : mesh.scalars) copy(each.values);
        mesh.uvs.emplace_back(row.uvs[2 * i], row.uvs[2 * i + 1]);
    }
    return corners;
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
    if (body.takeTriangles(table, mesh.triangles)) return {};
    const auto add = table.name == "face" ? addFace : addStrips;
    return body.forEachRow(table, [&](const Row& row) {
        const bool hasUvs = !row.uvs.empty() && row.uvs.size() == 2 * row.corners.size();
        if (!(hasUvs ? add(mesh, withOwnCorners(mesh, row)) : add(mesh, row.corners))) return false;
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

Result<MeshObjects> readPly(std::string_view bytes, Links& links) {
    const Result<Header> header = takeHeader(bytes);
    if (!header) return fail(header.error());
    Body body(bytes, header->format);
    MeshObjects objects(1);
    BareMesh& mesh = objects.front().mesh;
    for (const Table& table : header->tables) {
        const Result<> read = readTable(body, table, mesh);
        if (!read) return fail(read.error());
    }
    if (!mesh.triangleColors.empty()) mesh.triangleColors.resize(mesh.triangles.size(), kNoColor);
    keepCloud(mesh);
    const uint32_t image = header->texture.empty() || mesh.uvs.empty() ? kNoIndex : links.image(header->texture);
    if (image == kNoIndex) {
        mesh.uvs = {};
    } else {
        mesh.finishes = {{.colorMap = {image}}};
        mesh.triangleFinishes.assign(mesh.triangles.size(), 1);
        mesh.triangleColors.assign(mesh.triangles.size(), Color::fromHex(0xFFFFFF));
    }
    return objects;
}

}  // namespace trammel::meshes
