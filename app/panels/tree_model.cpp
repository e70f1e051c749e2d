#include "app/panels/tree_model.h"

#include <QGuiApplication>
#include <QPalette>

#include "app/document/occurrence_edits.h"
#include "app/document/qt_values.h"
#include "app/window/theme.h"
#include "core/scene/pathname.h"

namespace trammel {

TreeModel::TreeModel(Document& document, QObject* parent)
    : QAbstractItemModel(parent), document_(document), snapshot_(document.snapshot()) {
    connect(&document, &Document::sceneChanged, this, &TreeModel::follow);
}

void TreeModel::follow() {
    const bool restructured = document_.snapshot()->structureRevision() != snapshot_->structureRevision();
    if (restructured) beginResetModel();
    snapshot_ = document_.snapshot();
    leavesBefore_.clear();
    if (restructured) {
        applyFilter();
        endResetModel();
    }
    emit looksChanged();
}

void TreeModel::setFilter(const QString& words) {
    beginResetModel();
    words_ = words.simplified().split(' ', Qt::SkipEmptyParts);
    pattern_ = words.trimmed().startsWith('/') ? words.trimmed().toStdString() : "";
    applyFilter();
    endResetModel();
}

bool TreeModel::matches(SegmentId id) const {
    const Scene& scene = document_.scene();
    std::string text = id == Scene::kModel ? "" : scene[id].name + '\n' + scene.content(id).name;
    for (const Segment* segment : {&scene[id], &scene.content(id)}) {
        for (const Property& property : segment->properties) text += '\n' + property.value;
    }
    const QString all = toQString(text);
    return std::ranges::all_of(words_, [&](const QString& word) { return all.contains(word, Qt::CaseInsensitive); });
}

void TreeModel::applyFilter() {
    rows_.clear();
    kept_.assign(words_.empty() ? 0 : snapshot_->size(), false);
    found_.clear();
    std::vector<std::optional<bool>> verdicts(kept_.empty() ? 0 : document_.scene().idLimit());
    const std::set<Path> named(std::from_range, findPaths(document_.scene(), pattern_));
    uint32_t keepUpTo = 0;
    for (uint32_t i = 1; i < kept_.size(); ++i) {
        const Item& item = (*snapshot_)[i];
        std::optional<bool>& verdict = verdicts[static_cast<size_t>(item.segment)];
        if (!pattern_.empty()) verdict = named.contains(fromRoot(snapshot_->pathOf(i)));
        if (!verdict) verdict = matches(item.segment);
        if (*verdict) {
            found_.push_back(i);
            keepUpTo = std::max(keepUpTo, item.end);
            for (uint32_t above = item.parent; above != kNoIndex && !kept_[above]; above = (*snapshot_)[above].parent)
                kept_[above] = true;
        }
        kept_[i] = i < keepUpTo;
    }
    if (found_.empty() && !words_.empty() && matches(Scene::kModel)) {
        found_ = snapshot_->childrenOf(0);
        kept_.clear();
    }
}

const std::vector<uint32_t>& TreeModel::rowsOf(uint32_t item) const {
    const auto [entry, isNew] = rows_.try_emplace(item);
    if (isNew) {
        entry->second = snapshot_->childrenOf(item);
        if (!kept_.empty()) std::erase_if(entry->second, [this](uint32_t child) { return !kept_[child]; });
    }
    return entry->second;
}

QModelIndex TreeModel::indexOf(uint32_t item) const {
    if (item == 0 || item >= snapshot_->size() || (!kept_.empty() && !kept_[item])) return {};
    const std::vector<uint32_t>& siblings = rowsOf((*snapshot_)[item].parent);
    return createIndex(static_cast<int>(std::ranges::lower_bound(siblings, item) - siblings.begin()), 0, item);
}

QModelIndex TreeModel::index(int row, int column, const QModelIndex& parent) const {
    return hasIndex(row, column, parent) ? createIndex(row, column, rowsOf(itemOf(parent))[row]) : QModelIndex();
}

QModelIndex TreeModel::parent(const QModelIndex& child) const {
    return indexOf((*snapshot_)[itemOf(child)].parent);
}

int TreeModel::rowCount(const QModelIndex& parent) const {
    const uint32_t item = itemOf(parent);
    return (*snapshot_)[item].end == item + 1 ? 0 : static_cast<int>(rowsOf(item).size());
}

Qt::CheckState TreeModel::checkStateOf(uint32_t item) const {
    if (leavesBefore_.empty()) {
        leavesBefore_.emplace_back(0);
        for (uint32_t i = 0; i < snapshot_->size(); ++i) {
            const Item& each = (*snapshot_)[i];
            leavesBefore_.push_back(leavesBefore_.back());
            if (each.geometry || each.end == i + 1) ++leavesBefore_.back()[each.look->flag(Attribute::Visible) ? 1 : 0];
        }
    }
    const glm::uvec2 below = leavesBefore_[(*snapshot_)[item].end] - leavesBefore_[item];
    return below[0] == 0 ? Qt::Checked : below[1] == 0 ? Qt::Unchecked : Qt::PartiallyChecked;
}

// A part or body takes the colour of its first face.
QIcon TreeModel::iconOf(uint32_t item) const {
    const Role role = (*snapshot_)[item].role;
    if (role == Role::Assembly) return themedIcon("assembly");
    const uint32_t end = (*snapshot_)[item].end;
    while (item + 1 < end && !(*snapshot_)[item].geometry) ++item;
    const Item& body = (*snapshot_)[item];
    Color color = body.look->color(Attribute::Color);
    if (body.geometry && !body.geometry->shell.faces.empty() && !body.look->beatsFaces(Attribute::Color)) {
        if (const Color own = body.geometry->shell.faces.front().color; own.isSet()) color = own;
    }
    return themedIcon(role == Role::Part ? "part" : "body", toQColor(color));
}

QVariant TreeModel::data(const QModelIndex& index, int role) const {
    const Item& item = (*snapshot_)[itemOf(index)];
    const auto name = [&] { return toQString(document_.scene().displayName(item.segment)); };
    switch (role) {
        case Qt::DisplayRole:
            return name().isEmpty() ? tr("(no name)") : name();
        case Qt::ToolTipRole:
            return plainToolTip(name());
        case Qt::DecorationRole:
            return iconOf(itemOf(index));
        case Qt::CheckStateRole:
            return checkStateOf(itemOf(index));
        case Qt::ForegroundRole:
            if (checkStateOf(itemOf(index)) != Qt::Unchecked && !item.look->flag(Attribute::Ghosted)) return {};
            return QGuiApplication::palette().color(QPalette::PlaceholderText);
        default:
            return {};
    }
}

bool TreeModel::setData(const QModelIndex& index, const QVariant& value, int role) {
    if (role != Qt::CheckStateRole) return false;
    const bool visible = value.toInt() != Qt::Unchecked;
    setVisible(document_, visible ? tr("Show") : tr("Hide"), std::array{snapshot_->pathOf(itemOf(index))}, visible);
    return true;
}

Qt::ItemFlags TreeModel::flags(const QModelIndex& index) const {
    return QAbstractItemModel::flags(index) |
           (index.isValid() ? Qt::ItemIsUserCheckable | Qt::ItemIsDragEnabled : Qt::NoItemFlags) |
           ((*snapshot_)[itemOf(index)].role == Role::Assembly && !document_.isLoading() ? Qt::ItemIsDropEnabled
                                                                                         : Qt::NoItemFlags);
}

// What is dragged is the selection. It moves once the drag is over, since that resets this model.
bool TreeModel::dropMimeData(const QMimeData* /*dropped*/, Qt::DropAction /*action*/, int row, int /*column*/,
                             const QModelIndex& parent) {
    const auto move = [this, paths = selectedPaths(document_), into = snapshot_->pathOf(itemOf(parent)),
                       position = row < 0 || !kept_.empty() ? InsertSegment::kAtEnd : static_cast<size_t>(row)] {
        if (const Result<> moved = moveInTree(document_, paths, into, position); !moved)
            emit refused(tr("The tree stays as it is: %1.").arg(toQString(moved.error().message)));
    };
    QMetaObject::invokeMethod(this, move, Qt::QueuedConnection);
    return false;
}

}  // namespace trammel
