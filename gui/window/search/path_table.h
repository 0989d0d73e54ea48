#pragma once

#include "gui/model/playback.h"

#include <QWidget>

class QScrollBar;

namespace decant {

class PathRows;
class PathView;

/// The path to the selected state or, in a game, the player's own moves. Its scroll bar spans the whole path
/// and chooses the few rows that the table holds.
class PathTable : public QWidget {
public:
    explicit PathTable(Playback& playback);

protected:
    bool event(QEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;

private:
    int rowCount() const;
    int currentRow() const;
    /// Both rows included.
    std::vector<Step> steps(int first, int last) const;
    int wholeRows() const;
    std::vector<int> columnDigits() const;
    QString placeholder() const;
    void follow();
    void showRows();
    void goToRow(int rowInSight);

    Playback& playback_;
    PathRows* rows_;
    PathView* view_;
    QScrollBar* bar_;
};

} // namespace decant
