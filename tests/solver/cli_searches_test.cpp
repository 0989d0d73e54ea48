#include "solver/files/graphviz.h"
#include "solver/files/input_file.h"
#include "solver/questions/solver.h"
#include "solver/questions/strategies.h"
#include "tests/support/plain_search.h"
#include "tests/support/programs.h"
#include "tests/support/small_tasks.h"

#include <QRegularExpression>
#include <QTemporaryDir>
#include <QTest>

using namespace decant;
using namespace decant::testing;

namespace {

const QStringList puzzles{"two-jugs 3 5 0 4",
                          "two-jugs 3 5 0 0",
                          "two-jugs 2 4 0 1",
                          "three-jugs 8 9 10",
                          "milk-pails 7 10 5 12",
                          "custom jugs=5,3 goal=4,0 cost=water",
                          "custom jugs=3,5,7 goal=1,4,7",
                          "custom jugs=3,5 goal=any:4 within=6"};

QString nameOf(Strategy strategy) {
    return QString::fromStdString(std::string(keyOf(strategy)));
}

QString plainComparison(const Task& task, Strategy strategy) {
    PlainSearch whole(task.puzzle, strategy, task.goal);
    const std::optional<int> end = whole.finish().answerState(task);
    const bool stops = end && task.question->returnsEarly();
    PlainSearch search(task.puzzle, strategy, task.goal);
    std::size_t largest = 1;
    while (!(stops && search.isBetweenStates() && search.queue().front() == end) && search.tryOneMove())
        largest = std::max(largest, search.queue().size());
    const QString way =
        end ? QString("%1,%2").arg(whole.found()[*end].layer).arg(whole.found()[*end].water) : ",";
    return QString("%1,%2,%3,%4,%5\n")
        .arg(nameOf(strategy), way)
        .arg(search.taken().size() + (stops ? 1 : 0))
        .arg(search.found().size())
        .arg(largest);
}

QString labelOf(const State& state, const Task& task) {
    return QString::fromStdString(stateText(state, task.puzzle.jugCount));
}

/// Without the column of states added, of which a plain search keeps no record.
QString plainSteps(const Task& task, Strategy strategy) {
    PlainSearch search(task.puzzle, strategy, task.goal);
    QString table;
    const auto addRow = [&](std::size_t step, std::optional<int> taken, const std::deque<int>& waiting) {
        QStringList names;
        for (const int id : waiting)
            names << labelOf(search.found()[id].state, task);
        table += QString("%1|%2|%3|%4\n")
                     .arg(step)
                     .arg(taken ? labelOf(search.found()[*taken].state, task) : QString(), names.join(u' '))
                     .arg(search.found().size());
    };
    addRow(0, std::nullopt, search.queue());
    while (!search.queue().empty()) {
        const int next = search.queue().front();
        if (task.question->returnsEarly() && task.isGoal(search.found()[next].state)) {
            addRow(search.taken().size() + 1, next, {search.queue().begin() + 1, search.queue().end()});
            break;
        }
        while (search.tryOneMove() && !search.isBetweenStates()) {
        }
        addRow(search.taken().size(), next, search.queue());
    }
    return table;
}

} // namespace

class CliSearchesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    static void says_data() {
        QTest::addColumn<int>("status");
        QTest::addColumn<QString>("out");
        QTest::addColumn<QString>("message");
        const auto row = [](const char* command, int status, const QString& out,
                            const QString& message = {}) {
            QTest::newRow(command) << status << out << message;
        };
        row("solve custom jugs=5,3 goal=4,* cost=water", 0, "19\n");
        // The fewest moves do not pour the least, and fills and empties move water too.
        row("solve custom jugs=1,3,4 start=0,0,4 moves=pour goal=any:2 cost=water", 0, "3\n");
        row("solve custom jugs=5,1 goal=3,* cost=water", 0, "6\n");
        row("solve custom jugs=5,3 goal=4,* cost=water within=9", 2, "", "no move limit");
        row("path custom jugs=5,3 goal=4,* cost=water", 0,
            "\nLeast-water path to (4, 3): 6 moves, water moved: 19\n");
        row("path custom jugs=5,3 goal=4,* cost=water --search bfs", 0,
            "\nShortest path to (4, 3): 6 moves\n");
        row("path two-jugs 3 5 0 5 --search DFS", 0, "\nDepth-first path to (0, 5): 3 moves\n");
        row("path two-jugs 3 5 0 4 --search astar --to 3,2", 0,
            "\nLeast-water path to (3, 2): 2 moves, water moved: 8\n");
        row("path two-jugs 3 5 0 5 --search dfs --format json", 0, R"("answer": "1", "search": "dfs",)");
        row("path two-jugs 3 5 0 5 --search bfs --format json", 0, "\"answer\": \"1\",\n");
        row("path custom jugs=3,5 goal=any:4 within=6 --search dfs", 1,
            "\nDepth-first search finds no path.\n", "blocked the way to (3, 4).");
        row("path custom jugs=3,5 goal=any:4 within=6 --search dfs --format json", 1,
            R"("answer": "6", "search": "dfs")", "does not come to it within 6 moves");
        row("path milk-pails 14 50 2 32 --search dijkstra", 2, "", "no move limit");
        row("states three-jugs 8 9 10 --search astar", 2, "", "A* needs a goal");
        row("path two-jugs 3 5 0 4 --search best", 2, "", "Choose from bfs, dfs, dijkstra, astar");
        row("steps custom jugs=4,3 goal=2,* --search dfs", 0, R"re(3,"(4, 3)","(0, 3)","(0, 3) (1, 3)",5)re");
        row("steps two-jugs 3 5 0 4 -o a.dot", 2, "", ".csv, .txt or .out");
        row("steps two-jugs 250 252 0 1", 2, "", "more than 500 steps");
        row("steps two-jugs 246 254 0 1", 0, "\n500,");
        row("steps two-jugs 999999999 1000000000 0 500000000", 2, "", "more than 500 steps");
        row("steps three-jugs 8 9 10 --search astar", 2, "", "A* needs a goal");
        row("solve two-jugs 3 5 0 4 --search dfs", 2, "", "solve has no option --search");
        row("compare two-jugs 999999999 1000000000 0 1000000000", 0, "\nbfs,1,1000000000,3,5,3\ndfs,3,");
        row("compare two-jugs 2999999 3000000 0 1500000", 2, "largest_frontier\nbfs,5999998,",
            "dfs: This puzzle is too large");
    }

    static void says() {
        QFETCH(const int, status);
        QFETCH(const QString, out);
        QFETCH(const QString, message);
        SKIP_UNLESS_RUNS(QString("decant-cli ") + QTest::currentDataTag());
        const Finished finished = shell(QString("decant-cli ") + QTest::currentDataTag());
        VERIFY_CONTAINS(finished.out, out);
        QCOMPARE(finished.out.isEmpty(), out.isEmpty());
        VERIFY_CONTAINS(finished.err, message);
        QCOMPARE(finished.err.isEmpty(), message.isEmpty());
        QCOMPARE(finished.status, status);
    }

    static void compareCountsAsAPlainSearchDoes() {
        for (const QString& puzzle : puzzles) {
            const Task task = taskOf(puzzle.toStdString());
            QString expected = "search,moves,water,taken,seen,largest_frontier\n";
            for (const Strategy strategy : searchesThatFit(task))
                expected += plainComparison(task, strategy);
            QCOMPARE(shell("decant-cli compare " + puzzle).out, expected);
        }
    }

    static void stepsAreThoseOfAPlainSearch() {
        static const QRegularExpression row(R"re((\d+),(?:"(.*?)")?,(?:".*?")?,(?:"(.*?)")?,(\d+)\n)re");
        for (const QString& puzzle : puzzles) {
            const Task task = taskOf(puzzle.toStdString());
            for (const Strategy strategy : searchesThatFit(task)) {
                QString table = shell("decant-cli steps " + puzzle + " --search " + nameOf(strategy)).out;
                QCOMPARE(table.replace(row, "\\1|\\2|\\3|\\4\n").section(u'\n', 1),
                         plainSteps(task, strategy));
            }
        }
    }

    static void statesAreListedAsTheyAreTaken() {
        for (const QString& puzzle : puzzles) {
            const Task task = taskOf(puzzle.toStdString());
            for (const Strategy strategy : searchesThatFit(task)) {
                PlainSearch twin(task.puzzle, strategy, task.goal);
                const std::vector<int>& taken = twin.finish().taken();
                const QStringList rows =
                    shell("decant-cli states " + puzzle + " --search " + nameOf(strategy))
                        .out.trimmed()
                        .split(u'\n')
                        .mid(1);
                QCOMPARE(rows.size(), std::ssize(taken));
                for (int turn = 0; turn < rows.size(); ++turn) {
                    const QStringList cells = rows[turn].split(u',');
                    const PlainSearch::Found& found = twin.found()[taken[turn]];
                    QCOMPARE(cells[0].toInt(), turn);
                    QCOMPARE(cells[1].toInt(), found.layer);
                    QCOMPARE(taken[cells[2].toInt()], found.parent);
                    QCOMPARE("(" + cells.mid(7).join(", ") + ")", labelOf(found.state, task));
                }
            }
        }
    }

    static void graphvizDrawsTheTree() {
        SKIP_UNLESS_LINUX("its shell");
        const QTemporaryDir folder;
        const QString listing =
            R"(gvpr 'E { print(tail.label, head.label, penwidth, head.peripheries) }' tree.dot)";
        for (const QString& puzzle : {puzzles[0], puzzles[3], puzzles[5]}) {
            const Task task = taskOf(puzzle.toStdString());
            for (const Strategy strategy : searchesThatFit(task)) {
                const Finished drawn =
                    shell(QString("decant-cli states %1 --search %2 -o tree.dot && dot -Tsvg tree.dot")
                              .arg(puzzle, nameOf(strategy)),
                          folder.path());
                QCOMPARE(drawn.status, 0);
                VERIFY_CONTAINS(drawn.out, ">" + labelOf(task.puzzle.start, task) + "</text>");
                VERIFY_CONTAINS(drawn.out, " → A</text>");

                PlainSearch twin(task.puzzle, strategy, task.goal);
                const std::vector<PlainSearch::Found>& found = twin.finish().found();
                QSet<int> path;
                for (int id = *twin.answerState(task); id != 0; id = found[id].parent)
                    path << id;
                QStringList edges;
                for (int id = 1; id < std::ssize(found); ++id) {
                    edges << labelOf(found[found[id].parent].state, task) + labelOf(found[id].state, task) +
                                 (path.contains(id) ? "3" : "") + (task.isGoal(found[id].state) ? "2" : "");
                }
                edges.sort();
                QCOMPARE(shell(listing + " | LC_ALL=C sort", folder.path()).out.trimmed(), edges.join(u'\n'));
            }
        }
    }

    static void theTreeOfAnUnfinishedSearchHasItsWaitingStates() {
        SKIP_UNLESS_LINUX("its shell");
        const Solution solution =
            solve(taskOf("custom jugs=101,103,107 goal=101,0,0"), Need::Path, Strategy::DepthFirst);
        QVERIFY(!solution.isFinished());
        QByteArray tree;
        writeTree(solution, [&](std::string_view bytes, double) { tree.append(bytes); });
        QCOMPARE(shell("gc -nec | awk '{ print $1, $2, $3 }'", {}, tree).out,
                 QString("%1 %2 1\n").arg(solution.trace->size()).arg(solution.trace->size() - 1));
    }

    static void aSavedPathKeepsItsSearch() {
        const QString saved = shell("decant-cli path two-jugs 3 5 0 4 --search dfs --format json").out;
        QCOMPARE(openText(saved, nullptr).strategy, Strategy::DepthFirst);
        QVERIFY(!openText(shell("decant-cli path two-jugs 3 5 0 4 --format json").out, nullptr).strategy);
        const QString unfit =
            shell("decant-cli path pails 3 5 2 4 --search dfs --format json").out.replace("dfs", "astar");
        for (const QString& damaged :
             {QString(saved).replace("dfs", "best"), QString(saved).replace("\"dfs\"", "1"), unfit}) {
            QString message;
            try {
                openText(damaged, nullptr);
            } catch (const Error& error) {
                message = error.what();
            }
            VERIFY_CONTAINS(message, "its \"search\" is missing or wrong");
        }
    }

    static void exportsOfAnySearchPointToJson() {
        SKIP_UNLESS_LINUX("its shell");
        const QTemporaryDir folder;
        for (const QString write : {"path custom jugs=3,5 goal=0,4 --search dfs -o out.txt",
                                    "path custom jugs=3,5 goal=0,4 cost=water -o out.txt",
                                    "path custom jugs=3,5 goal=0,4 within=2 --search dfs -o out.txt",
                                    "path custom jugs=3,5 goal=0,4 within=2 --search dfs --to 0,4 -o out.txt",
                                    "states custom jugs=3,5 goal=0,4 -o out.dot"}) {
            VERIFY_CONTAINS(
                shell("rm -f out.*; decant-cli " + write + "; decant-cli solve custom out.*", folder.path())
                    .err,
                "Export the path as JSON");
        }
    }
};

QTEST_GUILESS_MAIN(CliSearchesTest)
#include "cli_searches_test.moc"
