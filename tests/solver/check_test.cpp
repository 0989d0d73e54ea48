#include "solver/check/judge_choice.h"
#include "solver/check/languages/java_source.h"
#include "tests/support/checks.h"

#include <QStandardPaths>
#include <QTemporaryDir>
#include <QTest>

using namespace decant;
using namespace decant::testing;

namespace {

QByteArray withKoreanAndCrlf(QByteArray source) {
    return "// \xB9\xB0\xC5\xEB in CP949\r\n" + source.replace("\n", "\r\n");
}

/// Touches so much memory on the largest input.
QByteArray threeJugsUsing(int megabytes) {
    return sample("three_jugs.c")
        .replace(
            "    visit((int[])",
            "    static volatile char block[" + QByteArray::number(megabytes) +
                " << 20];\n"
                "    for (unsigned n = 0; capacity[0] + capacity[1] + capacity[2] == 600 && n < sizeof block; n += 4096) block[n] = 1;\n    visit((int[])");
}

} // namespace

class CheckTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    static void verdicts_data() {
        QTest::addColumn<QString>("arguments");
        QTest::addColumn<QByteArray>("source");
        QTest::addColumn<int>("status");
        QTest::addColumn<QStringList>("said"); // or, after a "!", not said
        const auto row = [](const char* name, const QString& arguments, const QByteArray& source, int status,
                            const QStringList& said) {
            QTest::newRow(name) << arguments << source << status << said;
        };
        row("right C++", "two-jugs a.cpp", withKoreanAndCrlf(sample("two_jugs.cpp")), 0,
            {"judge: 14867 (Baekjoon 14867; 2 s, 512 MB)\n", "All 400 cases passed", "!note:"});
        row("old C, for Baekjoon", "2251 물통.c",
            "\xEF\xBB\xBF/* 물통 */\n#ifndef BOJ\n#error\n#endif\nold() { return strlen(\"\"); }\n" +
                sample("three_jugs.c"),
            0, {"not a proof", "!note:"});
        row("right Java", "three-jugs 2251.java",
            withKoreanAndCrlf(
                sample("three_jugs.java")
                    .replace(
                        "visit(new int[]",
                        "byte[] block = new byte[capacity[0] == 200 ? 250 << 20 : 1];\nvisit(new int[]")),
            0, {"5 s, 272 MB", "All 64 cases passed", "note: This judge refuses a package line."});
        row("right Python", "milk-pails queue.py", "import queue\n" + sample("milk_pails.py"), 0,
            {"judge: pails (USACO Silver Milk Pails; 4 s, 256 MB)", "All 110 cases passed", "!note:"});
        row("right command", "11998 -- " + python() + " sol.py", sample("milk_pails.py"), 0,
            {"8 s, 1,056 MB", "note: This judge uses only standard input"});
        row("USACO's limits by name", "milk3 a.c", threeJugsWith("LARGEST 20"), 0,
            {"note: This judge gives only milk3.in"});
        row("USACO's limits by a string", "three-jugs a.c",
            threeJugsWith("LARGEST 20\n#define FILES \"milk3\"").replace("%d\\r\\n", "%d "), 0,
            {"judge: milk3", "note: This judge refuses a space", "!gives only"});
        row("older C++", "three-jugs a.cpp",
            "#include <bits/stdc++.h>\nusing namespace std;\nint visit; int main() { return visit; }", 1,
            {"got: (no output)", "!cause:"});

        row("small constant", "milk-pails a.py", pailsWith("small constant"), 1,
            {"input: 1 1 1 102\nexpected: 101\ngot: 100\n", "numbers are below 102"});
        row("depth first", "milk-pails a.py", pailsWith("depth first"), 1,
            {"input: 2 3 3 1\n", "!numbers are below"});
        row("one way", "two-jugs a.cpp", twoJugsWith("ONE_WAY"), 1, {"input: 1 2 1 1\n"});
        row("never ends", "two-jugs --time-limit 1 a.cpp", twoJugsWith("NEVER_ENDS"), 1,
            {"input: 2 3 1 1\nexpected: -1\ngot: never ends", "!slow"});
        row("slow start", "three-jugs --time-limit 0.1 a.c",
            "#include <time.h>\n" +
                sample("three_jugs.c")
                    .replace("    scanf", "    while (clock() < CLOCKS_PER_SEC / 3) {}\n    scanf"),
            1, {"got: too slow", "0.1 s set by you"});
        row("asleep is not slow", "three-jugs --time-limit 0.3 a.c",
            "#include <unistd.h>\n" +
                sample("three_jugs.c")
                    .replace("    visit((int[])",
                             "    if (capacity[0] == 8 && capacity[1] == 9) sleep(1);\n    visit((int[])"),
            0, {"No fault found"});
        row("over this judge's memory", "2251 a.c", threeJugsUsing(200), 1,
            {"got: too much memory (over 128 MB)"});
        row("within it", "2251 a.c", threeJugsUsing(100), 0, {"No fault found"});

