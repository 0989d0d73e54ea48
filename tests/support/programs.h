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

/// Empty if the text holds the part; otherwise the whole text, in quotes.
QString textLacking(const QString& text, const QString& part);

/// Empty if the text holds each part, and none of those that begin with "!"; otherwise what is amiss.
QString whatIsAmiss(const QString& text, const QStringList& parts);

} // namespace decant::testing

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
