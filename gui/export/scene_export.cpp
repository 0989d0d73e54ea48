#include "gui/export/scene_export.h"

#include "gui/export/deck.h"
#include "gui/model/translate.h"
#include "solver/files/graphviz.h"

namespace decant {

QString exportScene(const Scene& scene, const PictureOptions& options, const ExportFormat& format,
                    const Sink& sink) {
    if (format.table) {
        writePath(*scene.solution, *scene.truth, scene.selected.path.get(), *format.table, sink,
                  translatePattern);
        return {};
    }
    if (format.kind == ExportKind::Graph) {
        writeTree(*scene.solution, sink);
        return {};
    }
    const QByteArray bytes = format.encode(scene, options, sink);
    sink({bytes.constData(), static_cast<std::size_t>(bytes.size())}, 1);
    return hasSlides(format.kind) ? deckRemark(scene) : QString();
}

Scene toldToAnswer(Scene scene) {
    scene.moveTo(std::max(scene.step, scene.steps().answer()));
    return scene;
}

} // namespace decant
