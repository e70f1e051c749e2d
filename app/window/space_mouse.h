// A 3D mouse, through the spacenavd service. Without that service it does nothing.
#pragma once

#include <QElapsedTimer>
#include <QObject>

#include "app/processes/gesture.h"

class QSocketNotifier;

namespace trammel {

class SpaceMouse : public QObject {
    Q_OBJECT

public:
    explicit SpaceMouse(QObject* parent);
    ~SpaceMouse() override;

signals:
    void moved(const trammel::Gesture& gesture);

private:
    void read();

    QSocketNotifier* notifier_ = nullptr;
    QElapsedTimer clock_;
};

}  // namespace trammel
