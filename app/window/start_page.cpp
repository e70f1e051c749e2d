#include "app/window/start_page.h"

#include <QAction>
#include <QBoxLayout>
#include <QDir>
#include <QGridLayout>
#include <QLabel>
#include <QPushButton>
#include <utility>

#include "app/document/qt_values.h"
#include "app/document/settings.h"
#include "app/loading/worker_request.h"
#include "app/window/theme.h"

namespace trammel {
namespace {

constexpr int kColumnWidth = 520;

QLabel* centered(const QString& text, const char* styleProperty) {
    QLabel* label = plainLabel(text, styleProperty);
    label->setAlignment(Qt::AlignHCenter);
    return label;
}

// Those that can be opened, in the order of their use for CAD.
QString formatNames() {
    std::vector<FileFormat> formats;
    for (const Manifest& plugin : installedPlugins()) {
        if (plugin.problem.empty()) formats.append_range(plugin.formats);
    }
    std::ranges::stable_sort(formats, std::greater(), &FileFormat::rank);
    QStringList names;
    for (const FileFormat& format : formats) {
        if (format.isRead && format.advice.empty() && !format.isArchive && !format.extensions.empty())
            names.append(toQString(format.name));
    }
    return names.join("  ·  ");
}

}  // namespace

StartPage::StartPage(QAction* open, QAction* sample) : column_(new QVBoxLayout), recent_(new QWidget) {
    auto* logo = new QLabel;
    logo->setPixmap(themedIcon("trammel").pixmap(QSize(84, 84), devicePixelRatio()));
    auto* buttons = new QHBoxLayout;
    buttons->addStretch();
    for (const auto& [action, title] :
         {std::pair(open, tr("Open a Model…")), std::pair(sample, tr("Try the Sample"))}) {
        auto* button = new QPushButton(title);
        button->setObjectName(action == open ? "primary" : "sample");
        connect(button, &QPushButton::clicked, action, &QAction::trigger);
        buttons->addWidget(button);
    }
    buttons->addStretch();
    auto* dropZone = new QFrame;
    dropZone->setObjectName("dropZone");
    auto* zone = new QVBoxLayout(dropZone);
    zone->setContentsMargins(24, 30, 24, 26);
    zone->setSpacing(16);
    zone->addWidget(centered(tr("Drop a model here"), "title"));
    zone->addLayout(buttons);
    zone->addWidget(centered(formatNames(), "quiet"));

    column_->addWidget(logo, 0, Qt::AlignHCenter);
    column_->addWidget(centered(tr("Trammel"), "brand"));
    column_->addWidget(centered(tr("Open a CAD model at once, and look inside it."), "quiet"));
    column_->addSpacing(20);
    column_->addWidget(dropZone);
    column_->addWidget(recent_);
    auto* content = new QWidget;
    content->setLayout(column_);
    content->setFixedWidth(kColumnWidth);
    auto* page = new QGridLayout(this);
    page->addWidget(content, 1, 1);
    page->setRowStretch(0, 2);
    page->setRowStretch(2, 3);
    page->setColumnStretch(0, 1);
    page->setColumnStretch(2, 1);
}

void StartPage::showEvent(QShowEvent* /*event*/) {
    constexpr int kMostRecentShown = 5;
    auto* recent = new QWidget;
    auto* list = new QVBoxLayout(recent);
    list->setContentsMargins(0, 0, 0, 0);
    list->setSpacing(0);
    const QStringList files = settings::recentFiles().mid(0, kMostRecentShown);
    if (!files.empty()) list->addWidget(plainLabel(tr("Recent"), "heading"));
    for (const QString& file : files) {
        const QFileInfo info(file);
        const QString text =
            fontMetrics().elidedText(tr(" %1   —   %2").arg(info.fileName(), QDir::toNativeSeparators(info.path())),
                                     Qt::ElideRight, kColumnWidth - 80);
        auto* button = new QPushButton(themedIcon("part"), QString(text).replace("&", "&&"));
        button->setObjectName("recent");
        button->setToolTip(plainToolTip(file));
        connect(button, &QPushButton::clicked, this, [this, file] { emit fileChosen(file); });
        list->addWidget(button);
    }
    delete column_->replaceWidget(recent_, recent);
    std::exchange(recent_, recent)->deleteLater();
}

}  // namespace trammel
