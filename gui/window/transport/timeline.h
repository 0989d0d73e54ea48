#pragma once

#include "gui/model/playback.h"

#include <QWidget>

namespace decant {

/// Bars as high as the frontier is long, for each layer or each state taken, with the cursor to drag and the
/// answer marked. Side by side, each search has a row of bars.
class Timeline : public QWidget {
    Q_OBJECT

public:
    explicit Timeline(Playback& playback);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;

private:
    void follow();
    QRectF track() const;
    QStringList statusLines() const;

    Playback& playback_;
    qint64 announcedStep_ = 0;
};

} // namespace decant
