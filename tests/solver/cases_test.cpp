#include "solver/check/cases/shrinker.h"

#include <QTest>

#include <numeric>
#include <set>

using namespace decant;

namespace {

CaseSpace spaceOf(std::string_view judgeName) {
    const Problem& problem = problemNamed(judgeName);
    return {problem, *std::ranges::find(problem.judges, judgeName, &Judge::name)};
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

} // namespace

class CasesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    static void casesAreDistinctAndReproducible() {
        for (const Problem* problem : {&twoJugs(), &threeJugs(), &milkPails()}) {
            const CaseSpace space(*problem, problem->judges.front());
            const std::vector<Numbers> cases = space.choose(160, 7);
            QCOMPARE(std::set(cases.begin(), cases.end()).size(), 160U);
            QVERIFY(cases == space.choose(160, 7));
            QVERIFY(cases != space.choose(160, 8));
        }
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
            const std::vector<Numbers> cases = spaceOf(judge.name).choose(600, 7);
            for (std::size_t field = 0; field < judge.least.size(); ++field) {
                const auto [least, most] =
                    std::ranges::minmax(cases, {}, [&](const Numbers& n) { return n[field]; });
                QCOMPARE(least[field], judge.least[field]);
                QCOMPARE(most[field], judge.most[field]);
            }
        }
        for (const Numbers& n : spaceOf("14867").choose(600, 7))
            QVERIFY(n[0] < n[1] && n[2] <= n[0] && n[3] <= n[1]);
    }

    static void aJudgeWithFewInputsGivesThemAll() {
        const Judge judge = coprimeJudge({20, 23});
        const CaseSpace space(twoJugs(), judge);
        const std::vector<Numbers> cases = space.choose(600, 7);
        QCOMPARE(cases.size(), 10U); // of the sixteen pairs, four are equal and two are 20 with 22
        QCOMPARE(std::set(cases.begin(), cases.end()).size(), 10U);
        QCOMPARE(space.choose(9, 7).size(), 9U);
    }

    static void shrinkingStepsOverInputsThatTheJudgeNeverGives() {
        const Judge judge = coprimeJudge({1, 1000});
        const CaseSpace space(twoJugs(), judge);
        int illegalRuns = 0;
        const FirstFailing fails = [&](const std::vector<Numbers>& inputs) -> std::optional<Numbers> {
            for (const Numbers& numbers : inputs) {
                illegalRuns += space.taskOf(numbers) ? 0 : 1;
                if (numbers[0] >= 210 && numbers[1] >= 2)
                    return numbers;
            }
            return std::nullopt;
        };
        for (const Numbers& failing :
             {Numbers{997, 1000, 0, 0}, {840, 121, 0, 0}, {211, 210, 0, 0}, {210, 209, 0, 0}}) {
            const Numbers small = shrink(space, failing, fails);
            QCOMPARE(illegalRuns, 0);
            QVERIFY(small == Numbers({211, 2, 0, 0}) || small == Numbers({210, 11, 0, 0}));
        }
    }
};

QTEST_GUILESS_MAIN(CasesTest)
#include "cases_test.moc"
