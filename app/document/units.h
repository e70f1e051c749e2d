// Numbers and measurements as the user reads them: in the chosen unit and precision, and in the user's locale.
#pragma once

#include <QCoreApplication>
#include <QLocale>

#include "core/base/result.h"
#include "core/measure/measurement.h"

namespace trammel {

class Units {
    Q_DECLARE_TR_FUNCTIONS(Units)

public:
    // As the settings have them now.
    Units();

    double millimetres() const { return millimetres_; }
    const QString& symbol() const { return symbol_; }
    int decimals() const { return decimals_; }

    // Without trailing zeros.
    QString number(double value, int decimals) const;

    // A value too small for the usual decimals keeps its first digits, so that it never reads as 0.
    QString size(double value, int digits, int leastDecimals) const;

    QString length(double millimetres) const { return text(Dimension::Length, {millimetres, 0, 0}); }
    QString text(Dimension dimension, const Vec3& value, bool exact = true) const;

    // With ≈ if it is approximate.
    QString text(const Quantity& quantity) const;

    // The first quantity, as short as on a drawing.
    QString label(const Measurement& measurement) const;

    static QString titleOf(Quantity::Name name, const Measurement& measurement);
    static QString titleOf(Measurement::Kind kind);

    // A line for each quantity, for the clipboard.
    QString lines(const Measurement& measurement) const;

    // A row for each quantity, with a decimal point in any locale.
    static QString csvHeader();
    QString csvRows(int number, const QString& parts, const Measurement& measurement) const;

    // A spreadsheet would run a cell that starts like a formula, so this disarms it.
    static QString csvText(QString text);
    static QString csvNumber(double value, double unit);

    struct Scale {
        double size;  // of the unit, in the core's
        QString symbol;
    };

    Scale scaleOf(Dimension dimension, const Vec3& value) const;

private:
    QLocale locale_;
    double millimetres_ = 1;
    QString symbol_;
    int decimals_ = 3;
};

// It appears whole or not at all. The error is a cause.
Result<> saveCsv(const QString& text, const QString& file);

}  // namespace trammel
