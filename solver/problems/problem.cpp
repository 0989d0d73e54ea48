#include "solver/problems/problem.h"

#include "solver/text/numbers.h"

namespace decant {

std::span<const Problem* const> allProblems() {
    static const std::array problems{&twoJugs(), &threeJugs(), &milkPails(), &customPuzzle()};
    return problems;
}

const Problem* findProblem(std::string_view name) {
    const std::string wanted = lowerCase(name);
    for (const Problem* problem : allProblems()) {
        if (problem->name == wanted || std::ranges::count(problem->aliases, wanted) > 0)
            return problem;
    }
    return nullptr;
}

const Problem& problemNamed(std::string_view name) {
    if (const Problem* problem = findProblem(name))
        return *problem;
    std::string names;
    for (const Problem* problem : allProblems())
        names.append(names.empty() ? "" : ", ").append(problem->name);
    throw Error(
        Message::tr("There is no problem called \"%1\". Choose from %2.").arg(excerpt(name)).arg(names));
}

std::string joinFields(const Problem& problem, const std::vector<std::string>& texts) {
    std::string line;
    for (std::size_t field = 0; field < texts.size(); ++field) {
        if (texts[field].empty())
            continue;
        line.append(line.empty() ? "" : " ");
        if (problem.notation == Problem::Notation::Keys)
            line.append(problem.fields[field].key).append("=");
        line.append(texts[field]);
    }
    return line;
}

std::string inputOf(const Task& task) {
    return joinFields(*task.problem, task.problem->spell(task));
}

bool withinJudgeLimits(const Task& task) {
    const Problem& problem = *task.problem;
    if (!problem.judge)
        return true;
    const std::vector<std::string> texts = problem.spell(task);
    for (std::size_t field = 0; field < texts.size(); ++field) {
        if (!problem.fields[field].judgeRange.contains(std::stoll(texts[field])))
            return false;
    }
    return problem.judge->rule == nullptr || problem.judge->rule(task);
}

Amount readField(const Problem& problem, FieldTexts texts, int field) {
    const Field& described = problem.fields[field];
    return static_cast<Amount>(readNumber(texts[field], described.range, described.label, field));
}

std::vector<std::string> spellNumbers(std::initializer_list<std::int64_t> numbers) {
    std::vector<std::string> texts;
    for (const std::int64_t number : numbers)
        texts.push_back(std::to_string(number));
    return texts;
}

} // namespace decant
