#include "gui/model/session.h"
#include "solver/check/checker.h"
#include "tests/support/plain_search.h"

#include <QSignalSpy>
#include <QTest>
#include <QThread>

using namespace decant;
using namespace decant::testing;

namespace {

constexpr const char* longSearch = "custom jugs=701,809,907 goal=any:1";
constexpr const char* longestSearch = "custom jugs=2503,2609,2711 goal=any:1";

} // namespace

/// Decant's own threads, without widgets, so that ThreadSanitizer can run it too.
class ThreadsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    static void aReplacedSearchNeverArrives() {
        Session session;
        QStringList shown;
        connect(&session.playback(), &Playback::sceneReplaced, &session, [&] {
            if (const Scene* scene = session.playback().scene())
                shown << QString::fromStdString(inputOf(scene->task()));
        });
        session.open(taskOf(longSearch));
        QVERIFY(session.isSearching());
        session.open(taskOf(longestSearch));
        QTest::qWait(100); // the first has ended by now, and that must not pass for the end of the second
        QVERIFY(session.isSearching());
        session.open(taskOf("two-jugs 3 5 0 4"));
        QTRY_VERIFY(!session.isSearching());
        QTest::qWait(300);
        QCOMPARE(shown, QStringList{"3 5 0 4"});
    }

    static void whatAReplacedRunHasSentIsDropped() {
        Job job;
        QSignalSpy progress(&job, &Job::progressed);
        QStringList finished;
        std::promise<void> reported;
        job.start([&](const std::stop_token&, const Job::Report& report) {
            QThread::msleep(50); // reports that come sooner are skipped
            report({.count = 1});
            reported.set_value();
            return [&] { finished << "first"; };
        });
        reported.get_future().wait();
        std::promise<void> mayEnd;
        job.start([&, ending = mayEnd.get_future().share()](const std::stop_token&, const Job::Report&) {
            ending.wait_for(std::chrono::seconds(10));
            return [&] { finished << "second"; };
        });
        QTest::qWait(50);
        QCOMPARE(progress.size(), 0);
        QVERIFY(job.isRunning());
        mayEnd.set_value();
        QTRY_COMPARE(finished, QStringList{"second"});
    }

    static void aLongSearchReportsProgressAndCanBeCancelled() {
        Session session;
        QSignalSpy progress(&session, &Session::progressed);
        session.open(taskOf(longestSearch));
        QVERIFY(progress.wait(60'000));
        QVERIFY(progress.first().first().value<JobProgress>().count > 0);
        session.cancelSearch();
        QCOMPARE(session.solution()->outcome, Outcome::Cancelled);
        QVERIFY(!session.solution()->answer && session.playback().scene() == nullptr);
        session.open(taskOf(longSearch)); // and the session is destroyed in mid-search
    }

    static void axesAndHintsShareTheTraceWithTheirThreads() {
        Session session;
        session.open(taskOf("custom jugs=101,103,107 goal=50,0,51"));
        QTRY_VERIFY_WITH_TIMEOUT(!session.isSearching(), 60'000);
        session.setAxes({2, 1});
        session.setAxes({2, 0});
        session.game().start();
        session.game().askHint();
        QTRY_VERIFY_WITH_TIMEOUT(
            session.game().hint() && session.playback().scene()->projection->axes() == (Axes{2, 0}), 60'000);
    }

    static void theCheckersWorkersAgreeOnTheFirstFailure() {
        // Right for capacities 1 and 2, and -1 for everything else.
        const QString script =
            "read a b c d; [ $a = 1 -a $b = 2 ] && echo $((c + (d > 0) + (c == 0 && d == 1))) || echo -1";
        const CheckReport report =
            checkProgram({.problemName = "two-jugs", .command = {"sh", "-c", script}}).value();
        QCOMPARE(report.trial.verdict, Verdict::WrongAnswer);
        QCOMPARE(inputOf(report.trial.task), "1 3 0 0");
    }
};

QTEST_GUILESS_MAIN(ThreadsTest)
#include "threads_test.moc"
