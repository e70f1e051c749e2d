// The allocator of Trammel's programs. A large mesh spends more time on first touching its arrays than on filling them.
#include <cstdlib>
#include <new>

#include "core/system/system.h"

#ifndef __SANITIZE_ADDRESS__

void* operator new(size_t size) {
    constexpr size_t kLargeBlock = size_t{4} << 20;
    void* block = std::malloc(size > 0 ? size : 1);
    if (block == nullptr) throw std::bad_alloc();
    if (size >= kLargeBlock) trammel::adviseLargePages(block, size);
    return block;
}

void operator delete(void* block) noexcept {
    std::free(block);
}

void operator delete(void* block, size_t /*size*/) noexcept {
    std::free(block);
}

#endif
