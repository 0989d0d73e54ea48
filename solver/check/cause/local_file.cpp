#include "solver/check/cause/evidence.h"
#include "solver/check/crash_text.h"
#include "solver/check/first_where.h"

#include <QRegularExpression>

#include <atomic>

namespace decant {
namespace {

Cause opens(const Failure& failure, const QString& fileName) {
    const Judge& judge = failure.trials.space().judge();
    return {Cause::Tag::LocalFile,
            Message::tr("Your program opens %1, a file that the judge will not have.").arg(oneLine(fileName)),
            judge.site.namesFiles
                ? Message::tr("This judge gives %1.in and reads %1.out.").arg(judge.name)
                : Message::tr("This judge gives the input on standard input, and reads standard output.")};
}

/// Python, Java and Node say which file they could not open.
QString fileNamedIn(const QString& errors) {
    static const QRegularExpression complaint(
        R"((?|FileNotFoundError: .*?: '(.+)'|FileNotFoundException: (.+) \(|NoSuchFileException: (.+)|ENOENT: .*open '(.+)'))");
    const QString name = complaint.match(errors).captured(1);
    return name.contains("decant-check-") ? QFileInfo(name).fileName() : name;
}

QByteArrayList fileNamesIn(const Source& source, std::string_view offeredStem) {
    constexpr qsizetype mostTried = 3;
    static const QRegularExpression fileName(
        R"(\A(?!/dev/)[^%]*\w\.(txt|inp?|out|dat|ans|input|output)\z|\A(in|input|out|output)\z)",
        QRegularExpression::CaseInsensitiveOption);
    const QByteArray stem(offeredStem.data(), std::ssize(offeredStem));
    QByteArrayList names;
    for (const QByteArray& literal : source.literals()) {
        if (QString(literal).contains(fileName) && literal != stem + ".in" && literal != stem + ".out" &&
            !names.contains(literal))
            names << literal;
    }
    return names.mid(0, mostTried);
}

/// The same source, with those names changed to the files that Decant offers.
Order withOfferedFiles(Order order, const QByteArrayList& names, std::string_view offeredStem) {
    order.source.bytes = order.source.text().toUtf8();
    for (const QByteArray& name : names) {
        const bool isOutput = QFileInfo(name).fileName().contains(QRegularExpression("(?i)out|ans"));
        const QByteArray offered =
            QByteArray::fromStdString(std::string(offeredStem) + (isOutput ? ".out" : ".in"));
        for (const char quote : {'"', '\'', '`'})
            order.source.bytes.replace(quote + name + quote, quote + offered + quote);
    }
    return order;
}

int passesOf(const Program& program, const Trials& trials, const std::vector<Numbers>& inputs) {
    std::atomic<int> passes = 0;
    firstWhere(
        inputs.size(),
        [&](std::size_t index, const ShouldStop& shouldStop) {
            const std::vector<Task> cases = casesIn(trials.space(), inputs[index]);
            if (attempt(program, trials.space().judge(), cases, shortWait(program), shouldStop).passed())
                ++passes;
            return false; // so that every input is run
        },
        trials.shouldStop());
    return passes;
}

/// C and C++ fail to open a file in silence. So the evidence is an experiment: with another name, it works.
QString fileThatMatters(const Failure& failure) {
    const std::string_view stem = feedBothWays(failure.trials.space().problem(), {}).fileStem;
    const QByteArrayList names =
        failure.order != nullptr ? fileNamesIn(failure.order->source, stem) : QByteArrayList();
    if (names.isEmpty())
        return {};
    const Trials& trials = failure.trials;
    const std::vector<Numbers> inputs = inputsWithDifferentAnswers(trials.space(), enoughInputs);
    const int passes = passesOf(trials.program(), trials, inputs);
    if (passes > 1)
        return {};
    QList<QByteArrayList> changes;
    for (const QByteArray& name : names)
        changes.append({name});
    if (names.size() > 1)
        changes.append(names);
    for (const QByteArrayList& changed : changes) {
        const Program mended =
            buildProgram(withOfferedFiles(*failure.order, changed, stem), trials.shouldStop());
        if (passesOf(mended, trials, inputs) >= passes + 2)
            return changed.first();
    }
    return {};
}

} // namespace

std::optional<Cause> localFileIn(const Failure& failure) {
    const Attempt& made = failure.attempt();
    QString name = made.trial.verdict == Verdict::Crash
                       ? fileNamedIn(CrashText(failure.trials.program(), made.run.exit.errors).reason())
                       : QString();
    if (name.isEmpty())
        name = fileThatMatters(failure);
    static const QRegularExpression answerFile(R"((?i)\.out\z|\Aout)");
    if (name.isEmpty() && made.run.strayFile.contains(answerFile))
        name = made.run.strayFile;
    return name.isEmpty() ? std::nullopt : std::optional(opens(failure, name));
}

} // namespace decant
