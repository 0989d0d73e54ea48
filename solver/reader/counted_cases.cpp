#include "solver/reader/counted_cases.h"

#include "solver/reader/line_error.h"
#include "solver/reader/split_fields.h"

namespace decant {

void CountedCases::addLine(std::int64_t lineNumber, std::string_view data) {
    const std::size_t wanted = problem_.fields.size();
    onLine(lineNumber, [&] {
        const std::vector<std::string_view> all = splitNumbers(data);
        FieldTexts words = all;
        const bool isFirst = firstLine_ == 0;
        if (isFirst)
            firstLine_ = lineNumber;
        if (isFirst && words.size() % wanted == 1) {
            count_ = readNumber(words[0], {0, INT32_MAX}, Message::tr("The number of cases"));
            words = words.subspan(1);
        } else if (!isFirst && words.size() == 1) {
            requireRoom();
            words_.emplace_back(words[0]);
            lines_.push_back(lineNumber);
            return;
        } else if (words.size() != wanted) {
            splitFields(problem_, data); // which says how many numbers a case has
        }
        if (!words_.empty())
            throw Error(Message::tr("The case above this line has only %1 of its %2 numbers.")
                            .arg(std::ssize(words_))
                            .arg(std::ssize(problem_.fields)));
        for (; !words.empty(); words = words.subspan(wanted)) {
            requireRoom();
            receiver_(problem_.read(words.first(wanted)));
            ++casesRead_;
        }
    });
    if (words_.size() == wanted)
        readSpreadCase();
}

void CountedCases::requireRoom() const {
    if (!count_ && casesRead_ > 0)
        throw Error(Message::tr(
            "This is a second case, but the number of cases is missing. Put it on the first line."));
    if (casesRead_ == count_)
        throw Error(Message::tr("The count on line %1 is %2, but this is one case more.")
                        .arg(std::to_string(firstLine_))
                        .arg(*count_));
}

void CountedCases::readSpreadCase() {
    try {
        receiver_(problem_.read(std::vector<std::string_view>(words_.begin(), words_.end())));
    } catch (const Error& error) {
        throw LineError(lines_[std::max(error.field(), 0)], error);
    }
    ++casesRead_;
    words_.clear();
    lines_.clear();
}

void CountedCases::finish() const {
    if (!count_ || casesRead_ == count_)
        return;
    Message sentence = words_.empty()
                           ? Message::tr("The count is %1, but the number of cases that follow is %2.")
                           : Message::tr("The count is %1, but the input ends in the middle of case %3.");
    throw LineError(firstLine_, Error(std::move(sentence).arg(*count_).arg(casesRead_).arg(casesRead_ + 1)));
}

} // namespace decant
