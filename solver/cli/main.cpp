#include "solver/cli/commands.h"

#include <QCoreApplication>
#include <QHash>

namespace decant {
namespace {

constexpr const char* usage = R"(Solves water-jug puzzles by searching their states.

Usage:
  decant-cli solve   PROBLEM [INPUT...]
  decant-cli path    PROBLEM [INPUT...] [--search S] [--to STATE] [--format text|csv|json] [-o FILE]
  decant-cli states  PROBLEM [INPUT...] [--search S] [-o FILE]
  decant-cli steps   PROBLEM [INPUT...] [--search S] [-o FILE]
  decant-cli compare PROBLEM [INPUT...]
  decant-cli check   PROBLEM (SOURCE_FILE | -- COMMAND...) [--seed N] [--time-limit SECONDS]
  decant-cli verify  PROBLEM INPUT... --visited FILE

  solve    the answer to each case, as the judge prints it
  path     the search's path to the answer, or to --to STATE (such as 0,2,8)
  states   the whole search as CSV, in the order in which states are taken
  steps    a row of CSV for each state taken: what it adds, and the frontier (up to 500 steps)
  compare  moves, water and states taken as CSV, a row for each search
  check    looks for a small input on which your own program goes wrong, and for the cause
  verify   finds the first thing wrong in a list of the states that your search visits

Searches:
  bfs       breadth-first: the fewest moves (the default)
  dfs       depth-first: some path
  dijkstra  the least water moved (the default with cost=water)
  astar     A*: the same least water, from no more states

Problems:
  two-jugs   a b c d    fewest moves to A=c, B=d                      also: 14867
  three-jugs A B C      amounts in C while A is empty                 also: 2251, milk3
  milk-pails X Y K M    least |M - (A + B)| within K moves            also: 11998, pails
  custom     jugs=8,5,3 [start=8,0,0] [moves=fill,empty,pour] [within=N | cost=water]
             goal=4,4,* | goal=any:4 | goal=total:4

Other judges' problems (solve reads the judge's whole input):
  pour1       a b c       SPOJ: fewest moves to c in either jug
  poj3414     A B C       POJ, Pots: the same, with the list of moves
  uva571      Ca Cb N     UVa, Jugs: any list of moves to N in B
  hdu1495     S N M       HDU: fewest pours to halve S
  uva10603    a b c d     UVa, Fill: the closest amount up to d, and the least water
  cses3213    a b x       CSES: the least water to x in A, with the list of moves
  leetcode365 x y target  LeetCode: whether the total can be target

INPUT may be the name of a file. Without INPUT, standard input is read.
-o - is standard output. states and steps write CSV to .csv, .txt, .out or a name with
no suffix, and states writes a tree for Graphviz to .dot.
check tries other cases with another --seed; --time-limit takes the place of the judge's.
--version prints the version.
Exit status: 0 done; 1 no such path, or the checked program or list fails; 2 anything else.
)";

int run(const QStringList& words) {
    const Arguments arguments(words, {"to", "format", "output", "search", "seed", "time-limit", "visited"});
    if (arguments.answerHelpOrVersion("decant-cli", usage))
        return Done;
    const QStringList& positional = arguments.positional();
    if (positional.isEmpty()) {
        std::fputs(usage, stderr);
        return Trouble;
    }
    using Command = int (*)(const Problem&, const Arguments&);
    const QHash<QString, Command> commands{{"solve", solveCommand},     {"path", pathCommand},
                                           {"states", statesCommand},   {"steps", stepsCommand},
                                           {"compare", compareCommand}, {"check", checkCommand},
                                           {"verify", verifyCommand}};
    const Command command = commands.value(positional[0].toLower());
    if (command == nullptr) {
        throw Error(Message::verbatim("There is no command called \"" + excerpt(positional[0].toStdString()) +
                                      "\". Choose from solve, path, states, steps, compare, check, verify."));
    }
    if (positional.size() < 2)
        throw Error(Message::verbatim("Name a problem after the command, such as two-jugs. Try --help."));
    return command(problemNamed(positional[1].toStdString()), arguments);
}

} // namespace
} // namespace decant

int main(int argc, char** argv) {
    const QCoreApplication application(argc, argv);
    QCoreApplication::setApplicationName("decant-cli");
    return decant::runProgram("decant-cli", [] { return decant::run(QCoreApplication::arguments()); });
}
