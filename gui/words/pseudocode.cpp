#include "gui/words/pseudocode.h"

#include "gui/model/translate.h"

namespace decant {
namespace {

QString yesOrNo(bool isTrue) {
    return isTrue ? Tr::tr("yes") : Tr::tr("no");
}

/// Writes a search's code, line by line, with what the last step did on each.
class Listing {
public:
    explicit Listing(const Scene& scene)
        : scene_(scene), moment_(scene.moment), isStart_(moment_.cursor.taken == 0),
          hasAdded_(!moment_.attempts.empty() && moment_.added().size() > 0),
          attempt_(scene.stepSize == StepSize::ByMove && !moment_.attempts.empty() ? moment_.attempts.data()
                                                                                   : nullptr) {}

    std::vector<CodeLine> write() && {
        switch (scene_.trace().strategy()) {
        case Strategy::BreadthFirst: writeBreadthFirst(); break;
        case Strategy::DepthFirst: writeDepthFirst(); break;
        case Strategy::Dijkstra: writeHeapSearch("0", "w"); break;
        case Strategy::AStar: writeHeapSearch("estimate(start)", "w + estimate(next)"); break;
        }
        add(own_.end, moment_.kind == Moment::Kind::End);
        return std::move(lines_);
    }

private:
    void writeBreadthFirst() {
        add("queue = deque([start])", isStart_);
        beginLoop("dist", "queue", "queue.popleft()");
        testState("dist");
        tryMoves("moves");
        add("    if next not in dist:", hasTried(), whetherAdded());
        add("      dist[next] = dist[state] + 1", hasAdded_, nextLayer());
        add("      queue.append(next)", hasAdded_);
    }

    void writeDepthFirst() {
        const bool hasLifted =
            std::ranges::count(moment_.attempts, Attempt::Result::Better, &Attempt::result) > 0;
        add("stack = [start]; taken = set()", isStart_);
        beginLoop("depth", "stack", "stack.pop()");
        add("  taken.add(state)", moment_.isJustTaken);
        testState("depth");
        tryMoves("reversed(moves)");
        add("    if next not in taken:", hasTried(), whetherAdded());
        add("      if next in stack:", hasAdded_,
            attempt_ != nullptr && hasAdded_ ? yesOrNo(hasLifted) : QString());
        add("        stack.remove(next)", hasLifted);
        add("      depth[next] = depth[state] + 1", hasAdded_, nextLayer());
        add("      stack.append(next)", hasAdded_);
    }

    void writeHeapSearch(const std::string& firstPriority, const std::string& priority) {
        const Trace& trace = scene_.trace();
        add("heap = Heap({start: " + firstPriority + "})", isStart_);
        beginLoop("water", "heap", "heap.pop_least()");
        testState("water");
        tryMoves("moves");
        add("    w = water[state] + move.amount", hasTried(),
            attempt_ != nullptr ? numberText(scene_.waterAfter(attempt_->move)) : QString());
        add("    if w < water.get(next, inf):", hasTried(), whetherAdded());
        add("      water[next] = w", hasAdded_);
        add("      heap[next] = " + priority, hasAdded_,
            attempt_ != nullptr && attempt_->way ? numberText(trace.priorityOf(*attempt_->way)) : QString());
    }

    /// The measure is the name of the table in which the search counts moves or water.
    void beginLoop(const std::string& measure, const std::string& frontier, const std::string& take) {
        own_ = scene_.task().question->code(scene_.task(), measure + "[state]");
        add(measure + " = {start: 0}" + own_.setUp, isStart_);
        add("while " + frontier + ":",
            !isStart_ && (moment_.kind == Moment::Kind::Layer || moment_.kind == Moment::Kind::Edge));
        add("  state = " + take, moment_.isJustTaken,
            moment_.current ? stateName(scene_.shownState(), scene_.puzzle()) : QString());
    }

    void testState(const std::string& measure) {
        const Task& task = scene_.task();
        const State state = scene_.shownState();
        const std::optional<std::int64_t> gap = task.question->gapAt(task, state);
        QString outcome;
        if (moment_.current)
            outcome = gap ? numberText(*gap) : yesOrNo(task.isGoal(state));
        add("  " + own_.test, moment_.isJustTaken, outcome);
        add("  " + own_.action, moment_.isJustTaken && (gap || task.isGoal(state)), actionValue());
        if (task.puzzle.moveLimit)
            add("  if " + measure + "[state] == " + std::to_string(*task.puzzle.moveLimit) + ": continue",
                moment_.atMoveLimit);
    }

    QString actionValue() const {
        if (scene_.bestGaps) {
            const std::optional<std::int64_t> best =
                scene_.bestGaps->after(*scene_.solution, moment_.cursor.taken);
            if (own_.action.starts_with("if "))
                return best ? yesOrNo(best !=
                                      scene_.bestGaps->after(*scene_.solution, moment_.cursor.taken - 1))
                            : QString();
            return best ? numberText(*best) : "inf";
        }
        const bool returns = moment_.kind == Moment::Kind::Answer && scene_.task().question->returnsEarly();
        return returns ? numberText(*scene_.solution->answer) : QString();
    }

    void tryMoves(const std::string& moves) {
        add("  for move in " + moves + ":", hasTried() && attempt_ == nullptr,
            attempt_ != nullptr ? say(moveName(attempt_->move)) : QString());
        add("    next = move(state)", hasTried(),
            attempt_ != nullptr ? stateName(attempt_->next, scene_.puzzle()) : QString());
    }

    bool hasTried() const { return !moment_.attempts.empty(); }
    QString whetherAdded() const { return attempt_ != nullptr ? yesOrNo(hasAdded_) : QString(); }
    QString nextLayer() const {
        return hasAdded_ ? numberText(scene_.trace().layerOf(*moment_.current) + 1) : QString();
    }

    void add(const std::string& text, bool hasRun, const QString& value = {}) {
        const bool isRunning = !moment_.isPastReturn;
        lines_.push_back({QString::fromStdString(text), hasRun && isRunning, isRunning ? value : QString()});
    }

    const Scene& scene_;
    const Moment& moment_;
    bool isStart_;
    bool hasAdded_;
    const Attempt* attempt_; ///< When the step is one move.
    OwnCode own_;
    std::vector<CodeLine> lines_;
};

} // namespace

std::vector<CodeLine> pseudocodeOf(const Scene& scene) {
    return Listing(scene).write();
}

} // namespace decant
