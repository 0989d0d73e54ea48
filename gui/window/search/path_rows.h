#pragma once

#include "solver/search/path.h"

#include <QAbstractTableModel>

namespace decant {

/// The rows of a path that are in sight. Qt's item views keep something for every row, which at twenty
/// million rows costs more memory than the path itself and a visible pause.
class PathRows : public QAbstractTableModel {
public:
    enum Column { NumberColumn, MoveColumn, FirstJugColumn };

    using QAbstractTableModel::QAbstractTableModel;

    /// A step's text in each column.
    static QStringList cellsOf(const Step& step, int jugCount);

    void setSteps(const std::vector<Step>& steps, int jugCount);

    int rowCount(const QModelIndex& parent) const override;
    int columnCount(const QModelIndex& parent) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    QList<QStringList> rows_;
};

} // namespace decant
