// Runs every target on its seeds, with any compiler and no libFuzzer.
#include <cstdio>
#include <exception>
#include <filesystem>

#include "formats/text/source.hpp"
#include "targets.hpp"

int main(int count, char** arguments) try {
  using namespace gridroute;
  fuzz::require(count == 2, "Usage: fuzz_targets SEEDS_FOLDER");
  for (const fuzz::Target& target : fuzz::targets()) {
    // A target with no folder of seeds throws.
    for (const auto& seed :
         std::filesystem::directory_iterator(std::filesystem::path(arguments[1]) / target.name)) {
      std::puts(seed.path().c_str());
      std::fflush(stdout);
      target.run(formats::Source(seed.path()).bytes());
    }
  }
  return 0;
} catch (const std::exception& error) {
  std::puts(error.what());
  return 1;
}
