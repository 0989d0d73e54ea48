#pragma once

#include "gui/window/picture/picture_view.h"
#include "gui/window/side_panels.h"

class QVBoxLayout;

namespace decant {

class CheckPanel;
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
    /// In place of the search's panel.
    void openCheck();
    /// The same, but brought into sight and given the keys.
    void offerCheck(const QString& sourceFile = {});
    bool isShowingCheck() const { return isCheckOpen_; }

private:
    /// The picture or, in a game, the jugs. A presentation has both in its picture.
    void chooseMiddle();
    /// The check if that is open, except in a game or a quiz.
    void chooseRight();

    void closeCheck();
    void connectPicture(const Commands& commands);
    void connectPanelSwitch(QAction* command, Side side);

    Session& session_;
    const Commands& commands_;
    PictureView* picture_;
    GamePanel* game_ = nullptr; ///< Made on first use, to keep the launch quick.
    QVBoxLayout* middle_;
    QWidget* transportBar_;
    SidePanels* sidePanels_;
    QVBoxLayout* right_;
    QWidget* searchPanel_;
    CheckPanel* checkPanel_ = nullptr; ///< Made on first use too.
    bool isCheckOpen_ = false;
    bool isPresenting_ = false;
};

} // namespace decant
