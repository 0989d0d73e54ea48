#include "gui/window/transfers.h"

#include "gui/export/scene_export.h"
#include "gui/model/translate.h"
#include "gui/window/export/export_dialog.h"
#include "gui/window/export/picture_dialog.h"
#include "gui/window/parts/parts.h"
#include "solver/files/tables.h"
#include "solver/questions/explanation.h"

#include <QClipboard>
#include <QFileDialog>
#include <QGuiApplication>

namespace decant {
namespace {

/// Throws Error for a case that cannot be solved, and when it is stopped.
std::string outputFor(const std::vector<Task>& cases, const std::stop_token& stop) {
    constexpr std::size_t mostBytes = 20'000'000;
    const Format& format = formatOf(*cases.front().problem);
    const auto endIfStopped = [&](const auto&...) {
        if (stop.stop_requested())
            throw Error(Message());
    };
    std::string text;
    for (const Task& task : cases) {
        endIfStopped();
        Solver solver(task);
        solver.searchFor(format.need(), endIfStopped);
        if (solver.solution().hasFailed())
            throw Error(whyStopped(solver.solution()));
        format.print(text, solver.solution());
        if (text.size() > mostBytes)
            throw Error(
                Message::verbatim(Tr::tr("Too long to copy. decant-cli solve prints it.").toStdString()));
    }
    return text;
}

} // namespace

Transfers::Transfers(Session& session, QWidget& window) : session_(session), window_(window) {
    const auto complain = [this](const QString& message) { showMessage(&window_, message); };
    connect(&opening_, &Job::failed, this, complain);
    connect(&session, &Session::edited, &opening_, &Job::cancel);
    connect(&solvingCases_, &Job::failed, this, complain);
    connect(&session, &Session::edited, &solvingCases_, &Job::cancel);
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
                session_.setCases(opened.cases);
                session_.open(opened.task, arrival);
            };
        });
    opening_.waitBriefly();
}

void Transfers::openFile(const QString& fileName) {
    folder_ = QFileInfo(fileName).path();
    open(fileName, [fileName](const Problem* problem) {
        return decant::openFile(fileName, problem, Taking::AllCases);
    });
}

void Transfers::openText(const QString& text) {
    open({}, [text](const Problem* problem) { return decant::openText(text, problem, Taking::AllCases); });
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

void Transfers::copyPicture(QWidget& picture) {
    if (session_.playback().scene() == nullptr)
        return;
    // With an alpha channel Qt smooths text in grey, not in the coloured fringes meant for one screen.
    QImage image(picture.size() * picture.devicePixelRatioF(), QImage::Format_ARGB32_Premultiplied);
    image.setDevicePixelRatio(picture.devicePixelRatioF());
    image.fill(Theme::of(picture.palette()).canvas);
    picture.render(&image, {}, {}, {});
    QGuiApplication::clipboard()->setImage(image.convertToFormat(QImage::Format_RGB32));
    Q_EMIT session_.noticed(Tr::tr("The picture is on the clipboard."));
}

void Transfers::copyAllOutput() {
    Q_EMIT session_.noticed(Tr::tr("Searching…"));
    solvingCases_.start([this, cases = session_.cases()](const std::stop_token& stop, const Job::Report&) {
        return [this, count = std::ssize(*cases), text = QString::fromStdString(outputFor(*cases, stop))] {
            QGuiApplication::clipboard()->setText(text);
            Q_EMIT session_.noticed(
                Tr::tr("The output for all %1 cases is on the clipboard.").arg(numberText(count)));
        };
    });
    solvingCases_.waitBriefly();
}

void Transfers::askToExport(const Theme& theme) {
    const Scene* scene = session_.playback().visibleSearch();
    if (scene == nullptr || session_.exporter().isRunning())
        return;
    connect(askForName(scene->task(), exportSuffix_, {}), &ExportDialog::chosen, this,
            [this, &theme](const QString& fileName) { exportTo(fileName, theme); });
    session_.playback().setPlaying(false);
}

void Transfers::askToExportPicture(const Camera& onScreen, const Theme& theme) {
    if (session_.playback().visibleSearch() == nullptr || session_.exporter().isRunning())
        return;
    session_.playback().setPlaying(false);
    const Scene scene = *session_.playback().scene(); // the file is to be what the preview showed
    auto* dialog =
        new PictureDialog(&window_, scene, onScreen, ExportChoices::load(&theme == &Theme::dark()));
    connect(dialog, &QDialog::accepted, this, [this, dialog, scene, onScreen] {
        const ExportChoices choices = dialog->choices();
        connect(askForName(scene.task(), choices.format().suffix, choices.kind), &ExportDialog::chosen, this,
                [this, scene, onScreen, choices](const QString& fileName) {
                    startExport(fileName, scene, choices.options(onScreen), choices.kind);
                });
    });
    dialog->open();
}

ExportDialog* Transfers::askForName(const Task& task, const QString& suffix, std::optional<ExportKind> kind) {
    QString stem = QString::fromStdString(std::string(task.problem->name));
    if (!task.problem->judges.empty())
        stem += u'-' + QString::fromStdString(inputOf(task)).replace(u' ', u'-');
    if (kind == ExportKind::Figure || kind == ExportKind::Worksheet) // so as not to replace the slides
        stem += kind == ExportKind::Figure ? "-figure" : "-worksheet";
    auto* dialog = new ExportDialog(&window_, session_.exporter(), folder_, stem, suffix, kind);
    dialog->open();
    return dialog;
}

void Transfers::exportTo(const QString& fileName, const Theme& theme) {
    if (const Scene* scene = session_.playback().visibleSearch()) {
        exportSuffix_ = QFileInfo(fileName).suffix().toLower();
        startExport(fileName, *scene, {&theme}, {});
    }
}

void Transfers::startExport(const QString& fileName, const Scene& scene, const PictureOptions& options,
                            std::optional<ExportKind> kind) {
    folder_ = QFileInfo(fileName).path();
    session_.exporter().start(fileName, [=](const Sink& sink) {
        const ExportFormat& format = exportFormatOf(fileName, kind);
        return exportScene(hasSlides(format.kind) ? toldToAnswer(scene) : scene, options, format, sink);
    });
}

} // namespace decant
