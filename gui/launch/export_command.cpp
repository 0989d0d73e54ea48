#include "gui/launch/export_command.h"

#include "gui/export/scene_export.h"
#include "gui/model/translate.h"
#include "solver/cli/terminal.h"
#include "solver/questions/explanation.h"

namespace decant {
namespace {

/// Searches as far as the picture's cursor will be. Throws Error if that is too far.
Solution solveForPicture(const Request& request) {
    Solver solver(*request.task, request.target);
    const Solution& solution = solver.solution();
    const auto require = [&](bool isMet) {
        if (!isMet)
            throw Error(whyStopped(solution));
    };
    const Need need = request.layer ? Need::Nothing : Need::Path;
    searchWithProgress(solver, need);
    require(solver.has(need));
    searchWithProgress(solver, Need::Picture);
    require(solution.trace.has_value());

    const int pathEnd = solution.targetState ? solution.trace->layerOf(*solution.targetState) : 0;
    const auto reaches = [&](const Bookmark& place) {
        return Steps(solution, StepSize::ByLayer).reaches(place);
    };
    if (request.layer) {
        solver.searchUntil([&](const Solution&) { return reaches(Bookmark::ofLayer(*request.layer)); });
        require(reaches(Bookmark::ofLayer(*request.layer)));
    } else { // where a limit stops this, the picture shows how far it came
        solver.searchUntil([&](const Solution&) {
            return reaches(Bookmark::ofAnswer()) && reaches(Bookmark::ofLayer(pathEnd));
        });
    }
    return std::move(solver).solution();
}

} // namespace

ExitStatus exportCommand(const Request& request) {
    const QString& fileName = request.exportName.value();
    const ExportFormat& format = exportFormatOf(fileName);
    if (format.table)
        return writePathOf(*request.task, request.target, *format.table, fileName, translatePattern);

    const auto solution = std::make_shared<Solution>(solveForPicture(request));
    Scene scene = Scene::of(solution);
    scene.select(solution->pathEnd());
    scene.view = request.view.value_or(View::Grid);
    scene.setStepSize(request.stepSize.value_or(StepSize::ByLayer));
    if (request.layer)
        scene.moveTo(Bookmark::ofLayer(*request.layer));
    else if (solution->targetState)
        scene.moveTo(std::max(scene.step, scene.steps().atLayer(scene.path->moveCount())));
    const Theme& theme = request.isDark ? Theme::dark() : Theme::light();
    QString remark;
    writeWithProgress(fileName, [&](const Sink& sink) { remark = exportScene(scene, theme, format, sink); });

    if (!remark.isEmpty())
        tell(remark.toStdString());
    if (!scene.path && request.target)
        tell(whyNoPath(*solution).render());
    return Done;
}

} // namespace decant
