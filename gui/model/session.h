#pragma once

#include "gui/model/check/failing_case.h"
#include "gui/model/exporter.h"
#include "gui/model/game.h"
#include "gui/model/inputs.h"
#include "gui/model/live_search.h"
#include "gui/model/quiz/quiz.h"

#include <random>

namespace decant {

/// Turns what the user types into a search for the playback. An edit drops the old result before anything
/// else happens, so whatever is shown belongs to the input shown.
class Session : public QObject {
    Q_OBJECT

public:
    Session();

    Playback& playback() { return playback_; }
    Game& game() { return game_; }
    Quiz& quiz() { return quiz_; }
    Check& check() { return check_; }
    FailingCase& failingCase() { return failingCase_; }
    Exporter& exporter() { return exporter_; }

    const Problem& problem() const { return inputs_.shown().problem(); }
    const Inputs& inputs() const { return inputs_; }
    /// Remembers a problem's input from an earlier day, without showing it.
    void restore(const Task& task) { inputs_.restore(Draft(task)); }

    void showProblem(const Problem& problem, const Arrival& arrival = {});
    void editLine(const QString& line);
    void editField(int field, const QString& text);
    /// What is typed next is a new step for Undo.
    void endTyping() { inputs_.endTyping(); }
    void open(const Task& task, const Arrival& arrival = {});
    /// Those of the last input that had several, for the user to choose from. Never null.
    const std::shared_ptr<const std::vector<Task>>& cases() const { return cases_; }
    /// Views learn of them when a task is next opened.
    void setCases(std::vector<Task> cases);
    /// Asks for a state of the present puzzle: in the same problem if that can ask for it.
    void makeGoal(const State& state);
    /// Those on show. The user's choice holds for each puzzle that it fits; for others they are the puzzle's
    /// own.
    const Searches& searches() const { return searches_; }
    /// They must fit the present puzzle.
    void setSearches(const Searches& searches);
    /// The choice holds for later puzzles too, which then open at their start.
    void chooseToHideFuture(bool hides);
    /// On the search on show, alone.
    void startQuiz();
    void startFreshQuiz();
    /// If the check has failed, opens that input, with its own search alone, at what is wrong.
    void showFailingCase();
    /// In place of the failing input.
    void restoreOwnInput();
    void setAxes(Axes axes) { search_.setAxes(axes); }

    // Through the earlier inputs or, during a game, the player's moves.
    bool canUndo() const {
        return game_.isOn() ? game_.moveCount() > 0 || game_.isOver() : inputs_.canUndo();
    }
    bool canRedo() const { return !game_.isOn() && inputs_.canRedo(); }
    void undo();
    void redo();

    /// Either there is an error, or there is the task's own solution, which grows as its search goes on.
    const std::optional<Error>& error() const { return error_; }
    const std::shared_ptr<const Solution>& solution() const { return search_.findings().truth; }
    const Findings& findings() const { return search_.findings(); }
    bool isSearching() const { return search_.isSearching(); }
    /// Searching, or laying out what has been found.
    bool isBusy() const { return search_.isBusy(); }
    void cancelSearch() { search_.cancel(); }
    void resumeSearch() { search_.resume(); }
    /// The last asked for. The scene has them once its grid is laid out.
    Axes axes() const { return search_.axes(); }

    /// Sends every signal that views follow, for views that are new.
    void announce();

Q_SIGNALS:
    /// The user has asked for another input.
    void edited();
    void changed();
    /// The solution has more states.
    void progressed();
    void noticed(const QString& text);
    /// The user has clicked a cell as an answer; it holds any of these states.
    void pointedAt(const std::vector<decant::State>& states);

private:
    void restart(Arrival arrival = {});
    /// False unless the text is several lines that can be read.
    bool openPastedCases(const QString& text);
    void choose(const Searches& searches, const Task& task);
    Searches searchesFor(const Task& task) const;

    Inputs inputs_;
    std::shared_ptr<const std::vector<Task>> cases_ = std::make_shared<const std::vector<Task>>();

    std::optional<Error> error_;
    std::optional<Strategy> chosen_; ///< None for each puzzle's own.
    std::optional<Strategy> chosenRival_;
    Searches searches_;
    bool choseToHideFuture_ = false;

    Playback playback_;
    Game game_;
    Quiz quiz_;
    std::mt19937 random_{std::random_device()()};
    Check check_;
    Exporter exporter_;
    LiveSearch search_;
    FailingCase failingCase_{check_, inputs_, search_, playback_};
};

} // namespace decant
