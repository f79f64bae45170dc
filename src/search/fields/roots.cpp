#include "search/fields/roots.hpp"

#include <cmath>
#include <utility>
#include <vector>

#include "base/effort.hpp"

namespace gridroute::search {

std::optional<Step<Cell>> step_towards_root(const StepTree& tree, const Lattice& lattice,
                                            Cell cell) {
  const std::uint8_t direction = tree.directions[tree.index_of(cell)];
  if (direction == StepTree::no_step) return std::nullopt;
  if (direction == StepTree::by_link) return Step<Cell>{tree.links.at(cell), no_direction, 0};
  return Step<Cell>{lattice.after(cell, direction), direction, 0};
}

Course course_to_root(const StepTree& tree, const Lattice& lattice, Cell cell) {
  CourseBuilder builder(lattice, cell);
  while (const auto step = step_towards_root(tree, lattice, builder.last()))
    builder.step(step->to, step->direction);
  return std::move(builder).finish();
}

std::map<Cell, std::size_t> places_of_roots(Ends roots) {
  std::map<Cell, std::size_t> places;
  Effort effort;
  for (std::size_t i = 0; i < roots.starts.size(); ++i, effort.spend(100)) {
    std::size_t& place = places.try_emplace(roots.starts[i], i).first->second;
    if (roots.start_cost(i) < roots.start_cost(place)) place = i;
  }
  return places;
}

Buffer<std::int32_t> root_of_each_cell(const StepTree& tree, const Lattice& lattice, Ends roots) {
  // Until the end they count from 1, so that 0 is unknown.
  Buffer<std::int32_t> places(tree.field.costs.size());
  Effort effort;
  for (const auto& [root, place] : places_of_roots(roots)) {
    effort.spend(20);
    if (std::isfinite(tree.field[root]) && !step_towards_root(tree, lattice, root))
      places[tree.index_of(root)] = static_cast<std::int32_t>(place + 1);
  }
  std::vector<std::int64_t> way;
  for (int row = 0; row < tree.field.shape.rows; ++row) {
    for (int col = 0; col < tree.field.shape.cols; ++col) {
      Cell cell = tree.field.corner + Offset{row, col};
      for (; places[tree.index_of(cell)] == 0; effort.spend(5)) {
        const auto step = step_towards_root(tree, lattice, cell);
        if (!step) break;
        way.push_back(tree.index_of(std::exchange(cell, step->to)));
      }
      for (const std::int64_t index : way) places[index] = places[tree.index_of(cell)];
      way.clear();
    }
    effort.spend(tree.field.shape.cols);
  }
  for (std::size_t i = 0; i < places.size(); ++i) {
    if (i % 0x10000 == 0) check_deadline();
    --places[i];
  }
  return places;
}

}  // namespace gridroute::search
