#include "solver/problems/formats/format.h"

#include <charconv>

namespace decant {
namespace {

class InNumbers : public Format {
public:
    explicit InNumbers(std::string_view noWay) : noWay_(noWay) {}

    void print(std::string& text, const Solution& solution) const override {
        if (solution.answer == unreachable)
            text += noWay_;
        else
            appendAnswer(text, solution);
        text += '\n';
    }

    Ruling rule(const Solution& solution, Words words) const override {
        Ruling ruling = Format::rule(solution, words);
        std::vector<std::int64_t> numbers;
        for (const std::string_view word : words) {
            const std::optional<std::int64_t> number = word == noWay_ ? unreachable : numberIn(word);
            if (!number)
                return ruling;
            numbers.push_back(*number);
        }
        if (!ruling.isAccepted && solution.answer == unreachable && numbers == std::vector{unreachable})
            ruling.note = Message::tr("Where there is no way, this judge wants %1.").arg(noWay_);
        ruling.cause = solution.task.question->faultIn(solution, numbers);
        return ruling;
    }

private:
    std::string_view noWay_;
};

class TrueOrFalse : public Format {
public:
    Message headline(const Solution& solution) const override {
        return solution.answer == unreachable ? Message::tr("No")
                                              : Message::tr("Yes, in %1").arg(movesText(*solution.answer));
    }

    void print(std::string& text, const Solution& solution) const override {
        text += solution.answer == unreachable ? "false\n" : "true\n";
    }
};

} // namespace

Message Format::headline(const Solution& solution) const {
    if (solution.answer == unreachable && textOf(solution) != "-1\n")
        return Message::tr("No way");
    return solution.task.question->headline(solution);
}

std::size_t Format::lengthOfCase(const Solution& solution, Words /*words*/) const {
    return wordsOf(textOf(solution)).size();
}

Ruling Format::rule(const Solution& solution, Words words) const {
    const std::string right = textOf(solution);
    return {std::ranges::equal(words, wordsOf(right))};
}

std::string Format::textOf(const Solution& solution) const {
    std::string text;
    print(text, solution);
    return text;
}

std::shared_ptr<const Format> inNumbers(std::string_view noWay) {
    return std::make_shared<InNumbers>(noWay);
}

std::shared_ptr<const Format> trueOrFalse() {
    return std::make_shared<TrueOrFalse>();
}

std::vector<std::string_view> wordsOf(std::string_view text) {
    constexpr std::string_view spaces = " \t\r\n\v\f";
    std::vector<std::string_view> words;
    for (std::size_t at = text.find_first_not_of(spaces); at < text.size();
         at = text.find_first_not_of(spaces, at)) {
        words.push_back(text.substr(at, text.find_first_of(spaces, at) - at));
        at += words.back().size();
    }
    return words;
}

std::optional<std::int64_t> numberIn(std::string_view word) {
    std::int64_t number = 0;
    const auto read = std::from_chars(word.data(), word.data() + word.size(), number);
    return read.ec == std::errc() && read.ptr == word.data() + word.size() ? std::optional(number)
                                                                           : std::nullopt;
}

} // namespace decant
