#include "gui/model/quiz/quiz.h"

#include "gui/model/quiz/questions.h"
#include "solver/text/numbers.h"
#include "solver/text/plain_forms.h"

namespace decant {
namespace {

using Stage = Quizzing::Stage;
using Verdict = Quizzing::Verdict;

/// What the search does at the question, once that has been answered.
Message outcomeOf(const Scene& scene) {
    const Quizzing& quiz = *scene.quiz();
    const int jugCount = scene.puzzle().jugCount;
    const StateId id = scene.trace().takenAt(quiz.turn);
    const std::string name = stateText(scene.trace().state(id), jugCount);
    if (quiz.stage == Stage::Taking) {
        const bool isAtLimit = scene.trace().layerOf(id) == scene.puzzle().moveLimit;
        return (isAtLimit ? Message::tr("%1 is taken. It is at the move limit, so it adds nothing.")
                          : Message::tr("%1 is taken."))
            .arg(name);
    }
    std::string added;
    for (const Attempt& attempt : attemptsAskedAbout(scene)) {
        if (attempt.way)
            added += (added.empty() ? "" : ", ") + stateText(attempt.next, jugCount);
    }
    return added.empty() ? Message::tr("%1 adds nothing.").arg(name)
                         : Message::tr("%1 adds %2.").arg(name).arg(added);
}

} // namespace

Quiz::Quiz(Playback& playback) : playback_(playback) {
    // Queued, because the playback is still setting that scene up.
    connect(
        &playback, &Playback::sceneReplaced, this,
        [this] {
            if (awaitsScene_)
                start();
        },
        Qt::QueuedConnection);
}

void Quiz::start() {
    awaitsScene_ = playback_.scene() == nullptr;
    if (!awaitsScene_)
        playback_.setMode(Quizzing());
}

void Quiz::stop() {
    awaitsScene_ = false;
    if (isOn())
        playback_.setMode(Watching());
}

void Quiz::remark(Verdict verdict, Message feedback) {
    Quizzing next = *scene().quiz();
    next.hasErred = next.hasErred || verdict == Verdict::Wrong;
    next.verdict = verdict;
    next.feedback = std::move(feedback);
    playback_.setMode(std::move(next));
}

void Quiz::goOn(Verdict verdict) {
    const Quizzing now = *scene().quiz();
    const Trace& trace = scene().trace();
    const StateId id = trace.takenAt(now.turn);
    Quizzing next{.turn = now.turn,
                  .asked = now.asked + 1,
                  .right = now.right + (verdict == Verdict::Right && !now.hasErred ? 1 : 0),
                  .verdict = verdict,
                  .feedback = outcomeOf(scene())};
    next.hasMetGoal = scene().task().question->returnsEarly() && id == scene().solution->decidingState;
    const bool isExpanded = !next.hasMetGoal && trace.layerOf(id) != scene().puzzle().moveLimit;
    if (now.stage == Stage::Taking && isExpanded)
        next.stage = Stage::Adding;
    else if (next.hasMetGoal || ++next.turn == std::min(mostQuizTurns, trace.size()))
        next.stage = Stage::Over;
    playback_.setMode(std::move(next));
}

void Quiz::answer(const State& state) {
    if (!isAsking())
        return;
    Quizzing next = *scene().quiz();
    const std::string name = stateText(state, scene().puzzle().jugCount);
    if (std::ranges::count(next.named, state) > 0) {
        remark(Verdict::None, Message::tr("You have named %1 already.").arg(name));
    } else if (std::ranges::count(answersLeft(scene()), state) == 0) {
        remark(Verdict::Wrong, whyWrong(scene(), state));
    } else if (next.stage == Stage::Taking) {
        goOn(Verdict::Right);
    } else {
        next.named.push_back(state);
        next.verdict = Verdict::Right;
        next.feedback = Message::tr("%1 gives %2. Are there more?")
                            .arg(moveName(moveBetween(scene().puzzle(), scene().shownState(), state)))
                            .arg(name);
        playback_.setMode(std::move(next));
    }
}

void Quiz::answerInWords(const QString& text) {
    if (text.trimmed().isEmpty()) {
        sayNoMore();
    } else if (isAsking()) {
        Puzzle roomy = scene().puzzle(); // too much water is a mistake to explain, not a slip in typing
        roomy.capacity.fill(maxCapacity);
        try {
            answer(readAmounts(withPlainForms(text.toStdString()), roomy, Message::tr("Your answer")));
        } catch (const Error& error) {
            remark(Verdict::None, error.message());
        }
    }
}

void Quiz::answerWithOneOf(const std::vector<State>& states) {
    if (!isAsking())
        return;
    const bool isOneState = scene().view == View::Tree || scene().projection->isFlat();
    if (states.empty() || (!isOneState && scene().quiz()->stage == Stage::Adding)) {
        remark(Verdict::None,
               Message::tr("That does not name one state. Choose a state in the panel, or type it."));
        return;
    }
    const std::vector<State> wanted = answersLeft(scene());
    const auto right = std::ranges::find_first_of(states, wanted);
    answer(right != states.end() ? *right : states.front());
}

void Quiz::sayNoMore() {
    if (!isAsking() || scene().quiz()->stage != Stage::Adding)
        return;
    const std::vector<State> left = answersLeft(scene());
    if (left.empty()) {
        goOn(Verdict::Right);
        return;
    }
    const State before = scene().shownState();
    remark(Verdict::Wrong, Message::tr("There is more: try %1 on %2.")
                               .arg(moveName(moveBetween(scene().puzzle(), before, left.front())))
                               .arg(stateText(before, scene().puzzle().jugCount)));
}

void Quiz::giveUp() {
    if (isAsking())
        goOn(Verdict::None);
}

} // namespace decant
