#include "app/script/script_host.h"

#include <QDir>
#include <QJSEngine>
#include <QRegularExpression>
#include <QScopedValueRollback>
#include <QThread>
#include <QUrl>
#include <utility>

#include "app/document/occurrence_edits.h"
#include "app/document/qt_values.h"
#include "app/script/handoff.h"
#include "core/scene/restructure.h"

namespace trammel {
namespace {

constexpr std::chrono::milliseconds kMostForQuickCall{3000};
constexpr int kMostNestedRuns = 40;
constexpr qint64 kLargestScript = qint64{64} << 20;
constexpr const char* kPrelude = ":/prelude.js";

// What the prelude calls.
class Gate : public QObject {
    Q_OBJECT

public:
    std::function<QJSValue(const QString&, const QJSValue&)> onCall;

    Q_INVOKABLE QJSValue call(const QString& name, const QJSValue& arguments) const { return onCall(name, arguments); }
};

// Later versions of Qt convert plain objects only, and leave a segment as it is.
void convertSegments(QVariant& value) {
    if (value.typeId() == QMetaType::QVariantList) {
        std::ranges::for_each(*static_cast<QVariantList*>(value.data()), convertSegments);
    } else if (value.typeId() == QMetaType::QVariantMap) {
        for (QVariant& member : *static_cast<QVariantMap*>(value.data())) convertSegments(member);
    } else if (value.metaType() == QMetaType::fromType<QJSValue>() && value.value<QJSValue>().hasProperty("steps")) {
        value = QVariantMap{{"steps", value.value<QJSValue>().property("steps").toVariant()}};
    }
}

QVariant converted(const QJSValue& value) {
    QVariant variant = value.toVariant();
    convertSegments(variant);
    return variant;
}

// UTF-16 and UTF-32 are known by their byte order marks.
Result<QString> readScript(const QString& name) {
    QFile file(name);
    if (!file.open(QIODevice::ReadOnly))
        return fail("Cannot open {}: {}.", name.toStdString(), file.errorString().toStdString());
    if (file.isSequential() || file.size() > kLargestScript)
        return fail("Cannot open {}: it is no script of up to {} MB.", name.toStdString(), kLargestScript >> 20);
    QString text = QTextStream(&file).readAll().replace("\r\n", "\n").replace('\r', '\n');
    return text.startsWith("#!") ? text.replace(0, 2, "//") : text;
}

}  // namespace

// But for `handoff` and interrupt(), it is used on its own thread alone.
class ScriptHost::Engine {
public:
    explicit Engine(ScriptHost& host) {
        handoff.onEngine([&] { js_ = std::make_unique<QJSEngine>(); });
        start_ = [this, &host] {
            auto* gate = new Gate;
            gate->onCall = [this, &host](const QString& name, const QJSValue& arguments) {
                return ask(host, name, converted(arguments));
            };
            prelude_ = js_->evaluate(readScript(kPrelude).value(), kPrelude)
                           .call({js_->newQObject(gate), js_->globalObject()});
        };
    }

    Engine(const Engine&) = delete;
    Engine& operator=(const Engine&) = delete;

    ~Engine() {
        handoff.onEngine([&] {
            prelude_ = {};
            js_.reset();
        });
    }

    void interrupt(bool on) { js_->setInterrupted(on); }

    Result<QVariant> evaluate(const QString& source, const QString& name, bool describes) {
        if (start_) std::exchange(start_, {})();
        QStringList trace;
        const QJSValue value = js_->evaluate(source, QUrl::toPercentEncoding(name, "/"), 1, &trace);
        if (!trace.empty() || value.isError()) return failureOf(value, name, trace.value(0).section(':', 1, 1));
        return describes ? prelude_.property("describe").call({value}).toString() : QString();
    }

    Result<QVariant> invoke(int function, const QVariant& argument) {
        const QJSValue value = prelude_.property("invoke").call({function, js_->toScriptValue(argument)});
        return value.isError() ? failureOf(value, {}, {}) : Result<QVariant>(converted(value));
    }

