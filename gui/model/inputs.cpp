#include "gui/model/inputs.h"

namespace decant {
namespace {

constexpr int inTheLine = -1;

} // namespace

Inputs::Inputs() : shown_(allProblems().front()) {
    for (const Problem* problem : allProblems())
        restore({*problem, QString::fromStdString(std::string(problem->example))});
}

void Inputs::show(const Problem& problem) {
    endTyping();
    shown_ = &problem;
}

void Inputs::restore(const Draft& draft) {
    drafts_.insert_or_assign(&draft.problem(), draft);
}

void Inputs::replace(const Draft& draft) {
    const Change change{shown_, drafts_.at(&draft.problem()), draft};
    if (change.before != change.after) {
        done_.push_back(change);
        undone_.clear();
    }
    restore(draft);
    show(draft.problem());
}

void Inputs::typeLine(const QString& line) {
    type(inTheLine, {*shown_, line});
}

void Inputs::typeField(int field, const QString& text) {
    type(field, shown().withField(field, text));
}

void Inputs::type(int place, const Draft& draft) {
    if (typingIn_ == place) { // the run so far gives way to the longer one
        restore(done_.back().before);
        done_.pop_back();
    }
    const bool isStep = draft != shown();
    replace(draft);
    if (isStep)
        typingIn_ = place;
}

void Inputs::undo() {
    if (!canUndo())
        return;
    undone_.push_back(done_.back());
    done_.pop_back();
    restore(undone_.back().before);
    show(*undone_.back().shownBefore);
}

void Inputs::redo() {
    if (!canRedo())
        return;
    done_.push_back(undone_.back());
    undone_.pop_back();
    restore(done_.back().after);
    show(done_.back().after.problem());
}

} // namespace decant
