#pragma once

#include <optional>
#include <string>
#include <vector>

#include "command.hpp"
#include "gridroute/io.hpp"

namespace gridroute::cli {

/// The options that describe a grid.
class GridOptions {
 public:
  void declare(Options& options);

  /// Reads the files, adds the zones, and prints any warnings.
  Map load() const;

 private:
  Map load_walls() const;

  std::optional<std::string> map_;
  std::optional<Shape> size_;
  LoadOptions reading_;
  std::vector<Zone> zones_;
};

}  // namespace gridroute::cli