    Handoff handoff;

private:
    QJSValue ask(ScriptHost& host, const QString& name, const QVariant& arguments) {
        Result<QVariant> answer;
        handoff.onWindow([&] { answer = host.serve(name, arguments); });
        if (answer && answer->metaType() == QMetaType::fromType<SlowWork>()) {
            const auto work = answer->value<SlowWork>();
            if (const Result<> done = catchRefusal([&] { answer = work(host.stop_.get_token()); }); !done)
                answer = fail(done.error());
        }
        if (!answer) return js_->newErrorObject(QJSValue::GenericError, toQString(answer.error().message));
        return answer->isValid() ? js_->toScriptValue(*answer) : QJSValue();
    }

    // The place is the innermost that is in the user's own code.
    std::unexpected<Error> failureOf(const QJSValue& error, QString file, QString line) const {
        QStringList places = error.property("stack").toString().split('\n');
        if (error.isError())
            places.prepend(
                QString("@%1:%2").arg(error.property("fileName").toString(), error.property("lineNumber").toString()));
        for (const QString& place : places) {
            const QString url = place.section('@', 1).section(':', 0, -2);
            if (url.isEmpty() || url == "undefined" || url.endsWith(kPrelude) || place.section(':', -1).toInt() == 0)
                continue;
            file = QUrl::fromPercentEncoding(QUrl::fromPercentEncoding(url.toUtf8()).toUtf8())
                       .remove(QRegularExpression("^file:(//)?"));
            line = QString::number(std::abs(place.section(':', -1).toInt()));
            break;
        }
        QString what = js_->isInterrupted() ? "the script was stopped" : error.toString();
        if (what.startsWith("Error: ")) what.remove(0, 7);
        return fail("{}{}{}", line.isEmpty() ? "" : QString("%1:%2: ").arg(file, line).toStdString(),
                    what.toStdString(), what.endsWith('.') ? "" : ".");
    }

