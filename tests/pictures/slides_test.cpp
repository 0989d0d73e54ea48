#include "gui/export/deck.h"
#include "gui/export/deck_pages.h"
#include "gui/pictures/slide/slide.h"
#include "tests/pictures/recording.h"
#include "tests/support/plain_search.h"
#include "tests/support/programs.h"
#include "tests/support/scenes.h"

#include <QBuffer>
#include <QImageReader>
#include <QTemporaryDir>
#include <QTest>

using namespace decant;
using namespace decant::testing;

namespace {

std::vector<Shape> shapesOf(DeckPages& pages, int page) {
    return Recording::of([&](QPainter& painter) {
        pages.paint(Canvas(painter, Theme::light(), Typeface::hall()), leastSlideSize, {}, page);
    });
}

QString faultOfType(const std::vector<Shape>& shapes) {
    const double pointsPerUnit = 720 / leastSlideSize.width();
    for (const Shape& shape : shapes) {
        if (shape.kind != Shape::Kind::Text || shape.bounds.isEmpty())
            continue;
        if (shape.textSize * pointsPerUnit < 18)
            return shape.text + " is too small";
        if (!QRectF({}, leastSlideSize).contains(shape.bounds))
            return shape.text + " is off the slide";
    }
    return {};
}

bool showsPath(const std::vector<Shape>& shapes) {
    return std::ranges::any_of(shapes, [](const Shape& shape) {
        return shape.kind != Shape::Kind::Text && shape.pen.style() != Qt::NoPen &&
               shape.pen.color() == Theme::light().accent;
    });
}

} // namespace

class SlidesTest : public QObject {
    Q_OBJECT

    QTemporaryDir folder_;

    Finished run(const QString& arguments) const { return withNoDisplay(arguments, folder_.path()); }

    QStringList pagesOf(const QString& arguments) const {
        return run("decant " + arguments + " --export a.pdf && pdftotext a.pdf -")
            .out.split(u'\f', Qt::SkipEmptyParts);
    }

private Q_SLOTS:
    static void allTypeIs18PointsAndOnTheSlide_data() {
        QTest::addColumn<QString>("input");
        for (const char* input :
             {"custom jugs=4,3 goal=2,*", "custom jugs=8,5,3 start=8,0,0 moves=pour goal=4,4,0",
              "custom jugs=12,9,7,5 goal=any:1", "two-jugs 99 100 0 50", "milk-pails 14 50 2 32",
              "three-jugs 8 9 10"})
            QTest::newRow(input) << input;
    }

    static void allTypeIs18PointsAndOnTheSlide() {
        QFETCH(QString, input);
        const Task task = taskOf(input.toStdString());
        for (const Strategy strategy : searchesThatFit(task)) {
            for (const View view : {View::Grid, View::Tree}) {
                const bool isPaired = strategy == Strategy::DepthFirst;
                Scene scene = wholeScene(
                    task, {strategy, isPaired ? std::optional(Strategy::BreadthFirst) : std::nullopt});
                scene.setView(view);
                scene.setStepSize(StepSize::ByMove);
                DeckPages pages(scene);
                for (const int page : {0, 1, pages.count() / 2, pages.count() - 2, pages.count() - 1})
                    QCOMPARE(faultOfType(shapesOf(pages, page)), "");
            }
        }
    }

    static void thePathComesOnlyWithTheGoal() {
        for (const View view : {View::Grid, View::Tree}) {
            Scene scene = wholeScene(taskOf("custom jugs=4,3 goal=2,*"), {Strategy::BreadthFirst});
            scene.setView(view);
            DeckPages pages(scene);
            for (int page = 1; pages.isStep(page); ++page)
                QCOMPARE(showsPath(shapesOf(pages, page)), !pages.isStep(page + 1));
        }
    }

