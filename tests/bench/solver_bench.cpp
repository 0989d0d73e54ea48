#include "solver/files/tables.h"
#include "solver/problems/problem.h"
#include "solver/questions/solver.h"
#include "solver/questions/strategies.h"
#include "tests/bench/baselines.h"
#include "tests/bench/bench.h"
#include "tests/support/plain_search.h"
#include "tests/support/programs.h"

#include <QCoreApplication>
#include <QTemporaryDir>

namespace decant::bench {
namespace {

using testing::taskOf;

StateId breadthFirst(const Puzzle& puzzle, StoreKind store) {
    return searchAll(Search(puzzle, Strategy::BreadthFirst, {}, store));
}

/// The dense search has no target: nobody waits for it.
void benchSearch(const QString& puzzleText) {
    const Puzzle puzzle = taskOf("custom goal=any:1 " + puzzleText.toStdString()).puzzle;
    StateId states = 0;
    const double dense = bestTime(5, [&] { states = breadthFirst(puzzle, StoreKind::Dense); });
    const auto timeOf = [&](int runs, const std::function<std::int64_t()>& search) {
        return bestTime(runs, [&] {
            if (search() != states)
                qFatal("Two searches of one puzzle found different states.");
        });
    };
    const auto compare = [&](const QString& store, double own, const QString& name, double other,
                             int target) {
        printRow(QString("%1 search `%2`, %3 M states").arg(store, puzzleText, fixed(states / 1e6, 1)),
                 fixed(own / states * 1e9, 1) + " ns a state", name + " " + fixed(other / states * 1e9, 1),
                 fixed(other / own, 1) + "×", target > 0 ? QString("%1×").arg(target) : "",
                 other / own >= target);
    };
    if (puzzle.jugCount == 2)
        compare("Dense", dense, "border arrays",
                timeOf(5, [&] { return borderArraySearch(puzzle.capacity[0], puzzle.capacity[1]); }), 0);
    if (states > mostFoundStates)
        return;
    const double hashMap = timeOf(states < 1'000'000 ? 3 : 1, [&] { return hashMapSearch(puzzle); });
    if (puzzle.jugCount > 2)
        compare("Dense", dense, "hash map", hashMap, 0);
    compare("Hash", timeOf(3, [&] { return breadthFirst(puzzle, StoreKind::Hash); }), "hash map", hashMap, 3);
}

/// The peak is while the table grows.
void benchHashMemory(const QString& puzzleText) {
    const double perState = peakBytesPerState(puzzleText, Strategy::BreadthFirst);
    printRow(QString("Peak memory of a hash search `%1`, to its limit").arg(puzzleText),
             fixed(perState, 1) + " bytes a state", "beyond a tiny search", "", "64", perState <= 64);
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

StateId searchAll(Search search) {
    while (search.canGoOn())
        search.advance();
    return search.trace().size();
}

double peakBytesPerState(const QString& puzzleText, Strategy strategy) {
    const auto peakOf = [&](const QString& puzzle) {
        const QString key = std::string(keyOf(strategy)).c_str();
        return testing::shell(
                   QString("'%1' --peak '%2' %3").arg(QCoreApplication::applicationFilePath(), puzzle, key))
            .out.toDouble();
    };
    return (peakOf(puzzleText) - peakOf("jugs=1,2")) / mostFoundStates;
}

int printPeakMemory(const QString& puzzleText, Strategy strategy) {
    const Task task = taskOf("custom goal=any:1 " + puzzleText.toStdString());
    searchAll(Search(task.puzzle, strategy, task.goal));
    const QString status = testing::contentsOf("/proc/self/status");
    std::printf("%lld", 1024 * status.section("VmHWM:", 1).section("kB", 0, 0).toLongLong());
    return 0;
}

void benchExports() {
    const QTemporaryDir folder;
    for (const QString suffix : {"png", "svg"}) {
        const auto timeOf = [&](const QString& input) {
            return timeCommand("decant " + input + " --export out." + suffix, folder.path());
        };
        const double tiny = timeOf("two-jugs 3 5 0 4");
        for (const char* input :
             {"custom jugs=15,17,19,21,23,25 goal=any:1", "custom jugs=24,25,26,27,28,29 goal=any:1",
              "custom jugs=10000,9999,9998 goal=any:1", "two-jugs 9999991 10000000 0 9"}) {
            const double own = timeOf(input);
            printRow(QString("Export `%1` as %2").arg(input, suffix.toUpper()), fixed(1e3 * own, 0) + " ms",
                     "a tiny puzzle " + fixed(1e3 * tiny, 0), fixed(own / tiny, 1) + "× as long", "3×",
                     own <= 3 * tiny);
        }
    }
}

void benchBreadthFirst() {
    for (const char* capacities :
         {"99991,100000", "61803,100000", "999983,1000000", "618033,1000000", "9999991,10000000",
          "6180339,10000000", "499,601,701", "53,59,61,67", "17,19,23,25,29", "7,9,11,13,14,17"})
        benchSearch(QString("jugs=") + capacities);
    for (const char* poured : {"1000000,400009,518033 start=1000000,0,0", "1009,701,503,401 start=1009,0,0,0",
                               "211,101,71,53,41 start=211,0,0,0,0", "83,31,23,19,17,13 start=83,0,0,0,0,0"})
        benchSearch(QString("jugs=%1 moves=pour").arg(poured));
    benchHashMemory("jugs=10007,12011,9001");
    benchHashMemory("jugs=999999937,899999963,799999999,699999953,599999971,499999993");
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
