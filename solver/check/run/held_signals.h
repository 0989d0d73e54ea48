#pragma once

#include <QtGlobal>

namespace decant {

/// While one exists, Ctrl+C and the like only set a flag, so that children and folders can be cleared away.
/// The signal takes its course when the last one is gone.
class DeferredInterrupt {
public:
    DeferredInterrupt();
    ~DeferredInterrupt();
    Q_DISABLE_COPY_MOVE(DeferredInterrupt)

    static bool isPending();
};

} // namespace decant
