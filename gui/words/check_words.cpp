#include "gui/words/check_words.h"

#include "gui/model/translate.h"

namespace decant {
namespace {

using Tone = CheckWording::Tone;

CheckWording describe(const Check::NotRun& /*status*/) {
    return {
        Tr::tr("Find the input that breaks it"),
        Tr::tr(
            "Choose or drop your solution. Decant builds it, runs it on hundreds of inputs within the judge's limits, and "
            "shrinks the first that it gets wrong. It runs with your own rights, so check only programs that you trust.")};
}

CheckWording describe(const Check::Running& status) {
    if (!status.progress)
        return {Tr::tr("Checking…"), Tr::tr("Building the program.")};
    if (status.progress->share < 1)
        return {Tr::tr("Checking…"), Tr::tr("Cases tried: %1.").arg(numberText(status.progress->count))};
    return {Tr::tr("Checking…"), Tr::tr("An input fails. Looking for a smaller one.")};
}

CheckWording describe(const Check::Cancelled& /*status*/) {
    return {Tr::tr("Cancelled")};
}

CheckWording describe(const Check::FileChanged& /*status*/) {
    return {Tr::tr("The file has changed"), Tr::tr("Check again to judge it as it is now.")};
}

CheckWording describe(const Check::CannotBuild& status) {
    return {Tr::tr("Cannot build"), say(status.reason), Tone::Failed, status.compilerOutput};
}

CheckWording describe(const Check::CannotCheck& status) {
    return {Tr::tr("Cannot check"), say(status.reason)};
}

CheckWording describe(const CheckReport& report) {
    return {say(verdictName(report.trial.verdict)), say(remarkOn(report)),
            report.passed() ? Tone::Passed : Tone::Failed,
            report.passed() ? QString() : report.trial.errorOutput};
}

} // namespace

CheckWording wordingOf(const Check& check) {
    if (!check.isOffered())
        return {Tr::tr("This problem has no check"),
                check.problem().judges.empty()
                    ? Tr::tr("Choose the problem that your program solves, on the left.")
                    : say(whyNoCheck(check.problem()))};
    return std::visit([](const auto& each) { return describe(each); }, check.status());
}

QString subjectOf(const Check& check) {
    if (const auto* report = std::get_if<CheckReport>(&check.status()))
        return Tr::tr("%1, for %2").arg(check.programName(), say(report->judge->title)) + "\n" +
               say(report->limits);
    return std::holds_alternative<Check::NotRun>(check.status()) ? QString() : check.programName();
}

} // namespace decant
