#pragma once

#include "gui/model/playback.h"

#include <QWidget>

namespace decant {

/// A bar for each layer, as high as the layer is wide, with the cursor to drag and the answer marked.
class Timeline : public QWidget {
public:
    explicit Timeline(Playback& playback);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;

private:
    QRectF track() const;
    /// Layer n is in the middle of its bar, and the end is a little past the last one.
    double xOf(double layer) const;
    QStringList statusLines() const;

    Playback& playback_;
};

} // namespace decant
