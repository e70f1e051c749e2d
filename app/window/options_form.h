// A field for each option that the plugins declare, filled in from the settings.
#pragma once

#include <QComboBox>
#include <QFormLayout>

#include "core/plugin/manifest.h"

namespace trammel {

// The names of kLengthUnits under their titles. `automatic` is the title of a first entry without a name.
QComboBox* makeUnitBox(const QString& chosen, const QString& automatic = {});

class OptionsForm {
public:
    // It adds its rows to the layout.
    OptionsForm(QFormLayout& layout, const std::vector<Manifest>& plugins, bool forWriting);

    // Only the options that bear on these formats.
    void showFor(const std::vector<FormatChoice>& choices);

    // By their keys.
    QVariantMap values() const;

private:
    struct Row {
        QString key;
        std::string plugin;
        std::vector<std::string> formats;
        QWidget* field;
        std::function<QString()> value;
    };

    QFormLayout& layout_;
    std::vector<Row> rows_;
};

// The dialog for all of them, which writes the settings.
void editImportOptions(QWidget& window);

}  // namespace trammel