        row("exception", "two-jugs a.py", "def f():\n    return 1 // 0\nf()", 1,
            {"got: crash (exit status 1): ZeroDivisionError", "File \"a.py\", line 2",
             "note: It crashes at line 2 of a.py: return 1 // 0", "!cause:", "!decant-c"});
        row("C++ exception", "two-jugs b.cpp",
            "#include <vector>\nint main() {\n  return std::vector<int>(2).at(2);\n}", 1,
            // Only the address sanitizer finds the line.
            {"std::out_of_range", isWindows() ? "!line 3" : "line 3 of b.cpp", "!cause:"});
        row("dev/stdin", "two-jugs a.js",
            "console.log('read', require('fs').readFileSync('dev/stdin', 'utf8'));", 1,
            {"got: read 1 2 0 0"});
        row("a template for Linux", "two-jugs a.js",
            "console.log('read', require('fs').readFileSync(process.platform === 'linux' ? '/dev/stdin' : 'in.txt', 'utf8'));",
            1, {"got: read 1 2 0 0"});
        row("JavaScript exception", "two-jugs a.js", "const n = 1;\nn.a.b = 2;", 1,
            {"TypeError", "line 2 of a.js"});
        row("Java recursion", "two-jugs Deep.java",
            "public class Main {\n static int f() { return f() + 1; }\n public static void main(String[] a) { f(); } }",
            1,
            {"got: crash (exit status 1): Exception in thread \"main\" java.lang.StackOverflowError",
             "(Deep.java:2)"});
        row("Java's library", "two-jugs In.java",
            "class Main { public static void main(String[] a) {\n new java.util.Scanner(\"x\").nextInt(); } }",
            1, {"InputMismatchException", "(In.java:2)"});
        row("Java memory", "2251 a.java",
            "class Big { public static void main(String[] a) { long[] b = new long[45000000]; } }", 1,
            {"got: too much memory (over 272 MB)"});
        row("flood", "two-jugs a.c", "int main() { for (;;) puts(\"1\"); }", 1, {"got: too much output"});
        row("escape codes", "two-jugs a.py", "print(chr(27) + '[2J<b>')", 1, {"got: \uFFFD[2J<b>"});

