#pragma once

#include "gui/window/main_window.h"

#include <QApplication>
#include <QSettings>
#include <QTemporaryDir>
#include <QTest>

namespace decant::testing {

/// Keeps a test's settings away from the user's.
class PrivateSettings {
public:
    PrivateSettings() {
        QCoreApplication::setOrganizationName("decant");
        QCoreApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
        QSettings::setDefaultFormat(QSettings::IniFormat);
        QSettings::setPath(QSettings::IniFormat, QSettings::UserScope, folder_.path());
        QApplication::setFont(interfaceFont());
    }

private:
    QTemporaryDir folder_;
};

/// The real window at its smallest promised size, with a user's ways of reaching it.
class DrivenWindow : public MainWindow {
public:
    DrivenWindow() {
        resume();
        resize(1280, 720);
        show();
        activate();
    }

    void activate() {
        activateWindow();
        if (!QTest::qWaitForWindowActive(this))
            qFatal("The window did not become active.");
    }

    template <class Widget = QWidget>
    Widget* part(const QString& name) const {
        auto* widget = findChild<Widget*>(name);
        if (widget == nullptr)
            qFatal("There is no widget called %s.", qPrintable(name));
        return widget;
    }

    QString textOf(const QString& name) const { return part(name)->property("text").toString(); }
    const Scene& scene() { return *session().playback().scene(); }

    void press(Qt::Key key, Qt::KeyboardModifiers modifiers = {}) {
        QTest::keyClick(focusWidget(), key, modifiers);
    }

    void click(const QString& name) const {
        QCoreApplication::processEvents(); // a part that has just appeared needs laying out
        QTest::mouseClick(part(name), Qt::LeftButton);
    }

    void settle() {
        if (!QTest::qWaitFor([this] { return !session().isSearching() && !session().exporter().isRunning(); },
                             300'000))
            qFatal("The window stayed busy.");
        QCoreApplication::processEvents();
    }

    void type(const QString& name, const QString& text) {
        part(name)->setFocus();
        press(Qt::Key_A, Qt::ControlModifier);
        QTest::keyClicks(focusWidget(), text);
        settle();
    }

    void open(const QString& input) {
        const Opened opened = openText(input, nullptr);
        session().open(opened.task);
        workspace().grid().setFocus();
        settle();
    }
};

} // namespace decant::testing
