#include "app/document/saver.h"

#include <QDir>
#include <QSaveFile>
#include <QSettings>
#include <QStandardPaths>
#include <QUuid>
#include <utility>

#include "app/document/qt_values.h"
#include "app/loading/review_writer.h"

namespace trammel {
namespace {

using Clock = std::chrono::steady_clock;

constexpr std::chrono::milliseconds kLeastAutosavePause{3000};

// So that autosaving a large model takes a small share of the time.
constexpr int kPausePerWriting = 10;

// It holds a folder for each document with unsaved work: the review, where it came from, and a lock that lasts as long
// as its program.
QDir autosaveRoot() {
    return {QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) + "/trammel/autosave"};
}

QString lockOf(const QString& copy) {
    return QFileInfo(copy).dir().filePath("lock");
}

QString noteOf(const QString& copy) {
    return QFileInfo(copy).dir().filePath("note.ini");
}

bool acquire(QLockFile& lock) {
    lock.setStaleLockTime(0);
    return lock.tryLock(0);
}

Result<std::string> writeFile(const QString& file, const ReviewContent& content, const std::stop_token& stop) {
    QSaveFile out(file);
    std::optional<QString> error;
    if (!out.open(QIODevice::WriteOnly)) return fail("{}", out.errorString().toStdString());
    const auto sink = [&](std::string_view bytes) {
        if (!error && !bytes.empty() && out.write(&bytes.front(), std::ssize(bytes)) != std::ssize(bytes))
            error = out.errorString();
    };
    try {
        std::string shortfall = writeReview(content, sink, stop);
        // A failure to write the last buffered bytes would otherwise go unseen.
        if (!error && !stop.stop_requested() && out.flush() && out.commit()) return shortfall;
    } catch (const std::bad_alloc&) {
        return fail("there is not enough memory");
    }
    return fail("{}", error.value_or(out.errorString()).toStdString());
}

}  // namespace

Saver::Saver(View& view, bool autosaves) : view_(view), document_(view.document()) {
    autosaveTimer_.setSingleShot(true);
    autosaveTimer_.setInterval(kLeastAutosavePause);
    if (autosaves) connect(&autosaveTimer_, &QTimer::timeout, this, &Saver::autosave);
    connect(&document_.undoStack(), &QUndoStack::indexChanged, this, &Saver::noteEdit);
    connect(&document_, &Document::loadFinished, this, &Saver::adoptFile);
}

Saver::~Saver() {
    if (isSaving()) writer_.join();
    writer_ = {};
    dropCopy();
}

QStringList Saver::orphans() {
    QStringList files;
    for (const QFileInfo& folder : autosaveRoot().entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot, QDir::Time)) {
        QDir inside(folder.filePath());
        if (QLockFile lock(inside.filePath("lock")); !acquire(lock)) continue;
        const QFileInfoList copies =
            inside.entryInfoList({"*." + toQString(kReviewExtension)}, QDir::Files | QDir::Hidden);
        if (copies.empty()) inside.removeRecursively();
        for (const QFileInfo& copy : copies) files.append(copy.absoluteFilePath());
    }
    return files;
}

void Saver::adoptFile() {
    const QString opened = document_.filePath();
    home_ = opened;
    if (!document_.report().chord) return;
    if (QFileInfo(QFileInfo(opened).path()).dir() != autosaveRoot()) {
        file_ = opened;
    } else if (acquire(lock_.emplace(lockOf(opened)))) {
        copy_ = opened;
        home_ = QSettings(noteOf(copy_), QSettings::IniFormat).value("home").toString();
        document_.undoStack().resetClean();
        emit recovered();
    }
}

void Saver::noteEdit() {
    if (!autosaveTimer_.isActive()) autosaveTimer_.start();
}

void Saver::autosave() {
    if (writing_ || document_.isLoading()) return autosaveTimer_.start();
    if (!document_.hasUnsavedWork()) return dropCopy();
    if (copy_.isEmpty()) {
        const QString folder = autosaveRoot().filePath(QUuid::createUuid().toString(QUuid::Id128));
        QDir().mkpath(folder);
        QFile::setPermissions(folder, QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
        copy_ =
            folder + "/" +
            QFileInfo(document_.filePath().isEmpty() ? document_.title() : document_.filePath()).completeBaseName() +
            "." + toQString(kReviewExtension);
        acquire(lock_.emplace(lockOf(copy_)));
        QSettings(noteOf(copy_), QSettings::IniFormat).setValue("home", home_);
    }
    write(copy_, [this, start = Clock::now()](const Result<std::string>& outcome) {
        const auto pause =
            std::chrono::duration_cast<std::chrono::milliseconds>(kPausePerWriting * (Clock::now() - start));
        autosaveTimer_.setInterval(std::max(kLeastAutosavePause, pause));
        if (!outcome)
            return emit failed(
                tr("Cannot keep a copy of your unsaved work: %1.").arg(toQString(outcome.error().message)));
        copyHasSource_ = outcome->empty();
        emit autosaved();
    });
}

void Saver::dropCopy() {
    lock_.reset();
    copyHasSource_ = false;
    if (!copy_.isEmpty()) QFileInfo(std::exchange(copy_, {})).dir().removeRecursively();
}

void Saver::save(const QString& file) {
    if (isSaving()) return;
    wanted_ = file;
    document_.dropDraft();
    emit started();
    write(file, [this, revision = document_.scene().revision()](const Result<std::string>& outcome) {
        const QString file = std::exchange(wanted_, {});
        if (!outcome) {
            noteEdit();
            return emit failed(tr("Cannot save %1: %2.").arg(file, toQString(outcome.error().message)));
        }
        home_ = file_ = file;
        const QString origin = document_.title();
        document_.follow(QFile::encodeName(file).toStdString());
        dropCopy();
        revision == document_.scene().revision() ? document_.undoStack().setClean()
                                                 : document_.undoStack().resetClean();
        noteEdit();
        emit saved(outcome->empty()
                       ? QString()
                       : tr("The review is saved, but without %1: %2. Some of its measurements will be approximate.")
                             .arg(origin, toQString(*outcome)));
    });
}

// It breaks off an autosave that is under way.
void Saver::write(const QString& file, const std::function<void(const Result<std::string>&)>& onDone) {
    ReviewContent content{document_.scene(),   document_.report(), view_.goal(), std::string(view_.style().name),
                          document_.request(), view_.filters()};
    if (copyHasSource_) content.origin.file = QFile::encodeName(copy_).toStdString();
    writer_ = std::jthread([this, file, onDone, content = std::move(content)](const std::stop_token& stop) {
        QMetaObject::invokeMethod(
            this,
            [this, onDone, stop, outcome = writeFile(file, content, stop)] {
                if (stop.stop_requested()) return;
                writing_ = false;
                onDone(outcome);
            },
            Qt::QueuedConnection);
    });
    writing_ = true;
}

}  // namespace trammel
