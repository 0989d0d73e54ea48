#pragma once

#include "gui/window/picture/grid_view.h"

namespace decant {

class CheckDialog;
class SearchPanel;

/// Places the panels around the grid. It keeps nothing that matters, so it can be made again in another
/// language.
class Workspace : public QWidget {
    Q_OBJECT

public:
    explicit Workspace(Session& session);

    GridView& grid() const { return *grid_; }

    void setPresenting(bool presenting);
    void offerCheck(const QString& sourceFile = {});
    bool isShowingCheck() const;
    /// As it was left, where offerCheck turns to the problem on show.
    void showCheck();
    bool handleGameKey(const QKeyEvent& event) const;

Q_SIGNALS:
    void exportRequested();

private:
    Session& session_;
    GridView* grid_;
    SearchPanel* searchPanel_;
    QList<QWidget*> panels_;
    CheckDialog* checkDialog_ = nullptr;
};

} // namespace decant
