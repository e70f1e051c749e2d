// What Trammel remembers from one run to the next. These keys and their values are a saved format.
#pragma once

#include <QSettings>
#include <QStringList>

namespace trammel::settings {

struct Choice {
    const char* key;
    const char* fallback;

    std::string get() const { return QSettings().value(key, fallback).toString().toStdString(); }
    void set(std::string_view value) const {
        QSettings().setValue(key, QString::fromUtf8(value.data(), static_cast<qsizetype>(value.size())));
    }
};

inline constexpr Choice kTheme{"appearance/theme", "system"};
inline constexpr Choice kLanguage{"appearance/language", "system"};
inline constexpr Choice kBackground{"appearance/background", "theme"};
inline constexpr Choice kQuality{"import/quality", "normal"};
inline constexpr Choice kImportUnit{"import/unit", ""};  // of files that state none
inline constexpr Choice kUnit{"measure/unit", "mm"};
inline constexpr Choice kDecimals{"measure/decimals", "3"};
inline constexpr Choice kMouse{"navigation/mouse", "trammel"};
inline constexpr Choice kOrbit{"navigation/orbit", "turntable"};
inline constexpr Choice kShading{"display/shading", "phong"};
inline constexpr Choice kTransparency{"display/transparency", "order-independent"};
inline constexpr Choice kEnvironment{"display/environment", ""};
inline constexpr Choice kFrameMilliseconds{"performance/frame_ms", "33"};
inline constexpr Choice kVideoMegabytes{"performance/video_mb", "1024"};
inline constexpr const char* kSwitchGroup = "display/";      // and then the name of one of kRenderingSwitches
inline constexpr const char* kPluginGroup = "plugins/";      // and then the key of an option
inline constexpr const char* kShortcutGroup = "shortcuts/";  // and then the id of a command
inline constexpr const char* kPaneWidths = "window/panes";
inline constexpr const char* kSnapsOff = "measure/snaps_off";
inline constexpr const char* kRecentFiles = "files/recent";
inline constexpr const char* kExportFormat = "files/export_format";
inline constexpr const char* kPaper = "files/paper";
inline constexpr const char* kWindowGeometry = "window/geometry";

inline QStringList recentFiles() {
    return QSettings().value(kRecentFiles).toStringList();
}

inline void noteRecentFile(const QString& file) {
    constexpr int kMostRecentFiles = 8;
    QStringList files = recentFiles();
    files.removeAll(file);
    files.prepend(file);
    QSettings().setValue(kRecentFiles, files.mid(0, kMostRecentFiles));
}

}  // namespace trammel::settings