        row("does not compile", "two-jugs a.cpp", "int main() { return missing; }", 2,
            {"a.cpp:1:21", "was not declared"});
        row("bad Python", "two-jugs a.py", "def (", 2, {"SyntaxError", "!Python 2"});
        row("Python 2 syntax", "two-jugs a.py", "print 1", 2, {"Python 2", "2 a.py"});
        row("Python 2 names", "two-jugs a.py", "print(raw_input())", 2, {"Python 2"});
        row("missing module", "two-jugs a.py", "import no_such_module", 2,
            {"needs the module no_such_module"});
        row("unknown language", "two-jugs a.rb", "", 2, {"-- ruby a.rb"});
        row("no such command", "two-jugs -- no-such-program a", "", 2, {"there is no such program"});
        row("custom", "custom a.py", "", 2, {"Only programs for the judges' problems"});
    }

    static void verdicts() {
        QFETCH(QString, arguments);
        QFETCH(QByteArray, source);
        QFETCH(int, status);
        QFETCH(QStringList, said);
        SKIP_UNLESS_RUNS(toolFor(arguments));
        const Finished finished = check(arguments, source);
        VERIFY_SAYS(finished.out + finished.err, said);
        QCOMPARE(finished.status, status);
    }

    static void aCrashIsNamedAsTheSystemNamesIt() {
        SKIP_UNLESS_RUNS("gcc");
        VERIFY_CONTAINS(check("2251 a.c", "int* volatile nowhere; int main() { return *nowhere; }").out,
                        isWindows() ? "got: crash (access violation)" : "got: crash (signal SIGSEGV)");
    }

    static void aDeepRecursionHasRoom() {
        SKIP_UNLESS_RUNS("gcc");
        const QByteArray source =
            "int deep(int n) { volatile char frame[1000] = {1}; return n ? deep(n - 1) + frame[0] : 0; }\n"
            "int main() { printf(\"%d\", deep(20000)); }";
        VERIFY_CONTAINS(check("2251 a.c", source).out, "got: 20000");
    }

    static void aModuleBesideTheSourceIsFound() {
        SKIP_UNLESS_LINUX("its shell");
        const Finished finished = besideSource(
            "a.py", "from helper import *",
            "echo 'print(\"from beside\")' > helper.py; decant-cli check two-jugs a.py; rm helper.py");
        VERIFY_CONTAINS(finished.out, "got: from beside");
    }

    static void theJavaBesideJavacIsUsed() {
        SKIP_UNLESS_LINUX("its shell");
        const Finished finished = besideSource(
            "a.java", "class A { public static void main(String[] a) { System.out.print(\"ran\"); } }",
            "mkdir old; ln -s /bin/false old/java; PATH=$PWD/old:$PATH decant-cli check two-jugs a.java; rm -r old");
        VERIFY_CONTAINS(finished.out, "got: ran");
    }

    static void theHeaderOfAllHeadersIsSupplied() {
        SKIP_UNLESS_LINUX("its shell");
        // A compiler that finds Decant's before its own.
        const Finished finished = besideSource(
            "a.cpp",
            "#include <bits/stdc++.h>\n#ifdef _GLIBCXX_CFENV\n#error\n#endif\nint main() { std::cout << std::set<int>{7}.size() + 40; }",
            "mkdir bin; printf '#!/bin/sh\\ncp -r include first\\nexec %s -Ifirst \"$@\"' $(command -v g++) > bin/g++; chmod +x bin/g++; "
            "PATH=$PWD/bin:$PATH decant-cli check two-jugs a.cpp; rm -r bin");
        VERIFY_CONTAINS(finished.out + finished.err, "got: 41");
    }

    static void missingCompilerSaysWhatToInstall() {
        const QTemporaryDir folder;
        writeFile(folder.filePath("a.java"), "");
        // The rest of the path stays, since Windows finds libraries by it.
        QStringList path = qEnvironmentVariable("PATH").split(QDir::listSeparator()) << folder.path();
        path.removeIf(
            [](const QString& place) { return !QStandardPaths::findExecutable("javac", {place}).isEmpty(); });
        const Finished finished = shell("decant-cli check two-jugs a.java", folder.path(), {},
                                        {{"PATH", path.join(QDir::listSeparator())}});
        VERIFY_CONTAINS(finished.err, "javac is not installed.");
        VERIFY_CONTAINS(finished.err, isLinux() ? "apt install default-jdk-headless" : " install ");
        QCOMPARE(finished.status, 2);
    }

    static void aStubInThePlaceOfPythonIsNoFaultOfTheSource() {
        SKIP_UNLESS_LINUX("its shell");
        const Finished finished = besideSource(
            "a.py", "print(1)",
            "mkdir bin; ln -s /bin/false bin/python3; PATH=$PWD/bin:$PATH decant-cli check two-jugs a.py; rm -r bin");
        VERIFY_CONTAINS(finished.err, "python3 is not installed.");
    }

    static void theSourceChoosesTheJudgeUnlessOneIsNamed() {
        const QTemporaryDir folder;
        const auto judgeOf = [&](const QString& fileName, const QByteArray& source,
                                 std::string_view namedAs = "three-jugs") {
            writeFile(folder.filePath(fileName), source);
            return judgeFor(threeJugs(), namedAs, {folder.filePath(fileName)}).name;
        };
        QCOMPARE(judgeOf("a.cpp", "int main() { setIO(\"milk3\"); }"), "milk3");
        QCOMPARE(judgeOf("a.cpp", "/*\nID: me\nPROG: milk3\n*/"), "milk3");
        QCOMPARE(judgeOf("a.py", "n = 7 // 2; f = open('milk3.in')"), "milk3");
        QCOMPARE(judgeOf("a.cpp", "// freopen(\"milk3.in\", \"r\", stdin);\nint milk3;"), "2251");
        QCOMPARE(judgeOf("a.py", "# like 'milk3'"), "2251");
        QCOMPARE(judgeOf("a.cpp", "int main() { setIO(\"milk3\"); }", "2251"), "2251");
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