    void aDeckGoesFromThePuzzleToTheSolutionOnNumberedPages() {
        SKIP_UNLESS_RUNS("pdftotext");
        const QStringList pages = pagesOf("custom jugs=4,3 goal=2,* --step state");
        VERIFY_CONTAINS(pages.first(), "Jugs of 4 and 3 start empty.");
        VERIFY_CONTAINS(pages.first(), "The goal is A = 2.");
        VERIFY_CONTAINS(pages[2], "state = queue.popleft()");
        VERIFY_CONTAINS(pages.last(), "The solution: 6 moves");
        VERIFY_CONTAINS(pages.last(), "6. Pour A → B");
        for (int n = 0; n < pages.size(); ++n) {
            VERIFY_CONTAINS(pages[n], QString("%1 / %2").arg(n + 1).arg(pages.size()));
            VERIFY_CONTAINS(pages[n], "Jugs 4, 3 · goal A = 2 · Breadth-first");
            QCOMPARE(pages[n].simplified().contains("6 moves"), n >= pages.size() - 2);
        }
    }

    void aProgramThatCannotReturnEarlyRunsToItsEnd() {
        SKIP_UNLESS_RUNS("pdftotext");
        const QStringList pages = pagesOf("milk-pails 14 50 2 32");
        VERIFY_CONTAINS(pages.end()[-2], "The queue is empty");
        VERIFY_CONTAINS(pages.last(), "The solution: Off by 18");
        QVERIFY(!pages.first().contains("closest total:"));
        QVERIFY(!pagesOf("milk-pails 14 50 2 32 --layer 1").join("").contains("solution"));
    }

    void movesThatChangeNothingShareASlide() {
        SKIP_UNLESS_RUNS("pdftotext");
        const QStringList pages = pagesOf("custom jugs=4,3 goal=2,* --step move");
        VERIFY_CONTAINS(pages.first(), "moves that change nothing are left out");
        QVERIFY(!pages.filter("Still at").isEmpty());
        QCOMPARE(pages.filter("Still at").filter("changes nothing"), QStringList());
    }

    void aDeckOfAWideSearchIsSmall() {
        QCOMPARE(run("decant custom jugs=60,46,1 goal=30,23,1 --step state --export a.pdf").status, 0);
        QVERIFY(contentsOf(folder_.filePath("a.pdf")).size() < 4'000'000);
    }

    static void aGifHasTheSizeAndPaceAskedFor() {
        const Scene scene = wholeScene(taskOf("two-jugs 3 5 0 4"), {Strategy::BreadthFirst});
        QByteArray bytes =
            gifOf(scene, {.size = QSize(500, 600), .secondsPerStep = 1.5}, [](std::string_view, double) {});
        QBuffer buffer(&bytes);
        QImageReader gif(&buffer);
        QCOMPARE(gif.read().size(), QSize(500, 600));
        QCOMPARE(gif.nextImageDelay(), 3000);
        gif.read();
        QCOMPARE(gif.nextImageDelay(), 1500);
    }

    void textCopiedFromSlidesHasItsSpacesAndEndsAtTheGoal() {
        SKIP_UNLESS_LINUX("a language set by the environment");
        const QString command =
            "decant custom jugs=4,3 goal=2,* --step move --export a.pdf && pdftotext a.pdf -";
        const QString english = run(command).out;
        VERIFY_CONTAINS(english, "Pour A → B");
        VERIFY_CONTAINS(english.split(u'\f', Qt::SkipEmptyParts).end()[-2], "Goal found: (2, 3)");
        const QString korean = run("LC_ALL=ko_KR.UTF-8 LANGUAGE=ko " + command).out;
        VERIFY_CONTAINS(korean, "목표 발견: (2, 3)");
        QVERIFY(!(english + korean).contains(QChar(1)));
    }

    void slidesHaveOnePageAStep() {
        QCOMPARE(run("decant three-jugs 8 9 10 --step state --layer 2 --export a.pdf").err, "");
        QCOMPARE(contentsOf(folder_.filePath("a.pdf")).count("/Type /Page\n"), 5);
        QCOMPARE(run("decant two-jugs 3 5 0 4 --export a.gif").status, 0);
        QImageReader gif(folder_.filePath("a.gif"));
        QCOMPARE(gif.imageCount(), 11);
    }

    void aLongSearchIsSampledAndTheUserIsTold() {
        VERIFY_CONTAINS(run("decant two-jugs 999 1000 0 500 --export a.pdf").err,
                        "2,000 steps, so 200 were sampled");
    }
};

QTEST_MAIN(SlidesTest)
#include "slides_test.moc"
