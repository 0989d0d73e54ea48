#include "gui/words/gallery.h"
#include "tests/support/plain_search.h"
#include "tests/support/programs.h"
#include "tests/window/driven_window.h"

#include <QClipboard>
#include <QDialog>
#include <QFileDialog>
#include <QLineEdit>
#include <QMenu>
#include <QMessageBox>
#include <QMimeData>
#include <QPlainTextEdit>
#include <QRegularExpression>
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

QString takeMessage(const QWidget& window) {
    if (!QTest::qWaitFor([&] { return window.findChild<QMessageBox*>() != nullptr; }))
        return {};
    const std::unique_ptr<QMessageBox> box(window.findChild<QMessageBox*>());
    return box->text();
}

void exportByDialog(DrivenWindow& window, const QString& fileName, const QString& suffix) {
    window.press(Qt::Key_E, Qt::ControlModifier);
    auto* dialog = window.findChild<QFileDialog*>();
    QVERIFY(dialog != nullptr);
    dialog->selectNameFilter(dialog->nameFilters().filter(suffix).first());
    auto* name = dialog->findChild<QLineEdit*>("fileNameEdit");
    name->setText(fileName);
    QTest::keyClick(name, Qt::Key_Return);
    QTRY_VERIFY(window.findChild<QFileDialog*>() == nullptr);
    window.settle();
    window.activate();
}

void drop(QWidget& window, const QString& fileName) {
    QMimeData data;
    data.setUrls({QUrl::fromLocalFile(fileName)});
    QDragEnterEvent enter(QPoint(), Qt::CopyAction, &data, {}, {});
    QDropEvent release({}, Qt::CopyAction, &data, {}, {});
    QCoreApplication::sendEvent(&window, &enter);
    QCoreApplication::sendEvent(&window, &release);
}

} // namespace

class WindowTest : public QObject {
    Q_OBJECT

    PrivateSettings settings_;
    QTemporaryDir folder_;

private Q_SLOTS:
    static void init() { QSettings().clear(); }

