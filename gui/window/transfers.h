#pragma once

#include "gui/model/session.h"
#include "gui/pictures/theme.h"
#include "solver/files/input_file.h"

class QWidget;

namespace decant {

/// Everything that goes into or out of the window: opening, pasting, copying and exporting.
class Transfers : public QObject {
public:
    /// Dialogs and messages belong to the window.
    Transfers(Session& session, QWidget& window);

    void askToOpen();
    void openFile(const QString& fileName);
    void openText(const QString& text);

    void copyPath();
    void copyPicture(const Theme& theme);

    void askToExport(const Theme& theme);
    void exportTo(const QString& fileName, const Theme& theme);

private:
    /// The name is empty for text that comes from no file.
    void open(const QString& fileName, const std::function<Opened(const Problem*)>& read);

    Session& session_;
    QWidget& window_;
    QString folder_;
    QString exportSuffix_ = "txt";
    Job opening_;
};

} // namespace decant
