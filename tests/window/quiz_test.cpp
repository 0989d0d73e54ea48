#include "gui/model/quiz/fresh_puzzle.h"
#include "gui/model/quiz/questions.h"
#include "gui/model/translate.h"
#include "gui/words/narration.h"
#include "tests/support/plain_search.h"
#include "tests/support/programs.h"
#include "tests/support/scenes.h"
#include "tests/support/small_tasks.h"
#include "tests/window/driven_window.h"

#include <QLineEdit>

using namespace decant;
using namespace decant::testing;

namespace {

/// Answers as a plain search would, until the quiz ends. Returns how many questions that took.
int answerAll(Playback& playback, Quiz& quiz, Strategy strategy) {
    const Scene& scene = *playback.scene();
    PlainSearch twin(scene.puzzle(), strategy, scene.task().goal);
    int questions = 0;
    for (; scene.quiz()->stage != Quizzing::Stage::Over && !twin.queue().empty(); ++questions) {
        const int taken = twin.queue().front();
        quiz.answer(twin.found()[taken].state);
        while (twin.tryOneMove() && !twin.isBetweenStates()) {
        }
        if (scene.quiz()->stage != Quizzing::Stage::Adding)
            continue;
        for (const int id : twin.queue()) {
            if (twin.found()[id].parent == taken)
                quiz.answer(twin.found()[id].state);
        }
        quiz.sayNoMore();
        ++questions;
    }
    return questions;
}

QString typeAnswer(DrivenWindow& window, const QString& text) {
    QTest::keyClicks(window.focusWidget(), text);
    window.press(Qt::Key_Return);
    return window.textOf("quizFeedback");
}

} // namespace

class QuizTest : public QObject {
    Q_OBJECT

    PrivateSettings settings_;

private Q_SLOTS:
    static void aPlainSearchGetsFullMarks() {
        for (const Task& task : smallTasks()) {
            for (const Strategy strategy : searchesThatFit(task)) {
                Playback playback;
                Quiz quiz(playback);
                playback.replaceScene(wholeScene(task, {strategy}));
                quiz.start();
                const int questions = answerAll(playback, quiz, strategy);
                const Scene& scene = *playback.scene();
                QCOMPARE(titleOf(scene), QString("Your score: %1 of %1").arg(questions));
                QCOMPARE(scene.moment.cursor.taken, quizLengthOf(task, strategy));
                QVERIFY(scene.hasReturned() || scene.moment.cursor.taken == mostQuizTurns);
            }
        }
    }

