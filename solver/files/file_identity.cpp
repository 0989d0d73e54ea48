#include "solver/files/file_identity.h"

#include "solver/files/streams.h"
#include "solver/text/message.h"

#include <QFile>

#include <cstdio>
#include <filesystem>

namespace decant {
namespace {

namespace fs = std::filesystem;

fs::path pathOf(const QString& name) {
    return QFile(name).filesystemFileName();
}

QString nameOf(const fs::path& path) {
    return QFile(path).fileName();
}

bool isStandardOutput(const QString& name) {
    return name.isEmpty() || name == "-";
}

} // namespace

Destination destinationOf(const QString& name) {
    if (isStandardOutput(name))
        return {.descriptor = fileno(stdout)};
    // One link at a time: /dev/stderr leads through /dev/fd, and on to the log that it is redirected to.
    constexpr int mostLinks = 40;
    fs::path path = pathOf(name);
    for (int links = 0; links < mostLinks; ++links) {
        std::error_code failure;
        bool isNumber = false;
        const int number = nameOf(path.filename()).toInt(&isNumber);
        if (isNumber && fs::equivalent(path.parent_path(), "/dev/fd", failure))
            return {.descriptor = number};
        const fs::path target = fs::read_symlink(path, failure);
        if (failure)
            break;
        path = path.parent_path() / target;
    }
    return {.fileName = nameOf(path)};
}

void requireSeparateFiles(const QString& inputName, const QString& outputName) {
    const fs::path input = pathOf(inputName.isEmpty() ? fileBehind(stdin) : inputName);
    const fs::path output = pathOf(isStandardOutput(outputName) ? fileBehind(stdout) : outputName);
    std::error_code failure; // a file that cannot be looked at fails later, with its own reason
    if (!fs::is_regular_file(input, failure) || !fs::equivalent(input, output, failure))
        return;
    const std::string shown = isStandardOutput(outputName) ? "Standard output" : outputName.toStdString();
    throw Error(Message::verbatim(shown + " is the file that the input comes from. Write to another file."));
}

} // namespace decant
