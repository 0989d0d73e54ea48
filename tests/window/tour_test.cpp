#include "tests/support/programs.h"
#include "tests/window/driven_window.h"

using namespace decant;
using namespace decant::testing;

namespace {

QAction* commandCalled(const DrivenWindow& window, const QString& name) {
    const QList<QAction*> commands = window.actions();
    return *std::ranges::find(commands, name, &QAction::text);
}

void askForTour(const DrivenWindow& window) {
    commandCalled(window, "What am I seeing?")->trigger();
}

bool isTouring(const DrivenWindow& window) {
    return window.part("tour")->isVisible();
}

QString pageOf(const DrivenWindow& window) {
    return window.textOf("tourHeading") + ". " + window.textOf("tourText").simplified();
}

} // namespace

/// What a newcomer is told.
class TourTest : public QObject {
    Q_OBJECT

    PrivateSettings settings_;

private Q_SLOTS:
    static void init() { QSettings().clear(); }

    static void aFirstLaunchExplainsTheSearchAsItAppears() {
        DrivenWindow window;
        window.settle();
        QVERIFY(isTouring(window) && !window.scene().shows().answer && window.scene().step == 0);
        QVERIFY(!window.part("tour")->geometry().intersects(window.part("picture")->geometry()));
        VERIFY_CONTAINS(pageOf(window),
                        "Breadth-first search on a water-jug puzzle. The jugs have room for 5 in A, 7 in B.");
        window.click("tourNext");
        VERIFY_CONTAINS(pageOf(window), "(0, 7) means 0 in A, 7 in B.");
        window.click("tourNext");
        VERIFY_CONTAINS(pageOf(window),
                        "(5, 2) is in layer 2: the search came to it from the start in 2 moves.");
        window.press(Qt::Key_Left); // the keys still drive the search, and the words follow
        VERIFY_CONTAINS(pageOf(window), "(0, 7) is in layer 1");
        window.click("tourNext");
        VERIFY_CONTAINS(pageOf(window), "Waiting now: 2. First in line: (5, 5).");
        window.click("tourNext");
        QVERIFY(window.session().playback().isPlaying());
        window.press(Qt::Key_G);
        VERIFY_CONTAINS(pageOf(window), "The search has ended.");
        window.press(Qt::Key_Home);
        window.click("tourNext");
        QVERIFY(!isTouring(window));
        QCOMPARE(window.textOf("answer"), "8 moves");
    }

    static void itComesBackOnlyWhenAskedFor() {
        DrivenWindow().close();
        DrivenWindow window;
        window.settle();
        QVERIFY(!isTouring(window) && window.scene().shows().answer);
        window.press(Qt::Key_H);
        askForTour(window);
        QVERIFY(isTouring(window));
        window.click("tourClose");
        QVERIFY(!isTouring(window) && !window.scene().shows().future); // as the user had chosen
    }

    static void itGivesWayToAnythingElse() {
        DrivenWindow window;
        window.settle();
        for (const Qt::Key key : {Qt::Key_T, Qt::Key_F11, Qt::Key_H, Qt::Key_Escape}) {
            askForTour(window);
            QVERIFY(isTouring(window));
            window.press(key);
            QVERIFY(!isTouring(window));
            window.press(Qt::Key_Escape);
            window.activate();
            QVERIFY(window.scene().shows().future);
        }
        askForTour(window);
        window.type("field-a", "4");
        QVERIFY(!isTouring(window) && window.scene().shows().future);
    }

    static void itSpeaksOfTheSearchAndPictureOnShow() {
        DrivenWindow window;
        window.settle();
        window.press(Qt::Key_S);
        window.settle();
        window.press(Qt::Key_V);
        QString all;
        for (int topic = 0; topic < Tour::topicCount; ++topic) {
            all += pageOf(window);
            window.click("tourNext");
        }
        for (const char* words : {"Depth-first search", "The tree", "wait in the stack"})
            VERIFY_CONTAINS(all, words);
        QVERIFY2(!all.contains("queue") && !all.contains("disc"), qPrintable(all));
        QVERIFY(window.scene().shows().future);
    }
};

QTEST_MAIN(TourTest)
#include "tour_test.moc"
