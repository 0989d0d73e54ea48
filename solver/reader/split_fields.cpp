#include "solver/reader/split_fields.h"

#include "solver/text/numbers.h"

namespace decant {
namespace {

std::string keyList(const Problem& problem) {
    std::string keys;
    for (const Field& field : problem.fields)
        keys.append(keys.empty() ? "" : " ").append(field.key);
    return keys;
}

std::string_view withoutTrailingSeparators(std::string_view text) {
    return text.substr(0, text.find_last_not_of(listSeparators) + 1);
}

/// A value runs up to the word before the next "=", so that "jugs = 8, 5, 3" is read as it is meant.
std::vector<std::string_view> splitKeys(const Problem& problem, std::string_view line) {
    std::vector<std::string_view> values(problem.fields.size());
    for (std::string_view rest = withoutTrailingSeparators(line); !rest.empty();) {
        const std::size_t equals = rest.rfind('=');
        if (equals == std::string_view::npos)
            throw Error(Message::tr("\"%1\" is not of the form key=value, such as jugs=3,5.")
                            .arg(excerpt(trimmed(rest))));
        const std::string_view before = rest.substr(0, rest.find_last_not_of(" \t=", equals) + 1);
        const std::size_t keyStart = before.find_last_of(listSeparators) + 1;
        const std::string key = lowerCase(before.substr(keyStart));
        const auto field = std::ranges::find(problem.fields, key, &Field::key);
        if (field == problem.fields.end())
            throw Error(Message::tr("\"%1\" is not a key. The keys are: %2.")
                            .arg(excerpt(key))
                            .arg(keyList(problem)));
        std::string_view& value = values[field - problem.fields.begin()];
        if (!value.empty())
            throw Error(Message::tr("%1= is given twice.").arg(key));
        value = trimmed(rest.substr(equals + 1));
        if (value.empty())
            throw Error(Message::tr("%1= has no value.").arg(key));
        rest = withoutTrailingSeparators(rest.substr(0, keyStart));
    }
    return values;
}

} // namespace

std::vector<std::string_view> splitFields(const Problem& problem, std::string_view line) {
    if (problem.notation == Problem::Notation::Keys)
        return splitKeys(problem, line);
    std::vector<std::string_view> words = splitNumbers(line);
    if (words.size() == problem.fields.size())
        return words;
    for (const std::string_view word : words)
        requireWholeNumber(word);
    throw Error(Message::tr("%1 needs %2 numbers (%3), but this has %4.")
                    .arg(problem.name)
                    .arg(std::ssize(problem.fields))
                    .arg(keyList(problem))
                    .arg(std::ssize(words)));
}

} // namespace decant
