// Ray-traces a view off the window's thread, and has an ever finer picture of it.
#pragma once

#include <QObject>
#include <thread>

#include "app/document/pictures.h"
#include "render/ray/tracer.h"

namespace trammel {

class TraceJob : public QObject {
    Q_OBJECT

public:
    // The picture so far, or null. Another frame than the last starts it anew. None of these waits.
    std::shared_ptr<const Picture> pictureOf(const Frame& frame);
    void cancel();

    bool isFinished() const { return isFinished_; }

signals:
    void refined();
    void failed(const QString& sentence);

private:
    void deliver(Result<Picture> picture, bool isLast, const std::stop_token& stop);

    std::unique_ptr<ray::Tracer> tracer_;  // only the thread uses it
    Frame frame_;
    std::shared_ptr<const Picture> picture_;
    bool isFinished_ = false;
    std::jthread thread_;
};

}  // namespace trammel
