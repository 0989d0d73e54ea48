#pragma once

#include <QString>

#include <optional>

namespace decant {

/// What writing to a name would really write to.
struct Destination {
    std::optional<int> descriptor{}; ///< For a stream that is already open, such as /dev/stderr.
    QString fileName{};              ///< Otherwise, with its symbolic links followed.
};

/// An empty name and "-" mean standard output.
Destination destinationOf(const QString& name);

/// Throws Error if the output is the file that was read, under whatever name. An empty input name means
/// standard input.
void requireSeparateFiles(const QString& inputName, const QString& outputName);

} // namespace decant
