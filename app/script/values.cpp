#include "app/script/values.h"

#include <fmt/ranges.h>

#include <QRegularExpression>
#include <glm/gtc/type_ptr.hpp>

#include "app/document/qt_values.h"
#include "core/scene/name_sets.h"
#include "core/style/color_map.h"

namespace trammel {

void Arg::mustBe(std::string_view what) const {
    refuse("“{}” must be {}", name_.toStdString(), what);
}

Arg Arg::operator[](const QString& key) const {
    if (*this && value_.typeId() != QMetaType::QVariantMap) mustBe("an object");
    asked_.insert(key);
    return {value_.toMap().value(key), key};
}

QStringList Arg::otherKeys() const {
    QStringList others = keys();
    others.removeIf([&](const QString& key) { return asked_.contains(key); });
    return others;
}

void Arg::refuseOtherKeys() const {
    if (const QStringList others = otherKeys(); !others.empty())
        refuse("“{}” has no “{}”", name_.toStdString(), others[0].toStdString());
}

std::vector<Arg> Arg::list() const {
    if (*this && !isList()) mustBe("an array");
    std::vector<Arg> entries;
    for (const QVariant& entry : value_.toList()) entries.emplace_back(entry, name_);
    return entries;
}

bool Arg::flag() const {
    if (value_.typeId() != QMetaType::Bool) mustBe("true or false");
    return value_.toBool();
}

double Arg::number() const {
    const bool isNumber = value_.typeId() == QMetaType::Double || value_.typeId() == QMetaType::Int;
    if (!isNumber || !(std::abs(value_.toDouble()) < 1e30)) mustBe("a number");
    return value_.toDouble();
}

uint32_t Arg::count() const {
    const double value = number();
    if (value < 0 || value >= kNoIndex || value != std::floor(value)) mustBe("a whole number, and not below 0");
    return static_cast<uint32_t>(value);
}

std::string Arg::text() const {
    if (!isText()) mustBe("text");
    return value_.toString().toStdString();
}

std::vector<double> Arg::numbers(size_t least, size_t most, std::string_view what) const {
    if (const auto size = static_cast<size_t>(value_.toList().size()); !isList() || size < least || size > most)
        mustBe(what);
    std::vector<double> values = each(&Arg::number);
    values.resize(most);
    return values;
}

Vec2 Arg::vec2() const {
    return glm::make_vec2(numbers(2, 2, "like [x, y]").data());
}

Vec3 Arg::vec3() const {
    return glm::make_vec3(numbers(2, 3, "like [x, y, z]").data());
}

Mat4 Arg::matrix() const {
    return glm::make_mat4(numbers(16, 16, "16 numbers, column by column").data());
}

Color Arg::color() const {
    static const QRegularExpression form(R"(^([a-z]+)\((.*)\)$)");
    const QString given = value_.toString().trimmed().toLower();
    const QRegularExpressionMatch call = form.match(given);
    const QString model = call.captured(1);
    std::vector<float> v;
    for (bool isNumber = false; const QString& word : call.captured(2).split(',')) {
        const float value = word.toFloat(&isNumber);
        v.push_back(isNumber ? value : NAN);
    }
    const auto fit = [&](size_t first, float most) {
        return std::all_of(v.begin() + static_cast<ptrdiff_t>(first), v.end(),
                           [&](float x) { return x >= 0 && x <= most; });
    };
    QColor color = isText() && !call.hasMatch() ? QColor(given) : QColor();
    if (model == "rgb" && v.size() == 3 && fit(0, 255)) color = QColor::fromRgbF(v[0] / 255, v[1] / 255, v[2] / 255);
    if (v.size() == 3 && std::isfinite(v[0]) && fit(1, 1)) {
        if (model == "hsv") color = QColor::fromHsvF(glm::fract(v[0] / 360), v[1], v[2]);
        if (model == "hls") color = QColor::fromHslF(glm::fract(v[0] / 360), v[2], v[1]);
    }
    if (const std::optional<ColorMap> map = ColorMap::parse(model.toStdString());
        map && v.size() == 1 && std::isfinite(v[0]))
        return map->at(v[0]);
    if (!color.isValid())
        mustBe(
            R"-(a colour, such as "teal", "#008080", "rgb(0, 128, 128)", "hsv(180, 1, 0.5)", "hls(180, 0.25, 1)" or "viridis(0.5)")-");
    return toColor(color);
}

size_t Arg::oneOf(std::span<const std::string_view> names) const {
    const auto found = std::ranges::find(names, value_.toString().toStdString());
    if (found == names.end()) mustBe(fmt::format("one of {}", fmt::join(names, ", ")));
    return found - names.begin();
}

Attribute attributeCalled(const QString& name) {
    const std::optional<Attribute> attribute = attributeNamed(name.toStdString());
    if (!attribute) refuse("there is no attribute or option “{}”", name.toStdString());
    return *attribute;
}

Value valueFor(Attribute attribute, const Arg& given) {
    const AttributeInfo& info = infoOf(attribute);
    if (std::holds_alternative<bool>(info.fallback)) return given.flag();
    if (std::holds_alternative<Color>(info.fallback)) return given.color();
    if (std::holds_alternative<double>(info.fallback)) {
        if (given.number() < info.least || given.number() > info.most)
            given.mustBe(fmt::format("from {:g} to {:g}", info.least, info.most));
        return given.number();
    }
    // An array is a set of names, the colours of a map, or the lengths of a pattern.
    const auto wordOf = [&](const Arg& entry) {
        return attribute == Attribute::Names      ? entry.text()
               : attribute == Attribute::ColorMap ? toVariant(entry.color()).toString().toStdString()
                                                  : fmt::format("{}", entry.number());
    };
    Value text = given.isList()
                     ? fmt::format("{}", fmt::join(given.each(wordOf), attribute == Attribute::Names ? "\n" : " "))
                     : given.text();
    if (!suits(attribute, text))
        given.mustBe(fmt::format("a definition, or one of {}", fmt::join(choicesOf(attribute), ", ")));
    return text;
}

AttributeSet attributesIn(const Arg& object) {
    AttributeSet attributes;
    for (const QString& key : object.otherKeys()) {
        const Attribute attribute = attributeCalled(key);
        if (object[key]) attributes.set(attribute, valueFor(attribute, object[key]));
    }
    return attributes;
}

QVariant toVariant(const Vec2& v) {
    return QVariantList{v.x, v.y};
}

QVariant toVariant(const Vec3& v) {
    return QVariantList{v.x, v.y, v.z};
}

QVariant toVariant(const Mat4& m) {
    return listOf(std::span(glm::value_ptr(m), 16), std::identity());
}

QVariant toVariant(Color color) {
    return toQColor(color).name();
}

QVariant toVariant(const Path& path) {
    return listOf(path, [](SegmentId id) { return static_cast<int>(id); });
}

QVariant toVariant(Attribute attribute, const Value& value) {
    if (const auto* text = std::get_if<std::string>(&value))
        return attribute == Attribute::Names ? QVariant(listOf(splitNames(*text), toQString)) : toQString(*text);
    if (const auto* color = std::get_if<Color>(&value)) return toVariant(*color);
    return std::holds_alternative<bool>(value) ? QVariant(std::get<bool>(value)) : std::get<double>(value);
}

}  // namespace trammel
