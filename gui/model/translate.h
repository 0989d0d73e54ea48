#pragma once

#include "solver/text/message.h"

#include <QCoreApplication>

namespace decant {

/// One translation context for the whole window, free functions included.
struct Tr {
    Q_DECLARE_TR_FUNCTIONS(Tr)
};

std::string translatePattern(const char* pattern);

/// A message of the solver's in the user's language.
QString say(const Message& message);

QString numberText(std::int64_t number);
QString stateName(const State& state, const Puzzle& puzzle);
QString jugLetter(int jug);

} // namespace decant
