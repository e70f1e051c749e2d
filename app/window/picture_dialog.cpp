#include "app/window/picture_dialog.h"

#include <QCheckBox>
#include <QLabel>
#include <QSpinBox>

#include "app/window/form_dialog.h"
#include "core/view/appearance.h"

namespace trammel {

QVariant askPictureSize(QWidget& window, const QString& title, const QSizeF& view) {
    QDialog dialog(&window);
    dialog.setWindowTitle(title);
    auto* width = new QSpinBox;
    auto* height = new QLabel;
    auto* transparent = new QCheckBox(QDialog::tr("&Transparent background"));
    QObject::connect(width, &QSpinBox::valueChanged, height,
                     [=](int pixels) { height->setNum(qRound(pixels * view.height() / view.width())); });
    width->setRange(16, static_cast<int>(kLargestPicture * std::min(1.0, view.width() / view.height())));
    width->setValue(qRound(2 * view.width()));
    width->selectAll();
    auto* form = new QFormLayout(&dialog);
    form->addRow(QDialog::tr("&Width in pixels:"), width);
    form->addRow(QDialog::tr("Height:"), height);
    form->addRow(transparent);
    if (!runForm(dialog, *form)) return {};
    return QVariantMap{{"width", width->value()}, {"transparent", transparent->isChecked()}};
}

}  // namespace trammel
