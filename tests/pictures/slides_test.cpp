#include "tests/support/programs.h"

#include <QImageReader>
#include <QTemporaryDir>
#include <QTest>

using namespace decant::testing;

/// The decant program itself, with no display.
class SlidesTest : public QObject {
    Q_OBJECT

    QTemporaryDir folder_;

    Finished run(const QString& arguments) const {
        return shell("unset QT_QPA_PLATFORM DISPLAY WAYLAND_DISPLAY XDG_SESSION_TYPE; " + arguments,
                     folder_.path());
    }

private Q_SLOTS:
    void textCopiedFromSlidesHasItsSpacesAndEndsAtTheGoal() {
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
