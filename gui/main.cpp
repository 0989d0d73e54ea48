#include "gui/export/scene_export.h"
#include "gui/model/translate.h"
#include "gui/window/main_window.h"
#include "solver/cli/arguments.h"
#include "solver/cli/terminal.h"
#include "solver/files/file_identity.h"
#include "solver/files/tables.h"
#include "solver/questions/explanation.h"

#include <QApplication>
#include <QFileInfo>

namespace decant {
namespace {

constexpr const char* usage = R"(Shows breadth-first search solving water-jug puzzles.

Usage:
  decant [PROBLEM INPUT... | FILE] [--layer N] [--to STATE] [--step layer|state|move]
         [--export FILE [--theme light|dark]]

  PROBLEM   two-jugs, three-jugs, milk-pails or custom; decant-cli --help describes their inputs
  INPUT     the input itself, or the name of a file that holds it
  FILE      a path saved as JSON, or a judge's input (after its PROBLEM, if two could read it)
  --layer   where the cursor starts: 0 in the window, where the answer is found in an export
  --to      the state to select, such as 0,2,8
  --step    the step size, in the window and in slides
  --export  writes FILE and exits, with no need of a display:
            .txt .csv .json the path; .png .svg the grid; .pdf .gif the search up to the layer

Example:
  decant two-jugs 3 5 0 4 --export search.gif
)";

/// What the command line asks for, read before anything needs a display.
struct Request {
    std::optional<Task> task;
    QString inputFile;
    std::optional<State> target;
    std::optional<int> layer;
    std::optional<StepSize> stepSize;
};

std::optional<int> choiceOf(const Arguments& arguments, const QString& option, const QStringList& names) {
    const std::optional<QString> given = arguments.option(option);
    if (given && !names.contains(given->toLower()))
        throw Error(
            Message::verbatim(QString("--%1 is one of %2.").arg(option, names.join(", ")).toStdString()));
    return given ? std::optional(static_cast<int>(names.indexOf(given->toLower()))) : std::nullopt;
}

Opened openPuzzle(const QStringList& words, const std::optional<QString>& exportName, QString& inputFile) {
    const auto open = [&](const QString& fileName, const Problem* problem) {
        inputFile = fileName;
        if (exportName)
            requireSeparateFiles(fileName, *exportName);
        return openFile(fileName, problem);
    };
    if (words.size() == 1 && findProblem(words[0].toStdString()) == nullptr)
        return open(words[0], nullptr);
    const Problem& problem = words.isEmpty() ? twoJugs() : problemNamed(words[0].toStdString());
    if (const std::optional<QString> fileName = inputFileIn(words.mid(1), problem))
        return open(*fileName, &problem);
    return {readOneCase(problem, words.size() > 1 ? words.mid(1).join(u' ').toStdString()
                                                  : std::string(problem.example))};
}

Request requestFrom(const Arguments& arguments) {
    Request request;
    if (const std::optional<int> size = choiceOf(arguments, "step", {"layer", "state", "move"}))
        request.stepSize = static_cast<StepSize>(*size);
    if (const std::optional<std::int64_t> layer = arguments.number("layer", moveLimitRange))
        request.layer = static_cast<int>(*layer);
    const QStringList words = arguments.positional() + arguments.rest();
    if (!words.isEmpty() || request.layer || arguments.option("to") || arguments.option("export")) {
        const Opened opened = openPuzzle(words, arguments.option("export"), request.inputFile);
        const std::optional<State> target = arguments.state("to", opened.task.puzzle);
        request.task = opened.task;
        request.target = target ? target : opened.selection;
    }
    return request;
}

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

int exportPicture(const Request& request, const QString& fileName, const Theme& theme) {
    const auto solution = std::make_shared<Solution>(solveForPicture(request));
    Scene scene = Scene::of(solution);
    scene.select(solution->pathEnd());
    scene.setStepSize(request.stepSize.value_or(StepSize::ByLayer));
    if (request.layer)
        scene.moveTo(Bookmark::ofLayer(*request.layer));
    else if (solution->targetState)
        scene.moveTo(std::max(scene.step, scene.steps().atLayer(scene.path->moveCount())));
    writeWithProgress(fileName, [&](const Sink& sink) { exportScene(scene, theme, fileName, sink); });

    if (const QString remark = exportRemark(scene, fileName); !remark.isEmpty())
        tell(remark.toStdString());
    if (!scene.path && request.target)
        tell(whyNoPath(*solution).render());
    return Done;
}

/// Qt aborts when it cannot reach a display, and only by trying can that be known.
void explainMissingDisplay(QtMsgType type, const QMessageLogContext& /*context*/, const QString& text) {
    static QString firstWarning;
    firstWarning = firstWarning.isEmpty() ? text : firstWarning;
    if (type != QtFatalMsg)
        return;
    std::fprintf(
        stderr,
        "decant: There is no display to open a window on (%s).\nTo write a path or a picture without one, add --export FILE.\n",
        firstWarning.trimmed().toUtf8().constData());
    std::_Exit(Trouble);
}

int showWindow(const Request& request) {
    QApplication::setWindowIcon(QIcon(":/decant.png"));
    MainWindow window;
    window.session().exporter().protectInput(request.inputFile);
    if (request.stepSize)
        window.session().playback().setStepSize(*request.stepSize);
    if (request.task)
        window.session().open(*request.task, {request.target, Bookmark::ofLayer(request.layer.value_or(0))});
    else
        window.resume();
    window.show();
    return QApplication::exec();
}

int run(int argc, char** argv) {
    const QStringList words = [&] {
        const QCoreApplication forArguments(argc, argv);
        return QCoreApplication::arguments();
    }();
    const Arguments arguments(words, {"layer", "to", "export", "step", "theme"});
    if (arguments.answerHelpOrVersion("decant", usage))
        return Done;
    const Request request = requestFrom(arguments);
    const std::optional<QString> fileName = arguments.option("export");
    const bool isDark = choiceOf(arguments, "theme", {"light", "dark"}) == 1;
    if (!fileName)
        arguments.allowOnly({"layer", "to", "step"}, "Without --export, decant");
#ifdef Q_OS_LINUX
    if (fileName) {
        qputenv("QT_QPA_PLATFORM", "offscreen");
        qunsetenv("QT_QPA_PLATFORMTHEME"); // GTK's would want a display
    }
#endif
    QCoreApplication::setOrganizationName("decant");
    QCoreApplication::setApplicationName("decant");
    QGuiApplication::setDesktopFileName("decant");
    qInstallMessageHandler(explainMissingDisplay);
    const QApplication application(argc, argv);
    qInstallMessageHandler(nullptr);
    QApplication::setFont(interfaceFont());
    if (!fileName)
        return showWindow(request);
    applyLanguage(LanguageChoice::System);
    if (const std::optional<PathFormat> format = pathFormatNamed(QFileInfo(*fileName).suffix().toStdString()))
        return writePathOf(*request.task, request.target, *format, *fileName, translatePattern);
    exportKindOf(*fileName); // refuses an unknown suffix before any search
    return exportPicture(request, *fileName, isDark ? Theme::dark() : Theme::light());
}

} // namespace
} // namespace decant

int main(int argc, char** argv) {
    return decant::runProgram("decant", [&] { return decant::run(argc, argv); });
}
