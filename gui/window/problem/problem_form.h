#pragma once

#include "gui/model/session.h"

#include <QKeySequence>
#include <QWidget>

class QLabel;
class QLineEdit;

namespace decant {

class Commands;

/// One problem's question, its fields, and the line of input that stays in step with them.
class ProblemForm : public QWidget {
public:
    ProblemForm(Session& session, const Problem& problem, const Commands& commands);

    const Problem& problem() const { return problem_; }
    void refresh();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    QWidget* makeEditor(int field);
    QWidget* makeMoveBoxes(int field);
    QWidget* makeCostBox(int field);
    void adopt(QLineEdit* edit);

    Session& session_;
    const Problem& problem_;
    QList<QKeySequence>
        windowKeys_; ///< A field would take these for its own undo and, on X11, "end of line".
    std::vector<std::function<void(const QString&)>> showInField_;
    std::vector<QLabel*> fieldLabels_;
    std::vector<QLabel*> complaints_; ///< Under each field's row, and last under the line.
    QLineEdit* line_;
    QLabel* limitsNote_;
};

} // namespace decant
