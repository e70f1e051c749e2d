// Says what is selected, and lets its attributes be edited. With nothing selected, it describes the model.
#pragma once

#include <QScrollArea>

#include "app/document/view.h"
#include "app/panels/facts.h"

class QLabel;
class QVBoxLayout;

namespace trammel {

class AttributeEditor;

class Inspector : public QScrollArea {
    Q_OBJECT

public:
    explicit Inspector(View& view);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void refresh();
    void showFacts(const std::vector<FactSection>& sections);
    void measure(uint32_t item);

    Document& document_;
    QVBoxLayout* layout_;
    QLabel* title_;
    QLabel* subtitle_;
    QWidget* facts_;
    QLabel* attributesHeading_;
    AttributeEditor* attributes_;
    std::pair<uint32_t, uint64_t> measured_{kNoIndex, 0};  // the item and placement revision that size_ is for
    std::optional<trammel::Box> size_;
};

}  // namespace trammel
