#include "gui/model/draft.h"

#include "solver/reader/case_reader.h"

namespace decant {
namespace {

template <class Texts>
QStringList toList(const Texts& texts) {
    QStringList list;
    for (const std::string_view text : texts)
        list << QString::fromUtf8(text.data(), std::ssize(text));
    return list;
}

std::vector<std::string> trimmedTexts(const QStringList& fields) {
    std::vector<std::string> texts;
    for (const QString& field : fields)
        texts.push_back(field.trimmed().toStdString());
    return texts;
}

/// Each word in the field that it seems to be meant for, so that a half-typed line does not blank the form.
QStringList guessFields(const Problem& problem, const QString& line) {
    const QStringList words = line.simplified().split(u' ');
    QStringList fields;
    for (const Field& field : problem.fields) {
        if (problem.notation == Problem::Notation::Numbers) {
            fields << words.value(fields.size());
            continue;
        }
        const QString key = QString::fromStdString(std::string(field.key) + "=");
        const auto word = std::ranges::find_if(
            words, [&](const QString& each) { return each.startsWith(key, Qt::CaseInsensitive); });
        fields << (word != words.end() ? word->mid(key.size()) : QString());
    }
    return fields;
}

QStringList fieldsOfFaultyLine(const Problem& problem, const QString& line) {
    try {
        return toList(splitFields(problem, line.toStdString()));
    } catch (const Error&) {
        return guessFields(problem, line);
    }
}

QString lineOfFaultyFields(const Problem& problem, const QStringList& fields) {
    std::vector<std::string> texts = trimmedTexts(fields);
    if (problem.notation == Problem::Notation::Numbers) // or the later numbers would move up a place
        std::ranges::replace(texts, std::string(), std::string("?"));
    return QString::fromStdString(joinFields(problem, texts));
}

} // namespace

Draft Draft::withField(int field, const QString& text) const {
    QStringList texts = fields();
    texts[field] = text;
    Draft edited = *this;
    edited.given_ = texts;
    return edited;
}

Task Draft::task() const {
    if (const auto* line = std::get_if<QString>(&given_))
        return readOneCase(*problem_, line->toStdString());
    if (const auto* fields = std::get_if<QStringList>(&given_)) {
        const std::vector<std::string> texts = trimmedTexts(*fields);
        return problem_->read(std::vector<std::string_view>(texts.begin(), texts.end()));
    }
    return std::get<Task>(given_);
}

QString Draft::line() const {
    if (const auto* typed = std::get_if<QString>(&given_))
        return *typed;
    try {
        return QString::fromStdString(inputOf(task()));
    } catch (const Error&) {
        return lineOfFaultyFields(*problem_, std::get<QStringList>(given_));
    }
}

QStringList Draft::fields() const {
    if (const auto* typed = std::get_if<QStringList>(&given_))
        return *typed;
    try {
        return toList(problem_->spell(task()));
    } catch (const Error&) {
        return fieldsOfFaultyLine(*problem_, std::get<QString>(given_));
    }
}

bool Draft::operator==(const Draft& other) const {
    return problem_ == other.problem_ && line() == other.line() && fields() == other.fields();
}

} // namespace decant
