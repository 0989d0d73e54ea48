#include "gui/window/transfers.h"

#include "gui/export/page.h"
#include "gui/export/scene_export.h"
#include "gui/model/translate.h"
#include "gui/window/export_dialog.h"
#include "gui/window/parts/parts.h"
#include "solver/files/tables.h"

#include <QClipboard>
#include <QFileDialog>
#include <QGuiApplication>

namespace decant {

Transfers::Transfers(Session& session, QWidget& window) : session_(session), window_(window) {
    const auto complain = [this](const QString& message) { showMessage(&window_, message); };
    connect(&opening_, &Job::failed, this, complain);
    connect(&session, &Session::edited, &opening_, &Job::cancel);
    connect(&session.exporter(), &Exporter::failed, this, complain);
}

void Transfers::askToOpen() {
    auto* dialog = new QFileDialog(&window_, Tr::tr("Open a saved path or a judge's input"), folder_);
    dialog->setFileMode(QFileDialog::ExistingFile);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    connect(dialog, &QFileDialog::fileSelected, this, &Transfers::openFile);
    dialog->open();
}

void Transfers::open(const QString& fileName, const std::function<Opened(const Problem*)>& read) {
    opening_.start(
        [this, fileName, read, problem = &session_.problem()](const std::stop_token&, const Job::Report&) {
            return [this, fileName, opened = read(problem)] {
                session_.exporter().protectInput(fileName);
                Arrival arrival{.selection = opened.selection};
                if (opened.selection || opened.strategy) // a saved path is the path of one search
                    arrival.searches = {opened.strategy.value_or(opened.task.ownStrategy())};
                session_.open(opened.task, arrival);
            };
        });
    opening_.waitBriefly();
}

void Transfers::openFile(const QString& fileName) {
    folder_ = QFileInfo(fileName).path();
    open(fileName, [fileName](const Problem* problem) { return decant::openFile(fileName, problem); });
}

void Transfers::openText(const QString& text) {
    open({}, [text](const Problem* problem) { return decant::openText(text, problem); });
}

void Transfers::copyPath() {
    const Scene* scene = session_.playback().visibleSearch();
    if (scene == nullptr)
        return;
    if (scene->selected.path && scene->selected.path->moveCount() > mostJsonMoves) {
        Q_EMIT session_.noticed(Tr::tr("The clipboard takes at most %1 moves. Export this path instead.")
                                    .arg(numberText(mostJsonMoves)));
        return;
    }
    std::string text;
    writePath(
        *scene->solution, *scene->truth, scene->selected.path.get(), PathFormat::Text,
        [&](std::string_view bytes, double) { text += bytes; }, translatePattern);
    QGuiApplication::clipboard()->setText(QString::fromStdString(text));
    Q_EMIT session_.noticed(Tr::tr("The path is on the clipboard."));
}

void Transfers::copyPicture(const Theme& theme) {
    if (const Scene* scene = session_.playback().scene()) {
        QGuiApplication::clipboard()->setImage(pictureOf(*scene, theme));
        Q_EMIT session_.noticed(Tr::tr("The picture is on the clipboard."));
    }
}

void Transfers::askToExport(const Theme& theme) {
    const Scene* scene = session_.playback().visibleSearch();
    if (scene == nullptr || session_.exporter().isRunning())
        return;
    session_.playback().setPlaying(false);
    const Task& task = scene->task();
    QString stem = QString::fromStdString(std::string(task.problem->name));
    if (!task.problem->judges.empty())
        stem += u'-' + QString::fromStdString(inputOf(task)).replace(u' ', u'-');
    auto* dialog = new ExportDialog(&window_, session_.exporter(), folder_, stem, exportSuffix_);
    connect(dialog, &ExportDialog::chosen, this,
            [this, &theme](const QString& fileName) { exportTo(fileName, theme); });
    dialog->open();
}

void Transfers::exportTo(const QString& fileName, const Theme& theme) {
    if (session_.playback().visibleSearch() == nullptr)
        return;
    const QFileInfo file(fileName);
    folder_ = file.path();
    exportSuffix_ = file.suffix().toLower();
    session_.exporter().start(
        fileName, [fileName, &theme, scene = *session_.playback().scene()](const Sink& sink) mutable {
            const ExportFormat& format = exportFormatOf(fileName);
            if (format.hasSlides) // they tell the story at least as far as the answer
                scene.moveTo(std::max(scene.step, scene.steps().answer()));
            return exportScene(scene, {&theme}, format, sink);
        });
}

} // namespace decant
