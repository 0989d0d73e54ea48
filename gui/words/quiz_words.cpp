#include "gui/words/quiz_words.h"

#include "gui/model/translate.h"
#include "solver/questions/strategies.h"

namespace decant {

QString quizTitle(const Scene& scene) {
    const Quizzing& quiz = *scene.quiz();
    switch (quiz.stage) {
    case Quizzing::Stage::Taking: return Tr::tr("Which state is taken next?");
    case Quizzing::Stage::Adding:
        return Tr::tr("Which states does %1 add?").arg(stateName(scene.shownState(), scene.puzzle()));
    case Quizzing::Stage::Over: break;
    }
    return Tr::tr("Your score: %1 of %2").arg(quiz.right).arg(quiz.asked);
}

QString quizInstruction(const Scene& scene) {
    const Strategy strategy = scene.trace().strategy();
    switch (scene.quiz()->stage) {
    case Quizzing::Stage::Taking:
        return Tr::tr("These wait in %1, in the order in which they came. Click one, or type it.")
            .arg(say(frontierOf(strategy)));
    case Quizzing::Stage::Adding: break;
    case Quizzing::Stage::Over:
        return scene.hasReturned()
                   ? Tr::tr("The search has ended. A question scores if your first try was right.")
                   : Tr::tr(
                         "The search goes on, but the quiz ends here. A question scores if your first try was right.");
    }
    QString how = Tr::tr("Click or type each, then press No more.");
    if (strategy == Strategy::BreadthFirst)
        return how;
    return how + " " +
           (weighsWater(strategy) ? Tr::tr("A waiting state that gets a cheaper way counts too.")
                                  : Tr::tr("A waiting state that moves to the top counts too."));
}

QString quizFeedback(const Scene& scene) {
    const Quizzing& quiz = *scene.quiz();
    switch (quiz.verdict) {
    case Quizzing::Verdict::Right: return Tr::tr("Right. %1").arg(say(quiz.feedback));
    case Quizzing::Verdict::Wrong: return Tr::tr("Not quite. %1").arg(say(quiz.feedback));
    case Quizzing::Verdict::None: break;
    }
    return say(quiz.feedback);
}

} // namespace decant
