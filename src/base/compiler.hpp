// All that the code asks of a compiler beyond standard C++. Each is only a hint, so a compiler that
// is not known here gets none. Defining GRIDROUTE_STANDARD_CPP treats GCC and Clang as unknown.
#pragma once

#if defined(__GNUC__) && !defined(GRIDROUTE_STANDARD_CPP)
/// Whether GCC's attributes, builtins and vector types may be used.
#define GRIDROUTE_GNU
#endif

// These three are attributes, and stand in double brackets.
#ifdef GRIDROUTE_GNU
#define GRIDROUTE_INLINE gnu::always_inline
#define GRIDROUTE_NOINLINE gnu::noinline
#define GRIDROUTE_FLATTEN gnu::flatten
#elif defined(_MSC_VER) && !defined(__clang__)
#define GRIDROUTE_INLINE msvc::forceinline
#define GRIDROUTE_NOINLINE msvc::noinline
#define GRIDROUTE_FLATTEN
#else
#define GRIDROUTE_INLINE
#define GRIDROUTE_NOINLINE
#define GRIDROUTE_FLATTEN
#endif

// These two stand before a loop. The second promises that no round reads what another writes.
#ifdef GRIDROUTE_GNU
#define GRIDROUTE_PRAGMA(words) _Pragma(#words)
#define GRIDROUTE_UNROLL(times) GRIDROUTE_PRAGMA(GCC unroll times)
#else
#define GRIDROUTE_UNROLL(times)
#endif

#if defined(GRIDROUTE_GNU) && !defined(__clang__)
#define GRIDROUTE_INDEPENDENT_ROUNDS GRIDROUTE_PRAGMA(GCC ivdep)
#else
#define GRIDROUTE_INDEPENDENT_ROUNDS
#endif

namespace gridroute::base {

/// Starts to fetch memory that will be needed soon.
inline void prefetch([[maybe_unused]] const void* address) {
#if defined(GRIDROUTE_GNU) && !defined(__wasm__)
  __builtin_prefetch(address);
  // Without this, g++ drops a function that does nothing else.
  __asm__ volatile("");
#endif
}

}  // namespace gridroute::base
