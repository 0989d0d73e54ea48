#include "solver/check/run/scratch.h"

namespace decant {

QDir scratchPlace() {
    return QDir::temp();
}

} // namespace decant
