#include "gui/pictures/figure.h"
#include "gui/words/narration.h"
#include "tests/pictures/recording.h"
#include "tests/support/plain_search.h"
#include "tests/support/programs.h"
#include "tests/support/scenes.h"
#include "tests/support/small_tasks.h"
#include "tests/window/driven_window.h"

#include <QLabel>

using namespace decant;
using namespace decant::testing;

namespace {

/// Every word, and every shape by its kind and colours, but nothing of where they are.
QStringList marksOf(const Scene& scene) {
    QStringList marks;
    const Figure figure(scene, {1300, 1500}, {});
    for (const Shape& shape :
         Recording::of([&](QPainter& painter) { figure.paint(Canvas(painter, Theme::light())); })) {
        // How an arrow bends, and so how many pieces it has, is a matter of place. Its head counts for it.
        if (shape.kind == Shape::Kind::Text)
            marks << shape.text;
        else if (shape.kind != Shape::Kind::Line)
            marks << QString("%1 %2 %3")
                         .arg(static_cast<int>(shape.kind))
                         .arg(shape.pen.color().name(), shape.brush.color().name());
    }
    for (int x = 0; x <= scene.puzzle().capacity[0] && scene.view == View::Grid; ++x) {
        for (int y = 0; y <= scene.puzzle().capacity[1]; ++y)
            marks << (scene.projection->exists({x, y}) ? figure.picture().describe({x, y}).join(u' ')
                                                       : QString());
    }
    marks.sort();
    return marks;
}

/// What the window says, but for the form.
QStringList wordsIn(DrivenWindow& window) {
    QStringList words;
    for (const QWidget* widget : window.findChildren<QWidget*>()) {
        if (widget->isVisible() && (widget->inherits("QLabel") || !widget->accessibleDescription().isEmpty()))
            words << widget->property("text").toString() + widget->accessibleDescription();
    }
    words.sort();
    return words;
}

} // namespace

/// With the future hidden, two searches that have been the same so far must look the same, however
/// differently they go on. A move limit gives a puzzle such a twin, with fewer states and mostly another
/// answer.
class FutureTest : public QObject {
    Q_OBJECT

    PrivateSettings settings_;

private Q_SLOTS:
    static void noMarkOrLabelDependsOnIt() {
        int compared = 0;
        const std::vector<Task> tasks = smallTasks();
        for (std::size_t n = 0; n < tasks.size(); n += 3) {
            Task cut = tasks[n];
            cut.puzzle.moveLimit = 3;
            if (tasks[n].puzzle.moveLimit.value_or(4) <= 3 || cut.question == &everyAmount() ||
                weighsWater(cut.ownStrategy()))
                continue;
            for (const Strategy strategy : {Strategy::BreadthFirst, Strategy::DepthFirst}) {
                std::array scenes{wholeScene(tasks[n], {strategy}), wholeScene(cut, {strategy})};
                for (std::int64_t step = 0;; ++step) {
                    for (Scene& scene : scenes) {
                        scene.setView(n % 2 == 0 ? View::Grid : View::Tree);
                        scene.setStepSize(n % 4 < 2 ? StepSize::ByState : StepSize::ByLayer);
                        scene.setHidesFuture(true);
                        scene.moveTo(step);
                    }
                    const Moment& moment = scenes[1].moment;
                    if (moment.layer >= 3 || moment.kind == Moment::Kind::End || scenes[0].hasReturned())
                        break;
                    QCOMPARE(marksOf(scenes[0]), marksOf(scenes[1]));
                    ++compared;
                }
            }
        }
        QVERIFY(compared > 300);
    }

    static void norDoesAnyPanel() {
        DrivenWindow window;
        window.session().chooseToHideFuture(true);
        std::vector<QStringList> words;
        for (const char* input : {"milk-pails 7 10 3 12", "milk-pails 7 10 9 12"}) {
            window.open(input);
            window.press(Qt::Key_1);
            window.press(Qt::Key_Right);
            window.press(Qt::Key_Right);
            words.push_back(wordsIn(window));
        }
        QCOMPARE(words[0], words[1]);
        VERIFY_CONTAINS(words[0].join(u'|'), "Layer 2, 6 seen");
    }

    static void thePathAndTheAnswerComeWithTheGoal() {
        DrivenWindow window;
        window.open("custom jugs=4,3 goal=2,*");
        window.press(Qt::Key_Left);
        QVERIFY(window.scene().path && window.textOf("answer") == "6 moves");
        window.press(Qt::Key_H);
        QVERIFY(!window.scene().path && window.textOf("answer") == "?");
        window.press(Qt::Key_Right);
        QVERIFY(window.scene().path && window.textOf("answer") == "6 moves");
        VERIFY_CONTAINS(captionOf(window.scene()), "Its parents lead back to the start");
    }

    static void aWaitingStateShowsTheWayThatItHasNow() {
        Scene scene = wholeScene(taskOf("custom jugs=4,3 goal=2,*"), {Strategy::DepthFirst});
        scene.setHidesFuture(true);
        scene.select(scene.trace().find({0, 3}));
        QList<int> lengths;
        for (int step = 0; step <= 3; ++step) {
            scene.moveTo(step);
            lengths << (scene.path ? scene.path->moveCount() : -1);
        }
        QCOMPARE(lengths, (QList{-1, 1, 1, 3}));
    }

    static void examplesAndPresentingHideItAndAnEditShowsIt() {
        DrivenWindow window;
        window.open("two-jugs 3 5 0 4");
        window.setPresenting(true);
        QVERIFY(!window.scene().shows().future);
        window.setPresenting(false);
        QVERIFY(window.scene().shows().future);
        window.part("examples")->actions().first()->trigger();
        window.settle();
        QVERIFY(window.scene().step == 0 && window.textOf("answer") == "?");
        window.open("two-jugs 3 5 0 4");
        QCOMPARE(window.textOf("answer"), "7 moves");
    }
};

QTEST_MAIN(FutureTest)
#include "future_test.moc"
