#pragma once

#include "gui/window/parts/parts.h"
#include "gui/window/tour/tour.h"

namespace decant {

/// The tour's words and buttons. Hidden unless the tour is on.
class TourStrip : public Patch {
public:
    TourStrip(Tour& tour, Playback& playback);

private:
    void refresh();

    Tour& tour_;
    Playback& playback_;
    QLabel* heading_;
    QLabel* text_;
    QLabel* count_;
    QPushButton* back_;
    QPushButton* next_;
};

} // namespace decant
