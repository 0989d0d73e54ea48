#include "tests/window/driven_window.h"

#include <QDialog>
#include <QLabel>
#include <QMenu>
#include <QScrollArea>
#include <QScrollBar>
#include <QSplitter>
#include <QTableView>

using namespace decant;
using namespace decant::testing;

namespace {

constexpr QSize smallest(960, 540);

void layOut(DrivenWindow& window) {
    window.settle();
    QTest::qWait(20); // each level of layouts takes a turn of the event loop
}

QRect placeOf(const QWidget* widget) {
    return {widget->mapTo(widget->window(), QPoint()), widget->size()};
}

bool isCutOff(const QWidget& widget) {
    const QWidget* parent = widget.parentWidget();
    const bool scrolls = qobject_cast<const QScrollArea*>(parent->parentWidget()) != nullptr;
    if (scrolls ? widget.width() > parent->width() : !parent->rect().contains(widget.geometry()))
        return true;
    const auto* label = qobject_cast<const QLabel*>(&widget);
    if (label != nullptr && label->wordWrap())
        return widget.height() < widget.heightForWidth(widget.width());
    const bool showsText = label != nullptr || widget.inherits("QAbstractButton");
    const bool shrinksText =
        widget.sizePolicy().horizontalPolicy() == QSizePolicy::Ignored || widget.minimumWidth() > 0;
    return showsText && !shrinksText && widget.width() < widget.sizeHint().width();
}

/// Empty if there are none.
QString partsCutOffIn(const QWidget& window) {
    QStringList names;
    for (const QWidget* widget : window.findChildren<QWidget*>()) {
        if (widget->isVisible() && widget != &window && widget->window() == &window && isCutOff(*widget))
            names << widget->metaObject()->className() + (" " + widget->objectName()) + " " +
                         widget->property("text").toString();
    }
    return names.join(", ");
}

bool isInSight(const QWidget* widget) {
    return widget->visibleRegion().boundingRect() == widget->rect();
}

void dragHandle(DrivenWindow& window, int handle, int pixels) {
    const QPoint from = placeOf(window.workspace().findChild<QSplitter*>()->handle(handle)).center();
    QTest::mousePress(window.windowHandle(), Qt::LeftButton, {}, from);
    QTest::mouseMove(window.windowHandle(), from + QPoint(pixels, 0));
    QTest::mouseRelease(window.windowHandle(), Qt::LeftButton, {}, from + QPoint(pixels, 0));
    layOut(window);
}

} // namespace

/// Where things are in the window, and that they fit.
class WindowLayoutTest : public QObject {
    Q_OBJECT

    PrivateSettings settings_;

private Q_SLOTS:
    static void init() { QSettings().clear(); }

    static void everythingFitsTheSmallestWindow_data() {
        QTest::addColumn<bool>("isKorean");
        QTest::newRow("English") << false;
        QTest::newRow("Korean") << true;
    }

    static void everythingFitsTheSmallestWindow() {
        QFETCH(bool, isKorean);
        DrivenWindow window;
        window.speak(isKorean ? LanguageChoice::Korean : LanguageChoice::English);
        window.resize(smallest);
        for (int topic = 0; topic < Tour::topicCount; ++topic) {
            layOut(window);
            QVERIFY2(partsCutOffIn(window).isEmpty(), qPrintable(partsCutOffIn(window)));
            QVERIFY(window.size() == smallest && isInSight(window.part("tour")));
            window.click("tourNext");
        }
        for (const char* input : {"two-jugs 5 7 4 0", "two-jugs 100001 7 4 3", "three-jugs 199 197 200",
                                  "milk-pails 7 10 5 12", "jugs=1,2,3,4,5,6 goal=any:6 within=3"}) {
            window.open(input);
            layOut(window);
            QVERIFY2(isInSight(window.part(window.textOf("answer").isEmpty() ? "amounts" : "answer")), input);
            for (const Qt::Key key : {Qt::Key_T, Qt::Key_H, Qt::Key_Escape}) {
                QVERIFY2(partsCutOffIn(window).isEmpty(),
                         qPrintable(partsCutOffIn(window) + " for " + input));
                window.press(key);
                layOut(window);
                QCOMPARE(window.size(), smallest);
                QVERIFY2(key == Qt::Key_Escape || isInSight(window.part("hint")), input);
            }
        }
        for (const Qt::Key key : {Qt::Key_F8, Qt::Key_F9, Qt::Key_F8, Qt::Key_F9}) {
            window.press(key);
            layOut(window);
            QCOMPARE(window.size(), smallest);
        }
        window.type("line", "jugs=3,5 goal=what");
        layOut(window);
        QCOMPARE(partsCutOffIn(window), "");
        window.transfers().openText("uva571 3 5 4\n5 7 3\n");
        QTRY_VERIFY(window.part("cases")->isVisible());
        layOut(window);
        QCOMPARE(partsCutOffIn(window), "");

        window.session().showProblem(twoJugs());
        CheckReport report = reportOfMiss("two-jugs 997 1000 0 5", {0, 3}, false);
        report.trial.expected = QString("FILL(1)\nPOUR(1,2)\n").repeated(200).toStdString();
        report.trial.got = Message::verbatim(std::string(900, '9'));
        window.foretellCheck(report);
        window.drop("mine.c");
        window.click("runCheck");
        QTRY_VERIFY(window.part("copyLine")->isVisible());
        layOut(window);
        QCOMPARE(partsCutOffIn(window), "");
        QVERIFY(window.size() == smallest && isInSight(window.part("verdict")) &&
                isInSight(window.part("yours")));

        window.press(Qt::Key_F1);
        layOut(window);
        const QList<QDialog*> dialogs = window.findChildren<QDialog*>();
        QCOMPARE(dialogs.size(), 1);
        for (const QDialog* dialog : dialogs) {
            QVERIFY(dialog->width() <= smallest.width() && dialog->height() <= smallest.height() - 60);
            QCOMPARE(partsCutOffIn(*dialog), "");
        }
    }

