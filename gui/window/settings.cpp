#include "gui/window/settings.h"

#include "solver/questions/strategies.h"
#include "solver/reader/case_reader.h"
#include "solver/text/numbers.h"

#include <QSettings>

namespace decant {
namespace {

/// Each of the stored enumerations has three values, of which the first is the default.
template <class Choice>
Choice choiceIn(const QSettings& settings, const char* key) {
    const int number = settings.value(key).toInt();
    return static_cast<Choice>(number >= 0 && number < 3 ? number : 0);
}

std::optional<Strategy> strategyIn(const QSettings& settings, const char* key) {
    const auto* found = std::ranges::find(allStrategies, settings.value(key).toString().toStdString(),
                                          [](Strategy each) { return keyOf(each); });
    return found != allStrategies.end() ? std::optional(*found) : std::nullopt;
}

QString inputKey(const Problem& problem) {
    return QString::fromStdString("input/" + std::string(problem.name));
}

QString panelKey(Side side, const char* name) {
    return QString(side == Left ? "leftPanel/" : "rightPanel/") + name;
}

} // namespace

Preferences loadPreferences() {
    const QSettings settings;
    return {choiceIn<ThemeChoice>(settings, "theme"), choiceIn<LanguageChoice>(settings, "language"),
            settings.value("darkPictures").toString() == "true", settings.value("geometry").toByteArray()};
}

PanelStates loadPanelStates() {
    const QSettings settings;
    PanelStates panels{{{.width = 318}, {.width = 296}}};
    for (const Side side : {Left, Right}) {
        if (const int width = settings.value(panelKey(side, "width")).toInt(); width > 0 && width < 10'000)
            panels[side].width = width;
        panels[side].isFolded = settings.value(panelKey(side, "folded")).toString() == "true";
    }
    return panels;
}

void restoreInputs(Session& session) {
    const QSettings settings;
    session.playback().setStepSize(choiceIn<StepSize>(settings, "stepSize"));
    session.playback().setSpeed(settings.value("speed").toInt());
    for (const Problem* problem : allProblems()) {
        try {
            session.restore(
                readOneCase(*problem, settings.value(inputKey(*problem)).toString().toStdString()));
        } catch (const Error&) { // the example stays
        }
    }
}

bool restorePlace(Session& session) {
    const QSettings settings;
    const Problem* problem = findProblem(settings.value("problem").toString().toStdString());
    if (problem == nullptr)
        return false;
    Arrival arrival;
    if (settings.contains("step"))
        arrival.place = {choiceIn<StepSize>(settings, "stepSize"), settings.value("step").toLongLong()};
    if (const std::optional<Strategy> shown = strategyIn(settings, "search"))
        arrival.searches = {*shown, strategyIn(settings, "versus")};
    if (arrival.searches.value_or(Searches()) != Searches()) // these have no steps by layer
        arrival.place.size = std::max(arrival.place.size, StepSize::ByState);
    try {
        const Task task = session.inputs().draft(*problem).task();
        arrival.selection =
            readAmounts(settings.value("selection").toString().toStdString(), task.puzzle, {});
    } catch (const Error&) { // the answer is selected
    }
    session.showProblem(*problem, arrival);
    return true;
}

void saveSettings(const Preferences& preferences, const PanelStates& panels, Session& session) {
    QSettings settings;
    settings.setValue("theme", static_cast<int>(preferences.theme));
    settings.setValue("language", static_cast<int>(preferences.language));
    settings.setValue("darkPictures", preferences.darkPictures);
    settings.setValue("geometry", preferences.geometry);
    for (const Side side : {Left, Right}) {
        settings.setValue(panelKey(side, "width"), panels[side].width);
        settings.setValue(panelKey(side, "folded"), panels[side].isFolded);
    }
    settings.setValue("stepSize", static_cast<int>(session.playback().stepSize()));
    settings.setValue("speed", session.playback().speed());
    settings.setValue("problem", QString::fromStdString(std::string(session.problem().name)));
    for (const Problem* problem : allProblems())
        settings.setValue(inputKey(*problem), session.inputs().draft(*problem).line());
    const auto nameOf = [](Strategy strategy) {
        return QString::fromStdString(std::string(keyOf(strategy)));
    };
    const Searches searches = session.searches();
    settings.setValue("search", nameOf(searches.shown));
    settings.setValue("versus", searches.rival ? nameOf(*searches.rival) : QString());
    settings.remove("step");
    settings.remove("selection");
    const Scene* scene = session.playback().scene();
    if (scene != nullptr) {
        const Bookmark place = scene->steps().bookmarkOf(scene->step);
        if (!place.isAnswer && !scene->isAtEdge()) // with no step, the window opens at the answer
            settings.setValue("step", qint64{place.count});
    }
    if (scene != nullptr && scene->selected.isUsers)
        settings.setValue("selection",
                          QString::fromStdString(spellAmounts(
                              scene->trace().state(scene->selected.path->end()), scene->puzzle().jugCount)));
}

} // namespace decant
