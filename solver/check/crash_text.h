#pragma once

#include "solver/check/languages/program.h"

namespace decant {

/// What a program wrote to standard error as it died, with the source under the user's own name.
class CrashText {
public:
    CrashText(const Program& program, const QByteArray& errors);

    const QString& whole() const { return text_; }
    /// The line that names an uncaught exception, or else the last one.
    QString reason() const;
    /// A few lines around that.
    QString excerpt() const;
    /// The innermost line of the user's source that it names.
    std::optional<int> lineNumber() const;

private:
    QString text_; ///< Without the visited states, or the frames of Java's library.
    QString ownName_;
    qsizetype reasonAt_ = 0;
};

} // namespace decant
