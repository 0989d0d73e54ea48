#pragma once

#include "gui/window/picture/picture_view.h"
#include "gui/window/side_panels.h"

namespace decant {

class CheckDialog;
class Commands;

/// Places the panels around the picture. It keeps nothing that matters, so it can be made again in another
/// language.
class Workspace : public QWidget {
public:
    Workspace(Session& session, const Commands& commands, PanelStates& panelStates);

    PictureView& picture() const { return *picture_; }
    SidePanels& sidePanels() const { return *sidePanels_; }

    void setPresenting(bool presenting);
    void offerCheck(const QString& sourceFile = {});
    bool isShowingCheck() const;
    /// As it was left, where offerCheck turns to the problem on show.
    void showCheck();

private:
    void connectPicture(const Commands& commands);
    void connectPanelSwitch(QAction* command, Side side);

    Session& session_;
    PictureView* picture_;
    QWidget* transportBar_;
    SidePanels* sidePanels_;
    CheckDialog* checkDialog_ = nullptr;
};

} // namespace decant
