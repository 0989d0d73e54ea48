#pragma once

#include "gui/model/session.h"
#include "gui/words/tour_words.h"

namespace decant {

/// Takes a newcomer through the search on show, a topic at a time, with the future hidden. It ends when the
/// user turns to something else: another input, another mode, or the answer.
class Tour : public QObject {
    Q_OBJECT

public:
    static constexpr int topicCount = static_cast<int>(Topic::Answer) + 1;

    explicit Tour(Session& session);

    /// None unless the tour is on.
    std::optional<Topic> topic() const { return topic_; }
    bool canStart() const;
    void start();
    /// Also moves the cursor on, if what the topic explains has not appeared yet. Past the last topic, ends.
    void turnBy(int topics);
    void end();

Q_SIGNALS:
    void changed();

private:
    QString input() const;

    Session& session_;
    std::optional<Topic> topic_;
    QString inputAtStart_;
    bool hidFutureBefore_ = false;
};

} // namespace decant
