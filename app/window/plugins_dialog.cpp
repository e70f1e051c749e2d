#include "app/window/plugins_dialog.h"

#include <QCoreApplication>
#include <QDialog>
#include <QDialogButtonBox>
#include <QHeaderView>
#include <QLabel>
#include <QTableWidget>
#include <QVBoxLayout>
#include <thread>

#include "app/document/qt_values.h"
#include "app/document/requests.h"
#include "app/loading/plugin_check.h"
#include "app/window/theme.h"

namespace trammel {
namespace {

class PluginList final : public QDialog {
    Q_DECLARE_TR_FUNCTIONS(PluginList)

public:
    explicit PluginList(QWidget& window) : QDialog(&window) {
        setWindowTitle(tr("Plugins"));
        table_->setHorizontalHeaderLabels({tr("Plugin"), tr("Reads"), tr("Writes"), tr("State")});
        table_->setAccessibleName(windowTitle());
        table_->setTabKeyNavigation(false);
        table_->verticalHeader()->hide();
        table_->horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
        table_->horizontalHeader()->setSectionResizeMode(0, QHeaderView::ResizeToContents);
        table_->horizontalHeader()->setDefaultAlignment(Qt::AlignLeft);
        table_->verticalHeader()->setSectionResizeMode(QHeaderView::ResizeToContents);
        table_->setEditTriggers(QAbstractItemView::NoEditTriggers);
        table_->setSelectionBehavior(QAbstractItemView::SelectRows);
        table_->setShowGrid(false);
        QStringList folders;
        for (const std::filesystem::path& folder : pluginFolders()) folders.append(fromPath(folder));
        auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
        connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
        auto* column = new QVBoxLayout(this);
        column->addWidget(table_, 1);
        column->addWidget(plainLabel(tr("Plugins are looked for in:\n%1").arg(folders.join('\n'))));
        column->addWidget(buttons);
        resize(QSize(860, 540).boundedTo(window.size()));
        fill(installedPlugins(), tr("Loading…"));
        trial_ = std::jthread([this](const std::stop_token& stop) {
            QMetaObject::invokeMethod(
                this, [this, tried = triedPlugins(stop)] { fill(tried, tr("In use")); }, Qt::QueuedConnection);
        });
    }

private:
    void fill(const std::vector<Manifest>& plugins, const QString& usual) {
        table_->setRowCount(static_cast<int>(plugins.size()));
        for (int row = 0; const Manifest& plugin : plugins) {
            QStringList read;
            QStringList written;
            QStringList named;
            for (const FileFormat& format : plugin.formats) {
                if (format.isRead) (format.advice.empty() ? read : named).append(toQString(format.name));
                if (format.isWritten) written.append(toQString(format.name));
            }
            if (!named.empty()) read.append(tr("Only names %1").arg(named.join(", ")));
            const QString state = plugin.problem.empty() ? usual : tr("Not in use: %1.").arg(toQString(plugin.problem));
            for (int column = 0;
                 const QString& text : {toQString(plugin.name), read.join(", "), written.join(", "), state}) {
                auto* cell = new QTableWidgetItem(text);
                cell->setToolTip(plainToolTip(fromPath(plugin.file)));
                table_->setItem(row, column++, cell);
            }
            ++row;
        }
    }

    QTableWidget* table_ = new QTableWidget(0, 4);
    std::jthread trial_;
};

}  // namespace

void showPluginList(QWidget& window) {
    PluginList(window).exec();
}

}  // namespace trammel
