#pragma once

#include "solver/problems/problem.h"

#include <QFrame>

class QLabel;
class QLineEdit;
class QListWidget;

namespace decant {

/// A pop-up list of the problems that have no tab. Typing finds any problem, by its name or its number. It
/// deletes itself when it closes.
class ProblemFinder : public QFrame {
public:
    ProblemFinder(QWidget* parent, std::function<void(const Problem&)> onChosen);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void refresh();
    void choose(int row);

    std::function<void(const Problem&)> onChosen_;
    QLineEdit* query_;
    QListWidget* list_;
    QLabel* none_;
    std::vector<const Problem*> found_;
};

} // namespace decant
