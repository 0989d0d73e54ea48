#pragma once

#include "solver/problems/problem.h"

#include <QStringList>

namespace decant {

struct ProblemWording {
    QString tab;
    QString question;
    QString source{};
    QStringList placeholders{}; ///< For each field, what leaving it empty means or what goes in it.
};

ProblemWording wordingOf(const Problem& problem);

} // namespace decant
