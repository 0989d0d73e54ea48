#include "solver/check/languages/language.h"

#include <QFileInfo>
#include <QHash>

namespace decant {

Language languageOf(const QString& fileName) {
    static const QHash<QString, Language> bySuffix{{"c", Language::C},       {"cpp", Language::Cpp},
                                                   {"cc", Language::Cpp},    {"cxx", Language::Cpp},
                                                   {"c++", Language::Cpp},   {"java", Language::Java},
                                                   {"py", Language::Python}, {"js", Language::JavaScript}};
    return bySuffix.value(QFileInfo(fileName).suffix().toLower(), Language::Other);
}

bool isSourceFile(const QString& fileName) {
    return languageOf(fileName) != Language::Other;
}

int caseCountFor(Language language) {
    if (language == Language::C || language == Language::Cpp)
        return 400;
    return language == Language::Java ? 64 : 110;
}

Limits limitsFor(const Site& site, Language language, std::optional<double> chosenSeconds) {
    Allowance allowance = language == Language::Java ? site.forJava : site.allowance;
    if (language == Language::Python || language == Language::JavaScript)
        allowance = site.forPython;
    Limits limits{
        chosenSeconds.value_or(allowance.seconds.value_or(2)), allowance.megabytes.value_or(256), {}};
    const auto marked = [&](Message figure, bool isStated) {
        const bool isJudges = isStated && language != Language::JavaScript; // which only borrows Python's
        return isJudges ? figure : Message::tr("%1 set by Decant").arg(std::move(figure));
    };
    const Message time = Message::tr("%1 s").arg(QString::number(limits.seconds).toStdString());
    limits.text =
        Message::tr("%1, %2")
            .arg(chosenSeconds ? Message::tr("%1 set by you").arg(time)
                               : marked(time, allowance.seconds.has_value()))
            .arg(marked(Message::tr("%1 MB").arg(limits.megabytes), allowance.megabytes.has_value()));
    return limits;
}

QString lineThatPrints(const QStringList& variables, Language language) {
    switch (language) {
    case Language::C:
        return R"(fprintf(stderr, ")" + QString("%d ").repeated(variables.size()).trimmed() + R"(\n", )" +
               variables.join(", ") + ");";
    case Language::Cpp: return "std::cerr << " + variables.join(" << ' ' << ") + R"( << '\n';)";
    case Language::Java: return "System.err.println(" + variables.join(R"( + " " + )") + ");";
    case Language::Python: return "import sys; print(" + variables.join(", ") + ", file=sys.stderr)";
    case Language::JavaScript: return "console.error(" + variables.join(", ") + ");";
    case Language::Other: break;
    }
    return {};
}

} // namespace decant
