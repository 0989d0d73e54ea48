#include "tests/window/driven_window.h"

#include <QLabel>
#include <QMenuBar>
#include <QSlider>
#include <QTabBar>

#include <set>

using namespace decant;
using namespace decant::testing;

namespace {

/// Qt runs neither of two enabled commands with one key. Empty if there are none.
QString keysSharedIn(const QWidget& window) {
    std::set<QKeySequence> taken;
    QStringList shared;
    for (const QAction* action : window.actions()) {
        for (const QKeySequence& key : action->shortcuts()) {
            if (action->isEnabled() && !taken.insert(key).second)
                shared << key.toString();
        }
    }
    return shared.join(" ");
}

} // namespace

/// Which keys reach the commands, and which stay with the widget that has the focus.
class CommandsTest : public QObject {
    Q_OBJECT

    PrivateSettings settings_;

private Q_SLOTS:
    static void init() { QSettings().clear(); }

    static void typingInAFieldIsNeverACommand() {
        DrivenWindow window;
        for (const char* field : {"line", "field-a"}) {
            window.open("two-jugs 5 7 4 0");
            window.part(field)->setFocus();
            window.press(Qt::Key_A, Qt::ControlModifier);
            window.press(Qt::Key_3, Qt::KeypadModifier | Qt::ShiftModifier);
            QTest::keyClicks(window.focusWidget(), "2 tg+-0");
            QVERIFY(window.textOf(field).endsWith("2 tg+-0"));
            QCOMPARE(window.session().playback().stepSize(), StepSize::ByLayer);
        }
    }

    static void aFocusedWidgetKeepsTheKeysThatItUses() {
        DrivenWindow window;
        window.open("two-jugs 5 7 4 0");
        const Playback& playback = window.session().playback();
        window.part("first")->setFocus();
        window.press(Qt::Key_Space);
        QVERIFY(window.scene().step == 0 && !playback.isPlaying());

        window.findChild<QSlider*>()->setFocus();
        window.press(Qt::Key_Right);
        QVERIFY(window.scene().step == 0 && playback.speed() == 1);

        window.press(Qt::Key_G); // which a slider has no use for
        const std::int64_t step = window.scene().step;
        QVERIFY(step > 0);
        window.part("queue")->setFocus();
        window.press(Qt::Key_Left);
        window.press(Qt::Key_PageUp);
        window.part("path")->setFocus();
        window.press(Qt::Key_PageUp);
        window.menuBar()->setFocus();
        window.press(Qt::Key_Left);
        QCOMPARE(window.scene().step, step);

        window.part("field-a")->setFocus();
        window.press(Qt::Key_Up);
        QCOMPARE(window.textOf("line"), "6 7 4 0");
        window.findChild<QTabBar*>()->setFocus();
        window.press(Qt::Key_Right);
        QCOMPARE(&window.session().problem(), &threeJugs());
    }

    static void aGameTakesOverSomeKeysAndGivesThemBack() {
        DrivenWindow window;
        window.open("milk-pails 14 50 9 32");
        QCOMPARE(keysSharedIn(window), "");
        window.press(Qt::Key_T);
        window.press(Qt::Key_B, Qt::ShiftModifier);
        QCOMPARE(keysSharedIn(window), "");
        for (const Qt::Key key :
             {Qt::Key_Up, Qt::Key_B, Qt::Key_A, Qt::Key_A, Qt::Key_Down, Qt::Key_Backspace, Qt::Key_C})
            window.press(key);
        const Game& game = window.session().game();
        QVERIFY(window.scene().shownState() == State({14, 36}) && !game.picked());
        window.press(Qt::Key_A);
        window.press(Qt::Key_Escape);
        QVERIFY(game.isOn() && !game.picked());
        window.press(Qt::Key_Return);
        QVERIFY(game.isOver());
        window.press(Qt::Key_R);
        QCOMPARE(game.moveCount(), 0);
        window.press(Qt::Key_Escape);
        window.press(Qt::Key_Home);
        window.press(Qt::Key_Down);
        QCOMPARE(window.scene().moment.layer, 1);
    }

    static void keysWorkAfterAChangeOfLanguage() {
        DrivenWindow window;
        window.open("two-jugs 5 7 4 0");
        window.speak(LanguageChoice::Korean);
        window.press(Qt::Key_T);
        QVERIFY(window.session().game().isOn());
        window.speak(LanguageChoice::English);
        window.press(Qt::Key_B);
        QVERIFY(window.session().game().picked() == 1);
    }

    static void noCommandNeedsAFunctionKey() {
        DrivenWindow window;
        for (const QAction* action : window.actions()) {
            const auto isFunctionKey = [](const QKeySequence& keys) {
                return keys[0].key() >= Qt::Key_F1 && keys[0].key() <= Qt::Key_F35;
            };
            QVERIFY2(action->shortcuts().isEmpty() ||
                         !std::ranges::all_of(action->shortcuts(), isFunctionKey),
                     qPrintable(action->text()));
        }
        window.press(Qt::Key_F, Qt::ControlModifier | Qt::ShiftModifier);
        QVERIFY(window.isPresenting());
    }

    static void tipsAndHelpNameTheCommandsKeys() {
        DrivenWindow window;
        QCOMPARE(window.part("back")->toolTip(), "Step back (←)");
        QCOMPARE(window.part("zoomOut")->toolTip(), "Zoom out (−)");
        window.press(Qt::Key_F1);
        QStringList texts;
        for (const QLabel* label : window.findChild<QDialog*>()->findChildren<QLabel*>())
            texts << label->text();
        for (const char* text : {"Shift+arrows", "A … F", "+  −  0", "Enter", "Ctrl+K", "Check my program"})
            QVERIFY2(texts.contains(text), text);
    }
};

QTEST_MAIN(CommandsTest)
#include "commands_test.moc"
