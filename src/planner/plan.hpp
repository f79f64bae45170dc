// Chooses the searches for a question. Each function here is pure: the same needs and statistics
// give the same plan, and so the same call gives the same route.
#pragma once

#include <array>
#include <cstdint>
#include <limits>
#include <span>
#include <string_view>

#include "gridroute/query.hpp"
#include "search/needs.hpp"

namespace gridroute::planner {

enum class Method : std::uint8_t {
  zone_search,
  /// Answers only that there is no route.
  region_check,
  elbow,
  corner_search,
  detour_flood,
  run_search,
  /// Goes on where `detour_flood` stopped.
  resumed_flood,
  jump_search,
  two_queue_search,
  cell_search,
  bend_flood,
  track_search,
  step_field,
  general_search,
};

/// For people.
std::string_view name_of(Method method);

struct Stage {
  static constexpr std::int64_t no_budget = std::numeric_limits<std::int64_t>::max();

  Method method = Method::general_search;
  /// The work after which it gives way to the next stage, in the method's own units.
  std::int64_t budget = no_budget;
};

/// The stages are tried in order until one answers. The last always does.
class Plan {
 public:
  static constexpr std::size_t most_stages = 8;

  void add(Method method, std::int64_t budget = Stage::no_budget) {
    stages_.at(size_++) = {method, budget};
  }
  std::span<const Stage> stages() const { return {stages_.data(), size_}; }

  /// Whether elbows replace the staircases of a searched route.
  bool tidies = false;

 private:
  std::array<Stage, most_stages> stages_;
  std::size_t size_ = 0;
};

/// All that a plan may know of a grid.
struct GridStatistics {
  Shape shape{};
  std::int64_t zones = 0;
  /// Unknown, and 0, if the question `uses_zone_graph`.
  std::int64_t cells_per_run = 0;
};

/// The indexes that are too dear for one question, and that `Grid::prepare` or a batch has built.
struct Prepared {
  bool regions = false;
  bool corner_index = false;

  friend bool operator==(Prepared, Prepared) = default;
};

/// Whether the zone graph supports these needs, and is likely to be quicker than the bitmap.
bool uses_zone_graph(Needs needs, Shape shape, std::int64_t zones);

/// `span` is the Chebyshev distance from the first start to the first goal.
Plan plan_route(Needs needs, const GridStatistics& grid, std::int64_t span, Prepared prepared = {});
Plan plan_field(Needs needs);

/// What `Grid::prepare` should build.
Prepared plan_preparation(Needs needs, const GridStatistics& grid);
/// What these queries are expected to repay.
Prepared plan_batch(Needs needs, const GridStatistics& grid, std::span<const Query> queries);

}  // namespace gridroute::planner
