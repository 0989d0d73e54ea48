#include "gui/window/parts/keys.h"

#include <QAbstractButton>
#include <QAbstractSlider>
#include <QAbstractSpinBox>
#include <QAction>
#include <QComboBox>
#include <QKeyEvent>
#include <QLabel>
#include <QLineEdit>
#include <QMenuBar>
#include <QTabBar>
#include <QTextEdit>

#include <algorithm>

namespace decant {

QString keyOf(const QAction& command) {
    if (command.shortcut().isEmpty())
        return {};
    const QKeyCombination keys = command.shortcut()[0];
    const QHash<int, QString> signs{{Qt::Key_Left, "←"},
                                    {Qt::Key_Right, "→"},
                                    {Qt::Key_Up, "↑"},
                                    {Qt::Key_Down, "↓"},
                                    {Qt::Key_Minus, "−"}};
    if (!signs.contains(keys.key()))
        return command.shortcut().toString(QKeySequence::NativeText);
    const QKeySequence withALetter(keys.keyboardModifiers() | Qt::Key_A);
    return withALetter.toString(QKeySequence::NativeText).chopped(1) + signs[keys.key()];
}

QString tipOf(const QString& name, const QAction& command) {
    return command.shortcut().isEmpty() ? name : name + " (" + keyOf(command) + ")";
}

bool isPagingKey(const QKeyEvent& event) {
    return event.key() == Qt::Key_PageUp || event.key() == Qt::Key_PageDown;
}

bool usesKey(const QWidget* widget, const QKeyEvent& event) {
    const auto isOneOf = [&](std::initializer_list<int> keys) {
        return std::ranges::count(keys, event.key()) > 0;
    };
    const bool isSpace = isOneOf({Qt::Key_Space});
    const bool isSideways = isOneOf({Qt::Key_Left, Qt::Key_Right});
    const bool isUpOrDown = isOneOf({Qt::Key_Up, Qt::Key_Down});
    const bool isPaging = isPagingKey(event);
    const bool isHomeOrEnd = isOneOf({Qt::Key_Home, Qt::Key_End});
    const bool isTyping = !event.text().isEmpty() && event.text().front().isPrint() &&
                          !event.modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier);

    // Fields claim their editing keys themselves, but text that is only to be read does not.
    if (const auto* label = qobject_cast<const QLabel*>(widget))
        return label->hasSelectedText() && event.matches(QKeySequence::Copy);
    if (qobject_cast<const QTextEdit*>(widget) != nullptr)
        return event.matches(QKeySequence::Copy) || isUpOrDown || isPaging;
    if (qobject_cast<const QLineEdit*>(widget) != nullptr)
        return isTyping;
    if (qobject_cast<const QAbstractSpinBox*>(widget) != nullptr)
        return isTyping || isUpOrDown || isPaging;
    if (qobject_cast<const QComboBox*>(widget) != nullptr)
        return isTyping || isSpace || isUpOrDown || isPaging || isHomeOrEnd;
    if (qobject_cast<const QAbstractButton*>(widget) != nullptr)
        return isSpace || isSideways || isUpOrDown;
    if (qobject_cast<const QAbstractSlider*>(widget) != nullptr)
        return isSideways || isUpOrDown || isPaging || isHomeOrEnd;
    if (qobject_cast<const QTabBar*>(widget) != nullptr)
        return isSideways;
    if (qobject_cast<const QMenuBar*>(widget) != nullptr)
        return isTyping || isSpace || isSideways || isUpOrDown || isOneOf({Qt::Key_Return, Qt::Key_Enter});
    return false;
}

} // namespace decant
