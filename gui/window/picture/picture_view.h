#pragma once

#include "gui/model/session.h"
#include "gui/pictures/sheet.h"

#include <QWidget>

namespace decant {

class Commands;

/// Shows the figure, and turns the pointer into zooming, panning, hovering and selecting.
class PictureView : public QWidget {
public:
    PictureView(Session& session, const Commands& commands);

    /// About the pointer if it is over the picture, and otherwise about the state that matters most.
    void zoomBy(double factor);
    void panBy(QPointF pixels);
    void fit();
    void moveSelection(Cell direction);
    void showSelectionMenu();
    const Camera& camera() const { return camera_; }
    /// As a slide.
    void setPresenting(bool presenting);

    /// Where a cell of the present scene is, in the widget's coordinates.
    QPointF positionOf(Cell cell) const;
    bool isInView(Cell cell) const;

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void leaveEvent(QEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;

private:
    const Scene* scene() const { return session_.playback().scene(); }
    double scale() const;
    std::unique_ptr<Sheet> sheet() const;
    void showControls();
    void zoomAbout(QPointF position, double factor);
    void setCamera(const Camera& camera);

    void followCursor();
    void clickOn(Cell cell, QPoint globalPosition);
    void setShowsKey(bool shows);
    void setHovered(std::optional<Cell> cell);
    std::optional<Cell> cellAt(QPointF position) const;
    QString placeholder() const;

    Session& session_;
    QWidget* choices_;
    QWidget* controls_;
    Camera camera_;
    std::int64_t followedStep_ = 0;
    bool presenting_ = false;
    bool showsKey_ = false; ///< While the pointer is on a slide's foot.
    std::optional<Cell> hovered_;
    std::optional<QPointF> pressedAt_;
    bool isDragging_ = false;
};

} // namespace decant
