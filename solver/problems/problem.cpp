#include "solver/problems/problem.h"

#include <cassert>

namespace decant {

const Problem* findProblem(std::string_view name) {
    const std::string wanted = lowerCase(name);
    for (const Problem* problem : allProblems()) {
        if (problem->name == wanted || std::ranges::count(problem->judges, wanted, &Judge::name) > 0)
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
    assert(texts.size() <= problem.fields.size());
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

bool fitsItsProblem(const Task& task) {
    const std::vector<std::string> texts = task.problem->spell(task);
    try {
        return task.problem->read(std::vector<std::string_view>(texts.begin(), texts.end())) == task;
    } catch (const Error&) {
        return false;
    }
}

std::string terminatorOf(const Problem& problem) {
    return joinFields(problem, std::vector<std::string>(problem.fields.size(), "0"));
}

std::string wholeInputOf(std::span<const Task> cases) {
    const Problem& problem = *cases.front().problem;
    assert(cases.size() == 1 || problem.cases != Problem::Cases::One);
    std::string text = problem.cases == Problem::Cases::Counted ? std::to_string(cases.size()) : "";
    for (const Task& task : cases)
        text.append(text.empty() ? "" : "\n").append(inputOf(task));
    if (problem.hasOneNumberALine)
        std::ranges::replace(text, ' ', '\n');
    if (problem.cases == Problem::Cases::UntilZeros)
        text += "\n" + terminatorOf(problem);
    return text;
}

const Format& formatOf(const Problem& problem) {
    static const std::shared_ptr<const Format> usual = inNumbers();
    return problem.judges.empty() ? *usual : *problem.judges.front().format;
}

Message whyNoCheck(const Problem& problem) {
    if (problem.judges.empty())
        return Message::tr("Only programs for the judges' problems can be checked, not for %1.")
            .arg(problem.name);
    return problem.judges.front().whyNoCheck;
}

Message sourceOf(const Problem& problem) {
    Message source;
    for (const Judge& judge : problem.judges)
        source = source.empty() ? judge.title : Message::tr("%1 · %2").arg(source).arg(judge.title);
    return source;
}

Message fullTitleOf(const Problem& problem) {
    return problem.judges.empty() ? problem.title
                                  : Message::tr("%1 · %2").arg(problem.title).arg(sourceOf(problem));
}

bool isMain(const Problem& problem) {
    return std::ranges::count(mainProblems(), &problem) > 0;
}

bool withinLimitsOf(const Judge& judge, const Task& task) {
    const std::vector<std::string> texts = task.problem->spell(task);
    assert(texts.size() == judge.limits.size());
    for (std::size_t field = 0; field < texts.size(); ++field) {
        if (!judge.limits[field].contains(std::stoll(texts[field])))
            return false;
    }
    return judge.rule == nullptr || judge.rule(task);
}

bool withinJudgeLimits(const Task& task) {
    const std::vector<Judge>& judges = task.problem->judges;
    return judges.empty() ||
           std::ranges::any_of(judges, [&](const Judge& judge) { return withinLimitsOf(judge, task); });
}

Amount readField(const Problem& problem, FieldTexts texts, int field) {
    assert(texts.size() == problem.fields.size() && field >= 0 && field < std::ssize(texts));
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
