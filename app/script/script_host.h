// Runs JavaScript against a workspace. resources/prelude.js makes the objects that scripts see, from the bindings here.
#pragma once

#include <QElapsedTimer>
#include <QPointer>

#include "app/commands/command.h"
#include "app/script/values.h"

namespace trammel {

class ScriptHost;

// The user's side of a run.
class Audience {
public:
    virtual ~Audience() = default;

    virtual void print(const QString& text, bool isError) = 0;

    // Called again and again in a long run, to handle events. True stops the script.
    virtual bool wantsStop(std::chrono::milliseconds runningFor) = 0;
    virtual void runEnded() {}
};

// They are called on the window's thread, with an object of arguments, and throw a Refusal.
using Bindings = std::map<QString, std::function<QVariant(ScriptHost&, const Arg&)>>;

// A binding may return this for slow work, which is then done on the script's thread.
using SlowWork = std::function<QVariant(const std::stop_token&)>;

class ScriptHost : public QObject {
    Q_OBJECT

public:
    ScriptHost(Workspace& workspace, Audience& audience);
    ~ScriptHost() override;

    // Each run is one step of undo. The error is a whole sentence, with the file and the line. A line of the console
    // shares its variables with the next, and gives its value as text. A file keeps its variables to itself.
    Result<QString> runLine(const QString& source);
    Result<> runFile(const QString& file);

    // How a function that a script has handed over is called.
    enum class Manner : uint8_t {
        Patient,   // the user may stop it
        Quick,     // it is stopped if it takes long
        Watching,  // likewise, and it may change nothing
    };

    // Nothing if it has failed, which the audience is told, or if a script is running by itself just now.
    std::optional<QVariant> call(int function, const QVariant& argument, const QString& title, Manner manner);

    bool isRunningAlone() const { return isIdling_; }

    // The rest is for bindings.
    Workspace& workspace() const { return workspace_; }
    Audience& audience() const { return audience_; }
    const QString& file() const { return run_.file; }

    // Its edits belong to this run's step of undo. The scene may be ahead of those who watch it.
    Document& document();
    void edit(const std::function<Result<>(Transaction&)>& change);

    // After an edit that may multiply or nest occurrences.
    void noteGrowth() { hasGrown_ = true; }

    // With all who watch caught up.
    View& view();
    CommandContext context();

    // The path of a script's segment, from the scene's root.
    Path pathOf(const Arg& segment);

    // Its item in the view's snapshot.
    uint32_t itemOf(const Arg& segment);

    // Handles events until nothing is being opened, saved, exported or measured, and for at least so long.
    void settle(std::chrono::milliseconds least = {});

private:
    class Engine;

    struct Run {
        QString title;
        QString file;
        Manner manner = Manner::Patient;
    };

    Result<QVariant> run(Run run, const std::function<Result<QVariant>(Engine&)>& job);
    Result<QVariant> serve(const QString& name, const QVariant& arguments);
    void catchUp();
    void idle();

    Workspace& workspace_;
    Audience& audience_;
    Bindings bindings_;
    std::unique_ptr<Engine> engine_;
    Run run_;
    int depth_ = 0;
    QElapsedTimer clock_;
    std::stop_source stop_;
    std::vector<QPointer<Document>> documents_;  // those with an open group
    bool hasGrown_ = false;
    bool isIdling_ = false;
};

Bindings sceneBindings();
Bindings viewBindings();
Bindings reviewBindings();
Bindings programBindings();

// It gives nothing, for a binding to return.
QVariant reviseReview(ScriptHost& h, const std::function<void(Review&)>& alter);

// Of a primitive such as "circle". It leaves the members that are attributes unread.
Geometry primitiveOf(const Arg& kind, const Arg& spec, const QString& scriptFile);

// As a script sees a pick, and back.
QVariant describeMark(const Snapshot& snapshot, const Mark& mark);
Mark markIn(ScriptHost& host, const Arg& pick);

ProcessPtr makeScriptTool(ScriptHost& host, const QVariantMap& spec);

}  // namespace trammel
