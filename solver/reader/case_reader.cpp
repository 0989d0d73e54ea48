#include "solver/reader/case_reader.h"

#include "solver/reader/line_error.h"
#include "solver/reader/line_kinds.h"
#include "solver/text/numbers.h"
#include "solver/text/plain_forms.h"

#include <utility>

namespace decant {
namespace {

Error noCase(const Problem& problem, std::string_view heading = {}) {
    Message found = Message::tr("There is no input.");
    if (hasDigit(heading))
        found = Message::tr("\"%1\" is a heading with no input under it.").arg(excerpt(heading));
    else if (!heading.empty())
        found = Message::tr("\"%1\" holds no numbers.").arg(excerpt(heading));
    return Error(Message::tr("%1 For example: %2").arg(std::move(found)).arg(problem.example));
}

void addLines(CaseReader& reader, std::string_view text) {
    while (!text.empty()) {
        const std::string_view line = text.substr(0, text.find('\n'));
        text.remove_prefix(std::min(line.size() + 1, text.size()));
        reader.addLine(line);
    }
}

/// Calls read, and takes the line off its Error if the text has only one.
template <class Read>
auto onText(std::string_view text, Read read) {
    try {
        return read();
    } catch (const LineError& error) {
        if (text.find_first_of("\r\n") == std::string_view::npos)
            throw error.withoutLine();
        throw;
    }
}

} // namespace

CaseReader::CaseReader(const Problem& problem, CaseReceiver receiver)
    : problem_(problem), receiver_(std::move(receiver)) {}

void CaseReader::addLine(std::string_view line) {
    if (line.size() > longestLine) {
        readHeldLines();
        throw LineError(lineNumber_ + 1,
                        Error(Message::tr("A line may be at most %1 bytes long.").arg(longestLine)));
    }
    do { // a carriage return alone ends a line too
        const std::string_view part = line.substr(0, line.find('\r'));
        line.remove_prefix(std::min(part.size() + 1, line.size()));
        ++lineNumber_;
        if (isAscii(part))
            addText(withoutComment(part));
        else
            addText(withoutComment(withPlainForms(part)));
    } while (!line.empty());
}

void CaseReader::addText(std::string_view text) {
    if (problem_.mayNameNumbers && text.find('=') != std::string_view::npos)
        addData(onLine(lineNumber_, [&] { return withoutFieldNames(problem_, text, namesMet_); }));
    else
        addData(text);
}

void CaseReader::addData(std::string_view data) {
    if (data.find_first_not_of(" \t,;\"") == std::string_view::npos)
        return;
    if (counted_) {
        counted_->addLine(lineNumber_, data);
        return;
    }
    if (casePerLine_) {
        readCase(lineNumber_, data);
        return;
    }
    if (held_.empty()) {
        data = onLine(lineNumber_, [&] { return withoutProblemName(problem_, data); });
        if (isHeading(problem_, data)) {
            skipHeading(data);
            return;
        }
    }
    if (problem_.cases == Problem::Cases::Counted && columns_.empty()) { // a table with a header has no count
        counted_.emplace(problem_, receiver_).addLine(lineNumber_, data);
        return;
    }
    held_.push_back({lineNumber_, std::string(data)});
    const std::size_t wanted = problem_.fields.size();
    if (problem_.notation == Problem::Notation::Keys) {
        const std::string text = lowerCase(heldText(held_.size()));
        if (held_.size() > 4 * wanted || text.find("jugs") != text.rfind("jugs"))
            readHeldLines();
        return;
    }
    std::size_t count = 0;
    for (const Line& line : held_)
        count += onLine(line.number, [&] { return splitNumbers(line.text).size(); });
    if (count > wanted || (count == wanted && held_.size() == 1))
        readHeldLines();
}

void CaseReader::skipHeading(std::string_view heading) {
    if (firstHeading_.empty())
        firstHeading_ = trimmed(heading);
    if (std::vector<std::size_t> columns = columnsNamedBy(problem_, heading); !columns.empty())
        columns_ = std::move(columns);
}

Task CaseReader::taskFrom(FieldTexts words) const {
    if (columns_.empty())
        return problem_.read(words);
    std::vector<std::string_view> fields;
    fields.reserve(columns_.size());
    for (const std::size_t column : columns_)
        fields.push_back(words[column]);
    return problem_.read(fields);
}

std::string CaseReader::heldText(std::size_t lineCount) const {
    std::string text;
    for (const Line& line : std::span(held_).first(lineCount)) {
        if (problem_.notation == Problem::Notation::Keys) {
            // A list may go on in the next line. Joined like this, it gains no empty cell and no thousands.
            text.append(trimmed(line.text, listSeparators)).append(" ,");
            continue;
        }
        // Whether a comma parts thousands is a matter of its own line alone.
        for (const std::string_view word : splitNumbers(line.text))
            text.append(word).append(" ");
    }
    return text;
}

void CaseReader::readHeldLines() {
    casePerLine_ = true;
    for (const Line& line : std::exchange(held_, {}))
        readCase(line.number, line.text);
}

void CaseReader::readCase(std::int64_t lineNumber, std::string_view text) {
    onLine(lineNumber, [&] {
        if (hasMetZeros_)
            throw Error(Message::tr("The input goes on after the line of zeros that ends it."));
        const std::vector<std::string_view> words = splitFields(problem_, text);
        hasMetZeros_ = problem_.cases == Problem::Cases::UntilZeros &&
                       std::ranges::count(words, "0") == std::ssize(words);
        if (hasMetZeros_)
            return;
        receiver_(taskFrom(words));
        ++casesRead_;
    });
}

void CaseReader::finish() {
    if (counted_)
        counted_->finish();
    if (problem_.cases == Problem::Cases::UntilZeros && casesRead_ > 1 && !hasMetZeros_ && columns_.empty())
        throw Error(Message::tr("The input must end with the line %1, which is missing.")
                        .arg(terminatorOf(problem_)));
    if (counted_ || casePerLine_)
        return;
    if (held_.empty())
        throw noCase(problem_, firstHeading_);
    const Task task = readSpreadCase();
    onLine(held_.front().number, [&] { receiver_(task); });
}

Task CaseReader::readSpreadCase() const {
    const auto failureOf = [&](std::size_t lineCount) -> std::optional<Error> {
        try {
            taskFrom(heldText(lineCount));
            return std::nullopt;
        } catch (const Error& error) {
            return error;
        }
    };
    const std::optional<Error> failure = failureOf(held_.size());
    if (!failure)
        return taskFrom(heldText(held_.size()));

    // The line at fault is the one that holds the bad number, or with which the same complaint first appears.
    const bool knowsWord =
        problem_.notation == Problem::Notation::Numbers && failure->field() != Error::noField;
    const auto isAtFault = [&](std::size_t lineCount) {
        if (knowsWord) {
            const auto field = static_cast<std::size_t>(failure->field());
            return splitNumbers(heldText(lineCount)).size() > (columns_.empty() ? field : columns_[field]);
        }
        const std::optional<Error> soFar = failureOf(lineCount);
        return soFar && std::string_view(soFar->what()) == failure->what();
    };
    std::size_t lineCount = 1;
    while (!isAtFault(lineCount))
        ++lineCount;
    throw LineError(held_[lineCount - 1].number, *failure);
}

Task readOneCase(const Problem& problem, const std::function<void(CaseReader&)>& feed) {
    std::optional<Task> only;
    CaseReader reader(problem, [&](const Task& task) {
        if (only)
            throw Error(Message::tr("This is a second case, but only one can be used here."));
        only = task;
    });
    feed(reader);
    reader.finish();
    if (!only)
        throw noCase(problem);
    return *only;
}

Task readOneCase(const Problem& problem, std::string_view text, std::string_view header) {
    const auto feed = [&](CaseReader& reader) {
        if (!header.empty())
            reader.addLine(header);
        addLines(reader, text);
    };
    return onText(text, [&] { return readOneCase(problem, feed); });
}

std::vector<Task> readCases(const Problem& problem, std::string_view text) {
    return onText(text, [&] {
        std::vector<Task> cases;
        CaseReader reader(problem, [&](const Task& task) { cases.push_back(task); });
        addLines(reader, text);
        reader.finish();
        if (cases.empty())
            throw noCase(problem);
        return cases;
    });
}

} // namespace decant
