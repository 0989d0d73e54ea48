#include "solver/problems/problem.h"
#include "solver/questions/explanation.h"
#include "solver/questions/solver.h"
#include "solver/questions/strategies.h"
#include "solver/search/path.h"
#include "tests/support/plain_search.h"
#include "tests/support/programs.h"
#include "tests/support/small_tasks.h"

#include <QTest>

using namespace decant;
using namespace decant::testing;

namespace {

/// The same puzzle in larger units, so that a state needs two or three words.
Task widened(Task task) {
    const Amount unit = maxCapacity / std::ranges::max(task.puzzle.capacity);
    for (int jug = 0; jug < task.puzzle.jugCount; ++jug) {
        task.puzzle.capacity[jug] *= unit;
        task.puzzle.start[jug] *= unit;
        task.goal.amounts[jug] *= task.goal.amounts[jug] == Goal::anyAmount ? 1 : unit;
    }
    task.goal.value *= unit;
    return task;
}

std::vector<Task> makeTasks() {
    std::vector<Task> tasks = smallTasks();
    std::mt19937 random(21);
    for (int count = 0; count < 400; ++count)
        tasks.push_back(count % 4 == 0 ? widened(randomTask(random)) : randomTask(random));
    for (int capacity = 2; capacity <= 12; ++capacity) {
        for (int moves = 0; moves <= 8; ++moves)
            tasks.push_back(taskOf(QString("milk-pails %1 7 %2 9").arg(capacity).arg(moves).toStdString()));
    }
    tasks.push_back(taskOf("custom jugs=5,3 goal=4,* cost=water"));
    tasks.push_back(taskOf("custom jugs=999999937,899999963,799999999 goal=any:1 within=5"));
    return tasks;
}

std::vector<Task> tasksFitFor(Strategy strategy) {
    static const std::vector<Task> all = makeTasks();
    std::vector<Task> tasks = all;
    std::erase_if(tasks, [&](const Task& task) { return !whyUnfit(strategy, task).empty(); });
    return tasks;
}

Trace wholeSearch(const Task& task, Strategy strategy, StoreKind store) {
    Search search(task.puzzle, strategy, task.goal, store);
    while (search.canGoOn())
        search.advance();
    return search.trace();
}

/// Empty if, after each state, both have seen as much and give each waiting state the same way.
std::string disagreement(const Trace& trace, PlainSearch twin) {
    const auto hasSameWay = [&](StateId id, Turn taken) {
        const WayId way = trace.wayTo(id, trace.waysAfter(taken));
        const PlainSearch::Found& found = twin.found()[id];
        return trace.way(way).state == id && trace.way(way).parent == found.parent &&
               trace.way(way).layer == found.layer &&
               (!weighsWater(trace.strategy()) ||
                (trace.waterOf(way) == found.water && trace.priorityOf(way) == twin.priorityOf(id)));
    };
    StateId expanded = 0;
    while (twin.tryOneMove()) {
        if (!twin.isBetweenStates())
            continue;
        const auto taken = static_cast<Turn>(twin.taken().size());
        const StateId id = twin.taken().back();
        expanded += twin.found()[id].layer == trace.puzzle().moveLimit ? 0 : 1;
        if (taken > trace.takenCount() || trace.takenAt(taken - 1) != id || trace.turnOf(id) != taken - 1 ||
            trace.state(id) != twin.found()[id].state || !hasSameWay(id, taken))
            return "the state of turn " + std::to_string(taken - 1);
        if (trace.seenAfter(taken) != std::ssize(twin.found()) || trace.expandedAfter(taken) != expanded)
            return "the counts after " + std::to_string(taken);
        constexpr int mostForEveryFrontier = 200;
        if (trace.size() <= mostForEveryFrontier &&
            !std::ranges::all_of(twin.queue(), [&](int each) { return hasSameWay(each, taken); }))
            return "the frontier after " + std::to_string(taken);
    }
    return trace.isFinished() && trace.size() == std::ssize(twin.found()) ? "" : "size";
}

} // namespace

#define VERIFY_FOR(task, condition) QVERIFY2(condition, inputOf(task).c_str())

class StrategiesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    static void equalsThePlainSearch_data() {
        QTest::addColumn<QString>("key");
        for (const char* key : {"dfs", "dijkstra", "astar"})
            QTest::newRow(key) << key;
    }

    static void equalsThePlainSearch() {
        QFETCH(const QString, key);
        const Strategy strategy = strategyNamed(key.toStdString());
        for (const Task& task : tasksFitFor(strategy)) {
            PlainSearch twin(task.puzzle, strategy, task.goal);
            for (const StoreKind store : {storeFor(task.puzzle, strategy), StoreKind::Hash}) {
                const std::string fault = disagreement(wholeSearch(task, strategy, store), twin);
                QVERIFY2(fault.empty(), (inputOf(task) + ": " + fault).c_str());
            }
            const Solution solution = solve(task, Need::Path, strategy);
            VERIFY_FOR(task, answerText(solution) == twin.finish().answer(task));
            VERIFY_FOR(task, solution.answerState == twin.answerState(task));
        }
    }

    static void depthFirstEqualsTheRecursiveSearch() {
        for (const Task& task : tasksFitFor(Strategy::DepthFirst)) {
            const Trace trace = *solve(task, Need::Everything, Strategy::DepthFirst).trace;
            const std::vector<PlainSearch::Found> entered = recursiveSearch(task.puzzle);
            VERIFY_FOR(task, trace.size() == std::ssize(entered));
            for (Turn turn = 0; turn < trace.size(); ++turn) {
                const StateId id = trace.takenAt(turn);
                VERIFY_FOR(task, trace.state(id) == entered[turn].state);
                VERIFY_FOR(task, trace.turnOf(trace.parent(id)) == entered[turn].parent);
                VERIFY_FOR(task, trace.layerOf(id) == entered[turn].layer);
            }
        }
    }

    static void dijkstraAndAStarMoveTheLeastWater() {
        for (const Task& task : tasksFitFor(Strategy::AStar)) {
            const Solution plain = solve(task, Need::Everything, Strategy::Dijkstra);
            const Solution guided = solve(task, Need::Everything, Strategy::AStar);
            const std::map<State, std::int64_t> least = leastWaterTo(task.puzzle);
            for (const Trace& trace : {*plain.trace, *guided.trace}) {
                VERIFY_FOR(task, trace.size() == std::ssize(least));
                for (StateId id = 0; id < trace.size(); ++id)
                    VERIFY_FOR(task, trace.waterOf(trace.wayTo(id)) == least.at(trace.state(id)));
            }
            VERIFY_FOR(task, guided.answer == plain.answer);
            if (!plain.answerState)
                continue;
            VERIFY_FOR(task, Path(*guided.trace, *guided.answerState).water() == plain.answer);
            VERIFY_FOR(task,
                       guided.trace->turnOf(*guided.answerState) <= plain.trace->turnOf(*plain.answerState));
        }
    }

    static void theEstimateNeverOverestimates() {
        for (const Task& task : tasksFitFor(Strategy::AStar)) {
            const std::vector<PlainSearch::Found> states = PlainSearch(task.puzzle).finish().found();
            constexpr std::size_t mostStates = 40;
            for (std::size_t n = 0; n < states.size() && states.size() <= mostStates; ++n) {
                Puzzle onwards = task.puzzle;
                onwards.start = states[n].state;
                PlainSearch search(onwards, Strategy::Dijkstra);
                if (const std::optional<int> goal = search.finish().answerState(task))
                    VERIFY_FOR(task, task.goal.leastWaterFrom(onwards.start, onwards.jugCount) <=
                                         search.found()[*goal].water);
            }
        }
    }

    static void aSearchStopsAtItsLimit_data() { equalsThePlainSearch_data(); }

    static void aSearchStopsAtItsLimit() {
        QFETCH(const QString, key);
        const Strategy strategy = strategyNamed(key.toStdString());
        // Breadth-first searches this one whole.
        const Task task =
            taskOf("custom jugs=3000000,1854103,1145899 start=3000000,0,0 moves=pour goal=any:1");
        Solver solver(task, {}, strategy);
        const Solution& solution = solver.solution();
        while (!solution.hasFailed() && !solution.isFinished())
            solver.searchBriefly();
        QCOMPARE(solution.outcome, Outcome::TooLarge);
        QVERIFY(solution.trace->size() > mostFoundStates);
        QVERIFY(solution.trace->size() <= mostFoundStates + 2 * possibleMoveCount(task.puzzle.jugCount));
        VERIFY_CONTAINS(QString::fromStdString(whyStopped(solution).render()),
                        QString::fromStdString(titleOf(strategy).render()) +
                            " has met its limit of 4,000,000 states.");
    }
};

QTEST_GUILESS_MAIN(StrategiesTest)
#include "strategies_test.moc"
