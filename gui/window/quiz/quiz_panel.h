#pragma once

#include "gui/model/session.h"

#include <QWidget>

class QLabel;
class QLineEdit;
class QPushButton;

namespace decant {

class ChipList;

/// The question, the states to choose from, a field to type one in, and what came of the last answer.
class QuizPanel : public QWidget {
public:
    QuizPanel(Session& session, QWidget* parent);

    void refresh();

protected:
    void showEvent(QShowEvent* event) override;

private:
    void refreshChoices(const Scene& scene);

    Session& session_;
    QLabel* heading_;
    QLabel* question_;
    QLabel* instruction_;
    ChipList* choices_;
    QLineEdit* field_;
    QPushButton* noMore_;
    QLabel* feedback_;
    QPushButton* giveUp_;
    QPushButton* another_;
};

} // namespace decant
