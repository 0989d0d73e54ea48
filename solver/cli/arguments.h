#pragma once

#include "solver/problems/problem.h"

#include <QCommandLineParser>

namespace decant {

enum ExitStatus { Done = 0, NoPathOrFailed = 1, Trouble = 2 };

/// The command line of either program. Anything wrong with it throws Error.
class Arguments {
public:
    /// Each option takes a value; "output" is also "o".
    Arguments(const QStringList& words, const QStringList& optionNames);

    /// Prints the usage or the version if either was asked for, and says whether it did.
    bool answerHelpOrVersion(const char* program, const char* usage) const;

    const QStringList& positional() const { return positional_; }
    /// What follows "--".
    const QStringList& rest() const { return rest_; }

    std::optional<QString> option(const QString& name) const;
    std::optional<std::int64_t> number(const QString& name, Range range) const;
    std::optional<State> state(const QString& name, const Puzzle& puzzle) const;
    std::optional<Strategy> strategy(const QString& name) const;

    /// Rejects every option that was given but is not one of these.
    void allowOnly(const QStringList& names, const QString& command) const;

private:
    QCommandLineParser parser_;
    QStringList positional_;
    QStringList rest_;
};

/// The file that the words of INPUT name, whether or not it is there. None if they are the input itself.
std::optional<QString> inputFileIn(const QStringList& words, const Problem& problem);

/// Runs a program's body, and turns an Error or a lack of memory into a message and status 2.
int runProgram(const char* program, const std::function<int()>& body);

} // namespace decant
