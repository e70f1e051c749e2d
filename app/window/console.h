// The panel in which scripts are typed and print, and the window's side of every run.
#pragma once

#include <QDockWidget>

#include "app/script/script_host.h"

class QLineEdit;
class QPlainTextEdit;
class QProgressDialog;

namespace trammel {

class Console : public QDockWidget, private Audience {
    Q_OBJECT

public:
    Console(Workspace& workspace, QWidget& window);

    void runFile(const QString& file);
    void loadExtensions();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void print(const QString& text, bool isError) override;
    bool wantsStop(std::chrono::milliseconds runningFor) override;
    void runEnded() override;
    void submit();

    ScriptHost host_;
    QPlainTextEdit* output_;
    QLineEdit* input_;
    QPointer<QProgressDialog> stopper_;
    QStringList history_;
    qsizetype recalled_ = 0;
};

}  // namespace trammel
