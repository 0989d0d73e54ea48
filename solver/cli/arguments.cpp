#include "solver/cli/arguments.h"

#include "solver/files/output.h"
#include "solver/files/streams.h"
#include "solver/questions/strategies.h"
#include "solver/reader/case_reader.h"
#include "solver/text/numbers.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace decant {
namespace {

/// Put before a word to keep the parser from taking it for an option. No real argument can hold it.
constexpr QChar notAnOption = QChar::Null;

Message optionLabel(const QString& name) {
    return Message::verbatim((name.size() == 1 ? "-" : "--") + name.toStdString());
}

bool isOneCase(const Problem& problem, const QString& text) {
    try {
        readOneCase(problem, text.toStdString());
        return true;
    } catch (const Error&) {
        return false;
    }
}

} // namespace

Arguments::Arguments(const QStringList& words, const QStringList& optionNames) {
    parser_.addOption(QCommandLineOption(QStringList{"h", "help"}));
    parser_.addOption(QCommandLineOption("version"));
    for (const QString& name : optionNames)
        parser_.addOption({name == "output" ? QStringList{"o", name} : QStringList{name}, {}, "value"});

    const qsizetype dashes = words.indexOf("--");
    QStringList own = words.mid(0, dashes);
    rest_ = dashes < 0 ? QStringList() : words.mid(dashes + 1);
    // The parser would take -5 for an option, and the input reader has the better message for it.
    for (QString& word : own) {
        if (word.size() > 1 && word[0] == u'-' && word[1].isDigit())
            word.prepend(notAnOption);
    }
    if (!parser_.parse(own))
        throw Error(Message::verbatim(parser_.errorText().toStdString() + " Try --help."));
    positional_ = parser_.positionalArguments();
    for (QString& word : positional_)
        word.remove(notAnOption);
}

bool Arguments::answerHelpOrVersion(const char* program, const char* usage) const {
    if (!parser_.isSet("help") && !parser_.isSet("version"))
        return false;
    Output output;
    output.write(parser_.isSet("help") ? usage : std::string(program) + " " DECANT_VERSION "\n");
    output.commit();
    return true;
}

std::optional<QString> Arguments::option(const QString& name) const {
    if (!parser_.isSet(name))
        return std::nullopt;
    if (parser_.value(name).isEmpty())
        throw Error(Message::verbatim(optionLabel(name).render() + " needs a value."));
    return parser_.value(name).remove(notAnOption);
}

std::optional<std::int64_t> Arguments::number(const QString& name, Range range) const {
    const std::optional<QString> text = option(name);
    return text ? std::optional(readNumber(text->toStdString(), range, optionLabel(name))) : std::nullopt;
}

std::optional<State> Arguments::state(const QString& name, const Puzzle& puzzle) const {
    const std::optional<QString> text = option(name);
    return text ? std::optional(readAmounts(text->toStdString(), puzzle, optionLabel(name))) : std::nullopt;
}

std::optional<Strategy> Arguments::strategy(const QString& name) const {
    const std::optional<QString> text = option(name);
    return text ? std::optional(strategyNamed(text->toStdString())) : std::nullopt;
}

void Arguments::allowOnly(const QStringList& names, const QString& command) const {
    for (const QString& given : parser_.optionNames()) {
        if (!names.contains(given == "o" ? "output" : given))
            throw Error(Message::verbatim(command.toStdString() + " has no option " +
                                          optionLabel(given).render() + "."));
    }
}

std::optional<QString> inputFileIn(const QStringList& words, const Problem& problem) {
    // A script may well name each result after its input, so a file called "8 9 10" proves nothing.
    if (words.isEmpty() || isOneCase(problem, words.join(u' ')))
        return std::nullopt;
    static const QRegularExpression suffixOrFolder(R"(\A[^=\n]*(\.\pL\w*\z|[/\\]\pL|\pL[/\\]))");
    static const QRegularExpression bareName(R"(\A\pL[^\s,;=]*\z)");
    const QString& name = words.front();
    if (words.size() == 1 &&
        (QFileInfo::exists(name) || name.contains(suffixOrFolder) || name.contains(bareName)))
        return name;
    if (!words.filter(suffixOrFolder).isEmpty())
        throw Error(Message::verbatim(
            "Give the input itself, or the name of one file. Put a name with spaces in quotes."));
    return std::nullopt;
}

int runProgram(const char* program, const std::function<int()>& body) {
    prepareStreams();
    try {
        return body();
    } catch (const Error& error) {
        reportTrouble(program + std::string(": ") + error.what());
    } catch (const std::bad_alloc&) {
        reportTrouble(program + std::string(": There is not enough memory."));
    }
    return Trouble;
}

} // namespace decant
