#pragma once

#include "gui/window/picture/picture_view.h"
#include "gui/window/side_panels.h"

class QVBoxLayout;

namespace decant {

class CheckDialog;
class Commands;
class GamePanel;
class Tour;

/// Places the panels around the picture. It keeps nothing that matters, so it can be made again in another
/// language.
class Workspace : public QWidget {
public:
    Workspace(Session& session, const Commands& commands, Tour& tour, PanelStates& panelStates);

    PictureView& picture() const { return *picture_; }
    SidePanels& sidePanels() const { return *sidePanels_; }

    void setPresenting(bool presenting);
    void offerCheck(const QString& sourceFile = {});
    bool isShowingCheck() const;
    /// As it was left, where offerCheck turns to the problem on show.
    void showCheck();

private:
    /// The picture or, in a game, the jugs. A presentation has both in its picture.
    void chooseMiddle();
    void connectPicture(const Commands& commands);
    void connectPanelSwitch(QAction* command, Side side);

    Session& session_;
    const Commands& commands_;
    PictureView* picture_;
    GamePanel* game_ = nullptr; ///< Made on first use, to keep the launch quick.
    QVBoxLayout* middle_;
    QWidget* transportBar_;
    SidePanels* sidePanels_;
    CheckDialog* checkDialog_ = nullptr;
    bool isPresenting_ = false;
};

} // namespace decant
