#include "solver/check/printable.h"

#include <QRegularExpression>

namespace decant {

QString printable(QString text) {
    static const QRegularExpression controls(R"([^\P{Cc}\n\t]|\p{Cf})");
    return text.remove(u'\r').replace(controls, QString(QChar::ReplacementCharacter));
}

std::string shortened(const QString& text) {
    constexpr int longest = 1000;
    const QString whole = text.trimmed();
    return printable(whole.size() > longest ? whole.left(longest) + "…" : whole).toStdString();
}

std::string oneLine(const QString& text) {
    return shortened(text.simplified());
}

} // namespace decant
