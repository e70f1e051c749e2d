#include "app/document/requests.h"

#include <QCollator>
#include <QDir>

#include "app/document/qt_values.h"
#include "app/document/settings.h"

namespace trammel {

Options chosenOptions(bool forWriting, const QVariantMap& given) {
    Options chosen;
    for (const Manifest& plugin : installedPlugins()) {
        for (const OptionInfo& option : plugin.options) {
            const QString key = toQString(plugin.keyOf(option));
            const QVariant value = given.value(key, QSettings().value(settings::kPluginGroup + key));
            const Result<std::string> checked = option.check(value.toString().toStdString());
            if (option.isForWriting == forWriting && value.isValid() && checked &&
                option.check(option.fallback) != *checked)
                chosen.values[plugin.keyOf(option)] = *checked;
        }
    }
    return chosen;
}

WorkerRequest requestFor(const QStringList& files, const QVariantMap& choices) {
    if (files.front().isEmpty()) return {};
    WorkerRequest request{
        .tolerance = toleranceOf(settings::kQuality.get()),
        .unit = choices.value("unit", toQString(settings::kImportUnit.get())).toString().toStdString(),
        .options = chosenOptions(false, choices["options"].toMap())};
    for (const QString& file : files)
        (request.file.empty() ? request.file : request.companions.emplace_back()) =
            toPath(QFileInfo(file).absoluteFilePath());
    return request;
}

ExportOrder orderFor(const QVariantMap& choices) {
    using Scope = ExportOrder::Scope;
    const QString scope = choices["scope"].toString();
    ExportOrder order{.file = toPath(choices["file"].toString()),
                      .scope = scope == "selection" ? Scope::Selection
                               : scope == "visible" ? Scope::Visible
                                                    : Scope::Everything,
                      .unit = choices.value("unit", "mm").toString().toStdString(),
                      .asText = choices["text"].toBool(),
                      .filePerPart = choices["per_part"].toBool(),
                      .options = chosenOptions(true, choices["options"].toMap()),
                      .mayReplaceSource = choices["replace_source"].toBool()};
    const std::string quality = choices["quality"].toString().toStdString();
    const double gap = choices["tolerance"].toDouble();
    if (!quality.empty() || gap > 0) order.tolerance = {toleranceOf(quality).chord, toleranceOf(quality).angle, gap};
    return order;
}

QStringList modelsBeside(const QString& file) {
    const std::vector<Manifest> plugins = installedPlugins();
    const QFileInfo given(file);
    QStringList names{given.fileName()};
    for (const QString& name : given.dir().entryList(QDir::Files, QDir::Unsorted)) {
        const bool isModel = name.endsWith(".trammel") || chooseFormat(plugins, toPath(name), "").canBeRead();
        if (isModel && name != given.fileName()) names.append(name);
    }
    // The C locale would not count numbers as numbers.
    QCollator collator(QLocale().language() == QLocale::C ? QLocale(QLocale::English) : QLocale());
    collator.setNumericMode(true);
    std::ranges::sort(names, collator);
    for (QString& name : names) name = given.dir().filePath(name);
    return names;
}

}  // namespace trammel
