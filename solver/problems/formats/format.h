#pragma once

#include "solver/questions/solver.h"
#include "solver/text/words.h"

namespace decant {

/// A program's output, split at white space.
using Words = std::span<const std::string_view>;

/// What a judge makes of one case's output.
struct Ruling {
    bool isAccepted = false;
    std::optional<Cause> cause{}; ///< If the output is well-formed enough to show one.
    Message note{};
};

/// How a judge prints the answer to one case, and which other answers it takes.
class Format {
public:
    virtual ~Format() = default;

    /// What printing needs of the solution. Ruling needs the path.
    virtual Need need() const { return Need::Answer; }
    /// The answer in a few words, which agree with what is printed.
    virtual Message headline(const Solution& solution) const;
    /// How many lines of moves it would print.
    virtual std::int64_t movesListed(const Solution& /*solution*/) const { return 0; }
    /// Adds whole lines. Throws Error if a list is too long.
    virtual void print(std::string& text, const Solution& solution) const = 0;
    /// How many of the words are this case's, when other cases follow. May be more than there are.
    virtual std::size_t lengthOfCase(const Solution& solution, Words words) const;
    /// By default only the printed words are accepted.
    virtual Ruling rule(const Solution& solution, Words words) const;

    std::string textOf(const Solution& solution) const;
};

/// The answer's numbers on one line, and a word in place of -1.
std::shared_ptr<const Format> inNumbers(std::string_view noWay = "-1");
/// "true" if there is a way, and "false" if not.
std::shared_ptr<const Format> trueOrFalse();

} // namespace decant
