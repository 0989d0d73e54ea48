#pragma once

#include "gui/model/scene.h"
#include "solver/questions/step_table.h"

#include <QStringList>

namespace decant {

/// The jugs, the start and what is asked.
QString worksheetQuestion(const Solution& solution);
/// Enough about the search that there is only one right table.
QString worksheetRules(const Solution& solution);
QString pictureInstruction(View view);
QString tableInstruction(const Task& task);

QStringList stepHeadings(Strategy strategy);
QStringList stepCells(const Solution& solution, const StepRow& row, int step);

/// Each state, with the move that leads to it.
QString pathInWords(const Scene& scene);
QString answerInWords(const Scene& scene);

} // namespace decant
