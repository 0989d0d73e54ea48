#pragma once

#include "solver/check/languages/program.h"

namespace decant {

/// A folder in which one program is built, and what each language's builder needs there.
class Workshop {
public:
    Workshop(const Order& order, const ShouldStop& shouldStop);

    const Source& source() const { return order_.source; }
    const Site& site() const { return order_.site; }
    QString pathOf(const QString& name) const;
    /// All but its command, until a builder has been at it.
    Program& program() { return program_; }

    /// The first of these that is installed. Throws BuildError.
    QString findTool(const QStringList& names) const;
    /// Throws BuildError if the command fails.
    Exit compile(const QStringList& command) const;

private:
    Exit run(const QStringList& command) const;
    BuildError notInstalled(const QString& name) const;

    const Order& order_;
    const ShouldStop& shouldStop_;
    Program program_;
};

enum class Checks { None, Sanitizers };

void buildNative(Workshop& workshop, Checks checks);
void buildJava(Workshop& workshop);
void buildPython(Workshop& workshop);
void buildJavaScript(Workshop& workshop);

/// A program with no command yet.
Program programIn(Language language, const Site& site, std::optional<double> seconds);
/// What goes between java and the user's own arguments.
QStringList javaOptions(const Limits& limits, const Site& site);
/// The error for a Python source that shows signs of Python 2 in these messages, if it does.
std::optional<BuildError> asPython2(const Source& source, const QString& messages);
/// "-- python2 a.py"
Message adviceToRun(const QString& runner, const Source& source);

} // namespace decant
