#include "solver/check/checker.h"

#include "solver/check/cases/shrinker.h"
#include "solver/check/cause/diagnosis.h"
#include "solver/check/crash_text.h"
#include "solver/check/judge_choice.h"
#include "solver/check/run/held_signals.h"

#include <QScopeGuard>

#include <future>

namespace decant {
namespace {

/// An endless loop is told from a slow search only at the end, on the smallest input.
Verdict kindOf(const Attempt& made) {
    return made.trial.verdict == Verdict::NeverEnds ? Verdict::TooSlow : made.trial.verdict;
}

class Checker {
public:
    /// The order is null for a command. The sanitized build goes on meanwhile.
    Checker(const CaseSpace& space, const Program& program, const Order* order,
            std::future<std::optional<Program>>& sanitized, const ShouldStop& shouldStop,
            const CheckProgress& progress)
        : space_(space), order_(order), sanitized_(sanitized),
          trials_(space, program, shouldStop, [this, &progress](int done) {
              if (progress)
                  progress(stage_, done, static_cast<int>(cases_.size()));
          }) {}

    CheckReport run(std::uint64_t seed) {
        const Program& program = trials_.program();
        cases_ = inputs(caseCountFor(program.language), seed);
        const std::optional<Numbers> failing = smallestFailure();
        std::optional<Sanitizers> sanitizers;
        if (const std::optional<Program> built = sanitized_.valid() ? sanitized_.get() : std::nullopt)
            sanitizers.emplace(*built, order_->source, space_, trials_.shouldStop());

        CheckReport report{&space_.judge(), program.limits.text,
                           failing ? trials_.of(*failing).trial : slowest(),
                           static_cast<int>(trials_.all().size())};
        if (failing) {
            diagnose(report, {trials_, *failing, order_}, sanitizers ? &*sanitizers : nullptr);
            report.notes.push_back(sizeNote(*failing));

        } else if (sanitizers) {
            findUndefined(report, *sanitizers, seed);
        }
        if (report.passed())
            std::ranges::copy(refusalsOf(trials_), std::back_inserter(report.notes));
        else
            report.notes.push_back(casesNote(report.trial));
        std::ranges::copy(program.notes, std::back_inserter(report.notes));
        report.notes.push_back(sanitizers ? sanitizers->overflowNote() : Message());
        report.notes.push_back(untimedNote());
        std::erase_if(report.notes, std::mem_fn(&Message::empty));
        return report;
    }

private:
    std::vector<Numbers> inputs(std::size_t count, std::uint64_t seed) const {
        const std::vector<Numbers> batches = chooseBatches(space_, count / 4, seed);
        std::vector<Numbers> all = space_.choose(count - batches.size(), seed);
        all.insert(all.end(), batches.begin(), batches.end());
        return all;
    }

    bool isBatch(const Numbers& input) const { return input.size() > space_.judge().limits.size(); }

    std::optional<Numbers> smallestFailure() {
        const auto fails = [](const Attempt& made) { return !made.passed(); };
        for (;;) {
            stage_ = CheckStage::Trying;
            std::optional<Numbers> failing = trials_.firstWhere(cases_, fails);
            if (!failing)
                return std::nullopt;
            const Attempt& first = trials_.of(*failing);
            if (order_ != nullptr && first.trial.verdict == Verdict::Crash)
                requireRunnable(order_->source, CrashText(trials_.program(), first.run.exit.errors).whole());
            stage_ = CheckStage::Shrinking;
            const Verdict kind = kindOf(first);
            const FirstFailing firstFailing = [&](const std::vector<Numbers>& inputs) {
                return trials_.firstWhere(inputs, [&](const Attempt& made) { return kindOf(made) == kind; });
            };
            if (kind == Verdict::TooSlow || kind == Verdict::TooMuchMemory) {
                const Numbers whole = *failing;
                failing = fewestCases(space_, whole, firstFailing);
                if (kind == Verdict::TooSlow && casesIn(space_, *failing).size() > 2) {
                    std::erase(cases_, whole); // how many cases the judge gives in that time is not known
                    continue;
                }
                if (!isBatch(*failing))
                    failing = shrinkRoughly(space_, *failing, firstFailing);
                if (kind == Verdict::TooMuchMemory || trials_.confirm(*failing))
                    return failing;
                continue;
            }
            failing = shrinkBatch(space_, *failing, firstFailing);
            if (isBatch(*failing))
                return failing;
            // The cases below that size have their say, which may give a smaller failure, or else a clue.
            if (const std::optional<Numbers> other = firstFailing(casesBelow(*failing));
                other && isSmaller(*other, *failing))
                failing = shrink(space_, *other, firstFailing);
            return failing;
        }
    }

