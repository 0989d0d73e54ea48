#pragma once

#include <QString>

class QAction;
class QKeyEvent;
class QWidget;

namespace decant {

/// A command's first key as it is printed on the keyboard: "→", "Ctrl+E", or on a Mac "⌘E".
QString keyOf(const QAction& command);
/// The name, with the command's key if it has one.
QString tipOf(const QString& name, const QAction& command);

bool isPagingKey(const QKeyEvent& event);

/// Whether a standard widget with the focus has its own use for a key. Qt would let a command's shortcut take
/// Space and the arrows from it.
bool usesKey(const QWidget* widget, const QKeyEvent& event);

} // namespace decant
