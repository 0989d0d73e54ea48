#include "gui/words/narration.h"
#include "gui/words/pseudocode.h"
#include "solver/problems/problem.h"
#include "solver/questions/solver.h"
#include "tests/support/plain_search.h"
#include "tests/support/programs.h"
#include "tests/support/scenes.h"
#include "tests/support/small_tasks.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QTest>

using namespace decant;
using namespace decant::testing;

namespace {

constexpr std::array stepSizes{StepSize::ByLayer, StepSize::ByState, StepSize::ByMove};

Scene sceneOf(const Task& task) {
    return Scene::of(std::make_shared<Solution>(solve(task, Need::Everything)));
}

QJsonObject forPython(const Scene& scene) {
    const auto listOf = [&](const State& state) {
        QJsonArray amounts;
        for (int jug = 0; jug < scene.puzzle().jugCount; ++jug)
            amounts << state[jug];
        return amounts;
    };
    QJsonArray code;
    for (const CodeLine& line : pseudocodeOf(scene))
        code << line.text;
    QJsonArray moves;
    for (const Move move : movesOf(scene.puzzle()))
        moves << QJsonArray{move.from, move.to};
    return {
        {"code", code},
        {"moves", moves},
        {"capacity", listOf(scene.puzzle().capacity)},
        {"start", listOf(scene.puzzle().start)},
        {"goal", listOf(scene.task().goal.amounts)},
        {"kind", QStringList{"amounts", "any", "total", "halves"}[static_cast<int>(scene.task().goal.kind)]},
        {"value", qint64{scene.task().goal.value}}};
}

/// States taken, then moves tried.
using Progress = std::pair<StateId, int>;

/// A line that Python ran.
struct Ran {
    int line;
    Progress cursor;
    int frontierLength;
    QString value;
};

/// Whether the value beside a line is the one that its last run gave.
bool hasTrueValue(const CodeLine& shown, int line, Progress now, const std::vector<Ran>& run) {
    const auto last = std::find_if(run.rbegin(), run.rend(),
                                   [&](const Ran& each) { return each.line == line && each.cursor <= now; });
    if (shown.value.isEmpty() || shown.text.contains("for move") || shown.text.contains("return"))
        return true;
    return shown.value == (last != run.rend() ? last->value : "inf");
}

/// Empty if each lit line ran between the step before and this one, and some line is lit until the return.
QString untruthIn(Scene scene, const std::vector<Ran>& run) {
    const int moveCount = static_cast<int>(movesOf(scene.puzzle()).size());
    Progress before{0, 0};
    bool hasReturned = false;
    for (std::int64_t step = 0; step <= scene.steps().last(); ++step) {
        scene.moveTo(step);
        const Progress now{scene.moment.cursor.taken, scene.moment.cursor.tried};
        const std::vector<CodeLine> lines = pseudocodeOf(scene);
        if (hasReturned != captionOf(scene).contains("has returned") ||
            hasReturned == std::ranges::any_of(lines, &CodeLine::isCurrent))
            return QString("the return, at step %1").arg(step);
        for (int line = 0; line < std::ssize(lines); ++line) {
            // Taking a state and trying a move advance the cursor, so those lines cannot be the last step's.
            const bool advances =
                lines[line].text.contains(" state = ") || lines[line].text.contains("move(state)");
            const auto ran = std::ranges::find_if(run, [&](const Ran& each) {
                return each.line == line && each.cursor <= now &&
                       (advances ? each.cursor > before : each.cursor >= before);
            });
            if (!hasTrueValue(lines[line], line, now, run))
                return QString("the value of \"%1\" at step %2").arg(lines[line].text).arg(step);
            if (!lines[line].isCurrent)
                continue;
            if (ran == run.end())
                return QString("\"%1\" at step %2").arg(lines[line].text).arg(step);
            hasReturned = hasReturned || lines[line].text.contains("return");
            if (hasReturned && ran->frontierLength != scene.moment.frontier().size())
                return "the queue at the return";
        }
        const bool hasTriedNone =
            scene.moment.atMoveLimit || now.first == 0 || scene.stepSize == StepSize::ByLayer;
        before = {now.first, hasTriedNone ? 0 : std::min(now.second, moveCount)};
    }
    return hasReturned ? "" : "no return";
}

} // namespace

