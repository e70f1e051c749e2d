#include "app/panels/attribute_editor.h"

#include <QCheckBox>
#include <QColorDialog>
#include <QComboBox>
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

constexpr int kWideEditor = 88;

// Shares are shown in percent.
double displayScale(Attribute attribute) {
    return infoOf(attribute).most == 1 ? 100 : 1;
}

bool isAboutScalars(Attribute attribute) {
    return attribute >= Attribute::Scalars && attribute <= Attribute::Legend;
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

AttributeEditor::AttributeEditor(Document& document) : document_(document), more_(new QToolButton) {
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins(0, 0, 0, 0);
    grid->setVerticalSpacing(2);
    grid->setHorizontalSpacing(6);
    grid->setColumnStretch(0, 1);
    for (const AttributeInfo& info : kAttributes) {
        QLabel* title = plainLabel(titleOf(info.attribute), "quiet");
        const Row row{info.attribute, title, makeEditor(info), new QLabel, new QToolButton};
        title->setAlignment(Qt::AlignVCenter);
        row.editor->setObjectName(toQString(info.name));
        row.editor->setAccessibleName(title->text());
        row.origin->setObjectName(toQString(info.name) + "_origin");
        row.origin->setProperty("quiet", true);
        row.origin->setMinimumHeight(24);
        row.reset->setObjectName(toQString(info.name) + "_reset");
        row.reset->setIcon(themedIcon("undo"));
        row.reset->setToolTip(tr("Back to the file's value"));
        row.reset->setAccessibleName(tr("Reset %1").arg(title->text()));
        connect(row.reset, &QToolButton::clicked, this, [this, row] { commit(row.attribute, std::nullopt); });
        const auto line = static_cast<int>(rows_.size());
        grid->addWidget(title, line, 0);
        grid->addWidget(row.editor, line, 1, Qt::AlignLeft);
        auto* source = new QHBoxLayout;
        source->setSpacing(0);
        source->addWidget(row.origin, 1, Qt::AlignRight);
        source->addWidget(row.reset);
        grid->addLayout(source, line, 2);
        rows_.push_back(row);
    }
    more_->setObjectName("allAttributes");
    more_->setText(tr("All attributes"));
    more_->setCheckable(true);
    connect(more_, &QToolButton::toggled, this, &AttributeEditor::refresh);
    grid->addWidget(more_, grid->rowCount(), 0, 1, 2, Qt::AlignLeft);
}

QString AttributeEditor::titleOf(Attribute attribute) {
    const std::array titles{tr("Visible"),
                            tr("Colour"),
                            tr("Opacity"),
                            tr("Edge colour"),
                            tr("Line width"),
                            tr("Ghosted"),
                            tr("Selectable"),
                            tr("Pick priority"),
                            tr("Cut by sections"),
                            tr("Line pattern"),
                            tr("… repeats at"),
                            tr("Metal"),
                            tr("Roughness"),
                            tr("Two-sided"),
                            tr("Back colour"),
                            tr("Lit"),
                            tr("Face pattern"),
                            tr("Masks"),
                            tr("Line colour"),
                            tr("Marker colour"),
                            tr("Text colour"),
                            tr("Marker"),
                            tr("Marker size"),
                            tr("… in the model"),
                            tr("Show faces"),
                            tr("Show edges"),
                            tr("Show lines"),
                            tr("Show markers"),
                            tr("Show text"),
                            tr("Pick faces"),
                            tr("Pick edges"),
                            tr("Pick lines"),
                            tr("Pick markers"),
                            tr("Pick text"),
                            tr("Highlight"),
                            tr("Cap colour"),
                            tr("Cap pattern"),
                            tr("Cut line colour"),
                            tr("Cut line width"),
                            tr("Priority"),
                            tr("Overlay"),
                            tr("Faces the screen"),
                            tr("Fixed size"),
                            tr("Colour by"),
                            tr("Colour map"),
                            tr("From"),
                            tr("To"),
                            tr("Bands"),
                            tr("Isolines"),
                            tr("Legend"),
                            tr("Annotation"),
                            tr("Layers")};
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
    if (std::holds_alternative<double>(info.fallback)) return makeNumberEditor(info);
    if (std::holds_alternative<std::string_view>(info.fallback)) return makeTextEditor(attribute);
    auto* button = new QToolButton;
    button->setProperty("swatch", true);
    button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    connect(button, &QToolButton::clicked, this, [this, button, attribute] {
        const QColor color = QColorDialog::getColor(QColor(button->text()), this, titleOf(attribute));
        if (color.isValid()) commit(attribute, toColor(color));
    });
    return button;
}

QWidget* AttributeEditor::makeNumberEditor(const AttributeInfo& info) {
    const Attribute attribute = info.attribute;
    const double scale = displayScale(attribute);
    const bool isWidth = info.least == 0.5;
    const bool isFree = info.most > 1e9;
    auto* box = new NumberField;
    box->setDecimals(isFree ? 9 : isWidth ? 1 : 0);
    box->setRange(info.least * scale, info.most * scale);
    box->setSingleStep(scale > 1 ? 10 : isWidth ? 0.5 : 1);
    box->setSuffix(scale > 1 ? tr(" %") : isWidth ? tr(" px") : QString());
    if (isFree) box->setFixedWidth(kWideEditor);
    connect(box, &QDoubleSpinBox::valueChanged, this,
            [this, attribute, scale](double value) { commit(attribute, value / scale); });
    // The field would otherwise keep the keys, and take Ctrl+Z for its own text.
    connect(box, &QDoubleSpinBox::editingFinished, box, &QWidget::clearFocus);
    return box;
}

// Layers add up from above, so they have commands of their own.
QWidget* AttributeEditor::makeTextEditor(Attribute attribute) {
    if (attribute == Attribute::Names) return plainLabel({});
    auto* box = new QComboBox;
    box->setFixedWidth(kWideEditor);
    box->setFocusPolicy(Qt::StrongFocus);
    connect(box, &QComboBox::activated, this,
            [this, attribute, box](int index) { commit(attribute, box->itemData(index).toString().toStdString()); });
    return box;
}

QStringList AttributeEditor::scalarsOfSelection() const {
    const Snapshot& snapshot = *document_.snapshot();
    const uint32_t top = document_.selectedItems().back();
    QStringList names;
    for (uint32_t i = top; i < snapshot[top].end; ++i) {
        if (const GeometryPtr& geometry = snapshot[i].geometry) {
            for (const Scalars& each : geometry->shell.scalars) names.append(toQString(each.name));
            for (const Scalars& each : geometry->points.scalars) names.append(toQString(each.name));
        }
    }
    names.removeDuplicates();
    return names;
}

void AttributeEditor::commit(Attribute attribute, const std::optional<Value>& value) {
    trammel::setAttribute(document_, titleOf(attribute), selectedPaths(document_), attribute, value);
}

void AttributeEditor::showValue(const Row& row, const Value& value) {
    const QSignalBlocker blocker(row.editor);
    if (auto* box = qobject_cast<QCheckBox*>(row.editor)) box->setChecked(std::get<bool>(value));
    if (auto* box = qobject_cast<QDoubleSpinBox*>(row.editor))
        box->setValue(std::get<double>(value) * displayScale(row.attribute));
    if (auto* label = qobject_cast<QLabel*>(row.editor)) label->setText(toQString(std::get<std::string>(value)));
    if (auto* box = qobject_cast<QComboBox*>(row.editor)) {
        const QString now = toQString(std::get<std::string>(value));
        QStringList choices =
            row.attribute == Attribute::Scalars ? QStringList{QString()} + scalarsOfSelection() : QStringList();
        for (const std::string_view choice : choicesOf(row.attribute)) choices.append(toQString(choice));
        box->clear();
        for (const QString& choice : choices) box->addItem(choice.isEmpty() ? tr("nothing") : choice, choice);
        if (!choices.contains(now)) box->addItem(now, now);
        box->setCurrentIndex(box->findData(now));
    }
    if (auto* button = qobject_cast<QToolButton*>(row.editor)) {
        button->setIcon(swatchOf(toQColor(std::get<Color>(value)), *button));
        button->setText(toQColor(std::get<Color>(value)).name());
    }
}

void AttributeEditor::refresh() {
    if (document_.selection().empty()) return;
    const Item& item = (*document_.snapshot())[document_.selectedItems().back()];
    const std::array origins{tr("default"), tr("inherited"), tr("style"), tr("local"), tr("occurrence"), tr("locked")};
    const bool hasScalars = !scalarsOfSelection().empty();
    for (const Row& row : rows_) {
        const bool isWanted =
            isAboutScalars(row.attribute)
                ? hasScalars && (row.attribute == Attribute::Scalars || !item.look->text(Attribute::Scalars).empty())
                : row.attribute <= Attribute::LineWidth || item.look->isSet(row.attribute) || more_->isChecked();
        for (QWidget* widget : std::array<QWidget*, 4>{row.title, row.editor, row.origin, row.reset})
            widget->setVisible(isWanted);
        if (!isWanted) continue;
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
