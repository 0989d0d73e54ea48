#include "solver/check/languages/host.h"
#include "solver/check/run/family.h"

namespace decant {
namespace {

const char* packageOf(Language language) {
    switch (language) {
    case Language::Java: return "EclipseAdoptium.Temurin.21.JDK";
    case Language::Python: return "Python.Python.3.13";
    case Language::JavaScript: return "OpenJS.NodeJS.LTS";
    default: return "BrechtSanders.WinLibs.POSIX.UCRT";
    }
}

Message adviceToInstall(Language language) {
    return Message::tr("Type this in a terminal, then start Decant anew: winget install %1")
        .arg(packageOf(language));
}

} // namespace

const Host& host() {
    static const Host windows{
        .pythons = {"py", "python"}, // python3 is mostly a stub that opens the Store
        .python2 = "py -2",
        // The stack's size is set in the file, and the compiler's DLLs may not be on the path.
        .linkOptions = {"-static", QString("-Wl,--stack,%1").arg(stackMegabytes << 20)},
        .hasSanitizerLibraries = false,
        .programInFolder = R"(.\a.exe)",
        .adviceToInstall = adviceToInstall,
        .quoted = [](QString word) { return word.prepend(u'"').append(u'"'); }}; // no name holds one
    return windows;
}

} // namespace decant
