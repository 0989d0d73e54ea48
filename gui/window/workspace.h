#pragma once

#include "gui/window/picture/grid_view.h"
#include "gui/window/side_panels.h"

namespace decant {

class CheckDialog;
class SearchPanel;

/// Places the panels around the grid. It keeps nothing that matters, so it can be made again in another
/// language.
class Workspace : public QWidget {
    Q_OBJECT

public:
    Workspace(Session& session, PanelStates& panelStates);

    GridView& grid() const { return *grid_; }
    SidePanels& sidePanels() const { return *sidePanels_; }

    void setPresenting(bool presenting);
    void offerCheck(const QString& sourceFile = {});
    bool isShowingCheck() const;
    /// As it was left, where offerCheck turns to the problem on show.
    void showCheck();
    bool handleGameKey(const QKeyEvent& event) const;

Q_SIGNALS:
    void exportRequested();

private:
    Session& session_;
    GridView* grid_;
    SearchPanel* searchPanel_;
    QWidget* transportBar_;
    SidePanels* sidePanels_;
    CheckDialog* checkDialog_ = nullptr;
};

} // namespace decant
