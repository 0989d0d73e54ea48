#include "solver/reader/line_kinds.h"

namespace decant {
namespace {

constexpr std::string_view wordBreaks = " \t,;\"'()[]<>{}";
constexpr std::string_view cellBreaks = "\t,;\"";

bool hasAnyOf(std::string_view text, std::string_view letters) {
    return text.find_first_of(letters) != std::string_view::npos;
}

/// Whole or not: "3.5" is a mistake in the data, not a word of a heading.
bool isNumber(std::string_view word) {
    return hasDigit(word) && word.find_first_not_of("0123456789+-.eE") == std::string_view::npos;
}

/// "#N/A", or capitals of any language that end like "#REF!" and "#NAME?".
bool isErrorValue(std::string_view word) {
    const bool endsLikeOne = word.ends_with('!') || word.ends_with('?');
    return word == "#N/A" ||
           (word.size() > 3 && endsLikeOne && !hasAnyOf(word, "abcdefghijklmnopqrstuvwxyz"));
}

/// A column too narrow for its number shows hashes. A few of them before a space open a comment.
bool isOverflow(std::string_view word, std::string_view line) {
    const std::size_t fewest = line.find(' ') == std::string_view::npos ? 2 : 5;
    return word.size() >= fewest && word.find_first_not_of('#') == std::string_view::npos &&
           (hasDigit(line) || hasAnyOf(line, cellBreaks));
}

bool startsWithLetterOrBracket(std::string_view line) {
    const std::size_t first = line.find_first_not_of(" \t,;\"");
    if (first == std::string_view::npos)
        return false;
    const auto byte = static_cast<unsigned char>(line[first]);
    // In UTF-8, signs and punctuation such as the minus and curly quotes start with C2 or E2.
    const bool isOtherLetter = byte > 0xC2 && byte != 0xE2;
    return (byte >= 'a' && byte <= 'z') || (byte >= 'A' && byte <= 'Z') || isOtherLetter ||
           hasAnyOf(line.substr(first, 1), "([<");
}

/// "within 3" or "within: 3"
bool isKeyWithoutEquals(const Problem& problem, std::string_view line) {
    const std::vector<std::string_view> words = splitAt(" \t,;:()[]", line);
    return words.size() > 1 && isNumber(words[1]) &&
           std::ranges::count(problem.fields, lowerCase(words[0]), &Field::key) > 0;
}

/// Empty unless each field's letter is among the names once.
std::vector<std::size_t> columnsAmong(const Problem& problem, const std::vector<std::string_view>& names) {
    std::vector<std::size_t> columns(problem.fields.size());
    std::vector<bool> named(problem.fields.size());
    std::size_t column = 0;
    for (const std::string_view name : names) {
        const std::string letter =
            lowerCase(trimmed(name.substr(0, name.find_first_of("([")))); // "X (litres)"
        for (std::size_t field = 0; field < columns.size(); ++field) {
            if (letter != lowerCase(problem.fields[field].key))
                continue;
            if (named[field])
                return {};
            named[field] = true;
            columns[field] = column++;
        }
    }
    return column == columns.size() ? columns : std::vector<std::size_t>();
}

} // namespace

std::string_view withoutComment(std::string_view line) {
    const std::size_t hash = line.find('#');
    if (hash == std::string_view::npos)
        return line;
    const std::vector<std::string_view> words = splitAt(wordBreaks, line.substr(hash));
    const bool looksLikeCell = isErrorValue(words[0]) || isOverflow(words[0], line);
    const bool proseFollows = words.size() > 1 && !isNumber(words[1]) && !words[1].starts_with('#');
    return looksLikeCell && !proseFollows ? line : line.substr(0, hash);
}

std::string_view withoutProblemName(const Problem& problem, std::string_view line) {
    const std::vector<std::string_view> words = splitAt(wordBreaks, line);
    const Problem* named = words.empty() || isNumber(words[0]) ? nullptr : findProblem(words[0]);
    if (named == nullptr)
        return line;
    const std::string_view rest = line.substr(line.find(words[0]) + words[0].size());
    if (named == &problem)
        return rest;
    if (words.size() > 1 && isHeading(problem, rest)) // "Custom test"
        return line;
    throw Error(Message::tr("This input is for %1, not %2.").arg(named->name).arg(problem.name));
}

std::string withoutFieldNames(const Problem& problem, std::string_view line, std::size_t& namesMet) {
    constexpr std::string_view label = "Input:";
    if (const std::size_t at = line.find(label); at != std::string_view::npos)
        line.remove_prefix(at + label.size());
    std::string numbers;
    for (std::size_t equals = line.find('='); equals != std::string_view::npos; equals = line.find('=')) {
        const std::string_view before = line.substr(0, line.find_last_not_of(" \t=", equals) + 1);
        const std::size_t nameStart = before.find_last_of(wordBreaks) + 1;
        const std::string name = lowerCase(before.substr(nameStart));
        const std::string_view due = problem.fields[namesMet++ % problem.fields.size()].key;
        // The site has had other names for the same numbers.
        if (name != due &&
            (name.empty() || isNumber(name) || std::ranges::count(problem.fields, name, &Field::key) > 0))
            throw Error(Message::tr("%1 is due here, not \"%2\".").arg(due).arg(excerpt(name)));
        numbers.append(before.substr(0, nameStart)) += ' ';
        line.remove_prefix(equals + 1);
    }
    return numbers.append(line);
}

bool isHeading(const Problem& problem, std::string_view line) {
    const bool takesKeys = problem.notation == Problem::Notation::Keys;
    if (hasAnyOf(line, "#") || (takesKeys && (hasAnyOf(line, "=") || isKeyWithoutEquals(problem, line))))
        return false;
    if (!hasDigit(line))
        return true;
    return startsWithLetterOrBracket(line) && !hasAnyOf(line, "=") &&
           std::ranges::count_if(splitAt(wordBreaks, line), isNumber) <= 1;
}

std::vector<std::size_t> columnsNamedBy(const Problem& problem, std::string_view heading) {
    if (problem.notation != Problem::Notation::Numbers)
        return {};
    // Beside other words, only a letter with a cell of its own counts: "Pour C into A and B" is no header.
    const std::vector<std::string_view> words = splitAt(wordBreaks, heading);
    return columnsAmong(problem,
                        words.size() == problem.fields.size() ? words : splitAt(cellBreaks, heading));
}

} // namespace decant
