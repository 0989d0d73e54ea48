#pragma once

#include "gui/model/playback.h"

#include <QTableView>

namespace decant {

class StepRows;

/// The table that a course asks for, with the cursor's row marked. A click on a row goes there.
class StepsView : public QTableView {
public:
    explicit StepsView(Playback& playback);

protected:
    void showEvent(QShowEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void follow();

    Playback& playback_;
    StepRows* rows_;
};

} // namespace decant
