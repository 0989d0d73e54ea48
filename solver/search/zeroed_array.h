#pragma once

#include <cstddef>
#include <memory>

namespace decant {

/// Zeroed memory whose pages cost nothing until they are touched. Throws std::bad_alloc.
void* allocateZeroed(std::size_t bytes);

struct ReleaseZeroed {
    std::size_t bytes;
    void operator()(void* memory) const;
};

/// Gives a container the same memory, for the sake of its huge pages.
template <class T>
struct HugePageAllocator {
    using value_type = T;

    HugePageAllocator() = default;
    template <class Other>
    HugePageAllocator(const HugePageAllocator<Other>& /*other*/) {}

    T* allocate(std::size_t count) { return static_cast<T*>(allocateZeroed(count * sizeof(T))); }
    void deallocate(T* items, std::size_t count) { ReleaseZeroed{count * sizeof(T)}(items); }
    bool operator==(const HugePageAllocator&) const = default;
};

/// A fixed array of zeros. Unlike a vector it does not touch its memory, so it may be sized for the worst
/// case, and making a huge one cannot delay a cancel.
template <class T>
class ZeroedArray {
public:
    ZeroedArray() = default;
    explicit ZeroedArray(std::size_t size)
        : items_(static_cast<T*>(allocateZeroed(size * sizeof(T))), {size * sizeof(T)}) {}

    T* data() { return items_.get(); }
    const T* data() const { return items_.get(); }
    T& operator[](std::size_t index) { return data()[index]; }
    const T& operator[](std::size_t index) const { return data()[index]; }

private:
    std::unique_ptr<T, ReleaseZeroed> items_;
};

} // namespace decant
