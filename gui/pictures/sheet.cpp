#include "gui/pictures/sheet.h"

#include "gui/pictures/grid/grid_picture.h"
#include "gui/pictures/paired_picture.h"
#include "gui/pictures/tree/tree_picture.h"
#include "gui/pictures/tree/tree_words.h"

namespace decant {

std::unique_ptr<Picture> makePicture(const Scene& scene, const QRectF& area, Typeface face,
                                     const Camera& camera) {
    const MakePicture make = scene.view == View::Tree ? makeTreePicture : makeGridPicture;
    return scene.sides().size() > 1 ? makePairedPicture(make, scene, area, face, camera)
                                    : make(scene, area, face, camera);
}

std::vector<LegendEntry> longestLegend(const Scene& scene, const QRectF& area, Typeface face) {
    std::vector<LegendEntry> longest;
    for (const Scene* side : scene.sides())
        longest = mergedLegend(longest, scene.view == View::Tree ? longestTreeLegend(*side)
                                                                 : longestGridLegend(*side, area, face));
    return longest;
}

} // namespace decant
