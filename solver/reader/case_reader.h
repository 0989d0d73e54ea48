#pragma once

#include "solver/reader/counted_cases.h"
#include "solver/reader/split_fields.h"

namespace decant {

/// In bytes. The longest case is some 250.
constexpr int longestLine = 10'000;

/// Reads lines of UTF-8 and hands over each case as soon as it is certain. Throws an Error that names the
/// line. Holds a few lines at most.
class CaseReader {
public:
    CaseReader(const Problem& problem, CaseReceiver receiver);

    void addLine(std::string_view line);
    void finish();

private:
    struct Line {
        std::int64_t number;
        std::string text;
    };

    void addText(std::string_view text);
    void addData(std::string_view data);
    void skipHeading(std::string_view heading);
    Task taskFrom(FieldTexts words) const;
    Task taskFrom(std::string_view text) const { return taskFrom(splitFields(problem_, text)); }
    std::string heldText(std::size_t lineCount) const;
    Task readSpreadCase() const;
    void readHeldLines();
    void readCase(std::int64_t lineNumber, std::string_view text);

    const Problem& problem_;
    CaseReceiver receiver_;
    std::int64_t lineNumber_ = 0;
    std::vector<Line> held_; ///< The first lines, while they may still be one case spread out.
    bool casePerLine_ = false;
    std::string firstHeading_;
    std::vector<std::size_t> columns_; ///< Of each field, if a header has named them.
    /// Takes over from the first line of data, if the judge counts its cases.
    std::optional<CountedCases> counted_;
    std::int64_t casesRead_ = 0;
    bool hasMetZeros_ = false;
    std::size_t namesMet_ = 0;
};

/// Every case in a text of one or more lines. The Error names no line if the text has only one.
std::vector<Task> readCases(const Problem& problem, std::string_view text);

/// Runs feed on a reader and returns the only case. Several are an Error.
Task readOneCase(const Problem& problem, const std::function<void(CaseReader&)>& feed);
/// The same for text of one or more lines, under a header that came earlier. The Error names no line if the
/// text has only one.
Task readOneCase(const Problem& problem, std::string_view text, std::string_view header = {});

} // namespace decant
