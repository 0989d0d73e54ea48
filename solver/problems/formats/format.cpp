#include "solver/problems/formats/format.h"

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

} // namespace decant
