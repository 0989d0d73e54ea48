#include "gui/window/picture/picture_view.h"

#include "gui/model/translate.h"
#include "gui/pictures/cell_card.h"
#include "gui/pictures/figure.h"
#include "gui/pictures/slide/slide.h"
#include "gui/window/picture/cell_menu.h"
#include "gui/window/picture/picture_controls.h"
#include "gui/words/narration.h"
#include "solver/questions/explanation.h"

#include <QApplication>
#include <QBoxLayout>
#include <QMouseEvent>

#include <cmath>

namespace decant {

PictureView::PictureView(Session& session, const Commands& commands)
    : session_(session), choices_(new PictureChoices(session, commands)),
      controls_(new PictureControls(session, commands)) {
    setObjectName("picture");
    setAccessibleName(Tr::tr("Picture of the search"));
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);
    setAttribute(Qt::WA_OpaquePaintEvent);
    setMinimumSize(380, 260);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(9, 9, 9, 9);
    layout->addWidget(choices_, 0, Qt::AlignRight | Qt::AlignTop);
    layout->addWidget(controls_, 0, Qt::AlignRight | Qt::AlignBottom);

    connect(&session, &Session::changed, this, qOverload<>(&QWidget::update));
    connect(&session.playback(), &Playback::sceneReplaced, this, [this] {
        showControls();
        fit();
    });
    connect(&session.playback(), &Playback::changed, this, [this] {
        setAccessibleDescription(scene() != nullptr ? titleOf(*scene()) + ". " + captionOf(*scene())
                                                    : QString());
        followCursor();
        update();
    });
}

double PictureView::scale() const {
    return presenting_ ? slideScale(size()) : 1;
}

std::unique_ptr<Sheet> PictureView::sheet() const {
    if (presenting_)
        return std::make_unique<Slide>(
            *scene(), QSizeF(size()) / scale(),
            Slide::Options{.camera = camera_, .corner = Tr::tr("Legend"), .showsKey = showsKey_});
    const auto widthOf = [](const QWidget* part) {
        return part->isHidden() ? 0.0 : part->sizeHint().width();
    };
    return std::make_unique<Figure>(*scene(), size(),
                                    Figure::Options{.legendInset = widthOf(controls_),
                                                    .titleInset = widthOf(choices_),
                                                    .camera = camera_});
}

void PictureView::showControls() {
    controls_->setVisible(scene() != nullptr && !presenting_);
    choices_->setVisible(scene() != nullptr && scene()->shows().tree && !presenting_);
}

bool PictureView::isInView(Cell cell) const {
    const std::unique_ptr<Sheet> shown = sheet();
    return shown->picture().area().contains(shown->picture().boxOf(cell).center());
}

QPointF PictureView::positionOf(Cell cell) const {
    return sheet()->picture().boxOf(cell).center() * scale();
}

std::optional<Cell> PictureView::cellAt(QPointF position) const {
    return scene() != nullptr ? sheet()->picture().cellAt(position / scale()) : std::nullopt;
}

void PictureView::setCamera(const Camera& camera) {
    camera_ = camera;
    hovered_.reset();
    update();
}

void PictureView::zoomAbout(QPointF position, double factor) {
    // Deep in a large grid only the border has anything to show, so a zoom aimed near it stays on it.
    const std::optional<Cell> cell = cellAt(position);
    const bool snaps = cell && QLineF(positionOf(*cell), position).length() <= 2 * pickingReach * scale();
    setCamera(sheet()->picture().zoomedAbout((snaps ? positionOf(*cell) : position) / scale(), factor));
}

void PictureView::zoomBy(double factor) {
    if (scene() == nullptr)
        return;
    const std::unique_ptr<Sheet> shown = sheet();
    const Picture& picture = shown->picture();
    const QPointF anchor = picture.boxOf(hovered_.value_or(picture.shownCell())).center();
    const std::optional<Cell> stillHovered = hovered_;
    setCamera(
        picture.zoomedAbout(picture.area().contains(anchor) ? anchor : picture.area().center(), factor));
    hovered_ = stillHovered;
}

void PictureView::panBy(QPointF pixels) {
    if (scene() != nullptr)
        setCamera(sheet()->picture().pannedBy(pixels / scale()));
}

void PictureView::fit() {
    setCamera({});
}

void PictureView::followCursor() {
    if (scene() == nullptr)
        return;
    // Only a step counts: a click on a state must not move the view away from it.
    const std::int64_t step = scene()->game() != nullptr ? std::ssize(scene()->game()->trail) : scene()->step;
    const bool isHeld = pressedAt_ && isDragging_;
    if (std::exchange(followedStep_, step) != step && !isHeld && !camera_.isUntouched())
        camera_ = sheet()->picture().followingCursor();
}

void PictureView::moveSelection(Cell direction) {
    const Scene* shown = session_.playback().visibleSearch();
    if (shown == nullptr)
        return;
    const std::optional<StateId> next =
        shown->selection() ? sheet()->picture().neighbour(*shown->selection(), direction) : 0;
    if (!next)
        return;
    session_.playback().select(next);
    const Cell cell = sheet()->picture().cellOf(*next);
    setCamera(sheet()->picture().showing(cell));
    setHovered(cell);
    setAccessibleDescription(sheet()->picture().describe(cell).join(". "));
}

void PictureView::setPresenting(bool presenting) {
    presenting_ = presenting;
    showControls();
    update();
}

void PictureView::setHovered(std::optional<Cell> cell) {
    if (std::exchange(hovered_, cell) != cell)
        update();
}

void PictureView::setShowsKey(bool shows) {
    if (std::exchange(showsKey_, shows) != shows)
        update();
}

