#include "solver/problems/problem.h"
#include "solver/puzzle/obstacles.h"
#include "solver/questions/explanation.h"
#include "solver/questions/solver.h"
#include "solver/search/path.h"
#include "tests/support/plain_search.h"
#include "tests/support/programs.h"

#include <QTest>

#include <set>

using namespace decant;
using namespace decant::testing;

namespace {

Trace wholeSearch(const Puzzle& puzzle, StoreKind store = StoreKind::Dense) {
    Search search(puzzle, Strategy::BreadthFirst, {}, store);
    while (search.canGoOn())
        search.advance();
    return search.trace();
}

bool areSame(const Trace& a, const Trace& b) {
    bool same = a.size() == b.size() && a.layerCount() == b.layerCount() &&
                a.takenCount() == b.takenCount() && a.wasCutShort() == b.wasCutShort();
    for (StateId id = 0; same && id < a.size(); ++id)
        same = a.state(id) == b.state(id) && a.parent(id) == b.parent(id) && a.layerOf(id) == b.layerOf(id);
    return same && b.find(a.state(a.size() - 1)) == a.size() - 1;
}

/// Empty if the search and its twin agree in order of discovery, parents, layers, answer and path.
std::string disagreement(const Task& task) {
    const Solution solution = solve(task, Need::Everything);
    const Trace& trace = *solution.trace;
    PlainSearch twin(task.puzzle);
    const std::vector<PlainSearch::Found>& found = twin.finish().found();
    if (trace.size() != std::ssize(found) || trace.layerCount() != found.back().layer + 1)
        return "size";
    for (StateId id = 0; id < trace.size(); ++id) {
        if (trace.state(id) != found[id].state || trace.parent(id) != found[id].parent ||
            trace.layerOf(id) != found[id].layer || trace.find(found[id].state) != id)
            return "state " + std::to_string(id);
    }
    if (!areSame(trace, wholeSearch(task.puzzle, StoreKind::Hash)))
        return "the other store";
    Puzzle oneMoreMove = task.puzzle;
    if (oneMoreMove.moveLimit)
        ++*oneMoreMove.moveLimit;
    if (trace.wasCutShort() !=
        (task.puzzle.moveLimit && PlainSearch(oneMoreMove).finish().found().size() > found.size()))
        return "cut short";
    if (leastStatesInAll(task.puzzle) > trace.size() ||
        (solution.answerState &&
         leastStatesFor(movesByArithmetic(task.goal, task.puzzle).value_or(0)) > *solution.answerState + 1))
        return "least states";
    for (const Need need : {Need::Answer, Need::Path, Need::Everything}) {
        if (answerText(solve(task, need)) != twin.answer(task))
            return "answer";
    }
    if (solution.answerState != twin.answerState(task))
        return "answer's state";
    if (!solution.answerState)
        return "";
    const Path path(trace, *solution.answerState);
    State replayed = task.puzzle.start;
    for (const Step& step : path.steps(0, path.moveCount())) {
        if (step.move && !step.move->isFill())
            replayed[step.move->from] -= step.amount;
        if (step.move && !step.move->isEmpty())
            replayed[step.move->to] += step.amount;
        if (replayed != step.state || step.move.has_value() != (step.number > 0))
            return "step " + std::to_string(step.number);
    }
    const PlainSearch::Found& end = found[*solution.answerState];
    return replayed == end.state && path.moveCount() == end.layer ? "" : "end of the path";
}

template <class... Numbers>
Task numbered(const std::string& problem, Numbers... numbers) {
    return taskOf((problem + ... + (" " + std::to_string(numbers))));
}

QString explained(const std::string& line) {
    const Task task = taskOf(line);
    return QString::fromStdString(task.question->explain(solve(task, Need::Path)).render());
}

} // namespace

#define VERIFY_AGREES(task)                                                                                  \
    QVERIFY2(disagreement(task).empty(), (inputOf(task) + ": " + disagreement(task)).c_str())

class SearchTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    static void everySmallTwoJugs() {
        for (int a = 1; a <= 10; ++a)
            for (int b = 1; b <= 10; ++b)
                for (int c = 0; c <= a; ++c)
                    for (int d = 0; d <= b; ++d)
                        VERIFY_AGREES(numbered("two-jugs", a, b, c, d));
    }

    static void everySmallThreeJugs() {
        for (int a = 1; a <= 20; ++a)
            for (int b = 1; b <= 20; ++b)
                for (int c = 1; c <= 20; ++c)
                    VERIFY_AGREES(numbered("three-jugs", a, b, c));
    }

    static void everySmallMilkPails() {
        for (int x = 1; x <= 7; ++x)
            for (int y = 1; y <= 7; ++y)
                for (int k = 0; k <= 12; ++k)
                    for (int m = 0; m <= 16; ++m)
                        VERIFY_AGREES(numbered("milk-pails", x, y, k, m));
    }

    static void randomPuzzles() {
        std::mt19937 random(1);
        for (int round = 0; round < 3000; ++round) {
            const Task task = randomTask(random);
            VERIFY_AGREES(task);
            QVERIFY(taskOf("custom " + inputOf(task)) == task);
        }
    }

    static void searchesLongerThanOneBatch() {
        VERIFY_AGREES(taskOf("two-jugs 6181 10000 0 5000"));
        VERIFY_AGREES(taskOf("three-jugs 6007 9001 16000"));
        VERIFY_AGREES(taskOf("custom jugs=53,59,61 goal=30,0,31"));
    }

    static void hugeAmountsDoNotOverflow() {
        VERIFY_AGREES(taskOf("three-jugs 3 5 1000000000"));
        VERIFY_AGREES(taskOf("milk-pails 1000000000 600000000 1000000000 2000000000"));
        VERIFY_AGREES(taskOf("custom jugs=1000000000,1000000000,1000000000,999999999 moves=pour "
                             "start=1000000000,999999997,999999999,999999998 goal=total:3999999994"));
    }

    static void arithmeticAgreesWithTheSearch() {
        for (Amount a = 1; a <= 48; ++a) {
            for (Amount b = 1; b <= 48; ++b) {
                Task task{.puzzle = {.capacity = {a, b}}};
                const Trace trace = wholeSearch(task.puzzle);
                for (Amount cell = 0; cell < (a + 1) * (b + 1); ++cell) {
                    task.goal.amounts = {cell / (b + 1), cell % (b + 1)};
                    const std::optional<StateId> id = trace.find(task.goal.amounts);
                    QCOMPARE(*movesByArithmetic(task.goal, task.puzzle), id ? trace.layerOf(*id) : -1);
                }
            }
        }
    }

    static void arithmeticAgreesWithLargeSearches() {
        std::mt19937 random(2);
        for (int round = 0; round < 10; ++round) {
            Task task{
                .puzzle = {.capacity = {1 + Amount(random() % 300'000), 1 + Amount(random() % 300'000)}}};
            const Trace trace = wholeSearch(task.puzzle);
            for (StateId id = 0; id < trace.size(); id += 97) {
                task.goal.amounts = trace.state(id);
                QCOMPARE(*movesByArithmetic(task.goal, task.puzzle), trace.layerOf(id));
            }
        }
    }

    static void knownAnswers_data() {
        QTest::addColumn<QString>("expected");
        QTest::newRow("milk-pails 3 3 1 1") << "1";
        QTest::newRow("milk-pails 1 1 1 107") << "106";
        QTest::newRow("milk-pails 3 2 4 1") << "0";
        QTest::newRow("milk-pails 3 4 5 2") << "0";
        QTest::newRow("milk-pails 1 1 1 200") << "199";
        QTest::newRow("milk-pails 100 100 1 1") << "1";
        QTest::newRow("three-jugs 3 2 39") << "37 38 39";
        QTest::newRow("two-jugs 2 4 0 1") << "-1";
        QTest::newRow("two-jugs 3 5 2 4") << "-1";
        QTest::newRow("two-jugs 99991 100000 0 50000") << "199990";
        QTest::newRow("custom jugs=6,9 goal=total:5") << "-1";
        QTest::newRow("custom jugs=6,7 goal=total:20") << "-1";
        QTest::newRow("custom jugs=3,5 goal=total:11") << "-1";
        QTest::newRow("custom jugs=999911,999913 goal=total:1") << "1999821";
        QTest::newRow("custom jugs=2,3 goal=any:3") << "1";
        QTest::newRow("custom jugs=6,10 goal=any:2") << "4";
        QTest::newRow("custom jugs=4,6 start=1,0 goal=1,6") << "1";
        QTest::newRow("custom jugs=3,5 start=1,2 goal=1,2") << "0";
    }

    static void knownAnswers() {
        QFETCH(QString, expected);
        for (const Need need : {Need::Answer, Need::Everything})
            QCOMPARE(answerText(solve(taskOf(QTest::currentDataTag()), need)), expected.toStdString());
    }

    static void aSpaceIsNumberedIfItsStatesAreFewEnough() {
        const auto fits = [](const std::string& line) {
            return storeFor(taskOf(line).puzzle) == StoreKind::Dense;
        };
        QVERIFY(fits("two-jugs 15999999 16000001 0 1"));
        QVERIFY(!fits("two-jugs 16000000 16000001 0 1"));
        QVERIFY(fits("two-jugs 300000000 500000000 0 1"));
        QVERIFY(fits("three-jugs 9999999 9999998 10000000"));
        QVERIFY(fits("custom jugs=1,1,1,1,1,1000000 goal=any:7"));
    }

    static void widerKeysGiveTheSameTrace() {
        for (const char* jugs :
             {"300000000,500000000,700000000", "200000000,300000000,400000000,500000000,600000000"}) {
            const Puzzle puzzle = taskOf(std::string("custom goal=any:1 jugs=") + jugs).puzzle;
            QVERIFY(areSame(wholeSearch(puzzle), wholeSearch(puzzle, StoreKind::Hash)));
        }
        // (16, 0) would pack as (0, 1) does.
        QVERIFY(!wholeSearch({.capacity = {13, 2}}, StoreKind::Hash).find({16, 0}));
    }

    static void aHugeSpaceIsSearchedOnlyAsFarAsIsNeeded_data() {
        QTest::addColumn<QString>("expected");
        QTest::newRow("custom jugs=10000,9999,9998 goal=10000,9999,9998") << "3";
        QTest::newRow("custom jugs=24,25,26,27,28,29 goal=any:1") << "2";
        QTest::newRow("milk-pails 20000000 20000001 2 7") << "7";
        QTest::newRow("milk-pails 20000000 20000001 1000000000 2000000000") << "1959999999";
        QTest::newRow("two-jugs 999999999 1000000000 0 1") << "3";
    }

    static void aHugeSpaceIsSearchedOnlyAsFarAsIsNeeded() {
        QFETCH(QString, expected);
        const Solution solution = solve(taskOf(QTest::currentDataTag()), Need::Path);
        QCOMPARE(answerText(solution), expected.toStdString());
        QVERIFY(solution.answerState && solution.trace->size() < 100'000);
    }

    static void pastTheLimitThereIsNoAnswerAndNoBestSoFar() {
        for (const char* input : {"milk-pails 999999999 1000000000 1000000000 500000000",
                                  "three-jugs 618033989 381966012 999999999"}) {
            const Solution solution = solve(taskOf(input), Need::Answer);
            QCOMPARE(solution.outcome, Outcome::TooLarge);
            QVERIFY(!solution.answer && !solution.answerState && solution.amounts.empty());
            QVERIFY(solution.trace->size() > mostFoundStates &&
                    solution.trace->size() < mostFoundStates + 50);
            VERIFY_CONTAINS(whyStopped(solution).render().c_str(),
                            grouped(solution.trace->layerOf(solution.trace->takenCount()))
                                .append(" layers were searched")
                                .c_str());
        }
    }

    static void arithmeticRefusesAtOnceWhatTheSearchCannotReach() {
        for (const Need need : {Need::Path, Need::Everything}) {
            const Solution refused = solve(taskOf("two-jugs 999999999 1000000000 0 500000000"), need);
            QVERIFY(refused.outcome == Outcome::TooLarge && !refused.trace);
            QCOMPARE(*refused.answer, 1'999'999'998);
        }
    }

    static void stopsWhenAskedAndGoesOn() {
        const std::stop_source source;
        Solver solver(taskOf("three-jugs 40009 51803 100000"));
        source.request_stop();
        solver.searchBriefly();
        solver.searchBriefly(source.get_token());
        QCOMPARE(solver.solution().outcome, Outcome::Cancelled);
        const Trace early = *solver.solution().trace;
        QVERIFY(!solver.solution().answer && !early.isFinished());

        const StateId size = early.size();
        solver.searchFor(Need::Answer);
        QCOMPARE(answerText(solver.solution()), answerText(solve(solver.solution().task, Need::Answer)));
        QVERIFY(early.size() == size && size < solver.solution().trace->size());
    }

    static void explainsWithTheUsersNumbers() {
        VERIFY_CONTAINS(explained("two-jugs 6 10 0 7"),
                        "common divisor 2, so every amount is a multiple of 2, and 7");
        VERIFY_CONTAINS(explained("two-jugs 3 5 2 4"), "at (2, 4) neither jug is empty or full");
        VERIFY_CONTAINS(explained("custom jugs=999999937,999999929,7 goal=1,1,1"), "no jug is empty or full");
        VERIFY_CONTAINS(explained("custom jugs=3,5 goal=any:4 within=5"), "not within 5 moves");
        VERIFY_CONTAINS(explained("custom jugs=3,5 moves=fill,pour goal=0,4 within=99"),
                        "all 8 reachable states were tried");
        // The limit is met, but cuts nothing off.
        VERIFY_CONTAINS(explained("custom jugs=3,5 moves=fill goal=0,4 within=2"), "all 4 reachable states");
        VERIFY_CONTAINS(explained("milk-pails 1 1 2 200"), "would not help: both pails hold only 2");
        VERIFY_CONTAINS(explained("milk-pails 4 6 9 5"), "would not help: every total is a multiple of 2");
    }

    static void aRuleIsTheReasonForEveryKindOfGoal_data() {
        QTest::addColumn<QString>("reason");
        QTest::newRow("jugs=6,10 goal=any:7 within=3") << "multiple of 2, and 7 is not";
        QTest::newRow("jugs=6,10 goal=*,7 within=0") << "multiple of 2, and 7 is not";
        QTest::newRow("jugs=6,9 goal=total:5") << "multiple of 3, and 5 is not";
        QTest::newRow("jugs=3,5 goal=total:11") << "hold only 8, so the total cannot be 11";
        QTest::newRow("jugs=3,5 goal=any:9 within=1") << "holds only 5, so no jug can hold 9";
        QTest::newRow("jugs=8,5,3 start=8,0,0 moves=pour goal=4,4,3")
            << "above 8, and it would have to reach 11";
        QTest::newRow("jugs=3,5 start=2,0 moves=empty,pour goal=any:3")
            << "above 2, and it would have to reach 3";
        QTest::newRow("jugs=3,5 start=3,4 moves=fill,pour goal=1,*")
            << "below 7, and it would have to drop to 6";
        QTest::newRow("jugs=8,5,3 start=8,0,0 moves=pour goal=4,2,*") << "no such state meets the goal";
    }

    static void aRuleIsTheReasonForEveryKindOfGoal() {
        QFETCH(QString, reason);
        const std::string line = std::string("custom ") + QTest::currentDataTag();
        VERIFY_CONTAINS(explained(line), reason);
        const Solution unsearched = solve(taskOf(line), Need::Answer);
        QVERIFY(unsearched.answer == unreachable && !unsearched.trace);
    }

    static void noRuleForbidsWhatCanBeReached() {
        std::mt19937 random(7);
        std::set<Obstacle::Kind> kinds;
        for (int round = 0; round < 6000; ++round) {
            Task task = randomTask(random);
            task.puzzle.moveLimit.reset();
            if (const std::optional<Obstacle> obstacle = obstacleTo(task.goal, task.puzzle)) {
                QVERIFY2(PlainSearch(task.puzzle).finish().answer(task) == "-1", inputOf(task).c_str());
                kinds.insert(obstacle->kind);
            }
        }
        QCOMPARE(kinds.size(), 5U);
    }

    static void saysTrulyHowManyMoreMovesHelp() {
        for (int code = 0; code < 8 * 8 * 18; ++code) {
            const auto pails = [&](int k) {
                return numbered("milk-pails", code % 8 + 1, code / 8 % 8 + 1, k, code / 64);
            };
            const Solution unlimited = solve(pails(100), Need::Everything);
            const Solution limited = solve(pails(1), Need::Everything);
            const QString text = closestTotal().explain(limited).render().c_str();
            QCOMPARE(text.contains(QString("with %1 moves the difference is %2.")
                                       .arg(unlimited.trace->layerOf(*unlimited.answerState))
                                       .arg(*unlimited.answer)),
                     unlimited.answer < limited.answer);
        }
    }
};

QTEST_GUILESS_MAIN(SearchTest)
#include "search_test.moc"
