// What a straight leg costs: the length that lies in each cell, times that cell's cost. For a step
// of the grid, that is what `Charge::mean` gives.
#pragma once

#include "grid/grid_model.hpp"
#include "grid/lines/line.hpp"

namespace gridroute::grid {

/// In cells.
struct LegMeasures {
  friend constexpr LegMeasures operator+(LegMeasures a, LegMeasures b) {
    return {a.cost + b.cost, a.length + b.length};
  }

  double cost = 0;
  double length = 0;
};

class LineModel {
 public:
  /// `grid` must outlive this.
  LineModel(const GridModel& grid, Units units);

  /// On a map in degrees it does not hold.
  LineMetric metric() const { return metric_; }

  LegMeasures operator()(GridPoint from, GridPoint to) const {
    if (costs_ || globe_ != nullptr) return cell_by_cell(from, to);
    const double length = metric_(from, to);
    return {length, length};
  }

 private:
  LegMeasures cell_by_cell(GridPoint from, GridPoint to) const;
  /// Between two centres.
  LegMeasures on_globe(GridPoint from, GridPoint to) const;
  template <class LengthAt>
  LegMeasures sum_along(GridPoint from, GridPoint to, LengthAt length_at) const;

  Shape shape_;
  ValueView costs_;
  LineMetric metric_;
  /// Only if the size of a cell changes from row to row.
  const Spacing* globe_ = nullptr;
};

}  // namespace gridroute::grid
