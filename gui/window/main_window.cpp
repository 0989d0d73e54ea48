#include "gui/window/main_window.h"

#include "gui/model/translate.h"
#include "gui/window/commands.h"
#include "gui/window/parts/parts.h"
#include "solver/check/program.h"

#include <QDropEvent>
#include <QMessageBox>
#include <QMimeData>
#include <QScreen>

namespace decant {

MainWindow::MainWindow()
    : transfers_(session_, *this), preferences_(loadPreferences()), spoken_(preferences_.language),
      panelStates_(loadPanelStates()) {
    applyTheme(preferences_.theme);
    applyLanguage(spoken_);
    setWindowTitle("Decant");
    setAcceptDrops(true);
    if (!restoreGeometry(preferences_.geometry))
        resize(QSize(1440, 900).boundedTo(screen()->availableSize() - QSize(0, 32)));
    restoreInputs(session_);
    connect(&session_.exporter(), &Exporter::ended, this, &MainWindow::changeLanguage);
    build();
}

MainWindow::~MainWindow() {
    delete workspace_; // before the session that it refers to
}

void MainWindow::build() {
    delete workspace_;
    workspace_ = new Workspace(session_, panelStates_);
    commands_ = new Commands(*this);
    setCentralWidget(workspace_);
    setMenuBar(commands_);
    workspace_->grid().setFocus();
}

void MainWindow::resume() {
    if (restorePlace(session_))
        return;
    session_.showProblem(session_.problem(), {.plays = true});
}

void MainWindow::setPreferences(const Preferences& preferences) {
    const Preferences before = std::exchange(preferences_, preferences);
    if (preferences.theme != before.theme)
        applyTheme(preferences.theme);
    if (preferences.language != before.language) // the menu that asked for this must close first
        QTimer::singleShot(0, this, &MainWindow::changeLanguage);
}

void MainWindow::changeLanguage() {
    if (spoken_ == preferences_.language)
        return;
    if (session_.exporter().isRunning()) { // its slides would change language half way
        Q_EMIT session_.noticed(Tr::tr("The language will change when the export ends."));
        return;
    }
    spoken_ = preferences_.language;
    applyLanguage(spoken_);
    setPresenting(false);
    const bool wasShowingCheck = workspace_->isShowingCheck();
    build();
    session_.announce();
    if (wasShowingCheck)
        workspace_->showCheck();
}

void MainWindow::setPresenting(bool presenting) {
    if (presenting == isPresenting())
        return;
    const Qt::WindowStates wanted = presenting ? Qt::WindowFullScreen : *stateBeforePresenting_;
    stateBeforePresenting_ = presenting ? std::optional(windowState()) : std::nullopt;
    if (presenting)
        preferences_.geometry = saveGeometry();
    commands_->setVisible(!presenting);
    workspace_->setPresenting(presenting);
    setWindowState(wanted);
}

void MainWindow::keyPressEvent(QKeyEvent* event) {
    event->setAccepted(workspace_->handleGameKey(*event) || commands_->handleKey(*event));
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
    event->setAccepted(event->mimeData()->hasUrls() || event->mimeData()->hasText());
}

void MainWindow::dropEvent(QDropEvent* event) {
    const QString fileName = event->mimeData()->urls().value(0).toLocalFile();
    if (fileName.isEmpty())
        transfers_.openText(event->mimeData()->text());
    else if (isSourceFile(fileName))
        workspace_->offerCheck(fileName);
    else
        transfers_.openFile(fileName);
    event->setDropAction(Qt::CopyAction); // a move would tell the source to delete what was dragged
    event->accept();
}

void MainWindow::askToDropExport() {
    Exporter& exporter = session_.exporter();
    QMessageBox* question = askQuestion(
        this,
        Tr::tr("%1 is still being exported. If you quit now, it will not be written.").arg(exporter.name()),
        Tr::tr("Quit"), Tr::tr("Keep exporting"), [this, &exporter](bool quits) {
            if (!quits)
                return;
            exporter.abandon();
            close();
        });
    connect(&exporter, &Exporter::ended, question, &QDialog::reject);
}

void MainWindow::closeEvent(QCloseEvent* event) {
    if (session_.exporter().isRunning()) {
        event->ignore();
        askToDropExport();
        return;
    }
    if (!isPresenting())
        preferences_.geometry = saveGeometry();
    saveSettings(preferences_, panelStates_, session_);
}

} // namespace decant
