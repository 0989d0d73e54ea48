#include "solver/check/cause/evidence.h"
#include "solver/questions/solver.h"

#include <QRegularExpression>

namespace decant {
namespace {

QStringList numbersIn(const QString& text) {
    static const QRegularExpression number(R"((?<![\w.])-?\d+(?!\w|\.\d))");
    QStringList numbers;
    for (const QRegularExpressionMatch& match : number.globalMatch(text))
        numbers << match.captured();
    return numbers;
}

/// Whether the right answer stands by itself on some line or lines, or is all the numbers of a line, or is
/// the first or the last of the output.
bool holdsAnswer(const Judge& judge, const Attempt& made) {
    constexpr qsizetype mostLines = 40; // from each end
    const Task& task = made.trial.task;
    const Solution solution = solve(task, Need::Answer);
    if (isAccepted(judge, made.cases, made.run.answer))
        return true;
    const QString expected = QString::fromStdString(made.trial.expected).simplified();
    const QStringList right =
        numbersIn(expected) == expected.split(u' ') ? numbersIn(expected) : QStringList();
    const QStringList lines = made.run.answer.trimmed().split(u'\n');
    // In a list of nothing but numbers, one more is a wrong value, not a remark.
    const bool isPlainList =
        !solution.amounts.empty() && numbersIn(made.run.answer) == made.run.answer.simplified().split(u' ');
    for (qsizetype count = 1; count <= std::min(mostLines, lines.size()); ++count) {
        for (const QString& line : {lines[count - 1], lines[lines.size() - count]}) {
            if (!right.isEmpty() && numbersIn(line) == right)
                return true;
        }
        for (const QStringList& part : {lines.first(count), lines.last(count), lines.mid(count)}) {
            if (!isPlainList && isAccepted(judge, made.cases, part.join(u'\n')))
                return true;
        }
    }
    const QStringList all = numbersIn(made.run.answer);
    return !isPlainList && !right.isEmpty() && all.size() >= right.size() &&
           (all.first(right.size()) == right || all.last(right.size()) == right);
}

} // namespace

std::optional<Cause> extraOutputIn(const Failure& failure) {
    Trials& trials = failure.trials;
    const Judge& judge = trials.space().judge();
    const auto hasExtra = [&](const Attempt& made) {
        return !made.passed() && made.run.exit.kind == Exit::Kind::Exited && holdsAnswer(judge, made);
    };
    const Attempt& first = failure.attempt();
    if (!hasExtra(first))
        return std::nullopt;
    const std::vector<Numbers> inputs = inputsWithDifferentAnswers(trials.space(), 2 * enoughInputs);
    if (trials.firstWhere(inputs, [&](const Attempt& made) { return !made.passed() && !hasExtra(made); }))
        return std::nullopt;
    const auto extras = std::ranges::count_if(inputs, [&](const Numbers& input) {
        return trials.all().contains(input) && !trials.of(input).passed();
    });
    if (extras < static_cast<std::ptrdiff_t>(enoughInputs))
        return std::nullopt;

    const std::string right = oneLine(QString::fromStdString(first.trial.expected));
    if (!first.run.exit.isClean()) {
        return Cause{
            Cause::Tag::ExtraOutput,
            Message::tr(
                "Your program prints the right answer, %1, but then ends with exit status %2, and a judge takes only 0.")
                .arg(right)
                .arg(first.run.exit.code)};
    }
    return Cause{
        Cause::Tag::ExtraOutput,
        Message::tr(
            "Your program prints the right answer, %1, but other text too, and a judge reads all of it.")
            .arg(right),
        Message::tr("Print nothing but the answer, or print the rest to standard error.")};
}

} // namespace decant
