#include "planner/batches/jobs.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "grid/transpose.hpp"
#include "search/shortest/tile_flood.hpp"
#include "search/weighted/cell_search.hpp"

namespace gridroute::planner {
namespace {

/// Routes wait in memory for their turn, so no fan reaches across more of the batch.
constexpr std::size_t longest_fan = 1 << 16;

inline constexpr Needs fans_support = CellSearch::supports + direction_needs - Needs{Need::facing};

/// How many times quicker a lone query's search is than one that spreads evenly.
double speedup_alone(Needs needs, const GridStatistics& grid) {
  using namespace thresholds;
  if (needs.has_any(any_step_needs))
    return needs.within(TileFlood::supports) ? speedup_of_aiming : speedup_of_spreading;
  if (needs.has(Need::fewest_bends)) return speedup_of_aiming;
  if (needs.has(Need::bend_cost))
    return needs.has(Need::costs) ? speedup_of_spreading : speedup_of_aiming;
  // A fan with headings spreads by direction, which a lone query is spared.
  const double by_leads = needs.has_any(heading_needs) ? speedup_of_aiming : 1;
  const bool can_jump = !grid.is_rough() && transposes_well(grid.shape);
  if (needs.has(Need::costs) || (needs.has(Need::eight_moves) && !can_jump))
    return by_leads * speedup_of_spreading;
  return by_leads * (grid.is_rough() ? speedup_of_aiming : speedup_of_skipping);
}

double most_cells_of_a_fan(Needs needs) {
  if (needs.has(Need::costs) && !needs.has_any(heading_needs + Needs{Need::fewest_bends}))
    return HUGE_VAL;
  return needs.has_any(direction_needs) ? thresholds::most_cells_spread_by_direction
                                        : thresholds::most_spread_cells;
}

class FanFinder {
 public:
  FanFinder(std::span<const Query> queries, Shape shape, double speedup, double most_cells)
      : queries_(queries),
        shape_(shape),
        speedup_(speedup),
        most_cells_(most_cells),
        taken_(queries.size()) {}

  /// Among the queries from `first` up to `end`.
  void add_fans(std::size_t first, std::size_t end, Travel travel) {
    std::vector<Spoke> spokes;
    for (std::size_t i = first; i < end; ++i) {
      const Query& query = queries_[i];
      if (taken_[i] || query.has_headings()) continue;
      spokes.emplace_back(shape_.index_of(travel == Travel::forwards ? query.start : query.goal),
                          i);
    }
    drop_rare(spokes);
    std::ranges::sort(spokes);
    for (auto next = spokes.begin(); next != spokes.end();) {
      const auto past =
          std::find_if(next, spokes.end(), [&](Spoke one) { return one.first != next->first; });
      if (static_cast<double>(past - next) > speedup_) add_if_it_pays({next, past}, travel);
      next = past;
    }
  }

  std::vector<Fan> fans() && {
    std::ranges::sort(fans_, {}, [](const Fan& fan) { return fan.queries[0]; });
    return std::move(fans_);
  }

 private:
  /// The index of the cell that may be shared, and the query.
  using Spoke = std::pair<std::int64_t, std::size_t>;

  /// Spares the sort most of those whose cell is shared by too few.
  void drop_rare(std::vector<Spoke>& spokes) const {
    constexpr std::int64_t slots = 4093;
    std::vector<int> counts(slots);
    for (const Spoke& spoke : spokes) ++counts[spoke.first % slots];
    std::erase_if(spokes, [&](Spoke spoke) { return counts[spoke.first % slots] <= speedup_; });
  }

  void add_if_it_pays(std::span<const Spoke> spokes, Travel travel) {
    double each_alone = 0;
    double together = 0;
    for (const auto& [hub, query] : spokes) {
      const double cells = cells_covered(queries_[query], shape_);
      each_alone += cells / speedup_;
      together = std::max(together, cells);
    }
    if (each_alone <= together || together > most_cells_) return;
    Fan& fan = fans_.emplace_back(Fan{travel, {}});
    for (const auto& [hub, query] : spokes) {
      fan.queries.push_back(query);
      taken_[query] = true;
    }
  }

  std::span<const Query> queries_;
  Shape shape_;
  double speedup_;
  double most_cells_;
  std::vector<bool> taken_;
  std::vector<Fan> fans_;
};

}  // namespace

std::vector<Fan> fans_among(std::span<const Query> queries, Needs needs,
                            const GridStatistics& grid) {
  const double speedup = speedup_alone(needs, grid);
  if (!needs.within(fans_support) || uses_zone_graph(needs, grid.shape, grid.zones) ||
      static_cast<double>(queries.size()) <= speedup ||
      (!needs.has(Need::costs) && grid.shape.area() <= thresholds::quick_area)) {
    return {};
  }
  FanFinder finder(queries, grid.shape, speedup, most_cells_of_a_fan(needs));
  for (std::size_t first = 0; first < queries.size(); first += longest_fan) {
    for (const Travel travel : {Travel::forwards, Travel::backwards}) {
      check_deadline();
      finder.add_fans(first, std::min(first + longest_fan, queries.size()), travel);
    }
  }
  return std::move(finder).fans();
}

std::vector<Job> jobs_for(const std::vector<bool>& in_fan, std::span<const Fan> fans,
                          std::size_t size) {
  std::vector<Job> jobs;
  auto fan = fans.begin();
  for (std::size_t first = 0; first < in_fan.size();) {
    std::size_t end = first + 1;
    if (!in_fan[first]) {
      while (end < in_fan.size() && end < first + size && !in_fan[end]) ++end;
      jobs.push_back({first, end});
    } else if (fan != fans.end() && fan->queries[0] == first) {
      jobs.push_back({first, end, &*fan++});
    }
    first = end;
  }
  return jobs;
}

double cells_covered(const Query& query, Shape shape) {
  const double span = manhattan(query.start, query.goal);
  return std::min(span * span, static_cast<double>(shape.area()));
}

}  // namespace gridroute::planner
