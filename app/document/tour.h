// Takes a view from one named view to the next: the camera, the parts and the section all glide.
#pragma once

#include "app/document/view.h"

namespace trammel {

// The view as it is now.
NamedView captureView(const View& view, std::string name);

// Shows and hides what the view does, and lays the parts out so.
void applyView(Transaction& transaction, const NamedView& view, const Arrangement& arrangement);

class Tour : public QObject {
    Q_OBJECT

public:
    explicit Tour(View& view);

    void show(size_t index);

    // Shows all in their order.
    void play();
    bool isRunning() const { return glide_.state() == QAbstractAnimation::Running || rest_.isActive(); }

    // Ends at the view that it was making for. False if it was not running.
    bool stop();

signals:
    void changed();

private:
    void glideTo(size_t index);
    void apply(Transaction& transaction, double t) const;
    void arrive();

    View& view_;
    Arrangement from_;
    NamedView to_;
    std::optional<size_t> next_;
    QVariantAnimation glide_;
    QTimer rest_;
};

}  // namespace trammel
