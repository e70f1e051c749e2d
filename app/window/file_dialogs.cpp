#include "app/window/file_dialogs.h"

#include <QCheckBox>
#include <QFileDialog>
#include <QLabel>
#include <QLineEdit>
#include <QMessageBox>
#include <QSpinBox>

#include "app/document/qt_values.h"
#include "app/document/requests.h"
#include "app/document/settings.h"
#include "app/window/form_dialog.h"
#include "app/window/options_form.h"

namespace trammel {
namespace {

// Qt's own file dialog, since the system's takes no further fields.
class DialogWithFields : public QFileDialog {
public:
    DialogWithFields(QWidget& window, const QString& title, const QString& folder)
        : QFileDialog(&window, title, folder) {
        setOptions(DontUseNativeDialog | HideNameFilterDetails);
        auto* grid = qobject_cast<QGridLayout*>(layout());
        grid->addLayout(form, grid->rowCount(), 0, 1, -1);
        form->setFieldGrowthPolicy(QFormLayout::FieldsStayAtSizeHint);
        findChild<QLabel*>("lookInLabel")->setBuddy(findChild<QWidget*>("lookInCombo"));
        findChild<QLabel*>("fileTypeLabel")->setBuddy(findChild<QWidget*>("fileTypeCombo"));
        resize(QSize(820, 620).boundedTo(window.size()));
        connect(findChild<QLineEdit*>("fileNameEdit"), &QLineEdit::textChanged, this, [this] { followChoice(); });
        connect(this, &QFileDialog::filterSelected, this, [this] { followChoice(); });
    }

protected:
    virtual void followChoice() = 0;

    const std::vector<Manifest> plugins = installedPlugins();
    QFormLayout* form = new QFormLayout;
};

QString filterOf(const FileFormat& format, QStringList* all = nullptr) {
    QStringList patterns;
    for (const std::string& extension : format.extensions)
        patterns << "*." + toQString(extension) << "*." + toQString(extension).toUpper();
    if (all != nullptr) *all += patterns;
    return QString("%1 (%2)").arg(toQString(format.name), patterns.join(' '));
}

class OpenDialog final : public DialogWithFields {
    Q_DECLARE_TR_FUNCTIONS(OpenDialog)

public:
    OpenDialog(QWidget& window, const QString& title, bool withOptions)
        : DialogWithFields(window, title, QFileInfo(settings::recentFiles().value(0)).path()),
          withOptions_(withOptions) {
        setFileMode(ExistingFiles);
        // Native files are listed too, so that opening one tells what to ask for.
        QStringList all{"*.trammel"};
        QStringList filters{tr("Review (%1)").arg(all[0])};
        for (const Manifest& plugin : plugins) {
            for (const FileFormat& format : plugin.formats) {
                const QString filter = filterOf(format, format.isRead ? &all : nullptr);
                if (format.isRead && !format.extensions.empty() && FormatChoice{&plugin, &format}.canBeRead())
                    filters.append(filter);
            }
        }
        filters.sort(Qt::CaseInsensitive);
        setNameFilters(QStringList{tr("All models (%1)").arg(all.join(' '))} + filters +
                       QStringList{tr("All files (*)")});
        together_->setObjectName("together");
        form->addRow(together_);
        form->addRow(tr("&Unit of the file:"), unit_);
        options_.emplace(*form, plugins, false);
        followChoice();
    }

    QVariantMap choices() const {
        return {{"files", selectedFiles()},
                {"together", together_->isChecked()},
                {"unit", unit_->currentData()},
                {"options", options_->values()}};
    }

private:
    void followChoice() override {
        if (!options_) return;
        std::vector<FormatChoice> formats;
        for (const QString& file : withOptions_ ? selectedFiles() : QStringList())
            formats.push_back(chooseFormat(plugins, toPath(file), ""));
        form->setRowVisible(together_, withOptions_);
        form->setRowVisible(unit_, withOptions_);
        together_->setEnabled(formats.size() > 1);
        unit_->setEnabled(std::ranges::any_of(formats, [](const FormatChoice& c) {
            return c.canBeRead() && (c.format->isUnitless || c.format->isArchive || c.plugin->library.empty());
        }));
        options_->showFor(formats);
    }

