#include "gui/window/main_window.h"

#include "gui/model/translate.h"
#include "gui/window/help.h"
#include "gui/window/menus.h"
#include "gui/window/parts/keys.h"
#include "gui/window/parts/parts.h"
#include "solver/check/languages/program.h"

#include <QApplication>
#include <QClipboard>
#include <QDropEvent>
#include <QMenuBar>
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
    constexpr QSize roomForFrame(24, 48);
    if (!restoreGeometry(preferences_.geometry))
        resize(QSize(1440, 900).boundedTo(screen()->availableSize() - roomForFrame));
    restoreInputs(session_);
    connect(&session_.exporter(), &Exporter::ended, this, &MainWindow::changeLanguage);
    build();
    qApp->installEventFilter(this);
}

MainWindow::~MainWindow() {
    delete workspace_; // before the session that it refers to
}

void MainWindow::build() {
    delete workspace_;
    commands_ = std::make_unique<Commands>(session_);
    workspace_ = new Workspace(session_, *commands_, tour_, panelStates_);
    setCentralWidget(workspace_);
    setMenuBar(makeMenus(*commands_));
    addActions(commands_->findChildren<QAction*>()); // so that the keys work while the menus are hidden
    connectCommands();
    connectPreferences();
    workspace_->picture().setFocus();
}

void MainWindow::connectCommands() {
    const auto on = [this](QAction* command, const auto& run) {
        connect(command, &QAction::triggered, this, run);
    };
    on(commands_->open, [this] { transfers_.askToOpen(); });
    on(commands_->exportFile, [this] { transfers_.askToExport(pictureTheme()); });
    on(commands_->exportPicture,
       [this] { transfers_.askToExportPicture(workspace_->picture().camera(), pictureTheme()); });
    on(commands_->quit, [this] { close(); });
    on(commands_->paste, [this] { transfers_.openText(QApplication::clipboard()->text()); });
    on(commands_->copyPath, [this] { transfers_.copyPath(); });
    on(commands_->copyPicture, [this] { transfers_.copyPicture(workspace_->picture()); });
    on(commands_->copyAllOutput, [this] { transfers_.copyAllOutput(); });
    on(commands_->escape, [this] { escape(); });
    on(commands_->present, [this] { setPresenting(!isPresenting()); });
    on(commands_->listKeys, [this] { showKeys(*commands_, workspace_); });
    on(commands_->review, [this] {
        setPresenting(false);
        session_.showFailingCase();
    });
    on(commands_->quiz, [this] {
        if (isPresenting()) {
            setPresenting(false);
            session_.startQuiz();
        }
    });
    on(commands_->check, [this] { offerCheck({}); });
    on(commands_->about, [this] { showAbout(workspace_); });
}

void MainWindow::connectPreferences() {
    commands_->darkPictures->setChecked(preferences_.darkPictures);
    commands_->themes->actions().at(static_cast<int>(preferences_.theme))->setChecked(true);
    commands_->languages->actions().at(static_cast<int>(preferences_.language))->setChecked(true);
    connect(commands_->darkPictures, &QAction::triggered, this,
            [this](bool isOn) { preferences_.darkPictures = isOn; });
    connect(commands_->themes, &QActionGroup::triggered, this, [this](QAction* choice) {
        Preferences chosen = preferences_;
        chosen.theme = static_cast<ThemeChoice>(commands_->themes->actions().indexOf(choice));
        setPreferences(chosen);
    });
    connect(commands_->languages, &QActionGroup::triggered, this, [this](QAction* choice) {
        Preferences chosen = preferences_;
        chosen.language = static_cast<LanguageChoice>(commands_->languages->actions().indexOf(choice));
        setPreferences(chosen);
    });
}

void MainWindow::openFile(const QString& fileName) {
    if (isSourceFile(fileName))
        offerCheck(fileName);
    else
        transfers_.openFile(fileName);
}

void MainWindow::offerCheck(const QString& sourceFile) {
    setPresenting(false);
    workspace_->offerCheck(sourceFile);
}

void MainWindow::escape() {
    Game& game = session_.game();
    if (game.isOn() && game.picked())
        game.pick(std::nullopt);
    else if (session_.exporter().isRunning())
        session_.exporter().stop();
    else if (session_.isSearching())
        session_.cancelSearch();
    else if (game.isOn())
        game.stop();
    else if (session_.quiz().isOn())
        session_.quiz().stop();
    else if (session_.failingCase().isReviewing())
        session_.failingCase().stopReviewing();
    else if (isPresenting())
        setPresenting(false);
    else if (tour_.topic())
        tour_.end();
    else
        session_.playback().selectAnswer();
}

void MainWindow::resume() {
    if (restorePlace(session_))
        return;
    session_.showProblem(session_.problem(), {.place = Bookmark::ofLayer(0)});
    tour_.start();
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
    if (wasShowingCheck)
        workspace_->openCheck();
    session_.announce();
}

void MainWindow::setPresenting(bool presenting) {
    if (presenting == isPresenting())
        return;
    tour_.end();
    const Qt::WindowStates wanted = presenting ? Qt::WindowFullScreen : *stateBeforePresenting_;
    stateBeforePresenting_ = presenting ? std::optional(windowState()) : std::nullopt;
    if (presenting)
        preferences_.geometry = saveGeometry();
    session_.quiz().stop(); // these need their panels
    session_.failingCase().stopReviewing();
    Playback& playback = session_.playback();
    const bool hidBefore = std::exchange(hidFutureBeforePresenting_, playback.hidesFuture());
    playback.setHidesFuture(presenting || hidBefore);
    menuBar()->setVisible(!presenting);
    workspace_->setPresenting(presenting);
    setWindowState(wanted);
}

bool MainWindow::event(QEvent* event) {
    if (event->type() == QEvent::ShortcutOverride &&
        usesKey(focusWidget(), *static_cast<QKeyEvent*>(event))) {
        event->accept();
        return true;
    }
    return QMainWindow::event(event);
}

bool MainWindow::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() != QEvent::FileOpen)
        return false;
    openFile(static_cast<QFileOpenEvent*>(event)->file());
    return true;
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
    event->setAccepted(event->mimeData()->hasUrls() || event->mimeData()->hasText());
}

void MainWindow::dropEvent(QDropEvent* event) {
    const QString fileName = event->mimeData()->urls().value(0).toLocalFile();
    if (fileName.isEmpty())
        transfers_.openText(event->mimeData()->text());
    else
        openFile(fileName);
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
