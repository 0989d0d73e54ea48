#include "solver/check/cases/case_space.h"
#include "solver/check/java_source.h"
#include "solver/check/trial.h"
#include "tests/support/programs.h"

#include <QDir>
#include <QTemporaryDir>
#include <QTest>

#include <numeric>
#include <set>

using namespace decant;
using namespace decant::testing;

namespace {

QByteArray sample(const QString& name) {
    return contentsOf(DECANT_SOURCE_DIR "/tests/programs/" + name + ".txt");
}

QByteArray twoJugsWith(const QByteArray& fault) {
    return "#define " + fault + "\n" + sample("two_jugs.cpp");
}

QByteArray threeJugsWith(const QByteArray& fault) {
    return "#define " + fault + "\n" + sample("three_jugs.c");
}

QByteArray pailsWith(const QByteArray& fault) {
    return sample("milk_pails.py").replace("FAULT = \"\"", "FAULT = \"" + fault + "\"");
}

QByteArray withKoreanAndCrlf(QByteArray source) {
    return "// \xB9\xB0\xC5\xEB in CP949\r\n" + source.replace("\n", "\r\n");
}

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

class CheckTest : public QObject {
    Q_OBJECT

    /// The check has a temporary folder of its own, which it must leave empty.
    static Finished check(const QString& fileName, const QByteArray& source, const QString& command) {
        const QTemporaryDir folder;
        const QDir root(folder.path());
        root.mkpath("tmp");
        root.mkpath("내 풀이");
        writeFile(root.filePath("내 풀이/" + fileName), source);
        Finished finished = shell("export TMPDIR=$PWD/tmp; cd '내 풀이'; " + command, root.path());
        if (!QDir(root.filePath("tmp")).isEmpty() || QDir(root.filePath("내 풀이")).count() != 3)
            finished.out = "files were left behind";
        return finished;
    }

private Q_SLOTS:
    static void verdicts_data() {
        QTest::addColumn<QString>("arguments");
        QTest::addColumn<QByteArray>("source");
        QTest::addColumn<int>("status");
        QTest::addColumn<QString>("said");
        const auto row = [](const char* name, const char* arguments, const QByteArray& source, int status,
                            const char* said) {
            QTest::newRow(name) << arguments << source << status << said;
        };
        row("right C++", "two-jugs a.cpp", withKoreanAndCrlf(sample("two_jugs.cpp")), 0,
            "All 600 cases passed");
        row("right C", "2251 물통.c", "\xEF\xBB\xBF/* 물통 */" + sample("three_jugs.c"), 0, "not a proof");
        row("right Java", "three-jugs 2251.java", withKoreanAndCrlf(sample("three_jugs.java")), 0,
            "All 160 cases passed");
        row("right Python", "milk-pails queue.py", sample("milk_pails.py"), 0, "All 300 cases passed");
        row("right command", "pails -- python3 sol.py", sample("milk_pails.py"), 0, "No fault found");
        row("USACO's limits by name", "milk3 a.c", threeJugsWith("LARGEST 20"), 0, "No fault found");
        row("USACO's limits by file", "three-jugs a.c",
            threeJugsWith("LARGEST 20\n#define FILES \"milk3\" // milk3.in"), 0, "No fault found");
        row("USACO's files under another judge's name", "2251 a.c", threeJugsWith("FILES \"milk3\""), 0,
            "No fault found");
        row("older C++", "three-jugs a.cpp",
            "#include <bits/stdc++.h>\nusing namespace std;\nint visit; int main() { return visit; }", 1,
            "got: (no output)");

        row("no move not scored", "milk-pails a.py", pailsWith("no move is not scored"), 1,
            "input: 3 3 1 1\nexpected: 1\ngot: 2\ndecant milk-pails 3 3 1 1\n");
        row("small constant", "milk-pails a.py", pailsWith("small constant"), 1,
            "input: 1 1 1 102\nexpected: 101\ngot: 100\n");
        row("depth first", "milk-pails a.py", pailsWith("depth first"), 1, "input: 2 3 3 1\n");
        row("formula", "milk-pails a.py", pailsWith("formula"), 1, "input: 2 5 5 1\n");
        row("one move too many", "milk-pails a.py", pailsWith("one move too many"), 1, "input: 1 1 1 2\n");
        row("fails the sample", "milk-pails a.py", "print(0)", 1,
            "fails the judge's own sample, 14 50 2 32 (expected: 18; got: 0). It may solve another problem: Bronze");
        row("small arrays", "three-jugs a.c", threeJugsWith("LARGEST 20"), 1, "input: 1 1 21\n");
        row("not sorted", "three-jugs a.c", threeJugsWith("UNSORTED"), 1,
            "input: 1 1 1\nexpected: 0 1\ngot: 1 0\n");
        row("no empty", "two-jugs a.cpp", twoJugsWith("NO_EMPTY"), 1, "input: 1 3 0 2\n");
        row("one way", "two-jugs a.cpp", twoJugsWith("ONE_WAY"), 1, "input: 1 2 1 1\n");
        row("goal is start", "two-jugs a.cpp", twoJugsWith("GOAL_IS_START"), 1, "input: 1 2 0 0\n");
        row("largest capacity", "two-jugs a.cpp", twoJugsWith("LARGEST_CAPACITY"), 1,
            "input: 1 100000 0 0\n");
        row("inside", "two-jugs a.cpp", twoJugsWith("INSIDE_IS_REACHABLE"), 1,
            "input: 2 3 1 1\nexpected: -1\n");
        row("never ends", "two-jugs --time-limit 1 a.cpp", twoJugsWith("NEVER_ENDS"), 1,
            "input: 2 3 1 1\nexpected: -1\ngot: too slow");
        row("full table", "two-jugs --time-limit 20 a.cpp", twoJugsWith("FULL_TABLE"), 1,
            "got: too much memory");

        row("signal", "two-jugs a.c", "int main() { return *(volatile int*)0; }", 1,
            "input: 1 2 0 0\nexpected: 0\ngot: crash (signal SIGSEGV)");
        row("exception", "two-jugs a.py", "print(1 // 0)", 1,
            "got: crash (exit status 1): ZeroDivisionError");
        row("Java memory", "two-jugs a.java",
            "class Big { public static void main(String[] a) { long[] b = new long[99999999]; } }", 1,
            "got: too much memory");
        row("flood", "two-jugs a.c", "int main() { for (;;) puts(\"1\"); }", 1, "got: too much output");
        row("escape codes", "two-jugs a.py", "print(chr(27) + '[2J<b>')", 1, "got: \uFFFD[2J<b>");
        row("does not compile", "two-jugs a.cpp", "int main() { return missing; }", 2, "was not declared");
        row("bad Python", "two-jugs a.py", "def (", 2, "SyntaxError");
        row("unknown language", "two-jugs a.rb", "", 2, "not a .c, .cpp, .java or .py file");
        row("no such command", "two-jugs -- no-such-program a", "", 2, "there is no such program");
        row("custom", "custom a.py", "", 2, "Only programs for the judges' problems");
    }

