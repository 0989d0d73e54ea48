#pragma once

#include "gui/model/session.h"
#include "gui/window/parts/parts.h"

namespace decant {

class ChipList;
class Commands;
class QuizPanel;
class TrailView;

/// The right panel: the path or the table of steps, the frontier and the pseudocode or, in a game, the
/// player's trail and moves.
class SearchPanel : public Card {
public:
    SearchPanel(Session& session, const Commands& commands);

private:
    void refresh();
    void refreshFrontier(const Scene* scene);

    Session& session_;
    const Commands& commands_;
    QVBoxLayout* column_;
    TrailView* trail_ = nullptr; ///< Made on first use, to keep the launch quick.
    QuizPanel* quiz_ = nullptr;
    QWidget* pathSection_;
    QLabel* pathHeading_;
    QPushButton* showSteps_;
    QPushButton* export_;
    QWidget* pathTable_;
    QWidget* steps_ = nullptr;
    QLabel* repetition_;
    QWidget* frontierSection_;
    QLabel* frontierHeading_;
    QLabel* frontierNote_;
    ChipList* frontier_;
    QWidget* codeSection_;
    QLabel* codeHeading_;
};

} // namespace decant
