#include "gui/pictures/slide/slide.h"

#include "gui/model/translate.h"
#include "gui/pictures/jug_painter.h"
#include "gui/pictures/paired_picture.h"
#include "gui/pictures/slide/slide_parts.h"
#include "gui/pictures/tree/tree_metrics.h"
#include "gui/words/game_words.h"
#include "gui/words/narration.h"
#include "gui/words/search_words.h"
#include "gui/words/versus_words.h"

namespace decant {
namespace {

constexpr double gap = 6;
constexpr double columnWidth = 210;

/// Whether the picture needs the slide's width more than its height.
bool needsWidth(const Scene& scene, const QRectF& body) {
    if (body.height() > 0.8 * body.width())
        return true;
    if (scene.view != View::Tree)
        return false;
    return TreeMetrics(scene, body.adjusted(0, 0, -columnWidth - gap, 0), Typeface::hall(), 1).isCramped;
}

/// "Moves 6 · Water moved 20"
QString scoreLine(const Scene& scene, int side) {
    std::vector<ScoreColumn> columns = scoresOf(scene);
    columns.resize(2);
    return columns[0].heading + " " + columns[0].cells[side] + " · " + columns[1].heading + " " +
           columns[1].cells[side];
}

} // namespace

Slide::Slide(const Scene& scene, QSizeF size, const Options& options)
    : scene_(scene), options_(options), frame_(size) {
    QRectF area;
    if (scene.game() != nullptr)
        area = arrangeGame();
    else if (scene.rival)
        area = arrangePair();
    else
        area = needsWidth(scene, frame_.body) ? arrangeAround() : arrangeBeside();
    picture_ = makePicture(scene, area, Typeface::hall(), options.camera);
}

QRectF Slide::arrangeBeside() {
    QRectF area = frame_.body;
    QRectF column = takeRight(area, columnWidth).adjusted(0, 4, 0, 0);
    takeRight(area, gap);
    caption_ = takeTop(column, 5 * slideLineHeight + 2);
    code_ = takeBottom(column, 5 * slideLineHeight + 2);
    frontier_ = column;
    return area;
}

QRectF Slide::arrangeAround() {
    QRectF area = frame_.body;
    const bool isTall = area.height() > 300;
    caption_ = takeTop(area, (isTall ? 3 : 2) * slideLineHeight + 1);
    code_ = takeBottom(area, (isTall ? 3 : 1) * slideLineHeight + 2);
    frontier_ = takeBottom(area, chipRowHeight);
    takeBottom(area, 2);
    return area;
}

QRectF Slide::arrangePair() {
    QRectF area = frame_.body;
    caption_ = takeTop(area, 2 * slideLineHeight + 1);
    frontier_ = takeBottom(area, chipRowHeight - 2);
    takeBottom(area, 2);
    return area;
}

QRectF Slide::arrangeGame() {
    QRectF area = frame_.body;
    caption_ = takeTop(area, 2 * slideLineHeight);
    code_ = takeBottom(area, 3 * slideLineHeight);
    jugs_ = takeLeft(area, 0.62 * area.width());
    return area;
}

std::optional<int> Slide::jugAt(QPointF pixel) const {
    return scene_.game() != nullptr ? decant::jugAt(jugs_, scene_.puzzle(), pixel) : std::nullopt;
}

void Slide::paint(const Canvas& canvas) const {
    picture_->paint(canvas);
    if (scene_.game() != nullptr)
        paintGame(canvas);
    else if (scene_.rival)
        paintPair(canvas);
    else
        paintStep(canvas);
    frame_.paintFoot(canvas, scene_, options_.corner);
    if (options_.showsKey)
        paintKey(canvas, scene_, picture_->legend(), frame_.body);
}

void Slide::paintStep(const Canvas& canvas) const {
    const QString title = titleOf(scene_);
    const double jugsWidth = 17.0 * scene_.puzzle().jugCount;
    const bool hasJugs =
        scene_.moment.current &&
        canvas.face().widthOf(title, SlideFrame::titleStyle) + gap + jugsWidth <= frame_.title.width();
    frame_.paintTitle(canvas, title);
    if (QRectF row = frame_.title; hasJugs)
        paintSmallJugs(canvas, scene_.puzzle(), scene_.shownState(), takeRight(row, jugsWidth));
    paintParagraph(canvas, caption_, captionOf(scene_));
    paintFrontier(canvas, scene_, frontier_);
    paintLitCode(canvas, scene_, code_);
}

void Slide::paintPair(const Canvas& canvas) const {
    frame_.paintTitle(canvas, titleOf(scene_));
    const double shift = (frame_.body.width() + pairGap) / 2;
    for (const int side : {0, 1}) {
        const Scene& own = *scene_.sides()[side];
        const auto half = [&](const QRectF& box) {
            return box.adjusted(0, 0, side == 0 ? pairGap - gap - shift : -shift, 0)
                .translated(side * shift, 0);
        };
        paintLine(canvas, half(caption_), searchHeading(own.trace().strategy()), slideBold);
        paintLine(canvas, half(caption_).translated(0, slideLineHeight), stepTitleOf(own));
        if (own.hasReturned() && own.solution->answerState)
            paintLine(canvas, half(frontier_), scoreLine(scene_, side), slideBold);
        else
            paintFrontier(canvas, own, half(frontier_));
    }
}

void Slide::paintGame(const Canvas& canvas) const {
    frame_.paintTitle(canvas, titleOf(scene_));
    paintParagraph(canvas, caption_, adviceOf(scene_));
    const State shown = scene_.shownState();
    paintGameJugs(canvas, jugs_, scene_, {.before = shown, .after = shown, .picked = scene_.game()->picked});
    paintParagraph(canvas, code_,
                   howToMove(scene_.puzzle()) + " " +
                       Tr::tr("H gives a hint, Backspace undoes, and T stops."));
}

} // namespace decant
