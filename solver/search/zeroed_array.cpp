#include "solver/search/zeroed_array.h"

#include <cstdlib>
#include <new>

#ifdef __linux__
#include <sys/mman.h>
#endif

namespace decant {

#ifdef __linux__
namespace {

// With 4 KB pages a large search spends as long in page faults as in searching.
constexpr std::size_t hugePage = std::size_t{2} << 20;
constexpr std::size_t worthAHugePage = hugePage / 4;

std::size_t mappedSize(std::size_t bytes) {
    return (bytes / hugePage + 2) * hugePage;
}

} // namespace
#endif

void* allocateZeroed(std::size_t bytes) {
#ifdef __linux__
    if (bytes >= worthAHugePage) {
        const std::size_t size = mappedSize(bytes);
        void* mapped = mmap(nullptr, size, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
        if (mapped == MAP_FAILED)
            throw std::bad_alloc();
        void* aligned = mapped;
        std::size_t left = size;
        std::align(hugePage, bytes, aligned, left);
        munmap(mapped, size - left);
        munmap(static_cast<char*>(aligned) + size - hugePage, left - (size - hugePage));
        madvise(aligned, size - hugePage, MADV_HUGEPAGE);
        return aligned;
    }
#endif
    void* memory = std::calloc(bytes + 1, 1); // calloc may answer 0 bytes with null
    if (memory == nullptr)
        throw std::bad_alloc();
    return memory;
}

void ReleaseZeroed::operator()(void* memory) const {
#ifdef __linux__
    if (bytes >= worthAHugePage) {
        munmap(memory, mappedSize(bytes) - hugePage);
        return;
    }
#endif
    std::free(memory);
}

} // namespace decant
