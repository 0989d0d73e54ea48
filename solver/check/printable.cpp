#include "solver/check/printable.h"

#include <QRegularExpression>

namespace decant {

QString printable(QString text) {
    static const QRegularExpression controls(R"([^\P{Cc}\n\t]|\p{Cf})");
    return text.remove(u'\r').replace(controls, QString(QChar::ReplacementCharacter));
}

std::string oneLine(const QString& text) {
    constexpr int longest = 1000;
    const QString line = text.simplified();
    return printable(line.size() > longest ? line.left(longest) + "…" : line).toStdString();
}

} // namespace decant
