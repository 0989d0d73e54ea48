#pragma once

#include "solver/search/trace.h"

#include <stop_token>

namespace decant {

/// A trace as the rows of a tree, one for each layer.
class TreeRows {
public:
    /// Of no use if stopped.
    static std::shared_ptr<const TreeRows> of(const Trace& trace, const std::stop_token& stop = {});

    explicit TreeRows(Trace trace) : trace_(std::move(trace)) {}

    int count() const { return trace_.layerCount(); }

private:
    Trace trace_;
};

} // namespace decant
