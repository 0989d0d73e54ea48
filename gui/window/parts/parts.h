#pragma once

#include "gui/pictures/canvas.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>

class QAction;
class QMessageBox;
class QProgressBar;
class QScrollBar;

namespace decant {

// The small pieces that panels are put together from.

/// A rounded panel.
class Card : public QWidget {
public:
    using QWidget::QWidget;

protected:
    void paintEvent(QPaintEvent* event) override;
};

/// A rounded patch in the theme's colours, with or without an edge.
class Patch : public QWidget {
public:
    explicit Patch(QColor Theme::*fill, QColor Theme::*edge = nullptr) : fill_(fill), edge_(edge) {}

    void setFill(QColor Theme::*fill);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QColor Theme::*fill_;
    QColor Theme::*edge_;
};

/// Always plain text, so that nothing a user or their program wrote is taken for markup.
QLabel* makeLabel(const QString& text = {}, int pixelSize = 14,
                  QPalette::ColorRole role = QPalette::WindowText);
/// The same, wrapped to the width that it is given.
QLabel* makeParagraph(const QString& text = {}, int pixelSize = 14,
                      QPalette::ColorRole role = QPalette::WindowText);
/// Never asks for width, so that a long state in it cannot stretch its panel.
QLabel* makeHeading(const QString& text = {}, int pixelSize = 14,
                    QPalette::ColorRole role = QPalette::WindowText);
/// Hides a label that has nothing to say.
void setOrHide(QLabel* label, const QString& text);
/// So that a paragraph never breaks between the amounts of a state.
QString withStatesUnbroken(QString text);

QProgressBar* makeProgressBar();
/// From 0 to 1.
void showShare(QProgressBar* bar, double share);

/// A click does not take the focus, so Space and the arrows keep driving the search.
QPushButton* makeButton(const QString& text, const QString& objectName, const std::function<void()>& onClick);
/// Shows only a sign. Its name is for its tip and for a screen reader.
QPushButton* makeSignButton(const QString& sign, const QString& name, const QString& objectName,
                            const std::function<void()>& onClick);
/// Runs a command, is enabled when that is, and gives its name and key in a tip.
QPushButton* makeButton(QAction* command, const QString& objectName);
/// The same for a button of another class.
void bindButton(QPushButton* button, QAction* command, const QString& objectName);

/// Null items become stretches.
QHBoxLayout* makeRow(std::initializer_list<QWidget*> widgets, int spacing = 6);

/// Scrolls the contents where they are too tall, so that they can never make the window grow.
QWidget* makeScrolling(QLayout* contents);

/// Sets a bar that counts rows, and scrolls as little as will show a row with some of its neighbours.
void scrollRows(QScrollBar& bar, int rowCount, int rowsInSight, std::optional<int> rowToShow);

// Neither blocks, and the box deletes itself.
QMessageBox* showMessage(QWidget* parent, const QString& text);
/// Enter, Esc and closing the box all answer no.
QMessageBox* askQuestion(QWidget* parent, const QString& text, const QString& yes, const QString& no,
                         const std::function<void(bool isYes)>& onAnswer);

} // namespace decant
