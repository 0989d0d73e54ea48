#include "solver/check/crash_text.h"

#include "solver/check/printable.h"
#include "solver/check/visited/listing.h"

#include <QRegularExpression>

namespace decant {

CrashText::CrashText(const Program& program, const QByteArray& errors) : ownName_(program.ownName) {
    constexpr qsizetype lastBytes = 1 << 17;
    for (const QByteArray& line : errors.right(lastBytes).split('\n')) {
        if (!line.startsWith("\tat java.") && numbersAlone(line.toStdString()).empty())
            text_ += QString::fromUtf8(line) + u'\n';
    }
    text_ = printable(program.withOwnName(text_)).trimmed();
    static const QRegularExpression exception(
        R"(^(?!\s|Traceback|During)[^\n]*?(?:Error|Exception|terminate called|Assertion))",
        QRegularExpression::MultilineOption);
    reasonAt_ = text_.lastIndexOf(u'\n') + 1;
    for (const QRegularExpressionMatch& match : exception.globalMatch(text_))
        reasonAt_ = match.capturedStart();
}

QString CrashText::reason() const {
    const QStringList lines = text_.mid(reasonAt_).split(u'\n');
    return lines.value(1).contains("what():") ? lines[0] + lines[1] : lines[0];
}

QString CrashText::excerpt() const {
    // Python says where and then why; Java and Node say why first.
    constexpr int linesAround = 5;
    const QStringList before = text_.left(reasonAt_).split(u'\n', Qt::SkipEmptyParts);
    QStringList lines = before.mid(std::max<qsizetype>(0, before.size() - linesAround)) +
                        text_.mid(reasonAt_).split(u'\n').mid(0, linesAround);
    for (QString& line : lines)
        line.truncate(300);
    return lines.join(u'\n');
}

std::optional<int> CrashText::lineNumber() const {
    if (ownName_.isEmpty())
        return std::nullopt;
    const QRegularExpression place(QRegularExpression::escape(ownName_) + R"((?::|", line )(\d+))");
    QRegularExpressionMatch match = place.match(text_, reasonAt_);
    if (!match.hasMatch() && text_.lastIndexOf(place, reasonAt_, &match) < 0)
        return std::nullopt;
    return match.captured(1).toInt();
}

} // namespace decant
