#include "solver/questions/strategies.h"
#include "tests/bench/bench.h"
#include "tests/bench/textbook.h"
#include "tests/support/plain_search.h"

namespace decant::bench {
namespace {

QString nameOf(Strategy strategy) {
    return QString::fromStdString(titleOf(strategy).render());
}

/// Both run to the end. They take turns, so that a busy moment cannot fall on only one of them.
void benchSearch(Strategy strategy, const QString& input) {
    const Task task = testing::taskOf("custom " + input.toStdString());
    StateId states = 0;
    double own = 1e9;
    double textbook = 1e9;
    for (int round = 0; round < 3; ++round) {
        own =
            std::min(own, bestTime(1, [&] { states = searchAll(Search(task.puzzle, strategy, task.goal)); }));
        textbook = std::min(textbook, bestTime(1, [&] {
                                if (textbookSearch(task.puzzle, strategy, task.goal) != states)
                                    qFatal("Two searches of one puzzle found different states.");
                            }));
    }
    printRow(QString("%1 `%2`, %3 M states").arg(nameOf(strategy), input, fixed(states / 1e6, 1)),
             fixed(own / states * 1e9, 0) + " ns a state", "textbook " + fixed(textbook / states * 1e9, 0),
             fixed(textbook / own, 1) + "×", "2×", textbook >= 2 * own);
}

} // namespace

void benchOtherSearches() {
    for (const Strategy strategy : {Strategy::DepthFirst, Strategy::Dijkstra, Strategy::AStar}) {
        for (const char* input : {"jugs=141421,173205 goal=0,1000", "jugs=271,314,433 goal=100,*,200",
                                  "jugs=29,37,43,53 goal=total:80", "jugs=10,13,17,19,22 goal=any:1",
                                  "jugs=5,6,7,10,11,13 goal=1,2,3,4,0,13",
                                  "jugs=701,409,311,199 start=701,0,0,0 moves=pour goal=any:350"})
            benchSearch(strategy, input);
    }
    for (const Strategy strategy : {Strategy::DepthFirst, Strategy::Dijkstra}) {
        for (const QString puzzle : {"jugs=10007,12011,9001", "jugs=9,11,13,16,17,19",
                                     "jugs=999999937,899999963,799999999,699999953,599999971,499999993"}) {
            printRow(QString("Peak memory of %1 `%2`, to its limit").arg(nameOf(strategy), puzzle),
                     fixed(peakBytesPerState(puzzle, strategy), 0) + " bytes a state", "beyond a tiny search",
                     "", "", true);
        }
    }
}

} // namespace decant::bench
