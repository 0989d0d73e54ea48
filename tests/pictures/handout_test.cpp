#include "tests/support/programs.h"

#include <QDir>
#include <QImage>
#include <QRegularExpression>
#include <QSvgRenderer>
#include <QTemporaryDir>
#include <QTest>

using namespace decant::testing;

namespace {

const QString fourAndThree = "custom jugs=4,3 goal=2,*";
const QString eightFiveThree = "custom jugs=8,5,3 start=8,0,0 moves=pour goal=4,4,0";

QRect inkOf(const QImage& image) {
    QRect ink;
    for (int y = 0; y < image.height(); ++y) {
        for (int x = 0; x < image.width(); ++x)
            ink |= image.pixel(x, y) != image.pixel(0, 0) ? QRect(x, y, 1, 1) : QRect();
    }
    return ink;
}

/// The states that a text names, in order.
QStringList statesIn(const QString& text) {
    static const QRegularExpression state(R"(\(\d+(, \d+)+\))");
    QStringList states;
    for (const QRegularExpressionMatch& match : state.globalMatch(text.simplified()))
        states << match.captured();
    return states;
}

} // namespace

/// Figures and worksheets, from the decant program itself.
class HandoutTest : public QObject {
    Q_OBJECT

    QTemporaryDir folder_;

    Finished run(const QString& command) const { return withNoDisplay(command, folder_.path()); }
    QString worksheetText(const QString& arguments) const {
        return run("decant " + arguments + " --as worksheet --export w.pdf && pdftotext -raw w.pdf -")
            .out.remove(u'\r')
            .normalized(QString::NormalizationForm_KC); // parts ligatures
    }

private Q_SLOTS:
    void aFigureIsCroppedCloseOnWhite() {
        for (const QString view : {"grid", "tree", "tree --versus dfs"}) {
            QCOMPARE(run("decant " + fourAndThree + " --as figure --export f.png --view " + view).status, 0);
            const QImage image(folder_.filePath("f.png"));
            QCOMPARE(image.pixelColor(0, 0), QColor(Qt::white));
            QVERIFY(inkOf(image).contains(image.rect().adjusted(10, 10, -10, -10)));
        }
    }

    void aFigureHasNoCaptionAndNoEmptyRows() {
        QCOMPARE(run("decant " + fourAndThree + " --view tree --layer 2 --as figure --export f.svg").status,
                 0);
        const QByteArray svg = contentsOf(folder_.filePath("f.svg"));
        QVERIFY(QSvgRenderer(svg).isValid());
        QVERIFY(svg.contains(">Layer 2<") && !svg.contains("Layer 3"));
        QCOMPARE(run("decant two-jugs 3 5 0 4 --as figure --export f.svg").status, 0);
        QVERIFY(!contentsOf(folder_.filePath("f.svg")).contains("Goal found"));
    }

    void aFigureInAPdfIsOnePageThatFitsLatex() {
        SKIP_UNLESS_RUNS("pdftotext");
        const QString figure = "decant two-jugs 7 11 0 2 --view tree --as figure --export f.pdf";
        const QString text = run(figure + " && pdftotext f.pdf -").out;
        QCOMPARE(text.count(u'\f'), 1);
        VERIFY_CONTAINS(text, "Layer 0");
        VERIFY_CONTAINS(text, "(0, 2)");
        const QRegularExpressionMatch size =
            QRegularExpression(R"(Page size: +(\S+) x (\S+))").match(run("pdfinfo f.pdf").out);
        QVERIFY(size.hasMatch() && size.captured(1).toDouble() < 343.7 && size.captured(2).toDouble() < 500);
    }

    void aSizeIsExact() {
        for (const QString kind : {"", " --as figure"}) {
            for (const QSize size : {QSize(1280, 720), QSize(100, 333)}) {
                const QString command =
                    "decant " + fourAndThree + kind +
                    QString(" --size %1x%2 --export ").arg(size.width()).arg(size.height());
                QCOMPARE(run(command + "s.png && " + command + "s.svg").status, 0);
                QCOMPARE(QImage(folder_.filePath("s.png")).size(), size);
                QCOMPARE(QSvgRenderer(folder_.filePath("s.svg")).viewBox().size(), size);
            }
        }
    }

