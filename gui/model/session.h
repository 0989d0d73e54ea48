#pragma once

#include "gui/model/game.h"
#include "solver/files/input_file.h"

#include <QHash>

namespace decant {

/// What has been typed for one problem, right or wrong.
struct Draft {
    QString line;
    QStringList fields;
};

/// Where to put the cursor of a search when it arrives.
struct Arrival {
    std::optional<State> selection{};
    std::optional<int> layer{};
    std::optional<std::int64_t> step{};
    bool plays = false;
};

/// Turns what the user types into a search for the playback. An edit drops the old result before anything
/// else happens, so whatever is shown belongs to the input shown.
class Session : public QObject {
    Q_OBJECT

public:
    Session();

    Playback& playback() { return playback_; }
    Game& game() { return game_; }

    const Problem& problem() const { return *problem_; }
    Draft draft(const Problem& problem) const { return drafts_.value(&problem); }
    /// Remembers a line for a problem without showing it.
    void setDraft(const Problem& problem, const QString& line);

    void showProblem(const Problem& problem, const Arrival& arrival = {});
    void editLine(const QString& line);
    void editField(int field, const QString& text);
    void open(const Task& task, const Arrival& arrival = {});
    /// Asks for a state of the present puzzle: in the same problem if that can ask for it.
    void makeGoal(const State& state);
    void setAxes(Axes axes);

    /// Either there is an error, or there is a solution, which until the search ends has at most the answer.
    const std::optional<Error>& error() const { return error_; }
    const std::shared_ptr<const Solution>& solution() const { return solution_; }
    bool isSearching() const { return search_.isRunning(); }
    void cancelSearch();
    /// The last asked for. The scene has them once its grid is laid out.
    Axes axes() const { return axes_; }

    /// Sends every signal that views follow, for views that are new.
    void announce();

Q_SIGNALS:
    /// The user has asked for another input.
    void edited();
    void changed();
    void progressed(const decant::JobProgress& progress);
    void noticed(const QString& text);

private:
    void restart(const std::function<Task()>& read, const Arrival& arrival);
    void startSearch(const Task& task, const Arrival& arrival, std::optional<Scene> old);
    void endWithoutTrace(Outcome outcome);

    const Problem* problem_;
    QHash<const Problem*, Draft> drafts_;
    Axes axes_;
    std::optional<Error> error_;
    std::shared_ptr<const Solution> solution_;
    Playback playback_;
    Game game_;
    Job search_;
    Job projecting_;
};

} // namespace decant
