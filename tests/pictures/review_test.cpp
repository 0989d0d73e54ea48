#include "gui/model/check/visit_map.h"
#include "gui/pictures/sheet.h"
#include "gui/words/narration.h"
#include "solver/files/input_file.h"
#include "tests/pictures/recording.h"
#include "tests/support/reviews.h"
#include "tests/support/scenes.h"

#include <QRegularExpression>
#include <QTest>

using namespace decant;
using namespace decant::testing;

namespace {

const Theme& theme() {
    return Theme::light();
}

Scene sceneOf(const char* input) {
    const Task task = openText(input, nullptr).task;
    return wholeScene(task, {task.ownStrategy()});
}

Scene reviewing(Scene scene, const Review& review, View view = View::Grid) {
    scene.mode = Reviewing{std::make_shared<VisitMap>(scene.task(), review)};
    scene.setView(view);
    scene.moveTo(0);
    return scene;
}

std::unique_ptr<Picture> pictureOf(const Scene& scene) {
    return makePicture(scene, {0, 0, 640, 560}, Typeface::screen(), {});
}

std::vector<Shape> shapesOf(const Scene& scene) {
    return Recording::of([&](QPainter& painter) { pictureOf(scene)->paint(Canvas(painter, theme())); });
}

QStringList textsOf(const Scene& scene) {
    QStringList texts;
    for (const Shape& shape : shapesOf(scene))
        texts << shape.text;
    return texts;
}

/// Empty for the board, halos and whatever carries its own words.
QString lookOf(const Shape& shape) {
    const bool isOutlined = shape.pen.style() != Qt::NoPen;
    const QColor fill = shape.kind == Shape::Kind::Line ? QColor() : QColor(shape.brush.color().rgb());
    const bool isTag =
        shape.kind == Shape::Kind::Box && fill == theme().errorSoft && shape.pen.style() == Qt::SolidLine;
    if (shape.kind == Shape::Kind::Text || isTag ||
        (isOutlined ? shape.pen.color().rgb() == theme().canvas.rgb() : fill == theme().tile))
        return {};
    return isOutlined ? QString("%1 style %2")
                            .arg(QColor(shape.pen.color().rgb()).name())
                            .arg(int(shape.pen.style()))
                      : fill.name();
}

QString markMissingFromLegend(const Scene& scene) {
    QSet<QString> explained{"", theme().canvas.name()};
    for (const Shape& shape : Recording::of([&](QPainter& painter) {
             Legend(pictureOf(scene)->legend(), Typeface::screen(), 640, 0)
                 .paint(Canvas(painter, theme()), {});
         }))
        explained << lookOf(shape);
    for (const Shape& shape : shapesOf(scene)) {
        const bool isRule = shape.bounds.width() <= 1 && shape.points.size() != 2 &&
                            shape.pen.style() == Qt::NoPen && shape.brush.color().alpha() < 255;
        if (!isRule && !explained.contains(lookOf(shape)))
            return lookOf(shape);
    }
    return {};
}

qsizetype countOf(const Scene& scene, const std::function<bool(const Shape&)>& isWanted) {
    return std::ranges::count_if(shapesOf(scene), isWanted);
}

} // namespace

/// The pictures of a checked program's own search.
class ReviewTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    static void everyMarkIsInTheLegend() {
        for (const char* input : {"two-jugs 3 5 0 4", "two-jugs 997 1000 0 5", "three-jugs 8 9 10",
                                  "milk-pails 4 3 3 1", "jugs=5,3 goal=4,* cost=water"}) {
            const Scene scene = sceneOf(input);
            const Trace& trace = scene.trace();
            const StateId last = trace.size() - 1;
            for (const Review& review :
                 {reviewOfFirst(trace, 1), reviewOfFirst(trace, last / 2), reviewOfFirst(trace, last + 1),
                  reviewWithLate(trace, last), reviewWithImpossible(trace, {{1, 1}, {2, 2}}),
                  reviewWithImpossible(trace, {{INT32_MAX, -7}, {2, 2, 6}})}) {
                for (const View view : {View::Grid, View::Tree}) {
                    const Scene shown = reviewing(scene, review, view);
                    const QString missing = markMissingFromLegend(shown);
                    QVERIFY2(missing.isEmpty(), qPrintable(missing + " in " + input + ": " + titleOf(shown)));
                }
            }
        }
    }

    static void theGridShowsWhatWasPrintedAndOnlyTheWayToTheFault() {
        const Scene whole = sceneOf("milk-pails 4 3 3 1");
        const Scene scene = reviewing(whole, reviewOfFirst(whole.trace(), *whole.trace().find({1, 0})));
        QCOMPARE(titleOf(scene), "Your program never visits (1, 0)");
        QCOMPARE(captionOf(scene), "It visits (1, 3), and Empty B from there leads to (1, 0).");
        QCOMPARE(countOf(scene,
                         [](const Shape& shape) {
                             return shape.kind == Shape::Kind::Circle && shape.brush == theme().rampStart;
                         }),
                 6);
        const auto arrowsIn = [&](const QColor& colour) {
            return countOf(scene, [&](const Shape& shape) {
                return shape.kind == Shape::Kind::Line && shape.pen.color() == colour;
            });
        };
        QCOMPARE(arrowsIn(theme().error), 1);
        QCOMPARE(arrowsIn(theme().accent), 2);
        QCOMPARE(arrowsIn(theme().faint), 0);
    }

    static void theCountsAreTheProgramsOwn() {
        const Scene whole = sceneOf("two-jugs 2 3 0 1");
        Review review = reviewWithLate(whole.trace(), *whole.trace().find({0, 1}));
        QCOMPARE(titleOf(reviewing(whole, review)), "Your program reaches (0, 1) too late");
        QVERIFY(textsOf(reviewing(whole, review)).contains("move 6"));
        QVERIFY(textsOf(reviewing(whole, review, View::Tree)).contains("6"));
        for (Visit& visit : review.visits)
            visit.moves.reset();
        QCOMPARE(textsOf(reviewing(whole, review)).filter("move"), QStringList());
        QCOMPARE(textsOf(reviewing(whole, review, View::Tree)).filter(QRegularExpression(R"(^\d+$)")),
                 QStringList());
    }

    static void aStateWithNoPlaceIsStillShown() {
        const Scene whole = sceneOf("three-jugs 2 3 4");
        const Review review = reviewWithImpossible(whole.trace(), {{2, 1, 4}}); // its cell is (2, 1, 1)
        QVERIFY(textsOf(reviewing(whole, review)).contains("(2, 1, 4) is not on this grid"));
        QVERIFY(textsOf(reviewing(whole, review, View::Tree)).contains("(2, 1, 4)"));
    }

    static void aDeepTreeOpensAtTheFault() {
        const Scene whole = sceneOf("two-jugs 997 1000 0 5");
        const Scene scene = reviewing(whole, reviewOfFirst(whole.trace(), 900), View::Tree);
        const std::unique_ptr<Picture> picture = pictureOf(scene);
        QVERIFY(picture->area().contains(picture->boxOf(picture->cellOf(900))));
    }
};

QTEST_MAIN(ReviewTest)
#include "review_test.moc"
