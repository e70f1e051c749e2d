#include "app/panels/inspector.h"

#include <QCoreApplication>
#include <QGridLayout>
#include <QLabel>
#include <QPointer>
#include <QRegularExpression>
#include <QThreadPool>
#include <utility>

#include "app/document/qt_values.h"
#include "app/panels/attribute_editor.h"
#include "app/window/theme.h"
#include "core/query/census.h"

namespace trammel {
namespace {

// A label wraps at spaces, slashes and hyphens only.
QString withLongWordsBroken(QString text) {
    static const QRegularExpression kStart(R"((?=[^\s/-]{24})([^\s/-]{8,19}_))");
    return text.replace(kStart, "\\1\n");
}

}  // namespace

Inspector::Inspector(View& view)
    : document_(view.document()),
      layout_(new QVBoxLayout),
      title_(plainLabel({}, "title")),
      subtitle_(plainLabel({}, "quiet")),
      facts_(new QWidget),
      attributesHeading_(plainLabel(tr("Attributes"), "heading")),
      attributes_(new AttributeEditor(document_)) {
    setAccessibleName(tr("Inspector"));
    setWidgetResizable(true);
    setFrameShape(QFrame::NoFrame);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    layout_->setContentsMargins(14, 12, 12, 12);
    layout_->setSpacing(2);
    for (QWidget* widget : std::array<QWidget*, 5>{title_, subtitle_, facts_, attributesHeading_, attributes_})
        layout_->addWidget(widget);
    layout_->addStretch();
    auto* content = new QWidget;
    content->setLayout(layout_);
    setWidget(content);
    for (const auto signal : {&Document::selectionChanged, &Document::sceneChanged, &Document::loadFinished})
        connect(&document_, signal, this, &Inspector::refresh);
    connect(&view, &View::optionsChanged, this, &Inspector::refresh);
}

void Inspector::showEvent(QShowEvent* /*event*/) {
    refresh();
}

void Inspector::refresh() {
    if (!isVisible()) return;
    const Selection& selection = document_.selection();
    const uint32_t index = selection.empty() ? 0 : document_.selectedItems().back();
    const Item& item = (*document_.snapshot())[index];
    title_->setText(index == 0 ? document_.title() : toQString(document_.scene().displayName(item.segment)));
    subtitle_->setText(selection.empty() ? tr("Select something to inspect it.")
                                         : tr("The last of %L1 selected. Edits apply to all.").arg(selection.size()));
    subtitle_->setVisible(selection.size() != 1);

    std::vector<FactSection> sections;
    if (!selection.empty()) sections.push_back(elementFacts(document_, item, selection.back().element));
    if (FactSection pmi = annotationFacts(document_, {index, selection.empty() ? Element() : selection.back().element});
        !pmi.facts.empty())
        sections.push_back(std::move(pmi));
    // Counts and sizes would be wrong while parts are still arriving.
    if (!document_.isLoading()) {
        measure(index);
        sections.push_back(occurrenceFacts(document_, index));
        if (!size_ || !size_->empty())
            sections.back().facts.push_back({tr("Size"), size_ ? describeSize(*size_) : "…"});
    }
    const auto addProperties = [&](uint32_t owner) {
        if (FactSection section = propertyFacts(document_, owner); !section.facts.empty())
            sections.push_back(std::move(section));
    };
    addProperties(index);
    if (item.depth == 1 && selection.back().element.kind == ElementKind::Whole) addProperties(0);
    showFacts(sections);
    attributes_->refresh();
    attributes_->setVisible(!selection.empty());
    attributesHeading_->setVisible(!selection.empty());
}

void Inspector::measure(uint32_t item) {
    const SnapshotPtr snapshot = document_.snapshot();
    const std::pair job(item, snapshot->placementRevision());
    if (std::exchange(measured_, job) == job) return;
    size_.reset();
    QThreadPool::globalInstance()->start([self = QPointer(this), snapshot, job] {
        const trammel::Box bounds = measureExtent(*snapshot, job.first).bounds;
        QMetaObject::invokeMethod(QCoreApplication::instance(), [self, bounds, job] {
            if (self.isNull() || self->measured_ != job) return;
            self->size_ = bounds;
            self->refresh();
        });
    });
}

void Inspector::showFacts(const std::vector<FactSection>& sections) {
    auto* facts = new QWidget;
    auto* grid = new QGridLayout(facts);
    grid->setContentsMargins(0, 0, 0, 0);
    grid->setHorizontalSpacing(12);
    grid->setVerticalSpacing(5);
    grid->setColumnStretch(0, 1);
    grid->setColumnStretch(1, 2);
    int row = 0;
    for (const FactSection& section : sections) {
        if (section.title.isEmpty()) continue;
        grid->addWidget(plainLabel(section.title, "heading"), row++, 0, 1, 2);
        for (const Fact& fact : section.facts) {
            QLabel* value = plainLabel(withLongWordsBroken(fact.value));
            value->setAccessibleName(fact.label);
            value->setToolTip(plainToolTip(fact.value));
            value->setTextInteractionFlags(Qt::TextSelectableByMouse);
            grid->addWidget(plainLabel(fact.label, "quiet"), row, 0);
            grid->addWidget(value, row++, 1);
        }
    }
    delete layout_->replaceWidget(facts_, facts);
    delete std::exchange(facts_, facts);
    facts->show();
}

}  // namespace trammel
