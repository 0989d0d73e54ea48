#include "solver/check/cases/case_space.h"
#include "tests/bench/bench.h"
#include "tests/support/mutants/mutant.h"
#include "tests/support/programs.h"

#include <QTemporaryDir>

#include <random>

namespace decant::bench {
namespace {

using namespace testing;

CaseSpace spaceOf(std::string_view judgeName) {
    return {problemNamed(judgeName), judgeNamed(judgeName)};
}

/// As a stress test is usually written: numbers up to 10, 100 or 1,000, and now and then up to the limits.
std::vector<Numbers> plainRandomInputs(const CaseSpace& space, std::size_t count) {
    std::mt19937_64 random(1);
    std::vector<Numbers> inputs;
    while (inputs.size() < count) {
        const std::int64_t scale =
            inputs.size() % 32 == 31 ? INT32_MAX : std::array{10, 100, 1000}[inputs.size() % 3];
        Numbers numbers;
        for (const Range range : space.judge().limits)
            numbers.push_back(range.least + static_cast<std::int64_t>(
                                                random() % (std::min(scale, range.most) - range.least + 1)));
        if (space.taskOf(numbers))
            inputs.push_back(numbers);
    }
    return inputs;
}

/// Of the mutants, how many there are and how many were found.
struct Tally {
    qsizetype all = 0;
    qsizetype found = 0;
};

constexpr std::array<std::size_t, 3> caseCounts{64, 110, 400};

/// For each count of cases, over all judges.
std::array<Tally, caseCounts.size()> tallies(bool heldOut, std::vector<Numbers> (*inputsOf)(const CaseSpace&,
                                                                                            std::size_t)) {
    std::array<Tally, caseCounts.size()> totals{};
    for (const std::string_view name : judgesWithMutants) {
        const CaseSpace space = spaceOf(name);
        const std::vector<Numbers> inputs = inputsOf(space, caseCounts.back());
        Mutants left = mutantsFor(space.judge());
        std::erase_if(left, [&](const Mutant& mutant) { return mutant.isHeldOut() != heldOut; });
        const qsizetype all = std::ssize(left);
        for (std::size_t n = 0, tried = 0; n < caseCounts.size(); ++n) {
            for (; tried < caseCounts[n]; ++tried)
                left = survivorsOf(std::move(left), {*space.taskOf(inputs[tried])});
            totals[n].all += all;
            totals[n].found += all - std::ssize(left);
        }
    }
    return totals;
}

void benchFaultsFound(bool heldOut) {
    const auto own =
        tallies(heldOut, [](const CaseSpace& space, std::size_t count) { return space.choose(count, 1); });
    const auto plain = tallies(heldOut, plainRandomInputs);
    for (std::size_t n = 0; n < caseCounts.size(); ++n) {
        printRow(QString("Faults found by %1 cases, of %2 %3")
                     .arg(caseCounts[n])
                     .arg(own[n].all)
                     .arg(heldOut ? "held out" : "tuned on"),
                 QString::number(own[n].found), QString("random inputs %1").arg(plain[n].found), "", "more",
                 own[n].found > plain[n].found);
    }
}

struct RightProgram {
    std::string_view judge;
    QString source; ///< In tests/programs.
    QString build;
    QString run;
    std::size_t plainCount;
};

/// Building, then one run after another. A quarter of the runs are made and timed for all.
double plainCheckTime(const RightProgram& program, const QString& folder) {
    QString runs = "set -e";
    for (const Numbers& numbers : plainRandomInputs(spaceOf(program.judge), program.plainCount / 4)) {
        runs += "; echo";
        for (const std::int64_t number : numbers)
            runs += QString(" %1").arg(number);
        runs += " > pails.in; " + program.run + " < pails.in";
    }
    const auto timeOf = [&](const QString& command) {
        return bestTime(1, [&] {
            if (shell(command, folder).status != 0)
                qFatal("%s did not build or run.", qPrintable(program.source));
        });
    };
    const double building = timeOf(program.build);
    return building + 4 * timeOf(runs);
}

void benchPass(const RightProgram& program) {
    const QTemporaryDir folder;
    writeFile(folder.filePath(program.source),
              contentsOf(DECANT_SOURCE_DIR "/tests/programs/" + program.source + ".txt"));
    const QString command =
        QString("check %1 %2").arg(QString::fromStdString(std::string(program.judge)), program.source);
    const double own = bestTime(1, [&] {
        if (shell("decant-cli " + command, folder.path()).status != 0)
            qFatal("%s did not pass.", qPrintable(command));
    });
    const double plain = plainCheckTime(program, folder.path());
    printRow('`' + command + "`, a pass", fixed(own, 1) + " s",
             QString("%1 random inputs in turn %2 s").arg(program.plainCount).arg(fixed(plain, 1)),
             fixed(plain / own, 1) + "×", "", true);
}

} // namespace

void benchChecks() {
    benchFaultsFound(false);
    benchFaultsFound(true);
    benchPass({"14867", "two_jugs.cpp", "g++ -O2 -DONLINE_JUDGE two_jugs.cpp", "./a.out", 600});
    benchPass({"2251", "three_jugs.c", "gcc -O2 three_jugs.c", "./a.out", 600});
    benchPass({"2251", "three_jugs.java",
               "cp three_jugs.java Main.java && javac -encoding UTF-8 -d . Main.java", "java boj.graph.Main",
               160});
    benchPass({"pails", "milk_pails.py", "true", "python3 milk_pails.py", 300});
}

} // namespace decant::bench