    void aWorksheetKeepsItsAnswersApart() {
        SKIP_UNLESS_RUNS("pdftotext");
        for (const QString& puzzle : {fourAndThree, eightFiveThree}) {
            for (const QString search : {"bfs --view tree", "bfs", "dfs --view tree", "dijkstra", "astar"}) {
                const QString text = worksheetText(puzzle + " --search " + search);
                const qsizetype answers = text.lastIndexOf(u'\f', text.indexOf("the answers"));
                const QStringList rows =
                    run("decant-cli steps " + puzzle + " --search " + search.section(u' ', 0, 0))
                        .out.trimmed()
                        .split(u'\n')
                        .mid(1);
                const QString given = rows[0] + rows[1] + (puzzle == eightFiveThree ? "(4, 4, 0)" : "");
                QVERIFY(answers > 0 && !statesIn(text.left(answers)).isEmpty());
                for (const QString& state : statesIn(text.left(answers)))
                    VERIFY_CONTAINS(given, state);
                VERIFY_CONTAINS(text.left(answers), QString("\n%1\n").arg(rows.size())); // a spare row
                VERIFY_CONTAINS(statesIn(text.mid(answers)).join(u' '), statesIn(rows.join(u' ')).join(u' '));
                VERIFY_CONTAINS(text.mid(answers), puzzle == fourAndThree ? "6 moves" : "7 moves");
            }
        }
        VERIFY_CONTAINS(run("pdfinfo w.pdf").out, "(A4)");
    }

    void everyQuestionHasAWorksheet() {
        SKIP_UNLESS_RUNS("pdftotext");
        VERIFY_CONTAINS(worksheetText("two-jugs 2 4 0 1"), "The search finds no path.");
        VERIFY_CONTAINS(worksheetText("two-jugs 2 4 0 0 --view tree"), "0 moves");
        VERIFY_CONTAINS(worksheetText("three-jugs 2 5 10"), "5 6 7 8 9 10");
        VERIFY_CONTAINS(worksheetText("milk-pails 14 50 2 32").simplified(),
                        "no moves on a state in layer 2");
    }

    static void refuses_data() {
        QTest::addColumn<QString>("message");
        const auto row = [](const char* arguments, const QString& message) {
            QTest::newRow(arguments) << message;
        };
        row("--as figure --export a.gif", ".png, .svg, .pdf, which a.gif is not");
        row("--as worksheet --export a.png", "as .pdf, which");
        row("--as slides --export a.txt", "as .pdf, which");
        row("--as poster --export a.pdf", "--as is one of slides, figure, worksheet");
        row("--as figure", "no option --as");
        row("--size 800x600 --export a.csv", "--size is for pictures");
        row("--size 800x600 --as worksheet --export a.pdf", "A worksheet has no option --size");
        row("--size 800 --export a.png", "from 100 to 8000");
        row("--size 99x600 --export a.png", "from 100 to 8000");
        row("--size 800x99999999999 --export a.png", "from 100 to 8000");
        row("two-jugs 999999999 1000000000 0 500000000 --as worksheet --export a.pdf", "at most 60 steps");
        row("custom jugs=2,3,5,7,11,13 goal=total:24 --search dfs --as worksheet --export a.pdf",
            "24 waiting states");
        row("two-jugs 13 14 0 7 --view tree --as worksheet --export a.pdf", "Choose the grid");
    }

    static void refuses() {
        QFETCH(const QString, message);
        const QTemporaryDir folder;
        const Finished finished = shell(QString("decant ") + QTest::currentDataTag(), folder.path());
        VERIFY_CONTAINS(finished.err, message);
        QCOMPARE(finished.status, 2);
        QVERIFY(QDir(folder.path()).isEmpty());
    }
};

QTEST_MAIN(HandoutTest)
#include "handout_test.moc"
