#include "gui/model/translate.h"

namespace decant {

std::string translatePattern(const char* pattern) {
    return QCoreApplication::translate("Message", pattern).toStdString();
}

QString say(const Message& message) {
    return QString::fromStdString(message.render(translatePattern));
}

QString numberText(std::int64_t number) {
    return QString::fromStdString(grouped(number));
}

QString stateName(const State& state, const Puzzle& puzzle) {
    return QString::fromStdString(stateText(state, puzzle.jugCount));
}

QString jugLetter(int jug) {
    return QString::fromStdString(jugName(jug));
}

} // namespace decant
