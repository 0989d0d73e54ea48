#include "gui/model/translate.h"
#include "gui/window/game/trail_view.h"
#include "gui/words/gallery.h"
#include "tests/support/plain_search.h"
#include "tests/support/programs.h"
#include "tests/window/driven_window.h"

#include <QAbstractScrollArea>
#include <QClipboard>
#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QRegularExpression>
#include <QScrollBar>
#include <QTabBar>

using namespace decant;
using namespace decant::testing;

namespace {

QString complaintIn(const QWidget& window) {
    for (const QLabel* label : window.findChildren<QLabel*>("complaint")) {
        if (label->isVisible())
            return label->text();
    }
    return {};
}

void undo(DrivenWindow& window) {
    window.press(Qt::Key_Z, Qt::ControlModifier);
    window.settle();
}

void redo(DrivenWindow& window) {
    window.press(Qt::Key_Z, Qt::ControlModifier | Qt::ShiftModifier);
    window.settle();
}

} // namespace

class WindowTest : public QObject {
    Q_OBJECT

    PrivateSettings settings_;

private Q_SLOTS:
    static void init() { QSettings().clear(); }

    static void keysAndButtonsMoveTheCursor() {
        DrivenWindow window;
        window.open("two-jugs 99991 100000 0 50000");
        const std::vector<std::pair<Qt::Key, int>> layers{
            {Qt::Key_Home, 0},      {Qt::Key_Right, 1},   {Qt::Key_Down, 2},    {Qt::Key_Left, 1},
            {Qt::Key_End, 199'991}, {Qt::Key_G, 199'990}, {Qt::Key_Up, 199'989}};
        for (const auto& [key, layer] : layers) {
            window.press(key);
            QCOMPARE(window.scene().moment.layer, layer);
        }
        QTest::mouseClick(window.part("timeline"), Qt::LeftButton, {}, {100, 30});
        QVERIFY(window.scene().step > 1000 && window.scene().step < 100'000);
        window.click("first");
        window.press(Qt::Key_3);
        window.click("forward");
        QCOMPARE(window.part("picture")->accessibleDescription(),
                 "Taking (0, 0) from layer 0. Fill A gives (99991, 0), which is new and joins the queue.");
        window.press(Qt::Key_Up, Qt::ShiftModifier);
        QCOMPARE(window.textOf("pathHeading"), "Path to (0, 50001)");
        window.press(Qt::Key_Escape);
        window.press(Qt::Key_C, Qt::ControlModifier);
        VERIFY_CONTAINS(QApplication::clipboard()->text().left(200),
                        "Shortest path to (0, 50000): 199,990 moves");
    }

    static void badInputIsNamedAndHidesTheOldResult() {
        DrivenWindow window;
        window.type("field-b", "25000000000");
        VERIFY_CONTAINS(complaintIn(window), "Capacity of B must be from 1 to 1,000,000,000");
        QCOMPARE(window.textOf("answer"), "–");
        QVERIFY(window.session().playback().scene() == nullptr);
        window.type("line", "3 5 0 <b>");
        VERIFY_CONTAINS(complaintIn(window), "\"<b>\" is not a number");
        window.type("line", "999999999 1000000000 0 1");
        QCOMPARE(complaintIn(window), "");
        QCOMPARE(window.textOf("field-a"), "999999999");
        QCOMPARE(window.textOf("answer"), "3 moves");
        QCOMPARE(window.textOf("pathHeading"), "Path to (0, 1)");

        window.part("picture")->setFocus();
        QApplication::clipboard()->setText("3 5\n0 4 9");
        window.press(Qt::Key_V, Qt::ControlModifier);
        QVERIFY(window.answerBox("OK").contains("Line 1:"));
        QCOMPARE(window.textOf("field-a"), "999999999");
    }

    static void invalidFieldsStayInvalidAcrossTabs() {
        DrivenWindow window;
        window.type("field-a", "3 5");
        window.type("field-b", " ");
        window.session().showProblem(threeJugs());
        window.session().showProblem(twoJugs());
        window.settle();
        QCOMPARE(window.textOf("field-a"), "3 5");
        QCOMPARE(window.textOf("line"), "3 5 ? 4 0");
        QCOMPARE(window.textOf("answer"), "–");
        VERIFY_CONTAINS(complaintIn(window), "\"3 5\" is not a number");
    }

    static void theFieldsFollowAHalfTypedLine() {
        DrivenWindow window;
        window.type("line", "3 5 0");
        QCOMPARE(window.textOf("field-b"), "5");
        QCOMPARE(window.textOf("field-d"), "");
        window.type("field-d", "4");
        QCOMPARE(window.textOf("answer"), "7 moves");
        window.session().showProblem(customPuzzle());
        window.type("line", "jugs=3,5 goal=");
        QCOMPARE(window.textOf("field-jugs"), "3,5");
        QCOMPARE(window.textOf("field-start"), "");
    }

    static void undoAndRedoGoThroughEveryKindOfInput() {
        DrivenWindow window;
        QStringList lines{"5 7 4 0"};
        const auto expect = [&](const QString& line) {
            QTRY_COMPARE(window.textOf("line"), line);
            window.settle();
            lines << line;
        };
        QVERIFY(!window.session().canUndo());
        window.type("field-a", "123");
        expect("123 7 4 0");
        window.type("field-b", "45");
        expect("123 45 4 0");
        window.part<QMenu>("examples")->actions().first()->trigger();
        expect("3 7 3 2");
        window.transfers().openText("three-jugs 2 5 10");
        expect("2 5 10");
        window.session().makeGoal({2, 0, 8});
        expect("jugs=2,5,10 start=0,0,10 moves=pour goal=2,0,8");
        QCOMPARE(window.textOf("answer"), "1 move");

        for (qsizetype n = lines.size() - 2; n >= 0; --n) {
            window.part("line")->setFocus(); // a field must not keep the keys for itself
            undo(window);
            QCOMPARE(window.textOf("line"), lines[n]);
        }
        QCOMPARE(window.textOf("answer"), "8 moves");
        QVERIFY(!window.session().canUndo());
        QCOMPARE(window.session().inputs().draft(threeJugs()).line(), "8 9 10");
        for (const QString& line : lines.mid(1)) {
            redo(window);
            QCOMPARE(window.textOf("line"), line);
        }
        undo(window);
        window.type("line", "1 2 3");
        QVERIFY(!window.session().canRedo());
    }

    static void typingThatChangesNothingIsNoStep() {
        DrivenWindow window;
        window.part("field-a")->setFocus();
        for (const Qt::Key key : {Qt::Key_End, Qt::Key_1, Qt::Key_Backspace})
            window.press(key);
        QVERIFY(!window.session().canUndo());
        window.type("field-a", "6");
        window.press(Qt::Key_Return);
        window.type("field-a", "8");
        undo(window);
        QCOMPARE(window.textOf("line"), "6 7 4 0");
    }

    static void aGameKeepsItsOwnUndo() {
        DrivenWindow window;
        window.open("two-jugs 3 5 0 4");
        window.press(Qt::Key_T);
        window.click("fillA");
        undo(window);
        undo(window);
        QCOMPARE(window.textOf("gameHeadline"), "0 moves");
        QCOMPARE(window.textOf("line"), "3 5 0 4");
        QVERIFY(window.session().game().isOn());
    }

    static void theFirstGameStartsWithTheJugsAsTheyAre() {
        DrivenWindow window;
        window.open("jugs=8,5,3 start=8,0,0 moves=pour goal=4,4,0");
        const auto jugsOfANewGame = [&] {
            window.press(Qt::Key_T);
            window.settle();
            QImage picture = window.part("gameJugs")->grab().toImage();
            window.press(Qt::Key_T);
            return picture;
        };
        const QImage first = jugsOfANewGame();
        QCOMPARE(first, jugsOfANewGame());
    }

    static void quickChangesOfBothAxesBothCount() {
        DrivenWindow window;
        window.open("jugs=61,67,71,3 goal=any:1");
        window.session().playback().setView(View::Grid);
        for (const auto& [name, jug] : {std::pair("axisX", 2), std::pair("axisY", 0)}) {
            window.part<QComboBox>(name)->setCurrentIndex(jug);
            Q_EMIT window.part<QComboBox>(name)->activated(jug);
        }
        QCOMPARE(window.session().axes(), (Axes{2, 0}));
        QTRY_VERIFY_WITH_TIMEOUT(window.scene().projection->axes() == (Axes{2, 0}), 60'000);
        QCOMPARE(window.part<QComboBox>("axisX")->currentIndex(), 2);
    }

    static void theSwitchKeepsAChoiceForEachKindOfPuzzle() {
        DrivenWindow window;
        window.open("jugs=3,5,7 goal=1,4,7");
        QVERIFY(window.part<QPushButton>("showTree")->isChecked() && window.part("axisX")->isHidden());
        window.click("showGrid");
        QVERIFY(window.scene().view == View::Grid && !window.part("axisX")->isHidden());
        window.open("two-jugs 3 5 0 4");
        window.press(Qt::Key_V);
        QVERIFY(window.part<QPushButton>("showTree")->isChecked());
        window.press(Qt::Key_T);
        QCOMPARE(window.scene().view, View::Grid);
        window.press(Qt::Key_T);
        QCOMPARE(window.scene().view, View::Tree);
        window.open("jugs=3,5,7 goal=1,4,7");
        QCOMPARE(window.scene().view, View::Grid);
    }

    static void aZoomedViewFollowsTheCursorButNotAClick() {
        DrivenWindow window;
        window.open("two-jugs 61 100 0 50");
        PictureView& grid = window.workspace().picture();
        const auto showsTheState = [&] {
            return grid.isInView(window.scene().projection->cellOf(window.scene().shownState()));
        };
        window.press(Qt::Key_Home);
        grid.zoomBy(16);
        for (const Qt::Key key : {Qt::Key_Down, Qt::Key_Down, Qt::Key_Right, Qt::Key_Up, Qt::Key_2,
                                  Qt::Key_Right, Qt::Key_Right, Qt::Key_Left, Qt::Key_G}) {
            window.press(key);
            QVERIFY(showsTheState());
            QVERIFY(!grid.isInView({0, 0}) || !grid.isInView({61, 100}));
        }
        window.press(Qt::Key_1);
        const QPointF before = grid.positionOf({0, 0});
        window.session().playback().select(1);
        QCOMPARE(grid.positionOf({0, 0}), before);
    }

    static void eachTabKeepsItsValuesAndAmountsSelectPaths() {
        DrivenWindow window;
        window.type("line", "3 5 0 4");
        auto* tabs = window.findChild<QTabBar*>();
        QTest::mouseClick(tabs, Qt::LeftButton, {}, tabs->tabRect(1).center());
        window.settle();
        QCOMPARE(window.textOf("pathHeading"), "Path to (0, 9, 1)");
        QTest::mouseClick(window.part<QAbstractScrollArea>("amounts")->viewport(), Qt::LeftButton, {},
                          {100, 15});
        QCOMPARE(window.textOf("pathHeading"), "Path to (0, 2, 8)");
        QTest::mouseClick(window.part<QAbstractScrollArea>("path")->viewport(), Qt::LeftButton, {}, {60, 35});
        QCOMPARE(window.scene().moment.layer, 1);
        QTest::mouseClick(tabs, Qt::LeftButton, {}, tabs->tabRect(0).center());
        QCOMPARE(window.textOf("line"), "3 5 0 4");
    }

    static void aCellsMenuPicksAStateAndMakesItTheGoal() {
        DrivenWindow window;
        window.open("jugs=3,5,2 goal=0,0,0");
        window.session().playback().setView(View::Grid);
        const auto choose = [&](const QString& text) {
            window.workspace().picture().showSelectionMenu();
            const std::unique_ptr<QMenu> menu(window.part("picture")->findChild<QMenu*>());
            for (QAction* action : menu->actions()) {
                if (action->text() == text)
                    action->trigger();
            }
        };
        choose("Path to (0, 0, 2), in layer 1");
        choose("Make (0, 0, 2) the goal");
        QCOMPARE(window.textOf("line"), "jugs=3,5,2 goal=0,0,2");
    }

    static void followingHintsEndsEachKindOfGame_data() {
        QTest::addColumn<QString>("verdict");
        QTest::newRow("two-jugs 3 5 0 4") << "Solved in 7 moves. That is the fewest possible.";
        QTest::newRow("three-jugs 8 9 10") << "5 of 5 found. You found every amount";
        QTest::newRow("milk-pails 14 50 2 32") << "Difference: 18. That is the best possible.";
        QTest::newRow("jugs=24,13,11,5 start=24,0,0,0 moves=pour goal=8,8,8,0") << "Solved in 6 moves";
    }

    static void followingHintsEndsEachKindOfGame() {
        QFETCH(QString, verdict);
        DrivenWindow window;
        window.open(QTest::currentDataTag());
        window.click("try");
        QCOMPARE(window.textOf("answer"), "?");
        const Game& game = window.session().game();
        for (int turn = 0; turn < 30 && !game.isOver(); ++turn) {
            window.press(Qt::Key_H);
            QTRY_VERIFY(window.textOf("gameRemark").startsWith("Hint"));
            const auto letter = [](int jug) { return static_cast<Qt::Key>(Qt::Key_A + jug); };
            if (const std::optional<Move> move = game.hint(); !move) {
                window.click("done");
            } else if (move->isFill()) {
                window.click("fill" + QString::fromStdString(jugName(move->to)));
            } else {
                window.press(letter(move->from));
                window.press(move->isEmpty() ? Qt::Key_Down : letter(move->to));
            }
        }
        VERIFY_CONTAINS(window.textOf("gameHeadline") + ". " + window.textOf("gameRemark"), verdict);
    }

    static void aPresentedGameShowsItsHintAndItsWin() {
        DrivenWindow window;
        window.open("two-jugs 3 5 3 2");
        window.press(Qt::Key_F11);
        window.press(Qt::Key_T);
        window.press(Qt::Key_H);
        const auto said = [&] { return window.part("picture")->accessibleDescription(); };
        QTRY_COMPARE(said(), "You are at (0, 0) · 0 moves. Hint: Fill B.");
        for (const Cell cell : {Cell{2, 5}, Cell{0, 5}, Cell{3, 2}}) // no move leads to the first
            QTest::mouseClick(window.part("picture"), Qt::LeftButton, {},
                              window.workspace().picture().positionOf(cell).toPoint());
        QCOMPARE(said(), "You are at (3, 2) · Solved in 2 moves. That is the fewest possible.");

        window.press(Qt::Key_Backspace);
        VERIFY_CONTAINS(said(), "You are at (0, 5) · 1 move. Bring the jugs to (3, 2).");
        QWidget* grid = window.part("picture");
        for (const int tenths : {4, 2}) // B, then A
            QTest::mouseClick(grid, Qt::LeftButton, {}, {grid->width() * tenths / 10, grid->height() / 2});
        VERIFY_CONTAINS(said(), "Solved in 2 moves");
    }

    static void theQueueShowsItsFrontAfterEveryStep() {
        DrivenWindow window;
        window.open("jugs=3,5,8,9 goal=1,1,1,0");
        QScrollBar* bar = window.part<QAbstractScrollArea>("queue")->verticalScrollBar();
        window.press(Qt::Key_Left);
        window.session().playback().select(window.scene().moment.seenCount() - 1);
        QVERIFY(bar->maximum() > 0);
        QCOMPARE(bar->value(), 0);
        bar->setValue(bar->maximum());
        window.press(Qt::Key_Left);
        QCOMPARE(bar->value(), 0);
    }

    static void aGameKnowsDeadEndsAndUndo() {
        DrivenWindow window;
        window.open("jugs=3,5 moves=fill,pour goal=0,3");
        window.press(Qt::Key_T);
        window.click("fillB");
        window.click("hint");
        QTRY_COMPARE(window.textOf("gameRemark"), "The goal can no longer be reached from here.");
        window.click("undo");
        window.click("fillA");
        QWidget* jugs = window.part("gameJugs");
        for (const int quarter : {1, 3})
            QTest::mouseClick(jugs, Qt::LeftButton, {}, {jugs->width() * quarter / 4, 60});
        QCOMPARE(window.textOf("gameHeadline"), "Solved in 2 moves");
    }

    static void aGameOffersOnlyThePuzzlesMovesAndTakesAClickOnTheGrid() {
        DrivenWindow window;
        window.open("jugs=8,5,3 start=8,0,0 moves=pour goal=4,4,0");
        window.press(Qt::Key_T);
        QVERIFY(window.part("gameJugs")->isVisible() && !window.part("picture")->isVisible());
        QVERIFY(!window.part("fillB")->isVisible() && !window.part("emptyA")->isVisible());
        QCOMPARE(window.textOf("gameHowTo"), "To pour, click two jugs or type their letters.");
        QCoreApplication::processEvents();
        auto* trail = dynamic_cast<TrailView*>(window.part("trail"));
        const State poured{3, 5, 0};
        QTest::mouseClick(trail, Qt::LeftButton, {},
                          trail->positionOf(window.scene().projection->cellOf(poured)).toPoint());
        QCOMPARE(window.scene().shownState(), poured);
        window.press(Qt::Key_T);
        QCOMPARE(window.focusWidget(), window.part("picture"));
    }

    static void theCostIsAChoice() {
        DrivenWindow window;
        window.session().open(taskOf("custom jugs=5,3 goal=4,*"));
        auto* cost = window.part<QComboBox>("cost");
        QCOMPARE(cost->currentText(), "Fewest moves");
        cost->setFocus();
        QTest::keyClick(cost, Qt::Key_Down);
        QCOMPARE(window.textOf("line"), "jugs=5,3 goal=4,* cost=water");
        QTRY_VERIFY(window.session().solution()->answer == 19);
        window.type("line", "jugs=5,3 goal=4,* cost=moves");
        QCOMPARE(cost->currentText(), "Fewest moves");
        window.type("line", "jugs=5,3 goal=4,* cost=WATER");
        QCOMPARE(cost->currentText(), "Least water");
    }

    static void everyExampleIsSolved() {
        DrivenWindow window;
        const std::vector<Example> examples = gallery();
        const QList<QAction*> actions = window.part<QMenu>("examples")->actions();
        QVERIFY(examples.size() >= 12);
        QCOMPARE(actions.size(), std::ssize(examples));
        for (qsizetype n = 0; n < actions.size(); ++n) {
            const Task task = taskOf(examples[n].input.toStdString());
            actions[n]->trigger();
            QTRY_VERIFY_WITH_TIMEOUT(
                window.session().playback().scene() != nullptr && window.scene().task() == task, 60'000);
            QCOMPARE(answerText(*window.scene().truth),
                     PlainSearch(task.puzzle, task.ownStrategy()).finish().answer(task));
            QVERIFY(withinJudgeLimits(task) && !examples[n].lesson.isEmpty());
            QCOMPARE(actions[n]->text(), examples[n].title);
            QCOMPARE(window.textOf("notice"), examples[n].lesson);
        }
    }

    static void speaksKoreanThroughoutAndNamesItsWidgets() {
        DrivenWindow window;
        window.click("tourClose");
        window.setPreferences({.language = LanguageChoice::Korean});
        QTRY_COMPARE(window.textOf("answer"), "8번");
        const QRegularExpression english(
            "(?<![A-Za-z=])(?!goal|any|total|Decant|English|Mother|Milk|Silver|Pails)[A-Z]?[a-z]{3}");
        for (const Problem* problem : allProblems()) {
            window.session().showProblem(*problem);
            window.settle();
            for (const QObject* object : window.findChildren<QObject*>()) {
                const auto* widget = qobject_cast<const QWidget*>(object);
                if (qobject_cast<const QLineEdit*>(object) != nullptr ||
                    (widget != nullptr && !widget->isVisible()))
                    continue;
                QString words =
                    object->property("text").toString() + object->property("accessibleName").toString();
                if (!isMain(*problem)) // its judge's own title and output
                    words.remove(say(problem->title)).remove("LeetCode");
                QVERIFY2(!words.contains(english) || object->objectName() == "judgeOutput",
                         qPrintable(words));
                QVERIFY2(widget == nullptr || widget->focusPolicy() == Qt::NoFocus || !words.isEmpty(),
                         object->metaObject()->className());
            }
            QCOMPARE(window.size(), QSize(1280, 720));
        }
    }
};

QTEST_MAIN(WindowTest)
#include "window_test.moc"
