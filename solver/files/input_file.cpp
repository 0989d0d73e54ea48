#include "solver/files/input_file.h"

#include "solver/files/own_exports.h"
#include "solver/files/tables.h"
#include "solver/questions/strategies.h"
#include "solver/text/plain_forms.h"
#include "solver/text/words.h"

#include <QFile>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>
#include <QTextStream>

namespace decant {
namespace {

/// One case with its comments.
constexpr qint64 largestInput = 1'000'000;
/// The largest answer has some 21 million amounts of up to ten digits.
constexpr qint64 largestSavedPath = 300'000'000;

/// A square bracket alone may open a list of numbers or a heading.
bool looksLikeJson(const QString& text) {
    static const QRegularExpression opening(R"(\A[\s\[]*+\{)");
    return text.contains(opening);
}

Error unreadable(const QFile& file) {
    const std::string reason = asClause(file.errorString().toStdString());
    if (file.fileName().isEmpty())
        return Error(Message::verbatim("Cannot read standard input: " + reason + "."));
    return Error(Message::tr("Cannot read %1: %2.").arg(file.fileName().toStdString()).arg(reason));
}

Error damaged(std::string_view key) {
    return Error(Message::tr("This saved path is damaged: its \"%1\" is missing or wrong.").arg(key));
}

Strategy savedStrategy(const QJsonValue& key, const Task& task) {
    for (const Strategy strategy : allStrategies) {
        if (keyOf(strategy) == key.toString().toStdString() && whyUnfit(strategy, task).empty())
            return strategy;
    }
    throw damaged("search");
}

Opened openSavedPath(const QByteArray& json) {
    QJsonParseError failure{};
    const QJsonObject saved = QJsonDocument::fromJson(json, &failure).object();
    const QByteArray format(savedPathFormat.data(), std::ssize(savedPathFormat));
    const QByteArray opening = R"({"format": ")" + format;
    if (failure.error != QJsonParseError::NoError && (json.contains(format) || opening.startsWith(json))) {
        if (json.count('{') > json.count('}'))
            throw Error(Message::tr("This saved path is cut off before its end. Export it again."));
        throw Error(Message::tr("This saved path is damaged at line %1.")
                        .arg(json.left(failure.offset).count('\n') + 1));
    }
    if (saved["format"].toString() != format)
        throw Error(Message::tr("This is not a path saved by Decant."));
    const qint64 version = saved["version"].toInteger();
    if (version > savedPathVersion) {
        throw Error(Message::tr("This path was saved by a newer Decant, in format version %1; this one reads "
                                "version %2. Update Decant to open it.")
                        .arg(version)
                        .arg(savedPathVersion));
    }
    if (version < 1)
        throw damaged("version");
    for (const char* key : {"problem", "input"}) {
        if (!saved[key].isString())
            throw damaged(key);
    }
    if (!saved["steps"].isArray())
        throw damaged("steps");

    const Problem& problem = problemNamed(saved["problem"].toString().toStdString());
    Opened opened{readOneCase(problem, saved["input"].toString().toStdString())};
    if (saved.contains("search"))
        opened.strategy = savedStrategy(saved["search"], opened.task);
    const QJsonArray steps = saved["steps"].toArray();
    if (steps.isEmpty())
        return opened;
    const QJsonArray amounts = steps.last()["state"].toArray();
    const Puzzle& puzzle = opened.task.puzzle;
    opened.selection = State{};
    for (int jug = 0; jug < puzzle.jugCount; ++jug) {
        const int amount = amounts.size() == puzzle.jugCount ? amounts[jug].toInt(-1) : -1;
        if (amount < 0 || amount > puzzle.capacity[jug])
            throw damaged("state");
        (*opened.selection)[jug] = amount;
    }
    return opened;
}

Task readAsOnlyFittingProblem(const std::string& text) {
    std::vector<Task> fitting;
    std::optional<Error> firstError;
    for (const Problem* problem : mainProblems()) {
        try {
            fitting.push_back(readOneCase(*problem, text));
        } catch (const Error& error) {
            firstError = firstError.value_or(error);
        }
    }
    if (fitting.empty())
        throw Error(*firstError);
    if (fitting.size() > 1) {
        throw Error(Message::tr("This input fits both %1 and %2. Put the problem's name before it.")
                        .arg(fitting[0].problem->name)
                        .arg(fitting[1].problem->name));
    }
    return fitting.front();
}

} // namespace

