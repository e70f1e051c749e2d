// The widget that shows a view, and passes the mouse to its processes.
#pragma once

#include <QOpenGLWidget>

#include "app/document/trace_job.h"
#include "app/processes/process_stack.h"
#include "render/gl/driver.h"

namespace trammel {

class Viewport : public QOpenGLWidget {
    Q_OBJECT

public:
    Viewport(View& view, ProcessStack& processes, gl::Share& share);
    ~Viewport() override;

    // Call this before the application object is made.
    static void requestOpenGl();

    // Whether what it shows is the finished picture.
    bool isFinished() const {
        return view_.style().isTraced ? trace_.isFinished() : backlog_ == gl::Driver::Backlog::None;
    }

    // Of the model and its dimensions.
    Result<QImage> takePicture(int width, bool isTransparent);

signals:
    void activated();
    void contextMenuWanted(const QPoint& globalPosition);
    void cannotDraw(const QString& sentence);

protected:
    void initializeGL() override;
    void paintGL() override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void keyReleaseEvent(QKeyEvent* event) override;
    bool event(QEvent* event) override;
    void focusInEvent(QFocusEvent* event) override;
    void showEvent(QShowEvent* event) override;
    void leaveEvent(QEvent* event) override;

private:
    Result<Picture> traceWithProgress(const Frame& frame);
    void goOn();
    void releaseDriver();
    void reportNoOpenGl(const QString& cause);

    View& view_;
    ProcessStack& processes_;
    gl::Share& share_;
    std::unique_ptr<gl::Driver> driver_;
    gl::Driver::Backlog backlog_ = gl::Driver::Backlog::Drawing;
    QTimer backlogTimer_;
    TraceJob trace_;
    bool hasComplained_ = false;
};

}  // namespace trammel