    static void verdicts() {
        QFETCH(QString, arguments);
        QFETCH(QByteArray, source);
        QFETCH(int, status);
        QFETCH(QString, said);
        const Finished finished = check(arguments.section(u' ', -1), source, "decant-cli check " + arguments);
        VERIFY_CONTAINS(finished.out + finished.err, said);
        QCOMPARE(finished.status, status);
    }

    static void missingCompilerSaysWhatToInstall() {
        const Finished finished =
            check("a.java", "", "cli=$(command -v decant-cli); PATH=/nowhere $cli check two-jugs a.java");
        VERIFY_CONTAINS(finished.err,
                        "javac is not installed. On Debian or Ubuntu: sudo apt install default-jdk-headless");
        QCOMPARE(finished.status, 2);
    }

    static void nothingOutlivesATimeoutOrAnInterrupt() {
        // One child stays in the process group and one leaves it.
        const QByteArray script = "sleep 86399 & setsid sleep 86399 & wait";
        const QString survivors =
            "; echo status $?; sleep 0.2; grep -lsa '^sleep.86399' /proc/[0-9]*/cmdline | wc -l";
        VERIFY_CONTAINS(
            check("a.sh", script, "decant-cli check two-jugs --time-limit 0.2 -- sh a.sh" + survivors).out,
            "status 1\n0\n");
        VERIFY_CONTAINS(
            check("a.sh", script,
                  "timeout --preserve-status -s INT 1 decant-cli check two-jugs --time-limit 60 -- sh a.sh" +
                      survivors)
                .out,
            "status 130\n0\n");
    }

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

    static void aJudgeSaysHowToPrintAndWhatToAccept() {
        Judge judge = coprimeJudge({1, 100});
        judge.print = [](const Solution& solution) { return "moves:\n" + answerText(solution); };
        const Task task = *CaseSpace(twoJugs(), judge).taskOf({3, 5, 0, 0});
        const auto trialOf = [&](const QString& output) {
            return *runTrial(programFromCommand({"echo", output}), judge, task, 10, [] { return false; });
        };
        QCOMPARE(trialOf("moves:  0").verdict, Verdict::Passed);
        QCOMPARE(trialOf("0").verdict, Verdict::WrongAnswer);
        QCOMPARE(trialOf("0").expected, "moves: 0");
        judge.accepts = [](const Solution& solution, std::string_view words) {
            return words.ends_with(answerText(solution));
        };
        QCOMPARE(trialOf("0").verdict, Verdict::Passed);
        QCOMPARE(trialOf("1").verdict, Verdict::WrongAnswer);
    }

    static void javaNames() {
        const JavaNames nested = javaNamesOf(
            "class A { static class B { public static void main(String... a) { char c = '}'; } } }");
        QCOMPARE(nested.mainClass, "A$B");
        const JavaNames named = javaNamesOf(
            "package p; class N { int n; } public final class 물통 extends N { static public void main(String a[]) {} }");
        QCOMPARE(named.fileName, "물통.java");
        QCOMPARE(named.mainClass, "p.물통");
    }
};

QTEST_GUILESS_MAIN(CheckTest)
#include "check_test.moc"
