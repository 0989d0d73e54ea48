#include "solver/cli/commands.h"

#include "solver/cli/terminal.h"
#include "solver/files/input_file.h"
#include "solver/files/tables.h"
#include "solver/questions/explanation.h"
#include "solver/reader/line_kinds.h"

#include <QFileInfo>
#include <QTextStream>

namespace decant {
namespace {

/// The input given on the command line; none means that it comes on standard input.
std::optional<std::string> givenInput(const Arguments& arguments) {
    const QStringList words = arguments.positional().mid(2) + arguments.rest();
    return words.isEmpty() ? std::nullopt : std::optional(words.join(u' ').toStdString());
}

void readStandardInput(const std::function<void(std::string_view)>& take) {
    QTextStream stream(stdin, QIODevice::ReadOnly);
    forEachLine(stream, take);
}

Task onlyTask(const Problem& problem, const Arguments& arguments) {
    if (const std::optional<std::string> input = givenInput(arguments))
        return readOneCase(problem, *input);
    return readOneCase(problem, [](CaseReader& reader) {
        readStandardInput([&](std::string_view line) { reader.addLine(line); });
    });
}

PathFormat chosenFormat(const Arguments& arguments) {
    if (const std::optional<QString> name = arguments.option("format")) {
        if (const std::optional<PathFormat> format = pathFormatNamed(name->toStdString()))
            return *format;
        throw Error(Message::verbatim("--format is text, csv or json, not \"" + excerpt(name->toStdString()) +
                                      "\"."));
    }
    const std::string suffix =
        QFileInfo(arguments.option("output").value_or(QString())).suffix().toStdString();
    if (const std::optional<PathFormat> format = pathFormatNamed(suffix); format || suffix.empty())
        return format.value_or(PathFormat::Text);
    throw Error(Message::verbatim("A path is not written as ." + excerpt(suffix) +
                                  ". End the name in .txt, .csv or .json, or give --format."));
}

void tell(const std::string& text) {
    std::fprintf(stderr, "decant-cli: %s\n", text.c_str());
}

} // namespace

int solveCommand(const Problem& problem, const Arguments& arguments) {
    arguments.allowOnly({}, "solve");
    Output output;
    std::string answers;
    const auto answer = [&](const Task& task) {
        appendAnswer(answers, solveOrThrow(task, Need::Answer));
        answers += '\n';
    };
    const auto send = [&] { output.write(std::exchange(answers, {})); };

    if (const std::optional<std::string> input = givenInput(arguments)) {
        answer(readOneCase(problem, *input));
    } else if (isTerminal(stdin)) {
        readStandardInput([&](std::string_view line) {
            try {
                if (withoutComment(line).find_first_not_of(" \t") != std::string_view::npos)
                    answer(readOneCase(problem, line));
            } catch (const Error& error) {
                tell(error.what());
            }
            send();
        });
    } else {
        constexpr std::size_t batchBytes = 1 << 16;
        CaseReader reader(problem, answer);
        try {
            readStandardInput([&](std::string_view line) {
                reader.addLine(line);
                if (answers.size() >= batchBytes)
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
    arguments.allowOnly({"to", "format", "output"}, "path");
    const PathFormat format = chosenFormat(arguments);
    const Task task = onlyTask(problem, arguments);
    const std::optional<State> target = arguments.state("to", task.puzzle);
    const Solution solution = solveOrThrow(task, target ? Need::Everything : Need::Path);
    const std::optional<StateId> end = target ? solution.trace->find(*target) : solution.answerState;
    const std::optional<Path> path = end ? std::optional(Path(*solution.trace, *end)) : std::nullopt;

    writeWithProgress(arguments.option("output").value_or(QString()),
                      [&](const Sink& sink) { writePath(solution, path ? &*path : nullptr, format, sink); });
    if (!path)
        tell(whyNoPath(solution, target).render());
    return path ? Done : NoPathOrFailed;
}

int statesCommand(const Problem& problem, const Arguments& arguments) {
    arguments.allowOnly({"output"}, "states");
    const Solution solution = solveOrThrow(onlyTask(problem, arguments), Need::Everything);
    writeWithProgress(arguments.option("output").value_or(QString()),
                      [&](const Sink& sink) { writeStates(*solution.trace, sink); });
    return Done;
}

} // namespace decant
