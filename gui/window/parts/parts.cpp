#include "gui/window/parts/parts.h"

#include "gui/window/parts/keys.h"

#include <QAction>
#include <QKeyEvent>
#include <QMessageBox>
#include <QProgressBar>
#include <QRegularExpression>
#include <QScrollArea>
#include <QScrollBar>

#include <cassert>

namespace decant {
namespace {

/// Does not scroll on keys that its contents pass up.
class ScrollArea : public QScrollArea {
protected:
    void keyPressEvent(QKeyEvent* event) override { event->ignore(); }
};

/// Shrinks its type to fit, where a QLabel would be cut off.
class Heading : public QLabel {
protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        Canvas(painter, Theme::of(palette()))
            .text(contentsRect(), text(), {font().pixelSize(), palette().color(foregroundRole()), true},
                  Qt::AlignVCenter);
    }
};

QLabel* setUp(QLabel* label, const QString& text, const TextStyle& style, QPalette::ColorRole role) {
    label->setTextFormat(Qt::PlainText);
    label->setText(text);
    label->setFont(Typeface::screen().fontOf(style));
    label->setForegroundRole(role);
    return label;
}

QMessageBox* makeBox(QWidget* parent, const QString& text) {
    auto* box = new QMessageBox(QMessageBox::Warning, "Decant", {}, QMessageBox::NoButton, parent);
    box->setTextFormat(Qt::PlainText);
    box->setText(text);
    box->setAttribute(Qt::WA_DeleteOnClose);
    return box;
}

} // namespace

void Card::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    const Theme& theme = Theme::of(palette());
    Canvas(painter, theme).card(rect(), theme.card);
}

void Patch::setFill(QColor Theme::*fill) {
    fill_ = fill;
    update();
}

void Patch::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    const Theme& theme = Theme::of(palette());
    Canvas(painter, theme).rounded(rect(), 8, theme.*fill_, edge_ != nullptr ? theme.*edge_ : QColor());
}

QLabel* makeLabel(const QString& text, int pixelSize, QPalette::ColorRole role) {
    return setUp(new QLabel, text, {.size = pixelSize}, role);
}

QLabel* makeParagraph(const QString& text, int pixelSize, QPalette::ColorRole role) {
    QLabel* label = makeLabel(text, pixelSize, role);
    label->setWordWrap(true);
    label->setMinimumWidth(1);
    return label;
}

QLabel* makeHeading(const QString& text, int pixelSize, QPalette::ColorRole role) {
    QLabel* label = setUp(new Heading, text, {.size = pixelSize, .bold = true}, role);
    label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    return label;
}

void setOrHide(QLabel* label, const QString& text) {
    label->setText(text);
    label->setVisible(!text.isEmpty());
}

QString withStatesUnbroken(QString text) {
    static const QRegularExpression spaceInState(R"((?<=[\d*],) (?=[-\d*, ]+\)))");
    return text.replace(spaceInState, QChar(QChar::Nbsp));
}

QProgressBar* makeProgressBar() {
    auto* bar = new QProgressBar;
    bar->setRange(0, 1000);
    return bar;
}

void showShare(QProgressBar* bar, double share) {
    bar->setValue(static_cast<int>(share * bar->maximum()));
}

QPushButton* makeButton(const QString& text, const QString& objectName,
                        const std::function<void()>& onClick) {
    auto* button = new QPushButton(text);
    button->setObjectName(objectName);
    button->setFocusPolicy(Qt::TabFocus);
    button->setAutoDefault(false);
    QObject::connect(button, &QPushButton::clicked, button, onClick);
    return button;
}

QPushButton* makeSignButton(const QString& sign, const QString& name, const QString& objectName,
                            const std::function<void()>& onClick) {
    QPushButton* button = makeButton(sign, objectName, onClick);
    button->setAccessibleName(name);
    button->setToolTip(name);
    button->setFixedWidth(30);
    return button;
}

QPushButton* makeButton(QAction* command, const QString& objectName) {
    auto* button = new QPushButton(command->text());
    bindButton(button, command, objectName);
    return button;
}

void bindButton(QPushButton* button, QAction* command, const QString& objectName) {
    button->setObjectName(objectName);
    button->setFocusPolicy(Qt::TabFocus);
    button->setToolTip(tipOf(command->text(), *command));
    button->setEnabled(command->isEnabled());
    QObject::connect(command, &QAction::enabledChanged, button, &QWidget::setEnabled);
    QObject::connect(button, &QPushButton::clicked, command, &QAction::trigger);
}

QHBoxLayout* makeRow(std::initializer_list<QWidget*> widgets, int spacing) {
    auto* row = new QHBoxLayout;
    row->setSpacing(spacing);
    for (QWidget* widget : widgets) {
        if (widget == nullptr)
            row->addStretch();
        else
            row->addWidget(widget);
    }
    return row;
}

QWidget* makeScrolling(QLayout* contents) {
    auto* scroll = new ScrollArea;
    scroll->setFrameShape(QFrame::NoFrame);
    scroll->setFocusPolicy(Qt::NoFocus);
    scroll->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    scroll->setWidgetResizable(true);
    auto* holder = new QWidget;
    holder->setLayout(contents);
    scroll->setWidget(holder);
    holder->setAutoFillBackground(false);
    scroll->viewport()->setAutoFillBackground(false);
    return scroll;
}

void scrollRows(QScrollBar& bar, int rowCount, int rowsInSight, std::optional<int> rowToShow) {
    assert(rowsInSight > 0);
    bar.setRange(0, std::max(0, rowCount - rowsInSight));
    bar.setPageStep(rowsInSight);
    if (rowToShow) {
        const int context = (rowsInSight - 1) / 3;
        bar.setValue(std::clamp(bar.value(), *rowToShow + context - rowsInSight + 1, *rowToShow - context));
    }
}

QMessageBox* showMessage(QWidget* parent, const QString& text) {
    QMessageBox* box = makeBox(parent, text);
    box->addButton(QMessageBox::Ok);
    box->open();
    return box;
}

QMessageBox* askQuestion(QWidget* parent, const QString& text, const QString& yes, const QString& no,
                         const std::function<void(bool isYes)>& onAnswer) {
    QMessageBox* box = makeBox(parent, text);
    const QPushButton* yesButton = box->addButton(yes, QMessageBox::DestructiveRole);
    box->setDefaultButton(box->addButton(no, QMessageBox::RejectRole));
    QObject::connect(box, &QDialog::finished, box,
                     [box, yesButton, onAnswer] { onAnswer(box->clickedButton() == yesButton); });
    box->open();
    return box;
}

} // namespace decant
