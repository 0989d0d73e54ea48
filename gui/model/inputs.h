#pragma once

#include "gui/model/draft.h"

#include <map>

namespace decant {

/// A draft for each problem, which of them is shown, and the earlier ones for Undo and Redo.
class Inputs {
public:
    /// Each problem has its example.
    Inputs();

    const Draft& shown() const { return draft(*shown_); }
    const Draft& draft(const Problem& problem) const { return drafts_.at(&problem); }

    // Neither of these is a step to undo.
    void show(const Problem& problem);
    void restore(const Draft& draft);

    /// Shows the draft in place of its problem's.
    void replace(const Draft& draft);
    // A run of typing in one place is one step.
    void typeLine(const QString& line);
    void typeField(int field, const QString& text);
    void endTyping() { typingIn_.reset(); }

    bool canUndo() const { return !done_.empty(); }
    bool canRedo() const { return !undone_.empty(); }
    void undo();
    void redo();

private:
    struct Change {
        const Problem* shownBefore;
        Draft before;
        Draft after;
    };

    void type(int place, const Draft& draft);

    std::map<const Problem*, Draft> drafts_;
    const Problem* shown_;
    std::vector<Change> done_;
    std::vector<Change> undone_;
    std::optional<int> typingIn_; ///< The field, or the line, whose typing made the last change.
};

} // namespace decant
