#include "gui/model/session.h"

#include "gui/model/quiz/fresh_puzzle.h"
#include "gui/model/translate.h"
#include "solver/files/input_file.h"
#include "solver/questions/strategies.h"

#include <utility>

namespace decant {

Session::Session() : game_(playback_), quiz_(playback_), search_(playback_) {
    connect(this, &Session::pointedAt, &quiz_, &Quiz::answerWithOneOf);
    connect(&exporter_, &Exporter::noticed, this, &Session::noticed);
    connect(&search_, &LiveSearch::noticed, this, &Session::noticed);
    connect(&search_, &LiveSearch::changed, this, &Session::changed);
    connect(&search_, &LiveSearch::progressed, this, &Session::progressed);
}

void Session::showProblem(const Problem& problem, const Arrival& arrival) {
    inputs_.show(problem);
    restart(arrival);
}

void Session::editLine(const QString& line) {
    if (openPastedCases(line))
        return;
    inputs_.typeLine(line);
    restart();
}

void Session::editField(int field, const QString& text) {
    if (openPastedCases(text))
        return;
    inputs_.typeField(field, text);
    restart();
}

void Session::open(const Task& task, const Arrival& arrival) {
    inputs_.replace(Draft(task));
    restart(arrival);
}

void Session::setCases(std::vector<Task> cases) {
    cases_ = std::make_shared<const std::vector<Task>>(std::move(cases));
}

bool Session::openPastedCases(const QString& text) {
    if (!text.trimmed().contains(u'\n') || problem().notation != Problem::Notation::Numbers)
        return false;
    try {
        Opened opened = openText(text, &problem(), Taking::AllCases);
        setCases(std::move(opened.cases));
        open(opened.task);
        return true;
    } catch (const Error&) { // the field shows the text, and what is wrong with it
        return false;
    }
}

void Session::makeGoal(const State& state) {
    Task task = solution()->task;
    if (!task.question->goalFor(state))
        task = {.problem = &customPuzzle(), .puzzle = task.puzzle};
    task.goal = *task.question->goalFor(state);
    if (!fitsItsProblem(task))
        task.problem = &customPuzzle();
    open(task);
}

void Session::undo() {
    if (game_.isOn()) {
        game_.undo();
    } else if (canUndo()) {
        inputs_.undo();
        restart();
    }
}

void Session::redo() {
    if (!canRedo())
        return;
    inputs_.redo();
    restart();
}

void Session::startQuiz() {
    if (solution() == nullptr)
        return;
    game_.stop();
    failingCase_.stopReviewing();
    setSearches({searches_.shown});
    quiz_.start();
}

void Session::startFreshQuiz() {
    open(freshPuzzleLike(solution()->task, searches_.shown, random_), {.isUnsolved = true});
    quiz_.start();
}

void Session::showFailingCase() {
    if (check_.failure() == nullptr)
        return;
    quiz_.stop();
    const Task task = check_.failure()->trial.task;
    const Searches own{task.ownStrategy()};
    if (!failingCase_.isOpen() || searches_ != own) {
        failingCase_.keepOwnInput();
        open(task, {.searches = own});
    }
    failingCase_.point();
}

void Session::restoreOwnInput() {
    inputs_.replace(*failingCase_.ownInput());
    restart();
}

void Session::chooseToHideFuture(bool hides) {
    choseToHideFuture_ = hides;
    playback_.setHidesFuture(hides);
}

void Session::restart(Arrival arrival) {
    Q_EMIT edited();
    game_.stop();
    quiz_.stop();
    failingCase_.stopReviewing();
    check_.setProblem(problem());
    error_.reset();
    std::optional<Task> task;
    try {
        task = inputs_.shown().task();
    } catch (const Error& error) {
        error_ = error;
    }
    if (task && arrival.searches)
        choose(*arrival.searches, *task);
    const Searches before = std::exchange(searches_, task ? searchesFor(*task) : searches_);
    playback_.setHidesFuture(arrival.isUnsolved || choseToHideFuture_);
    if (playback_.hidesFuture() && arrival.place.isAnswer)
        arrival.place = Bookmark::ofLayer(0);
    search_.start(task, searches_, arrival);
    for (const std::optional<Strategy> wanted : {chosen_, chosenRival_}) {
        const bool wasOnShow = wanted && (wanted == before.shown || wanted == before.rival);
        if (const Message reason = task && wasOnShow ? whyUnfit(*wanted, *task) : Message(); !reason.empty())
            Q_EMIT noticed(say(reason));
    }
}

void Session::choose(const Searches& searches, const Task& task) {
    chosen_ =
        searches.shown != task.ownStrategy() || searches.rival ? std::optional(searches.shown) : std::nullopt;
    chosenRival_ = searches.rival;
}

Searches Session::searchesFor(const Task& task) const {
    const auto fits = [&](std::optional<Strategy> strategy) {
        return strategy && whyUnfit(*strategy, task).empty();
    };
    const Strategy shown = fits(chosen_) ? *chosen_ : task.ownStrategy();
    return {shown, fits(chosenRival_) && chosenRival_ != shown ? chosenRival_ : std::nullopt};
}

void Session::setSearches(const Searches& searches) {
    const Scene* scene = playback_.scene();
    const bool isAtStart = scene != nullptr && scene->step == 0;
    const bool goesOnWithQuiz = quiz_.isOn() && !searches.rival;
    if (searches == searches_ || solution() == nullptr)
        return;
    restart({.place = isAtStart ? Bookmark::ofLayer(0) : Bookmark::ofAnswer(),
             .isUnsolved = playback_.hidesFuture() || goesOnWithQuiz,
             .searches = searches});
    if (goesOnWithQuiz)
        quiz_.start();
}

void Session::announce() {
    Q_EMIT playback_.sceneReplaced();
    Q_EMIT playback_.changed();
    Q_EMIT changed();
}

} // namespace decant
