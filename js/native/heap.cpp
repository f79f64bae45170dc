// Counts the memory in use. The allocator's own count walks the whole heap.
#include <cerrno>
#include <cstddef>

#include <emscripten/heap.h>
#include <malloc.h>

namespace {

std::size_t bytes_in_use = 0;

void* counted(void* block) {
  bytes_in_use += malloc_usable_size(block);
  return block;
}

}  // namespace

// NOLINTBEGIN(readability-inconsistent-declaration-parameter-name)
extern "C" {

std::size_t js_bytes_in_use() { return bytes_in_use; }

void* malloc(std::size_t size) { return counted(emscripten_builtin_malloc(size)); }

void* calloc(std::size_t count, std::size_t size) {
  return counted(emscripten_builtin_calloc(count, size));
}

void* realloc(void* block, std::size_t size) {
  const std::size_t before = malloc_usable_size(block);
  void* const moved = counted(emscripten_builtin_realloc(block, size));
  if (moved != nullptr) bytes_in_use -= before;
  return moved;
}

void* aligned_alloc(std::size_t alignment, std::size_t size) {
  return counted(emscripten_builtin_memalign(alignment, size));
}

int posix_memalign(void** block, std::size_t alignment, std::size_t size) {
  *block = aligned_alloc(alignment, size);
  return *block == nullptr ? ENOMEM : 0;
}

void free(void* block) {
  bytes_in_use -= malloc_usable_size(block);
  emscripten_builtin_free(block);
}

}  // extern "C"
// NOLINTEND(readability-inconsistent-declaration-parameter-name)
