// What the window shows while no document is open: the ways to open one.
#pragma once

#include <QWidget>

class QVBoxLayout;

namespace trammel {

class StartPage : public QWidget {
    Q_OBJECT

public:
    StartPage(QAction* open, QAction* sample);

signals:
    void fileChosen(const QString& file);

protected:
    void showEvent(QShowEvent* event) override;

private:
    QVBoxLayout* column_;
    QWidget* recent_;
};

}  // namespace trammel
