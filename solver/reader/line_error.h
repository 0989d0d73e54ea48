#pragma once

#include "solver/text/message.h"

namespace decant {

/// An Error that names its line. It carries the bare cause too, for input that has just one.
class LineError : public Error {
public:
    LineError(std::int64_t line, const Error& cause)
        : Error(Message::tr("Line %1: %2").arg(std::to_string(line)).arg(cause.message()), cause.field()),
          cause_(cause.message()) {}

    Error withoutLine() const { return Error(cause_, field()); }

private:
    Message cause_;
};

template <class Read>
auto onLine(std::int64_t line, Read read) {
    try {
        return read();
    } catch (const Error& error) {
        throw LineError(line, error);
    }
}

} // namespace decant
