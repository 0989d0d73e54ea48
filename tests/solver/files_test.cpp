#include "tests/support/programs.h"

#include <QTemporaryDir>
#include <QTest>

using namespace decant::testing;

namespace {

constexpr const char* input = "3 5 0 0\n";
constexpr const char* pathText =
    "two-jugs 3 5 0 0\nShortest path to (0, 0): 0 moves\n\n#  A  B  Move\n0  0  0  Start\n";

void row(const char* command, const QString& expected) {
    QTest::newRow(command) << expected;
}

} // namespace

/// Which files the two programs read and write. Each row is a command, run in a folder that holds in.txt.
class FilesTest : public QObject {
    Q_OBJECT

    static Finished runRow(const QTemporaryDir& folder) {
        writeFile(folder.filePath("in.txt"), input);
        return shell(QTest::currentDataTag(), folder.path());
    }

private Q_SLOTS:
    static void prints_data() {
        QTest::addColumn<QString>("expected");
        row("decant-cli path two-jugs in.txt", pathText);
        row("decant two-jugs in.txt --export out.txt && cat out.txt", pathText);
        row(R"(printf 'd c b a\n4 0 5 3\n1 0 4 2\n' >cases && decant-cli solve two-jugs cases)", "7\n-1\n");
        row("mv in.txt ./-1.txt && decant-cli solve two-jugs -1.txt", "0\n");
        row("cat in.txt | decant-cli solve two-jugs /dev/stdin", "0\n");
        row("(cat in.txt; sleep 0.2; cat in.txt) | decant-cli solve two-jugs", "0\n0\n");
        row("decant-cli solve two-jugs 3,5,0,4 >3,5,0,4 && cat 3,5,0,4", "7\n");

        row("decant-cli path two-jugs in.txt -o - && ls", pathText + QString("in.txt\n"));
        row("decant-cli path two-jugs in.txt -o -1.csv && ls", "-1.csv\nin.txt\n");
        row("decant two-jugs in.txt --export -1.csv && ls", "-1.csv\nin.txt\n");
        row("for f in a b.CSV c.out d.txt; do decant-cli states two-jugs in.txt -o $f; done; ls",
            "a\nb.CSV\nc.out\nd.txt\nin.txt\n");
        row("decant-cli path two-jugs in.txt --format text -o a.py && cat a.py", pathText);
        row("mkdir -p a/b; ln -s a/b c; ln -s ../out c/link; decant-cli path two-jugs in.txt -o c/link; cat a/out",
            pathText);

        const QString added = QString("old\n") + pathText;
        row("echo old >log; decant-cli path two-jugs in.txt -o /dev/stderr 2>>log; cat log", added);
        row("echo old >log; decant-cli path two-jugs in.txt -o /dev/stdout >>log; cat log", added);
        row("echo old >log; decant-cli path two-jugs in.txt -o /dev/fd/7 7<>log; cat log", added);
        row("echo old >log; ln -s /dev/stderr a.txt; decant two-jugs in.txt --export a.txt 2>>log; grep -v XDG log",
            added);

        const QString noPath = "two-jugs 3 5 0 0\nThere is no path to (1, 1).\n1\n";
        row("decant-cli path two-jugs in.txt --to 1,1; echo $?", noPath);
        row("decant two-jugs in.txt --to 1,1 --export a.txt; status=$?; cat a.txt; echo $status", noPath);
    }

    static void prints() {
        QFETCH(QString, expected);
        SKIP_UNLESS_RUNS(QTest::currentDataTag());
        const Finished finished = runRow(QTemporaryDir());
        QCOMPARE(finished.out, expected);
        QCOMPARE(finished.status, 0);
    }

    static void refuses_data() {
        QTest::addColumn<QString>("expected");
        const QString sameFile = "is the file that the input comes from";
        row("decant two-jugs in.txt --export in.txt", sameFile);
        row("decant two-jugs /dev/stdin --export in.txt <in.txt", sameFile);
        row("decant-cli path two-jugs in.txt -o a.json; decant a.json --export ./a.json", sameFile);
        row("decant-cli path two-jugs in.txt -o \"$PWD/in.txt\"", sameFile);
        row("decant-cli path two-jugs -o in.txt <in.txt", sameFile);
        row("ln -s in.txt a.csv; decant-cli states two-jugs in.txt -o a.csv", sameFile);
        row("ln in.txt a.csv; decant-cli states two-jugs a.csv -o in.txt", sameFile);
        row("decant-cli solve two-jugs in.txt >>in.txt", sameFile);
        row("ln in.txt a.py; decant-cli check two-jugs a.py >>a.py", sameFile);
        row("ln -s in.txt a.py; decant-cli states two-jugs 3 5 0 4 -o a.py",
            "End the name in .csv, .txt, .out or .dot");

        row("decant-cli solve two-jugs missing.txt", "Cannot read missing.txt: No such file");
        row("decant-cli path custom cases/1", "Cannot read cases/1: No such file");
        row("decant two-jugs input1 --export a.csv", "Cannot read input1: No such file");
        row("decant-cli solve two-jugs in.txt in.txt", "the name of one file");
        row("decant-cli solve two-jugs 3.5", "not a whole number");
        row("decant-cli solve two-jugs <.", "Cannot read standard input: Is a directory");
        row("decant-cli path two-jugs in.txt >a.txt; decant-cli solve two-jugs a.txt",
            "Export the path as JSON");
        row("decant-cli states two-jugs in.txt >a.csv; decant-cli solve two-jugs <a.csv",
            "Export the path as JSON");
        row("decant-cli path two-jugs in.txt -o a.json; decant-cli path two-jugs a.json", "decant FILE");

        row("mkdir a; decant-cli path two-jugs in.txt -o a", "Cannot write a: Is a directory.");
        row("decant-cli path two-jugs in.txt -o a/b", "Cannot write a/b: No such file or directory.");
        row("decant-cli path two-jugs in.txt -o in.txt/a", "Cannot write in.txt/a: Not a directory.");
        row("decant-cli path two-jugs in.txt -o $(printf %0300d 1)", "File name too long.");
        row("ln -s a a; decant-cli path two-jugs in.txt -o a", "Too many levels of symbolic links.");
        row("decant-cli path two-jugs in.txt -o /dev/fd/99", "Bad file descriptor.");
        row("ulimit -f 1; decant two-jugs 97 100 0 50 --export a.csv", "Cannot write a.csv: File too large.");
    }

    static void refuses() {
        QFETCH(QString, expected);
        SKIP_UNLESS_RUNS(QTest::currentDataTag());
        const QTemporaryDir folder;
        const Finished finished = runRow(folder);
        // What follows the colon is the system's own wording.
        VERIFY_CONTAINS(finished.err, isLinux() ? expected : expected.section(u':', 0, 0));
        QCOMPARE(finished.out, "");
        QCOMPARE(finished.status, 2);
        QCOMPARE(contentsOf(folder.filePath("in.txt")), input);
    }
};

QTEST_GUILESS_MAIN(FilesTest)
#include "files_test.moc"
