#pragma once

#include "gui/export/export_format.h"
#include "gui/model/session.h"
#include "solver/files/input_file.h"

class QWidget;

namespace decant {

class ExportDialog;

/// Everything that goes into or out of the window: opening, pasting, copying and exporting.
class Transfers : public QObject {
public:
    /// Dialogs and messages belong to the window.
    Transfers(Session& session, QWidget& window);

    void askToOpen();
    void openFile(const QString& fileName);
    void openText(const QString& text);

    void copyPath();
    /// As it is on screen, without its buttons.
    void copyPicture(QWidget& picture);
    /// What the judge wants for the whole of an input of several cases. They are solved on a thread.
    void copyAllOutput();

    void askToExport(const Theme& theme);
    /// With a preview. The theme is for the first time, when no choice is remembered.
    void askToExportPicture(const Camera& onScreen, const Theme& theme);
    void exportTo(const QString& fileName, const Theme& theme);

private:
    /// The name is empty for text that comes from no file.
    void open(const QString& fileName, const std::function<Opened(const Problem*)>& read);

    ExportDialog* askForName(const Task& task, const QString& suffix, std::optional<ExportKind> kind);
    void startExport(const QString& fileName, const Scene& scene, const PictureOptions& options,
                     std::optional<ExportKind> kind);

    Session& session_;
    QWidget& window_;
    QString folder_;
    QString exportSuffix_ = "txt";
    Job opening_;
    Job solvingCases_;
};

} // namespace decant
