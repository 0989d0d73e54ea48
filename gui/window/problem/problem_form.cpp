#include "gui/window/problem/problem_form.h"

#include "gui/model/translate.h"
#include "gui/window/commands.h"
#include "gui/window/parts/flat_style.h"
#include "gui/window/parts/parts.h"

#include <QAbstractSpinBox>
#include <QCheckBox>
#include <QComboBox>
#include <QKeyEvent>
#include <QLineEdit>

namespace decant {
namespace {

/// QSpinBox drops keys that would pass its maximum. This takes any text and leaves judging it to the reader.
class NumberField : public QAbstractSpinBox {
public:
    explicit NumberField(Range range) : range_(range) {}

    using QAbstractSpinBox::lineEdit;

    void stepBy(int steps) override {
        const qint64 number = std::clamp<qint64>(text().toLongLong(), range_.least - 1, range_.most + 1);
        lineEdit()->setText(QString::number(std::clamp<qint64>(number + steps, range_.least, range_.most)));
        Q_EMIT lineEdit()->textEdited(text());
    }

protected:
    StepEnabled stepEnabled() const override { return StepUpEnabled | StepDownEnabled; }

private:
    Range range_;
};

void showText(QLineEdit* edit, const QString& text) {
    if (edit->text() == text) // the one being typed in keeps its cursor
        return;
    edit->setText(text);
    edit->setCursorPosition(0);
}

QLabel* makeComplaint() {
    QLabel* label = makeParagraph({}, 13, FlatStyle::errorRole);
    label->setObjectName("complaint");
    label->hide();
    return label;
}

} // namespace

ProblemForm::ProblemForm(Session& session, const Problem& problem, const Commands& commands)
    : session_(session), problem_(problem),
      windowKeys_(commands.undo->shortcuts() + commands.redo->shortcuts() + commands.exportFile->shortcuts()),
      line_(new QLineEdit),
      limitsNote_(makeLabel(Tr::tr("outside the judge's limits"), 12, FlatStyle::mutedRole)) {
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins({});
    grid->setHorizontalSpacing(10);
    grid->setVerticalSpacing(3);
    grid->setColumnStretch(0, 1);
    grid->setColumnStretch(1, 1);
    const auto addWide = [&](QWidget* widget) { grid->addWidget(widget, grid->rowCount(), 0, 1, 2); };
    const auto makeCaption = [](const QString& text, QWidget* editor) {
        QLabel* label = makeLabel(text, 12, FlatStyle::mutedRole);
        label->setContentsMargins(0, 6, 0, 0);
        editor->setAccessibleName(text);
        return label;
    };
    if (!isMain(problem)) // no tab names it
        addWide(makeHeading(say(fullTitleOf(problem))));
    addWide(makeParagraph(say(problem.question)));
    if (isMain(problem) && !problem.judges.empty())
        addWide(makeParagraph(say(sourceOf(problem)), 12, FlatStyle::mutedRole));

    int column = 0;
    int row = 0;
    for (int field = 0; field < std::ssize(problem.fields); ++field) {
        const std::string_view key = problem.fields[field].key;
        const bool isChoice = key == "moves" || key == "cost"; // a row of its own, with the caption in it
        QWidget* editor = !isChoice        ? makeEditor(field)
                          : key == "moves" ? makeMoveBoxes(field)
                                           : makeCostBox(field);
        fieldLabels_.push_back(makeCaption(say(problem.fields[field].label), editor));
        if (column == 0) {
            row = grid->rowCount();
            complaints_.push_back(makeComplaint());
            grid->addWidget(complaints_.back(), row + 2, 0, 1, 2);
        } else {
            complaints_.push_back(complaints_.back());
        }
        if (isChoice)
            static_cast<QBoxLayout*>(editor->layout())->insertWidget(0, fieldLabels_.back(), 1);
        else
            grid->addWidget(fieldLabels_.back(), row, column);
        grid->addWidget(editor, row + 1, column, 1, isChoice ? 2 : 1);
        column = isChoice ? 0 : 1 - column;
    }

    line_->setObjectName("line");
    line_->setFont(codeFont(13));
    adopt(line_);
    connect(line_, &QLineEdit::textEdited, &session, &Session::editLine);
    QLabel* lineCaption =
        makeCaption(problem.judges.empty() ? Tr::tr("As one line") : Tr::tr("Judge input"), line_);
    limitsNote_->setContentsMargins(0, 6, 0, 0);
    if (column == 1 && !isMain(problem)) { // beside the last field: the judge's output needs the row
        line_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        grid->addWidget(lineCaption, row, 1);
        grid->addWidget(line_, row + 1, 1);
        limitsNote_->setAlignment(Qt::AlignRight);
        addWide(limitsNote_);
    } else {
        grid->addLayout(makeRow({lineCaption, nullptr, limitsNote_}), grid->rowCount(), 0, 1, 2);
        addWide(line_);
    }
    complaints_.push_back(makeComplaint());
    addWide(complaints_.back());
}

void ProblemForm::adopt(QLineEdit* edit) {
    edit->setTextMargins(4, 0, 0, 0);
    edit->setAcceptDrops(false); // a file dropped here is meant for the window
    edit->installEventFilter(this);
}

QWidget* ProblemForm::makeEditor(int field) {
    auto* number = problem_.notation == Problem::Notation::Numbers
                       ? new NumberField(problem_.fields[field].range)
                       : nullptr;
    QLineEdit* edit = number != nullptr ? number->lineEdit() : new QLineEdit;
    QWidget* editor = number != nullptr ? static_cast<QWidget*>(number) : edit;
    editor->setObjectName(QString::fromStdString("field-" + std::string(problem_.fields[field].key)));
    editor->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    editor->installEventFilter(this);
    edit->setPlaceholderText(say(problem_.fields[field].placeholder));
    adopt(edit);
    connect(edit, &QLineEdit::textEdited, this,
            [this, field](const QString& text) { session_.editField(field, text); });
    showInField_.emplace_back([edit](const QString& text) { showText(edit, text); });
    return editor;
}

QWidget* ProblemForm::makeMoveBoxes(int field) {
    const QStringList keys{"fill", "empty", "pour"};
    const std::array boxes{new QCheckBox(Tr::tr("Fill")), new QCheckBox(Tr::tr("Empty")),
                           new QCheckBox(Tr::tr("Pour"))};
    const auto sendChoice = [this, field, keys, boxes] {
        QStringList chosen;
        for (int n = 0; n < keys.size(); ++n) {
            if (boxes[n]->isChecked())
                chosen << keys[n];
        }
        // An empty field means every move, so no move at all is spelt as an empty list.
        const QString list = chosen.isEmpty() ? "," : chosen.join(u',');
        session_.editField(field, chosen == keys ? QString() : list);
        session_.endTyping();
    };
    for (QCheckBox* box : boxes)
        connect(box, &QCheckBox::clicked, this, sendChoice);
    showInField_.emplace_back([keys, boxes](const QString& text) {
        for (int n = 0; n < keys.size(); ++n)
            boxes[n]->setChecked(text.isEmpty() || text.contains(keys[n], Qt::CaseInsensitive));
    });
    auto* row = new QWidget;
    row->setLayout(makeRow({boxes[0], boxes[1], boxes[2]}));
    row->layout()->setContentsMargins(0, 2, 0, 0);
    return row;
}

QWidget* ProblemForm::makeCostBox(int field) {
    auto* box = new QComboBox;
    box->setObjectName("cost");
    box->setAccessibleName(say(problem_.fields[field].label));
    box->addItem(Tr::tr("Fewest moves"), QString());
    box->addItem(Tr::tr("Least water"), "water");
    connect(box, &QComboBox::activated, this, [this, field, box] {
        session_.editField(field, box->currentData().toString());
        session_.endTyping();
    });
    showInField_.emplace_back(
        [box](const QString& text) { box->setCurrentIndex(std::max(0, box->findData(text.toLower()))); });
    auto* row = new QWidget;
    row->setLayout(makeRow({box}));
    row->layout()->setContentsMargins(0, 4, 0, 0);
    return row;
}

void ProblemForm::refresh() {
    const Draft& draft = session_.inputs().draft(problem_);
    const QStringList fields = draft.fields();
    const std::optional<Error>& error = session_.error();
    const int faulty = error ? error->field() : Error::noField;
    for (int field = 0; field < std::ssize(showInField_); ++field) {
        showInField_[field](fields[field]);
        fieldLabels_[field]->setForegroundRole(field == faulty ? FlatStyle::errorRole : FlatStyle::mutedRole);
    }
    showText(line_, draft.line());
    QLabel* nearest = faulty == Error::noField ? complaints_.back() : complaints_[faulty];
    nearest->setText(error ? say(error->message()) : QString());
    for (QLabel* complaint : complaints_)
        complaint->setVisible(error && complaint == nearest);
    limitsNote_->setVisible(!error && !withinJudgeLimits(session_.solution()->task));
}

bool ProblemForm::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() == QEvent::FocusOut)
        session_.endTyping();
    const bool isKey = event->type() == QEvent::ShortcutOverride || event->type() == QEvent::KeyPress;
    const bool isForWindow =
        isKey && windowKeys_.contains(QKeySequence(static_cast<QKeyEvent*>(event)->keyCombination()));
    if (isForWindow)
        event->ignore();
    return isForWindow;
}

} // namespace decant
