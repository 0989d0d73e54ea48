#pragma once

#include <QProcessEnvironment>
#include <QStringList>

#include <functional>

namespace decant {

constexpr qint64 memoryLimitMegabytes = 512;
constexpr qint64 stackMegabytes = 256;
constexpr qint64 outputLimitBytes = 1 << 20;

struct Launch {
    QStringList command;
    QProcessEnvironment environment;
    QString folder;       ///< The working folder, which nothing else may be using.
    QString inputFile{};  ///< Standard input.
    QString outputFile{}; ///< Counts as output too, if the program makes it.
    double seconds = 0;
    bool limitsMemory = false;
};

struct Exit {
    enum class Kind { Exited, Signalled, NotStarted, OutOfTime, OutOfMemory, TooMuchOutput, Stopped };

    Kind kind = Kind::Exited;
    int code = 0; ///< The exit status, or the signal.
    QByteArray output{};
    QByteArray errorTail{};
    double seconds = 0;
};

/// Runs a program to its end or to a limit, and leaves none of its processes behind. This guards against
/// accidents, not malice: the program has the user's own rights.
Exit runContained(const Launch& launch, const std::function<bool()>& shouldStop);

/// "SIGSEGV"
std::string signalName(int signal);

} // namespace decant
