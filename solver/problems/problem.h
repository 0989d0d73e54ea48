#pragma once

#include "solver/questions/task.h"
#include "solver/text/numbers.h"

#include <span>

namespace decant {

/// One part of a problem's input.
struct Field {
    std::string_view key; ///< The judge's letter for it, or its key in key=value notation.
    Message label;
    Range range{};      ///< What Decant accepts.
    Range judgeRange{}; ///< What the judge promises.
};

/// What was typed for each field, in the fields' order.
using FieldTexts = std::span<const std::string_view>;

/// What checking a program needs to know of a problem's judge.
struct Judge {
    std::string_view sample{};
    /// Deep answers and full searches that the corners of the limits would miss.
    std::vector<std::string_view> hardInputs{};
    /// A promise that goes beyond each field's range.
    bool (*rule)(const Task& task) = nullptr;
    /// USACO's name for the problem, and for its .in and .out files.
    std::string_view usacoName{};
    /// The largest number there, if USACO's limits are the tighter ones.
    std::int64_t usacoLimit = INT64_MAX;
};

/// A family of puzzles with a question. To add one, define it in a file and list it in problem.cpp.
struct Problem {
    /// Whether the input is a row of numbers, as a judge gives it, or key=value words.
    enum class Notation { Numbers, Keys };

    std::string_view name;
    std::vector<std::string_view> aliases{};
    Notation notation = Notation::Numbers;
    std::vector<Field> fields;
    std::string_view example;

    /// Throws Error, naming the field at fault.
    Task (*read)(FieldTexts texts);
    /// The inverse of read, in canonical spelling; a key at its default is empty.
    std::vector<std::string> (*spell)(const Task& task);
    std::optional<Judge> judge{};
};

const Problem& twoJugs();
const Problem& threeJugs();
const Problem& milkPails();
const Problem& customPuzzle();

std::span<const Problem* const> allProblems();

/// By name or alias, in any letter case; null if there is none.
const Problem* findProblem(std::string_view name);
/// The same, but throws an Error that lists the names.
const Problem& problemNamed(std::string_view name);

/// What one line gives for each of the problem's fields; empty for a key left out. Throws Error.
std::vector<std::string_view> splitFields(const Problem& problem, std::string_view line);
/// The fields as one line of input.
std::string joinFields(const Problem& problem, const std::vector<std::string>& texts);
/// The task's input in its canonical spelling.
std::string inputOf(const Task& task);

bool withinJudgeLimits(const Task& task);

/// Reads one field of a problem made of numbers. Throws Error.
Amount readField(const Problem& problem, FieldTexts texts, int field);
std::vector<std::string> spellNumbers(std::initializer_list<std::int64_t> numbers);

} // namespace decant
