#pragma once

#include <QHash>
#include <QStringList>

namespace decant::testing {

struct Finished {
    int status = -1;
    QString out;
    QString err;
};

/// Of the environment. An empty value removes one.
using Variables = QHash<QString, QString>;

/// Runs a POSIX shell command in a folder, with decant and decant-cli on the path. Plain words, and several
/// such commands joined by &&, need no shell and so run on any system.
Finished shell(const QString& command, const QString& folder = {}, const QByteArray& input = {},
               const Variables& variables = {});
/// The same with no display to open a window on.
Finished withNoDisplay(const QString& command, const QString& folder);

bool isLinux();
bool isWindows();
/// On Linux everything must run. Elsewhere a command must be plain, and its programs installed.
bool canRun(const QString& command);
/// Python 3's command.
QString python();

QByteArray contentsOf(const QString& fileName);
void writeFile(const QString& fileName, const QByteArray& contents);

/// Empty if the text holds the part; otherwise the whole text, in quotes.
QString textLacking(const QString& text, const QString& part);

/// Empty if the text holds each part, and none of those that begin with "!"; otherwise what is amiss.
QString whatIsAmiss(const QString& text, const QStringList& parts);

} // namespace decant::testing

#define SKIP_UNLESS_LINUX(what)                                                                              \
    do {                                                                                                     \
        if (!decant::testing::isLinux())                                                                     \
            QSKIP("Needs Linux, for " what ".");                                                             \
    } while (false)

#define SKIP_UNLESS_RUNS(command)                                                                            \
    do {                                                                                                     \
        if (!decant::testing::canRun(command))                                                               \
            QSKIP("Needs a Linux shell, or a program that is not installed.");                               \
    } while (false)

/// Shows the whole text when a part is missing from it.
#define VERIFY_CONTAINS(text, part)                                                                          \
    do {                                                                                                     \
        const QString lacking = decant::testing::textLacking(text, part);                                    \
        QVERIFY2(lacking.isEmpty(), qPrintable(lacking));                                                    \
    } while (false)

#define VERIFY_SAYS(text, parts)                                                                             \
    do {                                                                                                     \
        const QString amiss = decant::testing::whatIsAmiss(text, parts);                                     \
        QVERIFY2(amiss.isEmpty(), qPrintable(amiss));                                                        \
    } while (false)
