#include "solver/check/cases/case_space.h"
#include "solver/files/input_file.h"
#include "tests/support/plain_judges.h"
#include "tests/support/programs.h"

#include <QTest>

using namespace decant;
using namespace decant::testing;

namespace {

Ruling rulingOn(std::string_view judge, std::string_view input, std::string_view output) {
    const Problem& problem = problemNamed(judge);
    return formatOf(problem).rule(solve(readOneCase(problem, input), Need::Path), wordsOf(output));
}

} // namespace

class JudgesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    static void everySmallInputMatchesAPlainSolution_data() {
        QTest::addColumn<QString>("name");
        for (const Problem* problem : allProblems().subspan(mainProblems().size()))
            QTest::newRow(std::string(problem->name).c_str()) << QString::fromUtf8(problem->name);
    }

    static void everySmallInputMatchesAPlainSolution() {
        QFETCH(QString, name);
        const Problem& problem = problemNamed(name.toStdString());
        const CaseSpace space(problem, problem.judges.front());
        const Format& format = formatOf(problem);
        const std::vector<Numbers> inputs = space.smallest(5000);
        QVERIFY(inputs.size() >= 4950); // HDU 1495 has no more
        for (const Numbers& numbers : inputs) {
            const Task task = *space.taskOf(numbers);
            const std::string plain = plainOutput(problem.name, {numbers.begin(), numbers.end()});
            const std::string own = format.textOf(solve(task, format.need()));
            const std::string where =
                inputOf(task).append(": ").append(own).append(" against ").append(plain);
            // Equally cheap lists may differ, even in length.
            const bool isSameCost =
                name == "cses3213" && own != "-1\n" && wordsOf(own)[1] == wordsOf(plain).at(1);
            QVERIFY2(own == plain || isSameCost, where.c_str());
            const Solution solution = solve(task, Need::Path);
            QVERIFY2(format.rule(solution, wordsOf(plain)).isAccepted &&
                         format.rule(solution, wordsOf(own)).isAccepted,
                     where.c_str());
            QVERIFY(readCases(problem, wholeInputOf(std::array{task})) == std::vector{task});
        }
    }

    static void wholeInputs_data() {
        QTest::addColumn<QString>("arguments");
        QTest::addColumn<QByteArray>("input");
        QTest::addColumn<QString>("output");
        QTest::addColumn<QString>("error");
        const auto row = [](const char* arguments, const char* input, const char* output,
                            const char* error = "") {
            QTest::addRow("%s < %s", arguments, QByteArray(input).replace('\n', '/').constData())
                << arguments << QByteArray(input) << output << error;
        };
        row("pour1", "2\n5\n2\n3\n2\n3\n4\n", "2\n-1\n");
        row("pour1", "Sample Input\r\n2\r\n\r\n5 2 3\r\n2 3 4", "2\n-1\n");
        row("pour1", "5 2 3\n", "2\n");
        row("pour1 5 2 3", "", "2\n");
        row("pour1 2 5 2 3 2 3 4", "", "2\n-1\n");
        row("pour1", "0\n", "");
        row("pour1 5 2", "", "", "pour1 needs 3 numbers");
        row("pour1", "3\n5\n2\n3\n", "2\n",
            "Line 1: The count is 3, but the number of cases that follow is 1.");
        row("pour1", "5\n2\n3\n", "", "The count is 5, but the input ends in the middle of case 1.");
        row("pour1", "1\n5\n0\n3\n", "", "Line 3: ");
        row("pour1", "2\n5\n2\n2 3 4\n", "", "Line 4: The case above this line has only 2 of its 3 numbers.");
        row("uva10603", "2\n2 3 4 2\n96 97 199 62\n", "2 2\n9859 62\n");
        row("uva10603", "1\n2 3 4 2\n1 3 4 2\n", "2 2\n",
            "Line 3: The count on line 1 is 1, but this is one case more.");
        row("uva10603", "2 3 4 2\n1 3 4 2\n", "2 2\n",
            "Line 2: This is a second case, but the number of cases is missing.");
        row("uva10603", "2\n2 3 4\n1 3 4 2\n", "", "Line 2: uva10603 needs 4 numbers");
        row("hdu1495", "7 4 3\n4 1 3\n0 0 0\n", "NO\n3\n");
        row("hdu1495", "4 1 3\n", "3\n");
        row("hdu1495", "0 0 0\n", "");
        row("hdu1495", "7 4 3\n4 1 3\n", "NO\n3\n", "must end with the line 0 0 0");
        row("hdu1495", "4 1 3\n0 0 0\n4 1 3\n", "3\n", "Line 3: The input goes on after");
        row("hdu1495 5 1 3", "", "", "as much as both cups: 4, not 5");
        row("uva571", "1 2 2\n1 2 1\n", "fill B\nsuccess\nfill A\npour A B\nsuccess\n");
        row("cses3213 3 5 4", "", "-1\n");
        row("leetcode365", "x = 3, y = 5, target = 4\n", "true\n");
        row("leetcode365", "Example 2:\nInput: x = 2, y = 6, target = 5\n", "false\n");
        row("leetcode365", "x =\n3\ny =\n5\ntarget =\n9\n", "false\n");
        row("leetcode365", "target = 4, x = 3, y = 5\n", "", "x is due here, not \"target\"");
        row("leetcode365", "x = 1,000, y = 5, target = 4\n", "", "thousands");
    }

    static void wholeInputs() {
        QFETCH(QString, arguments);
        QFETCH(QByteArray, input);
        QFETCH(QString, output);
        QFETCH(QString, error);
        const Finished finished = shell("decant-cli solve " + arguments, {}, input);
        VERIFY_CONTAINS(finished.err, error);
        QCOMPARE(finished.out, output);
        QCOMPARE(finished.status, error.isEmpty() ? 0 : 2);
    }

    static void lists_data() {
        QTest::addColumn<QByteArray>("judge");
        QTest::addColumn<QByteArray>("output");
        QTest::addColumn<QString>("said");
        const auto row = [](const char* judge, const char* output, const char* said) {
            QTest::addRow("%s %s", judge, output) << QByteArray(judge) << QByteArray(output) << said;
        };
        // All for the input 2 3 1.
        row("poj3414", "2 FILL(2) POUR(2,1)", "accepted");
        row("poj3414", "2 FILL(2) POUR(2, 1)",
            "bad-move: Move 2 of your list begins \"POUR(2,\", which is not a move.");
        row("poj3414", "3 FILL(2) POUR(2,1)",
            "bad-move: Your first line says 3 moves, but the list has 2 moves.");
        row("poj3414", "2 FILL(1) POUR(1,2)",
            "bad-move: After 2 moves your list ends at (0, 2), which is not a goal.");
        row("poj3414", "3 FILL(2) FILL(2) POUR(2,1)",
            "late: Your answer is 3 moves, but (2, 1) can be reached with 2 moves.");
        row("poj3414", "impossible", "missed: ");
        row("poj3414", "2 FILL(2) POUR(2,1) done", "refused");
        row("poj3414", "", "refused");
        row("uva571", "empty A fill B pour B A success", "accepted");
        row("uva571", "fill B pour B A", "refused");
        row("uva571", "fill B pour B A success success", "refused");
        row("uva571", "success", "bad-move: After 0 moves");
        row("cses3213", "4 7 FILL A MOVE A B FILL A MOVE A B", "accepted");
        row("cses3213", "4 8 FILL A MOVE A B FILL A MOVE A B",
            "bad-move: Your first line gives the water moved as 8, but the list moves 7.");
        row("cses3213", "5 7 FILL A MOVE A B FILL A MOVE A B FILL B",
            "bad-move: Move 5 of your list, FILL B, moves no water at (1, 3)");
        row("cses3213", "4 8 FILL B MOVE B A EMPTY A MOVE B A", "late: Your answer is 8 of water moved");
    }

    static void lists() {
        QFETCH(QByteArray, judge);
        QFETCH(QByteArray, output);
        QFETCH(QString, said);
        const Ruling ruling = rulingOn(judge.constData(), "2 3 1", output.constData());
        std::string outcome = ruling.isAccepted ? "accepted" : "refused";
        if (ruling.cause)
            outcome = std::string(nameOf(ruling.cause->tag)) + ": " + ruling.cause->sentence.render();
        VERIFY_CONTAINS(QString::fromStdString(outcome), said);
    }

    static void severalCasesOpenOnlyWhereAListIsWanted() {
        const QString input = "2\n2 3 4 2\n96 97 199 62\n";
        QCOMPARE(openText(input, &uva10603(), Taking::AllCases).cases.size(), 2U);
        QVERIFY_THROWS_EXCEPTION(Error, openText(input, &uva10603()));
        QCOMPARE(openText("8 9 10", nullptr).task.problem, &threeJugs());
    }
};

QTEST_GUILESS_MAIN(JudgesTest)
#include "judges_test.moc"
