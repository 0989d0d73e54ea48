#pragma once

#include <QString>

#include <functional>

namespace decant::bench {

/// The shortest of several runs, in seconds.
double bestTime(int runs, const std::function<void()>& work);

QString fixed(double number, int decimals);
void printRow(const QString& work, const QString& decant, const QString& baseline, const QString& ratio,
              const QString& target, bool isMet);

void benchSearches();
void benchCommandLine();
void benchExports();
void benchArrivals();
void benchFrames();
void benchStalls();
void benchFeatures();
void benchLaunch();

/// Searches a custom puzzle as far as it may, and prints the most bytes that the process has held.
int printPeakMemory(const QString& puzzleText);
/// Shows the "real" window, an "empty" one or one with a "label", and exits at its first painted frame.
int launchOnce(const QString& kind);

} // namespace decant::bench
