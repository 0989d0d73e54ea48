#include "gui/launch/request.h"

#include "solver/files/file_identity.h"
#include "solver/files/input_file.h"
#include "solver/questions/strategies.h"

#include <QRegularExpression>

namespace decant {
namespace {

std::optional<int> choiceOf(const Arguments& arguments, const QString& option, const QStringList& names) {
    const std::optional<QString> given = arguments.option(option);
    if (given && !names.contains(given->toLower()))
        throw Error(
            Message::verbatim(QString("--%1 is one of %2.").arg(option, names.join(", ")).toStdString()));
    return given ? std::optional(static_cast<int>(names.indexOf(given->toLower()))) : std::nullopt;
}

QSize sizeFrom(const QString& text) {
    static const QRegularExpression form(R"(\A(\d+)[xX×](\d+)\z)");
    const QRegularExpressionMatch match = form.match(text);
    const QSize size(match.captured(1).toInt(), match.captured(2).toInt());
    constexpr Range sides{shortestSide, longestSide};
    if (!sides.contains(size.width()) || !sides.contains(size.height())) {
        throw Error(
            Message::verbatim("--size is a width and a height in pixels, such as 1280x720, each from " +
                              std::to_string(sides.least) + " to " + std::to_string(sides.most) + "."));
    }
    return size;
}

void readExportOptions(const Arguments& arguments, Request& request) {
    constexpr std::array kinds{ExportKind::Slides, ExportKind::Figure, ExportKind::Worksheet};
    if (const std::optional<int> kind = choiceOf(arguments, "as", {"slides", "figure", "worksheet"}))
        request.exportKind = kinds[*kind];
    if (request.exportKind == ExportKind::Worksheet)
        arguments.allowOnly({"export", "as", "view", "search"}, "A worksheet");
    if (choiceOf(arguments, "theme", {"light", "dark"}) == 1)
        request.look.theme = &Theme::dark();
    if (const std::optional<QString> size = arguments.option("size"))
        request.look.size = sizeFrom(*size);
}

Opened openPuzzle(const QStringList& words, Request& request) {
    const auto open = [&](const QString& fileName, const Problem* problem) {
        request.inputFile = fileName;
        if (request.exportName)
            requireSeparateFiles(fileName, *request.exportName);
        return openFile(fileName, problem, request.exportName ? Taking::OneCase : Taking::AllCases);
    };
    if (words.size() == 1 && findProblem(words[0].toStdString()) == nullptr)
        return open(words[0], nullptr);
    const Problem& problem = words.isEmpty() ? twoJugs() : problemNamed(words[0].toStdString());
    if (const std::optional<QString> fileName = inputFileIn(words.mid(1), problem))
        return open(*fileName, &problem);
    return {readOneCase(problem, words.size() > 1 ? words.mid(1).join(u' ').toStdString()
                                                  : std::string(problem.example))};
}

Searches searchesFrom(const Arguments& arguments, const Opened& opened) {
    const auto given = [&](const QString& option) -> std::optional<Strategy> {
        const std::optional<QString> name = arguments.option(option);
        if (!name)
            return std::nullopt;
        const Strategy strategy = strategyNamed(name->toStdString());
        requireFit(strategy, opened.task);
        return strategy;
    };
    const Searches searches{given("search").value_or(opened.strategy.value_or(opened.task.ownStrategy())),
                            given("versus")};
    if (searches.rival == searches.shown)
        throw Error(Message::verbatim("--versus needs a search other than the one on show, which is " +
                                      std::string(keyOf(searches.shown)) + "."));
    return searches;
}

} // namespace

Request requestFrom(const Arguments& arguments) {
    Request request;
    request.exportName = arguments.option("export");
    if (request.exportName)
        readExportOptions(arguments, request);
    else
        arguments.allowOnly({"layer", "to", "step", "view", "search", "versus"}, "Without --export, decant");
    if (const std::optional<int> size = choiceOf(arguments, "step", {"layer", "state", "move"}))
        request.stepSize = static_cast<StepSize>(*size);
    if (const std::optional<int> view = choiceOf(arguments, "view", {"grid", "tree"}))
        request.view = static_cast<View>(*view);
    if (const std::optional<std::int64_t> layer = arguments.number("layer", moveLimitRange))
        request.layer = static_cast<int>(*layer);
    const QStringList words = arguments.positional() + arguments.rest();
    const bool namesSearch = arguments.option("search") || arguments.option("versus");
    if (!words.isEmpty() || namesSearch || request.layer || arguments.option("to") || request.exportName) {
        const Opened opened = openPuzzle(words, request);
        const std::optional<State> target = arguments.state("to", opened.task.puzzle);
        request.task = opened.task;
        request.cases = opened.cases;
        request.searches = searchesFrom(arguments, opened);
        if (request.stepSize == StepSize::ByLayer && request.searches != Searches())
            throw Error(Message::verbatim(
                "--step layer is for bfs alone: only it takes a layer at a time. Give state or move."));
        request.target = target ? target : opened.selection;
    }
    return request;
}

} // namespace decant
