#pragma once

#include "solver/files/output.h"

#include <charconv>
#include <utility>
#include <vector>

namespace decant {

constexpr int rowsPerBlock = 2048;

/// Rows on their way to a sink. Appending is a copy and no more, which is what makes CSV fast.
class Block {
public:
    Block& operator<<(std::string_view text) {
        std::copy(text.begin(), text.end(), room(text.size()));
        size_ += text.size();
        return *this;
    }

    Block& operator<<(std::int32_t number) {
        constexpr int longest = 11;
        char* begin = room(longest);
        size_ += std::to_chars(begin, begin + longest, number).ptr - begin;
        return *this;
    }

    void sendTo(const Sink& sink, double done) { sink({bytes_.data(), std::exchange(size_, 0)}, done); }

private:
    char* room(std::size_t wanted) {
        if (size_ + wanted >= bytes_.size())
            bytes_.resize(2 * (size_ + wanted) + 1);
        return bytes_.data() + size_;
    }

    std::vector<char> bytes_;
    std::size_t size_ = 0;
};

} // namespace decant
