#include "gui/window/check/check_panel.h"

#include "gui/model/translate.h"
#include "gui/window/check/cause_view.h"
#include "gui/window/check/verdict_card.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDropEvent>
#include <QFileDialog>
#include <QLineEdit>
#include <QMimeData>

namespace decant {

CheckPanel::CheckPanel(Session& session, const std::function<void()>& close)
    : session_(session), check_(session.check()), program_(new QLineEdit), judge_(new QComboBox),
      run_(makeButton({}, "runCheck", [this] { startOrStop(); })),
      onSave_(new QCheckBox(Tr::tr("Check again whenever I save the file"))), verdict_(new VerdictCard),
      showCase_(makeButton(Tr::tr("Show this case"), "showCase", [this] { session_.showFailingCase(); })),
      restoreInput_(makeButton({}, "restoreInput", [this] { session_.restoreOwnInput(); })),
      cause_(new CauseView) {
    setObjectName("checkPanel");
    setMinimumWidth(258);
    setAcceptDrops(true);
    setFocusProxy(program_);

    QHBoxLayout* top = makeRow(
        {makeHeading(Tr::tr("Check my program")), makeSignButton("×", Tr::tr("Close"), "closeCheck", close)});
    top->setStretch(0, 1);
    top->setContentsMargins(12, 7, 7, 6);

    restoreInput_->setMinimumWidth(90); // the type of a long input shrinks
    auto* results = new QVBoxLayout;
    results->setContentsMargins(12, 0, 12, 4);
    results->setSpacing(10);
    for (QWidget* widget : std::initializer_list<QWidget*>{verdict_, showCase_, cause_})
        results->addWidget(widget);
    results->addStretch();

    QHBoxLayout* foot = makeRow({restoreInput_});
    foot->setContentsMargins(12, 4, 12, 12);

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(1, 1, 1, 1);
    layout->setSpacing(0);
    layout->addLayout(top);
    layout->addLayout(makeControls());
    layout->addWidget(makeScrolling(results), 1);
    layout->addLayout(foot);

    connect(&check_, &Check::changed, this, &CheckPanel::refresh);
    connect(&session, &Session::changed, this, &CheckPanel::refreshButtons);
    connect(&check_, &Check::failed, this, [this] {
        if (isVisible() && session_.failingCase().mayOpenUnasked())
            session_.showFailingCase();
    });
    refresh();
}

QLayout* CheckPanel::makeControls() {
    program_->setObjectName("program");
    program_->setAccessibleName(Tr::tr("Program"));
    program_->setPlaceholderText(Tr::tr("A source file, or a command"));
    program_->setAcceptDrops(false);
    program_->setTextMargins(4, 0, 0, 0);
    connect(program_, &QLineEdit::textChanged, &check_, &Check::setProgram);
    connect(program_, &QLineEdit::returnPressed, run_, &QPushButton::click);

    judge_->setObjectName("judge");
    judge_->setAccessibleName(Tr::tr("Judge"));
    judge_->setFocusPolicy(Qt::TabFocus);
    judge_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    connect(judge_, &QComboBox::activated, this,
            [this](int row) { check_.setJudge(row > 0 ? &check_.problem().judges[row - 1] : nullptr); });

    onSave_->setObjectName("checkOnSave");
    onSave_->setFocusPolicy(Qt::TabFocus);
    onSave_->setFont(Typeface::screen().fontOf({.size = 12}));
    connect(onSave_, &QCheckBox::clicked, &check_, &Check::setChecksOnSave);

    run_->setMinimumWidth(100);
    auto* grid = new QGridLayout;
    grid->setContentsMargins(12, 0, 12, 10);
    grid->setSpacing(6);
    grid->setColumnStretch(0, 1);
    grid->addWidget(program_, 0, 0);
    grid->addWidget(makeButton(Tr::tr("Choose…"), "browse", [this] { browse(); }), 0, 1);
    grid->addWidget(judge_, 1, 0);
    grid->addWidget(run_, 1, 1);
    grid->addWidget(onSave_, 2, 0, 1, 2);
    return grid;
}

void CheckPanel::browse() {
    auto* dialog = new QFileDialog(this, Tr::tr("Choose your program"), QFileInfo(program_->text()).path(),
                                   Tr::tr("Source files") + " (*.c *.cpp *.cc *.cxx *.java *.py *.js);;" +
                                       Tr::tr("All files") + " (*)");
    dialog->setFileMode(QFileDialog::ExistingFile);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    connect(dialog, &QFileDialog::fileSelected, &check_, &Check::setProgram);
    dialog->open();
}

void CheckPanel::startOrStop() {
    if (check_.isRunning())
        check_.stop();
    else if (check_.programName().isEmpty())
        browse();
    else
        check_.start();
}

void CheckPanel::refresh() {
    if (program_->text() != check_.program()) // while it is typed in, it keeps its cursor
        program_->setText(check_.program());
    refreshJudges();
    onSave_->setChecked(check_.checksOnSave());
    if (std::holds_alternative<Check::Running>(check_.status()))
        run_->setText(Tr::tr("Cancel"));
    else
        run_->setText(std::holds_alternative<Check::NotRun>(check_.status()) ? Tr::tr("Check")
                                                                             : Tr::tr("Check again"));
    run_->setEnabled(check_.isOffered());
    verdict_->follow(check_);
    cause_->follow(check_);
    refreshButtons();
}

void CheckPanel::refreshJudges() {
    const std::vector<Judge>& judges = check_.problem().judges;
    if (std::exchange(listedProblem_, &check_.problem()) != &check_.problem()) {
        judge_->clear();
        if (judges.size() > 1)
            judge_->addItem(Tr::tr("Judge: from my source"));
        for (const Judge& judge : judges)
            judge_->addItem(say(judge.title));
    }
    judge_->setCurrentIndex(check_.judge() != nullptr ? static_cast<int>(check_.judge() - judges.data()) + 1
                                                      : 0);
    judge_->setEnabled(judges.size() > 1);
}

void CheckPanel::refreshButtons() {
    const FailingCase& failingCase = session_.failingCase();
    showCase_->setVisible(check_.failure() != nullptr && !failingCase.isOpen());
    const Draft* own = failingCase.ownInput();
    restoreInput_->setVisible(own != nullptr);
    if (own != nullptr)
        restoreInput_->setText(
            Tr::tr("Back to my input, %1").arg(own->line().simplified().replace(u'&', "&&")));
}

bool CheckPanel::event(QEvent* event) {
    if (event->type() == QEvent::ShortcutOverride && program_->hasFocus()) { // there, Enter checks
        const int key = static_cast<QKeyEvent*>(event)->key();
        event->setAccepted(key == Qt::Key_Return || key == Qt::Key_Enter);
        return event->isAccepted();
    }
    return Card::event(event);
}

void CheckPanel::dragEnterEvent(QDragEnterEvent* event) {
    event->setAccepted(event->mimeData()->urls().value(0).isLocalFile());
}

void CheckPanel::dropEvent(QDropEvent* event) {
    check_.setProgram(event->mimeData()->urls().value(0).toLocalFile());
    event->setDropAction(Qt::CopyAction); // a move would tell the source to delete the file
    event->accept();
}

} // namespace decant
