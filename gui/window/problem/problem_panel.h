#pragma once

#include "gui/model/session.h"
#include "gui/window/parts/parts.h"

class QTabBar;

namespace decant {

class AnswerCard;
class Commands;
class ProblemForm;

/// The left panel: a tab for each problem, its inputs, the answer and the jugs.
class ProblemPanel : public Card {
public:
    ProblemPanel(Session& session, const Commands& commands);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void refresh();
    void refreshTabs();
    void findProblem();

    Session& session_;
    const Commands& commands_;
    QTabBar* tabs_;
    QVBoxLayout* column_;
    ProblemForm* form_ = nullptr;
    AnswerCard* answer_;
    QPushButton* play_;
    QPushButton* check_;
};

} // namespace decant