    static void nothingScrollsOnTheFirstScreen() {
        DrivenWindow window;
        layOut(window);
        for (const QScrollArea* area : window.findChildren<QScrollArea*>())
            QCOMPARE(area->verticalScrollBar()->maximum(), 0);
        QVERIFY(!window.part("unfoldLeft")->isVisible() && !window.part("notice")->isVisible());
    }

    static void noProblemsPanelScrollsOnASmallLaptop() {
        DrivenWindow window;
        const QScrollBar* bar = window.part("problemPanel")->findChild<QScrollArea*>()->verticalScrollBar();
        for (const Problem* problem : allProblems()) {
            window.session().showProblem(*problem);
            layOut(window);
            QVERIFY2(bar->maximum() == 0, std::string(problem->name).c_str());
        }
    }

    static void thePathTableHoldsOnlyTheRowsInSight() {
        DrivenWindow window;
        window.open("two-jugs 99991 100000 0 50000");
        layOut(window);
        auto* table = window.part<QTableView>("path");
        const auto selectedStep = [&] {
            return table->selectionModel()->selectedRows().value(0).data().toString();
        };
        const auto firstStep = [&] { return table->model()->index(0, 0).data().toInt(); };
        const int rowsInSight = table->viewport()->height() / table->rowHeight(0);
        QCOMPARE(table->model()->rowCount(), rowsInSight);
        QCOMPARE(selectedStep(), "199990");
        window.press(Qt::Key_Up);
        QCOMPARE(selectedStep(), "199989");

        window.part<QScrollBar>("pathScroll")->setValue(1000);
        QCOMPARE(selectedStep(), "");
        table->setFocus();
        window.press(Qt::Key_PageDown);
        QCOMPARE(firstStep(), 1000 + rowsInSight);
        QWheelEvent wheel({20, 20}, table->viewport()->mapToGlobal(QPoint(20, 20)), {}, {0, -120}, {}, {},
                          Qt::NoScrollPhase, false);
        QCoreApplication::sendEvent(table->parentWidget(), &wheel);
        QCOMPARE(firstStep(), 1003 + rowsInSight);
        QTest::mouseClick(table->viewport(), Qt::LeftButton, {}, {60, 5});
        QCOMPARE(window.scene().moment.layer, 1003 + rowsInSight);
        QCOMPARE(selectedStep().toInt(), 1003 + rowsInSight);
    }

    static void aNoticeCoversNothingAndGoesWithItsInput() {
        DrivenWindow window;
        window.resize(smallest);
        window.part<QMenu>("examples")->actions().first()->trigger();
        layOut(window);
        const QWidget* bar = window.part("notice")->parentWidget();
        QVERIFY(bar->isVisible());
        for (const char* name : {"picture", "problemPanel", "searchPanel", "timeline"})
            QVERIFY2(!placeOf(bar).intersects(placeOf(window.part(name))), name);
        QCOMPARE(partsCutOffIn(window), "");
        QCOMPARE(window.size(), smallest);
        window.type("field-a", "4");
        QVERIFY(!bar->isVisible());
    }

    static void panelsResizeAndFoldAndAreRemembered() {
        {
            DrivenWindow window;
            layOut(window);
            dragHandle(window, 1, 50);
            QCOMPARE(window.part("problemPanel")->width(), 368);
            dragHandle(window, 2, 280);
            QVERIFY(window.part("unfoldRight")->isVisible());
            window.part("line")->setFocus();
            window.press(Qt::Key_F8);
            layOut(window);
            QCOMPARE(window.focusWidget(), window.part("picture"));
            QVERIFY(window.part("picture")->width() > 1180);
            window.close();
        }
        DrivenWindow window;
        window.speak(LanguageChoice::Korean);
        layOut(window);
        QVERIFY(window.part("picture")->width() > 1180);
        window.click("unfoldLeft");
        window.click("unfoldRight");
        window.resize(smallest); // which squeezes them only for as long as it lasts
        layOut(window);
        window.resize(1280, 720);
        layOut(window);
        QCOMPARE(window.part("problemPanel")->width(), 368);
        QCOMPARE(window.part("searchPanel")->width(), 296);
        QVERIFY(!window.part("unfoldLeft")->isVisible() && window.part("line")->isEnabled());
    }

    static void aGameOrAPresentationLeavesTheFoldsAsTheyWere() {
        DrivenWindow window;
        window.settle();
        window.press(Qt::Key_F9);
        window.press(Qt::Key_T);
        layOut(window);
        QVERIFY(isInSight(window.part("gameJugs")) && window.part("hint")->isEnabled());
        window.press(Qt::Key_Escape);
        window.press(Qt::Key_F11);
        layOut(window);
        QCOMPARE(window.part("picture")->size(), window.size());
        window.press(Qt::Key_F11);
        layOut(window);
        QVERIFY(window.part("unfoldRight")->isVisible() &&
                window.part("searchPanel")->visibleRegion().isEmpty());
        QVERIFY(isInSight(window.part("problemPanel")));
    }
};

QTEST_MAIN(WindowLayoutTest)
#include "window_layout_test.moc"
