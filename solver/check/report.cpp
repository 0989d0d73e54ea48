#include "solver/check/report.h"

#include "solver/problems/problem.h"

#include <QRegularExpression>

namespace decant {

Message verdictName(Verdict verdict) {
    switch (verdict) {
    case Verdict::WrongAnswer: return Message::tr("Wrong answer");
    case Verdict::Crash: return Message::tr("Crash");
    case Verdict::TooSlow: return Message::tr("Too slow");
    case Verdict::TooMuchMemory: return Message::tr("Too much memory");
    case Verdict::TooMuchOutput: return Message::tr("Too much output");
    case Verdict::Passed: break;
    }
    return Message::tr("No fault found");
}

Message remarkOn(const CheckReport& report) {
    if (report.passed()) {
        return Message::tr("All %1 cases passed; the slowest was %2, at %3 s. That is evidence, not a proof.")
            .arg(report.casesTried)
            .arg(inputOf(report.trial.task))
            .arg(QString::number(report.trial.seconds, 'f', 3).toStdString());
    }
    if (!report.failedSample)
        return {};
    const Trial& sample = *report.failedSample;
    return joined(Message::tr("It fails the judge's own sample, %1 (expected: %2; got: %3).")
                      .arg(inputOf(sample.task))
                      .arg(sample.expected)
                      .arg(sample.got),
                  report.judge->whenSampleFails);
}

QString printable(QString text) {
    static const QRegularExpression controls(R"([^\P{Cc}\n\t]|\p{Cf})");
    return text.remove(u'\r').replace(controls, QString(QChar::ReplacementCharacter));
}

} // namespace decant
