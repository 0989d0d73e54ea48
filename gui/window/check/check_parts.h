#pragma once

#include "gui/window/parts/parts.h"

#include <QTextEdit>

namespace decant {

// What the check's panel shows words with. All of it is plain text that can be selected.

/// A rounded patch of one of the theme's colours.
class Patch : public QWidget {
public:
    explicit Patch(QColor Theme::*fill) : fill_(fill) {}

    void setFill(QColor Theme::*fill);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QColor Theme::*fill_;
};

/// Code, or what a program read or wrote. It is as tall as its text, and scrolls beyond so many lines.
class Excerpt : public QTextEdit {
public:
    Excerpt(const QString& objectName, const QString& name, int mostLines, int pixelSize = 13);

    /// The same text again keeps its selection.
    void setExcerpt(const QString& text);
};

QLabel* makeSelectable(const QString& objectName, int pixelSize = 14,
                       QPalette::ColorRole role = QPalette::WindowText);
/// Hides a label that has nothing to say.
void setOrHide(QLabel* label, const QString& text);

} // namespace decant
