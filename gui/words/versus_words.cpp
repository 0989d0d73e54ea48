#include "gui/words/versus_words.h"

#include "gui/model/translate.h"
#include "gui/words/search_words.h"
#include "solver/questions/strategies.h"

namespace decant {
namespace {

QString nameOf(const Scene& side) {
    return say(titleOf(side.trace().strategy()));
}

using Measure = std::function<std::optional<std::int64_t>(const Scene& side)>;

ScoreColumn columnOf(const Scene& scene, const QString& heading, const Measure& measure) {
    const std::array values{measure(scene), measure(*scene.rival)};
    ScoreColumn column{heading};
    for (int row = 0; row < 2; ++row)
        column.cells[row] = values[row] ? numberText(*values[row]) : "–";
    if (scene.hasReturned() && scene.rival->hasReturned() && values[0] && values[1] && values[0] != values[1])
        column.lesser = values[0] < values[1] ? 0 : 1;
    return column;
}

} // namespace

QString versusTitle(const Scene& scene) {
    const Scene& rival = *scene.rival;
    if (scene.hasReturned() && rival.hasReturned()) {
        const bool haveReturned =
            scene.moment.kind == Moment::Kind::Answer && rival.moment.kind == Moment::Kind::Answer;
        return haveReturned ? Tr::tr("Both searches have reached the goal")
                            : Tr::tr("Both searches have ended");
    }
    if (scene.hasReturned() || rival.hasReturned())
        return Tr::tr("%1 has ended; %2 goes on")
            .arg(nameOf(scene.hasReturned() ? scene : rival), nameOf(scene.hasReturned() ? rival : scene));
    const Turn taken = scene.moment.cursor.taken;
    if (taken != rival.moment.cursor.taken) // by move, a state at the move limit takes only one step
        return Tr::tr("Two searches on one cursor");
    if (taken == 0)
        return Tr::tr("Both searches begin at %1").arg(stateName(scene.puzzle().start, scene.puzzle()));
    return taken == 1 ? Tr::tr("Each search has taken 1 state")
                      : Tr::tr("Each search has taken %1 states").arg(numberText(taken));
}

QString versusCaption(const Scene& scene) {
    for (const Scene* side : scene.sides()) {
        if (side->comparison.isMiss && side->hasReturned())
            return say(side->comparison.words);
    }
    return searchLesson(scene.trace().strategy()) + " " + searchLesson(scene.rival->trace().strategy());
}

std::vector<ScoreColumn> scoresOf(const Scene& scene) {
    const auto atEnd = [](const Measure& measure) {
        return [measure](const Scene& side) {
            return side.hasReturned() && side.solution->answerState ? measure(side) : std::nullopt;
        };
    };
    std::vector columns{
        columnOf(scene, Tr::tr("Moves"),
                 atEnd([](const Scene& side) { return side.trace().layerOf(*side.solution->answerState); })),
        columnOf(scene, Tr::tr("Water moved"), atEnd([](const Scene& side) { return side.answerWater; })),
        columnOf(scene, Tr::tr("States taken"), [](const Scene& side) { return side.moment.cursor.taken; })};
    // Under a move limit its paths may end in different states, so what it returns says more.
    if (scene.bestGaps && scene.puzzle().moveLimit) {
        columns.insert(columns.begin(), columnOf(scene, Tr::tr("Returns"), atEnd([](const Scene& side) {
                                                     return side.solution->answer;
                                                 })));
    }
    return columns;
}

} // namespace decant
