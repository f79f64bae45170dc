// Picks vector instructions at run time, so that one build serves every processor.
#pragma once

#include "base/compiler.hpp"

// On Windows, g++ spills wide registers to a stack that it has not aligned for them.
#if defined(GRIDROUTE_GNU) && defined(__x86_64__) && !defined(_WIN32)
#define GRIDROUTE_AVX2
#endif

namespace gridroute::base {

#ifdef GRIDROUTE_AVX2
/// False also when the environment sets GRIDROUTE_PORTABLE, which is how tests reach the portable
/// code. Results never depend on it.
/// It is set as the program loads: a local static has a guard, which a fork could leave locked.
extern const bool has_avx2;

template <class Kernel>
// Flattened, the kernels are slow to compile under AddressSanitizer.
#ifndef __SANITIZE_ADDRESS__
[[gnu::flatten]]
#endif
[[gnu::target("avx2,bmi,bmi2,popcnt")]] auto
run_with_avx2(Kernel& kernel) {
  return kernel();
}
#endif

/// Calls `kernel`, compiled with all that it calls for the best instructions at hand.
template <class Kernel>
auto run_vectorized(Kernel kernel) {
#ifdef GRIDROUTE_AVX2
  if (has_avx2) return run_with_avx2(kernel);
#endif
  return kernel();
}

/// The same for a kernel whose template argument is the number of doubles that a register holds.
template <class Kernel>
auto run_with_lanes(Kernel kernel) {
#ifdef GRIDROUTE_AVX2
  auto wide = [&] { return kernel.template operator()<4>(); };
  if (has_avx2) return run_with_avx2(wide);
#endif
#ifdef GRIDROUTE_GNU
  return kernel.template operator()<2>();
#else
  return kernel.template operator()<1>();
#endif
}

}  // namespace gridroute::base
