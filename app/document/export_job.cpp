#include "app/document/export_job.h"

#include <utility>

#include "app/document/qt_values.h"
#include "app/document/requests.h"

namespace trammel {

void ExportJob::start(ExportOrder order, const NameFilters& filters) {
    order.selection = document_.selectedItems();
    for (size_t i = 0; i < order.selection.size(); ++i) {
        if (document_.selection()[i].element.kind != ElementKind::Whole)
            order.selection[i] = document_.snapshot()->partOf(order.selection[i]);
    }
    LoadedModel model{document_.scene(), document_.snapshot(), document_.report()};
    model.report.filters = filters;
    run([model = std::move(model), origin = document_.request(), order = std::move(order)](
            const std::stop_token& stop, const Progress&) { return exportModel(model, origin, order, stop); });
}

void ExportJob::run(Task task, std::function<void()> then) {
    if (std::exchange(isRunning_, true)) return;
    progress_ = 0;
    thread_ = std::jthread([this, task = std::move(task), then = std::move(then)](const std::stop_token& stop) {
        QMetaObject::invokeMethod(
            this,
            [this, stop, then, outcome = task(stop, [this](double share) { progress_ = share; })] {
                conclude(outcome, stop.stop_requested());
                if (outcome && then && !stop.stop_requested()) then();
            },
            Qt::QueuedConnection);
    });
    emit runningChanged();
}

void ExportJob::conclude(const Result<ExportOutcome>& outcome, bool wasCancelled) {
    isRunning_ = false;
    emit runningChanged();
    if (!outcome && !wasCancelled) emit failed(toQString(outcome.error().message));
    if (!outcome || outcome->files.empty()) return;
    QStringList notes;
    for (const std::string& note : outcome->notes) notes.append(toQString(note));
    const std::filesystem::path& first = outcome->files.front();
    emit finished(
        outcome->files.size() == 1
            ? tr("Exported %1.").arg(fromPath(first))
            : tr("Exported %1 files to %2.").arg(QString::number(outcome->files.size()), fromPath(first.parent_path())),
        notes);
}

}  // namespace trammel