    bool withOptions_;
    QCheckBox* together_ = new QCheckBox(tr("Open them in one &scene"));
    QComboBox* unit_ = makeUnitBox(toQString(settings::kImportUnit.get()), tr("As is usual for the format"));
    std::optional<OptionsForm> options_;
};

class ExportDialog final : public DialogWithFields {
    Q_DECLARE_TR_FUNCTIONS(ExportDialog)

public:
    ExportDialog(QWidget& window, const QString& title, const QString& suggestion, const Document& document)
        : DialogWithFields(window, title, QFileInfo(suggestion).path()), document_(document) {
        setAcceptMode(AcceptSave);
        setOption(DontConfirmOverwrite);
        setOption(HideNameFilterDetails, false);
        for (const Manifest& plugin : plugins) {
            for (const FileFormat& format : plugin.formats) {
                if (format.isWritten && plugin.problem.empty())
                    extensions_[QString("%1 (*.%2)").arg(toQString(format.name), toQString(format.extensions[0]))] =
                        toQString(format.extensions[0]);
            }
        }
        setNameFilters(extensions_.keys());
        selectNameFilter(extensions_.key(QSettings().value(settings::kExportFormat, "stl").toString()));
        selectFile(QFileInfo(suggestion).fileName() + "." + extensions_[selectedNameFilter()]);
        addFields();
        followChoice();
    }

    QVariantMap choices() const {
        const bool isMeshed = quality_->isEnabled();
        return {{"file", file()},
                {"scope", scope_->currentData()},
                {"unit", unit_->currentData()},
                {"text", text_->isChecked()},
                {"per_part", perPart_->isChecked()},
                {"quality", isMeshed ? quality_->currentData() : ""},
                {"tolerance", gap_->isEnabled() ? gap_->value() : 0.0},
                {"options", options_->values()},
                {"replace_source", mayReplaceSource_}};
    }

    // Asks before anything is replaced.
    bool confirm() {
        const QFileInfo target(file());
        QStringList taken;
        for (const QString& name : target.dir().entryList(QDir::Files)) {
            const bool isOfPart =
                name.startsWith(target.completeBaseName() + "-") && name.endsWith("." + target.suffix());
            if (perPart_->isChecked() ? isOfPart : name == target.fileName()) taken.append(name);
        }
        if (taken.empty()) return true;
        const bool isSource = !perPart_->isChecked() && target == QFileInfo(document_.filePath());
        QMessageBox box(
            QMessageBox::NoIcon, windowTitle(),
            isSource ? tr("%1 is the file that this model was opened from. Replace it?").arg(taken[0])
            : taken.size() == 1
                ? tr("%1 is there already. Replace it?").arg(taken[0])
                : tr("%1 and others like it are there already. Replace those of the same name?").arg(taken[0]),
            QMessageBox::Yes | QMessageBox::No, parentWidget());
        box.setTextFormat(Qt::PlainText);
        box.setDefaultButton(QMessageBox::No);
        mayReplaceSource_ = isSource;
        return box.exec() == QMessageBox::Yes;
    }

private:
    // A typed extension decides, whatever the filter says.
    QString file() const {
        const QString typed = selectedFiles().value(0);
        return chooseWriter(plugins, toPath(typed)).plugin != nullptr ? typed
                                                                      : typed + "." + extensions_[selectedNameFilter()];
    }

