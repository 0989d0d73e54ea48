#include "solver/check/languages/host.h"
#include "solver/check/run/family.h"

#include <QSysInfo>

namespace decant {
namespace {

struct Package {
    const char* debian;
    const char* macos;
};

Package packageOf(Language language) {
    switch (language) {
    case Language::C: return {"gcc", "xcode-select --install"};
    case Language::Java: return {"default-jdk-headless", "brew install --cask temurin"};
    case Language::Python: return {"python3", "xcode-select --install"};
    case Language::JavaScript: return {"nodejs", "brew install node"};
    default: return {"g++", "xcode-select --install"};
    }
}

bool isMac() {
    return QSysInfo::kernelType() == "darwin";
}

Message adviceToInstall(Language language) {
    if (isMac())
        return Message::tr("To install it, type: %1").arg(packageOf(language).macos);
    return Message::tr("On Debian or Ubuntu: sudo apt install %1").arg(packageOf(language).debian);
}

QStringList linkOptions() {
    QStringList options{"-lm", "-pthread"};
    if (isMac()) // which lets no process raise its stack that far
        options << "-Wl,-stack_size,0x" + QString::number(stackMegabytes << 20, 16);
    return options;
}

} // namespace

const Host& host() {
    static const Host posix{
        .pythons = {"python3"},
        .python2 = "python2",
        .linkOptions = linkOptions(),
        .hasSanitizerLibraries = true,
        .programInFolder = "./program",
        .adviceToInstall = adviceToInstall,
        .quoted = [](QString word) { return u'\'' + word.replace("'", R"('\'')") + u'\''; }};
    return posix;
}

} // namespace decant
