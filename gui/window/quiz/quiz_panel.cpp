#include "gui/window/quiz/quiz_panel.h"

#include "gui/model/quiz/questions.h"
#include "gui/model/translate.h"
#include "gui/window/parts/chip_list.h"
#include "gui/window/parts/flat_style.h"
#include "gui/window/parts/parts.h"
#include "gui/words/quiz_words.h"
#include "gui/words/search_words.h"

#include <QLineEdit>

namespace decant {

QuizPanel::QuizPanel(Session& session, QWidget* parent)
    : QWidget(parent), session_(session), heading_(makeLabel({}, 12, FlatStyle::mutedRole)),
      question_(makeHeading({}, 17, FlatStyle::accentRole)),
      instruction_(makeParagraph({}, 12, FlatStyle::mutedRole)),
      choices_(new ChipList(ChipList::Look::Choices)), field_(new QLineEdit),
      noMore_(makeButton(Tr::tr("No more"), "noMore", [&session] { session.quiz().sayNoMore(); })),
      feedback_(makeParagraph({}, 13)),
      giveUp_(makeButton(Tr::tr("Show me"), "giveUp", [&session] { session.quiz().giveUp(); })),
      another_(
          makeButton(Tr::tr("Another puzzle"), "anotherPuzzle", [&session] { session.startFreshQuiz(); })) {
    question_->setObjectName("quizQuestion");
    feedback_->setObjectName("quizFeedback");
    feedback_->setAlignment(Qt::AlignTop);
    feedback_->setMinimumHeight(50);
    instruction_->setAlignment(Qt::AlignTop);
    instruction_->setMinimumHeight(30);
    choices_->setObjectName("quizChoices");
    choices_->setAccessibleName(Tr::tr("States to choose from"));
    choices_->setFocusPolicy(Qt::NoFocus); // its arrows would answer; the keyboard has the field
    choices_->setMinimumHeight(2 * ChipList::rowHeight);
    choices_->setMaximumHeight(4 * ChipList::rowHeight);
    field_->setObjectName("quizField");
    field_->setAccessibleName(Tr::tr("Your answer"));
    field_->setTextMargins(4, 0, 0, 0);
    connect(field_, &QLineEdit::returnPressed, this, [this] {
        const QString text = field_->text();
        field_->clear();
        session_.quiz().answerInWords(text);
    });

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(7, 4, 7, 4);
    layout->setSpacing(6);
    for (QWidget* widget : {heading_, question_, instruction_})
        layout->addWidget(widget);
    layout->addWidget(choices_, 3);
    layout->addLayout(makeRow({field_, noMore_}));
    layout->addWidget(feedback_, 1);
    layout->addLayout(makeRow({giveUp_, another_, makeButton(Tr::tr("End the quiz"), "endQuiz", [&session] {
                                   session.quiz().stop();
                               })}));
    // A click on the picture or its buttons takes the focus.
    const auto takeKeys = [this] {
        if (field_->isVisible())
            field_->setFocus();
    };
    connect(&session, &Session::pointedAt, this, takeKeys);
    connect(&session.playback(), &Playback::sceneReplaced, this, takeKeys);
    connect(&session.playback(), &Playback::changed, this, &QuizPanel::refresh);
}

void QuizPanel::refresh() {
    setVisible(session_.quiz().isOn());
    if (!session_.quiz().isOn()) {
        choices_->setContents({});
        return;
    }
    const Scene& scene = *session_.playback().scene();
    const Quizzing& quiz = *scene.quiz();
    const bool isOver = quiz.stage == Quizzing::Stage::Over;
    heading_->setText(isOver ? Tr::tr("Quiz")
                             : Tr::tr("Question %1 · %2 right so far").arg(quiz.asked + 1).arg(quiz.right));
    question_->setText(quizTitle(scene));
    instruction_->setText(quizInstruction(scene));
    feedback_->setText(quizFeedback(scene));
    feedback_->setForegroundRole(quiz.verdict == Quizzing::Verdict::Wrong ? FlatStyle::errorRole
                                                                          : QPalette::WindowText);
    field_->setPlaceholderText(
        Tr::tr("such as %1").arg(stateName(scene.puzzle().start, scene.puzzle()).remove(u'(').remove(u')')));
    field_->setAccessibleDescription(feedback_->text() + " " + question_->text());
    noMore_->setEnabled(quiz.stage == Quizzing::Stage::Adding);
    another_->setVisible(isOver);
    if (isOver && field_->hasFocus())
        another_->setFocus();
    for (QWidget* widget : std::initializer_list<QWidget*>{choices_, field_, noMore_, giveUp_})
        widget->setVisible(!isOver);
    refreshChoices(scene);
}

void QuizPanel::showEvent(QShowEvent* /*event*/) {
    field_->setFocus();
}

void QuizPanel::refreshChoices(const Scene& scene) {
    const Quizzing& quiz = *scene.quiz();
    const std::vector<State> states = choicesFor(scene);
    const std::vector<StateId> waiting = waitingStates(scene);
    QStringList labels;
    for (const State& state : states) {
        const QString name = quiz.stage == Quizzing::Stage::Adding
                                 ? stateName(state, scene.puzzle())
                                 : waitingLabel(scene, waiting[labels.size()]);
        labels << (std::ranges::count(quiz.named, state) > 0 ? "✓ " + name : name);
    }
    const auto longest = std::ranges::max_element(
        labels, {}, [](const QString& label) { return label.size() - 2 * label.count(u'✓'); });
    choices_->setAccessibleDescription(labels.join(", "));
    choices_->setContents(
        {.count = static_cast<int>(labels.size()),
         .widest = longest != labels.end() ? "✓ " + QString(*longest).remove("✓ ") : QString(),
         .label = [labels](int n) { return labels[n]; },
         .choose = [this, states](int n) { session_.quiz().answer(states[n]); },
         .firstId = quiz.asked});
}

} // namespace decant
