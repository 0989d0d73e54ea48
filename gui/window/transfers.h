#pragma once

#include "gui/model/session.h"
#include "gui/window/notice_bar.h"
#include "solver/files/input_file.h"

namespace decant {

/// Everything that goes into or out of the window: opening, pasting, copying and exporting.
class Transfers : public QObject {
public:
    /// Dialogs and messages belong to the notice bar's window.
    Transfers(Session& session, NoticeBar& notices);

    void askToOpen();
    void openFile(const QString& fileName);
    void openText(const QString& text);

    void copyPath();
    void copyPicture(const Theme& theme);

    void askToExport(const Theme& theme);
    void exportTo(const QString& fileName, const Theme& theme);
    bool isExporting() const { return exporting_.isRunning(); }
    void cancelExport() { exporting_.requestStop(); }

private:
    void open(const std::function<Opened(const Problem*)>& read);

    Session& session_;
    NoticeBar& notices_;
    QString folder_;
    QString exportSuffix_ = "txt";
    QString exportName_;
    Job opening_;
    Job exporting_;
};

} // namespace decant
