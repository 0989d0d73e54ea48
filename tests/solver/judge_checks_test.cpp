#include "tests/support/checks.h"

#include <QTest>

using namespace decant::testing;

namespace {

/// A program for HDU 1495, with a loop over its cases still to be given.
QByteArray colaWith(const QByteArray& loop) {
    return sample("cola.c").replace("LOOP", loop);
}

} // namespace

class JudgeChecksTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    static void programs_data() {
        QTest::addColumn<QByteArray>("judge");
        QTest::addColumn<QByteArray>("fault");
        QTest::addColumn<QStringList>("said"); // or, after a "!", not said
        const auto row = [](const QByteArray& judge, const QByteArray& fault, const QStringList& said) {
            QTest::newRow(judge + " " + fault) << judge << fault << said;
        };
        const QStringList passes{"No fault found", "!note:"};
        const QString notReset = "note: Each of these 2 cases passes alone.";
        row("pour1", "", passes + QStringList{"2 s set by Decant, 256 MB set by Decant"});
        row("pour1", "one pour", {"input: 1 3 2\n", "[late]", "line by line:\n  1\n  1\n  3\n  2\n"});
        row("pour1", "not reset",
            {"input: 2 / 1 / 1 / 1 / 1 / 1 / 1\nexpected: 1 1\ngot: 1 -1\ncause: Case 2: ", notReset});
        row("poj3414", "", passes + QStringList{"(POJ 3414; 1 s, 64 MB)"});
        row("poj3414", "backwards", {"your list ends at", "[bad-move]"});
        row("poj3414", "depth first", {"[late]", "Every move of your list is legal", "![bad-move]"});
        row("uva571", "", passes);
        row("uva571", "depth first", passes);
        row("uva571", "either jug", {"No fault found", "in A, not in B"});
        row("uva571", "backwards", {"[bad-move]"});
        row("uva571", "not reset", {"input: 1 1 1 / 1 1 1\n", notReset});
        row("hdu1495", "", passes);
        row("hdu1495", "one half", {"input: 4 1 3\nexpected: 3\ngot: 2\n", "[impossible]"});
        row("hdu1495", "not reset", {"input: 2 1 1 / 2 1 1 / 0 0 0\n", notReset});
        row("uva10603", "", passes + QStringList{"3 s, 256 MB set by Decant"});
        row("uva10603", "fewest moves", {"[late]"});
        row("uva10603", "not reset", {notReset});
        row("cses3213", "", passes);
        row("cses3213", "fewest moves", {"of water moved", "[late]"});
        row("cses3213", "backwards", {"Move 1 of your list", "moves no water at (0, 0)", "[bad-move]"});
    }

    static void programs() {
        QFETCH(QByteArray, judge);
        QFETCH(QByteArray, fault);
        QFETCH(QStringList, said);
        SKIP_UNLESS_RUNS(python());
        const QByteArray source = sample("judges.py")
                                      .replace("JUDGE = \"\"", "JUDGE = \"" + judge + "\"")
                                      .replace("FAULT = \"\"", "FAULT = \"" + fault + "\"");
        const Finished finished = check(judge + " a.py", source);
        VERIFY_SAYS(finished.out + finished.err, said);
        QCOMPARE(finished.status, said.contains("No fault found") ? 0 : 1);
    }

    static void slipsOfForm_data() {
        QTest::addColumn<QByteArray>("loop");
        QTest::addColumn<QString>("said");
        const auto row = [](const char* name, const QByteArray& loop, const char* said) {
            QTest::newRow(name) << loop << said;
        };
        row("run together", "while (next() && s) printf(\"%s\", answer());",
            "right but for its spaces or line breaks");
        row("capitals", "while (next() && s) puts(*answer() == 'N' ? \"No\" : answer());",
            "right but for its capital letters");
        row("-1", "while (next() && s) puts(*answer() == 'N' ? \"-1\" : answer());", "this judge wants NO");
        row("one case", "next(); puts(answer());", "Case 2 has no answer");
        row("last line", "while (next()) puts(s ? answer() : \"0\");", "0 0 0, is not a case");
    }

    static void slipsOfForm() {
        QFETCH(QByteArray, loop);
        QFETCH(QString, said);
        SKIP_UNLESS_RUNS("gcc");
        const Finished finished = check("hdu1495 a.c", colaWith(loop));
        VERIFY_SAYS(finished.out,
                    QStringList({said, "![late]", "![missed]", "!not reset", "!add this line"}));
        QCOMPARE(finished.status, 1);
    }

    static void manyCasesTogetherAreNeverTooSlow() {
        SKIP_UNLESS_RUNS("gcc");
        // From the third on, each case takes a third of the limit.
        const QByteArray source = colaWith(
            "for (int done = 0; next() && s; puts(answer())) for (++done; done > 2 && clock() < done * CLOCKS_PER_SEC / 10;) {}");
        VERIFY_CONTAINS(check("hdu1495 --time-limit 0.3 a.c", source).out, "No fault found");
    }

    static void leetCodeHasNoCheckAndSaysWhy() {
        const Finished finished = check("leetcode365 a.py", "");
        VERIFY_CONTAINS(finished.err, "the site shows the failing case itself");
        QCOMPARE(finished.status, 2);
    }
};

QTEST_GUILESS_MAIN(JudgeChecksTest)
#include "judge_checks_test.moc"
