#pragma once

#include "gui/model/scene.h"

#include <QAbstractTableModel>

namespace decant {

/// The table of steps of the search on show. With the future hidden, it ends at the cursor.
class StepRows : public QAbstractTableModel {
public:
    enum Column { NumberColumn, TakenColumn, AddedColumn, FrontierColumn, SeenColumn, ColumnCount };

    using QAbstractTableModel::QAbstractTableModel;

    /// With no scene it is empty.
    void follow(const Scene* scene);
    /// The last row that the cursor has passed, which may be beyond the table.
    static int cursorRow(const Scene& scene);

    int rowCount(const QModelIndex& parent) const override { return parent.isValid() ? 0 : count_; }
    int columnCount(const QModelIndex& parent) const override { return parent.isValid() ? 0 : ColumnCount; }
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    QString textAt(int row, int column, int mostListed) const;

    std::shared_ptr<const Solution> solution_;
    std::shared_ptr<const FrontierOrder> order_;
    int count_ = 0;
};

} // namespace decant
