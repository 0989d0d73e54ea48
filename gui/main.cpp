#include "gui/launch/export_command.h"
#include "gui/window/main_window.h"

#include <QApplication>
#include <QRegularExpression>

namespace decant {
namespace {

constexpr const char* usage = R"(Shows breadth-first search solving water-jug puzzles.

Usage:
  decant [PROBLEM INPUT... | FILE] [--layer N] [--to STATE] [--step layer|state|move]
         [--view grid|tree] [--search S] [--versus S]
         [--export FILE [--as slides|figure|worksheet] [--size WxH] [--theme light|dark]]

  PROBLEM   two-jugs, three-jugs, milk-pails, custom, or a judge's such as uva10603;
            decant-cli --help lists them with their inputs
  INPUT     the input itself, or the name of a file that holds it
  FILE      a path saved as JSON, or a judge's input (after its PROBLEM, if two could read it)
  --layer   where the cursor starts: 0 in the window, where the answer is found in an export
  --to      the state to select, such as 0,2,8
  --step    the step size, in the window and in slides
  --view    the picture; an export draws the grid unless this says otherwise
  --search  bfs, dfs, dijkstra or astar; without it, the one that gives the answer
  --versus  a second search, to show beside the first
  --export  writes FILE and exits, with no need of a display:
            .txt .csv .json the path; .png .svg the picture; .pdf .gif the search up to the layer;
            .dot the whole tree, for Graphviz
  --as      slides: a .pdf with a page for each step (the default for .pdf)
            figure: the picture alone, cropped close, as .png, .svg or a one-page .pdf
            worksheet: a .pdf to fill in by hand, with its answers
  --size    of a picture or a slide in pixels, such as 1280x720; each from 100 to 8000
  --theme   the colours of an export; light unless this says otherwise
  --version prints the version
Qt's own options, such as -platform, work too.

Example:
  decant two-jugs 3 5 0 4 --export search.gif
)";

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
    window.session().setCases(request.cases);
    if (request.stepSize)
        window.session().playback().setStepSize(*request.stepSize);
    if (request.view)
        window.session().playback().setView(*request.view);
    if (request.task)
        window.session().open(*request.task, {.selection = request.target,
                                              .place = Bookmark::ofLayer(request.layer.value_or(0)),
                                              .searches = request.searches});
    else
        window.resume();
    window.show();
    return QApplication::exec();
}

/// Known before the arguments are read, since QApplication must first take its own, such as -platform.
bool opensWindow(int argc, char** argv) {
    static const QRegularExpression windowless(R"(\A(--export(=.*)?|-h|--help|--version)\z)");
    return QStringList(argv, argv + argc).indexOf(windowless) < 0;
}

int run(int argc, char** argv) {
    if (QSysInfo::kernelType() == "linux" && !opensWindow(argc, argv)) {
        qputenv("QT_QPA_PLATFORM", "offscreen");
        qunsetenv("QT_QPA_PLATFORMTHEME"); // GTK's would want a display
    }
    QCoreApplication::setOrganizationName("decant");
    QCoreApplication::setApplicationName("decant");
    QGuiApplication::setDesktopFileName("decant");
    qInstallMessageHandler(explainMissingDisplay);
    const QApplication application(argc, argv);
    qInstallMessageHandler(nullptr);
    const Arguments arguments(QApplication::arguments(), {"layer", "to", "export", "as", "size", "step",
                                                          "theme", "view", "search", "versus"});
    if (arguments.answerHelpOrVersion("decant", usage))
        return Done;
    const Request request = requestFrom(arguments);
    QApplication::setFont(interfaceFont());
    if (!request.exportName)
        return showWindow(request);
    applyLanguage(LanguageChoice::System);
    return exportCommand(request);
}

} // namespace
} // namespace decant

int main(int argc, char** argv) {
    return decant::runProgram("decant", [&] { return decant::run(argc, argv); });
}
