#pragma once

#include <optional>
#include <span>
#include <vector>

#include "planner/preparation.hpp"
#include "planner/searches.hpp"
#include "planner/tracer.hpp"
#include "search/find_path.hpp"

namespace gridroute::planner {

/// Plans the questions about one grid, and carries the plans out.
class PathFinder {
 public:
  PathFinder(const IndexedGrid& grid, Searches& searches, Prepared prepared, Tracer tracer)
      : grid_(grid), searches_(searches), prepared_(prepared), tracer_(tracer) {}

  /// `needs` are those of the rule and the ends. It spends the work of its stages from `total`.
  Course find(const Rule& rule, Ends ends, Needs needs, Effort& total) const;

  /// By one search, the route from `hub` to each of `others`; or if it travels backwards, from
  /// each.
  std::vector<Course> find_tree(const Rule& rule, Cell hub, std::span<const Cell> others,
                                Travel travel) const;
  /// The same, but only their costs. One that is past the rule's greatest may be too high.
  std::vector<double> find_costs(const Rule& rule, Cell hub, std::span<const Cell> others,
                                 Travel travel) const;

 private:
  Course carry_out(const Plan& plan, const Rule& rule, Ends ends, Effort& total) const;
  std::optional<Course> run(Method method, const Rule& rule, Ends ends, Effort& effort) const;
  std::optional<Path> run_towards_fewer(Method method, const Rule& rule, Ends ends,
                                        Effort& effort) const;
  std::optional<PointPath> run_for_line(Method method, const Rule& rule, Ends ends,
                                        Effort& effort) const;
  std::optional<Course> run_by_parts(Method method, const Rule& rule, Ends ends,
                                     Effort& effort) const;
  std::optional<Course> find_uncapped(const Rule& rule, Ends ends, const FindCourse& find) const;
  Course find_part(Method whole, const Rule& rule, Ends ends, Effort& effort) const;
  const CostLandmarks* landmarks_for(const Rule& rule) const;
  Prepared with_built_regions(const Rule& rule) const;
  Plan plan_for(const Rule& rule, Needs needs, Ends ends, Prepared prepared) const;

  const IndexedGrid& grid_;
  Searches& searches_;
  Prepared prepared_;
  Tracer tracer_;
};

}  // namespace gridroute::planner
