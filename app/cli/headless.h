// Qt without a display. It starts from the default settings, and leaves the user's as they are.
#pragma once

#include <QGuiApplication>
#include <QSettings>
#include <QTemporaryDir>
#include <optional>

namespace trammel {

class Headless {
public:
    Headless() {
        QSettings::setPath(QSettings::NativeFormat, QSettings::UserScope, settings_.path());
        QGuiApplication::setOrganizationName("trammel");
        if (qEnvironmentVariableIsEmpty("XDG_RUNTIME_DIR"))
            qputenv("XDG_RUNTIME_DIR", QFile::encodeName(settings_.path()));
        application_.emplace(count_, arguments_.data());
    }

private:
    std::array<std::string, 3> words_{"trammel", "-platform", "offscreen"};
    std::array<char*, 4> arguments_{words_[0].data(), words_[1].data(), words_[2].data(), nullptr};
    int count_ = words_.size();
    QTemporaryDir settings_;
    std::optional<QGuiApplication> application_;
};

}  // namespace trammel
