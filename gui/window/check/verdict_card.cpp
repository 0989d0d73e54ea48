#include "gui/window/check/verdict_card.h"

#include "gui/model/translate.h"
#include "gui/window/parts/flat_style.h"
#include "gui/words/check_words.h"

#include <QProgressBar>

namespace decant {
namespace {

struct Look {
    QString sign;
    QPalette::ColorRole ink;
    QColor Theme::*fill;
};

Look lookOf(CheckWording::Tone tone) {
    switch (tone) {
    case CheckWording::Tone::Passed: return {"✓", FlatStyle::goodRole, &Theme::goodSoft};
    case CheckWording::Tone::Failed: return {"✕", FlatStyle::errorRole, &Theme::errorSoft};
    case CheckWording::Tone::Plain: break;
    }
    return {{}, FlatStyle::accentRole, &Theme::accentSoft};
}

} // namespace

VerdictCard::VerdictCard()
    : Patch(&Theme::accentSoft), sign_(makeLabel({}, 20)), headline_(makeHeading({}, 20)),
      remark_(makeSelectable("remark", 13)), progress_(makeProgressBar()), trial_(new QWidget),
      input_(new Excerpt("input", Tr::tr("Input"), 5)),
      expected_(new Excerpt("expected", Tr::tr("Expected"), 5)),
      yours_(new Excerpt("yours", Tr::tr("Yours"), 5)),
      subject_(makeSelectable("checked", 12, FlatStyle::mutedRole)) {
    sign_->setObjectName("verdictSign");
    headline_->setObjectName("verdict");

    auto* rows = new QGridLayout(trial_);
    rows->setContentsMargins(0, 2, 0, 2);
    rows->setHorizontalSpacing(12);
    rows->setVerticalSpacing(6);
    rows->setColumnStretch(1, 1);
    int row = 0;
    for (Excerpt* value : {input_, expected_, yours_}) {
        rows->addWidget(makeLabel(value->accessibleName(), 13, FlatStyle::mutedRole), row, 0, Qt::AlignTop);
        rows->addWidget(value, row++, 1);
    }

    QHBoxLayout* top = makeRow({sign_, headline_}, 8);
    top->setStretch(1, 1);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(12, 10, 12, 10);
    layout->setSpacing(6);
    layout->addLayout(top);
    for (QWidget* widget : std::initializer_list<QWidget*>{remark_, progress_, trial_, subject_})
        layout->addWidget(widget);
}

void VerdictCard::follow(const Check& check) {
    const CheckWording wording = wordingOf(check);
    const Look look = lookOf(wording.tone);
    setFill(look.fill);
    setOrHide(sign_, look.sign);
    headline_->setText(wording.headline);
    for (QLabel* label : {sign_, headline_})
        label->setForegroundRole(look.ink);
    setOrHide(remark_, wording.remark);
    setOrHide(subject_, subjectOf(check));

    const auto* running = std::get_if<Check::Running>(&check.status());
    progress_->setVisible(running != nullptr);
    if (running != nullptr)
        showShare(progress_, running->progress ? running->progress->share : 0);

    trial_->setVisible(check.failure() != nullptr);
    if (const CheckReport* failure = check.failure()) {
        input_->setExcerpt(QString::fromStdString(failure->trial.input));
        expected_->setExcerpt(QString::fromStdString(failure->trial.expected).trimmed());
        yours_->setExcerpt(say(failure->trial.got));
    }
}

} // namespace decant
