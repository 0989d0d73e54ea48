#include "gui/window/search/path_rows.h"

#include "gui/model/translate.h"

namespace decant {

QStringList PathRows::cellsOf(const Step& step, int jugCount) {
    QStringList cells{QString::number(step.number), say(moveName(step.move))};
    for (int jug = 0; jug < jugCount; ++jug)
        cells << QString::number(step.state[jug]);
    return cells;
}

void PathRows::setSteps(const std::vector<Step>& steps, int jugCount) {
    QList<QStringList> rows;
    for (const Step& step : steps)
        rows << cellsOf(step, jugCount);
    if (rows == rows_)
        return;
    if (rows.size() == rows_.size() && rows.first().size() == rows_.first().size()) {
        rows_ = rows;
        Q_EMIT dataChanged(index(0, 0), index(rowCount({}) - 1, columnCount({}) - 1));
        return;
    }
    beginResetModel();
    rows_ = rows;
    endResetModel();
}

int PathRows::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(rows_.size());
}

int PathRows::columnCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(rows_.value(0).size());
}

QVariant PathRows::data(const QModelIndex& index, int role) const {
    if (!index.isValid())
        return {};
    if (role == Qt::AccessibleDescriptionRole) // the keys move by rows, so each cell tells its whole row
        return rows_[index.row()].join(", ");
    return role == Qt::DisplayRole ? rows_[index.row()][index.column()] : QVariant();
}

QVariant PathRows::headerData(int section, Qt::Orientation orientation, int role) const {
    if (role != Qt::DisplayRole)
        return {};
    if (orientation == Qt::Vertical)
        return rows_.value(section).value(NumberColumn);
    if (section == NumberColumn)
        return "#";
    return section == MoveColumn ? say(Message::tr("Move")) : jugLetter(section - FirstJugColumn);
}

} // namespace decant
