// A row for each attribute: its value for the selection, an editor, and where the value comes from. The rarer
// ones show where they are set, or on request.
#pragma once

#include <QWidget>

#include "app/document/document.h"

class QLabel;
class QToolButton;

namespace trammel {

class AttributeEditor : public QWidget {
    Q_OBJECT

public:
    explicit AttributeEditor(Document& document);

    // Shows the last selected item's values.
    void refresh();

private:
    struct Row {
        Attribute attribute;
        QLabel* title;
        QWidget* editor;
        QLabel* origin;
        QToolButton* reset;
    };

    static QString titleOf(Attribute attribute);
    QWidget* makeEditor(const AttributeInfo& info);
    QWidget* makeNumberEditor(const AttributeInfo& info);
    QWidget* makeTextEditor(Attribute attribute);
    QStringList scalarsOfSelection() const;
    void showValue(const Row& row, const Value& value);
    void commit(Attribute attribute, const std::optional<Value>& value);

    Document& document_;
    std::vector<Row> rows_;
    QToolButton* more_;
};

}  // namespace trammel
