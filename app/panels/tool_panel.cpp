#include "app/panels/tool_panel.h"

#include <QCheckBox>
#include <QComboBox>
#include <QGridLayout>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QPushButton>
#include <QToolButton>
#include <utility>

#include "app/document/qt_values.h"
#include "app/panels/number_field.h"
#include "app/window/theme.h"

namespace trammel {
namespace {

using Kind = Control::Kind;

constexpr int kSliderSteps = 1000;
constexpr int kButtonsInRow = 3;

void showValue(QWidget& widget, const Control& control) {
    const QSignalBlocker blocker(widget);
    const auto index = static_cast<int>(control.kind == Kind::Choice || control.kind == Kind::List ? control.value : 0);
    widget.setEnabled(control.enabled);
    if (auto* label = qobject_cast<QLabel*>(&widget))
        label->setText(control.kind == Kind::Heading || control.kind == Kind::Note ? control.label : control.text);
    if (auto* field = qobject_cast<QLineEdit*>(&widget); field != nullptr && field->text() != control.text)
        field->setText(control.text);
    if (auto* box = qobject_cast<QCheckBox*>(&widget)) box->setChecked(control.value != 0);
    if (auto* box = qobject_cast<QComboBox*>(&widget)) box->setCurrentIndex(index);
    if (auto* list = qobject_cast<QListWidget*>(&widget)) list->setCurrentRow(index);
    if (auto* field = qobject_cast<QDoubleSpinBox*>(&widget); field != nullptr && !field->hasFocus()) {
        field->setSuffix(control.text == "°" ? control.text : " " + control.text);
        field->setValue(control.value);
    }
    if (auto* slider = qobject_cast<QSlider*>(&widget);
        slider != nullptr && !slider->isSliderDown() && control.most > control.least)
        slider->setValue(qRound(std::clamp((control.value - control.least) / (control.most - control.least), 0.0, 1.0) *
                                kSliderSteps));
}

}  // namespace

ToolPanel::ToolPanel(View& view, ProcessStack& processes) : view_(view), processes_(processes) {
    setWidgetResizable(true);
    setFrameShape(QFrame::NoFrame);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    // Later, since a widget may be in the middle of the signal that brought the change.
    refreshTimer_.setSingleShot(true);
    connect(&refreshTimer_, &QTimer::timeout, this, &ToolPanel::refresh);
    connect(&view, &View::changed, &refreshTimer_, qOverload<>(&QTimer::start));
    connect(&processes, &ProcessStack::changed, &refreshTimer_, qOverload<>(&QTimer::start));
}

void ToolPanel::refresh() {
    Process* tool = processes_.tool();
    const Controls controls = tool != nullptr ? tool->controls(view_) : Controls();
    QStringList shape{tool != nullptr ? tool->title() : QString()};
    for (const Control& control : controls)
        shape << QString::number(static_cast<int>(control.kind)) << control.id
              << (control.kind == Kind::Note ? QString() : control.label) << control.options;
    const bool isNew = std::exchange(shape_, shape) != shape;
    if (isNew) rebuild(shape[0], controls);
    for (size_t i = 0; i < controls.size(); ++i) {
        showValue(*widgets_[i], controls[i]);
        if (isNew && controls[i].kind == Kind::Text) widgets_[i]->setFocus(Qt::TabFocusReason);
    }
}

void ToolPanel::rebuild(const QString& title, const Controls& controls) {
    setAccessibleName(title);
    auto* content = new QWidget;
    auto* grid = new QGridLayout(content);
    grid->setContentsMargins(14, 12, 12, 12);
    grid->setHorizontalSpacing(12);
    grid->setVerticalSpacing(6);
    grid->setColumnStretch(0, 2);
    grid->setColumnStretch(1, 3);
    auto* closer = new QToolButton;
    closer->setObjectName("endTool");
    closer->setIcon(themedIcon("close"));
    closer->setAccessibleName(tr("Close %1").arg(title));
    connect(closer, &QToolButton::clicked, &processes_, &ProcessStack::endTool);
    connect(closer, &QToolButton::clicked, this, &ToolPanel::done);
    auto* head = new QHBoxLayout;
    head->addWidget(plainLabel(title, "title"), 1);
    head->addWidget(closer);
    grid->addLayout(head, 0, 0, 1, 2);

    // A field that loses the focus as it goes must not act on its successor.
    for (QWidget* widget : std::exchange(widgets_, {})) widget->blockSignals(true);
    QHBoxLayout* buttons = nullptr;
    for (const Control& control : controls) {
        QWidget* widget = widgets_.emplace_back(makeWidget(control));
        widget->setObjectName(control.id);
        if (control.kind != Kind::Note) widget->setAccessibleName(control.label);
        const int row = grid->rowCount();
        if (control.kind != Kind::Button || (buttons != nullptr && buttons->count() == kButtonsInRow))
            buttons = nullptr;
        if (control.kind == Kind::Button) {
            if (buttons == nullptr) grid->addLayout(buttons = new QHBoxLayout, row, 0, 1, 2);
            buttons->setSpacing(6);
            buttons->addWidget(widget);
        } else if (control.kind == Kind::Fact || control.kind == Kind::Number || control.kind == Kind::Choice) {
            QLabel* label = plainLabel(control.label, "quiet");
            if (control.kind != Kind::Fact) label->setAlignment(Qt::AlignVCenter);
            grid->addWidget(label, row, 0);
            grid->addWidget(widget, row, 1);
        } else {
            if (control.kind == Kind::Result || control.kind == Kind::Text)
                grid->addWidget(plainLabel(control.label, "heading"), row, 0, 1, 2);
            grid->addWidget(widget, grid->rowCount(), 0, 1, 2);
        }
    }
    if (controls.empty() || controls.back().kind != Kind::List) grid->setRowStretch(grid->rowCount(), 1);
    if (!controls.empty() && controls.back().kind == Kind::List) grid->setRowStretch(grid->rowCount() - 1, 1);
    setWidget(content);
}

QWidget* ToolPanel::makeWidget(const Control& control) {
    const auto take = [this, id = control.id](double value) { act(id, value); };
    switch (control.kind) {
        case Kind::Heading:
            return plainLabel({}, "heading");
        case Kind::Note:
            return plainLabel({}, "quiet");
        case Kind::Slider:
            return makeSlider(control);
        case Kind::Text:
            return makeTextField(control);
        case Kind::Button:
        case Kind::Toggle: {
            QAbstractButton* button =
                control.kind == Kind::Button ? static_cast<QAbstractButton*>(new QPushButton) : new QCheckBox;
            button->setText(control.label);
            button->setFocusPolicy(Qt::TabFocus);
            connect(button, &QAbstractButton::clicked, this, take);
            return button;
        }
        case Kind::Number: {
            auto* field = new NumberField;
            field->setDecimals(6);
            field->setSingleStep(0);
            field->setRange(control.least, control.most);
            field->setMinimumWidth(60);
            connect(field, &QDoubleSpinBox::valueChanged, this, take);
            connect(field, &QDoubleSpinBox::editingFinished, this, [this, field] {
                if (field->hasFocus()) emit done();
                refreshTimer_.start();
            });
            return field;
        }
        case Kind::Choice: {
            auto* box = new QComboBox;
            box->addItems(control.options);
            box->setMaxVisibleItems(20);
            connect(box, &QComboBox::activated, this, take);
            connect(box, &QComboBox::activated, this, &ToolPanel::done);
            return box;
        }
        case Kind::List: {
            auto* list = new QListWidget;
            list->addItems(control.options);
            list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
            list->setIconSize({36, 36});
            for (int i = 0; i < list->count(); ++i) {
                list->item(i)->setSizeHint(
                    {1, 9 + fontMetrics().lineSpacing() * static_cast<int>(1 + control.options[i].count('\n'))});
                list->item(i)->setToolTip(plainToolTip(control.options[i]));
                if (i < control.icons.size()) list->item(i)->setIcon(QPixmap::fromImage(control.icons[i]));
            }
            connect(list, &QListWidget::currentRowChanged, this, [take](int row) {
                if (row >= 0) take(row);
            });
            return list;
        }
        case Kind::Result:
        case Kind::Fact:
            break;
    }
    QLabel* label = plainLabel({}, control.kind == Kind::Result ? "result" : nullptr);
    label->setTextInteractionFlags(Qt::TextSelectableByMouse);
    return label;
}

QWidget* ToolPanel::makeSlider(const Control& control) {
    auto* slider = new QSlider(Qt::Horizontal);
    slider->setRange(0, kSliderSteps);
    slider->setSingleStep(kSliderSteps / 100);
    slider->setPageStep(kSliderSteps / 10);
    const auto take = [this, slider, id = control.id] { act(id, slider->value(), !slider->isSliderDown()); };
    connect(slider, &QSlider::valueChanged, this, take);
    connect(slider, &QSlider::sliderReleased, this, take);
    return slider;
}

QWidget* ToolPanel::makeTextField(const Control& control) {
    auto* field = new QLineEdit;
    const auto write = [this, field, id = control.id](bool settled) {
        if (const std::optional<Control> present = presentControl(id); present && field->isModified())
            present->write(field->text(), settled);
    };
    connect(field, &QLineEdit::textEdited, this, [write] { write(false); });
    connect(field, &QLineEdit::editingFinished, this, [write] { write(true); });
    connect(field, &QLineEdit::returnPressed, this, &ToolPanel::done);
    return field;
}

// The controls are asked for again, so that none acts on a state that has passed.
std::optional<Control> ToolPanel::presentControl(const QString& id) const {
    Process* tool = processes_.tool();
    const Controls controls = tool != nullptr ? tool->controls(view_) : Controls();
    const auto control = std::ranges::find(controls, id, &Control::id);
    return control != controls.end() && control->enabled ? std::optional(*control) : std::nullopt;
}

void ToolPanel::act(const QString& id, double value, bool settled) {
    const std::optional<Control> control = presentControl(id);
    if (!control) return;
    if (!control->act) return emit commandWanted(id);
    control->act(control->kind == Kind::Slider ? std::lerp(control->least, control->most, value / kSliderSteps) : value,
                 settled);
    emit view_.changed();
}

}  // namespace trammel
