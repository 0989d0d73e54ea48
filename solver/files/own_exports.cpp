#include "solver/files/own_exports.h"

#include "solver/problems/problem.h"

#include <QRegularExpression>

namespace decant {

void rejectOwnExport(const QString& start) {
    if (start.startsWith("digraph "))
        throw Error(Message::tr(
            "This is a tree for Graphviz, which Decant cannot open. Export the path as JSON to open it again."));
    // A spreadsheet may have saved it again, with its own separators and quotes.
    static const QRegularExpression csv(
        R"(\A\W*((step|id\W+layer\W+parent)\W+move\W+from\W+to\W+amount|step\W+taken\W+added)\W)");
    // The words are translated, so this goes by the shape: the problem and its input, and then either a
    // sentence above the table, or one sentence alone, which says that there is no path.
    static const QRegularExpression text(
        R"((*ANYCRLF)\A(\S+) .*\d.*\R(.+\R\R *# +A +B|[^=#\r\n]*(\pL|\d\))\.\s*\z))");
    if (start.contains(csv) || findProblem(text.match(start).captured(1).toStdString()) != nullptr) {
        throw Error(Message::tr("This is a text or CSV export, which Decant cannot open. Export the path as "
                                "JSON to open it again."));
    }
}

} // namespace decant
