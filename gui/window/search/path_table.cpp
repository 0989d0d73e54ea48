#include "gui/window/search/path_table.h"

#include "gui/model/translate.h"
#include "solver/puzzle/box.h"

#include <QEvent>

#include <numeric>

namespace decant {
namespace {

constexpr int rowHeight = 26;

QStringList cellsOf(const Step& step, int jugCount) {
    QStringList cells{QString::number(step.number), say(moveName(step.move))};
    for (int jug = 0; jug < jugCount; ++jug)
        cells << QString::number(step.state[jug]);
    return cells;
}

} // namespace

PathTable::PathTable(Playback& playback) : RowView(rowHeight), playback_(playback) {
    setObjectName("path");
    setAccessibleName(Tr::tr("Path"));
    setViewportMargins(0, rowHeight, 0, 0);
    setMinimumHeight(3 * rowHeight);
    connect(&playback, &Playback::changed, this, &PathTable::follow);
}

int PathTable::rowCount() const {
    const Scene* scene = playback_.scene();
    if (scene != nullptr && scene->game() != nullptr)
        return static_cast<int>(scene->game()->trail.size());
    return scene != nullptr && scene->path ? scene->path->moveCount() + 1 : 0;
}

int PathTable::currentRow() const {
    return playback_.visibleSearch() != nullptr ? playback_.scene()->pathRow() : std::max(0, rowCount() - 1);
}

std::vector<Step> PathTable::steps(int first, int last) const {
    const Scene& scene = *playback_.scene();
    if (scene.game() == nullptr)
        return scene.path->steps(first, last);
    std::vector<Step> rows;
    for (int row = first; row <= last; ++row)
        rows.push_back(stepBetween(scene.puzzle(), row, scene.game()->trail[std::max(0, row - 1)],
                                   scene.game()->trail[row]));
    return rows;
}

void PathTable::follow() {
    refresh(currentRow());
    update();
    const int row = currentRow();
    setAccessibleDescription(
        rowCount() == 0 ? Tr::tr("There is no path.")
                        : cellsOf(steps(row, row).front(), playback_.scene()->puzzle().jugCount).join(", "));
}

void PathTable::paintCells(const Canvas& canvas, const QRectF& row, const QStringList& cells,
                           TextStyle style) const {
    // Widths are counted in digits, and the type shrinks until the widest possible row fits.
    const Scene& scene = *playback_.scene();
    std::vector<double> widths{static_cast<double>(QString::number(rowCount()).size()), 11.0};
    const State most = boxOf(scene.puzzle()).high;
    for (int jug = 0; jug < scene.puzzle().jugCount; ++jug)
        widths.push_back(static_cast<double>(QString::number(most[jug]).size()) + 1);
    const double digits = std::accumulate(widths.begin(), widths.end(), 1.0);
    const double room = row.width() - 12;
    constexpr double digitPerPixel = 0.61;
    style.size = std::clamp(static_cast<int>(room / digits / digitPerPixel), 9, 14);
    const double digit = std::min(room / digits, style.size * digitPerPixel);
    const double spare = (room - digits * digit) / static_cast<double>(widths.size());

    double x = row.left() + 6;
    for (qsizetype column = 0; column < cells.size(); ++column) {
        const bool isMove = column == 1;
        const double width = widths[column] * digit + (column == 0 ? 0 : spare);
        x += isMove ? digit + spare : 0;
        canvas.text({x, row.top(), width, row.height()}, cells[column], style,
                    Qt::AlignVCenter | (isMove ? Qt::AlignLeft : Qt::AlignRight));
        x += width;
    }
}

void PathTable::paintRows(const Canvas& canvas, int first, int last) const {
    const Theme& theme = canvas.theme();
    const int current = currentRow();
    for (const Step& step : steps(first, last)) {
        if (step.number == current)
            canvas.rounded(rowRect(step.number), 4, theme.accentSoft);
        paintCells(
            canvas, rowRect(step.number), cellsOf(step, playback_.scene()->puzzle().jugCount),
            {.colour = step.number > current ? theme.muted : theme.text, .bold = step.number == current});
    }
}

void PathTable::paintEvent(QPaintEvent* event) {
    RowView::paintEvent(event);
    if (playback_.scene() == nullptr || rowCount() > 0)
        return;
    QPainter painter(viewport());
    const Canvas canvas(painter, Theme::of(palette()));
    canvas.text(viewport()->rect().adjusted(8, 0, -8, -rowHeight),
                playback_.scene()->solution->answer == unreachable
                    ? Tr::tr("No path leads to the goal. Click any state to see the path to it.")
                    : Tr::tr("Click any state to see the path to it."),
                {.size = 13, .colour = canvas.theme().muted}, Qt::AlignCenter | Qt::TextWordWrap);
}

bool PathTable::event(QEvent* event) {
    if (event->type() != QEvent::Paint || rowCount() == 0)
        return RowView::event(event);
    QPainter painter(this); // the header is in the margin above the viewport
    const Canvas canvas(painter, Theme::of(palette()));
    QStringList titles{"#", say(Message::tr("Move"))};
    for (int jug = 0; jug < playback_.scene()->puzzle().jugCount; ++jug)
        titles << jugLetter(jug);
    paintCells(canvas, QRect(0, 0, viewport()->width(), rowHeight - 2), titles,
               {.colour = canvas.theme().muted});
    painter.fillRect(QRect(0, rowHeight - 3, width(), 1), canvas.theme().border);
    return true;
}

void PathTable::resizeEvent(QResizeEvent* /*event*/) {
    follow();
}

void PathTable::clicked(int row, QPointF /*position*/) {
    playback_.goToPathRow(row);
}

} // namespace decant
