#include "app/window/banner.h"

#include <QHBoxLayout>
#include <QLabel>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QToolButton>

#include "app/window/theme.h"

namespace trammel {
namespace {

constexpr int kSentencesShown = 2;

}  // namespace

Banner::Banner(const char* kind) : text_(plainLabel({})), more_(new QPushButton) {
    setObjectName(kind);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Maximum);
    text_->setAlignment(Qt::AlignVCenter);
    text_->setTextInteractionFlags(Qt::TextSelectableByMouse);
    auto* symbol = new QToolButton;
    symbol->setIcon(themedIcon("warning"));
    symbol->setAttribute(Qt::WA_TransparentForMouseEvents);
    symbol->setFocusPolicy(Qt::NoFocus);
    auto* closer = new QToolButton;
    closer->setObjectName("dismiss");
    closer->setIcon(themedIcon("close"));
    closer->setToolTip(tr("Dismiss"));
    closer->setAccessibleName(closer->toolTip());
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(6, 4, 6, 4);
    layout->addWidget(symbol);
    layout->addWidget(text_, 1);
    layout->addWidget(more_);
    layout->addWidget(closer);
    connect(closer, &QToolButton::clicked, this, &Banner::dismiss);
    connect(more_, &QPushButton::clicked, this, [this] {
        auto* list = new QPlainTextEdit(sentences_.join("\n\n"), this);
        list->setWindowFlag(Qt::Dialog);
        list->setAttribute(Qt::WA_DeleteOnClose);
        list->setWindowTitle(tr("All Messages"));
        list->setReadOnly(true);
        list->resize(640, 400);
        list->show();
    });
    hide();
}

void Banner::add(const QString& sentence) {
    if (!sentences_.contains(sentence)) sentences_.append(sentence);
    text_->setText(sentences_.mid(0, kSentencesShown).join('\n'));
    more_->setText(tr("Show All %L1").arg(sentences_.size()));
    more_->setVisible(sentences_.size() > kSentencesShown);
    show();
}

void Banner::withdraw(const QString& sentence) {
    QStringList rest = sentences_;
    if (!rest.removeOne(sentence)) return;
    dismiss();
    for (const QString& other : rest) add(other);
}

void Banner::dismiss() {
    sentences_.clear();
    hide();
}

void Banner::offer(const QString& title, const std::function<void()>& remedy) {
    auto* button = new QPushButton(title);
    button->setObjectName("remedy");
    connect(button, &QPushButton::clicked, this, remedy);
    static_cast<QBoxLayout*>(layout())->insertWidget(layout()->indexOf(more_), button);
}

}  // namespace trammel