    static void eachWrongAnswerGetsItsReasonAndCostsThePoint() {
        DrivenWindow window;
        window.open("custom jugs=4,3 goal=2,*");
        window.press(Qt::Key_Q);
        QCOMPARE(window.textOf("answer"), "?");
        VERIFY_CONTAINS(typeAnswer(window, "4 0"),
                        "(4, 0) has not been seen yet, so it is not waiting in the queue.");
        QCOMPARE(typeAnswer(window, "(0, 0)"), "Right. (0, 0) is taken.");
        VERIFY_CONTAINS(typeAnswer(window, "2,0"), "Fill A stops only when A is full, at 4.");
        VERIFY_CONTAINS(typeAnswer(window, "4,3"), "A move fills one jug, empties one, or pours");
        typeAnswer(window, "4,0");
        QCOMPARE(typeAnswer(window, ""), "Not quite. There is more: try Fill B on (0, 0).");
        typeAnswer(window, "0,3");
        QCOMPARE(typeAnswer(window, ""), "Right. (0, 0) adds (4, 0), (0, 3).");
        VERIFY_CONTAINS(typeAnswer(window, "0 3"),
                        "(0, 3) has waited less long than another state: its place in the queue is 2 of 2");
        VERIFY_CONTAINS(typeAnswer(window, "0 0"), "(0, 0) has been taken already");
        typeAnswer(window, "4 0");
        VERIFY_CONTAINS(typeAnswer(window, "0 4"),
                        "Pour A → B stops when B is full: it moves 3, and 1 stays behind.");
        VERIFY_CONTAINS(typeAnswer(window, "0 0"),
                        "Empty A does give (0, 0), but that has been seen already.");
        window.click("giveUp");

        PictureView& picture = window.workspace().picture();
        QTest::mouseClick(&picture, Qt::LeftButton, {}, picture.positionOf({0, 3}).toPoint());
        QCOMPARE(window.textOf("quizQuestion"), "Which states does (0, 3) add?");
        QVERIFY(!typeAnswer(window, "three").startsWith("Not quite")); // a slip in typing costs nothing
        QTest::mouseClick(&picture, Qt::LeftButton, {}, picture.positionOf({3, 0}).toPoint());
        window.click("noMore");
        while (window.part("giveUp")->isVisible())
            window.click("giveUp");
        QCOMPARE(window.textOf("quizQuestion"), "Your score: 2 of 25");
        QCOMPARE(window.textOf("answer"), "6 moves");

        const Task before = window.scene().task();
        window.click("anotherPuzzle");
        QTRY_VERIFY(window.session().quiz().isOn());
        QVERIFY(window.scene().puzzle() != before.puzzle && window.scene().quiz()->asked == 0);
        window.click("showTree");
        QCOMPARE(window.focusWidget(), window.part("quizField"));
        window.session().setSearches({Strategy::DepthFirst});
        QTRY_VERIFY(window.session().quiz().isOn());
        window.press(Qt::Key_Escape);
        QVERIFY(!window.session().quiz().isOn());
    }

    static void aStackAndAHeapHaveReasonsOfTheirOwn_data() {
        QTest::addColumn<Strategy>("strategy");
        QTest::addColumn<State>("answer");
        QTest::addColumn<QString>("reason");
        QTest::newRow("dfs") << Strategy::DepthFirst << State{0, 3}
                             << "(0, 3) was pushed as number 1 of the 2 that wait.";
        QTest::newRow("dijkstra") << Strategy::Dijkstra << State{4, 0}
                                  << "(4, 0) has water 4. Another state waits with only 3.";
        QTest::newRow("astar") << Strategy::AStar << State{4, 0}
                               << "make 6. Another state waits with only 5.";
    }

    static void aStackAndAHeapHaveReasonsOfTheirOwn() {
        QFETCH(Strategy, strategy);
        QFETCH(State, answer);
        QFETCH(QString, reason);
        Playback playback;
        Quiz quiz(playback);
        playback.replaceScene(wholeScene(taskOf("custom jugs=4,3 goal=2,*"), {strategy}));
        quiz.start();
        quiz.giveUp();
        quiz.giveUp();
        quiz.answer(answer);
        VERIFY_CONTAINS(captionOf(*playback.scene()), reason);
    }

    static void aFreshPuzzleIsOfTheSameKindAndLength() {
        std::mt19937 random(3);
        for (const char* input : {"custom jugs=4,3 goal=2,*", "two-jugs 3 5 0 2", "three-jugs 2 3 5",
                                  "milk-pails 3 5 3 7", "custom jugs=8,5,3 start=8,0,0 moves=pour goal=4,4,0",
                                  "custom jugs=3,5,7 goal=any:1 cost=water"}) {
            const Task task = taskOf(input);
            const Task fresh = freshPuzzleLike(task, task.ownStrategy(), random);
            QVERIFY(fresh.puzzle != task.puzzle && fresh.puzzle.allowed == task.puzzle.allowed);
            QCOMPARE(taskOf(std::string(task.problem->name) + " " + inputOf(fresh)), fresh);
            QVERIFY(solve(fresh, Need::Answer).answer != unreachable);
            QVERIFY2(std::abs(quizLengthOf(fresh, task.ownStrategy()) -
                              quizLengthOf(task, task.ownStrategy())) <= 1,
                     input);
        }
    }
};

QTEST_MAIN(QuizTest)
#include "quiz_test.moc"
