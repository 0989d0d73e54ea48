#pragma once

#include "solver/check/languages/source.h"
#include "solver/check/run/containment.h"

#include <QTemporaryDir>

namespace decant {

/// A user's program, ready to run in any folder.
struct Program {
    QStringList command;
    QProcessEnvironment environment;
    Language language;
    Limits limits;
    std::shared_ptr<const QTemporaryDir> folder{}; ///< Of what was built.
    /// What the copy of the source is called in the program's messages, and what the user calls it.
    QString copyName{};
    QString ownName{};
    std::vector<Message> notes{}; ///< What building it has shown.

    QString withOwnName(QString messages) const {
        return copyName.isEmpty() ? messages : messages.replace(copyName, ownName);
    }
};

/// A source that does not compile, or whose compiler is not installed.
class BuildError : public Error {
public:
    explicit BuildError(Message message, QString compilerOutput = {})
        : Error(std::move(message)), compilerOutput_(std::move(compilerOutput)) {}

    const QString& compilerOutput() const { return compilerOutput_; }

private:
    QString compilerOutput_;
};

/// What to build, and for whom.
struct Order {
    Source source;
    Site site;
    std::optional<double> seconds{}; ///< In place of the site's limit.
};

/// Builds a copy of the source as the site would. Throws BuildError, Error or Stopped.
Program buildProgram(const Order& order, const ShouldStop& shouldStop);
/// With the sanitizers; none unless it is C or C++, and the compiler has them.
std::optional<Program> buildSanitized(const Order& order, const ShouldStop& shouldStop);

/// Takes a command as typed in the current folder. Throws Error.
Program programFromCommand(QStringList command, const Site& site, std::optional<double> seconds = {});

/// Throws BuildError if a crash shows that it is this machine that cannot run the source, not its fault.
void requireRunnable(const Source& source, const QString& errors);

} // namespace decant
