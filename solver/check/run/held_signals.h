#pragma once

#include <QtGlobal>

#include <functional>

namespace decant {

/// While one exists, the signals that would end or stop Decant only set a flag, so that children and folders
/// can be seen to first. One that ends Decant takes its course when the last of these is gone. A signal that
/// was being ignored, as under nohup, stays so.
class HeldSignals {
public:
    HeldSignals();
    ~HeldSignals();
    Q_DISABLE_COPY_MOVE(HeldSignals)

    static bool isEndPending();
    /// After Ctrl+Z, this stops every ChildGroup and then Decant, and returns when they go on.
    static void pauseIfAsked();
};

/// A child's process group, which Ctrl+Z would not reach by itself.
class ChildGroup {
public:
    /// `start` starts the child and gives its id, or 0. No pause can come in between.
    explicit ChildGroup(const std::function<qint64()>& start);
    ~ChildGroup();
    Q_DISABLE_COPY_MOVE(ChildGroup)

    qint64 id() const { return id_; }

private:
    qint64 id_;
};

} // namespace decant
