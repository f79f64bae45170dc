// Compares 64 bytes at once, to turn rows of characters or flags into rows of bits.
#pragma once

#include <algorithm>
#include <string_view>

#include "base/bits.hpp"

#ifdef __SSE2__
#include <emmintrin.h>
#endif

namespace gridroute::base {

/// Bit i says whether `bytes[i]` is `wanted`, for i below `count`.
inline Word match_bytes_portably(const char* bytes, int count, char wanted) {
  Word matches = 0;
  for (int i = 0; i < count; ++i) matches |= Word{bytes[i] == wanted} << i;
  return matches;
}

/// The same, and fast when `count` is 64. SSE2 is part of every x86-64 processor.
inline Word match_bytes(const char* bytes, int count, char wanted) {
#ifdef __SSE2__
  if (count == word_bits) {
    Word matches = 0;
    for (int i = 0; i < word_bits; i += 16) {
      const __m128i block = _mm_loadu_si128(reinterpret_cast<const __m128i*>(bytes + i));
      const int found = _mm_movemask_epi8(_mm_cmpeq_epi8(block, _mm_set1_epi8(wanted)));
      matches |= static_cast<Word>(found) << i;
    }
    return matches;
  }
#endif
  return match_bytes_portably(bytes, count, wanted);
}

/// Sets the bits of the bytes in `row` that are `wanted`, and clears the others.
inline void pack_matches(std::string_view row, char wanted, Word* words) {
  const int size = static_cast<int>(row.size());
  for (int col = 0; col < size; col += word_bits) {
    words[col / word_bits] = match_bytes(&row[col], std::min(word_bits, size - col), wanted);
  }
}

}  // namespace gridroute::base
