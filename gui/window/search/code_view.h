#pragma once

#include "gui/model/playback.h"
#include "gui/words/pseudocode.h"

#include <QWidget>

namespace decant {

/// The pseudocode, with the lines that the last step ran highlighted and its values at the right. It fades
/// once it has returned.
class CodeView : public QWidget {
public:
    explicit CodeView(Playback& playback);

    QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    std::vector<CodeLine> lines_;
    bool hasReturned_ = false;
};

} // namespace decant
