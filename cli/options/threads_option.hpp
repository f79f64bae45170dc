#pragma once

#include <string>

#include "gridroute/parse.hpp"
#include "shell/command.hpp"

namespace gridroute::cli {

inline void declare_threads(Options& options, int& threads) {
  options.value(flag_of(OptionName::threads), "N", "By default, one a core",
                [&threads](const std::string& text) {
                  constexpr int most_threads = 1024;
                  threads = static_cast<int>(parse_integer(text, 0, most_threads));
                });
}

}  // namespace gridroute::cli
