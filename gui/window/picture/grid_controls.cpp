#include "gui/window/picture/grid_controls.h"

#include "gui/model/translate.h"
#include "gui/window/parts/parts.h"
#include "gui/window/picture/grid_view.h"

#include <QComboBox>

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
    QObject::connect(&session, &Session::changed, box, [&session, box, axis, arrow] {
        const Scene* scene = session.playback().scene();
        box->setVisible(scene != nullptr && !scene->projection->isFlat());
        if (box->isHidden())
            return;
        box->clear();
        for (int jug = 0; jug < scene->puzzle().jugCount; ++jug)
            box->addItem(arrow + " " + jugLetter(jug));
        box->setCurrentIndex(session.axes().*axis);
    });
    return box;
}

} // namespace

GridControls::GridControls(Session& session, GridView& grid) {
    QPushButton* out = makeButton("−", "zoomOut", [&grid] { grid.zoomBy(0.5); });
    QPushButton* in = makeButton("+", "zoomIn", [&grid] { grid.zoomBy(2); });
    out->setAccessibleName(Tr::tr("Zoom out"));
    in->setAccessibleName(Tr::tr("Zoom in"));
    setLayout(makeRow({makeAxisBox(session, &Axes::x, &Axes::y, "→", Tr::tr("Jug on the horizontal axis")),
                       makeAxisBox(session, &Axes::y, &Axes::x, "↑", Tr::tr("Jug on the vertical axis")), out,
                       in, makeButton(Tr::tr("Fit"), "fit", [&grid] { grid.fit(); })},
                      4));
    layout()->setContentsMargins({});
}

} // namespace decant
