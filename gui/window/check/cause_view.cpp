#include "gui/window/check/cause_view.h"

#include "gui/model/translate.h"
#include "gui/window/parts/flat_style.h"
#include "gui/words/check_words.h"

#include <QClipboard>
#include <QGuiApplication>

namespace decant {
namespace {

QWidget* makePatchOf(std::initializer_list<QWidget*> widgets) {
    auto* patch = new Patch(&Theme::window);
    QHBoxLayout* row = makeRow(widgets, 8);
    row->setStretch(0, 1);
    row->setContentsMargins(10, 7, 7, 7);
    patch->setLayout(row);
    return patch;
}

QWidget* makeStepRow(const Step& step, const Puzzle& puzzle, int numberWidth, bool isFaulty) {
    auto* row = new Patch(isFaulty ? &Theme::errorSoft : &Theme::card);
    row->setObjectName(isFaulty ? "faultyStep" : "step");
    const auto cell = [&](const QString& text) {
        QLabel* label = makeLabel(text, 13, isFaulty ? FlatStyle::errorRole : QPalette::WindowText);
        label->setFont(Typeface::screen().fontOf({.size = 13, .bold = isFaulty}));
        return label;
    };
    QLabel* pointer = cell(isFaulty ? "▸" : "");
    pointer->setFixedWidth(8);
    QLabel* number = cell(QString::number(step.number));
    number->setFixedWidth(numberWidth);
    row->setLayout(makeRow(
        {pointer, number, cell(say(moveName(step.move))), nullptr, cell(stateName(step.state, puzzle))}, 4));
    row->layout()->setContentsMargins(4, 4, 8, 4);
    return row;
}

QString notesOf(const CheckReport& report) {
    QStringList notes;
    for (const Message& note : report.notes)
        notes << Tr::tr("Note: %1").arg(say(note));
    return notes.join("\n\n");
}

} // namespace

CauseView::CauseView()
    : heading_(makeHeading(Tr::tr("Why"))), sentence_(makeSelectable("cause")),
      detail_(makeSelectable("causeDetail", 13)), way_(new QVBoxLayout),
      output_(new Excerpt("output", Tr::tr("Details"), 14, 12)), outputPatch_(makePatchOf({output_})),
      notes_(makeSelectable("notes", 13)), advice_(makeSelectable("advice", 13)),
      line_(new Excerpt("lineToAdd", Tr::tr("The line to add"), 6, 12)),
      copy_(makeButton({}, "copyLine",
                       [this] {
                           QGuiApplication::clipboard()->setText(line_->toPlainText());
                           copy_->setText(Tr::tr("Copied"));
                       })),
      linePatch_(makePatchOf({line_, copy_})) {
    copy_->setFixedWidth(64);
    way_->setSpacing(0);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(8);
    layout->addWidget(heading_);
    layout->addWidget(sentence_);
    layout->addLayout(way_);
    for (QWidget* widget :
         std::initializer_list<QWidget*>{detail_, outputPatch_, notes_, advice_, linePatch_})
        layout->addWidget(widget);
}

void CauseView::follow(const Check& check) {
    const auto* report = std::get_if<CheckReport>(&check.status());
    const Cause* cause = report != nullptr && report->cause ? &*report->cause : nullptr;
    heading_->setVisible(cause != nullptr);
    setOrHide(sentence_, cause != nullptr ? withStatesUnbroken(say(cause->sentence)) : QString());
    const bool quotesSource = cause != nullptr && cause->tag == Cause::Tag::Undefined;
    setOrHide(detail_,
              cause != nullptr && !quotesSource ? withStatesUnbroken(say(cause->detail)) : QString());
    while (way_->count() > 0)
        delete way_->itemAt(0)->widget();
    if (cause != nullptr)
        showWay(*cause, report->trial.task.puzzle);

    output_->setExcerpt(
        ((quotesSource ? say(cause->detail) : QString()) + "\n" + wordingOf(check).output).trimmed());
    outputPatch_->setVisible(!output_->document()->isEmpty());
    setOrHide(notes_, report != nullptr ? notesOf(*report) : QString());

    const bool hasLine = report != nullptr && !report->lineToAdd.isEmpty();
    setOrHide(advice_, hasLine ? say(adviceOnLine(*report)) : QString());
    line_->setExcerpt(hasLine ? report->lineToAdd : QString());
    copy_->setText(Tr::tr("Copy"));
    linePatch_->setVisible(hasLine);
}

void CauseView::showWay(const Cause& cause, const Puzzle& puzzle) {
    const QString longest = QString::number(cause.way.empty() ? 0 : cause.way.back().number);
    const int numberWidth =
        14 + static_cast<int>(Typeface::screen().widthOf(longest, {.size = 13, .bold = true}));
    for (const Step& step : cause.way)
        way_->addWidget(makeStepRow(step, puzzle, numberWidth, &step == &cause.way.back()));
}

} // namespace decant
