// Exports a document off the window's thread.
#pragma once

#include "app/document/document.h"
#include "app/loading/exporter.h"

namespace trammel {

class ExportJob : public QObject {
    Q_OBJECT

public:
    explicit ExportJob(const Document& document) : document_(document) {}

    // The model is taken as it is now, with its selection.
    void start(ExportOrder order, const NameFilters& filters);

    // Any other writing, or work that `then` takes up on this thread. Its error is a whole sentence.
    using Progress = std::function<void(double share)>;
    using Task = std::function<Result<ExportOutcome>(const std::stop_token& stop, const Progress& progress)>;
    void run(Task task, std::function<void()> then = {});

    // From 0 to 1; 0 if it cannot tell.
    double progress() const { return progress_; }

    void cancel() { thread_.request_stop(); }
    bool isRunning() const { return isRunning_; }

signals:
    void runningChanged();
    void finished(const QString& summary, const QStringList& notes);
    void failed(const QString& sentence);

private:
    void conclude(const Result<ExportOutcome>& outcome, bool wasCancelled);

    const Document& document_;
    bool isRunning_ = false;
    std::atomic<double> progress_ = 0;
    std::jthread thread_;
};

}  // namespace trammel
