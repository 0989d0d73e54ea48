#include "gui/model/translate.h"
#include "gui/pictures/tree/tree_painter.h"
#include "gui/pictures/tree/tree_words.h"
#include "gui/words/search_words.h"

namespace decant {
namespace {

constexpr TextStyle plain{.size = 12};
constexpr TextStyle bold{.size = 12, .bold = true};
constexpr double gap = 14;

/// One move in the tray, with the state that it gives if that is another.
struct Entry {
    QString move;
    QString state;
    TextStyle style;

    double pillWidth(Typeface face) const { return state.isEmpty() ? 0 : face.widthOf(state, plain) + 12; }
    double width(Typeface face) const { return face.widthOf(move, bold) + 4 + pillWidth(face) + gap; }
};

std::vector<Entry> entriesOf(const TreeLayout& layout, Attempt::Result result) {
    const Scene& scene = layout.scene;
    std::vector<Entry> entries;
    for (const Attempt& attempt : layout.inTray) {
        const bool isLatest =
            scene.stepSize == StepSize::ByMove && attempt.move == scene.moment.attempts.front().move;
        const QString state =
            result == Attempt::Result::NoChange ? QString() : stateName(attempt.next, scene.puzzle());
        if (attempt.result == result)
            entries.push_back({shortMoveName(attempt.move), state, isLatest ? bold : plain});
    }
    return entries;
}

/// Where not all fit, the last ones are kept: one of them may be the move of this step.
void paintEntries(const Canvas& canvas, const QRectF& box, const std::vector<Entry>& entries, Mark mark) {
    const Typeface face = canvas.face();
    const auto others = [](std::size_t count) { return Tr::tr("%1 more").arg(count); };
    std::size_t first = entries.size();
    for (double used = -gap; first > 0; --first) {
        used += entries[first - 1].width(face);
        if (used + (first > 1 ? face.widthOf(others(first - 1), plain) : -gap) + gap > box.width())
            break;
    }
    QPointF at(box.left(), box.center().y());
    for (std::size_t n = first; n < entries.size(); ++n) {
        const Entry& entry = entries[n];
        canvas.label(at, entry.move, entry.style);
        if (!entry.state.isEmpty()) {
            const QRectF pill(at + QPointF(face.widthOf(entry.move, bold) + 4, -9),
                              QSizeF(entry.pillWidth(face), 18));
            canvas.label({pill.left() + 6, at.y()}, entry.state,
                         {.size = plain.size, .colour = paintNode(canvas, mark, pill)});
        }
        at.rx() += entry.width(face);
    }
    if (first > 0)
        canvas.label(at, first < entries.size() ? others(first) : say(movesText(std::ssize(entries))),
                     {.size = plain.size, .colour = canvas.theme().muted});
}

} // namespace

void paintMoveTray(const Canvas& canvas, const TreeLayout& layout) {

    const TreeMetrics& metrics = layout.places.metrics();
    if (layout.inTray.empty() || metrics.tray.isEmpty())
        return;
    std::vector<Attempt::Result> results = resultsOf(layout.scene.trace());
    const Strategy strategy = layout.scene.trace().strategy();
    if (metrics.hasGhosts) // the one line is shared by what the rows leave out
        std::erase_if(results, [&](Attempt::Result result) {
            return std::ranges::count(layout.inTray, result, &Attempt::result) == 0;
        });
    canvas.rounded(metrics.tray, 7, canvas.theme().card, canvas.theme().border);
    double headingWidth = 0;
    for (const Attempt::Result result : results)
        headingWidth =
            std::max(headingWidth, canvas.face().widthOf(resultName(result, strategy), plain) + gap);

    QRectF line(metrics.tray.topLeft() + QPointF(10, 2),
                QSizeF(metrics.tray.width() - 20, TreeMetrics::trayLineHeight));
    if (metrics.hasGhosts && results.size() > 1)
        line.setWidth(line.width() / 2);
    for (const Attempt::Result result : results) {
        canvas.label({line.left(), line.center().y()}, resultName(result, strategy),
                     {.size = plain.size, .colour = canvas.theme().muted});
        paintEntries(canvas, line.adjusted(headingWidth, 0, 0, 0), entriesOf(layout, result),
                     result == Attempt::Result::AlreadySeen ? Mark::RepeatedNode : Mark::WaitingNode);
        line.translate(metrics.hasGhosts ? QPointF(line.width(), 0) : QPointF(0, line.height()));
    }
}

} // namespace decant
