#include "gui/model/quiz/questions.h"
#include "gui/model/translate.h"
#include "solver/questions/solver.h"
#include "solver/reader/case_reader.h"
#include "tests/support/plain_search.h"
#include "tests/window/driven_window.h"

#include <QAbstractScrollArea>
#include <QAccessible>
#include <QCheckBox>
#include <QClipboard>
#include <QComboBox>
#include <QDialog>
#include <QMenu>
#include <QPointer>
#include <QWheelEvent>

#include <map>

using namespace decant;
using namespace decant::testing;

namespace {

/// Does what it likes to the window, short of confirming a dialog.
class Monkey {
public:
    Monkey(DrivenWindow& window, unsigned seed) : window_(window), random_(seed) {
        window.foretellCheck(reportOfMiss("two-jugs 2 3 0 1", {0, 1}, true)); // what it types must not be run
    }

    void act() {
        const int kind = below(100);
        if (kind < 14)
            edit();
        else if (kind < 20)
            paste();
        else if (kind < 25)
            undoOrRedo();
        else if (kind < 26)
            check();
        else if (kind < 27)
            findProblem();
        else if (kind < 28)
            chooseCommand();
        else if (kind < 36)
            goOnWithActivity();
        else if (kind < 64)
            pressKey();
        else if (kind < 97)
            useMouse();
        else if (kind < 99 || below(4) > 0)
            resize();
        else
            window_.setPreferences(
                {static_cast<ThemeChoice>(below(3)), static_cast<LanguageChoice>(below(3))});
        QCoreApplication::processEvents();
        dismissWindows();
    }

private:
    int below(qsizetype count) { return static_cast<int>(random_() % count); }

    QString number() {
        return QString::number(below(std::array{3, 12, 12, 12, 70, 900, 200'000, 1'200'000'000}[below(8)]));
    }

    void resize() {
        window_.setPresenting(false);
        QCoreApplication::processEvents();
        window_.resize(960 + below(700), 540 + below(400));
    }

    void edit() {
        const QList<QWidget*> fields = window_.findChildren<QWidget*>(QRegularExpression("^field-|^line$"));
        QWidget* field = fields[below(fields.size())];
        if (!field->isEnabled())
            window_.workspace().sidePanels().setOpen(Left, true);
        field->setFocus();
        QTest::keyClick(field, Qt::Key_A, Qt::ControlModifier);
        QTest::keyClicks(field, below(8) == 0 ? QStringList{"x", "1e5", "1,200 3", "3 5", " ", "-4"}[below(5)]
                                              : number());
    }

    void paste() {
        const QStringList inputs{
            QString::fromStdString(inputOf(randomTask(random_))),
            "two-jugs 1" + number().left(5) + " 1" + number().left(5) + " 0 1",
            "three-jugs 1" + number().left(5) + " 1" + number().left(5) + " 1" + number().left(5),
            "milk-pails 1" + number().left(4) + " 2" + number().left(4) + " " + number() + " " + number(),
            "jugs=1" + number().left(2) + ",2" + number().left(2) + ",3" + number().left(1) + " goal=any:1",
            "jugs=5000,7001,3,2 start=5000,9,0,1 moves=pour goal=*,4,*,*",
            QString::fromUtf8(allProblems()[4 + below(7)]->name) + " " +
                (below(2) == 0 ? "10 7 3" : "12 6 6"),
            "uva10603 2\n1 4 8 5\n9" + number().left(1) + " 97 199 6" + number().left(1),
            "cses3213 1" + number().left(2) + " 2" + number().left(2) + " " + number().left(2)};
        QApplication::clipboard()->setText(inputs[std::max(0, below(inputs.size() + 2) - 2)]);
        window_.workspace().picture().setFocus();
        window_.press(Qt::Key_V, Qt::ControlModifier);
    }

