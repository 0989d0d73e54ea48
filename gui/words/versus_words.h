#pragma once

#include "gui/model/scene.h"

#include <QString>

namespace decant {

// For a scene that has a rival.

QString versusTitle(const Scene& scene);
/// How the two searches differ.
QString versusCaption(const Scene& scene);

/// One column of the table that compares them.
struct ScoreColumn {
    QString heading;
    std::array<QString, 2> cells{};
    std::optional<int> lesser{}; ///< The row that wins, once both are final.
};

/// Moves and water once a search has its answer, and the states that it has taken by the cursor.
std::vector<ScoreColumn> scoresOf(const Scene& scene);

} // namespace decant
