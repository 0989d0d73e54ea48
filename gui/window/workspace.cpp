#include "gui/window/workspace.h"

#include "gui/window/check/check_panel.h"
#include "gui/window/commands.h"
#include "gui/window/game/game_panel.h"
#include "gui/window/notice_bar.h"
#include "gui/window/problem/problem_panel.h"
#include "gui/window/search/search_panel.h"
#include "gui/window/tour/tour_strip.h"
#include "gui/window/transport/transport_bar.h"

namespace decant {
namespace {

constexpr int checkWidth = 360;

} // namespace

Workspace::Workspace(Session& session, const Commands& commands, Tour& tour, PanelStates& panelStates)
    : session_(session), commands_(commands), picture_(new PictureView(session, commands)),
      middle_(new QVBoxLayout), transportBar_(new TransportBar(session.playback(), commands)),
      right_(new QVBoxLayout), searchPanel_(new SearchPanel(session, commands)) {
    auto* problemPanel = new ProblemPanel(session, commands);
    auto* middle = new QWidget;
    middle->setLayout(middle_);
    middle_->setContentsMargins({});
    middle_->setSpacing(7);
    middle_->addWidget(new TourStrip(tour, session.playback()));
    middle_->addWidget(picture_, 1);
    middle_->addWidget(new NoticeBar(session));
    auto* right = new QWidget;
    right->setLayout(right_);
    right_->setContentsMargins({});
    right_->addWidget(searchPanel_);
    sidePanels_ = new SidePanels(problemPanel, middle, right, panelStates);

    auto* layout = new QVBoxLayout(this);
    layout->setSpacing(7);
    layout->addWidget(sidePanels_, 1);
    layout->addWidget(transportBar_);

    connectPicture(commands);
    for (const Side side : {Left, Right})
        connectPanelSwitch(commands.panels[side], side);
    connect(commands.tour, &QAction::triggered, &tour, &Tour::start);
    connect(&session.playback(), &Playback::changed, commands.tour,
            [&tour, command = commands.tour] { command->setEnabled(tour.canStart()); });

    connect(&session.playback(), &Playback::sceneReplaced, this, [this] {
        const Scene* scene = session_.playback().scene();
        // The game's trail, the quiz's questions and a review's verdict are there.
        sidePanels_->holdOpen(Right, scene != nullptr && !std::holds_alternative<Watching>(scene->mode));
        if (session_.failingCase().isReviewing())
            openCheck();
        chooseMiddle();
        chooseRight();
    });
    connect(&session.game(), &Game::changed, this, [this] {
        if (session_.game().isOn() &&
            session_.game().moveCount() == 0) // or its letters would go into a field
            middle_->parentWidget()->setFocus();
    });
    setPresenting(false);
}

void Workspace::chooseMiddle() {
    const bool showsJugs = session_.game().isOn() && !isPresenting_;
    if (showsJugs && game_ == nullptr) {
        game_ = new GamePanel(session_.playback(), session_.game(), commands_);
        middle_->insertWidget(0, game_, 1);
    }
    // None of it works in a game or a review.
    transportBar_->setVisible(!isPresenting_ && !showsJugs && !session_.failingCase().isReviewing());
    QWidget* shown = showsJugs ? static_cast<QWidget*>(game_) : picture_;
    QWidget* other = showsJugs ? static_cast<QWidget*>(picture_) : game_;
    middle_->parentWidget()->setFocusProxy(shown);
    const bool takesFocus = other != nullptr && other->isAncestorOf(window()->focusWidget());
    if (other != nullptr) // first, because both together would make the window grow
        other->hide();
    shown->show();
    if (takesFocus)
        shown->setFocus();
}

void Workspace::connectPicture(const Commands& commands) {
    constexpr double panPixels = 80;
    const auto on = [this](QAction* command, const auto& run) {
        connect(command, &QAction::triggered, this, run);
    };
    on(commands.zoomIn, [this] { picture_->zoomBy(2); });
    on(commands.zoomOut, [this] { picture_->zoomBy(0.5); });
    on(commands.fit, [this] { picture_->fit(); });
    for (int arrow = 0; arrow < std::ssize(Commands::arrowWays); ++arrow) {
        const QPoint way = Commands::arrowWays[arrow];
        on(commands.moveSelection[arrow], [this, way] { picture_->moveSelection({way.x(), way.y()}); });
        on(commands.pan[arrow], [this, way] { picture_->panBy(QPointF(-way.x(), way.y()) * panPixels); });
    }
    on(commands.enterPicture, [this] {
        if (picture_->hasFocus())
            picture_->showSelectionMenu();
        else // Enter in a field hands the keys back to the picture
            picture_->setFocus();
    });
}

void Workspace::connectPanelSwitch(QAction* command, Side side) {
    connect(command, &QAction::triggered, this,
            [this, side](bool open) { sidePanels_->setOpen(side, open); });
    const auto follow = [this, command, side] {
        command->setChecked(sidePanels_->isOpen(side));
        command->setEnabled(sidePanels_->canFold(side));
    };
    connect(sidePanels_, &SidePanels::changed, command, follow);
    follow();
}

void Workspace::setPresenting(bool presenting) {
    sidePanels_->showOnlyMiddle(presenting);
    layout()->setContentsMargins(presenting ? QMargins() : QMargins(7, 4, 7, 7));
    picture_->setPresenting(presenting);
    isPresenting_ = presenting;
    chooseMiddle();
    middle_->parentWidget()->setFocus();
}

void Workspace::offerCheck(const QString& sourceFile) {
    if (!sourceFile.isEmpty())
        session_.check().setProgram(sourceFile);
    session_.game().stop();
    session_.quiz().stop();
    openCheck();
    sidePanels_->setOpen(Right, true);
    checkPanel_->setFocus();
}

void Workspace::openCheck() {
    if (std::exchange(isCheckOpen_, true))
        return;
    if (checkPanel_ == nullptr) {
        checkPanel_ = new CheckPanel(session_, [this] { closeCheck(); });
        checkPanel_->hide();
        right_->addWidget(checkPanel_);
    }
    chooseRight();
    sidePanels_->widen(Right, checkWidth);
}

void Workspace::closeCheck() {
    isCheckOpen_ = false;
    session_.check().setChecksOnSave(false); // nothing is to run out of sight
    session_.check().stop();
    session_.failingCase().stopReviewing();
    chooseRight();
    sidePanels_->widen(Right, 0);
}

void Workspace::chooseRight() {
    if (checkPanel_ == nullptr)
        return;
    const bool showsCheck = isCheckOpen_ && !session_.game().isOn() && !session_.quiz().isOn();
    QWidget* shown = showsCheck ? checkPanel_ : searchPanel_;
    QWidget* other = showsCheck ? searchPanel_ : checkPanel_;
    if (other->isAncestorOf(window()->focusWidget()))
        middle_->parentWidget()->setFocus();
    other->hide();
    shown->show();
}

} // namespace decant
