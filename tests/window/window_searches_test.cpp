#include "gui/words/narration.h"
#include "tests/support/programs.h"
#include "tests/window/driven_window.h"

#include <QSignalSpy>
#include <QTableView>

using namespace decant;
using namespace decant::testing;

namespace {

void choose(DrivenWindow& window, const QString& title, int nth = 0) {
    QList<QAction*> actions = window.actions();
    actions.removeIf([&](const QAction* action) { return action->text() != title; });
    actions.at(nth)->trigger();
    window.settle();
}

} // namespace

/// Choosing searches in the window.
class WindowSearchesTest : public QObject {
    Q_OBJECT

    PrivateSettings settings_;

private Q_SLOTS:
    static void cleanup() { QSettings().clear(); }

    static void anotherSearchLeavesTheAnswerAndSaysWhatItFound() {
        DrivenWindow window;
        window.open("two-jugs 5 4 0 3");
        window.press(Qt::Key_S);
        window.settle();
        QCOMPARE(window.textOf("answer"), "5 moves");
        QCOMPARE(window.textOf("comparison"), "Depth-first finds a way of 7 moves; 5 are enough.");
        QCOMPARE(window.scene().path->moveCount(), 7);
        QCOMPARE(window.part("queue")->accessibleName(), "Stack");
        QVERIFY(window.scene().stepSize == StepSize::ByState && !window.part("stepSize0")->isEnabled());

        window.press(Qt::Key_T); // a game is scored against the true answer
        for (const Qt::Key key : {Qt::Key_B, Qt::Key_Up, Qt::Key_B, Qt::Key_A, Qt::Key_B, Qt::Key_Up,
                                  Qt::Key_B, Qt::Key_A, Qt::Key_A, Qt::Key_Down})
            window.press(key);
        QCOMPARE(captionOf(window.scene()), "That is the fewest possible.");
    }

    static void aChoiceHoldsWhereItFitsAndSaysWhyNotElsewhere() {
        DrivenWindow window;
        window.open("custom jugs=4,3 goal=2,*");
        choose(window, "A*");
        window.open("two-jugs 3 5 0 4");
        QCOMPARE(window.scene().trace().strategy(), Strategy::AStar);
        const QSignalSpy notices(&window.session(), &Session::noticed);
        window.open("milk-pails 7 10 5 12");
        QCOMPARE(window.scene().trace().strategy(), Strategy::BreadthFirst);
        VERIFY_CONTAINS(notices.value(0).value(0).toString(), "A* needs a puzzle with no move limit");
        window.press(Qt::Key_S);
        window.press(Qt::Key_S);
        QCOMPARE(window.session().searches().shown, Strategy::BreadthFirst);
        window.open("custom jugs=5,3 goal=4,* cost=water");
        QCOMPARE(window.scene().trace().strategy(), Strategy::Dijkstra);
        QCOMPARE(window.textOf("answer"), "Water: 19");
    }

    static void twoSearchesAndTheirCursorComeBackAtTheNextLaunch() {
        {
            DrivenWindow window;
            window.open("two-jugs 5 4 0 3");
            choose(window, "Dijkstra", 1);
            window.press(Qt::Key_Home);
            for (int step = 0; step < 3; ++step)
                window.press(Qt::Key_Right);
            window.close();
        }
        DrivenWindow window;
        window.settle();
        QCOMPARE(window.scene().rival->trace().strategy(), Strategy::Dijkstra);
        QCOMPARE(window.scene().rival->moment.cursor.taken, 3);
    }

    static void aSavedPathOpensInItsOwnSearch() {
        const QTemporaryDir folder;
        DrivenWindow window;
        for (const char* search : {"dfs", "bfs"}) {
            QCOMPARE(
                shell(QString("decant-cli path two-jugs 5 4 0 3 -o p.json --search ") + search, folder.path())
                    .status,
                0);
            window.open("two-jugs 3 5 0 4");
            window.transfers().openFile(folder.filePath("p.json"));
            QTRY_COMPARE(window.textOf("line"), "5 4 0 3");
            window.settle();
            QCOMPARE(window.scene().path->moveCount(), search == QString("dfs") ? 7 : 5);
        }
    }

    static void anExampleBringsItsSearches() {
        DrivenWindow window;
        choose(window, "A* heads for the goal");
        window.press(Qt::Key_G);
        QCOMPARE(window.scene().moment.cursor.taken, 28);
        QCOMPARE(window.scene().rival->moment.cursor.taken, 9);
        QCOMPARE(window.scene().rival->view, View::Tree);
    }

    static void aClickOnEitherSideSelectsOnBoth() {
        DrivenWindow window;
        window.open("two-jugs 5 4 0 3");
        choose(window, "Depth-first", 1);
        PictureView& picture = window.workspace().picture();
        for (const Cell cell : {Cell{5, 0}, Cell{4, 4}}) {
            const int side = cell.y == 0 ? 0 : 1;
            const QPointF position = picture.positionOf({2 * cell.x + side, cell.y});
            QCOMPARE(position.x() > picture.width() / 2.0, side == 1);
            QTest::mouseClick(&picture, Qt::LeftButton, {}, position.toPoint());
            for (const Scene* each : window.scene().sides())
                QCOMPARE(each->cellOf(each->selection().value()), cell);
        }
    }

    static void theTableOfStepsFollowsTheCursor() {
        DrivenWindow window;
        window.open("custom jugs=4,3 goal=2,*");
        window.press(Qt::Key_L);
        QCoreApplication::processEvents();
        auto* table = window.part<QTableView>("steps");
        const QAbstractItemModel& rows = *table->model();
        QCOMPARE(rows.rowCount(), 14);
        QCOMPARE(rows.index(2, 3).data().toString(), "(0, 3)  (4, 3)  (1, 3)");
        table->scrollToTop();
        QTest::mouseClick(table->viewport(), Qt::LeftButton, {},
                          table->visualRect(rows.index(2, 1)).center());
        QCOMPARE(titleOf(window.scene()), "Taking (4, 0) from layer 1");
        window.press(Qt::Key_H);
        QCOMPARE(rows.rowCount(), 3);
    }

    static void largeSearchesGrowSideBySide() {
        DrivenWindow window;
        window.open("custom jugs=211,307,401 goal=1,1,1");
        window.session().setSearches({Strategy::DepthFirst, Strategy::Dijkstra});
        window.settle();
        QVERIFY(window.scene().isAtEdge());
        window.press(Qt::Key_End);
        window.settle();
        QCOMPARE(window.scene().moment.kind, Moment::Kind::End);
        QCOMPARE(window.scene().rival->moment.cursor.taken, window.scene().trace().size());
    }
};

QTEST_MAIN(WindowSearchesTest)
#include "window_searches_test.moc"
