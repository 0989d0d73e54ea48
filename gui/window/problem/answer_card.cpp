#include "gui/window/problem/answer_card.h"

#include "gui/model/translate.h"
#include "gui/window/parts/flat_style.h"
#include "solver/questions/explanation.h"

#include <QProgressBar>

namespace decant {
namespace {

constexpr int sideMargin = 14;

bool hidesAnswer(Session& session) {
    const Scene* scene = session.playback().scene();
    return scene != nullptr && !scene->shows().answer;
}

} // namespace

AnswerCard::AnswerCard(Session& session)
    : session_(session), headline_(makeHeading({}, 28, FlatStyle::accentRole)),
      amounts_(new ChipList(ChipList::Look::Answer)), explanation_(makeParagraph({}, 13)),
      progress_(new QProgressBar), action_(makeButton({}, "search", [this] {
          if (session_.isSearching())
              session_.cancelSearch();
          else
              session_.resumeSearch();
      })) {
    headline_->setObjectName("answer");

    explanation_->setObjectName("explanation");
    amounts_->setObjectName("amounts");
    amounts_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    amounts_->setAccessibleName(Tr::tr("Amounts in the answer"));
    amounts_->setAccessibleDescription(Tr::tr("Choose one to see its path."));
    progress_->setRange(0, 1000);

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(sideMargin, 9, sideMargin, 11);
    layout->setSpacing(3);
    layout->addWidget(makeLabel(Tr::tr("Answer"), 12, FlatStyle::mutedRole));
    layout->addWidget(headline_);
    layout->addWidget(amounts_);
    layout->addWidget(explanation_);
    layout->addLayout(makeRow({progress_, action_}, 10));

    connect(&session, &Session::changed, this, &AnswerCard::refresh);
    connect(&session.playback(), &Playback::sceneReplaced, this, &AnswerCard::refresh);
    connect(&session.playback(), &Playback::changed, this, &AnswerCard::refreshAmounts);
    connect(&session, &Session::progressed, this, &AnswerCard::refreshProgress);
}

QString AnswerCard::headline() const {
    const Solution* solution = session_.solution().get();
    if (hidesAnswer(session_))
        return "?";
    if (solution == nullptr || !solution->answer)
        return "–";
    return say(solution->task.question->headline(*solution));
}

QString AnswerCard::explanation() const {
    const Solution* solution = session_.solution().get();
    if (solution == nullptr)
        return Tr::tr("Correct the input to see the answer.");
    if (hidesAnswer(session_))
        return Tr::tr("Hidden while you play.");
    if (!solution->answer && solution->hasFailed() && !session_.isSearching())
        return say(whyStopped(*solution));
    if (!solution->answer && !solution->trace)
        return Tr::tr("Searching…");
    if (!solution->answer) {
        return Tr::tr("Searching: %1 states and %2 layers so far.")
            .arg(numberText(solution->trace->size()), numberText(solution->trace->layerCount()));
    }
    const QString reason = say(solution->task.question->explain(*solution));
    return solution->amounts.empty() ? reason : reason + " " + Tr::tr("Choose one to see its path.");
}

void AnswerCard::refresh() {
    const QString text = headline();
    headline_->setText(text);
    headline_->setVisible(!text.isEmpty());
    refreshProgress();
    refreshAmounts();
}

void AnswerCard::refreshProgress() {
    const Solution* solution = session_.solution().get();
    const Scene* scene = session_.playback().scene();
    // Recording ahead of the cursor is nothing that the user waits for.
    const bool isAwaited =
        session_.isSearching() &&
        (!solution->answer || (scene != nullptr && scene->moment.kind == Moment::Kind::Edge));
    const bool mayGoOn = solution != nullptr && solution->outcome == Outcome::Cancelled && !solution->answer;
    explanation_->setText(explanation());
    progress_->setVisible(isAwaited);
    if (isAwaited)
        progress_->setValue(solution->trace
                                ? static_cast<int>(1000.0 * solution->trace->size() / solution->trace->room())
                                : 0);
    action_->setText(isAwaited ? Tr::tr("Cancel") : Tr::tr("Search on"));
    action_->setVisible(isAwaited || mayGoOn);
}

void AnswerCard::refreshAmounts() {
    Playback& playback = session_.playback();
    const Scene* scene = playback.visibleSearch();
    amounts_->setVisible(scene != nullptr && !scene->solution->amounts.empty());
    if (amounts_->isHidden()) {
        amounts_->setContents({});
        return;
    }
    const std::span amounts = scene->solution->amounts;
    ChipList::Contents contents{static_cast<int>(amounts.size()), QString::number(amounts.back().amount),
                                [amounts](int n) { return QString::number(amounts[n].amount); },
                                [amounts, &playback](int n) {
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

void AnswerCard::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    const Theme& theme = Theme::of(palette());
    Canvas(painter, theme).rounded(rect(), 8, theme.accentSoft);
}

} // namespace decant
