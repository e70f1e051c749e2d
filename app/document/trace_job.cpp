#include "app/document/trace_job.h"

#include "app/document/qt_values.h"

namespace trammel {
namespace {

constexpr int kSamplesAtRest = 64;

}  // namespace

std::shared_ptr<const Picture> TraceJob::pictureOf(const Frame& frame) {
    if (frame.model == frame_.model && frame.insets == frame_.insets) return picture_;
    cancel();
    frame_ = frame;
    thread_ = std::jthread([this, frame, before = std::move(thread_)](const std::stop_token& stop) mutable {
        before = {};
        if (!tracer_) tracer_ = std::make_unique<ray::Tracer>(decodeImage);
        deliver(tracer_->trace(frame, kSamplesAtRest, stop,
                               [&](Picture picture) { deliver(std::move(picture), false, stop); }),
                true, stop);
    });
    return nullptr;
}

void TraceJob::cancel() {
    thread_.request_stop();
    frame_ = {};
    picture_.reset();
    isFinished_ = false;
}

void TraceJob::deliver(Result<Picture> picture, bool isLast, const std::stop_token& stop) {
    const auto shared =
        std::move(picture).transform([](Picture made) { return std::make_shared<const Picture>(std::move(made)); });
    const auto take = [this, shared, isLast, stop] {
        if (stop.stop_requested()) return;
        picture_ = shared.value_or(nullptr);
        isFinished_ = isLast;
        shared ? emit refined()
               : emit failed(tr("The view cannot be ray-traced: %1.").arg(toQString(shared.error().message)));
    };
    QMetaObject::invokeMethod(this, take, Qt::QueuedConnection);
}

}  // namespace trammel
