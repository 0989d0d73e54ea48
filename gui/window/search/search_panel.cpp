#include "gui/window/search/search_panel.h"

#include "gui/model/translate.h"
#include "gui/window/commands.h"
#include "gui/window/game/trail_view.h"
#include "gui/window/parts/chip_list.h"
#include "gui/window/parts/flat_style.h"
#include "gui/window/quiz/quiz_panel.h"
#include "gui/window/search/code_view.h"
#include "gui/window/search/path_table.h"
#include "gui/window/search/steps_view.h"
#include "gui/words/search_words.h"
#include "solver/questions/step_table.h"
#include "solver/questions/strategies.h"

namespace decant {
namespace {

/// A heading and a body, under a rule.
class Section : public QWidget {
public:
    Section(QHBoxLayout* heading, QWidget* body) {
        auto* layout = new QVBoxLayout(this);
        layout->setContentsMargins(0, 10, 0, 0);
        layout->setSpacing(5);
        heading->setContentsMargins(7, 0, 7, 0);
        layout->addLayout(heading);
        layout->addWidget(body, 1);
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter(this).fillRect(0, 0, width(), 1, Theme::of(palette()).border);
    }
};

} // namespace

SearchPanel::SearchPanel(Session& session, const Commands& commands)
    : session_(session), commands_(commands), column_(new QVBoxLayout), pathSection_(new QWidget),
      pathHeading_(makeHeading()), showSteps_(makeButton(commands.showSteps, "showSteps")),
      export_(makeButton(commands.exportFile, "export")), pathTable_(new PathTable(session.playback())),
      repetition_(makeParagraph({}, 12, FlatStyle::mutedRole)), frontierHeading_(makeHeading()),
      frontierNote_(makeLabel({}, 12, FlatStyle::mutedRole)), frontier_(new ChipList(ChipList::Look::Queue)),
      codeHeading_(makeHeading()) {
    setObjectName("searchPanel");
    setMinimumWidth(258);
    pathHeading_->setObjectName("pathHeading");
    frontier_->setObjectName("queue");

    QHBoxLayout* frontierRow = makeRow({frontierHeading_, frontierNote_});
    frontierRow->setStretch(0, 1);
    frontier_->setContentsMargins(6, 0, 0, 0);
    frontierSection_ = new Section(frontierRow, frontier_);
    codeSection_ = new Section(makeRow({codeHeading_}), new CodeView(session.playback()));

    QHBoxLayout* pathRow = makeRow({pathHeading_, showSteps_, export_}, 4);
    pathRow->setStretch(0, 1);
    pathRow->setContentsMargins(7, 0, 0, 0);
    column_->setContentsMargins(7, 7, 7, 7);
    column_->setSpacing(4);
    auto* path = new QVBoxLayout(pathSection_);
    path->setContentsMargins({});
    path->setSpacing(4);
    path->addLayout(pathRow);
    repetition_->setObjectName("repetition");
    repetition_->setContentsMargins(7, 0, 7, 0);
    path->addWidget(repetition_);
    path->addWidget(pathTable_, 1);
    showSteps_->setText(Tr::tr("Steps"));
    showSteps_->setCheckable(true);
    showSteps_->setFixedWidth(52);
    column_->addWidget(pathSection_, 10);
    column_->addWidget(frontierSection_, 4);
    column_->addWidget(codeSection_, 8);
    setLayout(makeRow({makeScrolling(column_)}));
    layout()->setContentsMargins(1, 1, 1, 1);
    connect(&session.playback(), &Playback::changed, this, &SearchPanel::refresh);
    connect(commands.showSteps, &QAction::toggled, this, &SearchPanel::refresh);
}

void SearchPanel::refresh() {
    const bool isGame = session_.game().isOn();
    if (isGame && trail_ == nullptr) {
        trail_ = new TrailView(session_.playback(), session_.game());
        column_->insertWidget(0, trail_, 14);
    }
    const bool isQuiz = session_.quiz().isOn();
    if (isQuiz && quiz_ == nullptr) {
        quiz_ = new QuizPanel(session_, this);
        column_->insertWidget(0, quiz_, 14);
        quiz_->refresh();
    }
    pathSection_->setVisible(!isQuiz);
    const Scene* scene = session_.playback().visibleSearch();
    const bool showsSteps = commands_.showSteps->isChecked() && !isGame;
    if (showsSteps && steps_ == nullptr) {
        steps_ = new StepsView(session_.playback());
        static_cast<QBoxLayout*>(pathSection_->layout())->addWidget(steps_, 1);
    }
    if (steps_ != nullptr)
        steps_->setVisible(showsSteps);
    pathTable_->setVisible(!showsSteps);
    showSteps_->setChecked(showsSteps);
    showSteps_->setVisible(!isGame);
    if (showsSteps)
        pathHeading_->setText(scene == nullptr || isStepTableWhole(*scene->solution) || !scene->shows().future
                                  ? Tr::tr("Steps")
                                  : Tr::tr("First %1 steps").arg(stepRowCount(*scene->solution) - 1));
    else if (scene != nullptr && scene->path)
        pathHeading_->setText(
            Tr::tr("Path to %1").arg(stateName(scene->trace().state(scene->path->end()), scene->puzzle())));
    else
        pathHeading_->setText(isGame ? Tr::tr("Your moves") : Tr::tr("Path"));
    setOrHide(repetition_, scene != nullptr && !showsSteps ? say(scene->repetition()) : QString());
    export_->setVisible(!isGame);
    frontierSection_->setVisible(!isGame && !isQuiz); // its order would be the answer
    codeSection_->setVisible(!isGame);
    const bool hasReturned = scene != nullptr && scene->moment.isPastReturn;
    const QString title = say(titleOf(session_.searches().shown));
    codeHeading_->setText(
        hasReturned ? Tr::tr("%1 · has returned %2").arg(title, numberText(*scene->solution->answer))
                    : title);
    refreshFrontier(isQuiz ? nullptr : scene);
}

void SearchPanel::refreshFrontier(const Scene* scene) {
    const Strategy strategy = session_.searches().shown;
    frontier_->setAccessibleName(frontierHeading(strategy));
    frontierNote_->setText(frontierOrderNote(strategy));
    if (scene == nullptr) {
        frontierHeading_->setText(frontierHeading(strategy));
        frontier_->setAccessibleDescription({});
        frontier_->setContents({});
        return;
    }
    const WaitingList& waiting = scene->moment.frontier();
    const StateId listed = waiting.listedCount();
    const StateId others = waiting.size() - listed;
    ChipList::Contents contents{
        listed + (others > 0 ? 1 : 0), widestWaitingLabel(*scene),
        [scene, &waiting, listed, others](int n) {
            return n < listed ? waitingLabel(*scene, waiting[n]) : "+" + numberText(others);
        },
        [this, &waiting, listed](int n) { session_.playback().select(waiting[std::min(n, listed - 1)]); }};
    contents.firstId = listed > 0 ? waiting[0] : -1;
    if (scene->selection())
        contents.chosen = waiting.indexOf(*scene->selection());
    frontierHeading_->setText(frontierHeading(strategy) + " · " + numberText(waiting.size()));
    frontier_->setAccessibleDescription(listed > 0 ? Tr::tr("%1 is next.").arg(contents.label(0))
                                                   : emptyFrontierText(strategy));
    frontier_->setContents(std::move(contents));
}

} // namespace decant
