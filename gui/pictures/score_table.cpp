#include "gui/pictures/score_table.h"

#include "gui/model/translate.h"
#include "gui/words/versus_words.h"
#include "solver/questions/strategies.h"

namespace decant {

void paintScoreTable(const Canvas& canvas, const Scene& scene, const QRectF& area) {
    constexpr double padding = 14;
    constexpr double rowHeight = 22;
    const Theme& theme = canvas.theme();
    const std::vector<ScoreColumn> columns = scoresOf(scene);
    const auto count = static_cast<double>(columns.size() + 1);
    const double pitch = std::min(120.0, (area.width() - 2 * padding) / count);
    QRectF card(0, 0, count * pitch + 2 * padding, area.height());
    card.moveCenter(area.center());
    canvas.rounded(card, 8, theme.card, theme.border);

    QRectF heading(card.left() + padding, card.center().y() - 1.5 * rowHeight, pitch, rowHeight);
    const auto cellOf = [&](int row) { return heading.translated(0, (row + 1) * rowHeight); };
    for (int row = 0; row < 2; ++row)
        canvas.text(cellOf(row), say(titleOf(scene.sides()[row]->trace().strategy())), {},
                    Qt::AlignLeft | Qt::AlignVCenter);
    for (const ScoreColumn& column : columns) {
        heading.translate(pitch, 0);
        canvas.text(heading, column.heading, {.size = 12, .colour = theme.muted},
                    Qt::AlignRight | Qt::AlignVCenter);
        for (int row = 0; row < 2; ++row) {
            const bool wins = column.lesser == row;
            canvas.text(cellOf(row), column.cells[row],
                        {.colour = wins ? theme.accent : theme.text, .bold = wins},
                        Qt::AlignRight | Qt::AlignVCenter);
        }
    }
}

} // namespace decant
