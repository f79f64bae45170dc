#include "shell/heap.hpp"

#include <cstdint>
#include <cstdlib>

#if defined(__GLIBC__) && !defined(__SANITIZE_ADDRESS__) && !defined(__SANITIZE_THREAD__)
#include <malloc.h>
#include <sys/mman.h>

void gridroute::cli::prefer_huge_pages() {
  constexpr std::uintptr_t huge_page = 2 << 20;
  constexpr int reserve = 32 << 20;
  mallopt(M_MMAP_THRESHOLD, reserve / 4);
  mallopt(M_TRIM_THRESHOLD, 2 * reserve);
  mallopt(M_TOP_PAD, reserve);
  // The first block makes the heap grow by the reserve. The second uses it up until just before a
  // huge page, so that a tiny job still fits in small ones. Neither is touched, so they take no
  // memory.
  constexpr std::size_t opener = 1 << 18;
  constexpr std::size_t small_pages = 1 << 17;
  static char* volatile filler = nullptr;
  filler = static_cast<char*>(std::malloc(opener));
  mallopt(M_TOP_PAD, 1 << 17);
  if (filler == nullptr) return;
  char* const top = filler + opener;
  const std::size_t gap =
      huge_page - reinterpret_cast<std::uintptr_t>(top + small_pages) % huge_page;
  madvise(top + gap + small_pages, reserve - 2 * huge_page, MADV_HUGEPAGE);
  filler = static_cast<char*>(std::malloc(gap));
}
#else
void gridroute::cli::prefer_huge_pages() {}
#endif
