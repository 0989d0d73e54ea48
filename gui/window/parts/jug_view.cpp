#include "gui/window/parts/jug_view.h"

#include "gui/model/translate.h"

#include <QMouseEvent>

namespace decant {

JugView::JugView(Playback& playback) : playback_(playback) {
    setAccessibleName(Tr::tr("Jugs"));
    setMinimumHeight(70);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    flow_.setStartValue(0.0);
    flow_.setEndValue(1.0);
    flow_.setDuration(380);
    flow_.setEasingCurve(QEasingCurve::InOutQuad);
    connect(&flow_, &QVariantAnimation::valueChanged, this, [this](const QVariant& progress) {
        pose_.progress = progress.toDouble();
        update();
    });
    connect(&playback, &Playback::sceneReplaced, this, [this] { follow(false); });
    connect(&playback, &Playback::changed, this, [this] { follow(isVisible()); });
    follow(false);
}

void JugView::follow(bool mayFlow) {
    const Scene* scene = playback_.scene();
    const State shown = scene != nullptr ? scene->shownState() : State{};
    const std::optional<int> picked =
        scene != nullptr && scene->game() != nullptr ? scene->game()->picked : std::nullopt;
    if (std::exchange(pose_.picked, picked) != picked)
        update();
    if (mayFlow && shown == pose_.after)
        return;
    // Steps that come faster than the water flows are shown at once, so that the jugs never lag.
    const bool flows = mayFlow && flow_.state() != QAbstractAnimation::Running;
    pose_ = {flows ? pose_.after : shown, shown, flows ? 0.0 : 1.0, picked};
    flow_.stop();
    if (mayFlow)
        flow_.start();
    setAccessibleDescription(scene != nullptr ? stateName(shown, scene->puzzle()) : QString());
    update();
}

double JugView::scaleFor(const Scene& scene) const {
    return scene.game() != nullptr ? std::max(1.0, width() / (widestJugColumn * scene.puzzle().jugCount)) : 1;
}

void JugView::paintEvent(QPaintEvent* /*event*/) {
    const Scene* scene = playback_.scene();
    if (scene == nullptr)
        return;
    QPainter painter(this);
    const Canvas canvas(painter, Theme::of(palette()));
    const double scale = scaleFor(*scene);
    painter.scale(scale, scale);
    const QRectF area({}, QSizeF(size()) / scale);
    if (scene->game() != nullptr)
        paintGameJugs(canvas, area, *scene, pose_);
    else
        paintJugs(canvas, area, scene->puzzle(), pose_);
}

void JugView::mousePressEvent(QMouseEvent* event) {
    const Scene* scene = playback_.scene();
    if (scene == nullptr)
        return;
    const double scale = scaleFor(*scene);
    if (const std::optional<int> jug =
            jugAt({{}, QSizeF(size()) / scale}, scene->puzzle(), event->position() / scale))
        Q_EMIT jugClicked(*jug);
}

} // namespace decant
