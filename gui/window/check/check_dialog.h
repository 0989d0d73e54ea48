#pragma once

#include "gui/model/session.h"
#include "gui/window/parts/parts.h"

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

    void comeToFront();

protected:
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void browse();
    void startOrStop();
    void showCase();
    void refresh();

    Session& session_;
    Check& check_;
    QComboBox* problem_;
    QLineEdit* program_;
    QLabel* headline_;
    QLabel* subject_;
    QLabel* remark_;
    QProgressBar* progress_;
    QPlainTextEdit* details_;
    QPushButton* showCase_;
    QPushButton* run_;
};

} // namespace decant
