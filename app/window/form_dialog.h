// Ends a dialog's form with OK and Cancel, and runs it.
#pragma once

#include <QDialog>
#include <QDialogButtonBox>
#include <QFormLayout>

namespace trammel {

inline bool runForm(QDialog& dialog, QFormLayout& form) {
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    form.addRow(buttons);
    QObject::connect(buttons, &QDialogButtonBox::accepted, &dialog, &QDialog::accept);
    QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    return dialog.exec() == QDialog::Accepted;
}

}  // namespace trammel
