#include "solver/files/input_file.h"
#include "solver/files/tables.h"
#include "solver/questions/solver.h"
#include "tests/support/plain_search.h"
#include "tests/support/programs.h"

#include <QDir>
#include <QStringEncoder>
#include <QTemporaryDir>
#include <QTest>

using namespace decant;
using namespace decant::testing;

namespace {

/// The canonical input with the selection, or the message.
QString outcomeOf(const std::function<Opened()>& open) {
    try {
        const Opened opened = open();
        const std::string selection =
            opened.selection ? " " + stateText(*opened.selection, opened.task.puzzle.jugCount) : "";
        return QString::fromStdString(inputOf(opened.task) + selection);
    } catch (const Error& error) {
        return QString("error: ") + error.what();
    }
}

QString opened(const QString& text) {
    return outcomeOf([&] { return openText(text, &twoJugs()); });
}

QString exportOf(const Solution& solution, std::optional<StateId> end, PathFormat format,
                 const Translator& translate = {}) {
    const std::optional<Path> path = end ? std::optional(Path(*solution.trace, *end)) : std::nullopt;
    std::string text;
    writePath(
        solution, solution, path ? &*path : nullptr, format,
        [&](std::string_view bytes, double) { text += bytes; }, translate);
    return QString::fromStdString(text);
}

std::string inKorean(const char* pattern) {
    static const std::map<std::string, std::string> korean{
        {"Shortest path to %1: %2", "%1까지의 최단 경로: %2"},
        {"There is no path.", "경로가 없습니다."},
        {"There is no path to %1.", "%1까지의 경로가 없습니다."}};
    return korean.contains(pattern) ? korean.at(pattern) : "동작";
}

QString savedPathOf(const Task& task) {
    const Solution solution = solve(task, Need::Everything);
    return exportOf(solution, solution.trace->size() - 1, PathFormat::Json);
}

} // namespace

class InputTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    static void sameAsClean() {
        for (const char* text :
             {"3 5 0 4", "  3\t5  0\t4\n", "3,5,0,4", "3, 5, 0, 4,", "3;5;0;4\r\n", "3\n5\n0\n4",
              "3 5\r0 4\r", "3,5\n0,4", "3,5\n0 4", "My input\na,b,c,d\n\n3,5,0,4\n,,,\n",
              "# 7 8\n3 5 0 4 # 9", R"("3","5","0","4","")", "03 +5 00 4", "3\u00A05\u30000 4",
              "물통\n3 5 0 4", "TWO-JUGS 3 5 0 4"})
            QCOMPARE(opened(text), "3 5 0 4");
        for (const char* text :
             {"jugs=3,5 moves=fill,pour goal=any:4", "GOAL=Any:4 Moves=POUR,fill Jugs=3,5",
              "moves=fill,pour\njugs=3,5\ngoal=any:4\n", "jugs = 3, 5; moves = fill, pour; goal = any: 4",
              "Jugs homework\njugs=3,5 goal=any:4\nmoves=pour,fill start=0,0"})
            QCOMPARE(opened(text), "jugs=3,5 moves=fill,pour goal=any:4");
    }

    static void headingsAndCommentsAreSkipped() {
        for (const char* above :
             {"Sample Input 1", "예제 입력 1 복사", "SAMPLE INPUT (file milk3.in)", "cap1,cap2,goal1,goal2",
              R"("cap1","cap2")", "[Case 2]", "<입력 1>", "Week 3\nTask 2:", "Our custom test", "A,B,A,B",
              "#3 5 0 1", "### 3 5 0 1", "#####", "##### Test 1 #####", "#TODO! try 7", "＃ 1 2"})
            QCOMPARE(opened(above + QString("\r\n3 5 0 4\r\n")), "3 5 0 4");
        QCOMPARE(inputOf(readOneCase(twoJugs(), "Custom test 1\ntwo-jugs 3 5 0 4")), "3 5 0 4");
        QCOMPARE(opened("Jugs homework 2\njugs=3,5 goal=0,4"), "jugs=3,5 goal=0,4");
    }

    static void listsMayStandInBrackets() {
        for (const char* text :
             {"(3, 5, 0, 4)", "[3,5,0,4]", " [3 5 0 4],", "(3, 5)\n(0, 4)", "[3, 5,\n 0, 4]"})
            QCOMPARE(opened(text), "3 5 0 4");
        QCOMPARE(opened("jugs=(3,5) start=[0, 5] moves=[pour] goal=(3, *)"),
                 "jugs=3,5 start=0,5 moves=pour goal=3,*");
    }

    static void listOverLinesGainsNoEmptyCellOrThousands() {
        QCOMPARE(opened("jugs=100,200,\n300\ngoal=any:100"), "jugs=100,200,300 goal=any:100");
    }

    static void fullWidthFormsReadAsAscii() {
        QCOMPARE(opened("３　５　０　４"), "3 5 0 4");
        QCOMPARE(opened("ｊｕｇｓ＝（３，５）　ｇｏａｌ＝＊，４"), "jugs=3,5 goal=*,4");
        // As the window's fields and the options give them.
        const std::vector<std::string_view> numbers{"３", "５", "０", "４"};
        QCOMPARE(inputOf(twoJugs().read(numbers)), "3 5 0 4");
        const std::vector<std::string_view> keys{"３，５", "", "", "ａｎｙ：４", "", "ｗａｔｅｒ"};
        QCOMPARE(inputOf(customPuzzle().read(keys)), "jugs=3,5 goal=any:4 cost=water");
        QVERIFY(readAmounts("（３，２）", taskOf("two-jugs 3 5 0 4").puzzle, {}) == (State{3, 2}));
    }

    static void headerGivesTheOrderOfTheColumns() {
        for (const char* text :
             {"M,K,X,Y\n32,2,14,50", "m k x y\n32 2\n14 50", "\"K\";\"M\";\"Y\";\"X\"\n2;32;50;14",
              "Week 3\nM,K,X,Y,note\n32,2,14,50,", "M (l),K,X (l),Y (l)\n32,2,14,50",
              "Find M in K moves of X and Y\n14 50 2 32"})
            QCOMPARE(inputOf(readOneCase(milkPails(), text)), "14 50 2 32");
    }

    static void ownTextAndCsvExportsPointToJson() {
        for (const char* input : {"two-jugs 3 5 0 4", "three-jugs 8 9 10", "custom jugs=3,5 goal=any:4"}) {
            const Solution solution = solve(taskOf(input), Need::Everything);
            QStringList exports;
            writeStates(*solution.trace,
                        [&](std::string_view bytes, double) { exports << std::string(bytes).c_str(); });
            for (const PathFormat format : {PathFormat::Text, PathFormat::Csv}) {
                for (const Translator& language : {Translator(), Translator(inKorean)}) {
                    exports << exportOf(solution, solution.answerState, format, language)
                            << exportOf(solve(taskOf("two-jugs 2 4 0 1"), Need::Path), std::nullopt, format,
                                        language)
                            << exportOf(Solver(taskOf("two-jugs 3 5 0 4"), State{1, 1}).solution(),
                                        std::nullopt, format, language);
                }
            }
            for (QString& text : exports) {
                VERIFY_CONTAINS(opened(text), "Export the path as JSON");
                VERIFY_CONTAINS(opened(text.replace("\n", "\r\n")), "Export the path as JSON");
            }
        }
    }

    static void namesTheCause_data() {
        QTest::addColumn<QString>("cause");
        QTest::newRow("3 5 0") << "needs 4 numbers (a b c d), but this has 3";
        QTest::newRow("3 5 0\n4 3 5 0 4") << "Line 1: two-jugs needs 4 numbers";
        QTest::newRow("\n3 5 0 4 1\n") << "Line 2: two-jugs needs 4 numbers";
        QTest::newRow("3 5 0 4\n2 5 0 1") << "Line 2: This is a second case";
        QTest::newRow("3\n5\n0\n6") << "Line 4: 6 does not fit in jug B, whose capacity is 5";
        QTest::newRow("3 1e5 0 4") << "100000 for 1e5";
        QTest::newRow("3.5 5 0 4") << "\"3.5\" is not a whole number";
        QTest::newRow("3,100,000,4") << "thousands separator. Type 100000";
        QTest::newRow("1,200 150 0") << "thousands separator. Type 1200";
        QTest::newRow("\"1,200\",5,0,4") << "\"1,200\" looks like a number with a thousands separator";
        QTest::newRow("#N/A,5,0,4\n3,5,0,4") << "Line 1: \"#N/A\" is not a number";
        QTest::newRow("1,200;150;0") << "thousands separator. Type 1200";
        QTest::newRow("-3 5 0 4") << "Capacity of A must be from 1 to 1,000,000,000, not -3";
        QTest::newRow("3 99999999999999999999 0 4") << "Capacity of B must be from 1";
        QTest::newRow("3 %1 0 4") << "\"%1\" is not a number";
        QTest::newRow("３ ５ ０ ４\n3 5 0 4") << "Line 2: This is a second case";
        QTest::newRow("3 10⁵ 0 1") << "\"10⁵\" is not a number";
        QTest::newRow("3,5,,0,4") << "empty cell before \"0\"";
        QTest::newRow("a;b;c;d\n3; ;5;0;4") << "Line 2: There is an empty cell";
        QTest::newRow("3,\"\",5,0\n4") << "Line 1: There is an empty cell";
        QTest::newRow("jugs=3,,5 goal=0,4") << "empty cell";
        QTest::newRow("#SPILL!,5,0,4\n3,5,0,4") << "Line 1: \"#SPILL!\" is not a number";
        QTest::newRow("#ЗНАЧ!;5;0;4\n3;5;0;4") << "Line 1: \"#ЗНАЧ!\" is not a number";
        QTest::newRow("#N/A,#N/A,#N/A,#N/A\n3,5,0,4") << "Line 1: \"#N/A\" is not a number";
        QTest::newRow("#####,5,0,4\n3,5,0,4") << "Line 1: \"#####\" is not a number";
        QTest::newRow("###\t5\t0\t4\n3\t5\t0\t4") << "Line 1: \"###\" is not a number";
        QTest::newRow("goal=any:4 jugs=3,5,#####") << "\"#####\" is not a number";
        QTest::newRow("O 5 0 4\n3 5 0 4") << "Line 1: \"O\" is not a number";
        QTest::newRow("−3\n3 5 0 4") << "Line 1: \"−3\" is not a number";
        QTest::newRow("a=3 b=5\n3 5 0 4") << "Line 1: \"a=3\" is not a number";
        QTest::newRow("3 5 0 4\nSample Output 1\n7") << "Line 2: \"Sample\" is not a number";
        QTest::newRow("within 3\njugs=3,5 goal=0,4") << "Line 1: \"within 3\" is not of the form key=value";
        QTest::newRow("Sample Input 1") << "\"Sample Input 1\" is a heading with no input under it";
        QTest::newRow("Sample 1\nmilk-pails\n3 5 1 4")
            << "Line 2: This input is for milk-pails, not two-jugs";
        QTest::newRow("d c b a\n6\n0\n5\n3") << "Line 2: 6 does not fit in jug B";
        QTest::newRow("(3, 5, 0, 4]") << "\"(3\" is not a number";
        QTest::newRow("jugs=750, 1,250 goal=any:1000") << "thousands separator. Type 1250";
        QTest::newRow("hello") << "\"hello\" holds no numbers";
        QTest::newRow("# nothing") << "There is no input";
        QTest::newRow("jugs=3 goal=1") << "2 to 6 capacities";
        QTest::newRow("jugs=3,5 goal=0,4\n\nwithin=x") << "Line 3: \"x\" is not a number";
        QTest::newRow("jugs=3,5") << "needs a goal";
        QTest::newRow("jugs=3,5 goal=4") << "Goal needs 2 amounts";
        QTest::newRow("jugs=3,5 start=4,0 goal=0,0") << "4 does not fit in jug A";
        QTest::newRow("jugs=3,5 goal=0,4 goal=0,1") << "goal= is given twice";
        QTest::newRow("jugs=3,5 goals=0,4") << "\"goals\" is not a key";
        QTest::newRow("jugs=3,5 moves=drink goal=0,4") << "\"drink\" is not fill, empty or pour";
        QTest::newRow("jugs=3,1,000 goal=any:1") << "thousands separator";
    }

    static void namesTheCause() {
        QFETCH(QString, cause);
        VERIFY_CONTAINS(opened(QString::fromUtf8(QTest::currentDataTag())), cause);
    }

    static void overLongInputIsRefused() {
        VERIFY_CONTAINS(opened("3 5 0 4" + QString(longestLine, u' ') + "\n"),
                        "Line 1: A line may be at most");
        VERIFY_CONTAINS(opened(QString(2'000'000, u'\n')), "too long");
    }

    static void filesInAnyUnicodeEncoding() {
        const QTemporaryDir folder;
        const QString file = folder.filePath("input.txt");
        for (const auto encoding : {QStringEncoder::Utf8, QStringEncoder::Utf16LE, QStringEncoder::Utf16BE}) {
            for (const QString& text :
                 {QString("물통\r\n3 5 0 4\r\n"), savedPathOf(taskOf("two-jugs 3 5 0 4"))}) {
                writeFile(file, QStringEncoder(encoding, QStringEncoder::Flag::WriteBom)(text));
                QCOMPARE(outcomeOf([&] { return openFile(file, &twoJugs()); }), opened(text));
            }
        }
    }

    static void withoutAProblemOnlyOneMayFit() {
        QCOMPARE(openText("8 9 10", nullptr).task.problem, &threeJugs());
        VERIFY_CONTAINS(outcomeOf([] { return openText("3 5 0 4", nullptr); }),
                        "fits both two-jugs and milk-pails");
    }

    static void savedPathOfVersionOneOpens() {
        QCOMPARE(opened(R"({"format": "decant-path", "version": 1, "problem": "three-jugs", "input": "8 9 10",
            "answer": "1 2 8 9 10", "steps": [
            {"step": 0, "move": "start", "from": null, "to": null, "amount": 0, "state": [0, 0, 10]},
            {"step": 1, "move": "pour", "from": "C", "to": "A", "amount": 8, "state": [8, 0, 2]}]})"),
                 "8 9 10 (8, 0, 2)");
    }

    static void releasedPathsOpenWhole() {
        const QMap<QString, QString> expected{
            {"custom.json", "custom jugs=8,5,3 start=8,0,0 moves=pour goal=4,*,* within=9 (4, 4, 0)"},
            {"milk-pails.json", "milk-pails 14 50 2 32 (14, 0)"},
            {"no-path.json", "two-jugs 2 4 0 1"},
            {"three-jugs.json", "three-jugs 8 9 10 (0, 2, 8)"},
            {"two-jugs.json", "two-jugs 3 5 0 4 (0, 4)"}};
        const QDir folder(DECANT_SOURCE_DIR "/tests/released");
        QCOMPARE(folder.entryList({"*.json"}), expected.keys());
        for (const QString& name : expected.keys()) {
            Opened saved = openFile(folder.filePath(name), nullptr);
            const QString problem = std::string(saved.task.problem->name).c_str();
            QCOMPARE(problem + " " + outcomeOf([&] { return saved; }), expected[name]);
            const Solution solution = solve(saved.task, Need::Everything);
            const std::optional<StateId> end =
                saved.selection ? solution.trace->find(*saved.selection) : solution.answerState;
            QCOMPARE(exportOf(solution, end, PathFormat::Json).toUtf8(), contentsOf(folder.filePath(name)));
        }
    }

    static void largestSavedPathOpensAgain() {
        const QTemporaryDir folder;
        const QString file = folder.filePath("path.json");
        const QString json = savedPathOf(taskOf("two-jugs 999990000 1000000000 0 0"));
        QVERIFY(json.contains("\"step\": 199998,"));
        writeFile(file, json.toUtf8());
        VERIFY_CONTAINS(outcomeOf([&] { return openFile(file, nullptr); }), "999990000 1000000000 0 0 (");
    }

    static void eachKindOfBadSavedPathHasItsMessage() {
        const QString good = savedPathOf(taskOf("two-jugs 3 5 0 4")).trimmed();
        VERIFY_CONTAINS(opened(QString(good).replace("\"version\": 1", "\"version\": 2")), "newer Decant");
        VERIFY_CONTAINS(opened(QString(good).replace("\"input\"", "\"in\"")), "\"input\" is missing");
        VERIFY_CONTAINS(opened(QString(good).replace("\"step\": 2,", "step 2")), "damaged at line 5");
        VERIFY_CONTAINS(opened(R"({"name": "package"})"), "not a path saved by Decant");
        VERIFY_CONTAINS(opened(QString("PK\3\4") + QChar(0)), "neither");
        for (qsizetype length = 1; length < good.size(); ++length)
            VERIFY_CONTAINS(opened(good.left(length)), "cut off");
    }

    static void savedPathsRoundTrip() {
        std::mt19937 random(3);
        for (int round = 0; round < 200; ++round) {
            const Task task = randomTask(random);
            const Opened again = openText(savedPathOf(task), nullptr);
            QVERIFY(again.task == task);
            QVERIFY(again.selection == PlainSearch(task.puzzle).finish().found().back().state);
        }
    }

    static void mangledInputIsReadOrRefused() {
        const QStringList seeds{"3 5 0 4", "title\n8,9\n10 # c",
                                "jugs=8,5,3 start=8,0,0 moves=pour goal=4,*,0 within=9",
                                savedPathOf(taskOf("two-jugs 1 2 0 1"))};
        const QString letters = "0123456789 ,;=:*#\"\n\r\t-.e{}[]()a물";
        std::mt19937 random(4);
        int accepted = 0;
        for (int round = 0; round < 20'000; ++round) {
            QString text = seeds[round % seeds.size()];
            for (auto edits = random() % 4; edits > 0; --edits)
                text.replace(qsizetype(random() % (text.size() + 1)), qsizetype(random() % 2),
                             letters.mid(qsizetype(random() % letters.size()), qsizetype(random() % 2)));
            try {
                const Task task = openText(text, nullptr).task;
                QVERIFY(readOneCase(*task.problem, inputOf(task)) == task);
                ++accepted;
            } catch (const Error& error) {
                QVERIFY(!error.message().empty());
            }
        }
        QVERIFY(accepted > 1000);
    }
};

QTEST_GUILESS_MAIN(InputTest)
#include "input_test.moc"
