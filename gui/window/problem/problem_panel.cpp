#include "gui/window/problem/problem_panel.h"

#include "gui/model/translate.h"
#include "gui/window/commands.h"
#include "gui/window/parts/jug_view.h"
#include "gui/window/problem/answer_card.h"
#include "gui/window/problem/case_list.h"
#include "gui/window/problem/problem_finder.h"
#include "gui/window/problem/problem_form.h"

#include <QTabBar>

namespace decant {
namespace {

/// Shown while there are cases to copy the output for.
QWidget* makeCaseRow(Session& session, QAction* copyAllOutput) {
    QPushButton* copy = makeButton(copyAllOutput, "copyAllOutput");
    copy->setText(Tr::tr("Copy all"));
    copy->setAccessibleName(copyAllOutput->text());
    QHBoxLayout* layout = makeRow({new CaseList(session), copy});
    layout->setStretch(0, 1);
    layout->setContentsMargins({});
    auto* row = new QWidget;
    row->setLayout(layout);
    row->setHidden(true);
    QObject::connect(&session, &Session::changed, row,
                     [row, copyAllOutput] { row->setVisible(copyAllOutput->isEnabled()); });
    return row;
}

} // namespace

ProblemPanel::ProblemPanel(Session& session, const Commands& commands)
    : session_(session), commands_(commands), tabs_(new QTabBar), column_(new QVBoxLayout),
      answer_(new AnswerCard(session)), play_(makeButton(commands.tryIt, "try")),
      check_(makeButton(commands.check, "check")) {
    setObjectName("problemPanel");
    setMinimumWidth(280);
    for (const Problem* problem : mainProblems())
        tabs_->addTab(say(problem->title));
    const int more = tabs_->addTab(Tr::tr("More"));
    tabs_->setTabToolTip(more, commands.findProblem->text());
    tabs_->setAccessibleName(Tr::tr("Problem"));
    tabs_->setUsesScrollButtons(false);
    connect(tabs_, &QTabBar::currentChanged, this, [this, more](int tab) {
        if (tab == more)
            findProblem();
        else
            session_.showProblem(*mainProblems()[tab]);
    });
    connect(tabs_, &QTabBar::tabBarClicked, this, [this, more](int tab) {
        if (tab == more && tabs_->currentIndex() == more)
            findProblem();
    });
    connect(commands.findProblem, &QAction::triggered, this, &ProblemPanel::findProblem);

    QLabel* jugsHeading = makeHeading();
    auto* jugs = new JugView(session.playback());
    column_->setContentsMargins(15, 8, 15, 0);
    column_->setSpacing(8);
    column_->addWidget(makeCaseRow(session, commands.copyAllOutput));
    column_->addWidget(answer_);
    column_->addWidget(jugsHeading);
    column_->addWidget(jugs, 1);
    column_->addStretch();
    connect(&session.playback(), &Playback::changed, this, [this, jugsHeading, jugs] {
        const Scene* scene = session_.playback().visibleSearch(); // a game has jugs of its own
        setOrHide(jugsHeading, scene != nullptr
                                   ? Tr::tr("Jugs at %1").arg(stateName(scene->shownState(), scene->puzzle()))
                                   : QString());
        jugs->setVisible(scene != nullptr);
        play_->setText(session_.game().isOn() ? Tr::tr("Stop playing") : commands_.tryIt->text());
    });

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(1, 1, 1, 12);
    layout->setSpacing(0);
    layout->addWidget(tabs_);
    layout->addWidget(makeScrolling(column_), 1);
    QHBoxLayout* buttons = makeRow({play_, check_}, 8);
    for (QPushButton* button : {play_, check_})
        button->setMinimumWidth(90); // in a narrow panel their type shrinks
    buttons->setContentsMargins(15, 6, 15, 0);
    layout->addLayout(buttons);
    connect(&session, &Session::changed, this, &ProblemPanel::refresh);
}

void ProblemPanel::resizeEvent(QResizeEvent* /*event*/) {
    answer_->refreshAmounts();
}

void ProblemPanel::refresh() {
    const Problem& problem = session_.problem();
    if (form_ == nullptr || &form_->problem() != &problem) {
        if (form_ != nullptr) { // Undo may have come from one of its fields, which is still handling the key
            form_->setParent(nullptr);
            form_->deleteLater();
        }
        form_ = new ProblemForm(session_, problem, commands_);
        column_->insertWidget(0, form_);
        QWidget* previous = tabs_;
        for (QWidget* editor : form_->findChildren<QWidget*>()) {
            if ((editor->focusPolicy() & Qt::TabFocus) != 0 && editor->window() == window() &&
                editor->parentWidget()->focusPolicy() == Qt::NoFocus)
                setTabOrder(std::exchange(previous, editor), editor);
        }
    }
    refreshTabs();
    form_->refresh();
    check_->setEnabled(!problem.judges.empty());
}

void ProblemPanel::refreshTabs() {
    const QSignalBlocker unasked(tabs_);
    tabs_->setCurrentIndex(
        static_cast<int>(std::ranges::find(mainProblems(), &session_.problem()) - mainProblems().begin()));
}

void ProblemPanel::findProblem() {
    refreshTabs(); // "More" is lit only once one of its problems is on show
    auto* finder = new ProblemFinder(this, [this](const Problem& problem) { session_.showProblem(problem); });
    finder->move(isVisible() ? tabs_->mapToGlobal(tabs_->rect().bottomLeft())
                             : window()->mapToGlobal(QPoint(8, 32)));
    finder->show();
}

} // namespace decant
