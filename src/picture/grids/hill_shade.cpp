#include "picture/grids/hill_shade.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <vector>

#include "grid/steps.hpp"
#include "picture/grids/sketch.hpp"

namespace gridroute::picture {
namespace {

/// The rise for each unit of the way.
struct Gradient {
  double east = 0;
  double south = 0;
};

/// Between the cells that lie `reach` to either side, as far as those have heights.
Gradient gradient_at(const GridModel& grid, Cell cell, int reach) {
  const ValueView heights(grid.heights->values());
  const auto has_height = [&](Cell other) {
    return grid.shape.contains(other) && grid.heights->passable()[other];
  };
  if (!has_height(cell)) return {};
  const auto towards = [&](Heading heading) {
    const Offset way = step_of(heading) * reach;
    const Cell ahead = has_height(cell + way) ? cell + way : cell;
    const Cell behind = has_height(cell + way * -1) ? cell + way * -1 : cell;
    const double cells = chebyshev(ahead, behind);
    if (cells == 0) return 0.0;
    const double stretch = grid.spacing ? grid.spacing->stretch(grid.shape.index_of(cell),
                                                                Lattice::direction_of(heading))
                                        : 1;
    const double rise = heights[grid.shape.index_of(ahead)] - heights[grid.shape.index_of(behind)];
    return rise / (cells * stretch);
  };
  return {towards(Heading::east), towards(Heading::south)};
}

}  // namespace

std::optional<Shade> hill_shade(const GridModel& grid, Window view, int shrink) {
  if (!grid.heights) return std::nullopt;
  Shade shade(shrunk(view.shape(), shrink));
  std::vector<Gradient> gradients;
  double steepness = 0;
  Window::whole(shade.shape()).for_each_cell([&](Cell block) {
    const Cell cell = view.corner() + (block - Cell{}) * shrink;
    const auto [east, south] = gradients.emplace_back(gradient_at(grid, cell, shrink));
    steepness += std::hypot(east, south) / static_cast<double>(shade.shape().area());
  });
  if (!std::isnormal(steepness)) return std::nullopt;

  // The land is scaled to this mean grade, whatever the units of its heights.
  constexpr double shown_grade = 0.35;
  constexpr double darkest = 150;
  const double scale = shown_grade / steepness;
  std::ranges::transform(gradients, shade.row(0), [scale](Gradient gradient) {
    const double east = scale * gradient.east;
    const double south = scale * gradient.south;
    // The cosine between the ground's normal and a light that stands 45° high.
    const double lit = (std::numbers::sqrt2 / 2 + (east + south) / 2) / std::hypot(east, south, 1);
    return static_cast<std::uint8_t>(darkest * std::clamp(0.9 - lit, 0.0, 0.9));
  });
  return shade;
}

}  // namespace gridroute::picture
