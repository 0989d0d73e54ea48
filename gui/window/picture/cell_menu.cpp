#include "gui/window/picture/cell_menu.h"

#include "gui/model/translate.h"

#include <QMenu>

namespace decant {
namespace {

/// A cell may hold millions, so each page makes the next only when it is opened.
void addStates(QMenu* menu, Playback& playback, const QList<StateId>& ids, bool areRivals, qsizetype first) {
    constexpr int perPage = 16;
    const Scene& scene = *playback.scene()->sides()[areRivals ? 1 : 0];
    for (const StateId id : ids.mid(first, perPage)) {
        QAction* action = menu->addAction(Tr::tr("Path to %1, in layer %2")
                                              .arg(stateName(scene.trace().state(id), scene.puzzle()),
                                                   numberText(scene.trace().layerOf(id))));
        action->setCheckable(true);
        action->setChecked(id == scene.selection());
        QObject::connect(action, &QAction::triggered, &playback,
                         [&playback, id, areRivals] { playback.select(id, areRivals); });
    }
    if (first + perPage >= ids.size())
        return;
    QMenu* more = menu->addMenu(Tr::tr("More"));
    QObject::connect(
        more, &QMenu::aboutToShow, more,
        [more, &playback, ids, areRivals, first] {
            addStates(more, playback, ids, areRivals, first + perPage);
        },
        Qt::SingleShotConnection);
}

} // namespace

void showCellMenu(Session& session, const Picture::Contents& contents, QPoint globalPosition,
                  QWidget* parent) {
    const Scene& scene = *session.playback().scene()->sides()[contents.areRivals ? 1 : 0];
    const std::vector<StateId>& ids = contents.states;
    if (ids.empty() && !contents.unreached)
        return;
    auto* menu = new QMenu(parent);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    QObject::connect(&session.playback(), &Playback::sceneReplaced, menu, &QMenu::close);

    addStates(menu, session.playback(), {ids.begin(), ids.end()}, contents.areRivals, 0);
    menu->addSeparator();

    const bool holdsSelection = std::ranges::count(ids, scene.selection()) > 0;
    const State goal = ids.empty() ? *contents.unreached
                                   : scene.trace().state(holdsSelection ? *scene.selection() : ids.front());
    const QString label = say(scene.task().question->offerAsGoal(scene.puzzle(), goal));
    menu->addAction(label, &session, [&session, goal] { session.makeGoal(goal); });
    menu->popup(globalPosition);
}

} // namespace decant
