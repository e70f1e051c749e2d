// Saves a document as a review, off the window's thread, and keeps a copy of unsaved work in case of a crash.
#pragma once

#include <QLockFile>

#include "app/document/view.h"

namespace trammel {

class Saver : public QObject {
    Q_OBJECT

public:
    explicit Saver(View& view, bool autosaves = true);

    // Work that is closed unsaved was given up on purpose, so its copy goes too.
    ~Saver() override;

    // The copies that a crash has left behind.
    static QStringList orphans();

    // Where Save writes; empty if the user must be asked.
    const QString& file() const { return file_; }

    // The user's file that the work belongs to, also after a crash.
    const QString& home() const { return home_; }

    void save(const QString& file);
    bool isSaving() const { return !wanted_.isEmpty(); }

signals:
    void started();

    // The warning is empty if all went well.
    void saved(const QString& warning);
    void failed(const QString& sentence);
    void recovered();
    void autosaved();

private:
    void adoptFile();
    void noteEdit();
    void autosave();
    void dropCopy();
    void write(const QString& file, const std::function<void(const Result<std::string>& outcome)>& onDone);

    View& view_;
    Document& document_;
    QString file_;
    QString home_;
    QString wanted_;  // that is being saved to
    QString copy_;
    bool copyHasSource_ = false;
    std::optional<QLockFile> lock_;
    QTimer autosaveTimer_;
    bool writing_ = false;
    std::jthread writer_;
};

}  // namespace trammel
