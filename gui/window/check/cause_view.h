#pragma once

#include "gui/model/check/check.h"
#include "gui/window/check/check_parts.h"

namespace decant {

/// All that a check has to say beyond its verdict: why, what was printed, notes, and the line to add.
class CauseView : public QWidget {
public:
    CauseView();

    void follow(const Check& check);

private:
    void showWay(const Cause& cause, const Puzzle& puzzle);

    QLabel* heading_;
    QLabel* sentence_;
    QLabel* detail_;
    QVBoxLayout* way_;
    Excerpt* output_;
    QWidget* outputPatch_;
    QLabel* notes_;
    QLabel* advice_;
    Excerpt* line_;
    QPushButton* copy_;
    QWidget* linePatch_;
};

} // namespace decant
