#include "solver/files/streams.h"

#include <qt_windows.h>

#include <array>
#include <fcntl.h>
#include <io.h>

namespace decant {
namespace {

HANDLE handleOf(std::FILE* stream) {
    const int descriptor = _fileno(stream);
    return descriptor < 0 ? INVALID_HANDLE_VALUE : reinterpret_cast<HANDLE>(_get_osfhandle(descriptor));
}

bool leadsSomewhere(std::FILE* stream) {
    return GetFileType(handleOf(stream)) != FILE_TYPE_UNKNOWN;
}

/// A program with a window is given no console, not even the one that started it.
void joinParentsConsole() {
    const bool hasOutput = leadsSomewhere(stdout);
    const bool hasErrors = leadsSomewhere(stderr);
    if ((hasOutput && hasErrors) || AttachConsole(ATTACH_PARENT_PROCESS) == 0)
        return;
    if (!hasOutput)
        std::freopen("CONOUT$", "w+", stdout);
    if (!hasErrors)
        std::freopen("CONOUT$", "w+", stderr);
}

} // namespace

void prepareStreams() {
    joinParentsConsole();
    for (std::FILE* stream : {stdin, stdout, stderr}) {
        if (leadsSomewhere(stream))
            _setmode(_fileno(stream), _O_BINARY);
    }
    std::setvbuf(stderr, nullptr, _IONBF, 0);
    static const UINT earlierCodePage = GetConsoleOutputCP();
    SetConsoleOutputCP(CP_UTF8);
    std::atexit([] { SetConsoleOutputCP(earlierCodePage); });
}

bool isTerminal(std::FILE* stream) {
    DWORD mode = 0;
    return GetConsoleMode(handleOf(stream), &mode) != 0; // isatty takes NUL for one too
}

QString fileBehind(std::FILE* stream) {
    if (GetFileType(handleOf(stream)) != FILE_TYPE_DISK)
        return {};
    std::array<wchar_t, 4096> name{};
    GetFinalPathNameByHandleW(handleOf(stream), name.data(), name.size(), 0);
    return QString::fromWCharArray(name.data());
}

void reportTrouble(const std::string& text) {
    if (leadsSomewhere(stderr))
        std::fputs((text + "\n").c_str(), stderr);
    else // a file was dropped on the program's icon
        MessageBoxW(nullptr, QString::fromStdString(text).toStdWString().c_str(), L"Decant", MB_ICONERROR);
}

} // namespace decant
