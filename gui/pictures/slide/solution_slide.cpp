#include "gui/model/translate.h"
#include "gui/pictures/score_table.h"
#include "gui/pictures/slide/end_slides.h"
#include "gui/pictures/slide/slide_parts.h"
#include "solver/problems/problem.h"
#include "solver/questions/strategies.h"

namespace decant {
namespace {

QString labelOf(const Step& step) {
    return step.move ? numberText(step.number) + ". " + say(moveName(step.move)) : say(moveName(step.move));
}

struct Card {
    QString heading;
    State state;
    bool isLit = false;
};

/// More than ever fit.
constexpr int mostCards = 60;

std::vector<Card> pathCards(const Path& path) {
    std::vector<Card> cards;
    for (const Step& step : path.steps(0, std::min(path.moveCount(), mostCards)))
        cards.push_back({labelOf(step), step.state, step.number == path.moveCount()});
    return cards;
}

std::vector<Card> amountCards(const Solution& solution) {
    std::vector<Card> cards;
    for (const AmountFound& found :
         std::span(solution.amounts).first(std::min<std::size_t>(solution.amounts.size(), mostCards)))
        cards.push_back({jugLetter(solution.task.lastJug()) + " = " + QString::number(found.amount),
                         solution.trace->state(found.state)});
    return cards;
}

/// Returns false, and paints nothing, if they do not fit.
bool paintCards(const Canvas& canvas, const Puzzle& puzzle, const std::vector<Card>& cards,
                const QRectF& box) {
    const auto count = static_cast<int>(cards.size());
    const double needed =
        std::max(104.0, canvas.face().widthOf(stateName(puzzle.capacity, puzzle), slideBold) + 12);
    const int columns = std::clamp(static_cast<int>(box.width() / needed), 1, count);
    const int rows = (count + columns - 1) / columns;
    const QSizeF cell(box.width() / columns, std::min(box.height() / rows, 110.0));
    if (cell.height() < 62 || count >= mostCards)
        return false;
    for (int n = 0; n < count; ++n) {
        const int row = n / columns;
        QRectF card = QRectF(box.topLeft() + QPointF(n % columns * cell.width(), row * cell.height()), cell)
                          .adjusted(2, 2, -2, -2);
        const bool isLit = cards[n].isLit;
        canvas.rounded(card, 5, isLit ? canvas.theme().accentSoft : canvas.theme().card,
                       isLit ? canvas.theme().accent : canvas.theme().border);
        canvas.text(takeTop(card, slideLineHeight + 3), cards[n].heading, slidePlain);
        canvas.text(takeBottom(card, slideLineHeight + 3), stateName(cards[n].state, puzzle), slideBold);
        paintSmallJugs(canvas, puzzle, cards[n].state, card.adjusted(6, 1, -6, -1));
    }
    return true;
}

/// Of a long path, the beginning and the end.
void paintPathAsTable(const Canvas& canvas, const Scene& scene, const QRectF& box) {
    const Path& path = *scene.path;
    const Typeface face = canvas.face();
    const int last = path.moveCount();
    const double moveWidth = face.widthOf(labelOf({.number = last, .move = Move{0, 1}}), slidePlain) + 10;
    const double width =
        moveWidth + face.widthOf(stateName(scene.puzzle().capacity, scene.puzzle()), slideBold) + 12;
    const int columns = std::max(1, static_cast<int>(box.width() / width));
    const int rows =
        std::min(std::max(3, static_cast<int>(box.height() / slideLineHeight)), last / columns + 1);
    const int room = rows * columns;
    const int gapAt = last < room ? room : (room - 1) / 2;
    for (int place = 0; place < std::min(room, last + 1); ++place) {
        const int column = place / rows;
        QRectF line(box.left() + column * box.width() / columns, box.top() + place % rows * slideLineHeight,
                    box.width() / columns, slideLineHeight);
        if (place == gapAt) {
            paintLine(canvas, line, "… " + say(movesText(last + 2 - room)) + " …");
            continue;
        }
        const int number = place < gapAt ? place : last + 1 - room + place;
        const Step step = path.steps(number, number).front();
        paintLine(canvas, takeLeft(line, moveWidth), labelOf(step));
        paintLine(canvas, line, stateName(step.state, scene.puzzle()), slideBold);
    }
}

void paintAmounts(const Canvas& canvas, const Scene& scene, const QRectF& box) {
    if (paintCards(canvas, scene.puzzle(), amountCards(*scene.truth), box))
        return;
    QStringList amounts;
    for (const AmountFound& found :
         std::span(scene.truth->amounts).first(std::min<std::size_t>(scene.truth->amounts.size(), 300)))
        amounts << QString::number(found.amount);
    paintParagraph(canvas, box.adjusted(0, 8, 0, 0), amounts.join(", "), slideBold);
}

} // namespace

void paintSolutionSlide(const Canvas& canvas, const SlideFrame& frame, const Scene& scene) {
    const Question& question = *scene.task().question;
    QString headline = say(formatOf(*scene.task().problem).headline(*scene.truth));
    if (headline.isEmpty() && scene.truth->amounts.size() <= 8)
        headline = QString::fromStdString(answerText(*scene.truth)).simplified().replace(u' ', ", ");
    frame.paintTitle(canvas,
                     headline.isEmpty() ? Tr::tr("The solution") : Tr::tr("The solution: %1").arg(headline));
    QRectF body = frame.body;
    QStringList sentences;
    for (const Scene* side : scene.sides())
        sentences << say(side->comparison.words);
    if (sentences.join(QString()).isEmpty())
        sentences << say(question.explain(*scene.truth));
    if (!scene.rival)
        sentences << say(scene.repetition());
    takeTop(body, paintParagraph(
                      canvas, {body.topLeft(), QSizeF(body.width(), (scene.path ? 3 : 8) * slideLineHeight)},
                      sentences.join(u' ')) +
                      4);
    if (scene.rival) {
        paintScoreTable(canvas, scene, takeTop(body, scoreTableHeight));
        takeTop(body, 3);
    }
    if (scene.path && scene.truth->amounts.empty() && (scene.rival || !scene.solution->isOwnSearch()))
        paintLine(canvas, takeTop(body, slideLineHeight + 1),
                  Tr::tr("%1 finds this path:").arg(say(titleOf(scene.trace().strategy()))), slideBold);
    if (!scene.truth->amounts.empty())
        paintAmounts(canvas, scene, body);
    else if (scene.path && !paintCards(canvas, scene.puzzle(), pathCards(*scene.path), body))
        paintPathAsTable(canvas, scene, body);
}

} // namespace decant
