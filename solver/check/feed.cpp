#include "solver/check/feed.h"

#include "solver/check/run/scratch.h"

namespace decant {

Feed feedBothWays(const Problem& problem, std::string text) {
    const auto judge =
        std::ranges::find_if(problem.judges, [](const Judge& each) { return each.site.namesFiles; });
    return {std::move(text), true, judge != problem.judges.end() ? judge->name : problem.name};
}

Feed feedBothWays(std::span<const Task> cases) {
    return feedBothWays(*cases.front().problem, wholeInputOf(cases));
}

Run runOn(const Program& program, const Feed& feed, double seconds, const ShouldStop& shouldStop) {
    const QTemporaryDir folder = makeScratchFolder();
    const QString stem = feed.fileStem.empty() ? "decant-input" : QString::fromUtf8(feed.fileStem);
    const QString inputFile = folder.filePath(stem + ".in");
    writeScratchFile(inputFile, QByteArray::fromStdString(feed.text + "\n"));
    // Baekjoon's templates often drop the first slash, and Windows has no /dev.
    if (program.language == Language::JavaScript && feed.usesStreams) {
        QDir(folder.path()).mkdir("dev");
        QFile::copy(inputFile, folder.filePath("dev/stdin"));
    }
    // Java keeps to its own limit, and takes more than it needs while that lets it.
    const Launch launch{program.command,
                        program.environment,
                        folder.path(),
                        feed.usesStreams ? inputFile : QString(),
                        folder.filePath(stem + ".out"),
                        seconds,
                        program.language == Language::Java ? std::nullopt
                                                           : std::optional(program.limits.megabytes)};
    Run run{runContained(launch, shouldStop), {}, {}};

    // A program that answers in a file may use standard output for its own notes.
    QFile file(launch.outputFile);
    if (QFileInfo(file).isFile() && file.open(QIODevice::ReadOnly))
        run.answer = QString::fromUtf8(file.read(outputLimitBytes));
    if (run.answer.trimmed().isEmpty() && feed.usesStreams)
        run.answer = QString::fromUtf8(run.exit.output);
    if (run.answer.trimmed().isEmpty()) {
        QStringList made = QDir(folder.path()).entryList(QDir::Files);
        made.removeIf([&](const QString& name) { return name == stem + ".in" || name == stem + ".out"; });
        run.strayFile = made.value(0);
    }
    return run;
}

} // namespace decant
