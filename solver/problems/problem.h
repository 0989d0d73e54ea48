#pragma once

#include "solver/problems/judge.h"

#include <span>

namespace decant {

/// One part of a problem's input.
struct Field {
    std::string_view key; ///< The judge's letter for it, or its key in key=value notation.
    Message label;
    Range range{};         ///< What Decant accepts, which is more than a judge gives.
    Message placeholder{}; ///< What leaving it empty means, or what goes in it.
};

/// What was typed for each field, in the fields' order.
using FieldTexts = std::span<const std::string_view>;

/// A problem that Decant does not solve, but that students take for one that it does.
struct Lookalike {
    Message title;
    std::vector<std::vector<std::int64_t>> inputs; ///< Five with different answers, its sample first.
    std::int64_t (*answer)(std::span<const std::int64_t> input);
};

/// A family of puzzles with a question. To add one, define it in a file and list it below.
struct Problem {
    /// Whether the input is a row of numbers, as a judge gives it, or key=value words.
    enum class Notation { Numbers, Keys };
    /// How a judge's input holds its cases.
    enum class Cases {
        One,
        ToTheEnd,
        Counted,    ///< Their number comes first.
        UntilZeros, ///< A line of zeros comes last.
    };

    std::string_view name;
    Message title;
    Message question;
    Notation notation = Notation::Numbers;
    std::vector<Field> fields;
    std::string_view example;
    Cases cases = Cases::One;
    bool hasOneNumberALine = false;
    bool mayNameNumbers = false; ///< As in "x = 3, y = 5".

    /// Throws Error, naming the field at fault.
    Task (*read)(FieldTexts texts);
    /// The inverse of read, in canonical spelling; a key at its default is empty.
    std::vector<std::string> (*spell)(const Task& task);

    /// The first is the one that a program is checked against unless there is a sign of another.
    std::vector<Judge> judges{};
    std::vector<Lookalike> lookalikes{};
    /// Deep answers and full searches at the judges' limits. Every check runs those that its judge allows.
    std::vector<std::string_view> hardInputs{};
};

const Problem& twoJugs();
const Problem& threeJugs();
const Problem& milkPails();
const Problem& customPuzzle();

const Problem& pour1();
const Problem& poj3414();
const Problem& uva571();
const Problem& hdu1495();
const Problem& uva10603();
const Problem& cses3213();
const Problem& leetcode365();

inline std::span<const Problem* const> allProblems() {
    static const std::array problems{&twoJugs(),  &threeJugs(), &milkPails(),  &customPuzzle(),
                                     &pour1(),    &poj3414(),   &uva571(),     &hdu1495(),
                                     &uva10603(), &cses3213(),  &leetcode365()};
    return problems;
}

/// Those that have a tab, and that an input with no name may be for.
inline std::span<const Problem* const> mainProblems() {
    return allProblems().first(4);
}

/// By its own name or a judge's, in any letter case; null if there is none.
const Problem* findProblem(std::string_view name);
/// The same, but throws an Error that lists the names.
const Problem& problemNamed(std::string_view name);

/// The fields as one line of input.
std::string joinFields(const Problem& problem, const std::vector<std::string>& texts);
/// The task's input in its canonical spelling.
std::string inputOf(const Task& task);

/// Whether the task's problem has an input that gives it.
bool fitsItsProblem(const Task& task);

/// "0 0 0"
std::string terminatorOf(const Problem& problem);
/// As the judge would give these cases, which must be one unless it gives many. No line break at the end.
std::string wholeInputOf(std::span<const Task> cases);
/// How the problem's answer is printed.
const Format& formatOf(const Problem& problem);
/// Why its programs cannot be checked; empty if they can.
Message whyNoCheck(const Problem& problem);

/// The judges' titles in a row; empty if it has none.
Message sourceOf(const Problem& problem);
/// "Pots · POJ 3414"
Message fullTitleOf(const Problem& problem);
bool isMain(const Problem& problem);
/// For one of the judges of the task's problem.
bool withinLimitsOf(const Judge& judge, const Task& task);
/// Whether any judge could give it. True for a problem that has none.
bool withinJudgeLimits(const Task& task);

/// Reads one field of a problem made of numbers. Throws Error.
Amount readField(const Problem& problem, FieldTexts texts, int field);
std::vector<std::string> spellNumbers(std::initializer_list<std::int64_t> numbers);

} // namespace decant
