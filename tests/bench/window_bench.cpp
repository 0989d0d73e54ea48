#include "gui/window/main_window.h"
#include "solver/questions/strategies.h"
#include "tests/bench/bench.h"
#include "tests/support/plain_search.h"
#include "tests/support/programs.h"

#include <QApplication>
#include <QLabel>
#include <QMouseEvent>
#include <QProcess>
#include <QTemporaryDir>
#include <QTest>

#include <unistd.h>

namespace decant::bench {
namespace {

using testing::taskOf;

constexpr QSize fullHd(1920, 1080);
constexpr const char* largest = "two-jugs 9999991 10000000 0 5000000";

void showAtFullHd(QWidget& window) {
    window.resize(fullHd);
    window.show();
    if (!QTest::qWaitForWindowExposed(&window))
        qFatal("The window did not appear.");
    QTest::qWait(200);
}

void spinWhile(const std::function<bool()>& isBusy) {
    while (isBusy())
        QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
    QCoreApplication::processEvents();
}

void load(MainWindow& window, const std::string& input, const Searches& searches = {}) {
    window.session().open(taskOf(input), {.searches = searches});
    spinWhile([&] { return window.session().isBusy(); });
}

void loadWhole(MainWindow& window, const std::string& input, const Searches& searches = {}) {
    load(window, input, searches);
    window.session().playback().goToEnd();
    spinWhile([&] { return window.session().isBusy(); });
    window.session().playback().goToAnswer();
}

/// The 95th percentile of an action and the repainting that it causes, in milliseconds.
double frameTime(const std::function<void(int)>& act) {
    constexpr int frames = 120;
    std::vector<double> times(frames);
    for (int frame = 0; frame < frames; ++frame) {
        times[frame] = bestTime(1, [&] {
            act(frame);
            QCoreApplication::sendPostedEvents(); // lays out, which may post the repaint
            QCoreApplication::sendPostedEvents();
        });
        QCoreApplication::processEvents();
    }
    std::ranges::sort(times);
    return 1e3 * times[frames * 95 / 100];
}

double blankFrameTime() {
    QWidget empty;
    showAtFullHd(empty);
    return frameTime([&](int) { empty.update(); });
}

double residentBytes() {
    return testing::contentsOf("/proc/self/statm").split(' ').value(1).toDouble() *
           static_cast<double>(sysconf(_SC_PAGESIZE));
}

void benchFramesOf(MainWindow& window, const std::string& input, double blank, View view = View::Grid,
                   const Searches& searches = {}) {
    loadWhole(window, input, searches);
    Playback& playback = window.session().playback();
    playback.setView(view);
    playback.setStepSize(view == View::Tree ? StepSize::ByState : StepSize::ByLayer);
    PictureView& grid = window.workspace().picture();
    const Scene& scene = *playback.scene();
    const std::int64_t last = scene.steps().last();
    const auto anyState = [&](int frame) {
        return static_cast<StateId>(frame * std::int64_t{7'368'787} % scene.trace().size());
    };

    playback.goTo(last * 2 / 3);
    const double step = frameTime([&](int frame) { playback.stepBy(frame % 8 < 4 ? 1 : -1); });
    const double scrub = frameTime([&](int frame) { playback.goTo(last * frame / 119); });
    playback.goTo(last * 2 / 3);
    const double hover = frameTime([&](int frame) {
        const bool isOneGrid = view == View::Grid && !scene.rival;
        const QPointF position = isOneGrid ? grid.positionOf(scene.cellOf(anyState(frame)))
                                           : QPointF(frame * 97 % grid.width(), frame * 61 % grid.height());
        QMouseEvent event(QEvent::MouseMove, position, position, Qt::NoButton, {}, {});
        QCoreApplication::sendEvent(&grid, &event);
    });
    const double depth = std::max(2.0, static_cast<double>(scene.projection->bounds().high.y) / 10);
    const double zoom =
        frameTime([&](int frame) { grid.zoomBy(std::pow(depth, frame < 60 ? 1 / 60.0 : -1 / 60.0)); });
    grid.zoomBy(2);
    const double pan = frameTime([&](int frame) { grid.panBy(QPointF(7, 5) * (frame % 40 < 20 ? 1 : -1)); });

    const double worst = std::max({step, scrub, hover, zoom, pan});
    const QStringList each{fixed(step, 1), fixed(scrub, 1), fixed(hover, 1), fixed(zoom, 1), fixed(pan, 1)};
    std::string options = view == View::Tree ? " --view tree" : "";
    if (searches.shown != Strategy::BreadthFirst)
        options.append(" --search ").append(keyOf(searches.shown));
    if (searches.rival)
        options.append(" --versus ").append(keyOf(*searches.rival));
    printRow(QString("Frames `%1`, %2 states")
                 .arg((input + options).c_str(), grouped(scene.trace().size()).c_str()),
             each.join(" / ") + " ms", "blank window " + fixed(blank, 1),
             fixed(worst / blank, 1) + "× as long", "8 ms", worst <= 8);
}

/// The longest time between ticks of a 1 ms timer, in milliseconds.
double longestStall(const std::function<void()>& begin, const std::function<bool()>& isBusy) {
    QElapsedTimer sinceTick;
    qint64 longest = 0;
    const auto tick = [&] {
        longest = std::max(longest, sinceTick.nsecsElapsed());
        sinceTick.start();
    };
    QTimer timer;
    QObject::connect(&timer, &QTimer::timeout, tick);
    timer.start(1);
    sinceTick.start();
    begin();
    spinWhile(isBusy);
    tick();
    return static_cast<double>(longest) / 1e6;
}

} // namespace

void benchArrivals() {
    MainWindow window;
    Session& session = window.session();
    session.showProblem(twoJugs());
    showAtFullHd(window);
    for (const char* input :
         {"custom jugs=15,17,19,21,23,25 goal=any:1", "custom jugs=24,25,26,27,28,29 goal=any:1",
          "milk-pails 20000000 20000001 2 7", "custom jugs=2503,2609,2711 goal=1251,0,1355",
          "custom jugs=17,19,23,25,29 goal=8,9,11,12,0", "custom jugs=10007,12011,9001 goal=any:5000",
          "custom jugs=5003,5009,1 goal=any:2500", "three-jugs 4000009 5180339 10000000",
          "custom jugs=15999999,16000001 goal=any:4000000"}) {
        const Task task = taskOf(input);
        const double solving = 1e3 * bestTime(3, [&] { solve(task, Need::Answer); });
        std::vector<double> pictures;
        std::vector<double> answers;
        for (int run = 0; run < 3; ++run) {
            load(window, "two-jugs 3 5 0 4");
            QElapsedTimer sinceEdit;
            sinceEdit.start();
            session.open(task);
            spinWhile([&] { return session.playback().scene() == nullptr; });
            QCoreApplication::sendPostedEvents(); // the repaint
            pictures.push_back(static_cast<double>(sinceEdit.nsecsElapsed()) / 1e6);
            spinWhile([&] { return !session.solution()->answer && session.isSearching(); });
            answers.push_back(static_cast<double>(sinceEdit.nsecsElapsed()) / 1e6);
            spinWhile([&] { return session.isBusy(); });
        }
        std::ranges::sort(pictures);
        std::ranges::sort(answers);
        printRow(QString("Edit to first picture / to answer `%1`").arg(input),
                 fixed(pictures[1], 0) + " / " + fixed(answers[1], 0) + " ms",
                 "solving alone " + fixed(solving, 0), "", "50 ms / 1.5× + 50 ms",
                 pictures[1] <= 50 && answers[1] <= 1.5 * solving + 50);
    }
}

void benchFrames() {
    const double blank = blankFrameTime();

    MainWindow window;
    window.session().showProblem(twoJugs());
    showAtFullHd(window);
    const double before = residentBytes();
    loadWhole(window, largest);
    const double perState = (residentBytes() - before) / window.session().solution()->trace->size();
    printRow(QString("Memory `%1`, in the window").arg(largest), fixed(perState, 1) + " bytes a state",
             "beyond the empty window", "", "16", perState <= 16);

    for (const char* input :
         {"two-jugs 5 7 4 0", "two-jugs 23 31 0 15", "two-jugs 41 60 0 30", "two-jugs 127 101 0 50",
          "three-jugs 99 101 200", "two-jugs 61803 100000 31416 0", "two-jugs 6180339 10000000 0 1", largest,
          "custom jugs=13,11,7 goal=6,6,7", "custom jugs=60,46,1 goal=30,23,1",
          "custom jugs=2503,2609,2711 goal=any:1", "custom jugs=10007,12011,9001 goal=any:1004",
          "two-jugs 618033989 1000000000 0 1"})

        benchFramesOf(window, input, blank);
}

void benchTreeFrames() {
    const double blank = blankFrameTime();
    MainWindow window;
    window.session().showProblem(twoJugs());
    showAtFullHd(window);
    constexpr const char* wide = "custom jugs=211,307,401 goal=100,0,0";
    for (const char* input :
         {"custom jugs=4,3 goal=2,*", "custom jugs=13,11,7 goal=6,6,7", largest,
          "custom jugs=2503,2609,2711 goal=any:1", "custom jugs=5,7,9,11,13,16 goal=2,3,4,5,6,0"})
        benchFramesOf(window, input, blank, View::Tree);
    for (const View view : {View::Grid, View::Tree}) {
        benchFramesOf(window, wide, blank, view, {Strategy::DepthFirst});
        benchFramesOf(window, "custom jugs=5,7,9,11,13,16 goal=2,3,4,5,6,0", blank, view, {Strategy::AStar});
        benchFramesOf(window, "two-jugs 23 31 0 15", blank, view,
                      {Strategy::BreadthFirst, Strategy::DepthFirst});
        benchFramesOf(window, wide, blank, view, {Strategy::BreadthFirst, Strategy::Dijkstra});
    }
}

void benchStalls() {
    MainWindow window;
    Session& session = window.session();
    Transfers& transfers = window.transfers();
    session.showProblem(twoJugs());
    showAtFullHd(window);
    QElapsedTimer waited;
    const double idle = longestStall([&] { waited.start(); }, [&] { return !waited.hasExpired(500); });
    const auto report = [&](const QString& work, double milliseconds) {
        printRow(work, fixed(milliseconds, 0) + " ms", "idle " + fixed(idle, 0), "", "50 ms",
                 milliseconds <= 50);
    };

    double stall = 0;
    for (const char* input :
         {"three-jugs 4000009 5180339 10000000", "custom jugs=2503,2609,2711 goal=1251,0,1355",
          "three-jugs 618033989 381966012 999999999", largest})
        stall = std::max(
            stall, longestStall([&] { session.open(taskOf(input)); }, [&] { return session.isBusy(); }));
    report("Longest stall in four searches of up to 41 M states", stall);

    const QTemporaryDir folder;
    stall = 0;
    double cancelling = 0;
    for (const QString suffix : {"csv", "png", "svg", "pdf", "gif"}) {
        const auto begin = [&] { transfers.exportTo(folder.filePath("out." + suffix), Theme::light()); };
        const auto isBusy = [&] { return session.exporter().isRunning(); };
        stall = std::max(stall, longestStall(begin, isBusy));
        begin();
        QTest::qWait(20);
        cancelling = std::max(cancelling, 1e3 * bestTime(1, [&] {
                                              session.exporter().stop();
                                              spinWhile(isBusy);
                                          }));
    }
    report("Longest stall in its CSV, PNG, SVG, PDF and GIF exports", stall);
    report("Slowest cancel of those exports", cancelling);

    cancelling = 0;
    for (int delay = 50; delay <= 450; delay += 100) {
        auto other = std::make_unique<Session>();
        other->open(taskOf(largest));
        QTest::qWait(delay);
        cancelling = std::max(cancelling, 1e3 * bestTime(1, [&] { other.reset(); }));
    }
    report("Slowest cancel of a search, until its thread has ended", cancelling);
}

void benchFeatures() {
    MainWindow window;
    Session& session = window.session();
    Transfers& transfers = window.transfers();
    session.showProblem(twoJugs());
    showAtFullHd(window);
    const auto time = [&](
                          const QString& work, const std::function<void()>& begin,
                          const std::function<bool()>& isBusy = [] { return false; }) {
        const double seconds = bestTime(1, [&] {
            begin();
            spinWhile(isBusy);
        });
        printRow(work, fixed(1e3 * seconds, 0) + " ms", "", "", "", true);
    };
    time("Edit to answer and picture, 199,990 moves", [&] { load(window, "two-jugs 99991 100000 0 50000"); });
    time("Copy that path", [&] { transfers.copyPath(); });
    const QTemporaryDir folder;
    for (const QString suffix : {"csv", "json", "png", "svg", "pdf", "gif"})
        time(
            "Export it as " + suffix.toUpper(),
            [&] { transfers.exportTo(folder.filePath("out." + suffix), Theme::light()); },
            [&] { return session.exporter().isRunning(); });
    load(window, "three-jugs 8 9 10");
    time(
        "Open that JSON", [&] { transfers.openFile(folder.filePath("out.json")); },
        [&] { return &session.problem() != &twoJugs() || session.isBusy(); });

    time("Edit to answer and picture, 40 M states of two jugs", [&] { load(window, largest); });
    time("Select another state there, 20 M moves deep", [&] {
        window.workspace().picture().moveSelection({0, 1});
    });
    session.game().start();
    time(
        "Hint there", [&] { session.game().askHint(); }, [&] { return !session.game().hint(); });
    time("Edit and go to the end, 41 M states of three jugs",
         [&] { loadWhole(window, "custom jugs=2503,2609,2711 goal=any:1"); });
    time(
        "Change its axes",
        [&] {
            session.setAxes({2, 0});
        },
        [&] { return session.isBusy(); });
}

int launchOnce(const QString& kind) {
    struct ExitWhenPainted : QObject {
        bool eventFilter(QObject* /*watched*/, QEvent* event) override {
            if (event->type() == QEvent::Paint)
                QTimer::singleShot(0, [] { std::_Exit(0); });
            return false;
        }
    } watcher;
    std::unique_ptr<QWidget> window;
    if (kind != "real") {
        window = std::make_unique<QMainWindow>();
        if (kind == "label")
            new QLabel("Decant", window.get());
        window->resize(1440, 900);
    } else {
        QApplication::setFont(interfaceFont());
        auto real = std::make_unique<MainWindow>();
        real->resume();
        window = std::move(real);
    }
    window->installEventFilter(&watcher);
    window->show();
    return QApplication::exec();
}

void benchLaunch() {
    const auto launch = [](const QString& kind) {
        return 1e3 * bestTime(10, [&] {
                   QProcess::execute(QCoreApplication::applicationFilePath(), {"--launch", kind});
               });
    };
    const double empty = launch("empty");
    const double own = launch("real");
    printRow("Launch to the first painted frame", fixed(own, 0) + " ms",
             "empty window " + fixed(empty, 0) + " (with one label " + fixed(launch("label"), 0) + ")",
             fixed(own / empty, 1) + "× as long", "", true);
}

} // namespace decant::bench
