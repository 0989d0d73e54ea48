#pragma once

#include "gui/model/playback.h"

#include <QAbstractTableModel>

namespace decant {

/// The table of steps of the search on show. With the future hidden, it ends at the cursor.
class StepRows : public QAbstractTableModel {
public:
    enum Column { NumberColumn, TakenColumn, AddedColumn, FrontierColumn, SeenColumn, ColumnCount };

    StepRows(const Playback& playback, QObject* parent) : QAbstractTableModel(parent), playback_(playback) {}

    /// Takes up the present scene.
    void follow();
    /// The last row that the cursor has passed, which may be beyond the table.
    int cursorRow() const;

    int rowCount(const QModelIndex& parent) const override { return parent.isValid() ? 0 : count_; }
    int columnCount(const QModelIndex& parent) const override { return parent.isValid() ? 0 : ColumnCount; }
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    QString textAt(int row, int column, int mostListed) const;

    const Playback& playback_;
    std::shared_ptr<const Solution> solution_;
    std::shared_ptr<const FrontierOrder> order_;
    int count_ = 0;
};

} // namespace decant
