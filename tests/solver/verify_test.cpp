#include "solver/check/visited/review.h"
#include "solver/questions/solver.h"
#include "solver/questions/strategies.h"
#include "tests/support/checks.h"
#include "tests/support/small_tasks.h"

#include <QTest>

using namespace decant;
using namespace decant::testing;

class VerifyTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    static void lists_data() {
        QTest::addColumn<QString>("input");
        QTest::addColumn<QByteArray>("lines");
        QTest::addColumn<int>("status");
        QTest::addColumn<QStringList>("said");
        const auto row = [](const char* name, const char* input, const QByteArray& lines, int status,
                            const QStringList& said) {
            QTest::newRow(name) << input << lines << status << said;
        };
        row("next to the goal", "two-jugs 3 5 3 2", "visiting\n(0, 5)\n", 0, {"States listed: 1.", "!note:"});
        row("as Windows saves it", "two-jugs 3 5 3 2", "\xEF\xBB\xBF[0,5]\r\n[3,0]\r\n", 0,
            {"States listed: 2."});
        row("as an old Mac saves it", "two-jugs 3 5 3 2", "0 5\r3 0\r", 0, {"States listed: 2."});
        row("missed", "two-jugs 3 5 2 0", "0 5\n3 0\n0 3", 1,
            {"cause: Your search never visits (3, 2), though it visits (0, 5), and Pour B → A leads from there to (3, 2). [missed]\n"});
        row("inside", "two-jugs 3 5 2 0", "0 5\n1 1\n2 2", 1,
            {"visits (1, 1)", "[impossible]", "neither jug is empty or full"});
        row("below empty", "two-jugs 3 5 2 0", "-1 5", 1, {"visits (-1, 5)", "A holds from 0 to 3."});
        row("rubbish", "three-jugs 3 5 8", "9223372036854775807 9223372036854775807", 1, {"[impossible]"});
        row("too soon", "two-jugs 3 5 3 2", "0 5 1\n3 2 1", 1,
            {"(3, 2) after 1 move, but the shortest way there takes 2 moves. [impossible]"});
        row("past the limit", "milk-pails 3 5 1 2", "3 0\n3 5", 1, {"(3, 5)", "not within 1 move"});
        row("late", "two-jugs 3 5 3 2", "3 2 4\n0 5 3\n0 5 5", 1,
            {"(0, 5) after 3 moves, but it can be reached in 1 move. [late]"});
        row("the best listing counts", "two-jugs 3 5 3 2", "0 5 3\n0 5 1", 0, {});
        row("counted from the start's number", "two-jugs 3 5 3 2", "0 5 2\n0 0 1\n3 2 3", 0, {});
        row("moves do not matter", "three-jugs 1 1 1", "1 0 0 7\n0 1 0 9", 0, {});
        row("swapped", "two-jugs 3 5 3 2", "5 0\n2 3", 0, {"note: The columns were read as B, A"});
        row("moves first", "two-jugs 3 7 3 4", "1 0 7\n2 3 4", 0, {"read as moves, A, B"});
        row("one left out", "three-jugs 1 2 2", "1 0\n0 2\n0 1\n1 1", 0, {"!note:"});
        row("another left out", "three-jugs 1 2 2", "0 1\n2 0\n1 1\n1 0\n0 2", 0, {"read as B, C"});
        row("every state", "three-jugs 1 2 2", "1 0 1\n0 2 0\n0 1 1", 1, {"never visits (1, 1, 0)"});
        row("a best total", "milk-pails 3 5 2 2", "0 3\n", 0, {});
        row("short of the best total", "milk-pails 3 5 3 2", "0 5\n3 2", 1, {"never visits (0, 2)"});
        row("a vast puzzle", "two-jugs 999999937 1000000000 999999937 63", "0 1000000000", 0, {});
        row("too vast to tell", "two-jugs 999999937 1000000000 999999937 63", "0 500000000", 2,
            {"too large"});
        row("no state", "two-jugs 3 5 3 2", "a=0 b=5", 2, {"No line of list.txt is a state."});
    }

    static void lists() {
        QFETCH(QString, input);
        QFETCH(QByteArray, lines);
        QFETCH(int, status);
        QFETCH(QStringList, said);
        const Finished finished =
            besideSource("list.txt", lines, "decant-cli verify " + input + " --visited list.txt");
        VERIFY_SAYS(finished.out + finished.err, said);
        QCOMPARE(finished.status, status);
    }

    /// Whatever its kind and the order of its lines.
    static void noRightSearchIsAccused() {
        int reviewed = 0;
        for (const Task& task : smallTasks()) {
            for (const Strategy strategy : allStrategies) {
                const bool mayMiss = strategy == Strategy::DepthFirst && task.puzzle.moveLimit;
                if (mayMiss || !whyUnfit(strategy, task).empty())
                    continue;
                const Trace trace = *solve(task, Need::Everything, strategy).trace;
                std::string lines;
                for (StateId id = trace.size() - 1; id >= 0; --id) {
                    lines += stateText(trace.state(id), task.puzzle.jugCount);
                    lines += strategy == Strategy::BreadthFirst
                                 ? " " + std::to_string(trace.layerOf(id) + 1) + "\n"
                                 : "\n";
                }
                const Review review = *reviewVisits(task, lines);
                QVERIFY2(!review.cause && review.reading.empty(), lines.c_str());
                QCOMPARE(std::ssize(review.visits), trace.size());
                ++reviewed;
            }
        }
        QVERIFY(reviewed > 100);
    }
};

QTEST_GUILESS_MAIN(VerifyTest)
#include "verify_test.moc"
