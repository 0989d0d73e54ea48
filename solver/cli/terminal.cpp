#include "solver/cli/terminal.h"

#include "solver/files/file_identity.h"
#include "solver/questions/explanation.h"

#ifdef Q_OS_WIN
#include <io.h>
#else
#include <unistd.h>
#endif

namespace decant {

bool isTerminal(std::FILE* stream) {
    return isatty(fileno(stream)) != 0;
}

bool ProgressLine::isDue() const {
    static const bool watched = isTerminal(stderr);
    return watched && sinceShown_.hasExpired(shown_ ? 100 : 300);
}

void ProgressLine::show(const std::string& text) {
    std::fprintf(stderr, "\r%s\033[K", text.c_str());
    shown_ = true;
    sinceShown_.restart();
}

void ProgressLine::clear() {
    if (shown_)
        std::fputs("\r\033[K", stderr);
    shown_ = false;
}

Solution solveOrThrow(const Task& task, Need need) {
    ProgressLine line;
    Solution solution = solve(task, need, {}, [&](const Trace& soFar) {
        if (line.isDue())
            line.show(grouped(soFar.size()) + " states, " + grouped(soFar.layerCount()) + " layers");
    });
    if (!solution.trace && solution.outcome != Outcome::NotSearched)
        throw Error(whyNotSearched(solution));
    return solution;
}

void writeWithProgress(const QString& fileName, const std::function<void(const Sink&)>& write) {
    Output output(fileName);
    const bool isStream = destinationOf(fileName).descriptor.has_value(); // progress would mix with it
    ProgressLine line;
    write([&](std::string_view bytes, double done) {
        output.write(bytes);
        if (!isStream && line.isDue())
            line.show("Writing: " + std::to_string(static_cast<int>(100 * done)) + "%");
    });
    output.commit();
}

} // namespace decant
