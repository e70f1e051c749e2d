#include "app/window/console.h"

#include <QApplication>
#include <QDir>
#include <QFontDatabase>
#include <QKeyEvent>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QProgressDialog>
#include <QStandardPaths>
#include <QVBoxLayout>

#include "app/document/qt_values.h"

namespace trammel {
namespace {

constexpr int kMostLines = 5000;
constexpr qsizetype kLongestPrint = 20'000;
constexpr std::chrono::milliseconds kTimeBeforeStopper{500};
constexpr QRgb kErrorColor = 0xD9443A;

}  // namespace

Console::Console(Workspace& workspace, QWidget& window)
    : QDockWidget(tr("Console"), &window), host_(workspace, *this), output_(new QPlainTextEdit), input_(new QLineEdit) {
    setObjectName("console");
    setFeatures(DockWidgetClosable);
    output_->setObjectName("consoleOutput");
    output_->setAccessibleName(tr("Output of scripts"));
    output_->setReadOnly(true);
    output_->setFrameShape(QFrame::NoFrame);
    output_->setMaximumBlockCount(kMostLines);
    input_->setObjectName("consoleInput");
    input_->setAccessibleName(tr("JavaScript"));
    input_->setPlaceholderText(tr("JavaScript, such as trammel.findAll(\"**/*bolt*\").length"));
    input_->installEventFilter(this);
    auto* content = new QWidget;
    auto* layout = new QVBoxLayout(content);
    layout->setContentsMargins(8, 0, 8, 4);
    for (QWidget* widget : std::array<QWidget*, 2>{output_, input_}) {
        widget->setFont(QFontDatabase::systemFont(QFontDatabase::FixedFont));
        layout->addWidget(widget);
    }
    setWidget(content);
    setFocusProxy(input_);
    connect(input_, &QLineEdit::returnPressed, this, &Console::submit);
}

void Console::submit() {
    const QString line = input_->text();
    if (line.trimmed().isEmpty()) return;
    input_->clear();
    history_.append(line);
    recalled_ = history_.size();
    print("> " + line, false);
    const Result<QString> value = host_.runLine(line);
    if (!value || !value->isEmpty()) print(value ? *value : toQString(value.error().message), !value);
}

void Console::runFile(const QString& file) {
    const Result<> ran = host_.runFile(file);
    if (ran) return;
    const QString sentence = toQString(ran.error().message);
    host_.workspace().listener ? host_.workspace().listener(sentence) : print(sentence, true);
}

void Console::loadExtensions() {
    const QDir folder(QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) + "/trammel/extensions");
    for (const QFileInfo& file : folder.entryInfoList({"*.js"}, QDir::Files, QDir::Name)) runFile(file.filePath());
}

void Console::print(const QString& text, bool isError) {
    QTextCharFormat format;
    if (isError) format.setForeground(QColor(kErrorColor));
    output_->moveCursor(QTextCursor::End);
    output_->setCurrentCharFormat(format);
    output_->appendPlainText(text.size() > kLongestPrint ? text.left(kLongestPrint) + "…" : text);
    show();
}

// Until the dialog is up to take it, the user's input waits.
bool Console::wantsStop(std::chrono::milliseconds runningFor) {
    if (!stopper_ && runningFor > kTimeBeforeStopper) {
        stopper_ = new QProgressDialog(tr("A script is running."), tr("Stop"), 0, 0, parentWidget());
        stopper_->setWindowTitle(tr("Script"));
        stopper_->setModal(true);
        stopper_->show();
    }
    QCoreApplication::processEvents(stopper_ && stopper_->isVisible() ? QEventLoop::AllEvents
                                                                      : QEventLoop::ExcludeUserInputEvents);
    return stopper_ && !stopper_->isVisible();
}

void Console::runEnded() {
    delete stopper_;
}

bool Console::eventFilter(QObject* /*watched*/, QEvent* event) {
    const int key = event->type() == QEvent::KeyPress ? static_cast<QKeyEvent*>(event)->key() : 0;
    if (key != Qt::Key_Up && key != Qt::Key_Down) return false;
    recalled_ = std::clamp<qsizetype>(recalled_ + (key == Qt::Key_Up ? -1 : 1), 0, history_.size());
    input_->setText(history_.value(recalled_));
    return true;
}

}  // namespace trammel
