#pragma once

#include "gui/model/session.h"

#include <QAction>
#include <QActionGroup>

namespace decant {

/// Every command, with its name and its keys. The menus, the buttons and the list of keys share them.
/// A command that needs only the session does its own work; the workspace and the window connect the rest.
class Commands : public QObject {
public:
    explicit Commands(Session& session);

    /// Left, right, up and down.
    static constexpr std::array<QPoint, 4> arrowWays{{{-1, 0}, {1, 0}, {0, 1}, {0, -1}}};

    // Files and inputs.
    QAction* open;
    QAction* findProblem;
    QList<QAction*> examples;
    QAction* exportFile;
    QAction* exportPicture;
    QAction* darkPictures;
    QAction* check;
    QAction* quit;
    QAction* undo;
    QAction* redo;
    QAction* paste;
    QAction* copyPath;
    QAction* copyPicture;
    QAction* copyAllOutput;

    // The search.
    QAction* play;
    QAction* forward;
    QAction* back;
    QAction* first;
    QAction* last;
    QAction* toAnswer;
    QAction* nextMove;
    QAction* previousMove;
    QList<QAction*> stepSizes; ///< In the order of StepSize.
    QActionGroup* searches;    ///< In the order of Strategy.
    QActionGroup* rivals;      ///< None, and then the same.
    QAction* review;           ///< A checked program's own search, in place of those.
    QAction* nextSearch;
    QAction* quiz;
    QAction* escape;

    // The view.
    QActionGroup* views; ///< In the order of View.
    QAction* switchView;
    QAction* hideFuture;
    QAction* showSteps;
    QAction* zoomIn;
    QAction* zoomOut;
    QAction* fit;
    QList<QAction*> moveSelection; ///< In the order of arrowWays.
    QList<QAction*> pan;           ///< The same.
    QAction* enterPicture;
    QAction* present;
    QList<QAction*> panels;  ///< In the order of Side.
    QActionGroup* themes;    ///< In the order of ThemeChoice.
    QActionGroup* languages; ///< In the order of LanguageChoice.
    QAction* tour;
    QAction* listKeys;
    QAction* about;

    // The game.
    QAction* tryIt;
    QList<QAction*> chooseJug;
    QAction* fillChosen;
    QAction* emptyChosen;
    QAction* hint;
    QAction* takeBack;
    QAction* restart;
    QAction* done;

private:
    QAction* add(const QString& name, const QList<QKeySequence>& keys = {},
                 const std::function<void()>& run = {});
    QActionGroup* addChoices(const QStringList& names);
    void addFileCommands();
    void addSearchCommands();
    void addChoiceOfSearches();
    void addViewCommands();
    void addGameCommands();
    void refresh();
    void refreshChoiceOfSearches();

    Session& session_;
};

} // namespace decant
