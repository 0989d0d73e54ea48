#pragma once

#include "gui/model/session.h"
#include "gui/window/parts/parts.h"

class QCheckBox;
class QComboBox;
class QLineEdit;

namespace decant {

class CauseView;
class VerdictCard;

/// "Check my program". Nothing runs until its Check button is pressed, or its box is ticked and the file
/// saved.
class CheckPanel : public Card {
public:
    CheckPanel(Session& session, const std::function<void()>& close);

protected:
    bool event(QEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    QLayout* makeControls();
    void browse();
    void startOrStop();
    void refresh();
    void refreshJudges();
    void refreshButtons();

    Session& session_;
    Check& check_;
    const Problem* listedProblem_ = nullptr;
    QLineEdit* program_;
    QComboBox* judge_;
    QPushButton* run_;
    QCheckBox* onSave_;
    VerdictCard* verdict_;
    QPushButton* showCase_;
    QPushButton* restoreInput_;
    CauseView* cause_;
};

} // namespace decant
