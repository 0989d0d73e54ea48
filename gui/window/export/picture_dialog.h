#pragma once

#include "gui/model/job.h"
#include "gui/window/export/export_choices.h"

#include <QDialog>

class QComboBox;
class QFormLayout;
class QLabel;

namespace decant {

/// Lets the user choose how a picture is exported, beside a preview. Deletes itself.
class PictureDialog : public QDialog {
public:
    PictureDialog(QWidget* parent, Scene scene, Camera onScreen, ExportChoices choices);

    const ExportChoices& choices() const { return choices_; }
    bool isDrawing() const { return drawing_.isRunning(); }

private:
    QComboBox* addChoice(const QString& label, const char* name, const QStringList& items, int chosen,
                         const std::function<void(int)>& choose);
    void addChoices();
    QWidget* makeSizeBoxes();
    void showChoicesThatApply();
    void refresh();
    void showPreview(QImage image, const QString& note);

    Scene scene_;
    Camera onScreen_;
    ExportChoices choices_;

    QFormLayout* form_;
    QLabel* purpose_;
    QLabel* preview_;
    QLabel* note_;
    QPushButton* export_;
    QComboBox* suffix_ = nullptr;
    QComboBox* zoom_ = nullptr;
    QComboBox* size_ = nullptr;
    QWidget* sizeBoxes_ = nullptr;
    QComboBox* theme_ = nullptr;
    QComboBox* pace_ = nullptr;
    Job drawing_;
};

} // namespace decant
