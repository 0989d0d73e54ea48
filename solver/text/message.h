#pragma once

#include "solver/puzzle/puzzle.h"

#include <functional>
#include <string>

namespace decant {

/// Turns an English pattern into another language's.
using Translator = std::function<std::string(const char* pattern)>;

/// Words for the user, kept as a pattern and its arguments so that the command line can say them in
/// English and the window in the user's language. Arguments are never read as patterns.
class Message {
public:
    Message() = default;

    /// A pattern with %1 to %9. Qt's lupdate finds it by this function's name.
    static Message tr(const char* pattern);
    static Message verbatim(std::string text);

    Message arg(Message argument) &&;
    Message arg(std::string_view text) &&;
    Message arg(std::int64_t number) &&;

    bool empty() const { return pattern_ == nullptr && text_.empty(); }
    std::string render(const Translator& translate = {}) const;

private:
    const char* pattern_ = nullptr;
    std::string text_;
    std::vector<Message> arguments_;
};

/// Something that the user can put right: bad input, a limit passed, a failed write.
class Error : public std::exception {
public:
    static constexpr int noField = -1;

    explicit Error(Message message, int field = noField)
        : message_(std::move(message)), english_(message_.render()), field_(field) {}

    const Message& message() const { return message_; }
    /// Which of a problem's fields is at fault.
    int field() const { return field_; }
    const char* what() const noexcept override { return english_.c_str(); }

private:
    Message message_;
    std::string english_;
    int field_;
};

/// One sentence after another; either may be empty.
Message joined(Message first, Message second);
/// "1,234,567"
std::string grouped(std::int64_t number);
/// "A"
std::string jugName(int jug);
/// "(3, 0)", or a goal's "(3, *)"
std::string stateText(const State& state, int jugCount);
/// The user's own words, cut short and without control characters.
std::string excerpt(std::string_view text);
/// "8 moves"
Message movesText(std::int64_t count);
/// "Pour A → B"; "Start" for no move.
Message moveName(std::optional<Move> move);

} // namespace decant
