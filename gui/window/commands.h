#pragma once

#include "gui/window/side_panels.h"

#include <QMenuBar>

#include <functional>

namespace decant {

class MainWindow;

/// The menus and the keys.
///
/// Window-wide shortcuts would take Space and the arrows from focused buttons, sliders and fields. So the
/// menus only display their keys, and a key counts once the focused widget has passed it up to the window.
class Commands : public QMenuBar {
public:
    explicit Commands(MainWindow& window);

    /// False if the key is no command's.
    bool handleKey(const QKeyEvent& event) const;

private:
    /// With no menu, the command has only its keys.
    QAction* add(QMenu* menu, const QString& text, const QList<QKeySequence>& keys,
                 const std::function<void()>& run);
    void addChoices(QMenu* menu, const QStringList& names, int chosen,
                    const std::function<void(int)>& choose);
    void addPanelSwitch(QMenu* menu, Side side, const QString& text, Qt::Key key);

    void addFileMenu();
    void addEditMenu();
    void addSearchMenu();
    void addViewMenu();
    void addGridKeys();
    void escape();

    MainWindow& window_;
    QList<QAction*> commands_;
    QList<QAction*> needingSearch_;
};

} // namespace decant
