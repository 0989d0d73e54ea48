#include "solver/check/cases/shrinker.h"
#include "solver/questions/solver.h"
#include "solver/search/path.h"
#include "tests/support/mutants/mutant.h"

#include <QTest>

#include <map>
#include <numeric>
#include <set>

using namespace decant;
using namespace decant::testing;

namespace {

constexpr std::size_t fewestCases = 64;

CaseSpace spaceOf(std::string_view judgeName) {
    return {problemNamed(judgeName), judgeNamed(judgeName)};
}

/// Two jugs with coprime capacities, both to be left empty.
Judge coprimeJudge(Range capacities) {
    return {
        .name = "coprime",
        .title = {},
        .limits = {capacities, capacities, {0, 0}, {0, 0}},
        .rule =
            [](const Task& task) { return std::gcd(task.puzzle.capacity[0], task.puzzle.capacity[1]) == 1; },
        .sample = "20 21 0 0"};
}

/// Three jugs, of which the last holds as much as the other two. Few triples are legal.
Judge sumJudge() {
    return {.name = "sum",
            .title = {},
            .limits = {{1, 99}, {1, 99}, {2, 100}},
            .rule =
                [](const Task& task) {
                    return totalOf(task.puzzle.capacity) == std::int64_t{2} * task.puzzle.capacity[2];
                },
            .sample = "4 3 7"};
}

/// With C full, the least water poured until some jug holds the fourth number.
const Problem& leastWaterProblem() {
    static const Problem problem = [] {
        Problem made = milkPails();
        made.read = [](FieldTexts texts) {
            const auto field = [&](int number) { return readField(milkPails(), texts, number); };
            return Task{.problem = &leastWaterProblem(),
                        .puzzle = {.jugCount = 3,
                                   .capacity = {field(0), field(1), field(2)},
                                   .start = {0, 0, field(2)},
                                   .allowed = pourOnly},
                        .question = &leastWater(),
                        .goal = {.kind = Goal::Kind::AnyJug, .value = field(3)}};
        };
        made.spell = [](const Task& task) {
            const State& capacity = task.puzzle.capacity;
            return spellNumbers({capacity[0], capacity[1], capacity[2], task.goal.value});
        };
        made.judges = {
            {.name = "least", .title = {}, .limits = std::vector<Range>(4, {1, 200}), .sample = "2 3 4 2"}};
        made.hardInputs = {};
        return made;
    }();
    return problem;
}

/// Stands in for the checker, with a test in place of a program.
struct Runs {
    const CaseSpace& space;
    std::function<bool(const Numbers&)> fails;
    std::map<Numbers, bool> results{};

    std::optional<Numbers> operator()(const std::vector<Numbers>& inputs) {
        for (const Numbers& numbers : inputs) {
            if (!space.taskOf(numbers))
                qFatal("An input that the judge never gives was run.");
            if ((results[numbers] = fails(numbers)))
                return numbers;
        }
        return std::nullopt;
    }
};

Numbers shrunk(const CaseSpace& space, const Numbers& failing,
               const std::function<bool(const Numbers&)>& fails) {
    return shrink(space, failing, Runs{space, fails});
}

} // namespace

class CasesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    static void casesAreDistinctAndReproducible() {
        const CaseSpace space = spaceOf("pails");
        std::vector<Numbers> cases = space.choose(400, 7);
        QCOMPARE(cases.front(), space.sample());
        QCOMPARE(std::set(cases.begin(), cases.end()).size(), 400U);
        cases.resize(fewestCases);
        QVERIFY(cases == space.choose(fewestCases, 7));
        QVERIFY(cases != space.choose(fewestCases, 8));
    }

    static void casesStayWithinTheJudgesLimitsAndReachThem() {
        struct Limits {
            std::string_view name;
            Numbers least;
            Numbers most;
        };
        // From the judges' statements, not from Decant's own tables.
        const std::vector<Limits> judges{{"14867", {1, 2, 0, 0}, {99'999, 100'000, 99'999, 100'000}},
                                         {"2251", {1, 1, 1}, {200, 200, 200}},
                                         {"milk3", {1, 1, 1}, {20, 20, 20}},
                                         {"11998", {1, 1, 1, 1}, {100, 100, 100, 200}},
                                         {"pails", {1, 1, 1, 1}, {100, 100, 100, 200}}};
        for (const Limits& judge : judges) {
            const std::vector<Numbers> cases = spaceOf(judge.name).choose(400, 7);
            QCOMPARE(cases.size(), 400U);
            for (std::size_t field = 0; field < judge.least.size(); ++field) {
                for (const std::size_t count : {fewestCases, cases.size()}) {
                    const auto [least, most] = std::ranges::minmax(
                        std::span(cases).first(count), {}, [&](const Numbers& n) { return n[field]; });
                    QCOMPARE(least[field], judge.least[field]);
                    QCOMPARE(most[field], judge.most[field]);
                }
            }
            for (const Numbers& n : cases)
                QVERIFY(judge.name != "14867" || (n[0] < n[1] && n[2] <= n[0] && n[3] <= n[1]));
        }
    }

    static void aJudgeWithFewInputsGivesThemAll() {
        const Judge judge = coprimeJudge({20, 23});
        const CaseSpace space(twoJugs(), judge);
        const std::vector<Numbers> cases = space.choose(600, 7);
        QCOMPARE(cases.size(), 10U); // of the sixteen pairs, four are equal and two are 20 with 22
        QCOMPARE(std::set(cases.begin(), cases.end()).size(), 10U);
        QCOMPARE(space.choose(9, 7).size(), 9U);
    }

    static void aRuleThatChanceSeldomMeetsStillGivesLargeCases() {
        const Judge judge = sumJudge();
        const std::vector<Numbers> cases = CaseSpace(threeJugs(), judge).choose(400, 7);
        QCOMPARE(cases.size(), 400U);
        QVERIFY(std::ranges::all_of(cases, [](const Numbers& n) { return n[0] + n[1] == n[2]; }));
        QVERIFY(std::ranges::any_of(std::span(cases).first(fewestCases), [](const Numbers& n) {
            return n[2] == 100 && std::min(n[0], n[1]) > 1;
        }));
    }

    static void leastWaterCasesCatchASearchForFewestMoves() {
        const CaseSpace space(leastWaterProblem(), leastWaterProblem().judges.front());
        int firstGoalIsDearer = 0;
        int everyGoalIsDearer = 0;
        for (const Numbers& numbers : space.choose(fewestCases, 1)) {
            const Task task = *space.taskOf(numbers);
            const std::int64_t least = *solve(task, Need::Answer).answer;
            const Trace trace = *solve(task, Need::Everything, Strategy::BreadthFirst).trace;
            Numbers waters;
            for (StateId id = 0; id < trace.size(); ++id) {
                if (task.isGoal(trace.state(id)))
                    waters.push_back(Path(trace, id).water());
            }
            firstGoalIsDearer += !waters.empty() && waters.front() > least ? 1 : 0;
            everyGoalIsDearer += !waters.empty() && std::ranges::min(waters) > least ? 1 : 0;
        }

        QVERIFY(firstGoalIsDearer >= 5);
        QVERIFY(everyGoalIsDearer >= 2);
    }

    static void theFewestCasesFindTheMutants() {
        QStringList missed;
        for (const std::string_view name : judgesWithMutants) {
            const CaseSpace space = spaceOf(name);
            std::vector<Task> tasks;
            for (const Numbers& numbers : space.choose(fewestCases, 1))
                tasks.push_back(*space.taskOf(numbers));
            const Mutants mutants = mutantsFor(space.judge());
            QVERIFY(mutants.size() > 60);
            for (const Mutant& mutant : survivorsOf(mutants, tasks))
                missed << QString::fromStdString(std::string(name) + ": " + mutant.name);
        }
        const QStringList known{"2251: key of digits run together, B first",
                                "milk3: seen by A and C's digits",
                                "milk3: a huge C gives C-B and C",
                                "pails: key b*limit+a",
                                "pails: key b*100+a",
                                "pails: key of digits run together, A first"};
        QVERIFY2(std::ranges::all_of(missed, [&](const QString& name) { return known.contains(name); }),
                 qPrintable(missed.join("; ")));
    }

    static void theMutantsStartFromARightProgram() {
        for (const std::string_view name : judgesWithMutants) {
            const CaseSpace space = spaceOf(name);
            for (const Numbers& numbers : space.smallest(300)) {
                const Task task = *space.taskOf(numbers);
                std::string text;
                for (const std::int64_t number : rightAnswer(task, search(task)))
                    text += (text.empty() ? "" : " ") + std::to_string(number);
                QCOMPARE(text, answerText(solve(task, Need::Answer)));
            }
        }
    }

    static void shrinkingStepsOverInputsThatTheJudgeNeverGives() {
        const Judge judge = coprimeJudge({1, 1000});
        const CaseSpace space(twoJugs(), judge);
        for (const Numbers& failing :
             {Numbers{997, 1000, 0, 0}, {840, 121, 0, 0}, {211, 210, 0, 0}, {210, 209, 0, 0}}) {
            const Numbers small =
                shrunk(space, failing, [](const Numbers& n) { return n[0] >= 210 && n[1] >= 2; });
            QVERIFY(small == Numbers({211, 2, 0, 0}) || small == Numbers({210, 11, 0, 0}));
        }
        const Judge sum = sumJudge();
        QCOMPARE(shrunk({threeJugs(), sum}, {47, 53, 100}, [](const Numbers& n) { return n[1] >= 40; }),
                 Numbers({1, 40, 41}));
    }

    static void shrinkingJumpsToANumbersFirstValues() {
        const auto fails = [](const Numbers& n) { return n[2] == 200 && (n[0] == 3 || n[0] == 157); };
        QCOMPARE(shrunk(spaceOf("2251"), {157, 90, 200}, fails), Numbers({3, 1, 200}));
    }

    static void shrinkingFindsTheEdgeInFewRuns() {
        const CaseSpace space = spaceOf("14867");
        Runs runs{space, [](const Numbers& n) { return n[1] > 32'767; }};
        QCOMPARE(shrink(space, {61'803, 100'000, 31'416, 100'000}, std::ref(runs)),
                 Numbers({1, 32'768, 0, 0}));
        QVERIFY(runs.results.size() < 100);
    }

    static void shrinkingSweepsTheSmallestInputs() {
        const auto fails = [](const Numbers& n) {
            return n == Numbers{4, 1, 3, 1} || n == Numbers{1, 3, 1, 3};
        };
        QCOMPARE(shrunk(spaceOf("pails"), {4, 1, 3, 1}, fails), Numbers({1, 3, 1, 3}));
    }

    static void roughShrinkingKeepsClearOfTheEdge() {
        const CaseSpace space = spaceOf("14867");
        const Numbers large{99'991, 100'000, 1, 1};
        for (const std::int64_t edge : {100, 3125, 12'500, 20'000}) {
            Runs runs{space, [edge](const Numbers& n) { return n[1] >= edge && n[2] > 0; }};
            const Numbers small = shrinkRoughly(space, large, std::ref(runs));
            QVERIFY(small[1] > edge * 3 / 2 && small[1] < edge * 5);
            QVERIFY(std::ranges::count_if(runs.results, [](const auto& run) { return run.second; }) <= 2);
        }
        const auto neverEnds = [](const Numbers& n) { return n[2] % n[0] != 0 && n[3] % n[1] != 0; };
        QCOMPARE(shrinkRoughly(space, large, Runs{space, neverEnds}), Numbers({2, 3, 1, 1}));
    }
};

QTEST_GUILESS_MAIN(CasesTest)
#include "cases_test.moc"
