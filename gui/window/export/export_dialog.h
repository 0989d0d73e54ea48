#pragma once

#include "gui/export/export_format.h"
#include "gui/model/exporter.h"

#include <QFileDialog>

namespace decant {

/// Asks for the name of an export until it has one that may be written, or the user gives up. Deletes itself.
class ExportDialog : public QFileDialog {
    Q_OBJECT

public:
    /// With no kind, it offers what each suffix means by itself.
    ExportDialog(QWidget* parent, const Exporter& exporter, const QString& folder, const QString& stem,
                 const QString& suffix, std::optional<ExportKind> kind);

Q_SIGNALS:
    void chosen(const QString& fileName);

private:
    void judgeName();
    void choose(const QString& fileName);
    void askAgain();

    const Exporter& exporter_;
    std::optional<ExportKind> kind_;
    QString typed_;
};

} // namespace decant
