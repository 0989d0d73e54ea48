#include "gui/window/transfers.h"

#include "gui/export/scene_export.h"
#include "gui/model/translate.h"
#include "solver/files/tables.h"

#include <QClipboard>
#include <QFileDialog>
#include <QGuiApplication>
#include <QMessageBox>

namespace decant {
namespace {

struct Cancelled {};

QStringList exportFilters() {
    return {Tr::tr("Path as text") + " (*.txt)",
            Tr::tr("Path as CSV") + " (*.csv)",
            Tr::tr("Path as JSON") + " (*.json)",
            Tr::tr("Grid as PNG") + " (*.png)",
            Tr::tr("Grid as SVG") + " (*.svg)",
            Tr::tr("Search as PDF slides") + " (*.pdf)",
            Tr::tr("Search as an animated GIF") + " (*.gif)"};
}

QString suffixIn(const QString& filter) {
    return filter.section(u'.', -1).chopped(1);
}

/// QFileDialog adds no suffix from the chosen filter, and its default suffix skips names that hold a dot.
class ExportDialog : public QFileDialog {
public:
    ExportDialog(QWidget* parent, const QString& folder, const QString& stem, const QString& suffix)
        : QFileDialog(parent, Tr::tr("Export"), folder) {
        setAcceptMode(AcceptSave);
        setNameFilters(exportFilters());
        selectNameFilter(exportFilters().filter("*." + suffix).value(0));
        selectFile(stem); // with no suffix, which would overrule a filter chosen later
    }

    QString chosenFile() const {
        const QString name = selectedFiles().value(0);
        const bool isKnown =
            !exportFilters().filter("*." + QFileInfo(name).suffix().toLower() + ")").isEmpty();
        return isKnown ? name : name + "." + suffixIn(selectedNameFilter());
    }
};

} // namespace

Transfers::Transfers(Session& session, NoticeBar& notices)
    : QObject(&notices), session_(session), notices_(notices) {
    const auto complain = [this](const QString& message) { showMessage(notices_.window(), message); };
    connect(&opening_, &Job::failed, this, complain);
    connect(&session, &Session::edited, &opening_, &Job::cancel);
    connect(&exporting_, &Job::failed, this, complain);
    connect(&exporting_, &Job::failed, &notices, &QWidget::hide);
    connect(&exporting_, &Job::progressed, this, [this](const JobProgress& progress) {
        notices_.showWork(Tr::tr("Exporting %1…").arg(exportName_), progress.share);
    });
    connect(&notices, &NoticeBar::cancelled, this, &Transfers::cancelExport);
}

void Transfers::askToOpen() {
    auto* dialog =
        new QFileDialog(notices_.window(), Tr::tr("Open a saved path or a judge's input"), folder_);
    dialog->setFileMode(QFileDialog::ExistingFile);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    connect(dialog, &QFileDialog::fileSelected, this, &Transfers::openFile);
    dialog->open();
}

void Transfers::open(const std::function<Opened(const Problem*)>& read) {
    opening_.start([this, read, problem = &session_.problem()](const std::stop_token&, const Job::Report&) {
        return
            [this, opened = read(problem)] { session_.open(opened.task, {.selection = opened.selection}); };
    });
    opening_.waitBriefly();
}

void Transfers::openFile(const QString& fileName) {
    folder_ = QFileInfo(fileName).path();
    open([fileName](const Problem* problem) { return decant::openFile(fileName, problem); });
}

void Transfers::openText(const QString& text) {
    open([text](const Problem* problem) { return decant::openText(text, problem); });
}

void Transfers::copyPath() {
    const Scene* scene = session_.playback().visibleSearch();
    if (scene == nullptr)
        return;
    if (scene->path && scene->path->moveCount() > mostJsonMoves) {
        notices_.showNews(Tr::tr("The clipboard takes at most %1 moves. Export this path instead.")
                              .arg(numberText(mostJsonMoves)));
        return;
    }
    std::string text;
    writePath(
        *scene->solution, scene->path.get(), PathFormat::Text,
        [&](std::string_view bytes, double) { text += bytes; }, translatePattern);
    QGuiApplication::clipboard()->setText(QString::fromStdString(text));
    notices_.showNews(Tr::tr("The path is on the clipboard."));
}

void Transfers::copyPicture(const Theme& theme) {
    if (const Scene* scene = session_.playback().scene()) {
        QGuiApplication::clipboard()->setImage(pictureOf(*scene, theme));
        notices_.showNews(Tr::tr("The picture is on the clipboard."));
    }
}

void Transfers::askToExport(const Theme& theme) {
    const Scene* scene = session_.playback().visibleSearch();
    if (scene == nullptr || isExporting())
        return;
    session_.playback().setPlaying(false);
    const Task& task = scene->task();
    QString stem = QString::fromStdString(std::string(task.problem->name));
    if (task.problem->judge)
        stem += u'-' + QString::fromStdString(inputOf(task)).replace(u' ', u'-');
    auto* dialog = new ExportDialog(notices_.window(), folder_, stem, exportSuffix_);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    connect(dialog, &QDialog::accepted, this, [this, dialog, &theme] {
        const QString fileName = dialog->chosenFile();
        if (dialog->selectedFiles().contains(fileName) || !QFileInfo::exists(fileName)) {
            exportTo(fileName, theme);
            return;
        }
        // The dialog asked only about the name without its suffix.
        auto* question = new QMessageBox(QMessageBox::Warning, Tr::tr("Export"), {},
                                         QMessageBox::Yes | QMessageBox::No, notices_.window());
        question->setTextFormat(Qt::PlainText);
        question->setText(Tr::tr("%1 exists. Replace it?").arg(fileName));
        question->setDefaultButton(QMessageBox::No);
        question->setAttribute(Qt::WA_DeleteOnClose);
        connect(question->button(QMessageBox::Yes), &QAbstractButton::clicked, this,
                [this, fileName, &theme] { exportTo(fileName, theme); });
        question->open();
    });
    dialog->open();
}

void Transfers::exportTo(const QString& fileName, const Theme& theme) {
    if (session_.playback().visibleSearch() == nullptr)
        return;
    const QFileInfo file(fileName);
    folder_ = file.path();
    exportSuffix_ = file.suffix().toLower();
    exportName_ = file.fileName();
    exporting_.start([this, fileName, &theme, scene = *session_.playback().scene()](
                         const std::stop_token& stop, const Job::Report& report) mutable {
        QString remark;
        try {
            if (exportKindOf(fileName) ==
                ExportKind::Slides) // slides tell the story at least as far as the answer
                scene.moveTo(std::max(scene.step, scene.answerStep()));
            Output output(fileName);
            exportScene(scene, theme, fileName, [&](std::string_view bytes, double done) {
                if (stop.stop_requested())
                    throw Cancelled();
                output.write(bytes);
                report({done});
            });
            output.commit();
            remark = exportRemark(scene, fileName);
        } catch (const Cancelled&) {
            return Job::Finish(
                [this] { notices_.showNews(Tr::tr("The export was cancelled; nothing was written.")); });
        }
        return Job::Finish([this, remark] {
            notices_.showNews((Tr::tr("Saved %1.").arg(exportName_) + " " + remark).trimmed());
        });
    });
}

} // namespace decant
