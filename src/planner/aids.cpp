#include "planner/aids.hpp"

#include "planner/question.hpp"
#include "planner/vast.hpp"

namespace gridroute {

Aids prepared_aids(const GridData&, const Rule&) { return {}; }

Aids aids_for_batch(const GridData& grid, const Rule& rule, std::span<const Query>) {
  return {.regions =
              uses_zone_graph(grid, rule) ? nullptr : &regions_of(grid, contact_under(rule))};
}

void Grid::prepare(const Rule& rule) const { check_rule(data(), rule); }

}  // namespace gridroute
