// What the user has chosen for opening and exporting, as commands take it and as the worker does.
#pragma once

#include <QFile>
#include <QVariantMap>

#include "app/loading/exporter.h"

namespace trammel {

inline std::filesystem::path toPath(const QString& file) {
    return QFile::encodeName(file).toStdString();
}

inline QString fromPath(const std::filesystem::path& file) {
    return QFile::decodeName(file.c_str());
}

// The values in the settings that are not the default, and still suit their options. `given` goes before them.
Options chosenOptions(bool forWriting, const QVariantMap& given = {});

// The files in one scene. "unit" and "options" go before the settings.
WorkerRequest requestFor(const QStringList& files, const QVariantMap& choices = {});

// From "file" and, where they are given, "scope", "unit", "text", "per_part", "quality", "tolerance", "options" and
// "replace_source".
ExportOrder orderFor(const QVariantMap& choices);

// The models beside a file, itself among them, in the order of a file manager.
QStringList modelsBeside(const QString& file);

}  // namespace trammel
