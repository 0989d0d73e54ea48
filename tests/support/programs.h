#pragma once

#include <QProcessEnvironment>
#include <QStringList>

namespace decant::testing {

struct Finished {
    int status = -1;
    QString out;
    QString err;
};

/// Runs a POSIX shell command in a folder, with decant and decant-cli on the path.
Finished shell(const QString& command, const QString& folder = {}, const QByteArray& input = {});

QByteArray contentsOf(const QString& fileName);
void writeFile(const QString& fileName, const QByteArray& contents);

} // namespace decant::testing

/// Shows the whole text when a part is missing from it.
#define VERIFY_CONTAINS(text, part)                                                                          \
    do {                                                                                                     \
        const QString& whole = (text);                                                                       \
        QVERIFY2(whole.contains(part), qPrintable(whole));                                                   \
    } while (false)
