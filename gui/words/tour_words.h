#pragma once

#include "gui/model/scene.h"

#include <QString>

namespace decant {

/// In the order in which the tour comes to them.
enum class Topic { Opening, States, Layers, Frontier, Answer };

struct TourPage {
    QString heading;
    QString text;
};

/// Explains one thing by the scene's own picture, search and step. It tells nothing that lies past the
/// cursor.
TourPage tourPage(const Scene& scene, Topic topic);

} // namespace decant
