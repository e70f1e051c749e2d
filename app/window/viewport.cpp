#include "app/window/viewport.h"

#include <QMouseEvent>
#include <QOpenGLContext>

namespace trammel {
namespace {

constexpr double kWheelNotch = 120;

Gesture gestureOf(const QSinglePointEvent& event, Gesture::Kind kind = Gesture::Kind::Hover) {
    const Qt::MouseButton button = event.button();
    return {kind,
            {event.position().x(), event.position().y()},
            button == Qt::LeftButton     ? Button::Left
            : button == Qt::MiddleButton ? Button::Middle
            : button == Qt::RightButton  ? Button::Right
                                         : Button::None,
            event.modifiers().testFlag(Qt::ShiftModifier),
            event.modifiers().testFlag(Qt::ControlModifier)};
}

}  // namespace

void Viewport::requestOpenGl() {
    QSurfaceFormat format;
    format.setRenderableType(QSurfaceFormat::OpenGL);
    format.setVersion(3, 3);
    format.setProfile(QSurfaceFormat::CoreProfile);
    format.setOption(QSurfaceFormat::DeprecatedFunctions);  // for lines wider than a pixel
    QSurfaceFormat::setDefaultFormat(format);
}

Viewport::Viewport(View& view, ProcessStack& processes) : view_(view), processes_(processes) {
    setAccessibleName(tr("3D view"));
    setMouseTracking(true);
    setFocusPolicy(Qt::StrongFocus);
    setContextMenuPolicy(Qt::PreventContextMenu);
    setMinimumSize(240, 200);
    connect(&view, &View::changed, this, qOverload<>(&QWidget::update));
    connect(&processes, &ProcessStack::changed, this, [this] {
        setCursor(processes_.hasTool() ? Qt::CrossCursor : Qt::ArrowCursor);
        update();
    });
}

Viewport::~Viewport() {
    if (context() != nullptr) context()->disconnect(this);
    releaseDriver();
}

void Viewport::releaseDriver() {
    makeCurrent();
    driver_.reset();
    doneCurrent();
}

void Viewport::reportNoOpenGl(const QString& cause) {
    emit cannotDraw(
        tr("The model cannot be drawn: %1. Update the graphics driver, or start Trammel with LIBGL_ALWAYS_SOFTWARE=1.")
            .arg(cause));
}

void Viewport::initializeGL() {
    connect(context(), &QOpenGLContext::aboutToBeDestroyed, this, &Viewport::releaseDriver);
    if (auto driver = gl::Driver::create()) {
        driver_ = std::move(*driver);
    } else {
        reportNoOpenGl(QString::fromStdString(driver.error().message));
    }
}

void Viewport::paintGL() {
    if (!driver_) return;
    Frame frame = view_.frame(devicePixelRatioF());
    frame.overlay = processes_.drawOverlay();
    driver_->draw(frame, defaultFramebufferObject());
}

void Viewport::resizeEvent(QResizeEvent* event) {
    view_.resize({width(), height()});
    QOpenGLWidget::resizeEvent(event);
}

void Viewport::mousePressEvent(QMouseEvent* event) {
    processes_.press(gestureOf(*event));
}

void Viewport::mouseMoveEvent(QMouseEvent* event) {
    processes_.move(gestureOf(*event));
}

void Viewport::mouseReleaseEvent(QMouseEvent* event) {
    if (processes_.release(gestureOf(*event)) && event->button() == Qt::RightButton)
        emit contextMenuWanted(event->globalPosition().toPoint());
}

void Viewport::mouseDoubleClickEvent(QMouseEvent* event) {
    if (event->button() == Qt::LeftButton) {
        processes_.offer(gestureOf(*event, Gesture::Kind::DoubleClick));
    } else {
        mousePressEvent(event);
    }
}

void Viewport::wheelEvent(QWheelEvent* event) {
    Gesture gesture = gestureOf(*event, Gesture::Kind::Wheel);
    gesture.wheel = event->angleDelta().y() / kWheelNotch;
    processes_.offer(gesture);
}

void Viewport::leaveEvent(QEvent* /*event*/) {
    processes_.offer({Gesture::Kind::Leave});
}

}  // namespace trammel
