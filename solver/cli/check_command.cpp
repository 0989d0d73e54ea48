#include "solver/check/checker.h"
#include "solver/check/languages/program.h"
#include "solver/cli/cause_lines.h"
#include "solver/cli/commands.h"
#include "solver/cli/terminal.h"
#include "solver/files/file_identity.h"
#include "solver/files/output.h"

namespace decant {
namespace {

CheckRequest requestFrom(const Arguments& arguments) {
    arguments.allowOnly({"seed", "time-limit"}, "check");
    const QStringList& words = arguments.positional();
    if (words.size() != (arguments.rest().isEmpty() ? 3 : 2))
        throw Error(Message::verbatim("check takes one source file, or -- and a command."));
    if (words.size() == 3)
        requireSeparateFiles(words[2], {});
    CheckRequest request{words[1].toStdString(), words.value(2), arguments.rest()};
    request.seed = arguments.number("seed", {0, INT64_MAX}).value_or(request.seed);
    if (const std::optional<QString> text = arguments.option("time-limit")) {
        request.timeLimit = text->toDouble();
        if (!(request.timeLimit >= 0.01 && request.timeLimit <= 3600))
            throw Error(Message::verbatim(
                "--time-limit is a number of seconds from 0.01 to 3600, such as 2 or 0.5."));
    }
    return request;
}

std::optional<CheckReport> checkWithProgress(const CheckRequest& request) {
    ProgressLine line;
    try {
        return checkProgram(request, {}, [&](CheckStage stage, int done, int total) {
            if (line.isDue())
                line.show(stage == CheckStage::Shrinking ? "Shrinking a failing input"
                                                         : "Case " + grouped(done) + " of " + grouped(total));
        });
    } catch (const BuildError& error) {
        throw Error(Message::verbatim(
            printable(error.what() + ("\n" + error.compilerOutput())).trimmed().toStdString()));
    }
}

} // namespace

int checkCommand(const Problem& problem, const Arguments& arguments) {
    const std::optional<CheckReport> report = checkWithProgress(requestFrom(arguments));
    if (!report)
        throw Error(Message::verbatim("The check was interrupted."));
    const Trial& trial = report->trial;
    const std::string summary = verdictName(trial.verdict).render() + ". " + remarkOn(*report).render();
    std::string lines = "judge: " + std::string(report->judge->name) + " (" + report->judge->title.render() +
                        "; " + report->limits.render() + ")\n";
    const std::string input = inputOf(trial.task);
    if (report->passed()) {
        lines += summary + "\n";
    } else {
        const QString explanation = QString::fromStdString(summary).trimmed() + "\n" + trial.errorOutput;
        std::fputs((explanation.trimmed() + "\n").toUtf8().constData(), stderr);
        lines += "input: " + onOneLine(trial) +
                 "\nexpected: " + oneLine(QString::fromStdString(trial.expected)) +
                 "\ngot: " + oneLine(QString::fromStdString(trial.got.render())) + "\n";
    }
    if (report->cause)
        lines += causeLines(*report->cause, trial.task.puzzle.jugCount);
    for (const Message& note : report->notes)
        lines += noteLine(note);
    if (!report->passed() && trial.input != input) {
        const QString indented = QString::fromStdString(trial.input).replace("\n", "\n  ");
        lines += "The input, line by line:\n  " + indented.toStdString() + "\n";
    }
    if (!report->lineToAdd.isEmpty())
        lines += adviceOnLine(*report).render() + "\n  " + report->lineToAdd.toStdString() + "\n";
    if (!report->passed())
        lines += "decant " + std::string(problem.name) + " " + input + "\n";
    Output output;
    output.write(lines);
    output.commit();
    return report->passed() ? Done : NoPathOrFailed;
}

} // namespace decant
