#include "gui/window/menus.h"

#include "gui/model/translate.h"
#include "gui/window/commands.h"

#include <QMenuBar>

namespace decant {
namespace {

/// With a separator between each two.
void addGroups(QMenu* menu, std::initializer_list<QList<QAction*>> groups) {
    for (const QList<QAction*>& group : groups) {
        if (!menu->isEmpty())
            menu->addSeparator();
        menu->addActions(group);
    }
}

} // namespace

void addChoiceOfSearches(QMenu* menu, const Commands& commands) {
    menu->addAction(commands.review);
    menu->addActions(commands.searches->actions());
    QMenu* rivals = menu->addMenu(Tr::tr("Side by side with"));
    rivals->addActions(commands.rivals->actions());
    menu->setToolTipsVisible(true);
    rivals->setToolTipsVisible(true);
}

QMenuBar* makeMenus(const Commands& commands) {
    auto* bar = new QMenuBar;
    QMenu* file = bar->addMenu(Tr::tr("&File"));
    file->addActions({commands.open, commands.findProblem});
    QMenu* examples = file->addMenu(Tr::tr("Examples"));
    examples->setObjectName("examples");
    examples->setToolTipsVisible(true);
    examples->addActions(commands.examples);
    addGroups(file, {{commands.exportFile, commands.exportPicture, commands.darkPictures},
                     {commands.check},
                     {commands.quit}});

    addGroups(bar->addMenu(Tr::tr("&Edit")),
              {{commands.undo, commands.redo},
               {commands.paste, commands.copyPath, commands.copyPicture, commands.copyAllOutput}});
    QMenu* search = bar->addMenu(Tr::tr("&Search"));
    addChoiceOfSearches(search, commands);
    addGroups(search, {{commands.play, commands.forward, commands.back, commands.first, commands.last,
                        commands.toAnswer},
                       {commands.nextMove, commands.previousMove},
                       commands.stepSizes,
                       {commands.escape, commands.quiz, commands.tryIt}});

    QMenu* view = bar->addMenu(Tr::tr("&View"));
    addGroups(view, {commands.views->actions() << commands.switchView,
                     {commands.hideFuture, commands.showSteps},
                     {commands.zoomIn, commands.zoomOut, commands.fit, commands.present},
                     commands.panels});
    view->addSeparator();
    view->addMenu(Tr::tr("Theme"))->addActions(commands.themes->actions());
    view->addMenu(Tr::tr("Language"))->addActions(commands.languages->actions());

    bar->addMenu(Tr::tr("&Help"))->addActions({commands.tour, commands.listKeys, commands.about});
    return bar;
}

} // namespace decant
