// Chooses the searches for a question. Each function here is pure: the same needs and statistics
// give the same plan, and so the same call gives the same route.
#pragma once

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdint>
#include <span>

#include "base/effort.hpp"
#include "gridroute/cell.hpp"
#include "planner/method.hpp"
#include "planner/thresholds.hpp"
#include "search/needs.hpp"

namespace gridroute::planner {

struct Stage {
  Method method = Method::general_search;
  /// The work after which it gives way to the next stage.
  Work budget = unlimited_work;
};

/// The stages are tried in order until one answers. The last always does.
class Plan {
 public:
  static constexpr std::size_t most_stages = 12;

  void add(Method method, Work budget = unlimited_work) { stages_.at(size_++) = {method, budget}; }
  std::span<const Stage> stages() const { return {stages_.data(), size_}; }

  /// Whether elbows replace the staircases of a searched route.
  bool tidies = false;

 private:
  std::array<Stage, most_stages> stages_;
  std::size_t size_ = 0;
};

/// All that a plan may know of a grid.
struct GridStatistics {
  /// Whether walls are everywhere, so that searches which skip open ground gain nothing.
  bool is_rough() const { return cells_per_run < thresholds::rough_cells_per_run; }
  /// Whether a route of so many steps has a fair chance of meeting no dear cell.
  bool is_mostly_cheap(std::int64_t steps) const {
    return !has_zero_costs && dear_cells * steps <= thresholds::usual_patch_side * shape.area();
  }
  std::int64_t runs() const { return shape.area() / std::max<std::int64_t>(cells_per_run, 1); }

  Shape shape{};
  std::int64_t zones = 0;
  /// Unknown, and 0, if the question `uses_zone_graph`.
  std::int64_t cells_per_run = 0;
  bool has_zero_costs = false;
  /// Those that cost more than the least.
  std::int64_t dear_cells = 0;
  /// One for each way through a link.
  std::int64_t link_ways = 0;
};

/// All that a plan may know of a question's ends.
struct EndStatistics {
  /// The Chebyshev distance from the first start to the first goal, the shortest way round.
  std::int64_t span = 0;
  std::int64_t starts = 1;
  std::int64_t goals = 1;
  /// The most steps that the rule's greatest cost could pay for.
  double range = HUGE_VAL;
};

/// The indexes that are too dear for one question, and that `Grid::prepare` or a batch has built.
struct Prepared {
  bool regions = false;
  bool corner_index = false;
  /// It takes the place of the corner index, but cannot follow an edit.
  bool hierarchy = false;
  /// Those among costs.
  bool landmarks = false;
  bool visibility_index = false;
  bool hub_labels = false;
  /// The mean, in the visibility index.
  std::int64_t links_a_corner = 0;

  bool has_corners() const { return corner_index || hierarchy; }

  friend bool operator==(Prepared, Prepared) = default;
};

/// Whether the zone graph supports these needs, and is likely to be quicker than the bitmap.
bool uses_zone_graph(Needs needs, Shape shape, std::int64_t zones);

/// Whether a search that spreads evenly should do so block by block.
bool spreads_by_blocks(Needs needs, const GridStatistics& grid);

Plan plan_route(Needs needs, const GridStatistics& grid, EndStatistics ends,
                Prepared prepared = {});
Plan plan_field(Needs needs, const GridStatistics& grid);

}  // namespace gridroute::planner
