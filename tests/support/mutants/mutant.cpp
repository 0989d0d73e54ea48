#include "tests/support/mutants/mutant.h"

#include "tests/support/mutants/catalogue.h"

namespace decant::testing {
namespace {

/// Such mutants were right on the judge's 8,000 smallest inputs and on thousands of larger ones. Most wrong
/// pours of three jugs are among them, because another way leads to the same amounts.
bool isHarmless(const std::string& mutant, std::string_view judge) {
    static const std::vector<std::pair<std::string_view, std::vector<std::string_view>>> partsOfNames{
        {"14867", {"key b*(B+1)+a"}},
        {"2251 milk3",
         {"is left out", "only if", "only into", "AB spills", "AC spills", "BA spills", "BC spills",
          "recursion", "array for A guarded", "AB nor pour BC", "AB nor pour CA", "AC nor pour BA",
          "AC nor pour CB", "BA nor pour CB", "BC nor pour CA"}},
        {"2251 milk3 pails", {"a stack", "two bytes", "queue of 2", "queue of 3"}},
        {"milk3",
         {"a*31+b", "a*97+b", "a*131+b", "b*100+a", "a<<6", "a<<7", "together, A first", "after 20 moves",
          "up to 20", "signed char", "00 amounts"}},
        {"pails", {"after 100 moves", "a*131+b", "a<<7"}}};
    return std::ranges::any_of(partsOfNames, [&](const auto& entry) {
        return entry.first.find(judge) != std::string_view::npos &&
               std::ranges::any_of(entry.second, [&](std::string_view part) {
                   return mutant.find(part) != std::string::npos;
               });
    });
}

} // namespace

Output rightAnswer(const Task& task, const Visits& visits) {
    if (task.problem == &milkPails()) {
        std::int64_t least = INT32_MAX;
        for (const Visit& visit : visits)
            least = std::min(least, std::abs(totalOf(visit.state) - task.goal.value));
        return {least};
    }
    if (task.problem == &twoJugs())
        return {!visits.empty() && task.isGoal(visits.back().state) ? visits.back().moves : -1};
    Output amounts;
    for (const Visit& visit : visits) {
        if (task.isGoal(visit.state) && std::ranges::count(amounts, visit.state[2]) == 0)
            amounts.push_back(visit.state[2]);
    }
    std::ranges::sort(amounts);
    return amounts;
}

bool Mutant::isHeldOut() const {
    unsigned sum = 0;
    for (const char letter : name)
        sum += static_cast<unsigned char>(letter);
    return sum % 3 == 0;
}

bool Example::exposes(const Mutant& mutant) const {
    if (!mutant.misread && !mutant.flaw)
        return mutant.answer(task_, visits_) != right_;
    Task task = task_;
    if (mutant.misread)
        mutant.misread(task);
    const Visits visits = search(task, mutant.flaw.value_or(SearchFlaw()));
    return visits.empty() || mutant.answer(task, visits) != right_;
}

Mutant overlooking(std::string name, const std::function<bool(const Task&, const Visit&)>& test) {
    return {.name = std::move(name), .answer = [test](const Task& task, Visits visits) {
                std::erase_if(visits, [&](const Visit& visit) { return test(task, visit); });
                return rightAnswer(task, visits);
            }};
}

Mutant failingWhen(std::string name, const std::function<bool(const Task&, const Visits&)>& test) {
    return {.name = std::move(name), .answer = [test](const Task& task, const Visits& visits) {
                return test(task, visits) ? crash : rightAnswer(task, visits);
            }};
}

Mutant printing(std::string name, const std::function<void(Output&)>& change) {
    return {.name = std::move(name), .answer = [change](const Task& task, const Visits& visits) {
                Output output = rightAnswer(task, visits);
                change(output);
                return output;
            }};
}

Shortcut when(bool applies, Output output) {
    return applies ? Shortcut(std::move(output)) : std::nullopt;
}

Mutant withShortcut(std::string name, const std::function<Shortcut(const Task&)>& shortcut) {
    return {.name = std::move(name), .answer = [shortcut](const Task& task, const Visits& visits) {
                return shortcut(task).value_or(rightAnswer(task, visits));
            }};
}

const Judge& judgeNamed(std::string_view name) {
    return *std::ranges::find(problemNamed(name).judges, name, &Judge::name);
}

Mutants mutantsFor(const Judge& judge) {
    const Problem& problem = problemNamed(judge.name);
    Mutants mutants;
    const Puzzle sample = problem.read(splitNumbers(judge.sample)).puzzle;
    addMoveFaults(mutants, sample);
    addOrderFaults(mutants);
    addKeyFaults(mutants, judge);
    addSizeFaults(mutants, judge);
    if (&problem == &twoJugs())
        addTwoJugsFaults(mutants);
    else if (&problem == &milkPails())
        addMilkPailsFaults(mutants);
    else
        addThreeJugsFaults(mutants);
    if (sample.jugCount == 3) // where one alone is never missed
        addPairsOfMissingMoves(mutants, sample);
    std::erase_if(mutants, [&](const Mutant& mutant) { return isHarmless(mutant.name, judge.name); });
    return mutants;
}

Mutants survivorsOf(Mutants mutants, const std::vector<Task>& tasks) {
    for (const Task& task : tasks) {
        const Example example(task);
        std::erase_if(mutants, [&](const Mutant& mutant) { return example.exposes(mutant); });
    }
    return mutants;
}

} // namespace decant::testing
