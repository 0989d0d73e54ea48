#pragma once

#include "gui/model/session.h"
#include "gui/window/parts/chip_list.h"
#include "gui/window/problem/judge_output.h"

namespace decant {

/// The result of the present input and why, or how far its search has come.
class AnswerCard : public Patch {
public:
    explicit AnswerCard(Session& session);

    /// They take more rows in a taller window.
    void refreshAmounts();

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void refresh();
    void refreshProgress();

    QString headline() const;
    QString explanation() const;
    /// What the searches on show find, where they are not the one that gives the answer.
    QString comparison() const;

    Session& session_;
    QLabel* headline_;
    ChipList* amounts_;
    QLabel* explanation_;
    QLabel* comparison_;
    JudgeOutput* output_ = new JudgeOutput;
    QProgressBar* progress_;
    QPushButton* action_;
    QPushButton* reveal_;
    QPushButton* quiz_;
};

} // namespace decant