    void addFields() {
        scope_->setObjectName("scope");
        scope_->addItem(tr("What is visible"), "visible");
        scope_->addItem(tr("Everything"), "everything");
        if (!document_.selection().empty()) scope_->addItem(tr("The selection"), "selection");
        for (const auto& [title, name] :
             {std::pair(tr("As shown"), ""), {tr("Coarse"), "coarse"}, {tr("Normal"), "normal"}, {tr("Fine"), "fine"}})
            quality_->addItem(title, name);
        gap_->setDecimals(3);
        gap_->setSingleStep(0.01);
        gap_->setSuffix(tr(" mm"));
        gap_->setSpecialValueText(tr("By the part's size"));
        const auto addLine = [&](const QString& label, QWidget* first, const QString& secondLabel, QWidget* second) {
            auto* line = new QHBoxLayout;
            auto* between = new QLabel(secondLabel);
            between->setBuddy(second);
            first->setMinimumWidth(170);
            for (QWidget* widget : std::array<QWidget*, 3>{first, between, second}) line->addWidget(widget);
            auto* front = new QLabel(label);
            front->setBuddy(first);
            form->addRow(front, line);
        };
        addLine(tr("E&xport:"), scope_, {}, perPart_);
        addLine(tr("&Unit:"), unit_, {}, text_);
        addLine(tr("&Mesh:"), quality_, tr("&Greatest gap:"), gap_);
        options_.emplace(*form, plugins, true);
    }

    void followChoice() override {
        if (!options_) return;
        const FormatChoice choice = chooseWriter(plugins, toPath(file()));
        if (choice.plugin == nullptr) return;
        text_->setEnabled(choice.format->hasTextForm);
        quality_->setEnabled(!choice.format->isExact && hasExactShapes(*document_.snapshot()));
        gap_->setEnabled(quality_->isEnabled());
        options_->showFor({choice});
    }

    const Document& document_;
    QMap<QString, QString> extensions_;  // by filter
    QComboBox* scope_ = new QComboBox;
    QComboBox* unit_ = makeUnitBox("mm");
    QComboBox* quality_ = new QComboBox;
    QDoubleSpinBox* gap_ = new QDoubleSpinBox;
    QCheckBox* text_ = new QCheckBox(tr("As t&ext, not binary"));
    QCheckBox* perPart_ = new QCheckBox(tr("One file for each &part"));
    std::optional<OptionsForm> options_;
    bool mayReplaceSource_ = false;
};

}  // namespace

QVariant askModels(QWidget& window, const QString& title, bool withOptions) {
    OpenDialog dialog(window, title, withOptions);
    if (dialog.exec() != QDialog::Accepted) return {};
    return withOptions ? QVariant(dialog.choices()) : dialog.selectedFiles();
}

QVariant askExport(QWidget& window, const QString& title, const QString& suggestion, const Document& document) {
    ExportDialog dialog(window, title, suggestion, document);
    while (dialog.exec() == QDialog::Accepted) {
        if (!dialog.confirm()) continue;
        QSettings().setValue(settings::kExportFormat,
                             QFileInfo(dialog.choices()["file"].toString()).suffix().toLower());
        return dialog.choices();
    }
    return {};
}

// Another extension is not taken as it is typed: a review must never land on top of its model.
QVariant askSavePath(QWidget& window, const QString& title, const QString& suggestion, QStringList others) {
    QString extension = QFileInfo(suggestion).suffix();
    if (!others.contains(extension)) others.prepend(extension);
    QFileDialog dialog(&window, title, suggestion, "*." + others.join(";;*."));
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.selectNameFilter("*." + extension);
    dialog.setDefaultSuffix(extension);
    QObject::connect(&dialog, &QFileDialog::filterSelected,
                     [&](const QString& filter) { dialog.setDefaultSuffix(extension = filter.mid(2)); });
    while (dialog.exec() == QDialog::Accepted) {
        QString file = dialog.selectedFiles().value(0);
        if (others.contains(QFileInfo(file).suffix(), Qt::CaseInsensitive)) return file;
        if (!QFileInfo::exists(file + "." + extension)) return file + "." + extension;
        dialog.selectFile(file + "." + extension);
    }
    return {};
}

QVariant askUnit(QWidget& window, const QString& title, const QString& present) {
    QDialog dialog(&window);
    dialog.setWindowTitle(title);
    QComboBox* unit = makeUnitBox(present, QDialog::tr("As is usual for the format"));
    auto* form = new QFormLayout(&dialog);
    form->addRow(new QLabel(QDialog::tr("This bears on formats that state no unit, such as STL, OBJ and PLY.")));
    form->addRow(QDialog::tr("&Unit of the file:"), unit);
    return runForm(dialog, *form) ? unit->currentData() : QVariant();
}

}  // namespace trammel
