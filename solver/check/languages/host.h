#pragma once

#include "solver/check/languages/language.h"

#include <QStringList>

namespace decant {

/// How programs are built and named on the system that Decant runs on.
struct Host {
    QStringList pythons;     ///< Python 3's names, the surest first.
    QString python2;         ///< The command for it.
    QStringList linkOptions; ///< For C and C++.
    bool hasSanitizerLibraries;
    QString programInFolder; ///< How the user would type a program that is in the current folder.
    /// How to get the compiler or interpreter.
    Message (*adviceToInstall)(Language language);
    /// So that the system's shell takes it as one word, whatever it holds.
    QString (*quoted)(QString word);
};

const Host& host();

} // namespace decant
