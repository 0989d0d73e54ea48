#pragma once

#include "gui/export/export_format.h"
#include "solver/cli/arguments.h"

namespace decant {

/// What the command line asks for.
struct Request {
    std::optional<Task> task;
    std::vector<Task> cases; ///< If its file has several.
    QString inputFile;
    Searches searches; ///< They fit the task.
    std::optional<State> target;
    std::optional<int> layer;
    std::optional<StepSize> stepSize;
    std::optional<View> view;
    std::optional<QString> exportName;
    std::optional<ExportKind> exportKind;
    PictureOptions look;
};

/// Throws Error.
Request requestFrom(const Arguments& arguments);

} // namespace decant