    std::vector<Numbers> casesBelow(const Numbers& input) const {
        std::vector<Numbers> below = cases_;
        std::erase_if(below, [&](const Numbers& other) {
            return isBatch(other) || std::ranges::max(other) >= std::ranges::max(input);
        });
        return below;
    }

    /// Right answers do not excuse an index out of bounds: on the judge's machine they may be wrong.
    void findUndefined(CheckReport& report, Sanitizers& sanitizers, std::uint64_t seed) {
        const FirstFailing firstStopped = [&](const std::vector<Numbers>& inputs) {
            return sanitizers.firstStopped(inputs);
        };
        const std::optional<Numbers> stopped = firstStopped(inputs(caseCountFor(Language::Java), seed));
        if (!stopped)
            return;
        const Numbers smallest = shrinkBatch(space_, *stopped, firstStopped);
        report.cause = sanitizers.findingOn(smallest, false).cause;
        if (!report.cause)
            return;
        report.trial = trials_.again(smallest, trials_.shouldStop()).trial;
        if (report.passed())
            report.notes.push_back(Message::tr(
                "The answer came out right here, but only by luck: on the judge's machine it may not."));
        report.trial.verdict = Verdict::Undefined;
    }

    Trial slowest() const {
        return std::ranges::max_element(trials_.all(), {},
                                        [](const auto& entry) { return entry.second.trial.seconds; })
            ->second.trial;
    }

    Message sizeNote(const Numbers& failing) const {
        constexpr std::int64_t leastTelling = 10;
        constexpr int enoughPasses = 20;
        const std::int64_t size = std::ranges::max(failing);
        const Verdict verdict = trials_.of(failing).trial.verdict;
        int passes = 0;
        for (const auto& [input, made] : trials_.all()) {
            if (std::ranges::max(input) >= size)
                continue;
            if (!made.passed())
                return {};
            ++passes;
        }
        if (isBatch(failing) || size < leastTelling || passes < enoughPasses ||
            (verdict != Verdict::WrongAnswer && verdict != Verdict::Crash))
            return {};
        return Message::
            tr("It is right on all %1 inputs tried whose numbers are below %2. A fault that needs size is often an array that is too short, "
               "two states with one key, or an overflow.")
                .arg(passes)
                .arg(size);
    }

    static Message casesNote(const Trial& failed) {
        if (failed.caseCount > 1) {
            return Message::
                tr("Each of these %1 cases passes alone. Look for something that is not reset between cases, and at how they are read.")
                    .arg(failed.caseCount);
        }
        return {};
    }

    Message untimedNote() const {
        if (!trials_.untimed())
            return {};
        return Message::
            tr("It ran out of time on %1 while printing its states, so inputs that large are not checked. Remove that line and check again.")
                .arg(onOneLine(casesIn(space_, *trials_.untimed())));
    }

    const CaseSpace& space_;
    const Order* order_;
    std::future<std::optional<Program>>& sanitized_;
    std::vector<Numbers> cases_;
    CheckStage stage_ = CheckStage::Trying;
    Trials trials_;
};

CheckReport check(const Problem& problem, const CheckRequest& request, const ShouldStop& shouldStop,
                  const CheckProgress& progress) {
    const Judge& judge =
        judgeFor(problem, request.problemName,
                 request.command.isEmpty() ? QStringList{request.sourceFile} : request.command);
    const CaseSpace space(problem, judge);
    std::future<std::optional<Program>> none;
    if (!request.command.isEmpty()) {
        const Program program = programFromCommand(request.command, judge.site, request.timeLimit);
        return Checker(space, program, nullptr, none, shouldStop, progress).run(request.seed);
    }
    const Order order{Source::read(request.sourceFile), judge.site, request.timeLimit};
    std::stop_source unwanted;
    auto sanitized = std::async(std::launch::async, [&] {
        return buildSanitized(order, [&] { return unwanted.stop_requested() || shouldStop(); });
    });
    const QScopeGuard endBuild([&] { unwanted.request_stop(); });
    const Program program = buildProgram(order, shouldStop);
    return Checker(space, program, &order, sanitized, shouldStop, progress).run(request.seed);
}

} // namespace

std::optional<CheckReport> checkProgram(const CheckRequest& request, const std::stop_token& stop,
                                        const CheckProgress& progress) {
    const Problem& problem = problemNamed(request.problemName);
    if (Message reason = whyNoCheck(problem); !reason.empty())
        throw Error(std::move(reason));
    const HeldSignals held;
    if (progress)
        progress(CheckStage::Building, 0, 0);
    try {
        return check(
            problem, request, [&] { return stop.stop_requested() || HeldSignals::isEndPending(); }, progress);
    } catch (const Stopped&) {
        return std::nullopt;
    }
}

} // namespace decant
