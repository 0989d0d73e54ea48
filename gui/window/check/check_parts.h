#pragma once

#include "gui/window/parts/parts.h"

#include <QTextEdit>

namespace decant {

// What the check's panel shows words with. All of it is plain text that can be selected.

/// Code, or what a program read or wrote. It is as tall as its text, and scrolls beyond so many lines.
class Excerpt : public QTextEdit {
public:
    Excerpt(const QString& objectName, const QString& name, int mostLines, int pixelSize = 13);

    /// The same text again keeps its selection.
    void setExcerpt(const QString& text);
};

QLabel* makeSelectable(const QString& objectName, int pixelSize = 14,
                       QPalette::ColorRole role = QPalette::WindowText);

} // namespace decant
