#include "gui/window/workspace.h"

#include "gui/window/check/check_dialog.h"
#include "gui/window/notice_bar.h"
#include "gui/window/problem/problem_panel.h"
#include "gui/window/search/search_panel.h"
#include "gui/window/transport/transport_bar.h"

namespace decant {

Workspace::Workspace(Session& session, PanelStates& panelStates)
    : session_(session), grid_(new GridView(session)), searchPanel_(new SearchPanel(session)),
      transportBar_(new TransportBar(session.playback())) {
    auto* problemPanel = new ProblemPanel(session);
    auto* middle = new QWidget;
    middle->setFocusProxy(grid_);
    auto* column = new QVBoxLayout(middle);
    column->setContentsMargins({});
    column->setSpacing(7);
    column->addWidget(grid_, 1);
    column->addWidget(new NoticeBar(session));
    sidePanels_ = new SidePanels(problemPanel, middle, searchPanel_, panelStates);

    auto* layout = new QVBoxLayout(this);
    layout->setSpacing(7);
    layout->addWidget(sidePanels_, 1);
    layout->addWidget(transportBar_);

    connect(problemPanel, &ProblemPanel::checkRequested, this, [this] { offerCheck(); });
    connect(searchPanel_, &SearchPanel::exportRequested, this, &Workspace::exportRequested);
    connect(&session.playback(), &Playback::sceneReplaced, this,
            [this] { sidePanels_->holdOpen(Right, session_.game().isOn()); }); // the game's jugs are there
    connect(&session.game(), &Game::changed, this, [this] {
        if (session_.game().isOn() &&
            session_.game().moveCount() == 0) // or its letters would go into a field
            grid_->setFocus();
    });
    setPresenting(false);
}

void Workspace::setPresenting(bool presenting) {
    sidePanels_->showOnlyMiddle(presenting);
    transportBar_->setVisible(!presenting);
    layout()->setContentsMargins(presenting ? QMargins() : QMargins(7, 4, 7, 7));
    grid_->setPresenting(presenting);
    grid_->setFocus();
}

void Workspace::offerCheck(const QString& sourceFile) {
    Check& check = session_.check();
    if (!session_.problem().judges.empty() && !check.isRunning())
        check.setProblem(session_.problem());
    if (!sourceFile.isEmpty())
        check.setProgram(sourceFile);
    showCheck();
}

bool Workspace::isShowingCheck() const {
    return checkDialog_ != nullptr && checkDialog_->isVisible();
}

void Workspace::showCheck() {
    if (checkDialog_ == nullptr)
        checkDialog_ = new CheckDialog(session_, this);
    checkDialog_->comeToFront();
}

bool Workspace::handleGameKey(const QKeyEvent& event) const {
    return searchPanel_->handleGameKey(event);
}

} // namespace decant
