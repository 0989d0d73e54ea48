#pragma once

#include <QProcessEnvironment>
#include <QStringList>

#include <functional>

namespace decant {

constexpr qint64 outputLimitBytes = 1 << 20;

using ShouldStop = std::function<bool()>;

/// Thrown out of a run that was asked to stop.
struct Stopped {};

struct Launch {
    QStringList command;
    QProcessEnvironment environment;
    QString folder;       ///< The working folder, which nothing else may be using.
    QString inputFile{};  ///< Standard input.
    QString outputFile{}; ///< Counts as output too, if the program makes it.
    double seconds = 0;   ///< Of processor time, so that a busy machine makes no difference.
    std::optional<int> megabytes{};
};

struct Exit {
    enum class Kind { Exited, Crashed, OutOfTime, Blocked, OutOfMemory, TooMuchOutput };

    Kind kind = Kind::Exited;
    int code = 0; ///< The exit status, or the system's number for the crash.
    QByteArray output{};
    QByteArray errors{}; ///< Not limited, but a flood loses whole lines from its middle.
    bool hasAllErrors = true;
    double seconds = 0; ///< Of processor time.

    bool isClean() const { return kind == Kind::Exited && code == 0; }
    bool isTimeOut() const { return kind == Kind::OutOfTime || kind == Kind::Blocked; }
};

/// How long a program that sleeps or waits may take by the clock.
constexpr double wallSecondsFor(double seconds) {
    return 5 * seconds + 3;
}

/// Runs a program to its end or to a limit, and leaves none of its processes behind. This guards against
/// accidents, not malice: the program has the user's own rights. Throws Stopped, or Error if it cannot start.
Exit runContained(const Launch& launch, const ShouldStop& shouldStop);

} // namespace decant
