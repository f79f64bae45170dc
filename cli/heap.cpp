#include "heap.hpp"

#include <cstdint>
#include <cstdlib>

#if defined(__GLIBC__) && !defined(__SANITIZE_ADDRESS__) && !defined(__SANITIZE_THREAD__)
#include <malloc.h>
#include <sys/mman.h>
#include <unistd.h>

void gridroute::cli::prefer_huge_pages() {
  constexpr std::uintptr_t huge_page = 2 << 20;
  constexpr int reserve = 32 << 20;
  mallopt(M_MMAP_THRESHOLD, reserve / 4);
  mallopt(M_TRIM_THRESHOLD, 2 * reserve);
  mallopt(M_TOP_PAD, reserve);
  // One block uses up the heap as far as the next huge page, and makes it grow by the reserve. It
  // is never touched, so it takes no memory.
  char* const end = static_cast<char*>(sbrk(0));
  const std::uintptr_t gap = 2 * huge_page - reinterpret_cast<std::uintptr_t>(end) % huge_page;
  static char* volatile filler = nullptr;
  filler = static_cast<char*>(std::malloc(gap - huge_page / 2));
  if (filler == nullptr || sbrk(0) < end + gap) return;
  madvise(end + gap, static_cast<char*>(sbrk(0)) - (end + gap), MADV_HUGEPAGE);
  filler = static_cast<char*>(std::realloc(filler, end + gap - filler));
  mallopt(M_TOP_PAD, 1 << 17);
}
#else
void gridroute::cli::prefer_huge_pages() {}
#endif