    void fromTypingToTheExportedFileAndBack() {
        DrivenWindow window;
        QTRY_VERIFY(window.session().playback().isPlaying());
        QCOMPARE(window.focusWidget(), window.part("grid"));
        window.type("field-c", "3");
        window.type("field-a", "3");
        window.type("field-b", "5");
        window.type("field-d", "2");
        QCOMPARE(window.textOf("line"), "3 5 3 2");
        QCOMPARE(window.textOf("answer"), "2 moves");
        QVERIFY(!window.session().playback().isPlaying());
        QCOMPARE(window.scene().moment.layer, 2);

        exportByDialog(window, folder_.filePath("v1.2"), "csv");
        QCOMPARE(contentsOf(folder_.filePath("v1.2.csv")),
                 "step,move,from,to,amount,A,B\n0,start,,,0,0,0\n1,fill,tap,B,5,0,5\n2,pour,B,A,3,3,2\n");
        QTest::mouseClick(window.part("grid"), Qt::LeftButton, {},
                          window.workspace().grid().positionOf({0, 4}).toPoint());
        QCOMPARE(window.textOf("pathHeading"), "Path to (0, 4)");
        exportByDialog(window, folder_.filePath("saved.json"), "txt");
        window.open("three-jugs 8 9 10");
        drop(window, folder_.filePath("saved.json"));
        QTRY_COMPARE(window.textOf("pathHeading"), "Path to (0, 4)");
        QCOMPARE(window.textOf("line"), "3 5 3 2");
    }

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
        QCOMPARE(window.part("grid")->accessibleDescription(),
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
        QCOMPARE(window.session().solution()->outcome, Outcome::TooLarge);

        window.part("grid")->setFocus();
        QApplication::clipboard()->setText("3 5\n0 4 9");
        window.press(Qt::Key_V, Qt::ControlModifier);
        VERIFY_CONTAINS(takeMessage(window), "Line 1:");
        QCOMPARE(window.textOf("field-a"), "999999999");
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
        const auto choose = [&](const QString& text) {
            window.workspace().grid().showSelectionMenu();
            const std::unique_ptr<QMenu> menu(window.part("grid")->findChild<QMenu*>());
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

    static void everyExampleIsSolved() {
        DrivenWindow window;
        const std::vector<Example> examples = gallery();
        const QList<QAction*> actions = window.part<QMenu>("examples")->actions();
        QVERIFY(examples.size() >= 12);
        for (qsizetype n = 0; n < actions.size(); ++n) {
            const Task task = taskOf(examples[n].input.toStdString());
            actions[n]->trigger();
            QTRY_VERIFY_WITH_TIMEOUT(
                window.session().playback().scene() != nullptr && window.scene().task() == task, 60'000);
            QCOMPARE(answerText(*window.scene().solution), PlainSearch(task.puzzle).finish().answer(task));
            QVERIFY(withinJudgeLimits(task) && !examples[n].lesson.isEmpty());
        }
    }

    void aCancelledOrFailedExportLeavesTheOldFile() {
        DrivenWindow window;
        window.open("two-jugs 99991 100000 0 50000");
        const QTemporaryDir folder;
        for (const char* name : {"old.gif", "old.png"}) {
            writeFile(folder.filePath(name), "old");
            window.transfers().exportTo(folder.filePath(name), Theme::light());
            window.press(Qt::Key_Escape);
            window.settle();
            VERIFY_CONTAINS(window.textOf("notice"), "cancelled");
            QCOMPARE(contentsOf(folder.filePath(name)), "old");
        }
        QCOMPARE(QDir(folder.path()).entryList(QDir::Files | QDir::Hidden).size(), 2);
        window.transfers().exportTo(folder_.filePath("missing/x.svg"), Theme::light());
        VERIFY_CONTAINS(takeMessage(window), "Cannot write");
    }

    void aDroppedProgramRunsOnlyWhenAskedAndItsCaseOpens() {
        DrivenWindow window;
        const QString ran = folder_.filePath("ran");
        writeFile(folder_.filePath("a.py"), "open('" + ran.toUtf8() + "', 'w'); print('<b>9')");
        drop(window, folder_.filePath("a.py"));
        QTest::qWait(300);
        QVERIFY(!QFile::exists(ran));
        window.click("runCheck");
        QTRY_COMPARE_WITH_TIMEOUT(window.textOf("verdict"), "Wrong answer", 60'000);
        QCOMPARE(window.findChild<QPlainTextEdit*>()->toPlainText(),
                 "Input: 1 2 0 0\nExpected: 0\nGot: <b>9");
        writeFile(folder_.filePath("a.py"), "while True: pass");
        window.click("showCase");
        QCOMPARE(window.textOf("line"), "1 2 0 0");
        window.click("check");
        window.click("runCheck");
        window.click("runCheck");
        QTRY_COMPARE_WITH_TIMEOUT(window.textOf("verdict"), "Cancelled", 60'000);
    }

    static void reopensAsItWasLeft() {
        {
            DrivenWindow window;
            window.open("milk-pails 14 50 2 32");
            for (const Qt::Key key : {Qt::Key_Home, Qt::Key_2, Qt::Key_Right})
                window.press(key);
            window.session().playback().select(2);
            window.setPreferences({.theme = ThemeChoice::Dark});
            window.close();
        }
        DrivenWindow window;
        window.settle();
        QCOMPARE(window.textOf("line"), "14 50 2 32");
        QCOMPARE(window.textOf("pathHeading"), "Path to (0, 50)");
        QCOMPARE(window.scene().moment.current, 0);
        QCOMPARE(&Theme::of(window.palette()), &Theme::dark());
    }

    static void corruptSettingsAreIgnored() {
        for (const char* key :
             {"theme", "language", "geometry", "stepSize", "speed", "step", "selection", "input/two-jugs"})
            QSettings().setValue(key, QByteArray("-99999999999"));
        QSettings().setValue("problem", "two-jugs");
        DrivenWindow window;
        window.settle();
        QCOMPARE(window.textOf("answer"), "8 moves");
    }

    static void speaksKoreanThroughoutAndNamesItsWidgets() {
        DrivenWindow window;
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
                const QString words =
                    object->property("text").toString() + object->property("accessibleName").toString();
                QVERIFY2(!words.contains(english), qPrintable(words));
                QVERIFY2(widget == nullptr || widget->focusPolicy() == Qt::NoFocus || !words.isEmpty(),
                         object->metaObject()->className());
            }
            QCOMPARE(window.size(), QSize(1280, 720));
        }
    }
};

QTEST_MAIN(WindowTest)
#include "window_test.moc"