void forEachLine(const QString& fileName, const std::function<void(std::string_view)>& take) {
    QFile file(fileName);
    if (!(fileName.isEmpty() ? file.open(stdin, QIODevice::ReadOnly) : file.open(QIODevice::ReadOnly)))
        throw unreadable(file);
    if (!file.isSequential()) { // looking ahead would keep a terminal or a pipe waiting
        constexpr qint64 enoughToTell = 1024;
        const QString start = QTextStream(file.peek(enoughToTell)).readAll();
        rejectOwnExport(start);
        if (looksLikeJson(start))
            throw Error(
                Message::verbatim("This is JSON, not a puzzle's input. To open a saved path: decant FILE"));
    }
    QTextStream stream(&file);
    for (QString line; stream.readLineInto(&line, longestLine + 1);) {
        const QByteArray bytes = line.toUtf8();
        take({bytes.data(), static_cast<std::size_t>(bytes.size())});
    }
    if (file.error() == QFileDevice::ReadError)
        throw unreadable(file);
}

Opened openText(QString text, const Problem* problem, Taking taking) {
    if (looksLikeJson(text))
        return openSavedPath(std::exchange(text, {}).toUtf8());
    if (text.contains(QChar(0)))
        throw Error(Message::tr("This is neither a puzzle's input nor a path saved by Decant."));
    if (text.size() > largestInput)
        throw Error(Message::tr("This is too long to be one puzzle's input: the limit is %1 characters.")
                        .arg(largestInput));
    rejectOwnExport(text);
    text = QString::fromStdString(withPlainForms(text.toStdString()));

    static const QRegularExpression leadingName(R"(\A\s*([a-z][\w-]*)\s)",
                                                QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression jugsKey(R"(^[^#\n]*\bjugs\s*=)",
                                            QRegularExpression::CaseInsensitiveOption |
                                                QRegularExpression::MultilineOption);
    if (const Problem* named = findProblem(leadingName.match(text).captured(1).toStdString()))
        problem = named;
    else if (text.contains(jugsKey))
        problem = &customPuzzle();
    const std::string input = text.toStdString();
    if (problem == nullptr)
        return {readAsOnlyFittingProblem(input)};
    if (taking == Taking::OneCase)
        return {readOneCase(*problem, input)};
    std::vector<Task> cases = readCases(*problem, input);
    return {.task = cases.front(), .cases = cases.size() > 1 ? std::move(cases) : std::vector<Task>()};
}

Opened openFile(const QString& fileName, const Problem* problem, Taking taking) {
    const std::string name = fileName.toStdString();
    QFile file(fileName);
    if (!file.open(QIODevice::ReadOnly))
        throw unreadable(file);
    try {
        QTextStream stream(&file);
        QString text = stream.read(largestInput + 1);
        if (looksLikeJson(text) && !stream.atEnd()) {
            // The format's name comes first, or after "answer" if a tool has sorted the keys.
            if (file.size() > largestSavedPath ||
                !(text.contains("\"format\"") || text.contains("\"answer\"")))
                throw Error(Message::tr("This is not a path saved by Decant."));
            text += stream.readAll();
        }
        return openText(std::move(text), problem, taking);
    } catch (const Error& error) {
        throw Error(Message::tr("%1: %2").arg(name).arg(error.message()));
    } catch (const std::bad_alloc&) {
        throw Error(Message::tr("There is not enough memory to open %1.").arg(name));
    }
}

} // namespace decant
