// The model tree as Qt's views want it. Rows are the snapshot's items, looked up only as they come into sight.
#pragma once

#include <QAbstractItemModel>
#include <QIcon>
#include <unordered_map>

#include "app/document/document.h"

namespace trammel {

class TreeModel : public QAbstractItemModel {
    Q_OBJECT

public:
    TreeModel(Document& document, QObject* parent);

    // Keeps the rows whose name or properties hold every word, with all above and below them. If there are
    // none, the file's own properties are searched, and stand for the top rows. Words that start with "/" are a
    // pathname, which may have wildcards.
    void setFilter(const QString& words);
    const std::vector<uint32_t>& found() const { return found_; }

    static uint32_t itemOf(const QModelIndex& index) {
        return index.isValid() ? static_cast<uint32_t>(index.internalId()) : 0;
    }

    // Invalid if the filter leaves the item out.
    QModelIndex indexOf(uint32_t item) const;

    QModelIndex index(int row, int column, const QModelIndex& parent) const override;
    QModelIndex parent(const QModelIndex& child) const override;
    int rowCount(const QModelIndex& parent) const override;
    int columnCount(const QModelIndex& /*parent*/) const override { return 1; }
    QVariant data(const QModelIndex& index, int role) const override;
    bool setData(const QModelIndex& index, const QVariant& value, int role) override;
    Qt::ItemFlags flags(const QModelIndex& index) const override;
    Qt::DropActions supportedDropActions() const override { return Qt::MoveAction; }
    bool dropMimeData(const QMimeData* dropped, Qt::DropAction action, int row, int column,
                      const QModelIndex& parent) override;

signals:
    void refused(const QString& sentence);

    // Rows that stay may look different now.
    void looksChanged();

private:
    void follow();
    void applyFilter();
    bool matches(SegmentId id) const;
    const std::vector<uint32_t>& rowsOf(uint32_t item) const;
    QIcon iconOf(uint32_t item) const;
    Qt::CheckState checkStateOf(uint32_t item) const;

    Document& document_;
    SnapshotPtr snapshot_;
    QStringList words_;
    std::string pattern_;
    std::vector<uint32_t> found_;
    std::vector<bool> kept_;  // by item; empty without a filter
    mutable std::unordered_map<uint32_t, std::vector<uint32_t>> rows_;
    mutable std::vector<glm::uvec2> leavesBefore_;  // hidden and visible ones, for each item and one more
};

}  // namespace trammel
