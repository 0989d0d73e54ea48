#include "gui/window/problem/problem_finder.h"

#include "gui/model/translate.h"
#include "gui/window/parts/flat_style.h"
#include "gui/window/parts/parts.h"

#include <QCoreApplication>
#include <QKeyEvent>
#include <QLineEdit>
#include <QListWidget>

namespace decant {
namespace {

/// In English too, which is how the judges' sites name them.
bool matches(const Problem& problem, const QStringList& words) {
    const Message names = joined(problem.title, sourceOf(problem));
    QString text =
        QStringList{say(names), QString::fromStdString(names.render()), QString::fromUtf8(problem.name)}.join(
            u' ');
    for (const Judge& judge : problem.judges)
        text += u' ' + QString::fromUtf8(judge.name);
    return std::ranges::all_of(words,
                               [&](const QString& word) { return text.contains(word, Qt::CaseInsensitive); });
}

} // namespace

ProblemFinder::ProblemFinder(QWidget* parent, std::function<void(const Problem&)> onChosen)
    : QFrame(parent, Qt::Popup), onChosen_(std::move(onChosen)), query_(new QLineEdit),
      list_(new QListWidget),
      none_(makeParagraph(
          Tr::tr("No problem has that name or number. Custom takes any puzzle of two to six jugs."), 13,
          FlatStyle::mutedRole)) {
    setObjectName("problemFinder");
    setAttribute(Qt::WA_DeleteOnClose);
    setFrameShape(StyledPanel);
    query_->setPlaceholderText(Tr::tr("Find a problem by name or number"));
    query_->setAccessibleName(query_->placeholderText());
    query_->setTextMargins(4, 0, 0, 0);
    query_->installEventFilter(this);
    list_->setAccessibleName(Tr::tr("Problem"));
    list_->setFocusPolicy(Qt::NoFocus);
    list_->setFrameShape(NoFrame);
    list_->setMouseTracking(true);
    list_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(8, 8, 8, 8);
    layout->addWidget(query_);
    layout->addWidget(none_);
    layout->addWidget(list_, 1);
    connect(query_, &QLineEdit::textChanged, this, &ProblemFinder::refresh);
    connect(query_, &QLineEdit::returnPressed, this, [this] { choose(list_->currentRow()); });
    connect(list_, &QListWidget::itemEntered, list_,
            qOverload<QListWidgetItem*>(&QListWidget::setCurrentItem));
    connect(list_, &QListWidget::clicked, this, [this](const QModelIndex& index) { choose(index.row()); });
    refresh();
    resize(340, 60 + list_->count() * list_->sizeHintForRow(0));
    query_->setFocus();
}

void ProblemFinder::refresh() {
    constexpr int rowHeight = 30;
    const QStringList words = query_->text().split(u' ', Qt::SkipEmptyParts);
    found_.clear();
    list_->clear();
    for (const Problem* problem : allProblems().subspan(words.isEmpty() ? mainProblems().size() : 0)) {
        if (!matches(*problem, words))
            continue;
        found_.push_back(problem);
        auto* item = new QListWidgetItem(say(fullTitleOf(*problem)), list_);
        item->setSizeHint({0, rowHeight});
        item->setToolTip(say(problem->question));
    }
    list_->setCurrentRow(0);
    none_->setVisible(found_.empty());
}

void ProblemFinder::choose(int row) {
    if (row < 0)
        return;
    close();
    onChosen_(*found_.at(row));
}

bool ProblemFinder::eventFilter(QObject* /*watched*/, QEvent* event) {
    const int key = event->type() == QEvent::KeyPress ? static_cast<QKeyEvent*>(event)->key() : 0;
    return (key == Qt::Key_Up || key == Qt::Key_Down) && QCoreApplication::sendEvent(list_, event);
}

} // namespace decant
