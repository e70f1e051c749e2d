// Runs programs as a user does, in a scratch folder.
#pragma once

#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>

#include "core/system/system.h"
#include "tests/support/scratch_folder.h"

namespace trammel::test {

struct Outcome {
    int status;
    std::string out;
    std::string err;

    QJsonObject json() const { return QJsonDocument::fromJson(out.c_str()).object(); }
};

inline Outcome runIn(const ScratchFolder& folder, const std::filesystem::path& program, const QString& arguments) {
    constexpr int kPatienceMs = 300'000;
    QProcess process;
    process.setWorkingDirectory((folder / ".").c_str());
    process.start(program.c_str(), QProcess::splitCommand(arguments));
    const bool ended = process.waitForFinished(kPatienceMs) && process.exitStatus() == QProcess::NormalExit;
    return {ended ? process.exitCode() : -1, process.readAllStandardOutput().toStdString(),
            process.readAllStandardError().toStdString()};
}

inline Outcome runTrammel(const ScratchFolder& folder, const QString& arguments) {
    return runIn(folder, programFolder() / "trammel", arguments);
}

}  // namespace trammel::test
