#include "app/window/picture_dialog.h"

#include <QCheckBox>
#include <QDialog>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLabel>
#include <QSpinBox>

#include "core/view/appearance.h"

namespace trammel {

QVariant askPictureSize(QWidget& window, const QString& title, const QSizeF& view) {
    QDialog dialog(&window);
    dialog.setWindowTitle(title);
    auto* width = new QSpinBox;
    auto* height = new QLabel;
    auto* transparent = new QCheckBox(QDialog::tr("&Transparent background"));
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    QObject::connect(width, &QSpinBox::valueChanged, height,
                     [=](int pixels) { height->setNum(qRound(pixels * view.height() / view.width())); });
    QObject::connect(buttons, &QDialogButtonBox::accepted, &dialog, &QDialog::accept);
    QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    width->setRange(16, static_cast<int>(kLargestPicture * std::min(1.0, view.width() / view.height())));
    width->setValue(qRound(2 * view.width()));
    width->selectAll();
    auto* form = new QFormLayout(&dialog);
    form->addRow(QDialog::tr("&Width in pixels:"), width);
    form->addRow(QDialog::tr("Height:"), height);
    form->addRow(transparent);
    form->addRow(buttons);
    if (dialog.exec() != QDialog::Accepted) return {};
    return QVariantMap{{"width", width->value()}, {"transparent", transparent->isChecked()}};
}

}  // namespace trammel
