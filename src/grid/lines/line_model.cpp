#include "grid/lines/line_model.hpp"

#include <numeric>

#include "base/effort.hpp"

namespace gridroute::grid {

LineModel::LineModel(const GridModel& grid, Units units) : shape_(grid.shape) {
  if (grid.costs) costs_ = ValueView(grid.costs->values());
  const Spacing* const spacing = grid.spacing_in(units);
  if (spacing == nullptr) return;
  if (grid.frame->is_in_degrees()) {
    globe_ = spacing;
  } else {
    metric_.cell_height = spacing->least_height();
  }
}

LegMeasures LineModel::cell_by_cell(GridPoint from, GridPoint to) const {
  if (globe_ != nullptr) return on_globe(from, to);
  const double length = metric_(from, to);
  return {sum_along(from, to, [length](Cell /*cell*/) { return length; }).cost, length};
}

/// `length_at` gives the length that the leg would have if all its cells were like one.
template <class LengthAt>
LegMeasures LineModel::sum_along(GridPoint from, GridPoint to, LengthAt length_at) const {
  LegMeasures sum;
  Effort effort;
  for_each_cell_crossed(from, to, [&](Cell cell, double share) {
    effort.spend(4);
    const double length = share * length_at(cell);
    sum = sum + LegMeasures{costs_ ? length * costs_[shape_.index_of(cell)] : length, length};
  });
  return sum;
}

/// A leg that is a row of the grid's steps measures exactly what those do.
LegMeasures LineModel::on_globe(GridPoint from, GridPoint to) const {
  const Offset move = cell_of(to) - cell_of(from);
  const int steps = std::gcd(move.rows, move.cols);
  const Offset step{move.rows / steps, move.cols / steps};
  if (std::abs(step.rows) + std::abs(step.cols) <= 3) {
    LegMeasures sum;
    for (Cell cell = cell_of(from); cell != cell_of(to); cell = cell + step) {
      const double length = globe_->distance(cell.row, cell.row + step.rows, step.cols);
      sum = sum + sum_along(centre_of(cell), centre_of(cell + step),
                            [length](Cell /*cell*/) { return length; });
    }
    return sum;
  }
  return sum_along(from, to, [&](Cell cell) {
    const auto side = [&](Heading heading) {
      return globe_->stretch(shape_.index_of(cell), Lattice::direction_of(heading));
    };
    const double height = (side(Heading::north) + side(Heading::south)) / 2;
    return std::hypot(move.rows * height, move.cols * side(Heading::east));
  });
}

}  // namespace gridroute::grid