    std::unique_ptr<QJSEngine> js_;
    QJSValue prelude_;
    std::function<void()> start_;
};

ScriptHost::ScriptHost(Workspace& workspace, Audience& audience) : workspace_(workspace), audience_(audience) {
    for (const auto make : {sceneBindings, viewBindings, reviewBindings, programBindings}) bindings_.merge(make());
}

ScriptHost::~ScriptHost() = default;

Result<QVariant> ScriptHost::run(Run run, const std::function<Result<QVariant>(Engine&)>& job) {
    if (isIdling_) return fail("Another script is running.");
    if (depth_ > kMostNestedRuns) return fail("Scripts call each other more than {} deep.", kMostNestedRuns);
    if (!engine_) engine_ = std::make_unique<Engine>(*this);
    if (depth_ == 0) {
        stop_ = {};
        engine_->interrupt(false);
        clock_.start();
    }
    if (run.file.isEmpty()) run.file = run_.file;
    const QScopedValueRollback outer(run_, std::move(run));
    const QScopedValueRollback deeper(depth_, depth_ + 1);
    Result<QVariant> result;
    QElapsedTimer own;
    own.start();
    engine_->handoff.onEngine([&] { result = job(*engine_); },
                              [&] {
                                  if (run_.manner == Manner::Patient) return idle();
                                  if (own.hasExpired(kMostForQuickCall.count())) engine_->interrupt(true);
                              });
    if (depth_ > 1) return result;
    if (const Result<> sound = catchRefusal([&] { catchUp(); }); !sound) result = fail("{}.", sound.error().message);
    for (const QPointer<Document>& document : std::exchange(documents_, {})) {
        if (document) document->endGroup();
    }
    audience_.runEnded();
    return result;
}

void ScriptHost::idle() {
    if (!catchRefusal([&] { catchUp(); })) stop_.request_stop();
    const QScopedValueRollback idling(isIdling_, true);
    if (audience_.wantsStop(std::chrono::milliseconds(clock_.elapsed()))) stop_.request_stop();
    if (stop_.stop_requested()) engine_->interrupt(true);
}

Result<QString> ScriptHost::runLine(const QString& source) {
    return run({tr("Script")}, [&](Engine& engine) { return engine.evaluate(source, "console", true); })
        .transform([](const QVariant& text) { return text.toString(); });
}

Result<> ScriptHost::runFile(const QString& file) {
    const Result<QString> source = readScript(file);
    if (!source) return fail(source.error());
    const auto job = [&](Engine& engine) {
        return engine.evaluate("(function () {" + *source + "\n})()", file, false);
    };
    return run({QFileInfo(file).fileName(), file}, job).transform([](const QVariant&) {});
}

std::optional<QVariant> ScriptHost::call(int function, const QVariant& argument, const QString& title, Manner manner) {
    if (isIdling_) return std::nullopt;
    const Result<QVariant> result =
        run({title, {}, manner}, [&](Engine& engine) { return engine.invoke(function, argument); });
    if (result) return *result;
    const QString sentence = toQString(result.error().message);
    workspace_.listener ? workspace_.listener(sentence) : audience_.print(sentence, true);
    return std::nullopt;
}

Result<QVariant> ScriptHost::serve(const QString& name, const QVariant& arguments) try {
    if (run_.manner == Manner::Watching && name != "print" && name != "color")
        return fail("a traversal callback can only return its answer");
    return bindings_.at(name)(*this, {arguments, name});
} catch (const Refusal& refusal) {
    return fail("{}", refusal.what());
} catch (const std::bad_alloc&) {
    return fail("there is not enough memory");
}

Document& ScriptHost::document() {
    if (!hasDocument(workspace_.context())) refuse("no model is open");
    if (workspace_.context().document().isLoading()) settle();
    if (!isLoaded(workspace_.context())) refuse("the model has not opened");
    Document& document = workspace_.context().document();
    if (depth_ > 0 && !std::ranges::contains(documents_, QPointer(&document)))
        documents_.emplace_back(&document)->beginGroup(run_.title);
    return document;
}

void ScriptHost::edit(const std::function<Result<>(Transaction&)>& change) {
    document().editQuietly([&](Transaction& transaction) { orRefuse(change(transaction)); });
}

// Edits that have multiplied too far are taken back before anything unfolds them.
void ScriptHost::catchUp() {
    Result<> sound;
    for (const QPointer<Document>& document : auto(documents_)) {
        if (!document) continue;
        if (hasGrown_ && sound) {
            sound = checkUnfolding(document->scene());
            if (!sound) document->dropQuietEdits();
        }
        document->catchUp();
    }
    hasGrown_ = false;
    if (!sound) refuse("the last edits were taken back, since the model would be too large: {}", sound.error().message);
}

CommandContext ScriptHost::context() {
    if (isLoaded(workspace_.context())) document();
    catchUp();
    return workspace_.context();
}

View& ScriptHost::view() {
    document();
    return *context().view;
}

Path ScriptHost::pathOf(const Arg& segment) {
    const Scene& scene = document().scene();
    if (segment.variant().typeId() != QMetaType::QVariantMap || !segment["steps"]) segment.mustBe("a segment");
    Path path = segment["steps"].each([](const Arg& step) { return static_cast<SegmentId>(step.count()); });
    if (leadsSomewhere(scene, path) && !path.empty()) return path;
    if (path.empty() || scene.find(path.back()) == nullptr) refuse("the segment no longer exists");
    // It may have been moved.
    const SegmentId root = path[0];
    for (path = {path.back()}; scene[path.front()].parent > Scene::kRoot;)
        path.insert(path.begin(), scene[path.front()].parent);
    if (path[0] != root) refuse("the segment is no longer where it was");
    return path;
}

uint32_t ScriptHost::itemOf(const Arg& segment) {
    const SnapshotPtr& snapshot = view().snapshot();
    const Path path = pathOf(segment);
    if (path[0] != Scene::kModel) refuse("the segment is not in the model");
    return snapshot->find(fromModel(path));
}

void ScriptHost::settle(std::chrono::milliseconds least) {
    const auto isBusy = [](const CommandContext& c) {
        return hasDocument(c) &&
               (c.document().isLoading() || c.document().isIndexing() || c.saver->isSaving() ||
                c.exporter->isRunning() || (c.processes->tool() != nullptr && c.processes->tool()->isWorking()) ||
                !c.processes->readings().areFinal());
    };
    catchUp();
    QElapsedTimer waited;
    waited.start();
    while ((isBusy(workspace_.context()) || waited.elapsed() < least.count()) && !stop_.stop_requested()) {
        if (audience_.wantsStop(std::chrono::milliseconds(clock_.elapsed()))) stop_.request_stop();
        QThread::msleep(1);
    }
    if (stop_.stop_requested()) engine_->interrupt(true);
}

}  // namespace trammel

#include "script_host.moc"
