#include "gui/model/tree/tree_rows.h"

namespace decant {

std::shared_ptr<const TreeRows> TreeRows::of(const Trace& trace, const std::stop_token& /*stop*/) {
    return std::make_shared<TreeRows>(trace);
}

} // namespace decant
