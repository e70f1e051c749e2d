// The model tree with its search field. Its selection is the document's.
#pragma once

#include <QWidget>

#include "app/document/view.h"

class QLabel;
class QLineEdit;
class QTreeView;

namespace trammel {

class TreeModel;

class TreePanel : public QWidget {
    Q_OBJECT

public:
    explicit TreePanel(Document& document);

    void focusSearch();

signals:
    void commandWanted(const QString& id);
    void refused(const QString& sentence);
    void fitWanted(uint32_t item);
    void contextMenuWanted(const QPoint& globalPosition);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void arrangeRows();
    void expandTop();
    void reveal(const QModelIndex& index);
    void showSelection();
    void takeSelection();

    Document& document_;
    TreeModel* model_;
    QLineEdit* search_;
    QLabel* matchCount_;
    QTreeView* tree_;
    bool synchronizing_ = false;
};

}  // namespace trammel
