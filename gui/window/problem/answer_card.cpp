#include "gui/window/problem/answer_card.h"

#include "gui/model/translate.h"
#include "gui/window/parts/flat_style.h"
#include "solver/questions/explanation.h"
#include "solver/questions/strategies.h"

#include <QProgressBar>

namespace decant {
namespace {

constexpr int sideMargin = 14;

bool hidesAnswer(Session& session) {
    const Scene* scene = session.playback().scene();
    if (scene == nullptr)
        return session.playback().hidesFuture() && session.solution() != nullptr;
    return !std::ranges::all_of(scene->sides(), [](const Scene* side) { return side->shows().answer; });
}

QString whyHidden(Session& session) {
    if (session.game().isOn())
        return session.game().isOver() ? Tr::tr("The game is over.") : Tr::tr("Hidden while you play.");
    return session.quiz().isOn() ? Tr::tr("Hidden during the quiz.")
                                 : Tr::tr("The search has not found it yet. Step on to find out.");
}

} // namespace

AnswerCard::AnswerCard(Session& session)
    : Patch(&Theme::accentSoft), session_(session), headline_(makeHeading({}, 28, FlatStyle::accentRole)),
      amounts_(new ChipList(ChipList::Look::Answer)), explanation_(makeParagraph({}, 13)),
      comparison_(makeParagraph({}, 13, FlatStyle::accentRole)), progress_(makeProgressBar()),
      action_(makeButton({}, "search",
                         [this] {
                             if (session_.isSearching())
                                 session_.cancelSearch();
                             else
                                 session_.resumeSearch();
                         })),
      reveal_(makeButton(Tr::tr("Show the answer"), "reveal",
                         [this] {
                             session_.game().stop();
                             session_.chooseToHideFuture(false);
                         })),
      quiz_(makeButton(Tr::tr("Quiz me"), "quiz", [this] { session_.startQuiz(); })) {
    headline_->setObjectName("answer");
    explanation_->setObjectName("explanation");
    comparison_->setObjectName("comparison");
    amounts_->setObjectName("amounts");
    amounts_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    amounts_->setAccessibleName(Tr::tr("Amounts in the answer"));
    amounts_->setAccessibleDescription(Tr::tr("Choose one to see its path."));

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(sideMargin, 9, sideMargin, 11);
    layout->setSpacing(3);
    layout->addWidget(makeLabel(Tr::tr("Answer"), 12, FlatStyle::mutedRole));
    layout->addWidget(headline_);
    layout->addWidget(amounts_);
    layout->addWidget(explanation_);
    layout->addWidget(comparison_);
    layout->addWidget(output_);
    layout->addLayout(makeRow({quiz_, reveal_, nullptr}));
    layout->addLayout(makeRow({progress_, action_}, 10));

    connect(&session, &Session::changed, this, &AnswerCard::refresh);
    connect(&session.playback(), &Playback::changed, this, &AnswerCard::refresh);
    connect(&session, &Session::progressed, this, &AnswerCard::refreshProgress);
}

QString AnswerCard::headline() const {
    const Solution* solution = session_.solution().get();
    if (hidesAnswer(session_))
        return "?";
    if (solution == nullptr || !solution->answer)
        return "–";
    return say(formatOf(*solution->task.problem).headline(*solution));
}

QString AnswerCard::explanation() const {
    const Solution* solution = session_.solution().get();
    if (solution == nullptr)
        return Tr::tr("Correct the input to see the answer.");
    if (hidesAnswer(session_))
        return whyHidden(session_);
    if (!solution->answer && solution->hasFailed() && !session_.isSearching())
        return say(whyStopped(*solution));
    if (!solution->answer && !solution->trace)
        return Tr::tr("Searching…");
    if (!solution->answer) {
        return Tr::tr("Searching: %1 states and %2 layers so far.")
            .arg(numberText(solution->trace->size()), numberText(solution->trace->layerCount()));
    }
    const Scene* scene = session_.playback().scene();
    const Question& question = *solution->task.question;
    const bool mayCountStates =
        scene == nullptr || scene->shows().future || scene->moment.kind == Moment::Kind::End;
    const QString reason =
        say(joined(question.explain(*solution), mayCountStates ? question.sizeNote(*solution) : Message()));
    return solution->amounts.empty() ? reason : reason + " " + Tr::tr("Choose one to see its path.");
}

QString AnswerCard::comparison() const {
    const Scene* scene = session_.playback().scene();
    if (scene == nullptr || hidesAnswer(session_))
        return {};
    QStringList sentences;
    for (const Scene* side : scene->sides()) {
        const Solution& found = *side->solution;
        if (found.isOwnSearch())
            continue;
        if (!side->comparison.words.empty())
            sentences << say(side->comparison.words);
        else if (!found.answer)
            sentences << (found.hasFailed()
                              ? say(whyStopped(found))
                              : Tr::tr("%1 has no answer so far.").arg(say(titleOf(found.strategy))));
    }
    return sentences.join(u'\n');
}

void AnswerCard::refresh() {
    setOrHide(headline_, headline());
    const bool mayStepToAnswer = hidesAnswer(session_) && session_.playback().canStep();
    quiz_->setVisible(mayStepToAnswer);
    reveal_->setVisible(mayStepToAnswer || (session_.game().isOn() && session_.game().isOver()));
    setOrHide(comparison_, comparison());
    // The main problems' judges print just what the card shows.
    output_->setSolution(hidesAnswer(session_) || isMain(session_.problem()) ? nullptr
                                                                             : session_.solution().get());
    refreshProgress();
    refreshAmounts();
}

void AnswerCard::refreshProgress() {
    const Findings& findings = session_.findings();
    const Scene* scene = session_.playback().scene();
    const Solution* unanswered = nullptr;
    for (const Solution* each : {findings.rival.get(), findings.shown.get(), findings.truth.get()})
        unanswered = each != nullptr && !each->answer ? each : unanswered;
    const Solution* solution = unanswered != nullptr ? unanswered : findings.shown.get();
    // Recording ahead of the cursor is nothing that the user waits for.
    const bool isAwaited =
        session_.isSearching() && (unanswered != nullptr || (scene != nullptr && scene->isAtEdge()));
    const bool mayGoOn = unanswered != nullptr && unanswered->outcome == Outcome::Cancelled;
    explanation_->setText(explanation());
    progress_->setVisible(isAwaited);
    if (isAwaited)
        showShare(progress_, solution->trace ? 1.0 * solution->trace->size() / solution->trace->room() : 0);
    action_->setText(isAwaited ? Tr::tr("Cancel") : Tr::tr("Search on"));
    action_->setVisible(isAwaited || mayGoOn);
}

void AnswerCard::refreshAmounts() {
    Playback& playback = session_.playback();
    const Scene* scene = playback.scene();
    amounts_->setVisible(scene != nullptr && !scene->solution->amounts.empty() && !hidesAnswer(session_));
    if (amounts_->isHidden()) {
        amounts_->setContents({});
        return;
    }
    const std::span amounts = scene->solution->amounts;
    ChipList::Contents contents{static_cast<int>(amounts.size()), QString::number(amounts.back().amount),
                                [amounts](int n) { return QString::number(amounts[n].amount); },
                                [this, amounts, &playback](int n) {
                                    session_.failingCase().stopReviewing();
                                    playback.select(amounts[n].state);
                                    playback.goToPathRow(INT_MAX);
                                }};
    if (const std::optional<StateId> id = scene->selection();
        id && scene->task().isGoal(scene->trace().state(*id))) {
        const Amount amount = scene->trace().state(*id)[scene->task().lastJug()];
        contents.chosen = static_cast<int>(
            std::ranges::lower_bound(amounts, amount, {}, &AmountFound::amount) - amounts.begin());
    }
    amounts_->setContents(std::move(contents));
    const int mostRows = std::clamp((window()->height() - 600) / 60, 2, 6);
    amounts_->setFixedHeight(ChipList::rowHeight *
                             std::min(amounts_->rowsAt(width() - 2 * sideMargin), mostRows));
}

void AnswerCard::resizeEvent(QResizeEvent* /*event*/) {
    refreshAmounts();
}

} // namespace decant
