#pragma once

#include "gui/model/playback.h"

namespace decant {

/// The commands of a quiz. Its state is the scene's mode.
class Quiz : public QObject {
public:
    explicit Quiz(Playback& playback);

    bool isOn() const { return playback_.scene() != nullptr && scene().quiz() != nullptr; }
    /// Now, or as soon as there is a scene. It must be of one search alone.
    void start();
    void stop();

    // These do nothing unless a question is open.

    void answer(const State& state);
    /// A state as the learner typed it. Nothing at all means that no more states are added.
    void answerInWords(const QString& text);
    /// A click on a cell that holds these states.
    void answerWithOneOf(const std::vector<State>& states);
    void sayNoMore();
    /// Gives the answer, which then does not score.
    void giveUp();

private:
    const Scene& scene() const { return *playback_.scene(); }
    bool isAsking() const { return isOn() && scene().quiz()->stage != Quizzing::Stage::Over; }
    void remark(Quizzing::Verdict verdict, Message feedback);
    void goOn(Quizzing::Verdict verdict);

    Playback& playback_;
    bool awaitsScene_ = false;
};

} // namespace decant
