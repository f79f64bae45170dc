#include "grid/lines/line_model.hpp"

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
  const Offset move = to - from;
  const auto length_at = [&](std::int64_t index) {
    const auto side = [&](Heading heading) {
      return globe_->stretch(index, Lattice::direction_of(heading));
    };
    const double height = (side(Heading::north) + side(Heading::south)) / 2;
    return LineMetric{}.across(move.rows * height, move.cols * side(Heading::east));
  };
  const double whole = metric_(from, to);
  LegMeasures sum;
  Effort effort;
  for_each_cell_crossed(from, to, [&](Cell cell, double share) {
    effort.spend(4);
    const std::int64_t index = shape_.index_of(cell);
    const double length = share * (globe_ != nullptr ? length_at(index) : whole);
    sum = sum + LegMeasures{costs_ ? length * costs_[index] : length, length};
  });
  if (globe_ == nullptr) sum.length = whole;
  return sum;
}

}  // namespace gridroute::grid
