// A field for a number, which counts once the user has finished typing it.
#pragma once

#include <QDoubleSpinBox>
#include <QWheelEvent>

namespace trammel {

class NumberField : public QDoubleSpinBox {
public:
    NumberField() {
        setFocusPolicy(Qt::StrongFocus);
        setButtonSymbols(NoButtons);
        setKeyboardTracking(false);
    }

    QString textFromValue(double value) const override {
        QLocale plain = locale();
        plain.setNumberOptions(QLocale::OmitGroupSeparator);
        return plain.toString(value + 0.0, 'f', QLocale::FloatingPointShortest);
    }

    // A comma and a point both part the decimals. No number is taken for another by dropping a sign that was typed.
    QValidator::State validate(QString& text, int& /*cursor*/) const override {
        bool isNumber = false;
        const double value = plainText(text).toDouble(&isNumber);
        return isNumber && value >= minimum() && value <= maximum() ? QValidator::Acceptable : QValidator::Intermediate;
    }

    double valueFromText(const QString& text) const override { return plainText(text).toDouble(); }
    void fixup(QString& /*text*/) const override {}

protected:
    // Without the focus it leaves the wheel to the panel, so that scrolling past it edits nothing.
    void wheelEvent(QWheelEvent* event) override {
        event->ignore();
        if (hasFocus()) QDoubleSpinBox::wheelEvent(event);
    }

    // The first click takes the whole number, so that typing replaces it.
    void focusInEvent(QFocusEvent* event) override {
        QDoubleSpinBox::focusInEvent(event);
        QMetaObject::invokeMethod(this, &QAbstractSpinBox::selectAll, Qt::QueuedConnection);
    }

    // Where a number is an amount to move by, each step would be a move of the whole amount.
    StepEnabled stepEnabled() const override { return singleStep() > 0 ? QDoubleSpinBox::stepEnabled() : StepNone; }

private:
    QString plainText(QString text) const {
        if (!suffix().isEmpty() && text.endsWith(suffix())) text.chop(suffix().size());
        return text.replace(',', '.').replace("−", "-");
    }
};

}  // namespace trammel
