#include "base/buffer.hpp"

#include <algorithm>
#include <cstdint>
#include <cstdlib>
#include <cstring>
#include <limits>

#include "gridroute/error.hpp"

// AddressSanitizer guards only what comes from the C heap.
#if defined(__linux__) && !defined(__SANITIZE_ADDRESS__)
#define GRIDROUTE_HUGE_PAGES
#include <sys/mman.h>
#endif

namespace gridroute::base {

#ifdef GRIDROUTE_HUGE_PAGES
namespace {

// One huge page faults in about as fast as thirty small ones.
constexpr std::size_t huge_page = std::size_t{2} << 20;
constexpr std::size_t smallest_mapped = huge_page / 2;

std::size_t in_whole_huge_pages(std::size_t bytes) {
  return (bytes + huge_page - 1) / huge_page * huge_page;
}

void* map_huge_pages(std::size_t bytes) {
  const std::size_t size = in_whole_huge_pages(bytes);
  void* const mapped = mmap(nullptr, size + huge_page, PROT_READ | PROT_WRITE,
                            MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0);
  if (mapped == MAP_FAILED) throw OutOfMemory({}, bytes);
  const auto address = reinterpret_cast<std::uintptr_t>(mapped);
  const std::size_t lead = in_whole_huge_pages(address) - address;
  char* const aligned = static_cast<char*>(mapped) + lead;
  if (lead != 0) munmap(mapped, lead);
  munmap(aligned + size, huge_page - lead);
  madvise(aligned, size, MADV_HUGEPAGE);
  return aligned;
}

}  // namespace
#endif

std::size_t addressable_count(std::uint64_t count, std::size_t size) {
  if (count <= std::numeric_limits<std::size_t>::max() / 2 / size) return count;
  const bool is_countable = count <= std::numeric_limits<std::uint64_t>::max() / 2 / size;
  throw OutOfMemory({}, is_countable ? count * size : 0);
}

void* allocate_zeroed(std::uint64_t count, std::size_t size) {
  addressable_count(count, size);
#ifdef GRIDROUTE_HUGE_PAGES
  if (count * size >= smallest_mapped) return map_huge_pages(count * size);
#endif
  void* const memory = std::calloc(std::max<std::size_t>(count, 1), size);
  if (memory == nullptr) throw OutOfMemory({}, count * size);
  return memory;
}

void* extend_zeroed(void* memory, std::size_t count, std::uint64_t new_count, std::size_t size) {
  void* const larger = allocate_zeroed(new_count, size);
  const std::size_t bytes = count * size;
#ifdef GRIDROUTE_HUGE_PAGES
  if (bytes >= smallest_mapped) {
    void* const moved =
        mremap(memory, in_whole_huge_pages(bytes), in_whole_huge_pages(new_count * size),
               MREMAP_MAYMOVE | MREMAP_FIXED, larger);
    if (moved != MAP_FAILED) return moved;
    release_zeroed(larger, new_count * size);
    throw OutOfMemory({}, new_count * size);
  }
#endif
  if (memory != nullptr) std::memcpy(larger, memory, bytes);
  release_zeroed(memory, bytes);
  return larger;
}

void expect_sparse_use([[maybe_unused]] void* memory, [[maybe_unused]] std::size_t bytes) {
#ifdef GRIDROUTE_HUGE_PAGES
  if (bytes > 8 * huge_page) madvise(memory, in_whole_huge_pages(bytes), MADV_NOHUGEPAGE);
#endif
}

void release_zeroed(void* memory, [[maybe_unused]] std::size_t bytes) noexcept {
#ifdef GRIDROUTE_HUGE_PAGES
  if (bytes >= smallest_mapped) {
    munmap(memory, in_whole_huge_pages(bytes));
    return;
  }
#endif
  std::free(memory);
}

}  // namespace gridroute::base
