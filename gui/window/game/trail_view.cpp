#include "gui/window/game/trail_view.h"

#include "gui/model/translate.h"
#include "gui/pictures/grid/grid_picture.h"

#include <QMouseEvent>

namespace decant {
namespace {

constexpr int margin = 7;

} // namespace

TrailView::TrailView(Playback& playback, Game& game) : playback_(playback), game_(game) {
    setObjectName("trail");
    setAccessibleName(Tr::tr("your trail"));
    setToolTip(Tr::tr("Click a cell to make the move that leads to it."));
    setMinimumHeight(250);
    connect(&playback, &Playback::changed, this, [this] {
        setVisible(game_.isOn());
        update();
    });
}

std::unique_ptr<Picture> TrailView::picture() const {
    const Scene& scene = *playback_.scene();
    const Typeface face = Typeface::screen();
    const QRectF whole = rect().adjusted(margin, margin, -margin, -margin);
    const Legend longest(longestGridLegend(scene, whole, face), face, whole.width(), 0);
    return makeGridPicture(scene, whole.adjusted(0, 0, 0, -longest.height()), face, {});
}

void TrailView::paintEvent(QPaintEvent* /*event*/) {
    if (!game_.isOn())
        return;
    QPainter painter(this);
    const Canvas canvas(painter, Theme::of(palette()));
    canvas.rounded(rect(), 6, canvas.theme().canvas);
    const std::unique_ptr<Picture> grid = picture();
    grid->paint(canvas);
    Legend(grid->legend(), canvas.face(), width() - 2 * margin, 0)
        .paint(canvas, QPointF(margin, height() - margin));
}

void TrailView::mousePressEvent(QMouseEvent* event) {
    if (!game_.isOn() || event->button() != Qt::LeftButton)
        return;
    if (const std::optional<Cell> cell = picture()->cellAt(event->position()))
        game_.playTo(*cell);
}

} // namespace decant
