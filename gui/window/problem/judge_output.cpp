#include "gui/window/problem/judge_output.h"

#include "gui/model/translate.h"
#include "gui/window/parts/flat_style.h"
#include "solver/problems/problem.h"

#include <QClipboard>
#include <QGuiApplication>

namespace decant {

JudgeOutput::JudgeOutput()
    : lines_(makeParagraph()), copy_(makeButton({}, "copyOutput", [this] {
          QGuiApplication::clipboard()->setText(text_);
          copy_->setText(Tr::tr("Copied"));
      })) {
    lines_->setObjectName("judgeOutput");
    lines_->setFont(codeFont(13));
    copy_->setAccessibleName(Tr::tr("Copy the judge's output"));
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins(0, 1, 0, 0);
    grid->setVerticalSpacing(1);
    grid->addWidget(makeLabel(Tr::tr("As the judge prints it"), 12, FlatStyle::mutedRole), 0, 0);
    grid->addWidget(lines_, 1, 0);
    grid->addWidget(copy_, 0, 1, 2, 1, Qt::AlignTop);
    grid->setColumnStretch(0, 1);
    hide();
}

void JudgeOutput::setSolution(const Solution* solution) {
    constexpr int mostMoves = 20'000; // ten times the longest list that a judge can ask for
    constexpr int mostLines = 4;
    const Format* format = solution != nullptr ? &formatOf(*solution->task.problem) : nullptr;
    setVisible(format != nullptr && solution->answer.has_value());
    if (isHidden()) { // a screen reader can still look inside
        shown_.reset();
        lines_->clear();
        return;
    }
    if (std::exchange(shown_, solution->task) == solution->task)
        return;
    const bool isTooLong = format->movesListed(*solution) > mostMoves;
    copy_->setVisible(!isTooLong);
    copy_->setText(Tr::tr("Copy"));
    if (isTooLong) {
        lines_->setText(Tr::tr("Too long to show. decant-cli solve prints it."));
        return;
    }
    text_ = QString::fromStdString(format->textOf(*solution));
    const qsizetype count = text_.count(u'\n');
    lines_->setText(count <= mostLines
                        ? text_.trimmed()
                        : text_.section(u'\n', 0, mostLines - 2) + u'\n' +
                              Tr::tr("… %1 more lines").arg(numberText(count - mostLines + 1)));
}

} // namespace decant
