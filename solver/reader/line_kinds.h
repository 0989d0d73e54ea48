#pragma once

#include "solver/problems/problem.h"

namespace decant {

// Tells data from what stands around it in a pasted or saved input. A line that may be damaged data counts
// as data, so that it is reported and not skipped.

/// A spreadsheet's error cell looks like a comment, but stays.
std::string_view withoutComment(std::string_view line);

/// The line without the problem's own name at its start. Throws Error if it names another problem.
std::string_view withoutProblemName(const Problem& problem, std::string_view line);

/// The numbers of "Input: x = 3, y = 5". `namesMet` counts the names so far, since a case may take several
/// lines. Throws Error if they are out of order.
std::string withoutFieldNames(const Problem& problem, std::string_view line, std::size_t& namesMet);

/// Whether a line above the data is a title with no digits, or a heading such as "Sample Input 1".
bool isHeading(const Problem& problem, std::string_view line);

/// For a header such as "M,K,X,Y", the column of each of the problem's fields. Otherwise empty.
std::vector<std::size_t> columnsNamedBy(const Problem& problem, std::string_view heading);

} // namespace decant
