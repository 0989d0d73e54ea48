#include "solver/text/numbers.h"

#include "solver/text/plain_forms.h"

#include <charconv>

namespace decant {
namespace {

bool isDigit(char letter) {
    return letter >= '0' && letter <= '9';
}

bool isSeparator(char letter) {
    return std::ranges::count(listSeparators, letter) > 0;
}

bool allDigits(std::string_view text) {
    return !text.empty() && std::ranges::all_of(text, isDigit);
}

/// Spreadsheets may put each cell in quotes.
std::string_view unquoted(std::string_view word) {
    const bool quoted = word.size() > 2 && word.front() == '"' && word.back() == '"';
    return quoted ? word.substr(1, word.size() - 2) : word;
}

std::string_view withoutBrackets(std::string_view list) {
    const std::string_view inner = trimmed(list, listSeparators);
    const bool bracketed =
        (inner.starts_with('(') && inner.ends_with(')')) || (inner.starts_with('[') && inner.ends_with(']'));
    return bracketed ? inner.substr(1, inner.size() - 2) : list;
}

/// Skipping it would move the numbers after it into other columns. The words point into the text.
void rejectEmptyCell(std::string_view text, const std::vector<std::string_view>& words, int field) {
    const char* gap = text.data();
    for (const std::string_view word : words) {
        const auto endsCell = [](char letter) { return letter == ',' || letter == ';'; };
        if (std::count_if(gap, word.data(), endsCell) > 1) {
            throw Error(Message::tr("There is an empty cell before \"%1\". Fill it in, or remove it.")
                            .arg(excerpt(unquoted(word))),
                        field);
        }
        gap = word.data() + word.size();
    }
}

Error thousandsError(std::string_view number, int field) {
    std::string digits(number);
    std::erase(digits, ',');
    return Error(Message::tr("\"%1\" looks like a number with a thousands separator. Type %2, or put a space "
                             "between two numbers.")
                     .arg(excerpt(number))
                     .arg(excerpt(digits)),
                 field);
}

/// Looks at the gaps between the words, all of which point into one text.
void rejectThousands(const std::vector<std::string_view>& words, int field) {
    const auto gapBefore = [&](std::size_t word) {
        return std::string_view(words[word - 1].data() + words[word - 1].size(), words[word].data());
    };
    bool partedBySpaces = false;
    bool partedOtherwise = false;
    for (std::size_t word = 1; word < words.size(); ++word) {
        partedBySpaces |= gapBefore(word).find_first_not_of(' ') == std::string_view::npos;
        partedOtherwise |=
            gapBefore(word).find(',') == std::string_view::npos || gapBefore(word).starts_with(", ");
    }
    for (std::size_t word = 1; word < words.size(); ++word) {
        const std::string_view after = words[word];
        if (gapBefore(word) != "," || !isDigit(words[word - 1].back()) || !isDigit(after.front()))
            continue;
        const bool leadingZero = after.size() > 1 && after[0] == '0' && isDigit(after[1]);
        const bool inOneCell = words[word - 1].front() == '"';
        if (!leadingZero && !inOneCell && !partedBySpaces && !(partedOtherwise && after.size() == 3))
            continue;
        std::size_t last = word;
        while (last + 1 < words.size() && gapBefore(last + 1) == "," && words[last].back() != '"' &&
               words[last + 1].substr(0, words[last + 1].find('"')).size() == 3)
            ++last;
        throw thousandsError(unquoted({words[word - 1].data(), words[last].data() + words[last].size()}),
                             field);
    }
}

} // namespace

bool hasDigit(std::string_view text) {
    return std::ranges::any_of(text, isDigit);
}

std::vector<std::string_view> splitNumbers(std::string_view text, int field) {
    text = withoutBrackets(text);
    std::vector<std::string_view> words;
    words.reserve(maxJugs);
    for (std::size_t begin = 0, end = 0; end <= text.size(); ++end) {
        if (end < text.size() && !isSeparator(text[end]))
            continue;
        if (const std::string_view word = text.substr(begin, end - begin); !word.empty() && word != "\"\"")
            words.push_back(word);
        begin = end + 1;
    }
    rejectEmptyCell(text, words, field);
    if (text.find(',') != std::string_view::npos)
        rejectThousands(words, field);
    return words;
}

void requireWholeNumber(std::string_view word, int field) {
    word = unquoted(word);
    if (allDigits(word.substr(word.starts_with('-') || word.starts_with('+') ? 1 : 0)))
        return;
    const auto madeOf = [&](std::string_view letters) {
        return word.find_first_not_of(letters) == std::string_view::npos && hasDigit(word);
    };
    if (madeOf("0123456789,"))
        throw thousandsError(word, field);
    Message advice = Message::tr("\"%1\" is not a number. Type digits only, such as 12.");
    if (madeOf("0123456789.+-"))
        advice = Message::tr("\"%1\" is not a whole number. Type digits only, such as 3 or 1200.");
    else if (madeOf("0123456789.+-eE^"))
        advice = Message::tr("\"%1\" has an exponent. Type every digit, such as 100000 for 1e5.");
    throw Error(std::move(advice).arg(excerpt(word)), field);
}

std::int64_t readNumber(std::string_view text, Range range, const Message& label, int field) {
    std::string plain;
    if (!allDigits(text)) { // a batch has millions of numbers that need none of this
        plain = withPlainForms(text);
        text = unquoted(trimmed(plain));
        if (text.empty())
            throw Error(Message::tr("%1: type a number.").arg(label), field);
        requireWholeNumber(text, field);
    }
    std::int64_t number = 0;
    const char* digits = text.data() + (text.front() == '+' ? 1 : 0);
    if (std::from_chars(digits, text.data() + text.size(), number).ec != std::errc() ||
        !range.contains(number)) {
        throw Error(Message::tr("%1 must be from %2 to %3, not %4.")
                        .arg(label)
                        .arg(range.least)
                        .arg(range.most)
                        .arg(excerpt(text)),
                    field);
    }
    return number;
}

State readAmounts(std::string_view text, const Puzzle& puzzle, const Message& label, int field,
                  Wildcards wildcards) {
    const std::string plain = withPlainForms(text);
    const std::vector<std::string_view> words = splitNumbers(plain, field);
    if (std::ssize(words) != puzzle.jugCount) {
        throw Error(Message::tr("%1 needs %2 amounts, one for each jug, but has %3.")
                        .arg(label)
                        .arg(puzzle.jugCount)
                        .arg(std::ssize(words)),
                    field);
    }
    State amounts{};
    for (int jug = 0; jug < puzzle.jugCount; ++jug) {
        amounts[jug] = wildcards == Wildcards::Allowed && words[jug] == "*"
                           ? Goal::anyAmount
                           : static_cast<Amount>(readNumber(words[jug], amountRange, label, field));
        requireFit(puzzle, amounts, jug, field);
    }
    return amounts;
}

std::string spellAmounts(const State& amounts, int jugCount) {
    std::string text;
    for (int jug = 0; jug < jugCount; ++jug) {
        text.append(jug > 0 ? "," : "");
        text.append(amounts[jug] == Goal::anyAmount ? "*" : std::to_string(amounts[jug]));
    }
    return text;
}

void requireFit(const Puzzle& puzzle, const State& amounts, int jug, int field) {
    if (amounts[jug] > puzzle.capacity[jug]) {
        throw Error(Message::tr("%1 does not fit in jug %2, whose capacity is %3.")
                        .arg(amounts[jug])
                        .arg(jugName(jug))
                        .arg(puzzle.capacity[jug]),
                    field);
    }
}

} // namespace decant
