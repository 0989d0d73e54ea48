#include "gui/window/main_window.h"

#include "gui/window/commands.h"
#include "solver/check/program.h"

#include <QDropEvent>
#include <QMimeData>
#include <QScreen>

namespace decant {

MainWindow::MainWindow() : preferences_(loadPreferences()) {
    applyTheme(preferences_.theme);
    applyLanguage(preferences_.language);
    setWindowTitle("Decant");
    setAcceptDrops(true);
    if (!restoreGeometry(preferences_.geometry))
        resize(QSize(1440, 900).boundedTo(screen()->availableSize() - QSize(0, 32)));
    restoreInputs(session_);
    build();
}

MainWindow::~MainWindow() {
    delete workspace_; // before the session that it refers to
}

void MainWindow::build() {
    delete workspace_;
    workspace_ = new Workspace(session_);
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
    if (workspace_->transfers().isExporting()) { // it would end with its workspace
        QTimer::singleShot(100, this, &MainWindow::changeLanguage);
        return;
    }
    applyLanguage(preferences_.language);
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
        workspace_->transfers().openText(event->mimeData()->text());
    else if (isSourceFile(fileName))
        workspace_->offerCheck(fileName);
    else
        workspace_->transfers().openFile(fileName);
    event->setDropAction(Qt::CopyAction); // a move would tell the source to delete what was dragged
    event->accept();
}

void MainWindow::closeEvent(QCloseEvent* /*event*/) {
    if (!isPresenting())
        preferences_.geometry = saveGeometry();
    saveSettings(preferences_, session_);
}

} // namespace decant
