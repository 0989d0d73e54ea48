#include "solver/check/checker.h"

#include "solver/check/cases/shrinker.h"
#include "solver/check/deferred_interrupt.h"
#include "solver/check/trial.h"
#include "solver/text/numbers.h"

#include <QThread>

#include <atomic>
#include <future>
#include <map>
#include <mutex>

namespace decant {
namespace {

struct Stopped {};

bool mentions(const QString& fileName, const std::string& text) {
    constexpr qint64 mostRead = 8'000'000;
    QFile file(fileName);
    return QFileInfo(file).isFile() && file.open(QIODevice::ReadOnly) &&
           file.read(mostRead).contains(text.c_str());
}

/// The judge whose input file the program mentions, or else the one that was named, or else the first.
const Judge& judgeFor(const Problem& problem, const CheckRequest& request) {
    for (const Judge& judge : problem.judges) {
        const auto mentionsInput = [&](const QString& word) {
            return mentions(word, std::string(judge.name) + ".in");
        };
        if (judge.framing == Judge::Framing::NamedFiles &&
            std::ranges::any_of(request.command + QStringList{request.sourceFile}, mentionsInput))
            return judge;
    }
    const auto named = std::ranges::find(problem.judges, lowerCase(request.problemName), &Judge::name);
    return named != problem.judges.end() ? *named : problem.judges.front();
}

class Checker {
public:
    Checker(const CaseSpace& space, Program program, std::function<bool()> shouldStop, CheckProgress progress)
        : space_(space), program_(std::move(program)), shouldStop_(std::move(shouldStop)),
          progress_(std::move(progress)) {}

    CheckReport run(std::uint64_t seed) {
        const std::vector<Numbers> cases = space_.choose(program_.caseCount, seed);
        caseCount_ = static_cast<int>(cases.size());
        const Trial sample = trialAlone(space_.sample());
        startUpSeconds_ = sample.seconds;
        const std::optional<Numbers> failing =
            firstWhere(cases, [](Verdict verdict) { return verdict != Verdict::Passed; });
        if (!failing) {
            const auto slowest =
                std::ranges::max_element(trials_, {}, [](const auto& entry) { return entry.second.seconds; });
            return {&space_.judge(), slowest->second, caseCount_};
        }
        stage_ = CheckStage::Shrinking;
        const Numbers smallest = shrunk(*failing);
        return {&space_.judge(), trials_.at(smallest), static_cast<int>(trials_.size()),
                sample.verdict == Verdict::Passed ? std::nullopt : std::optional(sample)};
    }

private:
    Numbers shrunk(const Numbers& failing) {
        const Verdict verdict = trials_.at(failing).verdict;
        const bool isCostly = verdict == Verdict::TooSlow || verdict == Verdict::TooMuchMemory;
        return (isCostly ? shrinkRoughly : shrink)(space_, failing, [&](const std::vector<Numbers>& inputs) {
            return firstWhere(inputs, [&](Verdict other) { return other == verdict; });
        });
    }

    static bool isTiny(const Numbers& numbers) { return std::ranges::max(numbers) <= 50; }

    /// With the full time limit and nothing else running.
    const Trial& trialAlone(const Numbers& numbers) {
        if (!trials_.contains(numbers)) {
            const std::optional<Trial> trial =
                runTrial(program_, space_.judge(), *space_.taskOf(numbers), program_.seconds, shouldStop_);
            if (!trial || shouldStop_())
                throw Stopped();
            record(numbers, *trial);
        }
        return trials_.at(numbers);
    }

    void record(const Numbers& numbers, const Trial& trial) {
        const std::lock_guard lock(mutex_);
        trials_[numbers] = trial;
        if (progress_)
            progress_(stage_, static_cast<int>(trials_.size()), caseCount_);
    }

    /// Records nothing if time runs out: only a run alone may call a program too slow. That being so, a tiny
    /// input need not be given the whole limit here.
    std::optional<Verdict> verdictInCompany(const Numbers& numbers, const std::function<bool()>& shouldStop) {
        {
            const std::lock_guard lock(mutex_);
            if (const auto known = trials_.find(numbers); known != trials_.end())
                return known->second.verdict;
        }
        const double patience = isTiny(numbers)
                                    ? std::clamp(5 * startUpSeconds_, program_.seconds / 8, program_.seconds)
                                    : program_.seconds;
        const std::optional<Trial> trial =
            runTrial(program_, space_.judge(), *space_.taskOf(numbers), patience, shouldStop);
        if (!trial || trial->verdict == Verdict::TooSlow)
            return std::nullopt;
        record(numbers, *trial);
        return trial->verdict;
    }

    /// Runs on all cores, but gives the case that running them in order would.
    std::optional<Numbers> firstWhere(const std::vector<Numbers>& cases,
                                      const std::function<bool(Verdict)>& isWanted) {
        for (std::size_t from = 0; from < cases.size();) {
            std::atomic<std::size_t> next = from;
            std::atomic<std::size_t> suspect = cases.size();
            const auto work = [&] {
                for (std::size_t n = next++; n < suspect && !shouldStop_(); n = next++) {
                    const std::optional<Verdict> verdict =
                        verdictInCompany(cases[n], [&] { return n > suspect || shouldStop_(); });
                    const std::lock_guard lock(mutex_);
                    if (!verdict || isWanted(*verdict))
                        suspect = std::min<std::size_t>(suspect, n);
                }
            };
            std::vector<std::future<void>> workers(QThread::idealThreadCount());
            std::ranges::generate(workers, [&] { return std::async(std::launch::async, work); });
            std::ranges::for_each(workers, &std::future<void>::get);
            if (shouldStop_())
                throw Stopped();
            if (suspect < cases.size() && isWanted(trialAlone(cases[suspect]).verdict))
                return cases[suspect];
            from = suspect + 1;
        }
        return std::nullopt;
    }

    CaseSpace space_;
    Program program_;
    std::function<bool()> shouldStop_;
    CheckProgress progress_;
    CheckStage stage_ = CheckStage::Trying;
    int caseCount_ = 0;
    double startUpSeconds_ = 0;
    std::mutex mutex_;
    std::map<Numbers, Trial> trials_;
};

} // namespace

std::optional<CheckReport> checkProgram(const CheckRequest& request, const std::stop_token& stop,
                                        const CheckProgress& progress) {
    const Problem& problem = problemNamed(request.problemName);
    if (problem.judges.empty())
        throw Error(Message::tr("Only programs for the judges' problems can be checked, not for %1.")
                        .arg(problem.name));
    const DeferredInterrupt interrupt;
    const std::function<bool()> shouldStop = [&] {
        return stop.stop_requested() || DeferredInterrupt::isPending();
    };
    try {
        const QTemporaryDir folder = makeScratchFolder();
        if (progress)
            progress(CheckStage::Building, 0, 0);
        Program program = request.command.isEmpty()
                              ? buildProgram(request.sourceFile, folder.path(), shouldStop)
                              : programFromCommand(request.command);
        program.seconds = request.timeLimit.value_or(program.seconds);
        return Checker(CaseSpace(problem, judgeFor(problem, request)), program, shouldStop, progress)
            .run(request.seed);
    } catch (const Stopped&) {
        return std::nullopt;
    } catch (const BuildError&) {
        if (shouldStop()) // a compiler that was killed did not refuse the source
            return std::nullopt;
        throw;
    }
}

} // namespace decant
