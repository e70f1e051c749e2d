// A strip of warnings or errors that stays until it is dismissed, and never blocks the window.
#pragma once

#include <QFrame>
#include <functional>

class QLabel;
class QPushButton;

namespace trammel {

class Banner : public QFrame {
    Q_OBJECT

public:
    // `kind` is "warning" or "error".
    explicit Banner(const char* kind);

    void add(const QString& sentence);
    void withdraw(const QString& sentence);
    void dismiss();

    // Adds a button that may put the matter right.
    void offer(const QString& title, const std::function<void()>& remedy);

private:
    QStringList sentences_;
    QLabel* text_;
    QPushButton* more_;
};

}  // namespace trammel
