#include "plugins/dxf/drawing.h"

#include <bit>
#include <charconv>
#include <utility>

#include "core/base/ascii.h"
#include "core/base/bytes.h"
#include "core/base/refusal.h"
#include "core/base/words.h"
#include "core/system/text_encoding.h"

namespace trammel::dxf {
namespace {

// As the pattern attribute has them: up to four dashes, each with its gap, in thousandths of the whole.
LineType lineTypeOf(const std::vector<double>& elements) {
    constexpr double kDot = 0.025;
    constexpr size_t kMostLengths = 8;
    LineType type;
    for (const double element : elements) type.length += std::abs(element);
    std::vector<double> lengths;
    for (const double element : elements) {
        if (lengths.empty() && element < 0) lengths.push_back(kDot);
        if (lengths.size() % 2 == (element < 0 ? 1 : 0)) lengths.push_back(0);
        lengths.back() += element == 0 ? kDot : std::abs(element) / type.length;
    }
    if (lengths.size() < 2 || !(type.length > 0)) return {};
    if (lengths.size() % 2 == 1) lengths[0] += lengths.back();
    lengths.resize(std::min(lengths.size() / 2 * 2, kMostLengths));
    for (const double length : lengths) type.pattern += fmt::format("{:.0f} ", std::clamp(1000 * length, 1.0, 1000.0));
    type.pattern.pop_back();
    return type;
}

std::optional<uint16_t> hexadecimal(std::string_view digits) {
    uint16_t value = 0;
    const bool isSound =
        digits.size() == 4 && std::from_chars(digits.begin(), digits.end(), value, 16).ptr == digits.end();
    return isSound ? std::optional(value) : std::nullopt;
}

uint64_t handleOf(std::string_view text) {
    uint64_t handle = 0;
    text = trimmed(text);
    std::from_chars(text.begin(), text.end(), handle, 16);
    return handle;
}

}  // namespace

Color indexedColor(int64_t index) {
    constexpr std::array<uint32_t, 10> kFirst{0,        0xFF0000, 0xFFFF00, 0x00FF00, 0x00FFFF,
                                              0x0000FF, 0xFF00FF, 0,        0x808080, 0xC0C0C0};
    constexpr std::array<uint32_t, 5> kGreys{0x333333, 0x505050, 0x696969, 0x828282, 0xBEBEBE};
    constexpr std::array kValues{1.0, 0.8, 0.6, 0.5, 0.3};
    if (index <= 0 || index == 7 || index >= 255) return kNoColor;
    if (index < 10) return Color::fromHex(kFirst[index]);
    if (index >= 250) return Color::fromHex(kGreys[index - 250]);
    // Every 15° of hue has five values, each full and pale.
    const int64_t hue = index / 10 - 1;
    const Vec3 pure =
        glm::clamp(glm::abs(glm::mod(static_cast<double>(hue) / 4 + Vec3(0, 4, 2), 6.0) - 3.0) - 1.0, 0.0, 1.0);
    const Vec3 mixed = (index % 2 == 0 ? pure : (pure + 1.0) / 2.0) * kValues[index % 10 / 2];
    return Color::fromFractions(mixed.x, mixed.y, mixed.z);
}

Color trueColor(int64_t packed) {
    const auto rgb = static_cast<uint32_t>(packed & 0xFFFFFF);
    return rgb == 0 || rgb == 0xFFFFFF ? kNoColor : Color::fromHex(rgb);
}

uint8_t opacityOf(int64_t packed) {
    return (packed & 0x2000000) != 0 ? packed & 0xFF : 255;
}

std::string keyOf(std::string_view name) {
    return lowerAscii(trimmed(name));
}

Drawing::Drawing(TagFile file, const std::string& encoding) : file_(std::move(file)), encoding_(encoding) {
    const Records all = file_.records();
    std::map<std::string, bool> sections;  // whether each has its end
    for (auto head = all.begin(); head != all.end(); ++head) {
        if (!isKeyword(head->type, "section")) continue;
        const auto end = std::find_if(head + 1, all.end(), [](const Record& record) {
            return isKeyword(record.type, "endsec") || isKeyword(record.type, "section");
        });
        const std::string name = keyOf(Tags(tagsOf(*head)).text(2));
        sections[name] = end != all.end();
        readSection(name, *head, {head + 1, end});
        head = end - 1;
    }
    if (sections.empty()) refuse("it is no DXF file");
    const bool hasObjects = keyOf(variable("$acadver").text(1)) > "ac1009";
    isCutShort_ = !file_.hasEnd() && !sections[hasObjects ? "objects" : "entities"];
    if (papers_.empty()) papers_.push_back({"Layout", block(kPaperSpace)});
    std::ranges::stable_sort(papers_, {}, &Paper::order);
}

void Drawing::readSection(const std::string& name, const Record& head, Records records) {
    if (name == "header") return readHeader(head);
    if (name == "blocks" || name == "entities") return readEntities(records);
    if (name != "tables" && name != "objects") return;
    for (const Record& record : records) {
        const std::vector<Tag> tags = tagsOf(record);
        objects_.emplace(keyOf(Tags(tags).text(isKeyword(record.type, "dimstyle") ? 105 : 5)), &record);
        if (name == "tables" || isKeyword(record.type, "wipeoutvariables"))
            entries_.emplace(keyOf(record.type) + '\n' + keyOf(Tags(tags).text(2)), &record);
        // One that is damaged leaves the defaults.
        std::ignore = catchRefusal([&] {
            if (isKeyword(record.type, "ltype"))
                lineTypes_[keyOf(Tags(tags).text(2))] = lineTypeOf(Tags(tags).numbers(49));
            if (isKeyword(record.type, "layout")) readPaper(Tags(tags));
            if (isKeyword(record.type, "sortentstable")) readOrder(Tags(tags));
        });
    }
    for (const Record& record : records) {
        if (isKeyword(record.type, "layer")) std::ignore = catchRefusal([&] { readLayer(record); });
    }
}

void Drawing::readHeader(const Record& head) {
    variables_.clear();
    header_ = tagsOf(head);
    for (const Tags each : Tags(header_).split(9)) variables_.emplace(keyOf(each[0].text), each);
    const std::string page = keyOf(variable("$dwgcodepage").text(3));
    const std::string declared = "CP" + page.substr(page.find_last_not_of("0123456789") + 1);
    if (encoding_.empty() && keyOf(variable("$acadver").text(1)) >= "ac1021") encoding_ = "UTF-8";
    if (encoding_.empty() && isKnownEncoding(declared)) encoding_ = declared;
}

void Drawing::readLayer(const Record& record) {
    const std::vector<Tag> all = tagsOf(record);
    const Tags tags(all);
    const int64_t index = tags.integer(62, 7);
    Layer& entry = layer(tags.text(2));
    entry = {entry.name,
             tags.find(420) != nullptr ? trueColor(tags.integer(420)) : indexedColor(std::abs(index)),
             opacityOf(tags.after(1001, "AcCmTransparency").integer(1071)),
             lineType(tags.text(6)),
             static_cast<int>(tags.integer(370, -3)),
             index < 0,
             (tags.integer(70) & 1) != 0};
}

Block& Drawing::blockNamed(std::string_view name) {
    const std::string key = keyOf(name);
    return blocks_[key == "$model_space" ? kModelSpace : key == "$paper_space" ? kPaperSpace : key];
}

void Drawing::readEntities(Records records) {
    const auto follows = [](const Record& record) {
        return isKeyword(record.type, "vertex") || isKeyword(record.type, "attrib") || isKeyword(record.type, "seqend");
    };
    Block* open = nullptr;
    Block& model = blocks_[kModelSpace];
    for (auto record = records.begin(); record != records.end();) {
        const Records entity(record, std::find_if_not(record + 1, records.end(), follows));
        record = entity.end();
        if (isKeyword(entity[0].type, "endblk")) {
            open = nullptr;
        } else if (isKeyword(entity[0].type, "block")) {
            const std::vector<Tag> tags = tagsOf(entity[0]);
            open = &blockNamed(Tags(tags).text(2));
            open->name = decode(trimmed(Tags(tags).text(2)));
            open->base = Tags(tags).point(10);
            open->isExternal = (Tags(tags).integer(70) & 4) != 0;
        } else if (open != nullptr) {
            open->entities.push_back(entity);
        } else {
            const std::vector<Tag> tags = tagsOf(entity[0]);
            (Tags(tags).integer(67) == 1 ? blocks_[kPaperSpace] : model).entities.push_back(entity);
        }
    }
}

void Drawing::readPaper(Tags tags) {
    const Tags own = tags.after(100, "AcDbLayout");
    const Block* shown = block(Tags(object(own.text(330))).text(2));
    const double scale = tags.number(142, 1) / tags.number(143, 1);
    if (shown == nullptr || shown == &model()) return;
    papers_.push_back(
        {decode(own.text(1)), shown,
         (tags.before(100, "AcDbLayout").integer(72, 1) == 0 ? 25.4 : 1) * (scale > 1e-6 && scale < 1e6 ? scale : 1),
         own.integer(71)});
}

// Entities are drawn in the order of their handles, and this gives some of them others to go by.
void Drawing::readOrder(Tags tags) {
    tags = tags.after(100, "AcDbSortentsTable");
    std::unordered_map<uint64_t, uint64_t> places;
    for (const Tags pair : tags.split(331)) places[handleOf(pair[0].text)] = handleOf(pair.text(5));
    std::vector<Records>& entities = blockNamed(Tags(object(tags.text(330))).text(2)).entities;
    std::vector<std::pair<uint64_t, Records>> placed;
    for (const Records& entity : entities) {
        const uint64_t handle = handleOf(Tags(tagsOf(entity[0])).text(5));
        placed.emplace_back(places.try_emplace(handle, handle).first->second - 1, entity);  // 0 goes last
    }
    std::ranges::stable_sort(placed, {}, &std::pair<uint64_t, Records>::first);
    std::ranges::transform(placed, entities.begin(), &std::pair<uint64_t, Records>::second);
}

std::string Drawing::decode(std::string_view text) const {
    constexpr std::array kAsianPages{"CP932", "CP950", "CP949", "JOHAB", "CP936"};
    const bool isAscii = std::ranges::all_of(text, [](unsigned char c) { return c < 0x80; });
    // A file that declares no code page is mostly from a script.
    const std::string plain = isAscii || (encoding_.empty() && isUtf8(text))
                                  ? std::string(text)
                                  : toUtf8(text, encoding_.empty() ? kGuessedEncoding : encoding_);
    std::string spelled;
    std::string wide;
    for (std::string_view rest = plain;;) {
        if (const auto unit =
                rest.starts_with("\\U+") || rest.starts_with("\\u+") ? hexadecimal(rest.substr(3, 4)) : std::nullopt) {
            wide += bytesOf(*unit);
            rest.remove_prefix(7);
            continue;
        }
        if (!wide.empty()) spelled += toUtf8(std::exchange(wide, {}), "UTF-16LE");
        if (rest.empty()) return spelled;
        const bool isAsian = rest.starts_with("\\M+") && rest.size() >= 8 && rest[3] >= '1' && rest[3] <= '5';
        const auto pair = isAsian ? hexadecimal(rest.substr(4, 4)) : std::nullopt;
        const size_t length = pair ? 8 : rest.starts_with("\\\\") ? 2 : 1;
        spelled += pair ? toUtf8(bytesOf(std::byteswap(*pair)), kAsianPages[rest[3] - '1']) : rest.substr(0, length);
        rest.remove_prefix(length);
    }
}

Tags Drawing::variable(const std::string& name) const {
    const auto found = variables_.find(name);
    return found != variables_.end() ? found->second : Tags();
}

std::vector<Tag> Drawing::entry(std::string_view table, std::string_view name) const {
    const auto found = entries_.find(std::string(table) + '\n' + keyOf(name));
    return found != entries_.end() ? tagsOf(*found->second) : std::vector<Tag>();
}

std::vector<Tag> Drawing::object(std::string_view handle) const {
    const auto found = handleOf(handle) != 0 ? objects_.find(keyOf(handle)) : objects_.end();
    return found != objects_.end() ? tagsOf(*found->second) : std::vector<Tag>();
}

std::vector<Tag> Drawing::extensionOf(Tags entity, std::initializer_list<std::string_view> names) const {
    std::vector<Tag> tags = object(entity.after(102, "{ACAD_XDICTIONARY").text(360));
    for (const std::string_view name : names) {
        const Tags rest = Tags(tags).after(3, name);
        tags = object(rest.empty() ? "" : rest[0].text);
    }
    return tags;
}

Layer& Drawing::layer(std::string_view name) {
    Layer*& known = spellings_[name];
    if (known != nullptr) return *known;
    std::string shown = trimmed(name).empty() ? "0" : decode(trimmed(name));
    if (shown == "*") shown = "(*)";  // which would stand for all names
    return *(known = &layers_.try_emplace(keyOf(shown), Layer{shown}).first->second);
}

const LineType* Drawing::lineType(std::string_view name) const {
    const auto found = lineTypes_.find(keyOf(name));
    return found != lineTypes_.end() && found->second.length > 0 ? &found->second : nullptr;
}

const Block* Drawing::block(std::string_view name) const {
    const auto found = blocks_.find(keyOf(name));
    return found != blocks_.end() && !found->first.empty() ? &found->second : nullptr;
}

}  // namespace trammel::dxf
