#include "gui/export/bare_figure.h"

#include "gui/model/translate.h"
#include "gui/pictures/sheet.h"

#include <cmath>

namespace decant {
namespace {

constexpr QSizeF usualArea(820, 640);
constexpr double overhang = 20; ///< Labels may stick out of a picture's area.

/// With a tree of only the rows that the search has come to, so that none is empty.
Scene withTreeSoFar(Scene scene) {
    scene.tree = TreeRows::of(scene.moment.soFar());
    if (scene.path && scene.trace().wayTo(scene.path->end()) >= scene.moment.wayCount())
        scene.path = nullptr;
    if (scene.moment.attempts.empty()) // then it needs no row and no tray for the moves that were tried
        scene.stepSize = StepSize::ByLayer;
    return scene;
}

QSizeF areaForTree(const Scene& scene, Typeface face) {
    const TreeRows& tree = *scene.tree;
    if (tree.count() > mostFigureRows)
        return usualArea;
    const bool triesMoves = scene.stepSize != StepSize::ByLayer;
    const double column = face.widthOf(stateName(scene.puzzle().capacity, scene.puzzle()), {.bold = true}) +
                          (weighsWater(scene.trace().strategy()) ? 64 : 36);
    const int columns = std::max(tree.leafCount(), tree.width()) + (triesMoves ? 3 : 0);
    return {std::clamp(columns * column + 100, 520.0, 1200.0),
            tree.count() * (tree.width() > 4 ? 76.0 : 64.0) + (triesMoves ? 130 : 0)};
}

/// No larger than it must be, so that the type is large when the figure is as wide as a page.
QSizeF areaForGrid(const Scene& scene) {
    const CellRange& bounds = scene.projection->bounds();
    const QSizeF cells(static_cast<double>(bounds.high.x - bounds.low.x + 1),
                       static_cast<double>(bounds.high.y - bounds.low.y + 1));
    return (cells * 56 + QSizeF(70, 100)).expandedTo({480, 400}).boundedTo(usualArea);
}

QSizeF areaFor(const Scene& scene, const Camera& camera, Typeface face) {
    if (scene.sides().size() > 1)
        return {1100, 700};
    if (!camera.isUntouched())
        return usualArea;
    return scene.view == View::Tree ? areaForTree(scene, face) : areaForGrid(scene);
}

/// The light theme's own canvas would show as a grey box on a white page.
Theme onPaper(Theme theme) {
    if (theme.canvas == Theme::light().canvas)
        theme.canvas = Qt::white;
    return theme;
}

} // namespace

Drawing bareFigure(const Scene& scene, const PictureOptions& options, Typeface face) {
    const bool isTree = scene.view == View::Tree;
    const bool isPair = scene.sides().size() > 1;
    const auto shown = std::make_shared<Scene>(
        isTree && !isPair && options.camera.isUntouched() ? withTreeSoFar(scene) : scene);
    const QRectF area({overhang, overhang}, areaFor(*shown, options.camera, face));
    const std::shared_ptr<const Picture> picture = makePicture(*shown, area, face, options.camera);
    const Theme theme = onPaper(*options.theme);
    const Drawing alone = Drawing{
        area.size() + 2 * QSizeF(overhang, overhang), theme.canvas,
        [shown, picture, theme, face](QPainter& painter) {
            picture->paint(Canvas(painter, theme, face)); // it refers to the scene, which is kept for it
        }}.cropped();

    const double width = std::max(alone.size.width(), 420.0);
    const Legend legend(picture->legend(), face, width, 0);
    const QSizeF size(width, alone.size.height() + 8 + legend.height());
    const Drawing figure = Drawing{
        size, theme.canvas, [=](QPainter& painter) {
            alone.paintAt(painter, {std::round((width - alone.size.width()) / 2), 0});
            legend.paint(Canvas(painter, theme, face), {0, size.height()});
        }}.cropped();
    return options.size ? figure.fittedTo(*options.size) : figure;
}

} // namespace decant
