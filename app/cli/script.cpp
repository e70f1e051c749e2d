#include "app/cli/script.h"

#include <QJsonArray>
#include <QJsonDocument>

#include "app/cli/headless.h"
#include "app/cli/render.h"
#include "app/cli/terminal.h"
#include "app/document/qt_values.h"
#include "app/document/requests.h"
#include "app/script/script_host.h"

namespace trammel {
namespace {

// It has one document at a time.
class Terminal final : public Workspace, public Audience {
public:
    explicit Terminal(const ScriptCall& call) : call_(call) {}

    CommandContext context() override {
        return open_ ? CommandContext{this,          &open_->view, &open_->processes,
                                      &open_->saver, &open_->tour, &open_->exporter}
                     : CommandContext{this};
    }

    const CommandTable& commands() const override { return table_; }
    void addCommand(Command command) override { table_.add(std::move(command)); }

    void open(const QStringList& files, const QVariantMap& choices) override {
        if (files.empty() || (files.size() > 1 && !choices["together"].toBool()))
            return complain("Without a window, one model is open at a time.");
        load(requestFor(files, choices));
    }

    void reopen(const std::function<void(WorkerRequest& request)>& change) override {
        WorkerRequest request = open_->document.request();
        change(request);
        load(request);
    }

    void stepInFolder(int steps) override {
        const QStringList files = modelsBeside(open_->document.filePath());
        open({files[(files.indexOf(open_->document.filePath()) + steps + files.size()) % files.size()]}, {});
    }

    // A tool's or a command's own call may still be on the way out of it.
    void closeDocument() override {
        if (open_) open_.release()->deleteLater();
    }

    void applySettings() override {
        if (!open_) return;
        open_->view.followSettings();
        open_->view.setBackground(named(kBackgrounds, settings::kBackground.get()));
    }

    void runScript(const QString& file) override {
        if (const Result<> ran = host.runFile(file); !ran) complain(toQString(ran.error().message));
    }

    QImage takePicture(const PictureSize& size) override {
        const Result<Picture> picture =
            studio_.draw(pictureFrame(open_->view, open_->processes, size.width, size.isTransparent));
        if (!picture) complain(QString("Cannot make the picture: %1.").arg(toQString(picture.error().message)));
        return picture ? toQImage(*picture) : QImage();
    }

    void complain(const QString& sentence) override { listener ? listener(sentence) : print(sentence, true); }
    void quit() override { closeDocument(); }

    void print(const QString& text, bool isError) override {
        for (const QString& line : text.split('\n'))
            fmt::print(isError ? stderr : stdout, "{}\n", isError ? printable(line.toStdString()) : line.toStdString());
        hasFailed = hasFailed || isError;
    }

    bool wantsStop(std::chrono::milliseconds runningFor) override {
        QCoreApplication::processEvents();
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
        return call_.seconds > 0 && runningFor > std::chrono::duration<double>(call_.seconds);
    }

    void load(const WorkerRequest& request) {
        closeDocument();
        open_ = std::make_unique<Open>(request);
        open_->view.resize(Vec2(call_.size));
        applySettings();
        const auto tell = [this](const QString& sentence) { complain(sentence); };
        Document* document = &open_->document;
        QObject::connect(document, &Document::loadFinished, document,
                         [document] { printWarnings(document->report().warnings); });
        QObject::connect(document, &Document::loadFailed, document, [this](const QString& sentence) {
            complain(sentence);
            closeDocument();
        });
        QObject::connect(&open_->saver, &Saver::failed, document, tell);
        QObject::connect(&open_->saver, &Saver::saved, document, [](const QString& warning) {
            if (!warning.isEmpty()) printWarnings({warning.toStdString()});
        });
        QObject::connect(&open_->exporter, &ExportJob::failed, document, tell);
        QObject::connect(&open_->exporter, &ExportJob::finished, document,
                         [](const QString&, const QStringList& notes) {
                             for (const QString& note : notes) printWarnings({note.toStdString()});
                         });
    }

    ScriptHost host{*this, *this};
    bool hasFailed = false;

private:
    struct Open : QObject {
        explicit Open(WorkerRequest request) : document(std::move(request)) {}

        Document document;
        View view{document};
        ProcessStack processes{view};
        Saver saver{view, false};
        Tour tour{view};
        ExportJob exporter{document};
    };

    const ScriptCall& call_;
    CommandTable table_;
    Studio studio_;
    std::unique_ptr<Open> open_;
};

}  // namespace

Result<> runScript(const ScriptCall& call) {
    const Headless application;
    Terminal terminal(call);
    std::string failure;
    terminal.listener = [&](const QString& sentence) { failure = sentence.toStdString(); };
    terminal.load(call.request);
    while (hasDocument(terminal.context()) && !isLoaded(terminal.context()))
        QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
    terminal.listener = nullptr;
    if (!failure.empty()) return fail("{}", failure);
    QJsonArray given;
    for (const std::string& argument : call.arguments) given.append(toQString(argument));
    return terminal.host.runLine("trammel.arguments = " + QJsonDocument(given).toJson())
        .and_then([&](const QString&) { return terminal.host.runFile(fromPath(call.script)); })
        .and_then([&] { return terminal.hasFailed ? fail("The script had errors.") : Result<>(); });
}

}  // namespace trammel
