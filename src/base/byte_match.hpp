// Compares 64 bytes at once, to turn rows of characters or flags into rows of bits.
#pragma once

#include <algorithm>
#include <string_view>

#include "base/bits.hpp"

#ifndef GRIDROUTE_STANDARD_CPP
#if defined(__SSE2__) || defined(_M_X64)
#define GRIDROUTE_SSE2
#include <emmintrin.h>
#elif defined(__aarch64__) || defined(_M_ARM64)
#define GRIDROUTE_NEON
#include <arm_neon.h>
#elif defined(__wasm_simd128__)
#define GRIDROUTE_WASM_SIMD
#include <wasm_simd128.h>
#endif
#endif

namespace gridroute::base {

/// Bit i says whether `bytes[i]` is `wanted`, for i below `count`.
inline Word match_bytes_portably(const char* bytes, int count, char wanted) {
  Word matches = 0;
  for (int i = 0; i < count; ++i) matches |= Word{bytes[i] == wanted} << i;
  return matches;
}

/// The same for 16 bytes, with instructions that every processor of its kind has.
inline Word match_16_bytes(const char* bytes, char wanted) {
#ifdef GRIDROUTE_SSE2
  const __m128i block = _mm_loadu_si128(reinterpret_cast<const __m128i*>(bytes));
  return static_cast<Word>(_mm_movemask_epi8(_mm_cmpeq_epi8(block, _mm_set1_epi8(wanted))));
#elif defined(GRIDROUTE_NEON)
  const uint8x16_t block = vld1q_u8(reinterpret_cast<const std::uint8_t*>(bytes));
  const uint8x16_t weights = vreinterpretq_u8_u64(vdupq_n_u64(0x80'40'20'10'08'04'02'01));
  const uint8x16_t bits = vandq_u8(vceqq_u8(block, vdupq_n_u8(wanted)), weights);
  return Word{vaddv_u8(vget_low_u8(bits))} | Word{vaddv_u8(vget_high_u8(bits))} << 8;
#elif defined(GRIDROUTE_WASM_SIMD)
  return wasm_i8x16_bitmask(wasm_i8x16_eq(wasm_v128_load(bytes), wasm_i8x16_splat(wanted)));
#else
  return match_bytes_portably(bytes, 16, wanted);
#endif
}

/// The same, and fast when `count` is 64.
inline Word match_bytes(const char* bytes, int count, char wanted) {
  if (count != word_bits) return match_bytes_portably(bytes, count, wanted);
  Word matches = 0;
  for (int i = 0; i < word_bits; i += 16) matches |= match_16_bytes(bytes + i, wanted) << i;
  return matches;
}

/// Sets the bits of the bytes in `row` that are `wanted`, and clears the others.
inline void pack_matches(std::string_view row, char wanted, Word* words) {
  const int size = static_cast<int>(row.size());
  for (int col = 0; col < size; col += word_bits) {
    words[col / word_bits] = match_bytes(&row[col], std::min(word_bits, size - col), wanted);
  }
}

}  // namespace gridroute::base
