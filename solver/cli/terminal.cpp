#include "solver/cli/terminal.h"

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

} // namespace decant
