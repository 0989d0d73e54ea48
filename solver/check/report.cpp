#include "solver/check/report.h"

#include "solver/problems/problem.h"
#include "solver/questions/question.h"

namespace decant {

namespace {

std::string withSlashes(const std::string& lines) {
    return QString::fromStdString(lines).replace("\n", " / ").toStdString();
}

} // namespace

std::string onOneLine(std::span<const Task> cases) {
    return cases.size() == 1 ? inputOf(cases.front()) : withSlashes(wholeInputOf(cases));
}

std::string onOneLine(const Trial& trial) {
    return trial.caseCount == 1 ? inputOf(trial.task) : withSlashes(trial.input);
}

Message verdictName(Verdict verdict) {
    switch (verdict) {
    case Verdict::WrongAnswer: return Message::tr("Wrong answer");
    case Verdict::Crash: return Message::tr("Crash");
    case Verdict::TooSlow: return Message::tr("Too slow");
    case Verdict::NeverEnds: return Message::tr("Never ends");
    case Verdict::Undefined: return Message::tr("Undefined behaviour");
    case Verdict::TooMuchMemory: return Message::tr("Too much memory");
    case Verdict::TooMuchOutput: return Message::tr("Too much output");
    case Verdict::Passed: break;
    }
    return Message::tr("No fault found");
}

Message remarkOn(const CheckReport& report) {
    if (!report.passed())
        return {};
    return Message::tr("All %1 cases passed; the slowest was %2, at %3 s. That is evidence, not a proof.")
        .arg(report.casesTried)
        .arg(report.trial.caseCount == 1 ? Message::verbatim(inputOf(report.trial.task))
                                         : Message::tr("an input of %1 cases").arg(report.trial.caseCount))
        .arg(QString::number(report.trial.seconds, 'f', 2).toStdString());
}

Message adviceOnLine(const CheckReport& report) {
    return report.trial.task.question->dependsOnMoves()
               ? Message::tr(
                     "To see your own search, add this line where you take a state, with your own names for the amounts and the moves used, and check again:")
               : Message::tr(
                     "To see your own search, add this line where you take a state, with your own names for the amounts, and check again:");
}

} // namespace decant
