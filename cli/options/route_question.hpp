#pragma once

#include <cstddef>
#include <vector>

#include "options/end_option.hpp"
#include "options/rule_options.hpp"

namespace gridroute::cli {

/// What `gridroute path` asks. Of a large raster, the map may hold only the part within reach.
struct RouteQuestion {
  /// Loads the map, and prints its warnings.
  static RouteQuestion of(GridOptions& grid, const RuleOptions& rule, const EndOption& from,
                          const EndOption& to);

  /// Its `goal_index` counts all the goals that were given.
  Route answer(const CallOptions& call) const;

  Map map;
  Rule rule;
  std::vector<Cell> starts;
  /// Those that lie on the map, and if that is a window, their places among all that were given.
  std::vector<Cell> goals;
  std::vector<std::size_t> goal_places{};
  bool has_several_ends = starts.size() > 1 || goals.size() > 1;
  /// Whether a stop lies outside the window, or all goals do.
  bool is_out_of_reach = false;
};

}  // namespace gridroute::cli
