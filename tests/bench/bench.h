#pragma once

#include "solver/search/search.h"

#include <QString>

#include <functional>

namespace decant::bench {

/// The shortest of several runs, in seconds.
double bestTime(int runs, const std::function<void()>& work);

QString fixed(double number, int decimals);
void printRow(const QString& work, const QString& decant, const QString& baseline, const QString& ratio,
              const QString& target, bool isMet);

void benchBreadthFirst();
void benchOtherSearches();
void benchCommandLine();
void benchChecks();
void benchJudges();
void benchExports();
void benchArrivals();
void benchFrames();
void benchTreeFrames();
void benchStalls();
void benchFeatures();
void benchLaunch();

/// As far as it may go. Returns how many states it found.
StateId searchAll(Search search);
/// Of a search that meets its limit, beyond what a tiny one takes. It needs a process of its own.
double peakBytesPerState(const QString& puzzleText, Strategy strategy);
/// Searches a custom puzzle as far as it may, and prints the most bytes that the process has held.
int printPeakMemory(const QString& puzzleText, Strategy strategy);
/// Shows the "real" window, an "empty" one or one with a "label", and exits at its first painted frame.
int launchOnce(const QString& kind);

} // namespace decant::bench
