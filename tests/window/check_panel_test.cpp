#include "tests/support/programs.h"
#include "tests/window/driven_window.h"

#include <QAction>
#include <QClipboard>
#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QSemaphore>

#include <atomic>
#include <filesystem>

using namespace decant;
using namespace decant::testing;

namespace {

void checkUntil(DrivenWindow& window, const QString& verdict) {
    window.click("runCheck");
    QTRY_COMPARE_WITH_TIMEOUT(window.textOf("verdict"), verdict, 60'000);
    window.settle();
}

/// From the problem's own input, as a student would.
void checkWith(DrivenWindow& window, const CheckReport& report) {
    window.session().showProblem(*report.trial.task.problem);
    window.foretellCheck(report);
    window.press(Qt::Key_K, Qt::ControlModifier);
    window.type("program", "mine");
    checkUntil(window, report.passed() ? "No fault found" : "Wrong answer");
}

void saveByRename(const QString& fileName, const QByteArray& contents) {
    writeFile(fileName + ".new", contents);
    std::filesystem::rename(QFile(fileName + ".new").filesystemFileName(),
                            QFile(fileName).filesystemFileName());
}

QString excerptOf(const DrivenWindow& window, const QString& name) {
    return window.part(name)->property("plainText").toString();
}

void chooseSearch(DrivenWindow& window, const QString& name) {
    for (QAction* action : window.part("chooseSearch")->findChild<QWidget*>()->actions()) {
        if (action->text() == name && action->isVisible())
            action->trigger();
    }
    window.settle();
}

} // namespace

/// "Check my program", and what it shows in the picture.
class CheckPanelTest : public QObject {
    Q_OBJECT

    PrivateSettings settings_;
    QTemporaryDir folder_;

private Q_SLOTS:
    static void init() { QSettings().clear(); }

    static void thePanelTakesTheSearchPanelsPlace() {
        DrivenWindow window;
        const int width = window.part("searchPanel")->width();
        window.click("check");
        QVERIFY(window.part("checkPanel")->isVisible() && !window.part("searchPanel")->isVisible());
        QVERIFY(window.part("program")->hasFocus());
        window.click("try");
        QVERIFY(window.part("searchPanel")->isVisible());
        window.press(Qt::Key_K, Qt::ControlModifier);
        QVERIFY(window.part("checkPanel")->isVisible() && !window.session().game().isOn());
        window.click("closeCheck");
        QVERIFY(!window.part("checkPanel")->isVisible());
        QTRY_COMPARE(window.part("searchPanel")->width(), width);
        window.open("jugs=3,5 goal=any:4");
        window.press(Qt::Key_K, Qt::ControlModifier);
        QVERIFY(window.textOf("verdict") == "This problem has no check" &&
                !window.part("runCheck")->isEnabled());
    }

