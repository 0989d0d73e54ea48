#include "gui/window/commands.h"

#include "gui/model/translate.h"
#include "gui/window/help.h"
#include "gui/window/main_window.h"
#include "gui/words/gallery.h"

#include <QActionGroup>
#include <QApplication>
#include <QClipboard>
#include <QKeyEvent>

namespace decant {

Commands::Commands(MainWindow& window) : window_(window) {
    addFileMenu();
    addEditMenu();
    addSearchMenu();
    addViewMenu();
    addGridKeys();
    QMenu* help = addMenu(Tr::tr("&Help"));
    add(help, Tr::tr("Keys"), {Qt::Key_F1}, [&window] { showKeys(&window.workspace()); });
    add(help, Tr::tr("About Decant"), {}, [&window] { showAbout(&window.workspace()); });

    const Playback& playback = window.session().playback();
    connect(&playback, &Playback::sceneReplaced, this, [this, &playback] {
        for (QAction* action : needingSearch_)
            action->setEnabled(playback.visibleSearch() != nullptr);
    });
}

bool Commands::handleKey(const QKeyEvent& event) const {
    Qt::KeyboardModifiers modifiers = event.modifiers() & ~Qt::KeypadModifier;
    if (event.key() > Qt::Key_Space && event.key() < Qt::Key_A) // some layouts need Shift for + or the digits
        modifiers &= ~Qt::ShiftModifier;
    const QKeySequence pressed(QKeyCombination(modifiers, static_cast<Qt::Key>(event.key())));
    const auto command =
        std::ranges::find_if(commands_, [&](QAction* each) { return each->shortcuts().contains(pressed); });
    if (command != commands_.end())
        (*command)->trigger();
    return command != commands_.end();
}

QAction* Commands::add(QMenu* menu, const QString& text, const QList<QKeySequence>& keys,
                       const std::function<void()>& run) {
    auto* action = new QAction(text, this);
    action->setShortcuts(keys);
    action->setShortcutContext(Qt::WidgetShortcut);
    connect(action, &QAction::triggered, this, run);
    if (menu != nullptr)
        menu->addAction(action);
    commands_ << action;
    return action;
}

void Commands::addChoices(QMenu* menu, const QStringList& names, int chosen,
                          const std::function<void(int)>& choose) {
    auto* group = new QActionGroup(menu);
    for (int n = 0; n < names.size(); ++n) {
        QAction* action = group->addAction(add(menu, names[n], {}, [choose, n] { choose(n); }));
        action->setCheckable(true);
        action->setChecked(n == chosen);
    }
}

void Commands::addPanelSwitch(QMenu* menu, Side side, const QString& text, Qt::Key key) {
    SidePanels& panels = window_.workspace().sidePanels();
    QAction* action = add(menu, text, {key}, [&panels, side] { panels.setOpen(side, !panels.isOpen(side)); });
    action->setCheckable(true);
    const auto follow = [action, &panels, side] {
        action->setChecked(panels.isOpen(side));
        action->setEnabled(panels.canFold(side));
    };
    connect(&panels, &SidePanels::changed, action, follow);
    follow();
}

void Commands::addFileMenu() {
    Workspace& workspace = window_.workspace();
    Transfers& transfers = window_.transfers();
    QMenu* menu = addMenu(Tr::tr("&File"));
    add(menu, Tr::tr("Open…"), {Qt::CTRL | Qt::Key_O}, [&transfers] { transfers.askToOpen(); });
    QMenu* examples = menu->addMenu(Tr::tr("Examples"));
    examples->setObjectName("examples");
    examples->setToolTipsVisible(true);
    for (const Example& example : gallery()) {
        add(examples, example.title, {}, [&session = window_.session(), example] {
            session.open(openText(example.input, nullptr).task);
            Q_EMIT session.noticed(example.lesson);
        })->setToolTip(example.lesson);
    }
    menu->addSeparator();
    QAction* exportAction = add(menu, Tr::tr("Export…"), {Qt::CTRL | Qt::Key_E},
                                [this, &transfers] { transfers.askToExport(window_.pictureTheme()); });
    connect(&workspace, &Workspace::exportRequested, exportAction, &QAction::trigger);
    needingSearch_ << exportAction;
    QAction* dark = add(menu, Tr::tr("Make pictures dark"), {}, [this] {
        Preferences preferences = window_.preferences();
        preferences.darkPictures = !preferences.darkPictures;
        window_.setPreferences(preferences);
    });
    dark->setCheckable(true);
    dark->setChecked(window_.preferences().darkPictures);
    menu->addSeparator();
    add(menu, Tr::tr("Check my program…"), {Qt::CTRL | Qt::Key_K}, [&workspace] { workspace.offerCheck(); });
    menu->addSeparator();
    add(menu, Tr::tr("Quit"), {Qt::CTRL | Qt::Key_Q}, [this] { window_.close(); });
}

void Commands::addEditMenu() {
    Session& session = window_.session();
    Transfers& transfers = window_.transfers();
    QMenu* menu = addMenu(Tr::tr("&Edit"));
    QAction* undo = add(menu, Tr::tr("Undo"), {Qt::CTRL | Qt::Key_Z}, [&session] { session.undo(); });
    QAction* redo = add(menu, Tr::tr("Redo"), {Qt::CTRL | Qt::SHIFT | Qt::Key_Z, Qt::CTRL | Qt::Key_Y},
                        [&session] { session.redo(); });
    const auto enable = [&session, undo, redo] {
        undo->setEnabled(session.canUndo());
        redo->setEnabled(session.canRedo());
    };
    connect(&session, &Session::changed, this, enable);
    connect(&session.game(), &Game::changed, this, enable);
    menu->addSeparator();
    add(menu, Tr::tr("Paste a judge's input"), {Qt::CTRL | Qt::Key_V},
        [&transfers] { transfers.openText(QApplication::clipboard()->text()); });
    needingSearch_ << add(menu, Tr::tr("Copy the path"), {Qt::CTRL | Qt::Key_C},
                          [&transfers] { transfers.copyPath(); });
    add(menu, Tr::tr("Copy the picture"), {Qt::CTRL | Qt::SHIFT | Qt::Key_C},
        [this, &transfers] { transfers.copyPicture(window_.pictureTheme()); });
}

void Commands::addSearchMenu() {
    Playback& playback = window_.session().playback();
    QMenu* menu = addMenu(Tr::tr("&Search"));
    // Page Down and Page Up are what a presenter's remote sends.
    add(menu, Tr::tr("Play or pause"), {Qt::Key_Space},
        [&playback] { playback.setPlaying(!playback.isPlaying()); });
    add(menu, Tr::tr("Step forward"), {Qt::Key_Right, Qt::Key_PageDown}, [&playback] { playback.stepBy(1); });
    add(menu, Tr::tr("Step back"), {Qt::Key_Left, Qt::Key_PageUp}, [&playback] { playback.stepBy(-1); });
    add(menu, Tr::tr("First step"), {Qt::Key_Home}, [&playback] { playback.goTo(0); });
    add(menu, Tr::tr("Last step"), {Qt::Key_End}, [&playback] { playback.goToEnd(); });
    add(menu, Tr::tr("Jump to the answer"), {Qt::Key_G}, [&playback] { playback.goToAnswer(); });
    menu->addSeparator();
    add(menu, Tr::tr("Next move of the path"), {Qt::Key_Down}, [&playback] { playback.walkPath(1); });
    add(menu, Tr::tr("Previous move of the path"), {Qt::Key_Up}, [&playback] { playback.walkPath(-1); });
    menu->addSeparator();
    add(menu, Tr::tr("Step by layer"), {Qt::Key_1}, [&playback] { playback.setStepSize(StepSize::ByLayer); });
    add(menu, Tr::tr("Step by state"), {Qt::Key_2}, [&playback] { playback.setStepSize(StepSize::ByState); });
    add(menu, Tr::tr("Step by move"), {Qt::Key_3}, [&playback] { playback.setStepSize(StepSize::ByMove); });
    needingSearch_ << menu->actions();
    menu->addSeparator();
    add(menu, Tr::tr("Cancel, or select the answer again"), {Qt::Key_Escape}, [this] { escape(); });
    add(menu, Tr::tr("Try it yourself"), {Qt::Key_T}, [&game = window_.session().game()] { game.toggle(); });
}

void Commands::addViewMenu() {
    GridView& grid = window_.workspace().grid();
    QMenu* menu = addMenu(Tr::tr("&View"));
    add(menu, Tr::tr("Zoom in"), {Qt::Key_Plus, Qt::Key_Equal}, [&grid] { grid.zoomBy(2); });
    add(menu, Tr::tr("Zoom out"), {Qt::Key_Minus}, [&grid] { grid.zoomBy(0.5); });
    add(menu, Tr::tr("Fit"), {Qt::Key_0}, [&grid] { grid.fit(); });
    add(menu, Tr::tr("Present"), {Qt::Key_F11}, [this] { window_.setPresenting(!window_.isPresenting()); });
    menu->addSeparator();
    addPanelSwitch(menu, Left, Tr::tr("Problem panel"), Qt::Key_F8);
    addPanelSwitch(menu, Right, Tr::tr("Path panel"), Qt::Key_F9);
    menu->addSeparator();
    const Preferences& now = window_.preferences();
    addChoices(menu->addMenu(Tr::tr("Theme")), {Tr::tr("As the system"), Tr::tr("Light"), Tr::tr("Dark")},
               static_cast<int>(now.theme), [this](int choice) {
                   Preferences preferences = window_.preferences();
                   preferences.theme = static_cast<ThemeChoice>(choice);
                   window_.setPreferences(preferences);
               });
    addChoices(menu->addMenu(Tr::tr("Language")), {Tr::tr("As the system"), "English", "한국어"},
               static_cast<int>(now.language), [this](int choice) {
                   Preferences preferences = window_.preferences();
                   preferences.language = static_cast<LanguageChoice>(choice);
                   window_.setPreferences(preferences);
               });
}

void Commands::addGridKeys() {
    constexpr double panPixels = 80;
    GridView& grid = window_.workspace().grid();
    const std::array<std::pair<Qt::Key, QPoint>, 4> arrows{
        {{Qt::Key_Left, {-1, 0}}, {Qt::Key_Right, {1, 0}}, {Qt::Key_Up, {0, 1}}, {Qt::Key_Down, {0, -1}}}};
    for (const auto& arrow : arrows) {
        const QPoint way = arrow.second;
        add(nullptr, {}, {Qt::SHIFT | arrow.first}, [&grid, way] { grid.moveSelection({way.x(), way.y()}); });
        add(nullptr, {}, {Qt::CTRL | arrow.first},
            [&grid, way] { grid.panBy(QPointF(-way.x(), way.y()) * panPixels); });
    }
    // Enter in a field hands the keys back to the grid.
    add(nullptr, {}, {Qt::Key_Return, Qt::Key_Enter},
        [&grid] { grid.hasFocus() ? grid.showSelectionMenu() : grid.setFocus(); });
}

void Commands::escape() {
    Session& session = window_.session();
    if (session.exporter().isRunning())
        session.exporter().stop();
    else if (session.isSearching())
        session.cancelSearch();
    else if (session.game().isOn())
        session.game().stop();
    else if (window_.isPresenting())
        window_.setPresenting(false);
    else
        session.playback().selectAnswer();
}

} // namespace decant
