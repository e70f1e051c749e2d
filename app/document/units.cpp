#include "app/document/units.h"

#include <QSaveFile>

#include "app/document/qt_values.h"
#include "app/document/settings.h"

namespace trammel {
namespace {

using Name = Quantity::Name;

constexpr double kNegligible = 1e-9;
constexpr int kRoughDigits = 5;
constexpr double kGramsPerPound = 453.59237;
constexpr double kMillimetresPerInch = 25.4;

}  // namespace

QString Units::csvText(QString text) {
    if (QString("=+-@").contains(text.trimmed().left(1)) && !text.trimmed().isEmpty()) text.prepend('\'');
    return '"' + text.replace('"', "\"\"") + '"';
}

QString Units::csvNumber(double value, double unit) {
    return QString::number(std::abs(value) > kNegligible ? value / unit : 0, 'g', 10);
}

Result<> saveCsv(const QString& text, const QString& file) {
    QSaveFile out(file);
    const QByteArray bytes = (QChar(QChar::ByteOrderMark) + text).toUtf8();
    const bool isWhole =
        out.open(QIODevice::WriteOnly) && out.write(bytes) == bytes.size() && out.flush() && out.commit();
    return isWhole ? Result<>() : fail("{}", out.errorString().toStdString());
}

Units::Units() : decimals_(std::clamp(toQString(settings::kDecimals.get()).toInt(), 0, 9)) {
    locale_.setNumberOptions(QLocale::OmitGroupSeparator);
    const std::string unit = settings::kUnit.get();
    std::tie(millimetres_, symbol_) = unit == "cm"     ? std::pair(10.0, tr("cm"))
                                      : unit == "m"    ? std::pair(1000.0, tr("m"))
                                      : unit == "inch" ? std::pair(kMillimetresPerInch, tr("in"))
                                                       : std::pair(1.0, tr("mm"));
}

QString Units::number(double value, int decimals) const {
    const double unit = std::pow(10.0, decimals);
    return locale_.toString(std::round(value * unit) / unit + 0.0, 'f', QLocale::FloatingPointShortest);
}

QString Units::size(double value, int digits, int leastDecimals) const {
    const int decimals = value != 0 ? digits - 1 - static_cast<int>(std::floor(std::log10(std::abs(value)))) : 0;
    return number(value, std::max(decimals, leastDecimals));
}

Units::Scale Units::scaleOf(Dimension dimension, const Vec3& value) const {
    const bool isInch = millimetres_ == kMillimetresPerInch;
    const auto massUnit = [&](bool isHeavy) {
        return isInch ? Scale{kGramsPerPound, tr("lb")} : isHeavy ? Scale{1000, tr("kg")} : Scale{1, tr("g")};
    };
    switch (dimension) {
        case Dimension::Area:
            return {std::pow(millimetres_, 2), symbol_ + "²"};
        case Dimension::Volume:
            return {std::pow(millimetres_, 3), symbol_ + "³"};
        case Dimension::Angle:
            return {1, "°"};
        case Dimension::Direction:
            return {1, {}};
        case Dimension::Mass:
            return massUnit(value.x >= 1000);
        case Dimension::Inertia:
            return {massUnit(true).size * std::pow(millimetres_, 2), massUnit(true).symbol + "·" + symbol_ + "²"};
        default:
            return {millimetres_, symbol_};
    }
}

QString Units::text(Dimension dimension, const Vec3& value, bool exact) const {
    const Scale scale = scaleOf(dimension, value);
    const bool isSigned =
        dimension == Dimension::Point || dimension == Dimension::Vector || dimension == Dimension::Direction;
    QStringList numbers;
    for (int i = 0; i < (isScalar(dimension) ? 1 : 3); ++i) {
        const double shown = std::abs(value[i]) > kNegligible ? value[i] / scale.size : 0;
        const int worthShowing =
            kRoughDigits - 1 - static_cast<int>(std::floor(std::log10(std::abs(shown) + kNegligible)));
        const int decimals = exact || isSigned ? decimals_ : std::clamp(worthShowing, 0, decimals_);
        numbers.append(isSigned ? number(shown, dimension == Dimension::Direction ? 4 : decimals)
                                : size(shown, 2, decimals));
    }
    const QString all = numbers.join(dimension == Dimension::Size    ? " × "
                                     : locale_.decimalPoint() == "," ? "; "
                                                                     : ", ");
    return dimension == Dimension::Angle || scale.symbol.isEmpty() ? all + scale.symbol : all + " " + scale.symbol;
}

QString Units::text(const Quantity& quantity) const {
    return (quantity.exact ? "" : "≈ ") + text(dimensionOf(quantity.name), quantity.value, quantity.exact);
}

QString Units::label(const Measurement& measurement) const {
    const Quantity& first = measurement.quantities.front();
    const char* sign = first.name == Name::Radius                                          ? "R "
                       : first.name == Name::Diameter || first.name == Name::PitchDiameter ? "Ø "
                                                                                           : "";
    const QString label = (first.exact ? "" : "≈ ") + (sign + text(dimensionOf(first.name), first.value, first.exact));
    return measurement.moved ? tr("%1 (moved)").arg(label) : label;
}

QString Units::titleOf(Name name, const Measurement& measurement) {
    const bool isSum = measurement.kind == Measurement::Kind::Pair || measurement.kind == Measurement::Kind::Sum;
    if (isSum && (name == Name::Length || name == Name::Area))
        return name == Name::Length ? tr("Total length") : tr("Total area");
    // Files often cut a hole into halves, and the picked halves may well face away from each other.
    if (name == Name::Distance && measurement.find(Name::LeastDistance) != nullptr) return tr("Picked pieces");
    const std::array titles{tr("Position"),
                            tr("Length"),
                            tr("Radius"),
                            tr("Diameter"),
                            tr("Major radius"),
                            tr("Minor radius"),
                            tr("Centre"),
                            tr("Direction"),
                            tr("Normal"),
                            tr("Height"),
                            tr("Area"),
                            tr("Volume"),
                            tr("Mass"),
                            tr("Centre of gravity"),
                            tr("Centroid"),
                            tr("Principal inertia"),
                            tr("Bounding box"),
                            tr("Tightest box"),
                            tr("Least distance"),
                            tr("Along X, Y, Z"),
                            tr("Angle"),
                            tr("Normal distance"),
                            tr("Centre distance"),
                            tr("Along X, Y, Z"),
                            tr("Near sides"),
                            tr("Far sides"),
                            tr("Pitch circle")};
    static_assert(std::tuple_size_v<decltype(titles)> == Quantity::kNames);
    return titles[static_cast<size_t>(name)];
}

QString Units::titleOf(Measurement::Kind kind) {
    const std::array titles{tr("Point"),          tr("Straight edge"), tr("Circular edge"),    tr("Elliptical edge"),
                            tr("Curve"),          tr("Planar face"),   tr("Cylindrical face"), tr("Conical face"),
                            tr("Spherical face"), tr("Toroidal face"), tr("Surface"),          tr("Whole"),
                            tr("Two picks"),      tr("Three points"),  tr("Several picks")};
    return titles[static_cast<size_t>(kind)];
}

QString Units::lines(const Measurement& measurement) const {
    QString all;
    for (const Quantity& quantity : measurement.quantities)
        all += titleOf(quantity.name, measurement) + '\t' + text(quantity) + '\n';
    return all;
}

QString Units::csvHeader() {
    return "number,parts,kind,quantity,value,x,y,z,unit,exact,moved\r\n";
}

QString Units::csvRows(int number, const QString& parts, const Measurement& measurement) const {
    const auto flag = [](bool value) { return value ? "yes" : "no"; };
    QString rows;
    for (const Quantity& quantity : measurement.quantities) {
        const Dimension dimension = dimensionOf(quantity.name);
        const Scale scale = scaleOf(dimension, quantity.value);
        const auto cell = [&](int i) { return csvNumber(quantity.value[i], scale.size); };
        const QStringList values =
            isScalar(dimension) ? QStringList{cell(0), "", "", ""} : QStringList{"", cell(0), cell(1), cell(2)};
        rows += QStringList{QString::number(number),
                            csvText(parts),
                            toQString(keyOf(measurement.kind)),
                            toQString(keyOf(quantity.name)),
                            values.join(','),
                            scale.symbol,
                            flag(quantity.exact),
                            flag(measurement.moved)}
                    .join(',') +
                "\r\n";
    }
    return rows;
}

}  // namespace trammel