    void aDroppedProgramRunsOnlyWhenAsked() {
        SKIP_UNLESS_RUNS(python());
        DrivenWindow window;
        const QString ran = folder_.filePath("ran");
        writeFile(folder_.filePath("a.py"), "open('" + ran.toUtf8() + "', 'w'); print('<b>9')");
        window.drop(folder_.filePath("a.py"));
        window.click("checkOnSave");
        QTest::qWait(400);
        QVERIFY(!QFile::exists(ran));
        window.press(Qt::Key_Return);
        QTRY_COMPARE_WITH_TIMEOUT(window.textOf("verdict"), "Wrong answer", 60'000);
        QCOMPARE(excerptOf(window, "yours"), "<b>9");
        QCOMPARE(window.textOf("line"), excerptOf(window, "input"));
        window.type("program", "-- " + python() + R"c( -c "import time; time.sleep(100)")c");
        window.click("runCheck");
        window.click("runCheck");
        QTRY_COMPARE_WITH_TIMEOUT(window.textOf("verdict"), "Cancelled", 60'000);
    }

    static void aFailureOpensAtTheMissedValueAndTheInputComesBack() {
        DrivenWindow window;
        window.open("three-jugs 5 6 7");
        checkWith(window, reportOfMiss("three-jugs 8 9 10", {0, 2, 8}, false));
        QCOMPARE(window.textOf("line"), "8 9 10");
        QCOMPARE(window.scene().trace().state(window.scene().selection().value()), (State{0, 2, 8}));
        QCOMPARE(window.scene().shownState(), (State{0, 2, 8}));
        QVERIFY(window.part("verdict")->isVisible() && window.textOf("verdictSign") == "✕");
        QCOMPARE(window.textOf("cause"), "It stops short.");
        QCOMPARE(window.part("faultyStep")->findChildren<QLabel*>().last()->text(), "(0, 2, 8)");
        window.click("copyLine");
        VERIFY_CONTAINS(QApplication::clipboard()->text(), "print(a, b, moves");
        window.part("expected")->setFocus();
        window.press(Qt::Key_A, Qt::ControlModifier);
        window.press(Qt::Key_C, Qt::ControlModifier);
        QCOMPARE(QApplication::clipboard()->text(), "1 2 8 9 10");

        CheckReport causeless = reportOfMiss("three-jugs 2 3 4", {2, 0, 2}, false);
        causeless.cause.reset();
        checkWith(window, causeless);
        QVERIFY(window.textOf("line") == "2 3 4" && !window.scene().selection() &&
                !window.scene().moment.current);
        window.click("restoreInput");
        QCOMPARE(window.textOf("line"), "5 6 7");
        window.click("showCase");
        QCOMPARE(window.textOf("line"), "2 3 4");
    }

    static void whatIsTypedDuringACheckStaysAndSoDoesTheCheck() {
        DrivenWindow window;
        const auto gate = std::make_shared<QSemaphore>();
        window.session().check().setChecker([gate](const auto&...) {
            gate->tryAcquire(1, 60'000);
            return reportOfMiss("two-jugs 2 3 0 1", {0, 1}, true);
        });
        window.drop("mine.c");
        window.click("runCheck");
        window.type("line", "4 9 0 6");
        window.speak(LanguageChoice::Korean);
        gate->release();
        QTRY_VERIFY(window.part("showCase")->isVisible());
        QCOMPARE(window.textOf("line"), "4 9 0 6");
        window.speak(LanguageChoice::English);
        QCOMPARE(window.textOf("verdict"), "Wrong answer");
    }

    static void theChosenJudgeIsAskedForAndNamed() {
        DrivenWindow window;
        CheckReport pass = reportOfMiss("milk-pails 4 3 3 1", {1, 0}, false);
        pass.trial.verdict = Verdict::Passed;
        pass.cause.reset();
        pass.notes = {Message::verbatim("It has a package line.")};
        checkWith(window, pass);
        QCOMPARE(window.textOf("verdictSign"), "✓");
        QCOMPARE(window.textOf("notes"), "Note: It has a package line.");
        QVERIFY(window.textOf("line") != "4 3 3 1" && !window.part("input")->isVisible());

        window.session().check().setChecker([pass](const CheckRequest& request, const auto&...) {
            CheckReport report = pass;
            report.judge = &*std::ranges::find(milkPails().judges, request.problemName, &Judge::name);
            return report;
        });
        window.part("judge")->setFocus();
        window.press(Qt::Key_End);
        QVERIFY(!window.part("checked")->isVisible());
        checkUntil(window, "No fault found");
        QCOMPARE(window.textOf("checked"),
                 "mine, for " + window.part<QComboBox>("judge")->currentText() + "\n2 s, 128 MB");
    }

    void aSaveDropsTheVerdictAndChecksAgainIfAsked() {
        DrivenWindow window;
        const auto runs = std::make_shared<std::atomic<int>>();
        window.session().check().setChecker([runs](const auto&...) {
            ++*runs;
            return reportOfMiss("two-jugs 2 3 0 1", {0, 1}, true);
        });
        const QString source = folder_.filePath("sol.py");
        writeFile(source, "one");
        window.drop(source);
        checkUntil(window, "Wrong answer");
        saveByRename(source, "one");
        QTest::qWait(100);
        QVERIFY(window.scene().review() != nullptr);
        saveByRename(source, "two");
        QTRY_COMPARE(window.textOf("verdict"), "The file has changed");
        QVERIFY(window.scene().review() == nullptr);
        QTest::qWait(400);
        QCOMPARE(runs->load(), 1);

        window.click("checkOnSave");
        QFile::remove(source);
        QTest::qWait(400);
        QCOMPARE(runs->load(), 1);
        for (const char* part : {"", "th", "three"})
            writeFile(source, part);
        QTRY_COMPARE(window.textOf("verdict"), "Wrong answer");
        QCOMPARE(runs->load(), 2);
        saveByRename(source, "four");
        QTRY_COMPARE(runs->load(), 3);
        window.click("closeCheck");
        QVERIFY(!window.session().check().checksOnSave());
    }

    static void oneControlSwitchesBetweenTheProgramAndTheTrueSearch() {
        DrivenWindow window;
        checkWith(window, reportOfMiss("milk-pails 4 3 3 1", {1, 0}, true));
        const auto title = [&] {
            return window.part("picture")->accessibleDescription().section(". ", 0, 0);
        };
        QCOMPARE(title(), "Your program never visits (1, 0)");
        VERIFY_CONTAINS(window.textOf("chooseSearch"), "Your program");
        QVERIFY(!window.part("export")->isEnabled());
        window.click("showTree");
        QVERIFY(window.scene().view == View::Tree && window.scene().review() != nullptr);
        for (const char* search : {"Breadth-first", "Depth-first"}) {
            chooseSearch(window, search);
            QVERIFY(window.scene().review() == nullptr && window.textOf("chooseSearch").startsWith(search));
            chooseSearch(window, "Your program");
            QCOMPARE(title(), "Your program never visits (1, 0)");
        }
        window.click("closeCheck");
        QCOMPARE(window.textOf("pathHeading"), "Path to (1, 0)");
        chooseSearch(window, "Your program");
        QVERIFY(window.part("verdict")->isVisible());
        window.type("line", "4 3 3 2");
        chooseSearch(window, "Your program");
        QVERIFY(window.scene().review() == nullptr && window.part("showCase")->isVisible());
    }
};

QTEST_MAIN(CheckPanelTest)
#include "check_panel_test.moc"
