#pragma once

#include "gui/window/main_window.h"
#include "tests/support/reviews.h"

#include <QApplication>
#include <QMessageBox>
#include <QMimeData>
#include <QPushButton>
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

/// Of a program whose search stops just before a state, which it shows by printing its states, or not.
inline CheckReport reportOfMiss(const QString& input, const State& missed, bool printsStates) {
    const Task task = openText(input, nullptr).task;
    const Solution solution = solve(task, Need::Everything);
    const Review review = reviewOfFirst(*solution.trace, *solution.trace->find(missed));
    CheckReport report{};
    report.judge = &task.problem->judges.front();
    report.limits = Message::verbatim("2 s, 128 MB");
    report.trial.task = task;
    report.trial.input = inputOf(task);
    report.trial.verdict = Verdict::WrongAnswer;
    report.trial.expected = answerText(solution);
    report.trial.got = Message::verbatim("<b>9");
    report.cause = review.cause;
    if (printsStates)
        report.review = std::make_shared<Review>(review);
    else
        report.lineToAdd = "print(a, b, moves, file=__import__('sys').stderr)";
    return report;
}

/// The real window at a common size, with a user's ways of reaching it.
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
        QTest::keyClick(focusWidget() != nullptr ? focusWidget() : this, key, modifiers);
    }

    void click(const QString& name) const {
        QCoreApplication::processEvents(); // a part that has just appeared needs laying out
        QTest::mouseClick(part(name), Qt::LeftButton);
    }

    /// Waits for a message box, presses one of its buttons, and returns what it said.
    QString answerBox(const QString& buttonText) {
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
        if (!QTest::qWaitFor([this] { return findChild<QMessageBox*>() != nullptr; }))
            return {};
        const auto* box = findChild<QMessageBox*>();
        QString text = box->text();
        const QList<QAbstractButton*> buttons = box->buttons();
        const auto button = std::ranges::find(buttons, buttonText, &QAbstractButton::text);
        if (button == buttons.end())
            qFatal("\"%s\" has no button %s.", qPrintable(text), qPrintable(buttonText));
        (*button)->click();
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
        return text;
    }

    void drop(const QString& fileName) {
        QMimeData file;
        file.setUrls({QUrl::fromLocalFile(fileName)});
        QDragEnterEvent enter(QPoint(), Qt::CopyAction, &file, {}, {});
        QDropEvent release({}, Qt::CopyAction, &file, {}, {});
        QCoreApplication::sendEvent(this, &enter);
        QCoreApplication::sendEvent(this, &release);
    }

    /// Every check ends in this report, and runs nothing.
    void foretellCheck(const CheckReport& report) {
        session().check().setChecker([report](const auto&...) { return report; });
    }

    void speak(LanguageChoice language) {
        setPreferences({.language = language});
        QCoreApplication::processEvents();
    }

    void settle() {
        if (!QTest::qWaitFor([this] { return !session().isBusy() && !session().exporter().isRunning(); },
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
        workspace().picture().setFocus();
        settle();
    }
};

} // namespace decant::testing
