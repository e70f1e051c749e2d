#include "app/window/paper_dialogs.h"

#include <QCheckBox>
#include <QComboBox>
#include <QPrintPreviewDialog>
#include <QPrinter>
#include <QPushButton>

#include "app/document/qt_values.h"
#include "app/document/settings.h"
#include "app/paper/order.h"
#include "app/paper/page_output.h"
#include "app/window/form_dialog.h"

namespace trammel {

QVariant askPageSetup(QWidget& window, const QString& title, const View& view) {
    QDialog dialog(&window);
    dialog.setWindowTitle(title);
    auto* form = new QFormLayout(&dialog);
    const auto addBox = [&](const char* name, const QString& label) {
        auto* box = new QComboBox;
        box->setObjectName(name);
        form->addRow(label, box);
        return box;
    };
    QComboBox* content = addBox("content", QDialog::tr("&Draw:"));
    content->addItem(QDialog::tr("This view"), "");
    if (view.layout() == nullptr || !view.layout()->isFlat) {
        content->addItem(QDialog::tr("Four views with sizes, in first-angle projection"), "first");
        content->addItem(QDialog::tr("Four views with sizes, in third-angle projection"), "third");
    }
    QComboBox* paper = addBox("paper", QDialog::tr("&Paper:"));
    for (const PaperSize& each : kPaperSizes) paper->addItem(toQString(each.name));
    const bool isAmerican = QLocale().measurementSystem() == QLocale::ImperialUSSystem;
    paper->setCurrentText(QSettings().value(settings::kPaper, isAmerican ? "Letter" : "A4").toString());
    auto* portrait = new QCheckBox(QDialog::tr("P&ortrait"));
    form->addRow("", portrait);
    QComboBox* scale = addBox("scale", QDialog::tr("&Scale:"));
    scale->setEditable(true);
    scale->setInsertPolicy(QComboBox::NoInsert);
    scale->addItem(QDialog::tr("Fit the paper"), "");
    scale->addItem(QDialog::tr("As the window frames it"), "view");
    for (const char* ratio : {"1:1", "1:2", "1:5", "1:10", "1:20", "1:50", "1:100", "2:1", "5:1", "10:1"})
        scale->addItem(ratio, ratio);
    const auto chosenScale = [scale] {
        const int listed = scale->findText(scale->currentText());
        return listed >= 0 ? scale->itemData(listed).toString() : scale->currentText();
    };
    QObject::connect(scale, &QComboBox::currentTextChanged, &dialog, [&](const QString& text) {
        dialog.findChild<QDialogButtonBox*>()
            ->button(QDialogButtonBox::Ok)
            ->setEnabled(scale->findText(text) >= 0 || ratioOf(text.toStdString()));
    });
    if (!runForm(dialog, *form)) return {};
    QSettings().setValue(settings::kPaper, paper->currentText());
    return QVariantMap{{"paper", paper->currentText()},
                       {"portrait", portrait->isChecked()},
                       {"scale", chosenScale()},
                       {"sheet", content->currentIndex() > 0},
                       {"projection", content->currentData()}};
}

void previewAndPrint(QWidget& window, const vector::Page& page) {
    QPrinter printer(QPrinter::HighResolution);
    printer.setDocName(window.windowTitle());
    setPaper(printer, page.size);
    printer.setFullPage(true);
    QPrintPreviewDialog dialog(&printer, &window);
    dialog.resize(window.size() * 0.85);
    QObject::connect(&dialog, &QPrintPreviewDialog::paintRequested,
                     [&](QPrinter* target) { paintPages({&page, 1}, *target); });
    dialog.exec();
}

}  // namespace trammel
