// libFuzzer's entry. The environment variable GRIDROUTE_FUZZ_TARGET names the target.
#include <algorithm>
#include <cstdint>
#include <cstdlib>

#include "targets.hpp"

namespace gridroute::fuzz {
namespace {

const Target& chosen_target() {
  const char* const name = std::getenv("GRIDROUTE_FUZZ_TARGET");
  const auto found = std::ranges::find(targets(), name == nullptr ? "" : name, &Target::name);
  require(found != targets().end(), "GRIDROUTE_FUZZ_TARGET must name a folder of fuzz/seeds");
  return *found;
}

}  // namespace
}  // namespace gridroute::fuzz

// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  static const gridroute::fuzz::Target& target = gridroute::fuzz::chosen_target();
  target.run({reinterpret_cast<const char*>(data), size});
  return 0;
}
