// Between a script's values and the core's. What does not fit throws a Refusal that names it.
#pragma once

#include <QSet>
#include <QVariant>

#include "core/base/refusal.h"
#include "core/scene/segment.h"

namespace trammel {

class Arg {
public:
    Arg(QVariant value, QString name) : value_(std::move(value)), name_(std::move(name)) {}

    const QVariant& variant() const { return value_; }
    explicit operator bool() const { return !value_.isNull(); }
    bool isList() const { return value_.typeId() == QMetaType::QVariantList; }
    bool isText() const { return value_.typeId() == QMetaType::QString; }

    // A member of an object, which may be missing.
    Arg operator[](const QString& key) const;
    QStringList keys() const { return value_.toMap().keys(); }

    // Those that nothing has asked for.
    QStringList otherKeys() const;
    void refuseOtherKeys() const;

    std::vector<Arg> list() const;  // empty if it is missing
    bool flag() const;
    double number() const;
    double radians() const { return glm::radians(number()); }
    uint32_t count() const;
    std::string text() const;
    Vec2 vec2() const;
    Vec3 vec3() const;  // z may be left out
    Mat4 matrix() const;
    Color color() const;

    template <class T>
    T get(T (Arg::*read)() const, std::type_identity_t<T> fallback) const {
        return *this ? (this->*read)() : std::move(fallback);
    }

    template <class Read>
    auto each(const Read& read) const {
        std::vector<std::invoke_result_t<Read, const Arg&>> values;
        for (const Arg& entry : list()) values.push_back(std::invoke(read, entry));
        return values;
    }

    std::vector<Vec3> points() const { return each(&Arg::vec3); }

    // Its place among some names.
    size_t oneOf(std::span<const std::string_view> names) const;

    [[noreturn]] void mustBe(std::string_view what) const;

private:
    std::vector<double> numbers(size_t least, size_t most, std::string_view what) const;

    QVariant value_;
    QString name_;
    mutable QSet<QString> asked_;
};

Attribute attributeCalled(const QString& name);
Value valueFor(Attribute attribute, const Arg& given);

// Of the members that nothing has asked for.
AttributeSet attributesIn(const Arg& object);

QVariant toVariant(const Vec2& v);
QVariant toVariant(const Vec3& v);
QVariant toVariant(const Mat4& m);
QVariant toVariant(Color color);
QVariant toVariant(const Path& path);
QVariant toVariant(Attribute attribute, const Value& value);

template <class Range, class Convert>
QVariantList listOf(const Range& range, const Convert& convert) {
    QVariantList list;
    for (const auto& each : range) list.append(QVariant(convert(each)));
    return list;
}

}  // namespace trammel
