#include "solver/reader/case_reader.h"

#include "solver/text/numbers.h"

#include <utility>

namespace decant {
namespace {

/// Text copied from a web page has no-break spaces, and Korean input methods type wide ones.
std::string withPlainSpaces(std::string_view text) {
    std::string plain(text);
    for (const std::string_view space : {"\u00A0", "\u3000", "\u200B", "\uFEFF"}) {
        for (std::size_t at = plain.find(space); at != std::string::npos; at = plain.find(space, at))
            plain.replace(at, space.size(), " ");
    }
    return plain;
}

bool hasDigit(std::string_view text) {
    for (const std::string_view wide : {"０", "１", "２", "３", "４", "５", "６", "７", "８", "９"}) {
        if (text.find(wide) != std::string_view::npos)
            return true;
    }
    return text.find_first_of("0123456789") != std::string_view::npos;
}

/// Carries the bare cause too, for input that has just one line.
class LineError : public Error {
public:
    LineError(std::int64_t line, const Error& cause)
        : Error(Message::tr("Line %1: %2").arg(std::to_string(line)).arg(cause.message()), cause.field()),
          cause_(cause.message()) {}

    Error withoutLine() const { return Error(cause_, field()); }

private:
    Message cause_;
};

template <class Read>
auto onLine(std::int64_t line, Read read) {
    try {
        return read();
    } catch (const Error& error) {
        throw LineError(line, error);
    }
}

} // namespace

std::string_view withoutComment(std::string_view line) {
    const std::size_t hash = std::min(line.find('#'), line.size());
    // A spreadsheet's error value looks like a comment, and its row would vanish without a word.
    for (const std::string_view error :
         {"#N/A", "#DIV/0!", "#VALUE!", "#REF!", "#NAME?", "#NUM!", "#NULL!"}) {
        if (line.substr(hash).starts_with(error))
            return line;
    }
    return line.substr(0, hash);
}

CaseReader::CaseReader(const Problem& problem, Receiver receiver)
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
        const std::string_view data = withoutComment(part);
        if (std::ranges::any_of(data, [](unsigned char byte) { return byte >= 0x80; }))
            addData(withPlainSpaces(data));
        else
            addData(data);
    } while (!line.empty());
}

void CaseReader::addData(std::string_view data) {
    if (data.find_first_not_of(" \t,;\"") == std::string_view::npos)
        return;
    if (casePerLine_) {
        readCase(lineNumber_, data);
        return;
    }
    if (held_.empty() && isTitle(data)) {
        firstTitle_ = firstTitle_.empty() ? excerpt(trimmed(data)) : firstTitle_;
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

bool CaseReader::isTitle(std::string_view data) const {
    const bool hasKey =
        problem_.notation == Problem::Notation::Keys && data.find('=') != std::string_view::npos;
    return !hasDigit(data) && !hasKey;
}

std::string CaseReader::heldText(std::size_t lineCount) const {
    std::string text;
    for (const Line& line : std::span(held_).first(lineCount)) {
        if (problem_.notation == Problem::Notation::Keys) {
            text.append(line.text).append(", "); // a list may go on in the next line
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
    const Task task = onLine(lineNumber, [&] { return problem_.read(splitFields(problem_, text)); });
    onLine(lineNumber, [&] { receiver_(task); });
}

void CaseReader::finish() {
    if (casePerLine_)
        return;
    if (held_.empty()) {
        Message found = firstTitle_.empty() ? Message::tr("There is no input.")
                                            : Message::tr("\"%1\" holds no numbers.").arg(firstTitle_);
        throw Error(Message::tr("%1 For example: %2").arg(std::move(found)).arg(problem_.example));
    }
    const Task task = readSpreadCase();
    onLine(held_.front().number, [&] { receiver_(task); });
}

Task CaseReader::readSpreadCase() const {
    const auto failureOf = [&](std::size_t lineCount) -> std::optional<Error> {
        try {
            problem_.read(splitFields(problem_, heldText(lineCount)));
            return std::nullopt;
        } catch (const Error& error) {
            return error;
        }
    };
    const std::optional<Error> failure = failureOf(held_.size());
    if (!failure)
        return problem_.read(splitFields(problem_, heldText(held_.size())));

    // The line at fault is the one that holds the bad number, or with which the same complaint first appears.
    const bool knowsWord =
        problem_.notation == Problem::Notation::Numbers && failure->field() != Error::noField;
    const auto isAtFault = [&](std::size_t lineCount) {
        if (knowsWord)
            return std::ssize(splitNumbers(heldText(lineCount))) > failure->field();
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
    return *only;
}

Task readOneCase(const Problem& problem, std::string_view text) {
    try {
        return readOneCase(problem, [rest = text](CaseReader& reader) mutable {
            while (!rest.empty()) {
                const std::string_view line = rest.substr(0, rest.find('\n'));
                rest.remove_prefix(std::min(line.size() + 1, rest.size()));
                reader.addLine(line);
            }
        });
    } catch (const LineError& error) {
        if (text.find_first_of("\r\n") == std::string_view::npos)
            throw error.withoutLine();
        throw;
    }
}

} // namespace decant
