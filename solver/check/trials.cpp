#include "solver/check/trials.h"

#include "solver/check/first_where.h"

#include <utility>

namespace decant {
namespace {

bool isSmall(const Numbers& numbers) {
    return std::ranges::max(numbers) <= 50;
}

/// So tiny that even trying every list of moves takes a moment.
bool isTiny(const Numbers& numbers) {
    return std::ranges::max(numbers) <= 7;
}

bool isAboutAsLarge(const Numbers& numbers, const Numbers& other) {
    return std::ranges::max(numbers) >= std::ranges::max(other) / (isSmall(other) ? 1 : 2);
}

bool printsStates(const Attempt& made) {
    constexpr qsizetype topBytes = 4096;
    Listing listing(made.trial.task.puzzle);
    listing.addLines(made.run.exit.errors.left(topBytes).toStdString());
    return std::ranges::any_of(listing.tables(), [](const Table& table) { return table.rowCount() > 10; });
}

} // namespace

double shortWait(const Program& program) {
    return std::min(program.limits.seconds, std::max(0.4, program.limits.seconds / 8));
}

Trials::Trials(const CaseSpace& space, const Program& program, const ShouldStop& shouldStop,
               std::function<void(int)> onRun)
    : space_(space), program_(program), shouldStop_(shouldStop), onRun_(std::move(onRun)) {}

std::optional<Numbers> Trials::firstWhere(const std::vector<Numbers>& cases, const Test& isWanted) {
    const std::optional<std::size_t> first = decant::firstWhere(
        cases.size(),
        [&](std::size_t index, const ShouldStop& shouldStop) {
            const Attempt* made = tryOnce(cases[index], shouldStop);
            return made != nullptr && isWanted(*made);
        },
        shouldStop_);
    return first ? std::optional(cases[*first]) : std::nullopt;
}

bool Trials::confirm(const Numbers& numbers) {

    const double limit = program_.limits.seconds;
    if (isPatient_ && of(numbers).run.exit.kind == Exit::Kind::Blocked)
        return true;
    // A tiny input gets longer still, which tells a slow start from an endless loop.
    constexpr double longEnough = 4;
    const bool mayBeEndless = isTiny(numbers) && of(numbers).run.exit.kind == Exit::Kind::OutOfTime;
    const double seconds = mayBeEndless ? std::max(limit, longEnough) : limit;
    Attempt made = attempt(program_, space_.judge(), casesIn(space_, numbers), seconds, shouldStop_);
    Trial& trial = made.trial;
    if (mayBeEndless && made.run.exit.kind == Exit::Kind::OutOfTime) {
        trial.verdict = Verdict::NeverEnds;
        trial.got = Message::tr("never ends (still running after %1 s, on so small an input)")
                        .arg(QString::number(seconds).toStdString());
    } else if (made.passed() && seconds > limit && trial.seconds > limit) {
        trial.verdict = Verdict::TooSlow;
        trial.got = Message::tr("too slow (%1 s of processor time)")
                        .arg(QString::number(trial.seconds, 'f', 2).toStdString());
    }
    const bool isTimeOut = trial.verdict == Verdict::TooSlow || trial.verdict == Verdict::NeverEnds;
    if (!isTimeOut && !std::exchange(isPatient_, true))
        std::erase_if(attempts_, [](const auto& entry) { return entry.second.run.exit.isTimeOut(); });
    attempts_.erase(numbers);
    return record(numbers, std::move(made)) != nullptr && isTimeOut;
}

Attempt Trials::again(const Numbers& numbers, const ShouldStop& shouldStop) const {
    const bool isQuick = isSmall(numbers) && caseCountOf(space_, numbers) <= 2;
    const double seconds = isQuick && !isPatient_ ? shortWait(program_) : program_.limits.seconds;
    return attempt(program_, space_.judge(), casesIn(space_, numbers), seconds, shouldStop);
}

const Attempt* Trials::tryOnce(const Numbers& numbers, const ShouldStop& shouldStop) {
    {
        const std::lock_guard lock(mutex_);
        if (untimed_ && isAboutAsLarge(numbers, *untimed_))
            return nullptr;
        if (const auto known = attempts_.find(numbers); known != attempts_.end())
            return &known->second;
    }
    return record(numbers, again(numbers, shouldStop));
}

const Attempt* Trials::record(const Numbers& numbers, Attempt made) {
    const bool hadAllTime = made.trial.seconds >= program_.limits.seconds;
    const bool isUntimed =
        made.trial.verdict == Verdict::TooSlow && hadAllTime && !isTiny(numbers) && printsStates(made);
    if (made.passed())
        made.run.exit.errors.clear(); // megabytes of states that nobody will ask for
    const std::lock_guard lock(mutex_);
    if (isUntimed) {
        if (!untimed_ || std::ranges::max(numbers) < std::ranges::max(*untimed_))
            untimed_ = numbers;
        return nullptr;
    }
    const Attempt& kept = attempts_.try_emplace(numbers, std::move(made)).first->second;
    onRun_(static_cast<int>(attempts_.size()));
    return &kept;
}

} // namespace decant
