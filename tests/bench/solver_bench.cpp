#include "solver/files/tables.h"
#include "solver/problems/problem.h"
#include "solver/questions/solver.h"
#include "tests/bench/baselines.h"
#include "tests/bench/bench.h"
#include "tests/support/plain_search.h"
#include "tests/support/programs.h"

#include <QTemporaryDir>

namespace decant::bench {
namespace {

using testing::taskOf;

void benchSearch(const QString& puzzleText) {
    const Puzzle puzzle = taskOf("custom goal=any:1 " + puzzleText.toStdString()).puzzle;
    StateId states = 0;
    const double own = bestTime(5, [&] {
        Search search(puzzle);
        while (search.canGoOn())
            search.advance();
        states = search.trace().size();
    });
    const auto compare = [&](const QString& name, int target, int runs,
                             const std::function<std::int64_t()>& baseline) {
        const double other = bestTime(runs, [&] {
            if (baseline() != states)
                qFatal("The baseline finds other states than the search.");
        });
        printRow(QString("Search `%1`, %2 M states").arg(puzzleText, fixed(states / 1e6, 1)),
                 fixed(own / states * 1e9, 1) + " ns a state", name + " " + fixed(other / states * 1e9, 1),
                 fixed(other / own, 1) + "×", QString("%1×").arg(target), other / own >= target);
    };
    if (puzzle.jugCount == 2)
        compare("border arrays", 2, 5,
                [&] { return borderArraySearch(puzzle.capacity[0], puzzle.capacity[1]); });
    compare("hash map", 20, states < 1'000'000 ? 3 : 1, [&] { return hashMapSearch(puzzle); });
}

double timeCommand(const QString& command, const QString& folder) {
    return bestTime(3, [&] {
        if (testing::shell(command, folder).status != 0)
            qFatal("This failed: %s", qPrintable(command));
    });
}

/// The baseline is a hash-map search for each line, where that is feasible, and otherwise reading the file.
void benchLines(const QString& problem, const QString& limits, int count, int target,
                const std::function<QString(const std::function<int(int)>&)>& makeLine) {
    std::mt19937 random(1);
    QStringList lines;
    while (lines.size() < count)
        lines << makeLine([&](int most) { return 1 + static_cast<int>(random() % most); });
    const QTemporaryDir folder;
    testing::writeFile(folder.filePath("in"), lines.join(u'\n').toUtf8());
    const double own = count / timeCommand("decant-cli solve " + problem + " <in >/dev/null", folder.path());

    constexpr int searched = 5000;
    const bool isSearchable = problem != "two-jugs";
    const auto searchEach = [&] {
        for (const QString& line : lines.mid(0, searched))
            hashMapSearch(taskOf((problem + " " + line).toStdString()).puzzle);
    };
    const double other =
        isSearchable ? searched / bestTime(3, searchEach) : count / timeCommand("wc -w <in", folder.path());
    printRow(QString("`solve %1`, random, %2").arg(problem, limits), fixed(own / 1e3, 0) + " k lines/s",
             (isSearchable ? "hash map " : "`wc -w` ") + fixed(other / 1e3, 0), fixed(own / other, 1) + "×",
             QString("%1 k").arg(target / 1000), own >= target);
}

void benchCsv(const QString& arguments) {
    const double rows = testing::shell("decant-cli " + arguments + " | wc -l").out.toDouble();
    const double own = rows / timeCommand("decant-cli " + arguments + " >/dev/null", {});
    constexpr int printed = 2'000'000;
    std::FILE* null = std::fopen("/dev/null", "w");
    const double other = printed / bestTime(3, [&] {
                             for (int row = 0; row < printed; ++row)
                                 std::fprintf(null, "%d,%s,%s,%s,%d,%d,%d\n", row, "pour", "A", "B", 3 * row,
                                              2 * row, 4 * row);
                         });
    std::fclose(null);
    printRow("`" + arguments + "`, search included", fixed(own / 1e6, 1) + " M rows/s",
             "`fprintf` alone " + fixed(other / 1e6, 1), fixed(own / other, 1) + "×", "5 M", own >= 5e6);
}

} // namespace

void benchSearches() {
    for (const char* capacities :
         {"99991,100000", "61803,100000", "999983,1000000", "618033,1000000", "9999991,10000000",
          "6180339,10000000", "499,601,701", "53,59,61,67", "17,19,23,25,29", "7,9,11,13,14,17"})
        benchSearch(QString("jugs=") + capacities);
    for (const char* poured : {"1000000,400009,518033 start=1000000,0,0", "1009,701,503,401 start=1009,0,0,0",
                               "211,101,71,53,41 start=211,0,0,0,0", "83,31,23,19,17,13 start=83,0,0,0,0,0"})
        benchSearch(QString("jugs=%1 moves=pour").arg(poured));
}

void benchCommandLine() {
    benchLines("two-jugs", "up to 10⁹", 1'000'000, 1'000'000, [](const auto& upTo) {
        const int b = upTo(maxCapacity);
        return QString("%1 %2 0 %3").arg(upTo(maxCapacity)).arg(b).arg(upTo(b));
    });
    benchLines("three-jugs", "judge's limits", 200'000, 100'000, [](const auto& upTo) {
        return QString("%1 %2 %3").arg(upTo(200)).arg(upTo(200)).arg(upTo(200));
    });
    benchLines("milk-pails", "judge's limits", 200'000, 100'000, [](const auto& upTo) {
        return QString("%1 %2 %3 %4").arg(upTo(100)).arg(upTo(100)).arg(upTo(100)).arg(upTo(200));
    });
    benchCsv("path two-jugs 9999991 10000000 0 5000000 --format csv");
    benchCsv("states two-jugs 6180339 10000000 0 1");
}

} // namespace decant::bench
