#include "solver/check/judge_choice.h"

#include <QRegularExpression>

namespace decant {
namespace {

bool showsName(const QString& fileName, std::string_view judgeName) {
    constexpr qint64 mostRead = 8'000'000;
    QFile file(fileName);
    if (!QFileInfo(file).isFile() || !file.open(QIODevice::ReadOnly))
        return false;
    const Source source{QFileInfo(file), file.read(mostRead)};
    const QByteArray name(judgeName.data(), std::ssize(judgeName));
    if (source.bytes.contains('\0') && !isSourceFile(fileName)) // a built program has lost its quotes
        return source.bytes.contains(name + ".in") || source.bytes.contains('\0' + name + '\0');
    const QRegularExpression header(R"(\b(TASK|PROG|PROB)\s*:\s*)" + name + R"(\b)");
    const QRegularExpression word(R"(\b)" + name + R"(\b)");
    return source.text().contains(header) ||
           std::ranges::any_of(source.literals(),
                               [&](const QByteArray& literal) { return QString(literal).contains(word); });
}

} // namespace

const Judge& judgeFor(const Problem& problem, std::string_view namedAs, const QStringList& fileNames) {
    if (const auto named = std::ranges::find(problem.judges, lowerCase(namedAs), &Judge::name);
        named != problem.judges.end())
        return *named;
    for (const Judge& judge : problem.judges) {
        if (judge.site.namesFiles &&
            std::ranges::any_of(fileNames, [&](const QString& name) { return showsName(name, judge.name); }))
            return judge;
    }
    return problem.judges.front();
}

} // namespace decant
