#include "gui/pictures/theme.h"
#include "solver/questions/strategies.h"
#include "tests/bench/bench.h"

#include <QApplication>
#include <QElapsedTimer>

namespace decant::bench {

double bestTime(int runs, const std::function<void()>& work) {
    qint64 best = INT64_MAX;
    for (QElapsedTimer timer; runs > 0; --runs) {
        timer.start();
        work();
        best = std::min(best, timer.nsecsElapsed());
    }
    return static_cast<double>(best) / 1e9;
}

QString fixed(double number, int decimals) {
    return QString::number(number, 'f', decimals);
}

void printRow(const QString& work, const QString& decant, const QString& baseline, const QString& ratio,
              const QString& target, bool isMet) {
    const QString verdict = isMet ? "yes" : "**no**";
    std::puts(QString("| %1 | %2 | %3 | %4 | %5 | %6 |")
                  .arg(work, decant, baseline, ratio, target, target.isEmpty() ? "" : verdict)
                  .toUtf8());
    std::fflush(stdout);
}

} // namespace decant::bench

/// With arguments, runs only the groups that they name.
int main(int argc, char** argv) {
    using namespace decant::bench;
    const QApplication application(argc, argv);
    QCoreApplication::setOrganizationName("decant-bench"); // which never stores any settings
    const QStringList wanted = QCoreApplication::arguments().mid(1);
    if (wanted.value(0) == "--launch")
        return launchOnce(wanted.value(1));

    if (wanted.value(0) == "--peak")
        return printPeakMemory(wanted.value(1), decant::strategyNamed(wanted.value(2).toStdString()));

    QApplication::setFont(decant::interfaceFont());
    std::puts("| Work | Decant | Baseline | Ratio | Target | Met |\n|---|---|---|---|---|---|");
    const std::vector<std::pair<QString, void (*)()>> groups{
        {"launch", benchLaunch},     {"search", benchBreadthFirst}, {"searches", benchOtherSearches},
        {"cli", benchCommandLine},   {"exports", benchExports},     {"arrivals", benchArrivals},
        {"frames", benchFrames},     {"trees", benchTreeFrames},    {"stalls", benchStalls},
        {"features", benchFeatures}, {"checks", benchChecks},       {"judges", benchJudges}};
    for (const auto& [name, run] : groups) {
        if (wanted.isEmpty() || wanted.contains(name))
            run();
    }
    return 0;
}
