// The least that a Qt window with OpenGL can be, for start.py to compare with.
#include <QApplication>
#include <QOpenGLFunctions>
#include <QOpenGLWidget>

namespace {

class Empty final : public QOpenGLWidget {
    void paintGL() override {
        context()->functions()->glClearColor(1, 1, 1, 1);
        context()->functions()->glClear(GL_COLOR_BUFFER_BIT);
    }
};

}  // namespace

int main(int argc, char** argv) {
    const QApplication application(argc, argv);
    Empty window;
    window.resize(1440, 900);
    window.show();
    return QApplication::exec();
}
