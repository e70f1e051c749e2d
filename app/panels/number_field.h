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
};

}  // namespace trammel
