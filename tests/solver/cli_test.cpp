#include "tests/support/programs.h"

#include <QDir>
#include <QTemporaryDir>
#include <QTest>

using namespace decant::testing;

class CliTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    static void commands_data() {
        QTest::addColumn<int>("status");
        QTest::addColumn<QString>("out");
        QTest::addColumn<QString>("message");
        QTest::newRow("decant-cli solve two-jugs 3 5 0 4") << 0 << "7\n"
                                                           << "";
        QTest::newRow("decant-cli solve MILK3 8 9 10") << 0 << "1 2 8 9 10\n"
                                                       << "";
        QTest::newRow("decant-cli solve 14867 2 4 0 1") << 0 << "-1\n"
                                                        << "";
        QTest::newRow("decant-cli solve two-jugs 999999999 1000000000 0 500000000") << 0 << "1999999998\n"
                                                                                    << "";
        QTest::newRow("decant-cli --version") << 0 << "decant-cli " DECANT_VERSION "\n"
                                              << "";
        QTest::newRow(R"(printf '14 50\n2 32' | decant-cli solve pails)") << 0 << "18\n"
                                                                          << "";
        QTest::newRow(R"(printf '3 5 0 4\n2 5 0 1\n3 5\n3 5 0 4\n' | decant-cli solve two-jugs)")
            << 2 << "7\n5\n"
            << "Line 3: two-jugs needs 4 numbers";
        QTest::newRow(R"(printf 'jugs=3,5 goal=any:4\njugs=3,5 goal=0,4\n' | decant-cli solve custom)")
            << 0 << "6\n7\n"
            << "";
        QTest::newRow(R"(printf '3 5 0 4\n3 5 0 4\n' | decant-cli path two-jugs)") << 2 << ""
                                                                                   << "second case";
        QTest::newRow("decant-cli path two-jugs 3 5 3 2 --format csv")
            << 0 << "step,move,from,to,amount,A,B\n0,start,,,0,0,0\n1,fill,tap,B,5,0,5\n2,pour,B,A,3,3,2\n"
            << "";
        QTest::newRow("decant-cli path three-jugs 8 9 10 --to 8,2,0")
            << 0
            << "three-jugs 8 9 10\nShortest path to (8, 2, 0): 2 moves\n\n#   A   B   C  Move\n"
               "0   0   0  10  Start\n1   8   0   2  Pour C → A\n2   8   2   0  Pour C → B\n"
            << "";
        QTest::newRow("decant-cli path two-jugs 2 4 0 1 --format csv")
            << 1 << "step,move,from,to,amount,A,B\n"
            << "common divisor 2";
        QTest::newRow("decant-cli path two-jugs 3 5 2 4 --format json")
            << 1
            << R"({"format": "decant-path", "version": 1, "problem": "two-jugs", "input": "3 5 2 4", "answer": "-1",)"
               "\n \"steps\": []}\n"
            << "neither jug is empty or full";
        QTest::newRow("decant-cli states two-jugs 1 2 0 0")
            << 0
            << "id,layer,parent,move,from,to,amount,A,B\n0,0,,start,,,0,0,0\n1,1,0,fill,tap,A,1,1,0\n"
               "2,1,0,fill,tap,B,2,0,2\n3,2,1,fill,tap,B,2,1,2\n4,2,1,pour,A,B,1,0,1\n5,2,2,pour,B,A,1,1,1\n"
            << "";
        QTest::newRow("decant-cli path two-jugs 199999 200000 0 100000 --format json") << 2 << ""
                                                                                       << "Export it as CSV";
        QTest::newRow("decant-cli states two-jugs 999999999 1000000000 0 1")
            << 2 << ""
            << "the limit of 4,000,000 states";
        QTest::newRow("decant-cli solve two-jugs -3 5 0 4") << 2 << ""
                                                            << "Capacity of A must be from 1";
        QTest::newRow("decant-cli solve four-jugs 1") << 2 << ""
                                                      << "Choose from two-jugs";
        QTest::newRow("decant-cli solve two-jugs 3 5 0 4 -o x") << 2 << ""
                                                                << "solve has no option -o";
        QTest::newRow("decant-cli path two-jugs 3 5 0 4 --to 9,9") << 2 << ""
                                                                   << "9 does not fit in jug A";
        QTest::newRow("decant-cli path two-jugs 3 5 0 4 -o x.png") << 2 << ""
                                                                   << "not written as .png";
        QTest::newRow("decant-cli path two-jugs 3 5 0 4 -o missing/x.csv") << 2 << ""
                                                                           << "Cannot write missing/x.csv";
        QTest::newRow("decant-cli path two-jugs 3 5 0 4 -o /dev/full") << 2 << ""
                                                                       << "No space left";
        QTest::newRow("decant-cli solve two-jugs 3 5 0 4 >/dev/full") << 2 << ""
                                                                      << "No space left";
        QTest::newRow("decant-cli states two-jugs 99991 100000 0 0 | head -c 2") << 0 << "id"
                                                                                 << "Broken pipe";
        QTest::newRow("decant-cli solve two-jugs </dev/zero") << 2 << ""
                                                              << "Line 1: A line may be at most";
        QTest::newRow("decant-cli path two-jugs 1 2 0 0 -o x.CSV && cat x.CSV")
            << 0 << "step,move,from,to,amount,A,B\n0,start,,,0,0,0\n"
            << "";
        QTest::newRow("mkfifo f; decant-cli states two-jugs 1 1 0 0 -o f & wc -l <f; test -p f") << 0 << "5\n"
                                                                                                 << "";
    }

    static void commands() {
        QFETCH(int, status);
        QFETCH(QString, out);
        QFETCH(QString, message);
        SKIP_UNLESS_RUNS(QTest::currentDataTag());
        const QTemporaryDir folder;
        const Finished finished = shell(QTest::currentDataTag(), folder.path());
        QCOMPARE(finished.out, out);
        VERIFY_CONTAINS(finished.err, message);
        QCOMPARE(finished.err.isEmpty(), message.isEmpty());
        QCOMPARE(finished.status, status);
    }

    static void headerHoldsAtATerminal() {
        SKIP_UNLESS_LINUX("a pseudo-terminal");
        const QString atATerminal = "python3 -c 'import pty, sys; pty.spawn(sys.argv[1:])' ";
        const Finished finished =
            shell(atATerminal + "decant-cli solve pails", {}, "M K X Y\n32 2 14 50\n\4");
        QVERIFY2(finished.out.endsWith("\n18\r\n"), qPrintable(finished.out));
    }

    static void failedWriteKeepsTheOldFile() {
        SKIP_UNLESS_LINUX("ulimit");
        const QTemporaryDir folder;
        writeFile(folder.filePath("path.csv"), "old");
        for (const QString input : {"97 100 0 50", "99991 100000 0 50000"}) { // within and past Qt's buffer
            const Finished finished =
                shell("ulimit -f 1; decant-cli path two-jugs " + input + " -o path.csv", folder.path());
            QCOMPARE(finished.status, 2);
            VERIFY_CONTAINS(finished.err, "Cannot write path.csv: File too large.");
            QCOMPARE(contentsOf(folder.filePath("path.csv")), "old");
            QCOMPARE(QDir(folder.path()).entryList(QDir::Files | QDir::Hidden), QStringList{"path.csv"});
        }
    }

    static void lackOfMemoryIsAMessage() {
        SKIP_UNLESS_LINUX("ulimit");
#if defined(__SANITIZE_ADDRESS__) || defined(__SANITIZE_THREAD__)
        QSKIP("Sanitizers cannot start under a memory cap.");
#endif
        const Finished finished =
            shell("ulimit -v 300000; decant-cli solve three-jugs 9999999 9999998 10000000");
        QCOMPARE(finished.status, 2);
        VERIFY_CONTAINS(finished.err, "not enough memory");
    }
};

QTEST_GUILESS_MAIN(CliTest)
#include "cli_test.moc"
