#pragma once

#include "gui/window/commands.h"
#include "gui/window/settings.h"
#include "gui/window/tour/tour.h"
#include "gui/window/transfers.h"
#include "gui/window/workspace.h"

#include <QMainWindow>

namespace decant {

/// Holds the session, and the commands, menus and workspace that act on it.
class MainWindow : public QMainWindow {
public:
    /// With the stored preferences and inputs, but no search yet.
    MainWindow();
    ~MainWindow() override;
    Q_DISABLE_COPY_MOVE(MainWindow)

    /// Goes back to where the window was left or, the first time, begins the tour.
    void resume();

    Session& session() { return session_; }
    Transfers& transfers() { return transfers_; }
    Workspace& workspace() const { return *workspace_; }

    const Preferences& preferences() const { return preferences_; }
    void setPreferences(const Preferences& preferences);
    const Theme& pictureTheme() const { return preferences_.darkPictures ? Theme::dark() : Theme::light(); }

    bool isPresenting() const { return stateBeforePresenting_.has_value(); }
    void setPresenting(bool presenting);

protected:
    bool event(QEvent* event) override;
    /// On the application, which is where a Mac sends the files that it wants opened.
    bool eventFilter(QObject* watched, QEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;
    void closeEvent(QCloseEvent* event) override;

private:
    void build();
    void connectCommands();
    void connectPreferences();
    /// A program is offered to the check, and any other file is read as an input.
    void openFile(const QString& fileName);
    void offerCheck(const QString& sourceFile);
    void escape();
    void changeLanguage();
    void askToDropExport();

    Session session_;
    Transfers transfers_;
    Tour tour_{session_};
    Preferences preferences_;
    LanguageChoice spoken_; ///< Lags behind the preference during an export.
    PanelStates panelStates_;
    std::unique_ptr<Commands> commands_;
    Workspace* workspace_ = nullptr;
    std::optional<Qt::WindowStates> stateBeforePresenting_;
    bool hidFutureBeforePresenting_ = false;
};

} // namespace decant
