#pragma once

#include "gui/model/playback.h"
#include "gui/window/search/marked_table.h"

namespace decant {

class StepRows;

/// The table that a course asks for, with the cursor's row marked. A click on a row goes there.
class StepsView : public MarkedTable {
public:
    explicit StepsView(Playback& playback);

protected:
    void paintText(const Canvas& canvas, QRectF box, int column, const QString& text,
                   TextStyle style) const override;
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void follow();
    void goToRow(int row);

    Playback& playback_;
    StepRows* rows_;
};

} // namespace decant