QString PictureView::placeholder() const {
    const Solution* solution = session_.findings().shown.get();
    if (solution == nullptr)
        return Tr::tr("Correct the input to see the search.");
    if (!solution->hasFailed() || session_.isBusy())
        return Tr::tr("Searching…");
    return Tr::tr("There is no picture.") + "\n" + say(whyStopped(*solution));
}

void PictureView::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    const Theme theme = presenting_ ? Theme::of(palette()).forHall() : Theme::of(palette());
    const Canvas canvas(painter, theme, presenting_ ? Typeface::hall() : Typeface::screen());
    if (presenting_)
        painter.fillRect(rect(), canvas.theme().canvas);
    else
        canvas.card(rect(), canvas.theme().canvas);
    if (scene() == nullptr) {
        canvas.text(rect().adjusted(60, 0, -60, 0), placeholder(),
                    {.size = 16, .colour = canvas.theme().muted}, Qt::AlignCenter | Qt::TextWordWrap);
        return;
    }
    painter.scale(scale(), scale());
    const std::unique_ptr<Sheet> shown = sheet();
    shown->paint(canvas);
    if (hovered_)
        paintCellCard(canvas, shown->picture(), *hovered_);
}

bool PictureView::event(QEvent* event) {
    if (event->type() == QEvent::NativeGesture && scene() != nullptr) {
        const auto* gesture = static_cast<QNativeGestureEvent*>(event);
        if (gesture->gestureType() == Qt::ZoomNativeGesture) {
            zoomAbout(gesture->position(), 1 + gesture->value());
            return true;
        }
    }
    return QWidget::event(event);
}

void PictureView::wheelEvent(QWheelEvent* event) {
    if (scene() == nullptr)
        return;
    const bool isTouchpad =
        event->deviceType() == QInputDevice::DeviceType::TouchPad && !event->pixelDelta().isNull();
    const bool mustZoom = event->modifiers().testFlag(Qt::ControlModifier);
    if (isTouchpad && !mustZoom)
        panBy(event->pixelDelta());
    else if (!mustZoom && sheet()->picture().scrolls())
        panBy(event->angleDelta());
    else
        zoomAbout(event->position(), std::pow(1.4, event->angleDelta().y() / 120.0));
}

void PictureView::mousePressEvent(QMouseEvent* event) {
    pressedAt_ = event->button() == Qt::RightButton ? std::nullopt : std::optional(event->position());
    isDragging_ = false;
}

void PictureView::mouseMoveEvent(QMouseEvent* event) {
    if (!pressedAt_ || event->buttons() == Qt::NoButton) {
        setHovered(cellAt(event->position()));
        const QRectF foot = SlideFrame(QSizeF(size()) / scale()).foot;
        setShowsKey(presenting_ &&
                    foot.adjusted(foot.width() - 60, 0, 0, 0).contains(event->position() / scale()));
        return;
    }
    const QPointF moved = event->position() - *pressedAt_;
    isDragging_ = isDragging_ || moved.manhattanLength() >= QApplication::startDragDistance();
    if (isDragging_) {
        pressedAt_ = event->position();
        panBy(moved);
    }
}

void PictureView::mouseReleaseEvent(QMouseEvent* event) {
    const bool isClick =
        std::exchange(pressedAt_, std::nullopt) && !isDragging_ && event->button() == Qt::LeftButton;
    const std::optional<Cell> cell = cellAt(event->position());
    if (!isClick || scene() == nullptr)
        return;
    switch (scene()->click()) {
    case Click::MoveThere:
        if (cell)
            session_.game().playTo(*cell);
        else if (const std::optional<int> jug = sheet()->jugAt(event->position() / scale()))
            session_.game().choose(*jug);
        break;
    case Click::Select:
    case Click::Answer:
        if (cell)
            clickOn(*cell, event->globalPosition().toPoint());
        break;
    }
}

void PictureView::clickOn(Cell cell, QPoint globalPosition) {
    if (const std::optional<Camera> camera = sheet()->picture().afterClickOn(cell)) {
        setCamera(*camera);
        return;
    }
    const Picture::Contents contents = sheet()->picture().contentsOf(cell);
    if (scene()->click() == Click::Answer) {
        std::vector<State> states(contents.unreached ? 1 : 0, contents.unreached.value_or(State{}));
        for (const StateId id : contents.states)
            states.push_back(scene()->trace().state(id));
        Q_EMIT session_.pointedAt(states);
        return;
    }
    if (!contents.states.empty())
        session_.playback().select(contents.states.front(), contents.areRivals);
    if (contents.states.size() > 1)
        showCellMenu(session_, contents, globalPosition, this);
}

void PictureView::leaveEvent(QEvent* /*event*/) {
    setHovered(std::nullopt);
    setShowsKey(false);
}

void PictureView::showSelectionMenu() {
    const Scene* shown = session_.playback().visibleSearch();
    if (shown == nullptr)
        return;
    const Cell cell = sheet()->picture().cellOf(shown->selection().value_or(0));
    showCellMenu(session_, sheet()->picture().contentsOf(cell),
                 mapToGlobal(isInView(cell) ? positionOf(cell).toPoint() : rect().center()), this);
}

void PictureView::contextMenuEvent(QContextMenuEvent* event) {
    const std::optional<Cell> cell = cellAt(event->pos());
    if (event->reason() != QContextMenuEvent::Mouse)
        showSelectionMenu();
    else if (cell && session_.playback().visibleSearch() != nullptr)
        showCellMenu(session_, sheet()->picture().contentsOf(*cell), event->globalPos(), this);
}

} // namespace decant
