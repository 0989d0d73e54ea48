#include "tests/support/checks.h"

#include <QTest>

using namespace decant::testing;

namespace {

/// The right program for three jugs, with one piece of its text changed.
QByteArray threeJugs(const QByteArray& piece, const QByteArray& changed) {
    Q_ASSERT(sample("three_jugs.c").contains(piece));
    return "#include <stdlib.h>\n#include <unistd.h>\n" + sample("three_jugs.c").replace(piece, changed);
}

QByteArray threeJugsAfter(const QByteArray& statement) {
    return threeJugs("    scanf", "    " + statement + "\n    scanf");
}

QByteArray threeJugsThen(const QByteArray& statement) {
    return threeJugs("    return 0;", "    " + statement + "\n    return 0;");
}

QByteArray listingStates(QByteArray source) {
    return source.replace("        if (x == c", "cerr << x << ' ' << y << ' ' << moves << endl; if (x == c")
        .replace("    if (jug[0] == 0",
                 R"(fprintf(stderr, "%d %d %d\n", jug[0], jug[1], jug[2]); if (jug[0] == 0)");
}

/// With plain headers, which take a fraction of the time to compile.
QByteArray twoJugs(const QByteArray& fault) {
    return twoJugsWith(fault).replace("<bits/stdc++.h>", "<iostream>\n#include <map>\n#include <queue>");
}

} // namespace

class CausesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    /// For each tag, programs that earn it, and programs that come near and must not.
    static void causes_data() {
        QTest::addColumn<QString>("arguments");
        QTest::addColumn<QByteArray>("source");
        QTest::addColumn<QStringList>("said"); // or, after a "!", not said
        const auto row = [](const char* name, const char* arguments, const QByteArray& source,
                            const QStringList& said) { QTest::newRow(name) << arguments << source << said; };
        row("local input", "2251 a.c", threeJugsAfter(R"(freopen("/home/me/input.txt", "r", stdin);)"),
            {"cause: Your program opens /home/me/input.txt, a file that the judge will not have. [local-file]\n"});
        row("local input and output", "2251 a.c",
            threeJugsAfter(R"(freopen("a.in", "r", stdin); freopen("a.out", "w", stdout);)"),
            {"opens a.in", "[local-file]"});
        row("local input in Python", "2251 a.py", "open('in' + 'put.txt')",
            {"opens input.txt", "[local-file]"});
        row("a file that it can do without", "2251 a.c",
            "#define UNSORTED\n" +
                threeJugsAfter(R"(if (fopen("input.txt", "r")) freopen("input.txt", "r", stdin);)"),
            {"input: 1 1 1\nexpected: 0 1\ngot: 1 0\n", "but 1 comes before 0, and they must rise. [order]",
             "![local-file]"});
        row("repeated values", "2251 a.c", threeJugsThen(R"(printf("%d", capacity[2]);)"),
            {"1 is there more than once. [order]"});

        row("debugging line", "2251 a.c", threeJugsAfter(R"(puts("ready 2 go");)"),
            {"prints the right answer, 0 1, but other text too", "[extra-output]"});
        row("exit status", "2251 a.c", threeJugsThen("exit(3);"),
            {"exit status 3, and a judge takes only 0. [extra-output]"});
        row("words around a number", "11998 a.py",
            sample("milk_pails.py").replace("print(min(", "print('gap:', min("), {"[extra-output]"});
        row("words around a wrong number", "11998 a.py",
            pailsWith("one move too many").replace("print(min(", "print('gap:', 0 * min("),
            {"Wrong answer", "!cause:"});
        row("an extra value is no remark", "2251 a.c", threeJugsThen(R"(printf("%d", capacity[2] + 1);)"),
            {"Your answer has 2, but C never holds that while A is empty. [impossible]", "![extra-output]",
             "![order]"});

        row("Bronze", "pails a.py",
            "x, y, m = map(int, input().split()[:3])\nprint(max(t for t in range(m + 1) if any((t - i * x) % y == 0 for i in range(t // x + 1))))",
            {"USACO Bronze Milk Pails", "17 25 77. [other-problem]"});
        row("another of Decant's", "milk-pails a.c", sample("three_jugs.c"),
            {"Three jugs", "[other-problem]", "Check it as three-jugs."});
        row("only the other sample", "pails a.py", "print(76)", {"![other-problem]", "!another problem"});

        row("one past an array", "2251 a.c", threeJugs("found[201]", "found[200]"),
            {"of a.c uses index 200 of an array of size 200. [undefined]"});
        row("one past a block", "milk3 a.c",
            threeJugsThen(
                "volatile char* block = malloc(capacity[0]); block[capacity[1] > 4 ? capacity[0] : 0] = 1;"),
            {"input: 1 5 1\n", "reads or writes outside an array. [undefined]", "Undefined behaviour",
             "only by luck"});
        row("missing return", "2251 a.cpp",
            "#include <cstdio>\nint say() { int n = 0; std::printf(\"%d\", n); }\nint main() { say(); }",
            {"The function at line 2 of a.cpp comes to its end without returning a value. [undefined]"});
        row("a leak, an overflow and a warning", "milk3 a.c",
            "int never() {}\n" +
                threeJugsThen(
                    "volatile int big = 2147483647; big = big + capacity[0]; if (!malloc(9)) never();"),
            {"No fault found", "!cause:", "note: The compiler warns of line 1 of a.c",
             "a number overflows at line"});

        row("a value that may not be set", "milk3 a.c",
            threeJugsThen(
                "int last; for (int n = 0; n < capacity[0]; n++) if (found[n] > 999) last = n; fprintf(stderr, \"last %d\", last);"),
            {"No fault found", "uninitialized"});
        row("chance", "2251 a.c", threeJugsThen(R"(printf("%d", getpid() + 1000);)"), {"[flaky]"});

        row("start not scored", "milk-pails a.py", pailsWith("no move is not scored"),
            {"input: 3 3 1 1\nexpected: 1\ngot: 2\n", "[missed]", "do nothing",
             "print(a, b, moves, file=sys.stderr)", "![flaky]", "\ndecant milk-pails 3 3 1 1\n"});
        row("a missing value", "2251 a.c", threeJugsWith("LARGEST 20"),
            {"input: 1 1 21\n", "Your answer lacks 21, which C holds at (0, 0, 21), after 0 moves. [missed]",
             "numbers are below 21", "![impossible]"});
        row("repeating the input with CRLF lists no state", "2251 a.c",
            "#define LARGEST 20\n" +
                threeJugsThen(R"(fprintf(stderr, "%d %d %d\r\n", capacity[0], capacity[1], capacity[2]);)"),
            {"Your answer lacks 21", "[missed]", "![impossible]"});
        row("false -1", "two-jugs a.cpp", twoJugs("NO_EMPTY").replace("resize(4)", "resize(2)"),
            {"no way, but (0, 1) can be reached with 2 moves. [missed]\n", "  2  Pour A → B  (0, 1)\n",
             "![late]", "!never visits"});
        row("no iostream", "2251 a.cpp", "#include <cstdio>\nint main() { std::puts(\"0\"); }",
            {"[missed]", R"(fprintf(stderr, "%d %d %d\n", a, b, c);)"});
        row("better than the best", "milk-pails a.py", pailsWith("one move too many"),
            {"input: 1 1 1 2\n", "[impossible]", "![missed]"});
        row("too many moves", "two-jugs a.cpp", twoJugs("ONE_WAY"),
            {"Your answer is 3 moves, but (1, 1) can be reached with 2 moves. [late]"});

        row("missed, as it lists", "2251 a.c", listingStates(threeJugs("from = 0", "from = 1")),
            {"Your search never visits (0, 1, 1), though it visits (1, 0, 1), and Pour A → B", "[missed]",
             "!add this line"});
        row("impossible, as it lists", "2251 a.c",
            listingStates(threeJugs("= capacity[to] -", "= capacity[to ? to : 1] -")),
            {"Your search visits (", "where a right search never comes. [impossible]"});
        row("late, as it lists", "milk-pails a.py",
            pailsWith("depth first")
                .replace("        seen.add(state)",
                         "        seen.add(state); import sys; print(*state, moves, file=sys.stderr)"),
            {"Your search first visits (0, 3) after 3 moves, but it can be reached in 1 move. [late]"});
        row("late through a missing move", "two-jugs a.cpp", listingStates(twoJugs("ONE_WAY")),
            {"first visits (1, 1) after 3 moves", "Pour B → A", "makes each of these moves"});
        row("listing without end, but not on tiny inputs", "milk3 --time-limit 0.2 a.c",
            threeJugsThen(R"(while (capacity[2] > 8) fputs("0 0\n", stderr);)"),
            {"No fault found", "Remove that line and check again"});
        row("listing is no fault", "two-jugs --time-limit 0.2 a.cpp", listingStates(twoJugs("RIGHT")),
            {"No fault found", "Remove that line and check again", "!too"});
    }

    static void causes() {
        QFETCH(QString, arguments);
        QFETCH(QByteArray, source);
        QFETCH(QStringList, said);
        SKIP_UNLESS_RUNS(toolFor(arguments));
        if (said.contains("only by luck"))
            SKIP_UNLESS_LINUX("the address sanitizer");
        const Finished finished = check(arguments, source);
        VERIFY_SAYS(finished.out + finished.err, said);
        QVERIFY(finished.out.count("cause:") <= 1);
        QCOMPARE(finished.status, said.contains("No fault found") ? 0 : 1);
    }
};

QTEST_GUILESS_MAIN(CausesTest)
#include "causes_test.moc"
