#include "app/window/options_form.h"

#include <QCheckBox>
#include <QLabel>
#include <QLineEdit>
#include <QSpinBox>

#include "app/document/qt_values.h"
#include "app/document/requests.h"
#include "app/document/settings.h"
#include "app/window/form_dialog.h"

namespace trammel {
namespace {

struct OptionTexts {
    Q_DECLARE_TR_FUNCTIONS(OptionTexts)
};

std::pair<QWidget*, std::function<QString()>> makeField(const OptionInfo& option, const QString& value) {
    using Type = OptionInfo::Type;
    if (option.type == Type::Flag) {
        auto* box = new QCheckBox(toQString(option.title).replace("&", "&&"));
        box->setChecked(value == "true");
        return {box, [box] { return QString(box->isChecked() ? "true" : "false"); }};
    }
    if (option.type == Type::Choice) {
        auto* box = new QComboBox;
        for (const std::string& choice : option.choices) box->addItem(toQString(choice));
        box->setCurrentText(value);
        return {box, [box] { return box->currentText(); }};
    }
    if (option.type == Type::Text) {
        auto* line = new QLineEdit(value);
        return {line, [line] { return line->text(); }};
    }
    auto* box = new QDoubleSpinBox;
    box->setDecimals(option.type == Type::Integer ? 0 : 6);
    box->setRange(option.least, option.most);
    box->setValue(value.toDouble());
    return {box, [box] { return QString::number(box->value(), 'g', QLocale::FloatingPointShortest); }};
}

}  // namespace

QComboBox* makeUnitBox(const QString& chosen, const QString& automatic) {
    const std::array<QString, kLengthUnits.size()> titles{
        OptionTexts::tr("Millimetres"),      OptionTexts::tr("Centimetres"), OptionTexts::tr("Metres"),
        OptionTexts::tr("Micrometres"),      OptionTexts::tr("Inches"),      OptionTexts::tr("Feet"),
        OptionTexts::tr("Tenths of an inch")};
    auto* box = new QComboBox;
    box->setObjectName("unit");
    if (!automatic.isEmpty()) box->addItem(automatic, "");
    for (size_t i = 0; i < titles.size(); ++i) box->addItem(titles[i], toQString(kLengthUnits[i].name));
    box->setCurrentIndex(std::max(0, box->findData(chosen)));
    return box;
}

OptionsForm::OptionsForm(QFormLayout& layout, const std::vector<Manifest>& plugins, bool forWriting) : layout_(layout) {
    const Options chosen = chosenOptions(forWriting);
    for (const Manifest& plugin : plugins) {
        const Result<Options> values = plugin.optionsFrom(chosen);
        for (const OptionInfo& option : plugin.options) {
            if (option.isForWriting != forWriting || !plugin.problem.empty() || !values) continue;
            const auto [field, value] = makeField(option, toQString(values->text(option.name)));
            const QString key = toQString(plugin.keyOf(option));
            field->setObjectName(key);
            field->setAccessibleName(toQString(option.title));
            field->setToolTip(plainToolTip("--" + key));
            auto* label =
                new QLabel(option.type == OptionInfo::Type::Flag
                               ? toQString(plugin.formats.empty() ? plugin.name : plugin.formats[0].name) + ":"
                               : toQString(option.title) + ":");
            label->setTextFormat(Qt::PlainText);
            layout.addRow(label, field);
            rows_.push_back({key, plugin.name, option.formats, field, value});
        }
    }
}

void OptionsForm::showFor(const std::vector<FormatChoice>& choices) {
    for (const Row& row : rows_) {
        layout_.setRowVisible(
            row.field, std::ranges::any_of(choices, [&](const FormatChoice& choice) {
                return choice.plugin != nullptr && choice.plugin->name == row.plugin &&
                       (row.formats.empty() || std::ranges::count(row.formats, choice.format->name) > 0);
            }));
    }
}

QVariantMap OptionsForm::values() const {
    QVariantMap all;
    for (const Row& row : rows_) all[row.key] = row.value();
    return all;
}

void editImportOptions(QWidget& window) {
    QDialog dialog(&window);
    dialog.setWindowTitle(OptionTexts::tr("Import and Export Options"));
    auto* layout = new QFormLayout(&dialog);
    const auto addHeading = [&](const QString& title) {
        auto* heading = new QLabel(QString("<b>%1</b>").arg(title));
        layout->addRow(heading);
    };
    const std::vector<Manifest> plugins = installedPlugins();
    addHeading(OptionTexts::tr("Import"));
    QComboBox* unit =
        makeUnitBox(toQString(settings::kImportUnit.get()), OptionTexts::tr("As is usual for the format"));
    layout->addRow(OptionTexts::tr("&Unit of files that state none:"), unit);
    const OptionsForm reading(*layout, plugins, false);
    addHeading(OptionTexts::tr("Export"));
    const OptionsForm writing(*layout, plugins, true);
    if (!runForm(dialog, *layout)) return;
    settings::kImportUnit.set(unit->currentData().toString().toStdString());
    for (const QVariantMap& values : {reading.values(), writing.values()}) {
        for (auto each = values.begin(); each != values.end(); ++each)
            QSettings().setValue(settings::kPluginGroup + each.key(), *each);
    }
}

}  // namespace trammel
