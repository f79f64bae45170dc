#pragma once

#include <cmath>
#include <limits>
#include <optional>
#include <vector>

#include "formats/legend/meaning.hpp"
#include "formats/text/source.hpp"
#include "gridroute/io.hpp"
#include "planner/facade/grid_data.hpp"

namespace gridroute::formats {

/// A map in the making, whose cells are free and cost 1 until they are set. Each layer is made when
/// a cell first needs it, and costs are floats for as long as that changes none of them.
class Canvas {
 public:
  explicit Canvas(Shape shape) : shape_(shape) {}

  /// Each cell may be set once.
  void set(Cell cell, Meaning meaning) {
    if (meaning.kind != Meaning::Kind::free) {
      set_kind(cell, meaning.kind);
    } else if (meaning.cost != 1) {
      set_cost(shape_.index_of(cell), meaning.cost);
    } else if (meaning.exits != Meaning::every_exit) {
      set_exits(cell, meaning.exits);
    }
  }

  void make_floor();
  void make_costs();
  Map finish(const Source& source, Numbers numbers, std::optional<Frame> frame) &&;

 private:
  static bool fits_float(double cost) {
    return std::abs(cost) <= std::numeric_limits<float>::max() ? static_cast<float>(cost) == cost
                                                               : !std::isfinite(cost);
  }

  void set_cost(std::size_t index, double cost) {
    if (wide_.size() == 0 && fits_float(cost)) {
      if (narrow_.size() == 0) make_costs();
      narrow_[index] = static_cast<float>(cost);
    } else {
      if (wide_.size() == 0) widen_costs();
      wide_[index] = cost;
    }
  }

  void set_kind(Cell cell, Meaning::Kind kind);
  void set_exits(Cell cell, std::uint8_t exits);
  void widen_costs();

  Shape shape_;
  std::optional<BitGrid> floor_;
  std::optional<BitGrid> unknown_;
  Buffer<float> narrow_;
  Buffer<double> wide_;
  Buffer<std::uint8_t> exits_;
  std::vector<Cell> starts_;
  std::vector<Cell> goals_;
};

/// Gives `model` these heights, or else costs. Throws `InputError`.
void add_values(GridModel& model, Numbers numbers, CellValues values);

}  // namespace gridroute::formats
