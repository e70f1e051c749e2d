#include "app/window/viewport.h"

#include <QMouseEvent>
#include <QOpenGLContext>
#include <QProgressDialog>
#include <future>
#include <utility>

#include "app/document/pictures.h"
#include "app/document/qt_values.h"
#include "app/document/settings.h"

namespace trammel {
namespace {

constexpr double kWheelNotch = 120;
constexpr int kMillisecondsBetweenLooks = 25;  // at whether more levels of detail have been built

Chord chordOf(Qt::KeyboardModifiers keys) {
    return (keys.testFlag(Qt::ShiftModifier) ? kShift : 0) | (keys.testFlag(Qt::ControlModifier) ? kControl : 0) |
           (keys.testFlag(Qt::AltModifier) ? kAlt : 0);
}

Gesture gestureOf(const QSinglePointEvent& event, Gesture::Kind kind = Gesture::Kind::Hover) {
    const Qt::MouseButton button = event.button();
    return {kind,
            {event.position().x(), event.position().y()},
            button == Qt::LeftButton     ? Button::Left
            : button == Qt::MiddleButton ? Button::Middle
            : button == Qt::RightButton  ? Button::Right
                                         : Button::None,
            chordOf(event.modifiers())};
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

Viewport::Viewport(View& view, ProcessStack& processes, gl::Share& share)
    : view_(view), processes_(processes), share_(share) {
    setAccessibleName(tr("3D view"));
    setMouseTracking(true);
    setFocusPolicy(Qt::StrongFocus);
    setContextMenuPolicy(Qt::PreventContextMenu);
    setMinimumSize(240, 200);
    backlogTimer_.setSingleShot(true);
    connect(&backlogTimer_, &QTimer::timeout, this, &Viewport::goOn);
    connect(&view, &View::changed, this, qOverload<>(&QWidget::update));
    connect(&trace_, &TraceJob::refined, this, qOverload<>(&QWidget::update));
    connect(&trace_, &TraceJob::failed, this, &Viewport::cannotDraw);
    connect(&processes, &ProcessStack::changed, this, [this] {
        setCursor(processes_.tool() != nullptr ? Qt::CrossCursor : Qt::ArrowCursor);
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
    if (std::exchange(hasComplained_, true)) return;
    emit cannotDraw(
        tr("The model cannot be drawn: %1. Update the graphics driver, or start Trammel with LIBGL_ALWAYS_SOFTWARE=1.")
            .arg(cause));
}

void Viewport::initializeGL() {
    connect(context(), &QOpenGLContext::aboutToBeDestroyed, this, &Viewport::releaseDriver);
    if (auto driver = gl::Driver::create(&share_)) {
        driver_ = std::move(*driver);
    } else {
        reportNoOpenGl(QString::fromStdString(driver.error().message));
    }
}

void Viewport::paintGL() {
    if (!driver_) return;
    Frame frame = view_.frame(devicePixelRatioF());
    processes_.decorate(frame);
    // It is drawn for one eye between the two, and would point at the wrong places.
    if (view_.stereo() == Stereo::SideBySide) frame.overlay = nullptr;
    const bool traces = view_.style().isTraced && !frame.moving;
    if (traces) frame.traced = trace_.pictureOf(frame);
    if (!traces) trace_.cancel();
    const auto numberOf = [](const settings::Choice& setting, int least) {
        return std::max(toQString(setting.get()).toInt(), least);
    };
    driver_->setBudget({std::chrono::milliseconds(numberOf(settings::kFrameMilliseconds, 5)),
                        static_cast<size_t>(numberOf(settings::kVideoMegabytes, 32)) << 20});
    backlog_ = driver_->draw(frame, defaultFramebufferObject());
    backlogTimer_.stop();
    // The view says so when it has come to rest.
    if (backlog_ == gl::Driver::Backlog::Waiting) backlogTimer_.start(kMillisecondsBetweenLooks);
    if (backlog_ == gl::Driver::Backlog::Drawing && !frame.moving && !traces) backlogTimer_.start(0);
    if (const Result<> status = driver_->status(); !status) reportNoOpenGl(toQString(status.error().message));
}

// A slice at a time, so that any input comes between two of them.
void Viewport::goOn() {
    if (!driver_ || !isVisible()) return;
    if (backlog_ == gl::Driver::Backlog::Waiting) return update();
    if (view_.isMoving()) return;
    makeCurrent();
    const gl::Driver::Backlog left = driver_->advance();
    doneCurrent();
    if (left == gl::Driver::Backlog::None) return update();
    backlogTimer_.start(left == gl::Driver::Backlog::Waiting ? kMillisecondsBetweenLooks : 0);
}

Result<Picture> Viewport::traceWithProgress(const Frame& frame) {
    QProgressDialog dialog(tr("Ray-tracing the picture…"), tr("Cancel"), 0, 0, this);
    std::stop_source stop;
    auto tracing = std::async(std::launch::async, [&] {
        Result<Picture> picture = ray::Tracer(decodeImage).trace(frame, ray::kUsualSamples, stop.get_token());
        QMetaObject::invokeMethod(&dialog, &QDialog::accept, Qt::QueuedConnection);
        return picture;
    });
    if (dialog.exec() != QDialog::Accepted) stop.request_stop();
    return tracing.get();
}

Result<QImage> Viewport::takePicture(int width, bool isTransparent) {
    if (!driver_) return fail("there is no OpenGL 3.3");
    Frame frame = pictureFrame(view_, processes_, width, isTransparent);
    if (view_.style().isTraced) {
        Result<Picture> traced = traceWithProgress(frame);
        if (!traced) return fail(traced.error());
        frame.traced = std::make_shared<Picture>(std::move(*traced));
    }
    makeCurrent();
    // A driver of its own leaves the kept picture, and the size of its buffers, as they are.
    Result<QImage> image = gl::Driver::create(&share_)
                               .and_then([&](const auto& driver) { return driver->drawPicture(frame); })
                               .transform(toQImage);
    doneCurrent();
    return image;
}

void Viewport::focusInEvent(QFocusEvent* /*event*/) {
    emit activated();
}

// Where no context can be made at all, initializeGL() is never called.
void Viewport::showEvent(QShowEvent* event) {
    QOpenGLWidget::showEvent(event);
    QTimer::singleShot(0, this, [this] {
        if (isVisible() && !isValid()) reportNoOpenGl(tr("OpenGL 3.3 is needed, and this system offers none"));
    });
    update();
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
    if (event->buttons() == Qt::LeftButton) {
        processes_.offer(gestureOf(*event, Gesture::Kind::DoubleClick));
    } else {
        mousePressEvent(event);
    }
}

void Viewport::wheelEvent(QWheelEvent* event) {
    Gesture gesture = gestureOf(*event, Gesture::Kind::Wheel);
    gesture.amount = Vec2(event->angleDelta().x(), event->angleDelta().y()) / kWheelNotch;
    processes_.offer(gesture);
}

void Viewport::keyPressEvent(QKeyEvent* event) {
    const int key = event->key();
    if (key >= Qt::Key_Left && key <= Qt::Key_Down) {
        const std::array<Vec2, 4> ways{{{-1, 0}, {0, 1}, {1, 0}, {0, -1}}};
        processes_.offer(
            {.kind = Gesture::Kind::Arrow, .chord = chordOf(event->modifiers()), .amount = ways[key - Qt::Key_Left]});
    } else if (key == Qt::Key_Return || key == Qt::Key_Enter) {
        processes_.confirm();
    } else if (key == Qt::Key_Shift && underMouse()) {
        processes_.move({.position = processes_.cursor(), .chord = chordOf(event->modifiers()) | kShift});
    } else {
        QOpenGLWidget::keyPressEvent(event);
    }
}

void Viewport::keyReleaseEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Shift && underMouse())
        processes_.move({.position = processes_.cursor(), .chord = chordOf(event->modifiers()) & ~kShift});
}

bool Viewport::event(QEvent* event) {
    const auto* pinch = event->type() == QEvent::NativeGesture ? static_cast<QNativeGestureEvent*>(event) : nullptr;
    if (pinch == nullptr || pinch->gestureType() != Qt::ZoomNativeGesture) return QOpenGLWidget::event(event);
    Gesture gesture = gestureOf(*pinch, Gesture::Kind::Pinch);
    gesture.amount.y = std::max(pinch->value(), -0.5);
    return processes_.offer(gesture);
}

void Viewport::leaveEvent(QEvent* /*event*/) {
    processes_.offer({Gesture::Kind::Leave});
}

}  // namespace trammel
