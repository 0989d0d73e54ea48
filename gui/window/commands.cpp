#include "gui/window/commands.h"

#include "gui/model/translate.h"
#include "gui/words/gallery.h"
#include "gui/words/search_words.h"
#include "solver/files/input_file.h"
#include "solver/questions/strategies.h"

namespace decant {
namespace {

/// The game shows its letters as capitals, and some players type them so.
QList<QKeySequence> inEitherCase(Qt::Key letter) {
    return {letter, Qt::SHIFT | letter};
}

/// Both work everywhere, and the first is the one that menus and tips name. A Mac keeps its function keys for
/// itself, and calls its main Enter key Return. There, Qt::CTRL is Command.
QList<QKeySequence> orOnAMac(const QKeySequence& usual, const QKeySequence& onAMac) {
#ifdef Q_OS_MACOS
    return {onAMac, usual};
#else
    return {usual, onAMac};
#endif
}

} // namespace

Commands::Commands(Session& session) : session_(session) {
    addFileCommands();
    addSearchCommands();
    addChoiceOfSearches();
    addViewCommands();
    addGameCommands();
    connect(&session, &Session::changed, this, &Commands::refresh);
    connect(&session, &Session::changed, this, &Commands::refreshChoiceOfSearches);
    connect(&session.playback(), &Playback::sceneReplaced, this, &Commands::refreshChoiceOfSearches);
    connect(&session.check(), &Check::changed, this, &Commands::refreshChoiceOfSearches);
    connect(review, &QAction::triggered, this,
            &Commands::refreshChoiceOfSearches); // it is never unticked by hand
    connect(&session.playback(), &Playback::changed, this, &Commands::refresh);
    refresh();
    refreshChoiceOfSearches();
}

QAction* Commands::add(const QString& name, const QList<QKeySequence>& keys,
                       const std::function<void()>& run) {
    auto* action = new QAction(name, this);
    action->setShortcuts(keys);
    if (run)
        connect(action, &QAction::triggered, this, run);
    return action;
}

QActionGroup* Commands::addChoices(const QStringList& names) {
    auto* group = new QActionGroup(this);
    for (const QString& name : names)
        group->addAction(name)->setCheckable(true);
    return group;
}

void Commands::addFileCommands() {
    open = add(Tr::tr("Open…"), {Qt::CTRL | Qt::Key_O});
    findProblem = add(Tr::tr("Other judges' problems…"), {Qt::CTRL | Qt::Key_J});
    for (const Example& example : gallery()) {
        examples << add(example.title, {}, [this, example] {
            const Task task = openText(example.input, nullptr).task;
            session_.open(
                task, {.isUnsolved = true,
                       .searches = Searches{example.search.value_or(task.ownStrategy()), example.versus}});
            if (example.showsTree)
                session_.playback().setView(View::Tree);
            Q_EMIT session_.noticed(example.lesson);
        });
        examples.last()->setToolTip(example.lesson);
    }
    exportFile = add(Tr::tr("Export…"), {Qt::CTRL | Qt::Key_E});
    exportPicture =
        add(Tr::tr("Export slides, a figure or a worksheet…"), {Qt::CTRL | Qt::SHIFT | Qt::Key_E});
    darkPictures = add(Tr::tr("Make pictures dark"));
    darkPictures->setCheckable(true);
    check = add(Tr::tr("Check my program…"), {Qt::CTRL | Qt::Key_K});
    quit = add(Tr::tr("Quit"), {Qt::CTRL | Qt::Key_Q});
    quit->setMenuRole(QAction::QuitRole); // Qt would guess from the name, and only in English
    undo = add(Tr::tr("Undo"), {Qt::CTRL | Qt::Key_Z}, [this] { session_.undo(); });
    redo = add(Tr::tr("Redo"), {Qt::CTRL | Qt::SHIFT | Qt::Key_Z, Qt::CTRL | Qt::Key_Y},
               [this] { session_.redo(); });
    paste = add(Tr::tr("Paste a judge's input"), {Qt::CTRL | Qt::Key_V});
    copyPath = add(Tr::tr("Copy the path"), {Qt::CTRL | Qt::Key_C});
    copyPicture = add(Tr::tr("Copy the picture"), {Qt::CTRL | Qt::SHIFT | Qt::Key_C});
    copyAllOutput = add(Tr::tr("Copy the output for all cases"));
}

void Commands::addSearchCommands() {
    Playback& playback = session_.playback();
    play = add(Tr::tr("Play or pause"), {Qt::Key_Space},
               [&playback] { playback.setPlaying(!playback.isPlaying()); });
    // Page Down and Page Up are what a presenter's remote sends.
    forward =
        add(Tr::tr("Step forward"), {Qt::Key_Right, Qt::Key_PageDown}, [&playback] { playback.stepBy(1); });
    back = add(Tr::tr("Step back"), {Qt::Key_Left, Qt::Key_PageUp}, [&playback] { playback.stepBy(-1); });
    first = add(Tr::tr("First step"), {Qt::Key_Home}, [&playback] { playback.goTo(0); });
    last = add(Tr::tr("Last step"), {Qt::Key_End}, [&playback] { playback.goToEnd(); });
    toAnswer = add(Tr::tr("Jump to the answer"), {Qt::Key_G}, [&playback] { playback.goToAnswer(); });
    nextMove = add(Tr::tr("Next move of the path"), {Qt::Key_Down}, [&playback] { playback.walkPath(1); });
    previousMove =
        add(Tr::tr("Previous move of the path"), {Qt::Key_Up}, [&playback] { playback.walkPath(-1); });
    stepSizes = {
        add(Tr::tr("Step by layer"), {Qt::Key_1}, [&playback] { playback.setStepSize(StepSize::ByLayer); }),
        add(Tr::tr("Step by state"), {Qt::Key_2}, [&playback] { playback.setStepSize(StepSize::ByState); }),
        add(Tr::tr("Step by move"), {Qt::Key_3}, [&playback] { playback.setStepSize(StepSize::ByMove); })};
    quiz = add(Tr::tr("Quiz me"), {Qt::Key_Q}, [this] {
        if (session_.quiz().isOn())
            session_.quiz().stop();
        else
            session_.startQuiz();
    });
    escape = add(Tr::tr("Cancel, or select the answer again"), {Qt::Key_Escape});
}

void Commands::addChoiceOfSearches() {
    QStringList titles;
    for (const Strategy strategy : allStrategies)
        titles << say(titleOf(strategy));
    searches = addChoices(titles);
    rivals = addChoices(QStringList{Tr::tr("No other search")} + titles);
    connect(searches, &QActionGroup::triggered, this, [this](QAction* choice) {
        const Searches now = session_.searches();
        const Strategy wanted = allStrategies.at(searches->actions().indexOf(choice));
        session_.failingCase().stopReviewing();
        session_.setSearches({wanted, now.rival == wanted ? now.shown : now.rival});
    });
    connect(rivals, &QActionGroup::triggered, this, [this](QAction* choice) {
        const qsizetype place = rivals->actions().indexOf(choice);
        session_.setSearches({session_.searches().shown,
                              place > 0 ? std::optional(allStrategies.at(place - 1)) : std::nullopt});
    });
    review = add(Tr::tr("Your program"));
    review->setCheckable(true);
    nextSearch = add(Tr::tr("Next search"), {Qt::Key_S}, [this] {
        const QList<QAction*> twice = searches->actions() + searches->actions();
        const auto later =
            twice.begin() + static_cast<int>(session_.searches().shown) + (review->isChecked() ? 0 : 1);
        (*std::find_if(later, twice.end(), std::mem_fn(&QAction::isEnabled)))->trigger();
    });
}

void Commands::refreshChoiceOfSearches() {
    const Searches now = session_.searches();
    const Solution* solution = session_.solution().get();
    const bool canChoose = solution != nullptr && !session_.game().isOn();
    for (const Strategy strategy : allStrategies) {
        const Message whyNot = solution != nullptr ? whyUnfit(strategy, solution->task) : Message();
        QAction* search = searches->actions().at(static_cast<int>(strategy));
        QAction* rival = rivals->actions().at(static_cast<int>(strategy) + 1);
        for (QAction* action : {search, rival})
            action->setToolTip(whyNot.empty() ? searchLesson(strategy) : say(whyNot));
        search->setEnabled(canChoose && whyNot.empty());
        rival->setEnabled(search->isEnabled() && strategy != now.shown);
    }
    const bool isReviewing = session_.failingCase().isReviewing();
    review->setVisible(canChoose && session_.failingCase().isOpen() && session_.check().visits());
    review->setChecked(isReviewing);
    searches->actions().at(static_cast<int>(now.shown))->setChecked(!isReviewing);
    rivals->actions().at(now.rival ? static_cast<int>(*now.rival) + 1 : 0)->setChecked(true);
    rivals->actions().first()->setEnabled(canChoose);
    nextSearch->setEnabled(canChoose);
}

void Commands::addViewCommands() {
    Playback& playback = session_.playback();
    views = addChoices({Tr::tr("Grid"), Tr::tr("Tree")});
    connect(views, &QActionGroup::triggered, this, [this, &playback](QAction* choice) {
        playback.setView(static_cast<View>(views->actions().indexOf(choice)));
    });
    switchView = add(Tr::tr("Switch between grid and tree"), {Qt::Key_V}, [&playback] {
        playback.setView(playback.scene()->view == View::Grid ? View::Tree : View::Grid);
    });
    hideFuture = add(Tr::tr("Hide the future"), {Qt::Key_H},
                     [this] { session_.chooseToHideFuture(hideFuture->isChecked()); });
    hideFuture->setCheckable(true);
    hideFuture->setToolTip(Tr::tr("Show only what the search knows at this step."));
    showSteps = add(Tr::tr("Table of steps"), {Qt::Key_L});
    showSteps->setCheckable(true);
    zoomIn = add(Tr::tr("Zoom in"), {Qt::Key_Plus, Qt::Key_Equal});
    zoomOut = add(Tr::tr("Zoom out"), {Qt::Key_Minus});
    fit = add(Tr::tr("Fit"), {Qt::Key_0});
    for (const Qt::Key arrow : {Qt::Key_Left, Qt::Key_Right, Qt::Key_Up, Qt::Key_Down}) {
        moveSelection << add(Tr::tr("Move the selection"), {Qt::SHIFT | arrow});
        pan << add(Tr::tr("Pan"), {Qt::CTRL | arrow});
    }
    enterPicture = add(Tr::tr("Open the selected cell's menu"), orOnAMac(Qt::Key_Enter, Qt::Key_Return));
    present = add(Tr::tr("Present"), orOnAMac(Qt::Key_F11, Qt::CTRL | Qt::SHIFT | Qt::Key_F));
    panels = {add(Tr::tr("Problem panel"), orOnAMac(Qt::Key_F8, Qt::CTRL | Qt::Key_1)),
              add(Tr::tr("Path panel"), orOnAMac(Qt::Key_F9, Qt::CTRL | Qt::Key_2))};
    for (QAction* panel : panels)
        panel->setCheckable(true);
    themes = addChoices({Tr::tr("As the system"), Tr::tr("Light"), Tr::tr("Dark")});
    languages = addChoices({Tr::tr("As the system"), "English", "한국어"});
    tour = add(Tr::tr("What am I seeing?"));
    listKeys = add(Tr::tr("Keys"), orOnAMac(Qt::Key_F1, Qt::CTRL | Qt::Key_Slash));
    about = add(Tr::tr("About Decant"));
    about->setMenuRole(QAction::AboutRole);
}

void Commands::addGameCommands() {
    Game& game = session_.game();
    tryIt = add(Tr::tr("Try it yourself"), {Qt::Key_T}, [&game] { game.toggle(); });
    for (int jug = 0; jug < maxJugs; ++jug) {
        chooseJug << add(Tr::tr("Choose a jug, then the jug to pour into"),
                         inEitherCase(static_cast<Qt::Key>(Qt::Key_A + jug)),
                         [&game, jug] { game.choose(jug); });
    }
    fillChosen = add(Tr::tr("Fill"), {Qt::Key_Up}, [&game] { game.play({Move::tap, *game.picked()}); });
    emptyChosen = add(Tr::tr("Empty"), {Qt::Key_Down}, [&game] { game.play({*game.picked(), Move::drain}); });
    hint = add(Tr::tr("Hint"), inEitherCase(Qt::Key_H), [&game] { game.askHint(); });
    takeBack = add(Tr::tr("Undo"), {Qt::Key_Backspace}, [&game] { game.undo(); });
    restart = add(Tr::tr("Restart"), inEitherCase(Qt::Key_R), [&game] { game.start(); });
    done = add(Tr::tr("Done"), orOnAMac(Qt::Key_Enter, Qt::Key_Return), [&game] { game.declareDone(); });
}

/// Commands that share a key are never enabled together, or Qt would run neither.
void Commands::refresh() {
    const bool showsSearch = session_.playback().visibleSearch() != nullptr;
    const bool canStep = session_.playback().canStep();
    for (QAction* action : QList{exportFile, exportPicture, copyPath, play, forward, back, first, last,
                                 toAnswer, nextMove, previousMove} +
                               stepSizes.mid(1))
        action->setEnabled(canStep);
    quiz->setEnabled(showsSearch);
    const Scene* scene = session_.playback().scene();
    for (QAction* action : views->actions() + QList{switchView})
        action->setEnabled(scene != nullptr && scene->shows().tree);
    stepSizes.first()->setEnabled(canStep && session_.playback().scene()->goesByLayers());
    if (scene != nullptr)
        views->actions().at(static_cast<int>(scene->view))->setChecked(true);
    copyAllOutput->setEnabled(!session_.cases()->empty() &&
                              session_.cases()->front().problem == &session_.problem());
    undo->setEnabled(session_.canUndo());
    redo->setEnabled(session_.canRedo());

    const Game& game = session_.game();
    const bool isOn = game.isOn();
    hideFuture->setEnabled(scene == nullptr || std::holds_alternative<Watching>(scene->mode));
    hideFuture->setChecked(session_.playback().hidesFuture() || session_.quiz().isOn());
    tryIt->setEnabled(game.canStart());
    enterPicture->setEnabled(!isOn && !session_.quiz().isOn());
    for (int jug = 0; jug < maxJugs; ++jug)
        chooseJug[jug]->setEnabled(isOn && jug < session_.playback().scene()->puzzle().jugCount);
    fillChosen->setEnabled(isOn && game.picked() && session_.playback().scene()->puzzle().allowed.fill);
    emptyChosen->setEnabled(isOn && game.picked() && session_.playback().scene()->puzzle().allowed.empty);
    hint->setEnabled(isOn && !game.isOver());
    takeBack->setEnabled(isOn && session_.canUndo());
    restart->setEnabled(isOn);
    done->setEnabled(isOn && !game.isOver());
}

} // namespace decant
