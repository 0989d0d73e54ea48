#pragma once

#include "solver/check/containment.h"
#include "solver/text/message.h"

namespace decant {

/// A user's program, ready to run in any folder.
struct Program {
    QStringList command;
    QProcessEnvironment environment;
    int caseCount;     ///< Fewer for a language that is slow to start.
    double seconds;    ///< The default time limit.
    bool limitsMemory; ///< Java limits its own.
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

/// Whether the suffix is that of C, C++, Java or Python.
bool isSourceFile(const QString& fileName);

/// Compiles a copy of the source in an empty folder. Throws BuildError, or Error if it cannot be read.
Program buildProgram(const QString& sourceFile, const QString& folder,
                     const std::function<bool()>& shouldStop);

/// Takes a command as typed in the current folder. Throws Error.
Program programFromCommand(QStringList command);

/// Throws Error.
void writeScratchFile(const QString& fileName, const QByteArray& contents);

} // namespace decant
