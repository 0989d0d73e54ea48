#include "gui/export/deck.h"
#include "gui/export/scene_export.h"
#include "tests/support/programs.h"

#include <QDir>
#include <QSvgRenderer>
#include <QTemporaryDir>
#include <QTest>

using namespace decant;
using namespace decant::testing;

namespace {

int pixelsOf(const QImage& image, const QColor& colour) {
    int count = 0;
    for (int y = 0; y < image.height(); ++y) {
        for (int x = 0; x < image.width(); ++x)
            count += image.pixel(x, y) == colour.rgb() ? 1 : 0;
    }
    return count;
}

} // namespace

/// The decant program itself, with no display.
class ExportTest : public QObject {
    Q_OBJECT

    QTemporaryDir folder_;

    Finished run(const QString& arguments) const { return withNoDisplay(arguments, folder_.path()); }

private Q_SLOTS:
    void pictureShowsTheQueueAtItsLayer() {
        QCOMPARE(run("decant two-jugs 3 5 0 4 --layer 1 --export a.png").status, 0);
        QCOMPARE(run("decant two-jugs 3 5 0 4 --layer 2 --export b.png").status, 0);
        QCOMPARE(run("decant two-jugs 3 5 2 4 --theme dark --export c.png").status, 0);
        const int withTwo = pixelsOf(QImage(folder_.filePath("a.png")), Theme::light().hot);
        const int withThree = pixelsOf(QImage(folder_.filePath("b.png")), Theme::light().hot);
        QVERIFY(withTwo > 5000 && withThree > 1.3 * withTwo);
        QCOMPARE(QImage(folder_.filePath("c.png")).pixelColor(0, 0), Theme::dark().canvas);
    }

    void svgIsValidAndSmallAtAnySize() {
        QCOMPARE(run("decant two-jugs 99991 100000 0 50000 --export a.svg").status, 0);
        const QByteArray svg = contentsOf(folder_.filePath("a.svg"));
        QVERIFY(QSvgRenderer(svg).isValid());
        QVERIFY(svg.contains("Goal found: (0, 50000)") && svg.size() < 500'000);
    }

    void svgTilesHaveTheColoursOfThePng() {
        for (const QString suffix : {"svg", "png"})
            QCOMPARE(run("decant custom jugs=60,46,1 goal=30,23,1 --export a." + suffix).status, 0);
        const QByteArray svg = contentsOf(folder_.filePath("a.svg"));
        const QByteArray encoded = svg.mid(svg.indexOf("base64,") + 7);
        const QImage tiles = QImage::fromData(QByteArray::fromBase64(encoded.left(encoded.indexOf('"'))));
        const QImage png(folder_.filePath("a.png"));
        for (const int tenths : {1, 2, 3})
            QVERIFY(pixelsOf(png, tiles.pixel(tiles.width() * tenths / 10, tiles.height() * tenths / 10)) >
                    500);
    }

    void svgNamesFontsToFallBackOn() {
        QCOMPARE(run("decant two-jugs 3 5 0 4 --export a.svg").status, 0);
        const QByteArray svg = contentsOf(folder_.filePath("a.svg"));
        QVERIFY(svg.count("font-family=") > 0);
        QCOMPARE(svg.count(", sans-serif\""), svg.count("font-family="));
    }

    void aPictureOfAHugeSpaceSearchesOnlyAsFarAsItShows() {
        for (const char* arguments :
             {"custom jugs=24,25,26,27,28,29 goal=any:1", "milk-pails 20000000 20000001 2 7",
              "two-jugs 999999999 1000000000 0 500000000 --layer 9"})
            QCOMPARE(run(QString("decant %1 --export a.svg").arg(arguments)).err, "");
        QVERIFY(contentsOf(folder_.filePath("a.svg")).contains("Layer 9: 2 new states"));
    }

    void savedPathsExportAsTheCommandLineWritesThem() {
        const Finished finished =
            run("decant-cli path three-jugs 8 9 10 --to 0,2,8 -o a.json && decant a.json --export b.json");
        QCOMPARE(finished.status, 0);
        QCOMPARE(contentsOf(folder_.filePath("b.json")), contentsOf(folder_.filePath("a.json")));
    }

    void aWindowWithNoDisplayPointsToExport() {
        SKIP_UNLESS_LINUX("a system that can lack a display");
        const Finished finished = run("decant two-jugs 3 5 0 4");
        VERIFY_CONTAINS(finished.err, "add --export FILE");
        QCOMPARE(finished.status, 2);
    }

    static void troubles_data() {
        QTest::addColumn<int>("status");
        QTest::addColumn<QString>("message");
        QTest::newRow("decant two-jugs 2 4 0 1 --export never.bmp") << 2 << "ends in one of .txt, .csv";
        QTest::newRow("decant two-jugs 2 4 0 1 --export none.csv") << 1 << "common divisor 2";
        QTest::newRow("decant -platform offscreen two-jugs 3 5 0 -4") << 2 << "Goal in B must be from 0";
        QTest::newRow("decant two-jugs 3 5 0 4 --step pour --export never.pdf")
            << 2 << "--step is one of layer, state, move";
        QTest::newRow("decant missing.json --export=never.png") << 2 << "Cannot read missing.json";
        QTest::newRow("decant two-jugs 999999999 1000000000 0 500000000 --export never.png")
            << 2 << "too large to search";
        QTest::newRow("ulimit -f 4; decant two-jugs 3 5 0 4 --export never.pdf")
            << 2 << "Cannot write never.pdf";
    }

    void troubles() {
        QFETCH(int, status);
        QFETCH(QString, message);
        SKIP_UNLESS_RUNS(QTest::currentDataTag());
        const Finished finished = run(QTest::currentDataTag());
        VERIFY_CONTAINS(finished.err, message);
        QCOMPARE(finished.status, status);
        QCOMPARE(QDir(folder_.path()).entryList({"never*"}), QStringList());
    }
};

QTEST_MAIN(ExportTest)
#include "export_test.moc"
