#include "solver/files/streams.h"

#include <csignal>
#include <unistd.h>

namespace decant {

void prepareStreams() {
    std::signal(SIGPIPE, SIG_IGN);
    std::signal(SIGXFSZ, SIG_IGN);
}

bool isTerminal(std::FILE* stream) {
    return isatty(fileno(stream)) != 0;
}

QString fileBehind(std::FILE* stream) {
    return stream == stdin ? "/dev/stdin" : "/dev/stdout";
}

void reportTrouble(const std::string& text) {
    std::fprintf(stderr, "%s\n", text.c_str());
}

} // namespace decant
