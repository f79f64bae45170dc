#include "shell/heap.hpp"

#include <cstdint>
#include <new>

#if defined(__GLIBC__) && !defined(__SANITIZE_ADDRESS__) && !defined(__SANITIZE_THREAD__)

#include <malloc.h>
#include <sys/mman.h>
#include <unistd.h>

void gridroute::cli::prefer_huge_pages() {
  constexpr int huge_page = 2 << 20;
  constexpr int reserve = 32 << 20;
  constexpr int small_pages = 192 << 10;

  // Moves the end of the heap to a little before a huge page, so that a tiny job touches none.
  char* const end = static_cast<char*>(sbrk(0)) + small_pages;
  char* const boundary = end + (huge_page - reinterpret_cast<std::uintptr_t>(end) % huge_page);
  if (brk(boundary - small_pages) != 0) return;

  // Makes the heap grow by the reserve and keep it, and serve blocks of up to 8 MB from there.
  mallopt(M_MMAP_THRESHOLD, reserve / 4);
  mallopt(M_TRIM_THRESHOLD, 2 * reserve);
  mallopt(M_TOP_PAD, reserve);
  operator delete(operator new(small_pages - 4096));
  mallopt(M_TOP_PAD, small_pages);

  madvise(boundary, reserve - huge_page, MADV_HUGEPAGE);
}

#else

void gridroute::cli::prefer_huge_pages() {}

#endif
