#include "solver/cli/cause_lines.h"

namespace decant {

std::string causeLines(const Cause& cause, int jugCount) {
    constexpr std::size_t moveWidth = 12;
    std::string lines = "cause: " + cause.sentence.render() + " [" + std::string(nameOf(cause.tag)) + "]\n";
    if (!cause.detail.empty())
        lines += "  " + cause.detail.render() + "\n";
    if (!cause.way.empty() && cause.way.front().number > 0)
        lines += "  …\n";
    for (const Step& step : cause.way) {
        std::string number = std::to_string(step.number);
        number.insert(0, std::to_string(cause.way.back().number).size() - number.size(), ' ');
        std::string move = moveName(step.move).render();
        const auto letters =
            std::ranges::count_if(move, [](unsigned char byte) { return (byte & 0xC0) != 0x80; });
        move.append(moveWidth - letters, ' ');
        lines.append("  ")
            .append(number)
            .append("  ")
            .append(move)
            .append(stateText(step.state, jugCount))
            .append("\n");
    }
    return lines;
}

std::string noteLine(const Message& note) {
    return note.empty() ? "" : "note: " + note.render() + "\n";
}

} // namespace decant
