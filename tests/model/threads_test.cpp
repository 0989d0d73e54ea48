#include "gui/model/session.h"
#include "solver/check/checker.h"
#include "solver/check/first_where.h"
#include "tests/support/plain_search.h"
#include "tests/support/programs.h"

#include <QSignalSpy>
#include <QTest>
#include <QThread>

using namespace decant;
using namespace decant::testing;

namespace {

constexpr const char* longSearch = "custom jugs=701,809,907 goal=350,0,404";
constexpr const char* longestSearch = "three-jugs 4000009 5180339 10000000";

[[nodiscard]] bool settles(const Session& session) {
    return QTest::qWaitFor([&] { return !session.isBusy(); }, 300'000);
}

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
        shown.clear();
        session.open(taskOf(longestSearch));
        QTest::qWait(50); // the first has ended by now, and that must not pass for the end of the second
        QVERIFY(session.isSearching() && session.solution()->task == taskOf(longestSearch));
        QVERIFY(!shown.contains("jugs=701,809,907 goal=350,0,404"));
        shown.clear();
        session.open(taskOf("two-jugs 3 5 0 4"));
        QVERIFY(settles(session));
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

    static void aLongSearchIsShownAsItGrowsAndCanBeCancelled() {
        Session session;
        Playback& playback = session.playback();
        session.open(taskOf(longestSearch));
        QTRY_VERIFY_WITH_TIMEOUT(playback.scene() != nullptr, 60'000);
        const Scene first = *playback.scene();
        QCOMPARE(first.moment.kind, Moment::Kind::Edge);
        playback.goTo(3);
        playback.select(5);
        QTRY_VERIFY_WITH_TIMEOUT(playback.scene()->trace().size() > first.trace().size(), 60'000);
        QVERIFY(playback.scene()->step == 3 && playback.scene()->selection() == 5);
        // The older scene shares a table with the newer, and must not see what was added to it.
        QVERIFY(!first.projection->firstIn(playback.scene()->cellOf(first.trace().size())));

        session.cancelSearch();
        QVERIFY(settles(session));
        QVERIFY(session.solution()->outcome == Outcome::Cancelled && !session.solution()->answer);
        const StateId size = playback.scene()->trace().size();
        session.resumeSearch();
        QTRY_VERIFY_WITH_TIMEOUT(playback.scene()->trace().size() > size, 60'000);
    } // and the session is destroyed in mid-search

    static void whatLiesBeyondTheAnswerIsSearchedWhenTheUserGoesThere() {
        Session session;
        Playback& playback = session.playback();
        session.open(taskOf("custom jugs=401,409,419 goal=any:8"));
        QVERIFY(settles(session));
        const Scene& scene = *playback.scene();
        QVERIFY(scene.moment.kind == Moment::Kind::Answer && session.solution()->answer == 2);
        const StateId cheap = scene.trace().size();
        const std::int64_t edge = scene.steps().last();
        QVERIFY(cheap < 300'000);

        playback.goTo(edge);
        QVERIFY(settles(session));
        QVERIFY(scene.step == edge && scene.moment.kind == Moment::Kind::Layer &&
                scene.trace().size() < 2 * cheap);
        playback.goToEnd();
        QVERIFY(settles(session));
        QCOMPARE(scene.moment.kind, Moment::Kind::End);

        const Scene atOnce = Scene::of(std::make_shared<Solution>(solve(scene.task(), Need::Everything)));
        QCOMPARE(scene.trace().size(), atOnce.trace().size());
        for (StateId id = 0; id < scene.trace().size(); id += 997)
            QCOMPARE(scene.projection->statesIn(scene.cellOf(id)),
                     atOnce.projection->statesIn(scene.cellOf(id)));
    }

    static void aVastGridIsShownAndHintedAt() {
        Session session;
        session.open(taskOf("custom jugs=10000,9999,9998 goal=10000,9999,9998"));
        QVERIFY(settles(session));
        const Scene& scene = *session.playback().scene();
        QCOMPARE(scene.path->moveCount(), 3);
        QVERIFY(scene.projection->isSparse() && scene.projection->firstIn({10000, 9999}));
        session.game().start();
        session.game().askHint();
        QTRY_VERIFY_WITH_TIMEOUT(session.game().hint() == (Move{Move::tap, 0}), 60'000);
    }

    static void axesAndHintsShareTheTraceWithTheirThreads() {
        Session session;
        session.open(taskOf("custom jugs=101,103,107 goal=50,0,51"));
        QVERIFY(settles(session));
        session.setAxes({2, 1});
        session.setAxes({2, 0});
        session.game().start();
        session.game().askHint();
        QTRY_VERIFY_WITH_TIMEOUT(
            session.game().hint() && session.playback().scene()->projection->axes() == (Axes{2, 0}), 60'000);
    }

    static void workersFindTheFirstWantedIndexThoughALaterOneEndsSooner() {
        std::vector<int> tries(200);
        const auto isWanted = [&](std::size_t index, const ShouldStop& /*shouldStop*/) {
            ++tries[index];
            QThread::msleep(index == 50 ? 50 : 0);
            return index >= 50;
        };
        QCOMPARE(firstWhere(tries.size(), isWanted, [] { return false; }).value(), std::size_t{50});
        QCOMPARE(std::count(tries.begin(), tries.begin() + 51, 1), 51);
        QCOMPARE(tries.back(), 0);
    }

    static void theCheckersWorkersAgreeOnTheFirstFailure() {
#ifdef __SANITIZE_THREAD__
        QSKIP(
            "Qt starts a child in this process's memory, and ThreadSanitizer then loses track of the thread.");
#endif
        SKIP_UNLESS_LINUX("its shell");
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
