// `trammel script`: its errors and limits here, and what scripts can do in the files of checks/.
#include <QDir>

#include "tests/support/checks.h"
#include "tests/support/command_line.h"

using namespace trammel::test;

class ScriptTest : public QObject {
    Q_OBJECT

    Outcome run(std::string_view source, const QString& more = {}) const {
        folder_.write("my script.js", source);
        return runTrammel(folder_, "script \"my script.js\" " + more);
    }

    ScratchFolder folder_;

private slots:
    void theChecksHold_data() {
        QTest::addColumn<QString>("name");
        for (const char* name : {"primitives", "editing", "viewing", "commands"}) QTest::newRow(name) << name;
    }
    void theChecksHold() {
        QFETCH(QString, name);
        const QDir checks(SOURCE_FOLDER "/tests/app/script/checks");
        folder_.write("all.js",
                      "for (const file of trammel.arguments) trammel.run('script.run', {file}); print('done');");
        const QString model = name == "commands" ? SOURCE_FOLDER "/resources/excavator.step" : "";
        const Outcome outcome =
            runTrammel(folder_, QString("script all.js \"%1\" --size 400x300 --arg \"%2\" --arg \"%3\"")
                                    .arg(model, checks.filePath("expect.js"), checks.filePath(name + ".js")));
        QVERIFY2(outcome.status == 0, outcome.err.c_str());
        QCOMPARE(outcome.out, "done\n");
    }

    void anErrorGivesItsLine_data() {
        QTest::addColumn<QString>("source");
        QTest::addColumn<QString>("message");
        QTest::newRow("syntax") << "let a;\n\nlet b = ;" << "my script.js:3: SyntaxError";
        QTest::newRow("name") << "\nnowhere();" << "my script.js:2: ReferenceError";
        QTest::newRow("thrown") << "\n\n\nthrow 'up';" << "my script.js:4: up";
        QTest::newRow("binding") << "function f() {\ntrammel.model.insert('circle', {radius: 'big'});\n}\nf();"
                                 << "my script.js:2: circle: “radius” must be a number";
        QTest::newRow("typing slip") << "trammel.model.insert('circle', {radius: 1, colour: 'red'});"
                                     << ":1: there is no attribute or option “colour”";
        QTest::newRow("command") << "\ntrammel.run('edit.hide');" << ":2: The command “edit.hide” cannot run now";
        QTest::newRow("Windows") << "\uFEFF\r\n\r\nnowhere();\r\n" << "my script.js:3:";
        QTest::newRow("old Mac") << "\r\rnowhere();\r" << "my script.js:3:";
        QTest::newRow("recursion") << "function f() { return 1 + f(); } f();" << "RangeError";
    }
    void anErrorGivesItsLine() {
        QFETCH(QString, source);
        QFETCH(QString, message);
        const Outcome outcome = run(source.toStdString());
        QCOMPARE(outcome.status, 1);
        VERIFY_CONTAINS(outcome.err, message.toStdString());
    }

    void aRunawayIsStopped() {
        for (const char* source : {"for (;;) {}", "for (;;) try { trammel.model.add('x').remove(); } catch (e) {}"}) {
            const Outcome outcome = run(source, "--time-limit 0.3");
            QCOMPARE(outcome.status, 1);
            VERIFY_CONTAINS(outcome.err, "was stopped");
        }
    }

    void includesThatMultiplyWithoutBoundAreTakenBack() {
        const Outcome outcome =
            run("let last = trammel.library.add('leaf');"
                "for (let i = 0; i < 60; i++) { const next = trammel.library.add('n'); next.include(last); "
                "next.include(last); last = next; }"
                "trammel.model.include(last);");
        QCOMPARE(outcome.status, 1);
        VERIFY_CONTAINS(outcome.err, "10 million");
    }

    void aModelThatDoesNotOpenRunsNothing() {
        const Outcome outcome = run("print('ran')", "missing.step");
        QCOMPARE(outcome.status, 1);
        QCOMPARE(outcome.out, "");
        VERIFY_CONTAINS(outcome.err, "missing.step");
    }
};

QTEST_GUILESS_MAIN(ScriptTest)
#include "script_test.moc"
