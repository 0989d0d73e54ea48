#include "gui/widgets/parts.h"

#include <QMessageBox>

namespace decant {

void Card::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    const Theme& theme = Theme::of(palette());
    Canvas(painter, theme).card(rect(), theme.card);
}

QLabel* makeLabel(const QString& text, int pixelSize, QPalette::ColorRole role) {
    auto* label = new QLabel;
    label->setTextFormat(Qt::PlainText);
    label->setText(text);
    label->setFont(Canvas::fontOf({.size = pixelSize}));
    label->setForegroundRole(role);
    return label;
}

QLabel* makeParagraph(const QString& text, int pixelSize, QPalette::ColorRole role) {
    QLabel* label = makeLabel(text, pixelSize, role);
    label->setWordWrap(true);
    label->setMinimumWidth(1);
    return label;
}

QLabel* makeHeading(const QString& text, int pixelSize, QPalette::ColorRole role) {
    QLabel* label = makeLabel(text, pixelSize, role);
    label->setFont(Canvas::fontOf({.size = pixelSize, .bold = true}));
    label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    return label;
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

void showMessage(QWidget* parent, const QString& text) {
    auto* box = new QMessageBox(QMessageBox::Warning, "Decant", {}, QMessageBox::Ok, parent);
    box->setTextFormat(Qt::PlainText);
    box->setText(text);
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->open();
}

} // namespace decant
