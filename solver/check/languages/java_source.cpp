#include "solver/check/languages/java_source.h"

#include <QRegularExpression>

namespace decant {

JavaNames javaNamesOf(QString source) {
    constexpr auto unicode = QRegularExpression::UseUnicodePropertiesOption;
    static const QRegularExpression commentsAndLiterals(
        R"re(//[^\r\n]*|/\*[\s\S]*?\*/|"""[\s\S]*?"""|"(?:\\.|[^"\\])*+"|'(?:\\.|[^'\\])*+')re");
    static const QRegularExpression package(R"(\bpackage\s+([\w.$]+)\s*;)", unicode);
    static const QRegularExpression token(
        R"((?<public>\bpublic\s+(?:\w+\s+)*?)?\b(?:class|interface|enum|record)\s+(?<type>[\w$]+)[^{};]*\{|(?<main>\bvoid\s+main\s*\()|[{}])",
        unicode);
    source.replace(commentsAndLiterals, " ");

    JavaNames names{"Main.java", {}};
    QStringList blocks; // the name of each open type, and nothing for any other block
    for (const QRegularExpressionMatch& match : token.globalMatch(source)) {
        if (match.captured() == "}") {
            blocks = blocks.mid(0, blocks.size() - 1);
        } else if (match.capturedLength("main") == 0) {
            if (blocks.isEmpty() && match.capturedLength("public") > 0)
                names.fileName = match.captured("type") + ".java";
            blocks << match.captured("type");
        } else if (names.mainClass.isEmpty() || blocks.join(u'$') + ".java" == names.fileName) {
            names.mainClass = blocks.join(u'$');
        }
    }
    if (const QRegularExpressionMatch match = package.match(source);
        match.hasMatch() && !names.mainClass.isEmpty())
        names.mainClass.prepend(match.captured(1) + u'.');
    return names;
}

} // namespace decant
