#include "base/cpu.hpp"

#include <cstdlib>

#ifdef GRIDROUTE_AVX2
namespace gridroute::base {

const bool has_avx2 = []() noexcept {
  __builtin_cpu_init();
  return std::getenv("GRIDROUTE_PORTABLE") == nullptr && __builtin_cpu_supports("avx2") &&
         __builtin_cpu_supports("bmi") && __builtin_cpu_supports("bmi2") &&
         __builtin_cpu_supports("popcnt");
}();

}  // namespace gridroute::base
#endif
