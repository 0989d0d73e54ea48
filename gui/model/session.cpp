#include "gui/model/session.h"

#include "gui/model/translate.h"
#include "solver/questions/explanation.h"

namespace decant {
namespace {

template <class Texts>
QStringList toList(const Texts& texts) {
    QStringList list;
    for (const std::string_view text : texts)
        list << QString::fromUtf8(text.data(), std::ssize(text));
    return list;
}

/// What is known of a task with no search at all.
std::shared_ptr<const Solution> unsearched(const Task& task, Outcome outcome) {
    return std::make_shared<Solution>(
        Solution{.task = task, .outcome = outcome, .answer = answerByArithmetic(task)});
}

} // namespace

Session::Session() : problem_(allProblems().front()), game_(playback_) {
    for (const Problem* problem : allProblems())
        setDraft(*problem, QString::fromStdString(std::string(problem->example)));
    connect(&search_, &Job::progressed, this, &Session::progressed);
    connect(&search_, &Job::failed, this, [this] { endWithoutTrace(Outcome::OutOfMemory); });
    connect(&projecting_, &Job::failed, this, [this](const QString& message) {
        axes_ = playback_.scene()->projection->axes();
        Q_EMIT changed();
        Q_EMIT noticed(message);
    });
}

void Session::setDraft(const Problem& problem, const QString& line) {
    Draft& draft = drafts_[&problem];
    draft.line = line;
    const std::string text = line.toStdString();
    try {
        draft.fields = toList(problem.spell(readOneCase(problem, text)));
    } catch (const Error& error) {
        // One bad value can still be shown in its field. Otherwise the fields keep what they had.
        try {
            if (error.field() != Error::noField)
                draft.fields = toList(splitFields(problem, text));
        } catch (const Error&) {
        }
    }
}

void Session::showProblem(const Problem& problem, const Arrival& arrival) {
    problem_ = &problem;
    restart([&] { return readOneCase(problem, drafts_[&problem].line.toStdString()); }, arrival);
}

void Session::editLine(const QString& line) {
    setDraft(*problem_, line);
    showProblem(*problem_);
}

void Session::editField(int field, const QString& text) {
    Draft& draft = drafts_[problem_];
    draft.fields[field] = text;
    std::vector<std::string> texts;
    for (const QString& each : draft.fields)
        texts.push_back(each.trimmed().toStdString());
    draft.line = QString::fromStdString(joinFields(*problem_, texts));
    restart([&] { return problem_->read(std::vector<std::string_view>(texts.begin(), texts.end())); }, {});
}

void Session::open(const Task& task, const Arrival& arrival) {
    setDraft(*task.problem, QString::fromStdString(inputOf(task)));
    showProblem(*task.problem, arrival);
}

void Session::makeGoal(const State& state) {
    Task task = solution_->task;
    if (task.question == Question::ClosestTotal) {
        task.goal.value = totalOf(state);
    } else {
        task.problem = task.question == Question::FewestMoves ? task.problem : &customPuzzle();
        task.goal = {.amounts = state};
    }
    open(task);
}

void Session::restart(const std::function<Task()>& read, const Arrival& arrival) {
    Q_EMIT edited();
    search_.cancel();
    projecting_.cancel();
    game_.stop();
    error_.reset();
    solution_.reset();
    try {
        solution_ = unsearched(read(), Outcome::NotSearched);
    } catch (const Error& error) {
        error_ = error;
    }
    std::optional<Scene> old = playback_.replaceScene(std::nullopt);
    if (solution_)
        startSearch(solution_->task, arrival, std::move(old));
    Q_EMIT changed();
}

void Session::startSearch(const Task& task, const Arrival& arrival, std::optional<Scene> old) {
    if (Projection::isFlat(task.puzzle) || std::max(axes_.x, axes_.y) >= task.puzzle.jugCount)
        axes_ = {};
    search_.start([this, task, arrival, axes = axes_, size = playback_.stepSize(), old = std::move(old)](
                      const std::stop_token& stop, const Job::Report& report) mutable -> Job::Finish {
        old.reset();
        const auto solution =
            std::make_shared<Solution>(solve(task, Need::Everything, stop, [&](const Trace& soFar) {
                report({soFar.size() / soFar.index().slotCount(), soFar.size(), soFar.layerCount()});
            }));
        if (!solution->trace)
            return [this, outcome = solution->outcome] { endWithoutTrace(outcome); };

        Scene scene = Scene::of(solution, axes, stop);
        scene.setStepSize(size);
        if (arrival.layer || arrival.step)
            scene.moveTo(arrival.step ? *arrival.step : scene.steps().atLayer(*arrival.layer));
        Message notice;
        if (arrival.selection) {
            const std::optional<StateId> wanted = solution->trace->find(*arrival.selection);
            scene.select(wanted ? wanted : solution->answerState);
            notice = wanted ? Message() : whyNotReached(*solution, *arrival.selection);
        }
        if (stop.stop_requested())
            return [] {};
        return [this, scene, notice, plays = arrival.plays] {
            solution_ = scene.solution;
            playback_.replaceScene(scene);
            playback_.setPlaying(plays);
            Q_EMIT changed();
            if (!notice.empty())
                Q_EMIT noticed(say(notice));
        };
    });
    search_.waitBriefly();
}

void Session::endWithoutTrace(Outcome outcome) {
    solution_ = unsearched(solution_->task, outcome);
    Q_EMIT changed();
}

void Session::cancelSearch() {
    if (!isSearching())
        return;
    search_.cancel();
    endWithoutTrace(Outcome::Cancelled);
}

void Session::announce() {
    Q_EMIT playback_.sceneReplaced();
    Q_EMIT playback_.changed();
    Q_EMIT changed();
}

void Session::setAxes(Axes axes) {
    if (playback_.scene() == nullptr)
        return;
    axes_ = axes;
    projecting_.start([this, axes, solution = solution_](const std::stop_token& stop, const Job::Report&) {
        return [this, projection = std::make_shared<Projection>(*solution->trace, axes, stop)] {
            playback_.setProjection(projection);
        };
    });
    Q_EMIT changed();
    projecting_.waitBriefly();
    if (projecting_.isRunning())
        Q_EMIT noticed(Tr::tr("Laying out the grid on the new axes…"));
}

} // namespace decant
