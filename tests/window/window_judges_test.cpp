#include "tests/support/programs.h"
#include "tests/window/driven_window.h"

#include <QClipboard>
#include <QComboBox>
#include <QListWidget>
#include <QTabBar>

using namespace decant;
using namespace decant::testing;

/// The problems that have no tab.
class WindowJudgesTest : public QObject {
    Q_OBJECT

    PrivateSettings settings_;

    static void find(DrivenWindow& window, const QString& words) {
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
        window.activate();
        window.press(Qt::Key_J, Qt::ControlModifier);
        QWidget* query = window.part("problemFinder")->focusWidget();
        QTest::keyClicks(query, words);
        QTest::keyClick(query, Qt::Key_Return);
        window.settle();
    }

    static void eachOfThem() {
        QTest::addColumn<QString>("input");
        for (const Problem* problem : allProblems().subspan(mainProblems().size())) {
            const std::string name(problem->name);
            QTest::newRow(name.c_str()) << QString::fromStdString(name + " " + std::string(problem->example));
        }
    }

private Q_SLOTS:
    static void init() { QSettings().clear(); }

    static void aProblemIsFoundByNameOrNumber() {
        DrivenWindow window;
        const auto* tabs = window.findChild<QTabBar*>();
        find(window, "10603");
        QCOMPARE(&window.session().problem(), &uva10603());
        QCOMPARE(window.session().searches().shown, Strategy::Dijkstra);
        QCOMPARE(tabs->tabText(tabs->currentIndex()), "More");
        find(window, "pots POJ");
        QCOMPARE(&window.session().problem(), &poj3414());
        QCOMPARE(window.session().searches().shown, Strategy::BreadthFirst);
        find(window, "milk3");
        QCOMPARE(tabs->tabText(tabs->currentIndex()), "Three jugs");
        find(window, "knapsack");
        QCOMPARE(&window.session().problem(), &threeJugs());
    }

    static void theJudgesOutputIsCopiedWholeAndHiddenWithTheAnswer() {
        DrivenWindow window;
        window.open("poj3414 3 5 4");
        QCOMPARE(window.textOf("judgeOutput"), "6\nFILL(2)\nPOUR(2,1)\n… 4 more lines");
        window.click("copyOutput");
        QCOMPARE(QApplication::clipboard()->text(), shell("decant-cli solve poj3414 3 5 4").out);
        window.open("hdu1495 7 4 3");
        QCOMPARE(window.textOf("judgeOutput"), "NO");
        VERIFY_CONTAINS(window.textOf("explanation"), "7 is odd");
        QCOMPARE(window.textOf("answer"), "No way");
        window.open("leetcode365 3 5 8");
        QCOMPARE(window.textOf("answer"), "Yes, in 2 moves");
        window.click("try");
        QVERIFY(!window.part("judgeOutput")->isVisible());
    }

    static void aPastedInputOfManyCasesBecomesAList() {
        DrivenWindow window;
        window.open("uva10603 1 3 4 2");
        auto* cases = window.part<QComboBox>("cases");
        QVERIFY(!cases->isVisible());
        for (QWidget* place : {window.part("line"), static_cast<QWidget*>(&window.workspace().picture())}) {
            QApplication::clipboard()->setText("2\n2 3 4 2\n96 97 199 62\n");
            place->setFocus();
            window.press(Qt::Key_A, Qt::ControlModifier);
            window.press(Qt::Key_V, Qt::ControlModifier);
            QTRY_COMPARE(window.textOf("judgeOutput"), "2 2");
            QCOMPARE(cases->currentText(), "Case 1 of 2:  2 3 4 2");
            cases->setFocus();
            window.press(Qt::Key_Down);
            window.settle();
            QCOMPARE(window.textOf("judgeOutput"), "9859 62");
        }
        window.type("field-d", "61");
        QVERIFY(cases->isVisible() && cases->currentIndex() == -1);
        window.open("two-jugs 3 5 0 4");
        QVERIFY(!cases->isVisible());
    }

    static void aFileFromTheFinderIsOpened() {
        DrivenWindow window;
        const QTemporaryDir folder;
        QFile file(folder.filePath("input.txt"));
        QVERIFY(file.open(QIODevice::WriteOnly) && file.write("poj3414 3 7 5\n") > 0 && file.flush());
        QFileOpenEvent event(file.fileName());
        QCoreApplication::sendEvent(qApp, &event);
        QTRY_COMPARE(window.textOf("line"), "3 7 5");
    }

    static void aFinishedGameOffersTheAnswer() {
        DrivenWindow window;
        window.open("poj3414 3 5 3");
        window.click("try");
        QVERIFY(!window.part("reveal")->isVisible());
        window.click("fillA");
        QCOMPARE(window.textOf("explanation"), "The game is over.");
        window.click("reveal");
        QVERIFY(!window.session().game().isOn());
        QCOMPARE(window.textOf("answer"), "1 move");
    }

    static void theOutputOfAllCasesIsCopiedAtOnce() {
        DrivenWindow window;
        window.transfers().openText("uva571 3 5 4\n5 7 3\n");
        QTRY_VERIFY(window.part("cases")->isVisible());
        window.click("copyAllOutput");
        QTRY_COMPARE(window.textOf("notice"), "The output for all 2 cases is on the clipboard.");
        QCOMPARE(QApplication::clipboard()->text(),
                 shell("decant-cli solve uva571 3 5 4").out + shell("decant-cli solve uva571 5 7 3").out);
        window.open("two-jugs 3 5 0 4");
        QVERIFY(!window.part("copyAllOutput")->isVisible());
    }

    static void aGoalThatTheJudgeCannotAskMovesToCustom() {
        DrivenWindow window;
        window.open("cses3213 5 3 4");
        window.session().makeGoal({2, 3});
        QCOMPARE(inputOf(window.session().solution()->task), "jugs=5,3 goal=2,3 cost=water");
    }

    static void hintsLeadToTheBestEnd_data() { eachOfThem(); }

    static void hintsLeadToTheBestEnd() {
        QFETCH(QString, input);
        DrivenWindow window;
        window.open(input);
        const Solution best = *window.session().solution();
        window.click("try");
        Game& game = window.session().game();
        while (!game.isOver() && game.moveCount() < 50) {
            window.press(Qt::Key_H);
            QTRY_VERIFY(game.hint());
            game.play(*game.hint());
        }
        VERIFY_CONTAINS(
            QString::fromStdString(best.task.question->verdict(best, window.scene().game()->trail).render()),
            "That is the ");
    }

    static void aFreshQuizIsAnInputOfTheSameProblem_data() { eachOfThem(); }

    static void aFreshQuizIsAnInputOfTheSameProblem() {
        QFETCH(QString, input);
        DrivenWindow window;
        window.open(input);
        const Task before = window.session().solution()->task;
        window.session().startFreshQuiz();
        window.settle();
        const Task fresh = window.session().solution()->task;
        QVERIFY(window.session().quiz().isOn() && fresh != before);
        QVERIFY(readOneCase(*before.problem, inputOf(fresh)) == fresh);
    }

    static void aSavedPathOpensAgain_data() { eachOfThem(); }

    static void aSavedPathOpensAgain() {
        QFETCH(QString, input);
        const Opened opened = openText(shell("decant-cli path " + input + " --format json").out, nullptr);
        QVERIFY(opened.task == openText(input, nullptr).task);
        QVERIFY(opened.task.isGoal(opened.selection.value()));
    }
};

QTEST_MAIN(WindowJudgesTest)
#include "window_judges_test.moc"
