#include "solver/text/message.h"

#include "solver/puzzle/goal.h"

namespace decant {

Message Message::tr(const char* pattern) {
    Message message;
    message.pattern_ = pattern;
    return message;
}

Message Message::verbatim(std::string text) {
    Message message;
    message.text_ = std::move(text);
    return message;
}

Message Message::arg(Message argument) && {
    arguments_.push_back(std::move(argument));
    return std::move(*this);
}

Message Message::arg(std::string_view text) && {
    return std::move(*this).arg(verbatim(std::string(text)));
}

Message Message::arg(std::int64_t number) && {
    return std::move(*this).arg(verbatim(grouped(number)));
}

std::string Message::render(const Translator& translate) const {
    if (pattern_ == nullptr)
        return text_;
    const std::string pattern = translate ? translate(pattern_) : pattern_;
    std::string result;
    for (std::size_t at = 0; at < pattern.size(); ++at) {
        const auto argument = static_cast<std::size_t>(pattern[at + 1] - '1');
        if (pattern[at] == '%' && argument < arguments_.size()) {
            result += arguments_[argument].render(translate);
            ++at;
        } else {
            result += pattern[at];
        }
    }
    return result;
}

Message joined(Message first, Message second) {
    if (first.empty() || second.empty())
        return first.empty() ? second : first;
    return Message::tr("%1 %2").arg(std::move(first)).arg(std::move(second));
}

std::string grouped(std::int64_t number) {
    std::string text = std::to_string(number);
    const std::size_t sign = number < 0 ? 1 : 0;
    for (std::size_t at = text.size(); at > sign + 3; at -= 3)
        text.insert(at - 3, ",");
    return text;
}

std::string jugName(int jug) {
    return {static_cast<char>('A' + jug)};
}

std::string stateText(const State& state, int jugCount) {
    std::string text = "(";
    for (int jug = 0; jug < jugCount; ++jug)
        text.append(state[jug] == Goal::anyAmount ? "*" : std::to_string(state[jug]))
            .append(jug + 1 < jugCount ? ", " : ")");
    return text;
}

std::string excerpt(std::string_view text) {
    constexpr std::size_t longest = 24;
    std::string shown;
    for (const unsigned char byte : text) {
        const bool startsCharacter = (byte & 0xC0) != 0x80;
        if (shown.size() >= longest && startsCharacter)
            return shown + "…";
        shown += byte < ' ' || byte == 0x7F ? '?' : static_cast<char>(byte);
    }
    return shown;
}

Message movesText(std::int64_t count) {
    return count == 1 ? Message::tr("1 move") : Message::tr("%1 moves").arg(count);
}

Message moveName(std::optional<Move> move) {
    if (!move)
        return Message::tr("Start");
    if (move->isFill())
        return Message::tr("Fill %1").arg(jugName(move->to));
    if (move->isEmpty())
        return Message::tr("Empty %1").arg(jugName(move->from));
    return Message::tr("Pour %1 → %2").arg(jugName(move->from)).arg(jugName(move->to));
}

} // namespace decant
