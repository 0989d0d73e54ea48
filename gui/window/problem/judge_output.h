#pragma once

#include "gui/window/parts/parts.h"
#include "solver/questions/solution.h"

namespace decant {

/// An answer as its judge prints it, ready to copy.
class JudgeOutput : public QWidget {
public:
    JudgeOutput();

    /// Hidden for null, and until the solution has its answer.
    void setSolution(const Solution* solution);

private:
    std::optional<Task> shown_;
    QString text_;
    QLabel* lines_;
    QPushButton* copy_;
};

} // namespace decant
