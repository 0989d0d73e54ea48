#pragma once

#include "gui/model/check/check.h"
#include "gui/window/check/check_parts.h"

namespace decant {

/// How the check stands and, for a failure, the input with both answers.
class VerdictCard : public Patch {
public:
    VerdictCard();

    void follow(const Check& check);

private:
    QLabel* sign_;
    QLabel* headline_;
    QLabel* remark_;
    QProgressBar* progress_;
    QWidget* trial_;
    Excerpt* input_;
    Excerpt* expected_;
    Excerpt* yours_;
    QLabel* subject_;
};

} // namespace decant