    void check() {
        const std::array reports{reportOfMiss("two-jugs 97 100 0 5", {0, 9}, true),
                                 reportOfMiss("three-jugs 8 9 10", {0, 2, 8}, true),
                                 reportOfMiss("milk-pails 4 3 3 1", {1, 0}, below(2) == 0)};
        const CheckReport& report = reports[below(reports.size())];
        window_.session().showProblem(*report.trial.task.problem);
        window_.foretellCheck(report);
        window_.drop("mine.c");
        window_.session().check().start();
        QVERIFY(QTest::qWaitFor([this] { return !window_.session().check().isRunning(); }, 60'000));
    }

    void findProblem() {
        window_.press(Qt::Key_J, Qt::ControlModifier);
        if (const auto* finder = window_.findChild<QWidget*>("problemFinder")) {
            QTest::keyClicks(finder->focusWidget(), QStringList{"", "", "uva", "1", "none"}[below(5)]);
            for (int down = below(7); down > 0; --down)
                QTest::keyClick(finder->focusWidget(), Qt::Key_Down);
            QTest::keyClick(finder->focusWidget(), Qt::Key_Return);
        }
    }

    /// One that has no key.
    void chooseCommand() {
        QList<QAction*> commands = window_.actions();
        commands.removeIf([](const QAction* command) {
            return !command->shortcut().isEmpty() || !command->isEnabled() || !command->isVisible();
        });
        const auto tour = std::ranges::find(commands, Tr::tr("What am I seeing?"), &QAction::text);
        (tour != commands.end() && below(3) == 0 ? *tour : commands[below(commands.size())])->trigger();
    }

    /// Chance alone seldom gets past a quiz's first question, a game's first move or the tour's first page.
    void goOnWithActivity() {
        Session& session = window_.session();
        if (session.playback().canStep() && !window_.part("tour")->isVisible() && below(2) == 0) {
            window_.workspace().picture().setFocus();
            window_.press(below(2) == 0 ? Qt::Key_Q : Qt::Key_T);
        }
        for (int turn = below(below(4) == 0 ? 80 : 4); turn >= 0; --turn) {
            if (session.quiz().isOn()) {
                answerQuiz();
            } else if (session.game().isOn()) {
                const std::vector<Move> moves = movesOf(window_.scene().puzzle());
                if (!moves.empty())
                    session.game().play(moves[below(std::ssize(moves))]);
            } else if (window_.part("tour")->isVisible()) {
                window_.click("tourNext");
            } else if (auto* cases = window_.part<QComboBox>("cases"); cases->isVisible()) {
                QTest::keyClick(cases, below(2) == 0 ? Qt::Key_Up : Qt::Key_Down);
            }
        }
    }

    void answerQuiz() {
        Session& session = window_.session();
        if (window_.scene().quiz()->stage == Quizzing::Stage::Over) {
            if (below(200) == 0)
                session.startFreshQuiz();
        } else if (const std::vector<State> choices = choicesFor(window_.scene());
                   below(2) == 0 && !choices.empty()) {
            session.quiz().answer(choices[below(std::ssize(choices))]);
        } else {
            session.quiz().giveUp();
        }
    }

    void undoOrRedo() { window_.press(below(3) == 0 ? Qt::Key_Y : Qt::Key_Z, Qt::ControlModifier); }

    void pressKey() {
        constexpr std::array keys{
            Qt::Key_Left,   Qt::Key_Right, Qt::Key_Right, Qt::Key_Up, Qt::Key_Down,   Qt::Key_Space,
            Qt::Key_Home,   Qt::Key_End,   Qt::Key_G,     Qt::Key_1,  Qt::Key_2,      Qt::Key_3,
            Qt::Key_Plus,   Qt::Key_Plus,  Qt::Key_Minus, Qt::Key_0,  Qt::Key_Escape, Qt::Key_T,
            Qt::Key_A,      Qt::Key_B,     Qt::Key_C,     Qt::Key_H,  Qt::Key_R,      Qt::Key_Backspace,
            Qt::Key_Return, Qt::Key_Tab,   Qt::Key_F11,   Qt::Key_F8, Qt::Key_F9,     Qt::Key_V,
            Qt::Key_S,      Qt::Key_S,     Qt::Key_Q,     Qt::Key_L};
        constexpr std::array modifiers{Qt::ShiftModifier, Qt::ControlModifier, Qt::NoModifier};
        if (window_.focusWidget() == nullptr || below(3) == 0)
            window_.workspace().picture().setFocus();
        const Qt::Key key = keys[below(keys.size())];
        window_.press(key,
                      key == Qt::Key_Q ? Qt::NoModifier : modifiers[std::min(2, below(7))]); // Ctrl+Q quits
    }

    void useMouse() {
        QList<QWidget*> targets = window_.workspace().findChildren<QWidget*>();
        targets.removeIf([](const QWidget* widget) {
            return widget->visibleRegion().isEmpty() || widget->objectName() == "export";
        });
        QWidget* target = targets.isEmpty() || below(3) == 0 ? &window_.workspace().picture()
                                                             : targets[below(targets.size())];
        const QPoint at = target->mapTo(&window_, QPoint(below(target->width()), below(target->height())));
        QWindow* handle = window_.windowHandle();
        const int kind = below(8);
        if (kind == 0) {
            QWheelEvent wheel(target->mapFrom(&window_, at), window_.mapToGlobal(at), {},
                              {0, 120 * (below(30) - 10)}, {}, {}, Qt::NoScrollPhase, false);
            QCoreApplication::sendEvent(target, &wheel);
        } else if (kind == 1) {
            QTest::mousePress(handle, Qt::LeftButton, {}, at);
            QTest::mouseMove(handle, at + QPoint(below(300) - 150, below(300) - 150));
            QTest::mouseRelease(handle, Qt::LeftButton, {}, at);
        } else if (kind == 2) {
            QTest::mouseMove(handle, at);
        } else {
            QTimer::singleShot(0, &window_, [this] { dismissMenu(); }); // some of Qt's own menus block
            QTest::mouseClick(handle, kind == 3 ? Qt::RightButton : Qt::LeftButton, {}, at);
        }
    }

    void dismissMenu() {
        const QPointer<QWidget> popup = QApplication::activePopupWidget();
        if (!popup.isNull() && window_.workspace().picture().isAncestorOf(popup->parentWidget())) {
            QAction* action = popup->actions().value(below(8) % 6);
            if (action != nullptr && action->menu() != nullptr)
                action = action->menu()->actions().value(below(5));
            if (action != nullptr)
                action->trigger();
        }
        if (!popup.isNull())
            popup->close();
    }

    void dismissWindows() {
        dismissMenu();
        for (QWidget* other : QApplication::topLevelWidgets()) {
            if (other != &window_ && other->isVisible())
                other->close();
        }
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
        if (!window_.isActiveWindow()) // shortcuts need that, and there is no window manager to see to it
            window_.activate();
    }

    DrivenWindow& window_;
    std::mt19937 random_;
};

/// What the form's widgets say, read without the session. None if that is no puzzle.
std::optional<Task> taskInFields(DrivenWindow& window) {
    const Problem& problem = window.session().problem();
    std::vector<std::string> texts;
    for (const Field& field : problem.fields) {
        if (field.key == "cost") {
            texts.emplace_back(
                window.part<QComboBox>("cost")->currentText() == Tr::tr("Least water") ? "water" : "");
            continue;
        }
        if (field.key != "moves") {
            texts.push_back(window.textOf(QString::fromStdString("field-" + std::string(field.key)))
                                .trimmed()
                                .toStdString());
            continue;
        }
        const QList<QCheckBox*> boxes = window.part("problemPanel")->findChildren<QCheckBox*>();
        texts.push_back(std::string(",") + (boxes[0]->isChecked() ? "fill," : "") +
                        (boxes[1]->isChecked() ? "empty," : "") + (boxes[2]->isChecked() ? "pour" : ""));
    }
    try {
        return problem.read(std::vector<std::string_view>(texts.begin(), texts.end()));
    } catch (const Error&) {
        return std::nullopt;
    }
}

std::optional<Task> taskInLine(DrivenWindow& window) {
    try {
        return readOneCase(window.session().problem(), window.textOf("line").toStdString());
    } catch (const Error&) {
        return std::nullopt;
    }
}

bool showsAnswer(const QString& headline, const Task& task, const std::string& answer) {
    if (task.question == &everyAmount())
        return headline.isEmpty();
    if (task.question == &closestTotal())
        return headline == say(Message::tr("Off by %1").arg(std::stoll(answer)));
    if (answer == "-1")
        return QStringList{say(Message::tr("-1: no way")), say(Message::tr("No way")), say(Message::tr("No"))}
            .contains(headline);
    return headline.contains(task.question == &fewestMoves() ? say(movesText(std::stoll(answer)))
                                                             : numberText(std::stoll(answer)));
}

/// Whether the window is in each of the modes that the walk must come through.
std::map<QString, bool> modesOf(DrivenWindow& window) {
    Session& session = window.session();
    const Scene* scene = session.playback().scene();
    const Quizzing* quiz = scene != nullptr ? scene->quiz() : nullptr;
    const Game& game = session.game();
    return {{"a later question of a quiz", quiz != nullptr && quiz->asked > 0},
            {"the end of a quiz", quiz != nullptr && quiz->stage == Quizzing::Stage::Over},
            {"a game with moves", game.isOn() && game.moveCount() > 0},
            {"the end of a game", game.isOn() && game.isOver()},
            {"a review", session.failingCase().isReviewing()},
            {"side by side", scene != nullptr && scene->rival},
            {"the tour", window.part("tour")->isVisible()},
            {"full screen", window.isPresenting()},
            {"another judge's problem", !isMain(session.problem())},
            {"a list of cases", window.part("cases")->isVisible()}};
}

/// As a screen reader may at any moment. False if a list has an item with no name.
bool namesItsItems(DrivenWindow& window) {
    const auto namesFirst = [](QWidget* widget) {
        const QAccessibleInterface* list =
            widget->inherits("decant::ChipList") ? QAccessible::queryAccessibleInterface(widget) : nullptr;
        const QAccessibleInterface* first = list != nullptr ? list->child(0) : nullptr;
        return first == nullptr || !first->text(QAccessible::Name).isEmpty();
    };
    return std::ranges::all_of(window.findChildren<QAbstractScrollArea*>(), namesFirst);
}

class Referee {
public:
    /// Empty if the fields, the line and the result that the window shows are all of one input.
    QString mismatchIn(DrivenWindow& window) {
        Session& session = window.session();
        const Scene* scene = session.playback().scene();
        const std::optional<Task> task = taskInLine(window);
        const std::optional<Task> inFields = taskInFields(window);
        if (session.error() && task && inFields)
            return "an error beside a good input";
        if (session.error())
            return scene == nullptr && window.textOf("answer") == "–" ? "" : "a result beside an error";
        if (session.solution()->task != task || (scene != nullptr && scene->task() != task))
            return "the result of another line";
        if (inFields != task)
            return "the result of other fields";
        if (scene != nullptr && scene->review() != nullptr) {
            if (scene->review() != session.check().visits().get() ||
                session.check().failure()->trial.task != task)
                return "the review of another check";
        }
        if (scene == nullptr || window.textOf("answer") == "?" || !scene->truth->isFinished() ||
            scene->truth->trace->size() > 3000)
            return {};
        if (std::exchange(solved_, task) != task)
            answer_ = PlainSearch(task->puzzle, task->ownStrategy()).finish().answer(*task);
        ++answersCompared_;
        if (answerText(*scene->truth) != answer_ || !showsAnswer(window.textOf("answer"), *task, answer_))
            return "another answer: " + window.textOf("answer");
        return {};
    }

    int answersCompared() const { return answersCompared_; }

private:
    std::optional<Task> solved_;
    std::string answer_;
    int answersCompared_ = 0;
};

} // namespace

class MonkeyTest : public QObject {
    Q_OBJECT

    PrivateSettings settings_;

private Q_SLOTS:
    /// DECANT_MONKEY_SEED picks another walk.
    static void tenThousandActions() {
        DrivenWindow window;
        Monkey monkey(window, qEnvironmentVariableIntValue("DECANT_MONKEY_SEED"));
        Referee referee;
        std::map<QString, int> actionsIn;
        for (int action = 0; action < 10'000; ++action) {
            monkey.act();
            const QString mismatch = referee.mismatchIn(window);
            QVERIFY2(mismatch.isEmpty(), qPrintable(QString("%1, at action %2, for %3")
                                                        .arg(mismatch)
                                                        .arg(action)
                                                        .arg(window.textOf("line"))));
            QVERIFY(namesItsItems(window));
            for (const auto& [mode, isOn] : modesOf(window))
                actionsIn[mode] += isOn ? 1 : 0;
        }
        QVERIFY(referee.answersCompared() > 500);
        for (const auto& [mode, count] : actionsIn) {
            qInfo("%5d actions in %s", count, qPrintable(mode));
            QVERIFY(count > 5);
        }
    }
};

QTEST_MAIN(MonkeyTest)
#include "monkey_test.moc"
