#pragma once

#include <QtGlobal>

namespace decant {

/// While one exists, the signals that would end Decant only set a flag, so that children and folders
/// can be seen to first. Such a signal takes its course when the last of these is gone. A signal that
/// was being ignored, as under nohup, stays so.
class HeldSignals {
public:
    HeldSignals();
    ~HeldSignals();
    Q_DISABLE_COPY_MOVE(HeldSignals)

    static bool isEndPending();
};

} // namespace decant
