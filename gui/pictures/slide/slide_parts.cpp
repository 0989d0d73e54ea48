#include "gui/pictures/slide/slide_parts.h"

#include "gui/model/translate.h"
#include "gui/pictures/slide/slide_text.h"
#include "gui/pictures/slide/slide_words.h"
#include "gui/words/pseudocode.h"
#include "gui/words/search_words.h"

namespace decant {
namespace {

struct CodeRow {
    QString text;
    QString value;
    double indent = 0;
};

qsizetype indentOf(const CodeLine& line) {
    return line.text.size() - line.text.trimmed().size();
}

/// A value that does not fit beside its line gets a row of its own.
std::vector<CodeRow> rowsOf(const std::vector<CodeLine>& lines, Typeface face, double width) {
    std::vector<CodeRow> rows;
    for (const CodeLine& line : lines) {
        const double indent =
            3.5 *
            static_cast<double>(indentOf(line) - indentOf(*std::ranges::min_element(lines, {}, indentOf)));
        for (const QString& part : wrapped(face, line.text, slidePlain, width - indent))
            rows.push_back({part, {}, indent});
        if (!line.value.isEmpty() &&
            indent + face.widthOf(rows.back().text, slidePlain) + 4 + face.widthOf(line.value, slideBold) >
                width)
            rows.push_back({});
        rows.back().value = line.value;
    }
    return rows;
}

void markMissingBody(CodeLine& line) {
    if (line.text.endsWith(u':'))
        line.text += " …";
}

std::vector<CodeLine> litLinesOf(const Scene& scene) {
    const std::vector<CodeLine> all = pseudocodeOf(scene);
    std::vector<CodeLine> lit;
    for (std::size_t n = 0; n < all.size(); ++n) {
        const bool namesMove =
            all[n].text.contains("for move") && !all[n].value.isEmpty(); // the lines under it need it
        if (!all[n].isCurrent && !namesMove)
            continue;
        lit.push_back(all[n]);
        if (n + 1 == all.size() || !all[n + 1].isCurrent)
            markMissingBody(lit.back());
    }
    return lit;
}

} // namespace

void paintFrontier(const Canvas& canvas, const Scene& scene, QRectF box) {
    constexpr double gap = 3;
    const WaitingList& frontier = scene.moment.frontier();
    const Typeface face = canvas.face();
    const Strategy strategy = scene.trace().strategy();
    if (box.height() < slideLineHeight + chipRowHeight) {
        const QString name = frontierHeading(strategy);
        paintLine(canvas, takeLeft(box, face.widthOf(name, slideBold) + 5).translated(0, 1), name, slideBold);
    } else {
        QRectF line = takeTop(box, slideLineHeight + 2);
        const QString name = frontierHeading(strategy) + " · " + numberText(frontier.size());
        paintLine(canvas, takeLeft(line, face.widthOf(name, slideBold) + 8), name, slideBold);
        if (face.widthOf(frontierOrderNote(strategy), slidePlain) <= line.width() && frontier.size() > 1)
            paintLine(canvas, line, frontierOrderNote(strategy));
    }
    QRectF chip(box.topLeft(), QSizeF(0, chipRowHeight - gap));
    const auto hasRowBelow = [&] { return chip.bottom() + chipRowHeight <= box.bottom(); };
    const auto rest = [&](StateId shown) { return "+" + numberText(frontier.size() - shown); };
    for (StateId n = 0; n < frontier.size(); ++n) {
        const QString label = n < frontier.listedCount() ? waitingLabel(scene, frontier[n]) : QString();
        chip.setWidth(std::min(box.width(), face.widthOf(label, slidePlain) + 10));
        if (chip.right() > box.right() && hasRowBelow())
            chip.moveTopLeft({box.left(), chip.top() + chipRowHeight});
        const double kept =
            hasRowBelow() || n + 1 == frontier.size() ? 0 : gap + face.widthOf(rest(n + 1), slidePlain);
        if (label.isEmpty() || chip.right() + kept > box.right()) {
            canvas.label({chip.left(), chip.center().y()}, rest(n), slidePlain);
            return;
        }
        canvas.rounded(chip, chip.height() / 2, canvas.theme().hotSoft, canvas.theme().hotEdge);
        canvas.text(chip, label, slidePlain);
        chip.moveLeft(chip.right() + gap);
    }
}

void paintLitCode(const Canvas& canvas, const Scene& scene, QRectF box) {
    std::vector<CodeLine> lines = litLinesOf(scene);
    const double width = box.width() - 7;
    const auto room = static_cast<std::size_t>((box.height() - 2) / slideLineHeight);
    while (lines.size() > 1 && rowsOf(lines, canvas.face(), width).size() > room) {
        // What is left must still read as code, so lines go from one end: a move's own lines come last.
        if (scene.stepSize == StepSize::ByMove) {
            lines.erase(lines.begin());
        } else {
            lines.pop_back();
            markMissingBody(lines.back());
        }
    }
    std::vector<CodeRow> rows = rowsOf(lines, canvas.face(), width);
    rows.resize(std::min(rows.size(), room));
    if (rows.empty())
        return;
    QRectF card = takeBottom(box, static_cast<double>(rows.size()) * slideLineHeight + 2);
    canvas.painter().fillRect(card, canvas.theme().accentSoft);
    canvas.painter().fillRect(takeLeft(card, 2), canvas.theme().accent);
    card.adjust(3, 1, -2, 0);
    for (const CodeRow& row : rows) {
        const QRectF line = takeTop(card, slideLineHeight);
        paintLine(canvas, line.adjusted(row.indent, 0, 0, 0), row.text);
        canvas.text(line, row.value, slideBold, Qt::AlignRight | Qt::AlignVCenter);
    }
}

void paintSmallJugs(const Canvas& canvas, const Puzzle& puzzle, const State& state, const QRectF& box) {
    const double pitch = std::min(box.width() / puzzle.jugCount, 0.75 * box.height());
    for (int jug = 0; jug < puzzle.jugCount; ++jug) {
        const double height =
            std::max(3.0, box.height() * puzzle.capacity[jug] / std::ranges::max(puzzle.capacity));
        const QRectF body(box.center().x() + (jug + 0.12 - puzzle.jugCount / 2.0) * pitch,
                          box.bottom() - height, 0.76 * pitch, height);
        const double water = height * state[jug] / puzzle.capacity[jug];
        canvas.painter().fillRect(body.adjusted(0, height - water, 0, 0), canvas.theme().water);
        canvas.painter().setPen(QPen(canvas.theme().muted, 1.2, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
        canvas.painter().drawPolyline(
            QPolygonF({body.topLeft(), body.bottomLeft(), body.bottomRight(), body.topRight()}));
    }
}

double paintKey(const Canvas& canvas, const Scene& scene, const std::vector<LegendEntry>& entries,
                QRectF box) {
    const Legend legend(entries, canvas.face(), box.width() - 12, 0);
    const double height = legend.height() + slideLineHeight + 9;
    const QRectF card = takeBottom(box, height);
    canvas.rounded(card, 5, canvas.theme().card, canvas.theme().border);
    paintLine(canvas, card.adjusted(6, 4, -6, 0), placesOf(scene));
    legend.paint(canvas, card.bottomLeft() + QPointF(7, -3));
    return height;
}

} // namespace decant
