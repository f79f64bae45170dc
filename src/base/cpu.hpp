// Picks vector instructions at run time, so that one build serves every processor.
#pragma once

namespace gridroute::base {

/// Starts to fetch memory that will be needed soon.
inline void prefetch(const void* address) {
  __builtin_prefetch(address);
  // Without this, g++ drops a function that does nothing else.
  asm volatile("");
}

#ifdef __x86_64__
#define GRIDROUTE_AVX2 gnu::target("avx2,bmi,bmi2,popcnt")

/// False also when the environment sets GRIDROUTE_PORTABLE, which is how tests reach the portable
/// code. Results never depend on it.
/// It is set as the program loads: a local static has a guard, which a fork could leave locked.
extern const bool has_avx2;

// Flattened, the kernels are slow to compile under AddressSanitizer.
#ifdef __SANITIZE_ADDRESS__
#define GRIDROUTE_FLATTEN
#else
#define GRIDROUTE_FLATTEN gnu::flatten
#endif

template <class Kernel>
[[GRIDROUTE_AVX2, GRIDROUTE_FLATTEN]] auto run_with_avx2(Kernel& kernel) {
  return kernel();
}
#endif

/// Calls `kernel`, compiled with all that it calls for the best instructions at hand.
template <class Kernel>
auto run_vectorized(Kernel kernel) {
#ifdef __x86_64__
  if (has_avx2) return run_with_avx2(kernel);
#endif
  return kernel();
}

/// The same for a kernel whose template argument is the number of doubles that a register holds.
template <class Kernel>
auto run_with_lanes(Kernel kernel) {
#ifdef __x86_64__
  auto wide = [&] { return kernel.template operator()<4>(); };
  if (has_avx2) return run_with_avx2(wide);
#endif
  return kernel.template operator()<2>();
}

}  // namespace gridroute::base
