#include "tests/support/programs.h"
#include "tests/window/driven_window.h"

#include <QAbstractScrollArea>
#include <QAccessible>
#include <QScopeGuard>
#include <QScrollBar>

using namespace decant;
using namespace decant::testing;

namespace {

QAccessibleInterface* reader(const DrivenWindow& window, const QString& name) {
    QTest::qWait(20); // each level of layouts takes a turn of the event loop
    return QAccessible::queryAccessibleInterface(window.part(name));
}

QStringList itemsOf(const QAccessibleInterface& list) {
    QStringList names;
    for (int n = 0; n < list.childCount(); ++n) {
        if (const QAccessibleInterface* item = list.child(n); item->role() == QAccessible::ListItem)
            names << (item->state().selected != 0 ? "*" : "") + item->text(QAccessible::Name);
    }
    return names;
}

using Events = QList<std::pair<QAccessible::Event, QString>>;

/// What a screen reader would have been sent, and the name of what each event is about.
Events& heard() {
    static Events events;
    return events;
}

void hear(QAccessibleEvent* event) {
    const QAccessible::Event type = event->type();
    if (type == QAccessible::Focus || type == QAccessible::NameChanged || type == QAccessible::ValueChanged)
        heard() << std::pair(type, event->accessibleInterface()->text(QAccessible::Name));
}

bool hasHeard(QAccessible::Event type, const QString& name) {
    return heard().contains(std::pair(type, name));
}

} // namespace

/// What a screen reader is told about the parts that Decant paints itself.
class ScreenReaderTest : public QObject {
    Q_OBJECT

    PrivateSettings settings_;

private Q_SLOTS:
    static void init() { QSettings().clear(); }

    static void thePathsRowsCanBeReadAndSelected() {
        DrivenWindow window;
        window.open("two-jugs 3 5 3 2");
        QAccessibleTableInterface* table = reader(window, "path")->tableInterface();
        QVERIFY(table != nullptr);
        QCOMPARE(table->columnDescription(3), "B");
        QCOMPARE(table->cellAt(1, 1)->text(QAccessible::Name), "Fill B");
        QCOMPARE(table->cellAt(1, 1)->text(QAccessible::Description), "1, Fill B, 0, 5");
        QCOMPARE(table->selectedRows(), QList{2});
        table->selectRow(1);
        QCOMPARE(window.scene().moment.layer, 1);
        QCOMPARE(table->selectedRows(), QList{1});
    }

    static void aLongPathOffersTheRowsInSight() {
        DrivenWindow window;
        window.open("two-jugs 99991 100000 0 50000");
        const QAccessibleTableInterface* table = reader(window, "path")->tableInterface();
        QVERIFY(table->rowCount() < 30);
        window.press(Qt::Key_Up);
        QCOMPARE(table->cellAt(table->selectedRows().value(0), 0)->text(QAccessible::Name), "199989");
    }

    static void theTableOfStepsSelectsTheCursorsRow() {
        DrivenWindow window;
        window.open("two-jugs 3 5 0 4");
        for (const Qt::Key key : {Qt::Key_L, Qt::Key_Home, Qt::Key_2, Qt::Key_Right})
            window.press(key);
        QAccessibleTableInterface* table = reader(window, "steps")->tableInterface();
        QCOMPARE(table->selectedRows(), QList{1});
        table->selectRow(3);
        QCOMPARE(window.scene().moment.cursor.taken, 3);
    }

    static void theFrontierIsAListOfStates() {
        DrivenWindow window;
        window.open("two-jugs 3 5 0 4");
        window.press(Qt::Key_Home);
        window.press(Qt::Key_Right);
        const QAccessibleInterface* queue = reader(window, "queue");
        QCOMPARE(queue->role(), QAccessible::List);
        QCOMPARE(itemsOf(*queue), (QStringList{"(3, 0)", "(0, 5)"}));
        QAccessibleInterface* second = queue->child(1);
        QCOMPARE(queue->childAt(second->rect().center().x(), second->rect().center().y()), second);
        second->actionInterface()->doAction(QAccessibleActionInterface::pressAction());
        QCOMPARE(window.textOf("pathHeading"), "Path to (0, 5)");
        QCOMPARE(itemsOf(*queue), (QStringList{"(3, 0)", "*(0, 5)"}));
        window.part("queue")->setFocus();
        window.press(Qt::Key_Left);
        QCOMPARE(queue->focusChild(), queue->child(0));
        window.session().playback().goTo(0);
        QVERIFY(!second->isValid() && second->text(QAccessible::Name).isEmpty());
    }

