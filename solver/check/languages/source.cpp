#include "solver/check/languages/source.h"

#include "solver/text/words.h"

#include <QRegularExpression>
#include <QTextStream>

namespace decant {

Source Source::read(const QString& fileName) {
    constexpr qint64 largest = 4'000'000;
    QFile file(fileName);
    if (!file.open(QIODevice::ReadOnly))
        throw Error(Message::tr("Cannot read %1: %2.")
                        .arg(fileName.toStdString())
                        .arg(asClause(file.errorString().toStdString())));
    Source source{QFileInfo(fileName), file.read(largest + 1)};
    if (source.bytes.size() > largest)
        throw Error(Message::tr("A source file may be at most %1 bytes long.").arg(largest));
    return source;
}

QString Source::text() const {
    return QTextStream(bytes).readAll();
}

QString Source::line(int number) const {
    return text().section(u'\n', number - 1, number - 1).trimmed();
}

QByteArrayList Source::literals() const {
    const QString comment =
        language() == Language::Python ? R"(#[^\n]*)" : R"(//[^\n]*|/\*[\s\S]*?\*/|#\s*include[^\n]*)";
    const QRegularExpression token(comment + R"re(|(["'`])((?:\\.|(?!\1)[^\\\n])*+)\1)re");
    QByteArrayList found;
    for (const QRegularExpressionMatch& match : token.globalMatch(text())) {
        if (match.capturedLength(2) > 0)
            found << match.captured(2).toUtf8();
    }
    return found;
}

} // namespace decant
