#pragma once

#include "solver/problems/judge.h"

#include <QString>

namespace decant {

enum class Language { C, Cpp, Java, Python, JavaScript, Other };

/// By the suffix.
Language languageOf(const QString& fileName);
/// Whether Decant can build it.
bool isSourceFile(const QString& fileName);

/// Fewer for a language that is slow to start.
int caseCountFor(Language language);

/// What a program gets for one input.
struct Limits {
    double seconds;
    int megabytes;
    Message text; ///< "2 s, 128 MB", which says so where a figure is not the judge's.
};

Limits limitsFor(const Site& site, Language language, std::optional<double> chosenSeconds = {});

/// The line of code that prints these variables to standard error; empty for another language.
QString lineThatPrints(const QStringList& variables, Language language);

} // namespace decant
