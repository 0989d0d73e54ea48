#include "solver/check/cause/sanitizers.h"

#include "solver/check/crash_text.h"
#include "solver/check/first_where.h"
#include "solver/check/report.h"

#include <QRegularExpression>

namespace decant {
namespace {

struct Fault {
    const char* sign;
    Message sentence; ///< Takes the line, the file, and what the sign captures.
};

const std::vector<Fault>& faults() {
    static const std::vector<Fault> all{
        {R"(runtime error: index (-?\d+) out of bounds for type '.*?\[(\d+)\])",
         Message::tr("Line %1 of %2 uses index %3 of an array of size %4.")},
        {R"(runtime error: index (-?\d+) out of bounds)",
         Message::tr("Line %1 of %2 uses index %3, which is outside the array.")},
        {"runtime error: execution reached the end of a value-returning",
         Message::tr("The function at line %1 of %2 comes to its end without returning a value.")},
        {"runtime error: division by zero", Message::tr("Line %1 of %2 divides by zero.")},
        {R"(ERROR: AddressSanitizer: [\w-]+-buffer-(?:over|under)flow)",
         Message::tr("Line %1 of %2 reads or writes outside an array.")},
        {R"(ERROR: AddressSanitizer: \w+-use-after-)",
         Message::tr("Line %1 of %2 uses something that has already been freed, popped or left behind.")},
        {"ERROR: AddressSanitizer: SEGV",
         Message::tr(
             "Line %1 of %2 uses memory that is not the program's, as through a null pointer or a wild index.")},
        {"ERROR: AddressSanitizer: stack-overflow",
         Message::tr(
             "At line %1 of %2 the stack runs out: the recursion is too deep, or a local array too large.")}};
    return all;
}

/// The first that the report shows, with its match.
std::pair<const Fault*, QRegularExpressionMatch> faultIn(const QString& report, bool countsStack) {
    for (const Fault& fault : faults()) {
        QRegularExpressionMatch match = QRegularExpression(fault.sign).match(report);
        if (match.hasMatch() && (countsStack || &fault != &faults().back()))
            return {&fault, match};
    }
    return {};
}

std::optional<int> firstLineIn(const QString& report, qsizetype from, const Source& source) {
    const QRegularExpression place(QRegularExpression::escape(source.file.fileName()) + R"(:(\d+))");
    const QRegularExpressionMatch match = place.match(report, report.lastIndexOf(u'\n', from) + 1);
    return match.hasMatch() ? std::optional(match.captured(1).toInt()) : std::nullopt;
}

} // namespace

Sanitizers::Sanitizers(Program program, const Source& source, const CaseSpace& space,
                       const ShouldStop& shouldStop)
    : program_(std::move(program)), source_(source), space_(space), shouldStop_(shouldStop) {
    program_.limits.megabytes = 2 * program_.limits.megabytes + 512;
}

QString Sanitizers::reportOn(const Numbers& input, bool wantsLines, const ShouldStop& shouldStop) {
    // Finding the lines takes longer than most runs.
    constexpr double briefly = 0.3;
    const QString options = wantsLines ? "symbolize=1:print_stacktrace=1" : "symbolize=0";
    Program program = program_;
    program.environment.insert("UBSAN_OPTIONS", options);
    program.environment.insert(
        "ASAN_OPTIONS",
        options +
            ":detect_leaks=0:alloc_dealloc_mismatch=0:new_delete_type_mismatch=0:handle_abort=1:malloc_context_size=0");

    const Run run = runOn(program, feedBothWays(casesIn(space_, input)),
                          wantsLines ? 3 * program.limits.seconds + 2 : briefly, shouldStop);
    QString report = run.exit.errors.isEmpty() ? QString() : CrashText(program, run.exit.errors).whole();
    if (const qsizetype at = report.indexOf("signed integer overflow"); at >= 0) {
        const std::lock_guard lock(mutex_);
        overflows_[input] = report.mid(report.lastIndexOf(u'\n', at) + 1).section(u'\n', 0, 0);
    }
    return report;
}

std::optional<Numbers> Sanitizers::firstStopped(const std::vector<Numbers>& cases) {
    const std::optional<std::size_t> first = firstWhere(
        cases.size(),
        [&](std::size_t index, const ShouldStop& shouldStop) {
            std::unique_lock lock(mutex_);
            if (const auto known = isStopped_.find(cases[index]); known != isStopped_.end())
                return known->second;
            lock.unlock();
            const QString report = reportOn(cases[index], false, shouldStop);
            const bool isStopped = !report.isEmpty() && faultIn(report, false).first != nullptr;
            lock.lock();
            return isStopped_[cases[index]] = isStopped;
        },
        shouldStop_);
    return first ? std::optional(cases[*first]) : std::nullopt;
}

Sanitizers::Finding Sanitizers::findingOn(const Numbers& input, bool hasCrashed) {
    const QString report = reportOn(input, true, shouldStop_);
    const auto [fault, match] = faultIn(report, hasCrashed);
    const qsizetype at = fault != nullptr ? match.capturedStart() : report.indexOf("ERROR: AddressSanitizer");
    const std::optional<int> line = at >= 0 ? firstLineIn(report, at, source_) : std::nullopt;
    if (fault == nullptr || !line)
        return {.line = line};
    Message sentence = Message(fault->sentence).arg(std::to_string(*line)).arg(source_.name());
    for (const QString& number : match.capturedTexts().mid(1))
        sentence = std::move(sentence).arg(number.toStdString());
    return {Cause{Cause::Tag::Undefined, sentence, Message::verbatim(oneLine(source_.line(*line).left(200)))},
            line};
}

Message Sanitizers::overflowNote() const {
    for (const auto& [input, text] : overflows_) {
        if (const std::optional<int> line = firstLineIn(text, 0, source_)) {
            return Message::tr("On the input %1, a number overflows at line %2 of %3: %4.")
                .arg(onOneLine(casesIn(space_, input)))
                .arg(std::to_string(*line))
                .arg(source_.name())
                .arg(oneLine(text.section("overflow: ", 1)));
        }
    }
    return {};
}

} // namespace decant