/// What is said about each step.
class WordsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    static void litLinesAndTheirValuesAreThoseOfPython() {
        SKIP_UNLESS_RUNS(python());
        std::vector<Scene> scenes;
        QJsonArray puzzles;
        for (const Task& task : smallTasks()) {
            for (const Strategy strategy : searchesThatFit(task))
                puzzles << forPython(scenes.emplace_back(wholeScene(task, {strategy})));
        }
        const Finished ran = shell(python() + " run_pseudocode.py.txt", DECANT_SOURCE_DIR "/tests/programs",
                                   QJsonDocument(puzzles).toJson());
        const QJsonArray results = QJsonDocument::fromJson(ran.out.toUtf8()).array();
        QVERIFY2(results.size() == puzzles.size(), qPrintable(ran.err));
        for (qsizetype n = 0; n < results.size(); ++n) {
            QCOMPARE(results[n]["answer"].toString().toStdString(), answerText(*scenes[n].solution));
            std::vector<Ran> run;
            for (const QJsonValue each : results[n]["ran"].toArray())
                run.push_back({each[0].toInt(),
                               {each[1].toInt(), each[2].toInt()},
                               each[3].toInt(),
                               each[4].toString()});
            for (const StepSize size : stepSizes) {
                scenes[n].setStepSize(size);
                const QString untruth = untruthIn(scenes[n], run);
                QVERIFY2(untruth.isEmpty(), qPrintable(untruth + " of " + inputOf(scenes[n].task()).c_str()));
            }
        }
    }

    static void theAnswerIsAnnouncedOnceAtEveryStepSize() {
        for (const Task& task : smallTasks()) {
            Scene scene = sceneOf(task);
            for (const StepSize size : stepSizes) {
                scene.setStepSize(size);
                QStringList titles;
                for (std::int64_t step = 0; step <= scene.steps().last(); ++step) {
                    scene.moveTo(step);
                    titles << titleOf(scene);
                }
                QCOMPARE(titles.filter(" found: ").size(), scene.solution->answer == unreachable ? 0 : 1);
            }
        }
    }

    static void eachSearchSaysWhatAMoveDid_data() {
        QTest::addColumn<Strategy>("strategy");
        QTest::addColumn<QString>("said");
        QTest::newRow("lifts") << Strategy::DepthFirst
                               << "Empty A gives (0, 3), which is waiting already. It moves to the top";
        QTest::newRow("goes back") << Strategy::DepthFirst
                                   << "The last way has ended, so the search has gone back to";
        QTest::newRow("no cheaper") << Strategy::Dijkstra
                                    << "Empty B gives (0, 0) with water 6, which is no cheaper";
        QTest::newRow("cheaper") << Strategy::Dijkstra << "so this way takes the old one's place";
        QTest::newRow("estimate") << Strategy::AStar << "Taking (0, 3), with water 3 + estimate 2";
    }

    static void eachSearchSaysWhatAMoveDid() {
        QFETCH(Strategy, strategy);
        QFETCH(QString, said);
        QString story;
        for (const char* input : {"custom jugs=4,3 goal=2,*", "custom jugs=2,3,4 goal=1,1,0"}) {
            Scene scene = wholeScene(taskOf(input), {strategy});
            scene.setStepSize(StepSize::ByMove);
            for (std::int64_t step = 0; step <= scene.steps().last(); ++step) {
                scene.moveTo(step);
                story += titleOf(scene) + ". " + captionOf(scene) + "\n";
            }
        }
        QVERIFY(story.contains(said));
    }

    static void eachQuestionSaysWhatItFound_data() {
        QTest::addColumn<QString>("said");
        QTest::newRow("custom jugs=4,3 goal=2,*")
            << "Goal found: (2, 3). (2, 3) is taken from the queue and meets the goal, so the program returns its layer: 6 moves.";
        QTest::newRow("milk-pails 7 10 5 12") << "Closest total found: (3, 10). Its total, 13, is off by 1.";
        QTest::newRow("three-jugs 3 2 39") << "A is empty, so the 38 in C joins the answer.";
    }

    static void eachQuestionSaysWhatItFound() {
        QFETCH(QString, said);
        const Scene scene = sceneOf(taskOf(QTest::currentDataTag()));
        VERIFY_CONTAINS(titleOf(scene) + ". " + captionOf(scene), said);
    }
};

QTEST_GUILESS_MAIN(WordsTest)
#include "words_test.moc"
