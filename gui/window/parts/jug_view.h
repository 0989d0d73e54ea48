#pragma once

#include "gui/model/playback.h"
#include "gui/pictures/jug_painter.h"

#include <QVariantAnimation>
#include <QWidget>

namespace decant {

/// The scene's jugs, which flow from one state to the next. In a game they have its goal on them, and are
/// magnified to fill the width.
class JugView : public QWidget {
    Q_OBJECT

public:
    explicit JugView(Playback& playback);

Q_SIGNALS:
    void jugClicked(int jug);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;

private:
    void follow(bool mayFlow);
    double scaleFor(const Scene& scene) const;

    Playback& playback_;
    JugPose pose_;
    QVariantAnimation flow_;
};

} // namespace decant
