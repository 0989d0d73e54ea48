#pragma once

#include "gui/model/session.h"
#include "gui/window/parts/parts.h"
#include "solver/check/checker.h"

#include <QDialog>

class QComboBox;
class QLineEdit;
class QPlainTextEdit;
class QProgressBar;

namespace decant {

/// "Check my program". Nothing runs until its Check button is pressed.
class CheckDialog : public QDialog {
public:
    CheckDialog(Session& session, QWidget* parent);

    /// Comes to the front for the window's problem and, if one is given, a source file.
    void offer(const QString& sourceFile = {});

protected:
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    void browse();
    void start();
    void showProgress(const JobProgress& progress);
    void showReport(const CheckReport& report);
    void showResult(const QString& headline, const QString& remark, const QString& details = {});

    Session& session_;
    QComboBox* problem_;
    QLineEdit* program_;
    QLabel* headline_;
    QLabel* remark_;
    QProgressBar* progress_;
    QPlainTextEdit* details_;
    QPushButton* showCase_;
    QPushButton* check_;
    std::optional<Task> failing_;
    Job checking_;
};

} // namespace decant
