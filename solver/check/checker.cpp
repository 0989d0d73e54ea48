#include "solver/check/checker.h"

#include "solver/check/cause/diagnosis.h"
#include "solver/check/cause/notes.h"
#include "solver/check/crash_text.h"
#include "solver/check/failure_search.h"
#include "solver/check/judge_choice.h"
#include "solver/check/run/held_signals.h"

#include <QScopeGuard>

#include <future>
#include <iterator>

namespace decant {
namespace {

/// A program that is ready to run. A command has no order, and no sanitized twin.
struct Subject {
    Program program;
    const Order* order = nullptr;
    std::future<std::optional<Program>>* sanitized = nullptr; ///< Which may still be building.
};

CheckReport reportOfPass(const Trials& trials) {
    const Trial* slowest = nullptr;
    int passes = 0;
    for (const auto& [input, made] : trials.all()) {
        passes += made.passed() ? 1 : 0;
        if (made.passed() && (slowest == nullptr || made.trial.seconds > slowest->seconds))
            slowest = &made.trial;
    }
    if (slowest == nullptr)
        throw Error(untimedNote(trials));
    return {&trials.space().judge(), trials.program().limits.text, *slowest, passes};
}

CheckReport examine(const CaseSpace& space, const Subject& subject, std::uint64_t seed,
                    const ShouldStop& shouldStop, const CheckProgress& progress) {
    const Program& program = subject.program;
    const std::vector<Numbers> inputs = chooseInputs(space, caseCountFor(program.language), seed);
    CheckStage stage = CheckStage::Trying;
    Trials trials(space, program, shouldStop, [&](int done) {
        if (progress)
            progress(stage, done, static_cast<int>(inputs.size()));
    });
    const std::optional<Numbers> failing = smallestFailure(trials, inputs, [&](const Attempt& made) {
        if (subject.order != nullptr && made.trial.verdict == Verdict::Crash)
            requireRunnable(subject.order->source, CrashText(program, made.run.exit.errors).whole());
        stage = CheckStage::Shrinking;
    });
    std::optional<Sanitizers> sanitizers;
    if (const std::optional<Program> built =
            subject.sanitized != nullptr ? subject.sanitized->get() : std::nullopt)
        sanitizers.emplace(*built, subject.order->source, space, shouldStop);

    CheckReport report = failing ? CheckReport{&space.judge(), program.limits.text, trials.of(*failing).trial,
                                               static_cast<int>(trials.all().size())}
                                 : reportOfPass(trials);
    std::vector<Message>& notes = report.notes;
    if (failing) {
        diagnose(report, {trials, *failing, subject.order}, sanitizers ? &*sanitizers : nullptr);
        notes.push_back(casesNote(trials.of(*failing)));
        notes.push_back(sizeNote(trials, *failing));
    } else if (sanitizers) {
        findUndefined(report, trials, *sanitizers, chooseInputs(space, coreCaseCount, seed));
    }
    if (report.passed())
        std::ranges::copy(refusalsOf(trials), std::back_inserter(notes));
    std::ranges::copy(program.notes, std::back_inserter(notes));
    notes.push_back(sanitizers ? sanitizers->overflowNote() : Message());
    notes.push_back(untimedNote(trials));
    std::erase_if(notes, std::mem_fn(&Message::empty));
    return report;
}

CheckReport check(const Problem& problem, const CheckRequest& request, const ShouldStop& shouldStop,
                  const CheckProgress& progress) {
    const QStringList words = request.command.isEmpty() ? QStringList{request.sourceFile} : request.command;
    const std::string_view namedAs = request.problemName;
    const Judge& judge = judgeFor(problem, namedAs, words);
    const CaseSpace space(problem, judge);
    if (!request.command.isEmpty())
        return examine(space, {programFromCommand(request.command, judge.site, request.timeLimit)},
                       request.seed, shouldStop, progress);
    const Order order{Source::read(request.sourceFile), judge.site, request.timeLimit};
    std::stop_source unwanted;
    auto sanitized = std::async(std::launch::async, [&] {
        return buildSanitized(order, [&] { return unwanted.stop_requested() || shouldStop(); });
    });
    const QScopeGuard endBuild([&] { unwanted.request_stop(); });
    return examine(space, {buildProgram(order, shouldStop), &order, &sanitized}, request.seed, shouldStop,
                   progress);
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
