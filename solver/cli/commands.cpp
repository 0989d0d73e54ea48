#include "solver/cli/commands.h"

#include "solver/check/visited/review.h"
#include "solver/cli/cause_lines.h"
#include "solver/cli/compare_table.h"
#include "solver/cli/terminal.h"
#include "solver/files/file_identity.h"
#include "solver/files/input_file.h"
#include "solver/files/streams.h"
#include "solver/files/tables.h"
#include "solver/questions/explanation.h"
#include "solver/questions/step_table.h"
#include "solver/questions/strategies.h"
#include "solver/reader/line_kinds.h"
#include "solver/text/plain_forms.h"

#include <QFileInfo>

namespace decant {
namespace {

/// Where a command's input is.
struct Input {
    std::optional<std::string> given{}; ///< On the command line itself.
    QString fileName{};                 ///< Otherwise; empty for standard input.
};

QString outputName(const Arguments& arguments) {
    return arguments.option("output").value_or(QString());
}

std::string outputSuffix(const Arguments& arguments) {
    return QFileInfo(outputName(arguments)).suffix().toStdString();
}

/// Throws Error if the command's output would go into the file that it reads.
Input inputFrom(const Problem& problem, const Arguments& arguments) {
    const QStringList words = arguments.positional().mid(2) + arguments.rest();
    const std::optional<QString> file = inputFileIn(words, problem);
    if (!words.isEmpty() && !file)
        return {.given = words.join(u' ').toStdString()};
    const QString fileName = file.value_or(QString());
    requireSeparateFiles(fileName, outputName(arguments));
    return {.fileName = fileName};
}

Task onlyTask(const Problem& problem, const Arguments& arguments) {
    const Input input = inputFrom(problem, arguments);
    if (input.given)
        return readOneCase(problem, *input.given);
    return readOneCase(problem, [&](CaseReader& reader) {
        forEachLine(input.fileName, [&](std::string_view line) { reader.addLine(line); });
    });
}

PathFormat chosenFormat(const Arguments& arguments) {
    if (const std::optional<QString> name = arguments.option("format")) {
        if (const std::optional<PathFormat> format = pathFormatNamed(name->toStdString()))
            return *format;
        throw Error(Message::verbatim("--format is text, csv or json, not \"" + excerpt(name->toStdString()) +
                                      "\"."));
    }
    const std::string suffix = outputSuffix(arguments);
    if (const std::optional<PathFormat> format = pathFormatNamed(suffix); format || suffix.empty())
        return format.value_or(PathFormat::Text);
    throw Error(Message::verbatim("A path is not written as ." + excerpt(suffix) +
                                  ". End the name in .txt, .csv or .json, or give --format."));
}

void requireCsvSuffix(const std::string& suffix, const std::string& what, const std::string& suffixes) {
    if (!suffix.empty() && suffix != "csv" && suffix != "txt" && suffix != "out") {
        throw Error(Message::verbatim("The " + what + " are not written as ." + excerpt(suffix) +
                                      ". End the name in " + suffixes + ", or give it no suffix."));
    }
}

} // namespace

int solveCommand(const Problem& problem, const Arguments& arguments) {
    arguments.allowOnly({}, "solve");
    const Input input = inputFrom(problem, arguments);
    Output output;
    std::string answers;
    const Format& format = formatOf(problem);
    const auto answer = [&](const Task& task) { format.print(answers, solveOrThrow(task, format.need())); };
    const bool isFramed =
        problem.cases == Problem::Cases::Counted || problem.cases == Problem::Cases::UntilZeros;
    const bool isTyped = input.fileName.isEmpty() && isTerminal(stdin);
    const auto send = [&] { output.write(std::exchange(answers, {})); };

    if (input.given && isFramed) {
        std::ranges::for_each(readCases(problem, *input.given), answer);
    } else if (input.given) {
        answer(readOneCase(problem, *input.given));
    } else if (isTyped && !isFramed) {
        std::string header;
        forEachLine(input.fileName, [&](std::string_view line) {
            try {
                const std::string data(trimmed(withoutComment(withPlainForms(line))));
                if (isHeading(problem, data) && !columnsNamedBy(problem, data).empty())
                    header = data;
                else if (!data.empty())
                    answer(readOneCase(problem, line, header));
            } catch (const Error& error) {
                tell(error.what());
            }
            send();
        });
    } else {
        constexpr std::size_t batchBytes = 1 << 16;
        CaseReader reader(problem, answer);
        try {
            forEachLine(input.fileName, [&](std::string_view line) {
                reader.addLine(line);
                if (answers.size() >= batchBytes || isTyped)
                    send();
            });
            reader.finish();
        } catch (const Error&) {
            send(); // the lines before the bad one keep their answers
            throw;
        }
    }
    send();
    output.commit();
    return Done;
}

int pathCommand(const Problem& problem, const Arguments& arguments) {
    arguments.allowOnly({"to", "format", "output", "search"}, "path");
    const PathFormat format = chosenFormat(arguments);
    const Task task = onlyTask(problem, arguments);
    return writePathOf(task, arguments.state("to", task.puzzle), format, outputName(arguments), {},
                       arguments.strategy("search"));
}

int statesCommand(const Problem& problem, const Arguments& arguments) {
    arguments.allowOnly({"output", "search"}, "states");
    const std::optional<Strategy> strategy = arguments.strategy("search");
    const std::string suffix = lowerCase(outputSuffix(arguments));
    if (suffix == "dot")
        return writeTreeOf(onlyTask(problem, arguments), {}, outputName(arguments), strategy);
    requireCsvSuffix(suffix, "states", ".csv, .txt, .out or .dot");
    const Solution solution = solveOrThrow(onlyTask(problem, arguments), Need::Everything, {}, strategy);
    writeWithProgress(outputName(arguments), [&](const Sink& sink) { writeStates(*solution.trace, sink); });
    return Done;
}

int stepsCommand(const Problem& problem, const Arguments& arguments) {
    arguments.allowOnly({"output", "search"}, "steps");
    const std::optional<Strategy> strategy = arguments.strategy("search");
    requireCsvSuffix(lowerCase(outputSuffix(arguments)), "steps", ".csv, .txt or .out");
    const Task task = onlyTask(problem, arguments);
    if (strategy)
        requireFit(*strategy, task);
    const Solution solution = solveForStepTable(task, strategy);
    if (solution.hasFailed())
        throw Error(whyStopped(solution));
    if (!isStepTableWhole(solution)) {
        throw Error(Message::verbatim("This search takes more than " + grouped(mostTableSteps) +
                                      " steps, which is the most that the table holds. Try a smaller puzzle, "
                                      "or list the search with the states command."));
    }
    writeWithProgress(outputName(arguments), [&](const Sink& sink) { writeStepTable(solution, sink); });
    return Done;
}

int compareCommand(const Problem& problem, const Arguments& arguments) {
    arguments.allowOnly({}, "compare");
    return writeComparison(onlyTask(problem, arguments));
}

int verifyCommand(const Problem& problem, const Arguments& arguments) {
    arguments.allowOnly({"visited"}, "verify");
    const std::optional<QString> file = arguments.option("visited");
    if (!file || arguments.positional().size() + arguments.rest().size() < 3)
        throw Error(
            Message::verbatim("verify takes the input, and --visited with the file that lists your states."));
    const QString fileName = file == "-" ? QString() : *file;
    requireSeparateFiles(fileName, {});
    const Task task = onlyTask(problem, arguments);
    const int jugCount = task.puzzle.jugCount;
    Listing listing(task.puzzle);
    forEachLine(fileName, [&](std::string_view line) { listing.addLines(withPlainForms(line)); });
    const std::optional<Review> review = reviewVisits(task, listing);
    if (!review) {
        throw Error(Message::verbatim("No line of " + file->toStdString() +
                                      " is a state. Give one a line, with nothing but its numbers, such as " +
                                      stateText(task.puzzle.start, jugCount) + "."));
    }
    Output output;
    output.write(review->cause
                     ? causeLines(*review->cause, jugCount)
                     : "No fault found. States listed: " + grouped(std::ssize(review->visits)) + ".\n");
    output.write(noteLine(review->reading));
    output.commit();
    return review->cause ? NoPathOrFailed : Done;
}

} // namespace decant
