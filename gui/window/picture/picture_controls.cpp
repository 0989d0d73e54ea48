#include "gui/window/picture/picture_controls.h"

#include "gui/model/translate.h"
#include "gui/window/commands.h"
#include "gui/window/menus.h"
#include "gui/window/parts/keys.h"
#include "gui/window/parts/parts.h"
#include "solver/questions/strategies.h"

#include <QComboBox>
#include <QMenu>

namespace decant {
namespace {

QComboBox* makeAxisBox(Session& session, int Axes::*axis, int Axes::*other, const QString& arrow,
                       const QString& name) {
    auto* box = new QComboBox;
    box->setObjectName(axis == &Axes::x ? "axisX" : "axisY");
    box->setAccessibleName(name);
    box->setToolTip(name);
    box->setFocusPolicy(Qt::TabFocus);
    box->setFixedWidth(64);
    QObject::connect(box, &QComboBox::activated, box, [&session, axis, other](int jug) {
        Axes axes = session.axes();
        if (axes.*other == jug)
            axes.*other = axes.*axis;
        axes.*axis = jug;
        session.setAxes(axes);
    });
    const auto follow = [&session, box, axis, arrow] {
        const Scene* scene = session.playback().scene();
        box->setVisible(scene != nullptr && scene->view == View::Grid && !scene->projection->isFlat());
        if (box->isHidden())
            return;
        box->clear();
        for (int jug = 0; jug < scene->puzzle().jugCount; ++jug)
            box->addItem(arrow + " " + jugLetter(jug));
        box->setCurrentIndex(session.axes().*axis);
    };
    QObject::connect(&session, &Session::changed, box, follow);
    QObject::connect(&session.playback(), &Playback::sceneReplaced, box, follow);
    return box;
}

QPushButton* makeZoomButton(const QString& sign, QAction* command, const QString& objectName) {
    QPushButton* button = makeButton(command, objectName);
    button->setText(sign);
    button->setAccessibleName(command->text());
    return button;
}

QPushButton* makeViewButton(const Commands& commands, View view, const QString& objectName) {
    QAction* choice = commands.views->actions().at(static_cast<int>(view));
    QPushButton* button = makeButton(choice, objectName);
    button->setToolTip(tipOf(commands.switchView->text(), *commands.switchView));
    button->setCheckable(true);
    button->setAutoExclusive(true);
    button->setChecked(choice->isChecked());
    button->setFixedSize(54, 28);
    QObject::connect(choice, &QAction::toggled, button, &QPushButton::setChecked);
    return button;
}

QPushButton* makeSearchButton(Session& session, const Commands& commands) {
    auto* button = new QPushButton;
    button->setObjectName("chooseSearch");
    button->setAccessibleName(Tr::tr("Choose the search"));
    button->setToolTip(tipOf(Tr::tr("Choose the search"), *commands.nextSearch));
    button->setFocusPolicy(Qt::TabFocus);
    button->setFixedSize(150, 28);
    auto* menu = new QMenu(button);
    addChoiceOfSearches(menu, commands);
    QObject::connect(button, &QPushButton::clicked, menu,
                     [button, menu] { menu->popup(button->mapToGlobal(button->rect().bottomLeft())); });
    const auto follow = [&session, button, review = commands.review] {
        const Searches searches = session.searches();
        const QString name = searches.rival ? Tr::tr("Versus %1").arg(say(titleOf(*searches.rival)))
                                            : say(titleOf(searches.shown));
        button->setText((session.failingCase().isReviewing() ? review->text() : name) + "  ▾");
    };
    QObject::connect(&session, &Session::changed, button, follow);
    QObject::connect(&session.playback(), &Playback::sceneReplaced, button, follow);
    return button;
}

} // namespace

PictureChoices::PictureChoices(Session& session, const Commands& commands) {
    setLayout(makeRow(
        {makeViewButton(commands, View::Grid, "showGrid"), makeViewButton(commands, View::Tree, "showTree")},
        2));
    layout()->addItem(new QSpacerItem(4, 0));
    layout()->addWidget(makeSearchButton(session, commands));
    layout()->setContentsMargins({});
}

PictureControls::PictureControls(Session& session, const Commands& commands) {
    QPushButton* out = makeZoomButton("−", commands.zoomOut, "zoomOut");
    QPushButton* in = makeZoomButton("+", commands.zoomIn, "zoomIn");
    setLayout(makeRow({makeAxisBox(session, &Axes::x, &Axes::y, "→", Tr::tr("Jug on the horizontal axis")),
                       makeAxisBox(session, &Axes::y, &Axes::x, "↑", Tr::tr("Jug on the vertical axis")), out,
                       in, makeButton(commands.fit, "fit")},
                      4));
    layout()->setContentsMargins({});
}

} // namespace decant
