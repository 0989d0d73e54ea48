#include "gui/window/search/step_rows.h"

#include "gui/model/translate.h"
#include "gui/words/search_words.h"
#include "solver/questions/step_table.h"

namespace decant {

int StepRows::cursorRow(const Scene& scene) {
    return scene.hasReturned() ? scene.moment.cursor.taken : scene.moment.cursor.completed();
}

void StepRows::follow(const Scene* scene) {
    int count = scene != nullptr ? stepRowCount(*scene->solution) : 0;
    if (scene != nullptr && !scene->shows().future)
        count = std::min(count, cursorRow(*scene) + 1);
    if (count == count_ && (scene == nullptr || scene->solution == solution_))
        return;
    beginResetModel();
    count_ = count;
    solution_ = scene != nullptr ? scene->solution : nullptr;
    order_ = scene != nullptr ? scene->order : nullptr;
    endResetModel();
}

QString StepRows::textAt(int row, int column, int mostListed) const {
    const Trace& trace = *solution_->trace;
    const StepRow step = stepRow(*solution_, row, order_.get(), column == FrontierColumn ? mostListed : 0);
    const auto listOf = [&](const std::vector<StateId>& ids, StateId count, bool hasPrices) {
        QStringList names;
        for (const StateId id : ids)
            names << (hasPrices ? labelOfWay(trace, trace.wayTo(id, step.ways))
                                      .replace(" · ", "·")
                                      .replace(" + ", "+")
                                : stateName(trace.state(id), trace.puzzle()));
        return names.join("  ") + (count > names.size() ? "  +" + numberText(count - names.size()) : "");
    };
    switch (column) {
    case NumberColumn: return numberText(row);
    case TakenColumn: return step.taken ? listOf({*step.taken}, 1, false) : QString();
    case AddedColumn: return listOf(step.added, 0, false);
    case FrontierColumn: return listOf(step.frontier, step.frontierSize, weighsWater(trace.strategy()));
    default: return numberText(step.seen);
    }
}

QVariant StepRows::data(const QModelIndex& index, int role) const {
    if (!index.isValid())
        return {};
    if (role == Qt::ToolTipRole) { // a narrow panel leaves out columns and cuts lists short
        QStringList lines;
        for (const int column : {AddedColumn, FrontierColumn, SeenColumn})
            lines << headerData(column, Qt::Horizontal, Qt::DisplayRole).toString() + ": " +
                         textAt(index.row(), column, 12);
        return lines.join(u'\n');
    }
    return role == Qt::DisplayRole ? textAt(index.row(), index.column(), 8) : QVariant();
}

QVariant StepRows::headerData(int section, Qt::Orientation orientation, int role) const {
    if (role != Qt::DisplayRole || orientation != Qt::Horizontal || !solution_)
        return {};
    return QStringList{"#", Tr::tr("Taken"), Tr::tr("Added"),
                       Tr::tr("%1 afterwards").arg(frontierHeading(solution_->strategy)), Tr::tr("Seen")}
        .value(section);
}

} // namespace decant
