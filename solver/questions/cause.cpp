#include "solver/questions/cause.h"

namespace decant {

std::string_view nameOf(Cause::Tag tag) {
    switch (tag) {
    case Cause::Tag::LocalFile: return "local-file";
    case Cause::Tag::ExtraOutput: return "extra-output";
    case Cause::Tag::OtherProblem: return "other-problem";
    case Cause::Tag::Undefined: return "undefined";
    case Cause::Tag::Flaky: return "flaky";
    case Cause::Tag::Order: return "order";
    case Cause::Tag::Missed: return "missed";
    case Cause::Tag::Impossible: return "impossible";
    case Cause::Tag::Late: return "late";
    case Cause::Tag::BadMove: break;
    }
    return "bad-move";
}

Cause causeAt(const Trace& trace, StateId id, Cause::Tag tag, Message sentence) {
    const Path path(trace, id);
    const int last = path.moveCount();
    return {.tag = tag,
            .sentence = std::move(sentence),
            .detail =
                last == 0 ? Message::tr("The way there is to do nothing: the start counts too.") : Message(),
            .state = trace.state(id),
            .way = path.steps(std::max(0, last + 1 - mostStepsShown), last)};
}

} // namespace decant
