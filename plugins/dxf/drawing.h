// What a DXF file declares: its header, tables, blocks and layouts. Entities stay records until they are drawn.
#pragma once

#include <map>
#include <unordered_map>

#include "core/geometry/geometry.h"
#include "plugins/dxf/tags.h"

namespace trammel::dxf {

// Of the 255 numbered colours. Colour 7 is kNoColor, which is shown in ink.
Color indexedColor(int64_t index);

// A true colour as group code 420 has it. Black and white, too, must stand out from any background.
Color trueColor(int64_t packed);

// From group code 440.
uint8_t opacityOf(int64_t packed);

struct LineType {
    std::string pattern;  // as the attribute takes it
    double length = 0;
};

struct Layer {
    std::string name;
    Color color = kNoColor;
    uint8_t opacity = 255;
    const LineType* type = nullptr;
    int weight = -3;  // in hundredths of a millimetre; below 0 for the default
    bool isOff = false;
    bool isFrozen = false;
};

// Of an entity, and for a POLYLINE or an INSERT of what follows it.
using Records = std::span<const Record>;

struct Block {
    std::string name;
    Vec3 base{0};
    bool isExternal = false;
    std::vector<Records> entities;  // in the order of drawing
};

struct Paper {
    std::string name;
    const Block* block = nullptr;
    double millimetres = 0;  // of its unit; 0 for the model's
    int64_t order = 0;
};

// For names and handles, which go by neither case.
std::string keyOf(std::string_view name);

class Drawing {
public:
    // It throws a Refusal. `encoding` goes before the declared code page.
    Drawing(TagFile file, const std::string& encoding);

    std::vector<Tag> tagsOf(const Record& record) const { return file_.tagsOf(record); }
    size_t numberOf(const Record& record) const { return &record - file_.records().data() + 1; }
    bool isCutShort() const { return isCutShort_; }

    // As UTF-8, with escapes such as \U+00B0 spelled out.
    std::string decode(std::string_view text) const;

    // Each of these is empty if the file has none.
    Tags variable(const std::string& name) const;
    std::vector<Tag> entry(std::string_view table, std::string_view name) const;
    std::vector<Tag> object(std::string_view handle) const;

    // What an entity's extension dictionary leads to, through dictionaries of these names.
    std::vector<Tag> extensionOf(Tags entity, std::initializer_list<std::string_view> names) const;

    // One that is not declared is made.
    Layer& layer(std::string_view name);
    const std::map<std::string, Layer>& layers() const { return layers_; }

    // Null for a solid line, and for a block that is not there.
    const LineType* lineType(std::string_view name) const;
    const Block* block(std::string_view name) const;

    const Block& model() const { return blocks_.at(kModelSpace); }
    const std::vector<Paper>& papers() const { return papers_; }

private:
    static constexpr const char* kModelSpace = "*model_space";
    static constexpr const char* kPaperSpace = "*paper_space";

    void readSection(const std::string& name, const Record& head, Records records);
    void readHeader(const Record& head);
    void readLayer(const Record& record);
    void readEntities(Records records);
    void readPaper(Tags tags);
    void readOrder(Tags tags);
    Block& blockNamed(std::string_view name);

    TagFile file_;
    std::string encoding_;
    bool isCutShort_ = false;
    std::vector<Tag> header_;
    std::map<std::string, Tags> variables_;
    std::unordered_map<std::string, const Record*> entries_;  // by table and name
    std::unordered_map<std::string, const Record*> objects_;  // by handle, with the entries
    std::map<std::string, LineType> lineTypes_;
    std::map<std::string, Layer> layers_;
    std::unordered_map<std::string_view, Layer*> spellings_;
    std::map<std::string, Block> blocks_{{kModelSpace, {"Model"}}, {kPaperSpace, {}}};
    std::vector<Paper> papers_;
};

}  // namespace trammel::dxf