    static void aLongFrontierOffersTheStatesInSight() {
        DrivenWindow window;
        window.open("jugs=17,19,23,29,31 goal=5,6,7,8,0");
        window.session().playback().goTo(12);
        const QAccessibleInterface* queue = reader(window, "queue");
        QVERIFY(window.scene().moment.frontier().size() > 1000);
        const QStringList front = itemsOf(*queue);
        QVERIFY(!front.isEmpty() && front.size() < 50);
        window.part<QAbstractScrollArea>("queue")->verticalScrollBar()->setValue(100);
        QCOMPARE(itemsOf(*queue).size(), front.size());
        QVERIFY(!front.contains(itemsOf(*queue).first()));
    }

    static void theTimelineIsASliderOverTheSteps() {
        DrivenWindow window;
        window.open("two-jugs 3 5 0 4");
        QAccessibleInterface* timeline = reader(window, "timeline");
        QCOMPARE(timeline->role(), QAccessible::Slider);
        QAccessibleValueInterface* value = timeline->valueInterface();
        QCOMPARE(value->maximumValue().toLongLong(), window.scene().steps().last());
        value->setCurrentValue(2.0);
        QCOMPARE(value->currentValue().toInt(), 2);
        QCOMPARE(timeline->text(QAccessible::Value), "Layer 2 of 7, 6 of 16 states");

        window.press(Qt::Key_H);
        QCOMPARE(value->maximumValue().toInt(), 3);
        QCOMPARE(timeline->text(QAccessible::Value), "Layer 2, 6 seen");
    }

    static void changesAreAnnounced() {
        DrivenWindow window;
        QAccessible::installUpdateHandler(hear);
        const auto stopHearing = qScopeGuard([] { QAccessible::installUpdateHandler(nullptr); });
        window.setAccessibleName("probe");
        if (!hasHeard(QAccessible::NameChanged, "probe"))
            QSKIP("This Qt sends events only while a screen reader is connected.");

        window.open("two-jugs 99991 100000 0 50000");
        window.part("path")->setFocus();
        const QAccessibleTableInterface* table = reader(window, "path")->tableInterface();
        for (int step = 0; step < 30; ++step) // until the rows scroll under a mark that stays
            window.press(Qt::Key_Up);
        const QList<int> marked = table->selectedRows();
        heard().clear();
        window.press(Qt::Key_Up);
        QCOMPARE(table->selectedRows(), marked);
        QVERIFY(
            hasHeard(QAccessible::NameChanged, table->cellAt(marked.first(), 1)->text(QAccessible::Name)));
        QVERIFY(hasHeard(QAccessible::ValueChanged, "Timeline"));

        window.open("two-jugs 3 5 0 4");
        window.session().playback().goTo(1);
        QCOMPARE(itemsOf(*reader(window, "queue")).size(), 2);
        window.part("queue")->setFocus();
        window.press(Qt::Key_Right);
        QTRY_VERIFY(hasHeard(QAccessible::Focus, "(3, 0)"));
        window.session().playback().stepBy(1);
        QTRY_VERIFY(hasHeard(QAccessible::NameChanged, "(0, 3)"));
    }

    /// A reader may look into widgets that are hidden.
    static void whatIsHiddenCannotBeRead() {
        DrivenWindow window;
        window.open("poj3414 3 5 4");
        window.press(Qt::Key_L);
        const QAccessibleTableInterface* steps = reader(window, "steps")->tableInterface();
        QVERIFY(steps->rowCount() > 10);
        for (const Qt::Key key : {Qt::Key_L, Qt::Key_Home, Qt::Key_Right, Qt::Key_H})
            window.press(key);
        QCOMPARE(steps->rowCount(), 0);
        QCOMPARE(reader(window, "judgeOutput")->text(QAccessible::Name), "");
        QCOMPARE(reader(window, "path")->tableInterface()->rowCount(), 0);
        VERIFY_CONTAINS(reader(window, "path")->text(QAccessible::Description), "when the search returns");

        window.press(Qt::Key_Q);
        QCOMPARE(itemsOf(*reader(window, "quizChoices")), QStringList{"(0, 0)"});
        QCOMPARE(itemsOf(*reader(window, "queue")), QStringList());
        QCOMPARE(reader(window, "queue")->text(QAccessible::Description), "");
        QCOMPARE(reader(window, "timeline")->valueInterface()->maximumValue().toInt(), 0);
    }
};

QTEST_MAIN(ScreenReaderTest)
#include "screen_reader_test.moc"
