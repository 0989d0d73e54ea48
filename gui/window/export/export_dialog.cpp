#include "gui/window/export/export_dialog.h"

#include "gui/model/translate.h"
#include "gui/window/parts/parts.h"

#include <QGuiApplication>
#include <QMessageBox>
#include <QRegularExpression>

namespace decant {
namespace {

QStringList exportFilters(std::optional<ExportKind> kind) {
    QStringList filters;
    for (const ExportFormat* format : exportFormats(kind))
        filters << say(format->name) + " (*." + format->suffix + ")";
    return filters;
}

/// QFileDialog adds no suffix from the chosen filter, and its default suffix skips names that hold a dot.
/// Throws Error for a suffix that Decant does not write.
QString withSuffix(const QString& fileName, const QString& filter, std::optional<ExportKind> kind) {
    // A short word with a letter in it: "tex" and "7z", but not the end of "v1.2".
    static const QRegularExpression suffixLike("^(?=.*[A-Za-z])[A-Za-z0-9+]{1,8}$");
    const QFileInfo file(fileName);
    if (file.suffix().contains(suffixLike)) {
        exportFormatOf(file.fileName(), kind);
        return fileName;
    }
    const QString suffix = filter.section(u'.', -1).chopped(1);
    return fileName + (fileName.endsWith(u'.') ? "" : ".") + suffix;
}

/// Windows's dialog may add the filter's suffix to a name that has another: "a.png" comes back as
/// "a.png.txt".
QString asTyped(const QString& fileName, std::optional<ExportKind> kind) {
    const QString shorter = fileName.section(u'.', 0, -2);
    const auto endsIt = [&](const ExportFormat* format) {
        return shorter.endsWith(u'.' + format->suffix, Qt::CaseInsensitive);
    };
    return QGuiApplication::platformName() == "windows" && std::ranges::any_of(exportFormats(kind), endsIt)
               ? shorter
               : fileName;
}

} // namespace

ExportDialog::ExportDialog(QWidget* parent, const Exporter& exporter, const QString& folder,
                           const QString& stem, const QString& suffix, std::optional<ExportKind> kind)
    : QFileDialog(parent, Tr::tr("Export"), folder), exporter_(exporter), kind_(kind) {
    setAcceptMode(AcceptSave);
    setOption(DontConfirmOverwrite); // it would ask about the name as typed, which may not be the one written
    setNameFilters(exportFilters(kind));
    selectNameFilter(exportFilters(kind).filter("*." + suffix).value(0));
    selectFile(stem); // with no suffix, which would overrule a filter chosen later
    // A desktop's own dialog cannot be held open, so a name is judged once the dialog has closed.
    connect(this, &QDialog::accepted, this, &ExportDialog::judgeName);
    connect(this, &QDialog::rejected, this, &QObject::deleteLater);
}

void ExportDialog::judgeName() {
    typed_ = asTyped(selectedFiles().value(0), kind_);
    QString fileName;
    try {
        fileName = withSuffix(typed_, selectedNameFilter(), kind_);
        exporter_.requireReplaceable(fileName);
    } catch (const Error& error) {
        connect(showMessage(parentWidget(), say(error.message())), &QDialog::finished, this,
                &ExportDialog::askAgain);
        return;
    }
    if (!QFileInfo::exists(fileName)) {
        choose(fileName);
        return;
    }
    askQuestion(parentWidget(), Tr::tr("%1 exists. Replace it?").arg(QFileInfo(fileName).fileName()),
                Tr::tr("Replace"), Tr::tr("Choose another name"), [this, fileName](bool replaces) {
                    if (replaces)
                        choose(fileName);
                    else
                        askAgain();
                });
}

void ExportDialog::choose(const QString& fileName) {
    Q_EMIT chosen(fileName);
    deleteLater();
}

void ExportDialog::askAgain() {
    selectFile(typed_);
    open();
}

} // namespace decant
