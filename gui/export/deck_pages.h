#pragma once

#include "gui/model/scene.h"
#include "gui/pictures/camera.h"
#include "gui/pictures/canvas.h"

namespace decant {

/// The pages that tell a search up to a scene's cursor: the puzzle, the steps with the future hidden, and the
/// solution if they come to it.
class DeckPages {
public:
    static constexpr int mostSteps = 200;

    explicit DeckPages(const Scene& scene);

    int count() const { return static_cast<int>(steps_.size()) + (isSolved_ ? 2 : 1); }
    bool isStep(int page) const { return page > 0 && page <= std::ssize(steps_); }
    /// Empty unless there are too many steps for each to have a page.
    QString samplingRemark() const;

    /// Pages count from 0. The size is before enlarging, and the canvas is for a hall.
    void paint(const Canvas& canvas, QSizeF size, const Camera& camera, int page);

private:
    void chooseSteps();

    Scene scene_;
    bool isSolved_;
    std::vector<std::int64_t> steps_;
    std::int64_t lastStep_ = 0;
    bool isSampled_ = false;
};

} // namespace decant
