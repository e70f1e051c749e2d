// Finds a command by typing some of its name.
#pragma once

#include <QFrame>

class QLineEdit;
class QTreeWidget;

namespace trammel {

class CommandPalette : public QFrame {
    Q_OBJECT

public:
    // Shows itself over the window, and deletes itself when it closes. It lists actions by their property
    // "qualifiedName".
    CommandPalette(QList<QAction*> actions, QWidget* window);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void filter(const QString& words);
    void runCurrent();

    QList<QAction*> actions_;
    QLineEdit* field_;
    QTreeWidget* list_;
};

}  // namespace trammel
