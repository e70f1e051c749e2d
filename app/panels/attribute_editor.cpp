#include "app/panels/attribute_editor.h"

#include <QCheckBox>
#include <QColorDialog>
#include <QGridLayout>
#include <QLabel>
#include <QPainter>
#include <QToolButton>

#include "app/document/occurrence_edits.h"
#include "app/document/qt_values.h"
#include "app/panels/number_field.h"
#include "app/window/theme.h"

namespace trammel {
namespace {

// Shares are shown in percent.
double displayScale(Attribute attribute) {
    return attribute == Attribute::Opacity || attribute == Attribute::Metallic || attribute == Attribute::Roughness
               ? 100
               : 1;
}

QPixmap swatchOf(const QColor& color, const QToolButton& button) {
    QPixmap swatch(button.iconSize() * button.devicePixelRatio());
    swatch.setDevicePixelRatio(button.devicePixelRatio());
    swatch.fill(Qt::transparent);
    QPainter painter(&swatch);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(button.palette().color(QPalette::PlaceholderText));
    painter.setBrush(color);
    painter.drawRoundedRect(QRectF({0.5, 0.5}, button.iconSize() - QSize(1, 1)), 3, 3);
    return swatch;
}

}  // namespace

AttributeEditor::AttributeEditor(Document& document) : document_(document) {
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins(0, 0, 0, 0);
    grid->setVerticalSpacing(2);
    grid->setHorizontalSpacing(10);
    grid->setColumnStretch(2, 1);
    for (const AttributeInfo& info : kAttributes) {
        const Row row{info.attribute, makeEditor(info), new QLabel, new QToolButton};
        auto* title = new QLabel(titleOf(info.attribute));
        title->setProperty("quiet", true);
        row.editor->setObjectName(toQString(info.name));
        row.editor->setAccessibleName(title->text());
        row.origin->setObjectName(toQString(info.name) + "_origin");
        row.origin->setProperty("quiet", true);
        row.reset->setObjectName(toQString(info.name) + "_reset");
        row.reset->setIcon(themedIcon("undo"));
        row.reset->setToolTip(tr("Back to the file's value"));
        row.reset->setAccessibleName(tr("Reset %1").arg(title->text()));
        QSizePolicy policy = row.reset->sizePolicy();
        policy.setRetainSizeWhenHidden(true);
        row.reset->setSizePolicy(policy);
        connect(row.reset, &QToolButton::clicked, this, [this, row] { commit(row.attribute, std::nullopt); });
        const auto line = static_cast<int>(rows_.size());
        grid->addWidget(title, line, 0);
        grid->addWidget(row.editor, line, 1, Qt::AlignLeft);
        grid->addWidget(row.origin, line, 2, Qt::AlignRight);
        grid->addWidget(row.reset, line, 3);
        rows_.push_back(row);
    }
}

QString AttributeEditor::titleOf(Attribute attribute) {
    const std::array titles{tr("Visible"),         tr("Colour"),       tr("Opacity"),    tr("Edge colour"),
                            tr("Line width"),      tr("Ghosted"),      tr("Selectable"), tr("Pick priority"),
                            tr("Cut by sections"), tr("Dashed lines"), tr("Metal"),      tr("Roughness"),
                            tr("Two-sided"),       tr("Back colour")};
    static_assert(std::tuple_size_v<decltype(titles)> == kAttributes.size());
    return titles[static_cast<size_t>(attribute)];
}

QWidget* AttributeEditor::makeEditor(const AttributeInfo& info) {
    const Attribute attribute = info.attribute;
    if (std::holds_alternative<bool>(info.fallback)) {
        auto* box = new QCheckBox;
        connect(box, &QCheckBox::clicked, this, [this, attribute](bool on) { commit(attribute, on); });
        return box;
    }
    if (std::holds_alternative<double>(info.fallback)) {
        const bool isPercent = displayScale(attribute) > 1;
        auto* box = new NumberField;
        const bool isWidth = attribute == Attribute::LineWidth;
        box->setDecimals(isWidth ? 1 : 0);
        box->setRange(isPercent ? 0 : isWidth ? 0.5 : -99, isPercent ? 100 : isWidth ? 16 : 99);
        box->setSingleStep(isPercent ? 10 : isWidth ? 0.5 : 1);
        box->setSuffix(isPercent ? tr(" %") : isWidth ? tr(" px") : QString());
        connect(box, &QDoubleSpinBox::valueChanged, this,
                [this, attribute](double value) { commit(attribute, value / displayScale(attribute)); });
        // The field would otherwise keep the keys, and take Ctrl+Z for its own text.
        connect(box, &QDoubleSpinBox::editingFinished, box, &QWidget::clearFocus);
        return box;
    }
    auto* button = new QToolButton;
    button->setProperty("swatch", true);
    button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    connect(button, &QToolButton::clicked, this, [this, button, attribute] {
        const QColor color = QColorDialog::getColor(QColor(button->text()), this, titleOf(attribute));
        if (color.isValid()) commit(attribute, toColor(color));
    });
    return button;
}

void AttributeEditor::commit(Attribute attribute, const std::optional<Value>& value) {
    trammel::setAttribute(document_, titleOf(attribute), selectedPaths(document_), attribute, value);
}

void AttributeEditor::showValue(const Row& row, const Value& value) {
    const QSignalBlocker blocker(row.editor);
    if (auto* box = qobject_cast<QCheckBox*>(row.editor)) box->setChecked(std::get<bool>(value));
    if (auto* box = qobject_cast<QDoubleSpinBox*>(row.editor))
        box->setValue(std::get<double>(value) * displayScale(row.attribute));
    if (auto* button = qobject_cast<QToolButton*>(row.editor)) {
        button->setIcon(swatchOf(toQColor(std::get<Color>(value)), *button));
        button->setText(toQColor(std::get<Color>(value)).name());
    }
}

void AttributeEditor::refresh() {
    if (document_.selection().empty()) return;
    const Item& item = (*document_.snapshot())[document_.selectedItems().back()];
    const std::array origins{tr("default"), tr("inherited"), tr("style"), tr("local"), tr("occurrence"), tr("locked")};
    for (const Row& row : rows_) {
        const Resolved& resolved = (*item.look)[row.attribute];
        const Origin origin = item.originOf(row.attribute);
        const bool edited = origin == Origin::Override && resolved.source == Scene::kModel;
        const bool fromAbove = origin == Origin::Override && resolved.depth < item.depth;
        showValue(row, resolved.value);
        row.editor->setEnabled(origin != Origin::Locked);
        row.reset->setVisible(edited && !fromAbove);
        row.origin->setText(fromAbove ? tr("inherited") : edited ? tr("edited") : origins[static_cast<size_t>(origin)]);
        const bool named = origin != Origin::Default && !edited;
        row.origin->setToolTip(
            named ? plainToolTip(tr("Set on “%1”").arg(toQString(document_.scene().displayName(resolved.source))))
                  : QString());
    }
}

}  // namespace trammel
