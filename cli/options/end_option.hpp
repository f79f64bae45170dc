#pragma once

#include <array>
#include <string>
#include <variant>
#include <vector>

#include "options/grid_options.hpp"
#include "shell/command.hpp"

namespace gridroute::cli {

/// --from or --to on a grid, and the same from a file. They repeat, and are made sense of once the
/// grid is loaded.
class EndOption {
 public:
  enum class Role : std::uint8_t { start, goal };

  EndOption(Role role, GridOptions& grid) : role_(role), grid_(grid) {}

  /// Left empty, the `help` is that for a route.
  void declare(Options& options, std::string help = {});
  bool is_given() const { return !given_.empty(); }
  /// The cells given, or else those that the map marks.
  std::vector<Cell> cells(const Map& map, Units units) const;

 private:
  Role role_;
  GridOptions& grid_;
  std::vector<std::variant<std::array<double, 2>, const MapFile*>> given_;
};

}  // namespace gridroute::cli
