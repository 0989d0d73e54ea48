#include "gui/launch/export_command.h"

#include "gui/export/scene_export.h"
#include "gui/model/solvers.h"
#include "gui/model/translate.h"
#include "solver/cli/terminal.h"
#include "solver/questions/explanation.h"

namespace decant {
namespace {

/// Searches as far as the picture's cursor will be. Throws Error if that is too far.
Findings searchForPicture(const Request& request) {
    // A worksheet holds less than the briefest search finds.
    const std::optional<int> layer = request.exportKind == ExportKind::Worksheet ? 0 : request.layer;
    Solvers solvers(*request.task, request.searches, request.target);
    const auto require = [&](const std::function<bool(const Solution&)>& isMet) {
        const Findings findings = solvers.findings();
        for (const std::shared_ptr<const Solution>& solution : {findings.shown, findings.rival}) {
            if (solution && !isMet(*solution))
                throw Error(whyStopped(*solution));
        }
    };
    require([&](const Solution& solution) { return mayReach(solution, layer ? Need::Nothing : Need::Path); });

    ProgressLine line;
    const auto searchTo = [&](const Bookmark& place) {
        solvers.search(place, {}, [&] {
            if (line.isDue())
                line.show(grouped(solvers.findings().shown->trace->size()) + " states");
        });
    };
    if (layer) {
        const Bookmark place = Bookmark::ofLayer(*layer);
        searchTo(place);
        require([&](const Solution& solution) {
            return solution.trace && solution.isTargetSettled() &&
                   Steps(solution, StepSize::ByState).reaches(place);
        });
        return solvers.findings();
    }
    searchTo(Bookmark::ofAnswer()); // where there is none and a limit stops this, the picture shows how far
                                    // it came
    require([](const Solution& solution) {
        return solution.trace && solution.isTargetSettled() && solution.isSettled();
    });
    if (const std::shared_ptr<const Solution> shown = solvers.findings().shown; shown->targetState)
        searchTo(Bookmark::ofLayer(shown->trace->layerOf(*shown->targetState)));
    return solvers.findings();
}

/// Where a state's way is on show: when its layer waits, or else when it is taken.
std::int64_t stepShowing(const Scene& scene, StateId id) {
    if (scene.rival)
        return scene.steps().last();
    return scene.goesByLayers() ? scene.steps().atLayer(scene.trace().layerOf(id)) : scene.steps().taking(id);
}

} // namespace

ExitStatus exportCommand(const Request& request) {
    const QString& fileName = request.exportName.value();
    const ExportFormat& format = exportFormatOf(fileName, request.exportKind);
    if (request.look.size && format.encode == nullptr)
        throw Error(Message::verbatim("--size is for pictures, and a ." + format.suffix.toStdString() +
                                      " file holds none."));
    if (format.table)
        return writePathOf(*request.task, request.target, *format.table, fileName, translatePattern,
                           request.searches.shown);
    if (format.kind == ExportKind::Graph)
        return writeTreeOf(*request.task, request.target, fileName, request.searches.shown);

    Scene scene = Scene::of(searchForPicture(request));
    const std::shared_ptr<const Solution> solution = scene.solution;
    if (request.target)
        scene.select(solution->targetState);
    scene.setView(request.view.value_or(View::Grid));
    scene.setStepSize(request.stepSize.value_or(StepSize::ByLayer));
    if (request.layer)
        scene.moveTo(Bookmark::ofLayer(*request.layer));
    else if (solution->targetState)
        scene.moveTo(std::max(scene.step, stepShowing(scene, *solution->targetState)));
    QString remark;
    writeWithProgress(fileName,
                      [&](const Sink& sink) { remark = exportScene(scene, request.look, format, sink); });

    if (!remark.isEmpty())
        tell(remark.toStdString());
    if (!scene.path && request.target)
        tell(whyNoPath(*solution).render());
    return Done;
}

} // namespace decant
