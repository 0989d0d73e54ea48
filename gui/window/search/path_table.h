#pragma once

#include "gui/model/playback.h"
#include "gui/window/parts/row_view.h"

namespace decant {

/// The path to the selected state or, in a game, the player's own moves.
class PathTable : public RowView {
public:
    explicit PathTable(Playback& playback);

    int rowCount() const override;

protected:
    void paintRows(const Canvas& canvas, int first, int last) const override;
    void clicked(int row, QPointF position) override;
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    bool event(QEvent* event) override;

private:
    int currentRow() const;
    std::vector<Step> steps(int first, int last) const;
    void paintCells(const Canvas& canvas, const QRectF& row, const QStringList& cells, TextStyle style) const;
    void follow();

    Playback& playback_;
};

} // namespace decant
