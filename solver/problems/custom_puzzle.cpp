#include "solver/problems/problem.h"
#include "solver/text/numbers.h"
#include "solver/text/plain_forms.h"

namespace decant {
namespace {

enum Key { JugsKey, StartKey, MovesKey, GoalKey, WithinKey, CostKey };

constexpr Range goalValueRange{0, 1'000'000'000'000'000'000};

const Message& labelOf(Key key) {
    return customPuzzle().fields[key].label;
}

void readCapacities(std::string_view text, Puzzle& puzzle) {
    const std::vector<std::string_view> words = splitNumbers(text, JugsKey);
    if (words.size() < 2 || words.size() > maxJugs)
        throw Error(Message::tr("A puzzle needs 2 to 6 capacities, such as jugs=8,5,3."), JugsKey);
    puzzle.jugCount = static_cast<int>(words.size());
    for (int jug = 0; jug < puzzle.jugCount; ++jug) {
        puzzle.capacity[jug] =
            static_cast<Amount>(readNumber(words[jug], capacityRange, labelOf(JugsKey), JugsKey));
    }
}

AllowedMoves readMoves(std::string_view text) {
    AllowedMoves allowed{.fill = false, .empty = false, .pour = false};
    const std::vector<std::string_view> words = splitNumbers(text, MovesKey);
    if (words.empty())
        throw Error(Message::tr("Allow at least one of fill, empty and pour."), MovesKey);
    for (const std::string_view word : words) {
        const std::string name = lowerCase(word);
        if (name == "fill")
            allowed.fill = true;
        else if (name == "empty")
            allowed.empty = true;
        else if (name == "pour")
            allowed.pour = true;
        else
            throw Error(Message::tr("\"%1\" is not fill, empty or pour.").arg(excerpt(word)), MovesKey);
    }
    return allowed;
}

Goal readGoal(std::string_view text, const Puzzle& puzzle) {
    const std::size_t colon = text.find(':');
    const std::string kind = lowerCase(trimmed(text.substr(0, colon)));
    if (colon == std::string_view::npos && !kind.empty())
        return {.amounts = readAmounts(text, puzzle, labelOf(GoalKey), GoalKey, Wildcards::Allowed)};
    if (kind != "any" && kind != "total")
        throw Error(Message::tr("A puzzle needs a goal, such as goal=4,* or goal=any:4 or goal=total:4."),
                    GoalKey);
    return {.kind = kind == "any" ? Goal::Kind::AnyJug : Goal::Kind::Total,
            .value = readNumber(text.substr(colon + 1), goalValueRange, labelOf(GoalKey), GoalKey)};
}

const Question& readCost(std::string_view text, const Puzzle& puzzle) {
    const std::string name = lowerCase(trimmed(text));
    if (name.empty() || name == "moves")
        return fewestMoves();
    if (name != "water")
        throw Error(Message::tr("The cost is moves or water, not \"%1\".").arg(excerpt(trimmed(text))),
                    CostKey);
    if (puzzle.moveLimit)
        throw Error(
            Message::tr(
                "The least water needs a puzzle with no move limit. Remove the limit, or ask for the fewest moves."),
            CostKey);
    return leastWater();
}

Task read(FieldTexts typed) {
    // The window's fields come here without passing the reader.
    std::vector<std::string> plain;
    for (const std::string_view text : typed)
        plain.push_back(withPlainForms(text));
    const std::vector<std::string_view> texts(plain.begin(), plain.end());

    Task task{.problem = &customPuzzle()};
    Puzzle& puzzle = task.puzzle;
    readCapacities(texts[JugsKey], puzzle);
    if (!trimmed(texts[StartKey]).empty())
        puzzle.start = readAmounts(texts[StartKey], puzzle, labelOf(StartKey), StartKey);
    if (!texts[MovesKey].empty())
        puzzle.allowed = readMoves(texts[MovesKey]);
    task.goal = readGoal(texts[GoalKey], puzzle);
    if (!trimmed(texts[WithinKey]).empty())
        puzzle.moveLimit = readField(customPuzzle(), texts, WithinKey);
    task.question = &readCost(texts[CostKey], puzzle);
    return task;
}

std::string spellMoves(AllowedMoves allowed) {
    const std::string text = std::string(allowed.fill ? ",fill" : "") + (allowed.empty ? ",empty" : "") +
                             (allowed.pour ? ",pour" : "");
    return text.substr(1);
}

std::string spellGoal(const Goal& goal, int jugCount) {
    if (goal.kind == Goal::Kind::Amounts)
        return spellAmounts(goal.amounts, jugCount);
    return (goal.kind == Goal::Kind::AnyJug ? "any:" : "total:") + std::to_string(goal.value);
}

std::vector<std::string> spell(const Task& task) {
    const Puzzle& puzzle = task.puzzle;
    return {spellAmounts(puzzle.capacity, puzzle.jugCount),
            puzzle.start == State{} ? "" : spellAmounts(puzzle.start, puzzle.jugCount),
            puzzle.allowed == AllowedMoves{} ? "" : spellMoves(puzzle.allowed),
            spellGoal(task.goal, puzzle.jugCount),
            puzzle.moveLimit ? std::to_string(*puzzle.moveLimit) : "",
            task.question == &leastWater() ? "water" : ""};
}

} // namespace

const Problem& customPuzzle() {
    static const Problem problem{
        .name = "custom",
        .title = Message::tr("Custom"),
        .question = Message::tr("Two to six jugs. Find the best way to a goal: 4,4,* or any:4 or total:4."),
        .notation = Problem::Notation::Keys,
        .fields = {{"jugs", Message::tr("Capacities"), {}, Message::verbatim("8,5,3")},
                   {"start", Message::tr("Start"), {}, Message::tr("all empty")},
                   {"moves", Message::tr("Moves")},
                   {"goal", Message::tr("Goal"), {}, Message::verbatim("4,4,*")},
                   {"within", Message::tr("Move limit"), moveLimitRange, Message::tr("none")},
                   {"cost", Message::tr("Best way")}},
        .example = "jugs=8,5,3 start=8,0,0 moves=pour goal=4,4,0",
        .read = read,
        .spell = spell,
    };
    return problem;
}

} // namespace decant
